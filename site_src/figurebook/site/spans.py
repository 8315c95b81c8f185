"""Which characters of a description belong to a value or a claim."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from figurebook.model.figure import Figure
from figurebook.model.outline import Run
from figurebook.model.span import Span

# Where clauses overlap, the one later in this list is the one that shows.
VERDICT_WEIGHT = ("supported", "unverifiable", "contradicted")


class MarkedValue(NamedTuple):
    span: Span
    points: tuple[int, ...]  # indices into Figure.points; none for a value that was not placed


class RunPart(NamedTuple):
    """Part of a run that lies wholly inside or outside each value and claim."""

    text: str
    run: Run
    claim: int | None  # an index into Figure.claims
    value: MarkedValue | None


class _SpanOwners:
    """Which span each character belongs to. Where spans overlap, the later one has it."""

    def __init__(self, spans: Sequence[tuple[int, Span]]) -> None:
        self._owners: list[int | None] = [None] * max((span.end for _, span in spans), default=0)
        for index, span in spans:
            self._owners[span.start : span.end] = [index] * (span.end - span.start)

    def at(self, start: int) -> int | None:
        return self._owners[start] if start < len(self._owners) else None

    def within(self, span: Span) -> int | None:
        return next((i for i in self._owners[span.start : span.end] if i is not None), None)


class MarkedSpans:
    def __init__(self, figure: Figure) -> None:
        self._values = _values(figure)
        claims = sorted(
            enumerate(figure.claims),
            key=lambda pair: (VERDICT_WEIGHT.index(pair[1].verdict), _longest_first(pair[1].span)),
        )
        self._claim_owners = _SpanOwners([(index, claim.span) for index, claim in claims])
        self._value_owners = _SpanOwners([(i, value.span) for i, value in enumerate(self._values)])
        spans = [claim.span for claim in figure.claims] + [value.span for value in self._values]
        self._edges = sorted({edge for span in spans for edge in (span.start, span.end)})

    def touches(self, runs: Sequence[Run]) -> bool:
        if not runs:
            return False
        start, end = runs[0].span.start, runs[-1].span.end
        owners = self._claim_owners.at(start), self._value_owners.at(start)
        return owners != (None, None) or bool(self._edges_within(start, end))

    def _edges_within(self, start: int, end: int) -> list[int]:
        return self._edges[bisect_right(self._edges, start) : bisect_left(self._edges, end)]

    def pieces(self, runs: Sequence[Run]) -> Iterator[RunPart]:
        claims, values = self._claim_owners, self._value_owners
        for run in runs:
            first, last = run.span.start, run.span.end
            if not run.divisible:
                claim, value = claims.within(run.span), values.within(run.span)
                yield RunPart(run.text, run, claim, self._value(value))
                continue
            for start, end in pairwise((first, *self._edges_within(first, last), last)):
                text = run.text[start - first : end - first]
                yield RunPart(text, run, claims.at(start), self._value(values.at(start)))

    def _value(self, index: int | None) -> MarkedValue | None:
        return None if index is None else self._values[index]


def _longest_first(span: Span) -> int:
    return span.start - span.end


def _values(figure: Figure) -> list[MarkedValue]:
    """One number can give several points, as in "A and B both reach 5"."""
    points: dict[Span, list[int]] = defaultdict(list, {v.span: [] for v in figure.unplaced})
    for index, point in enumerate(figure.points):
        if point.span:
            points[point.span].append(index)
    return [MarkedValue(span, tuple(points[span])) for span in sorted(points, key=_longest_first)]
