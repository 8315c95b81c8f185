"""Where in the text the figure's values stand. A number that supplied a value claims nothing."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable

from figurebook.claims.values.table import Dim, Names
from figurebook.english.tokens import Quantity
from figurebook.model.figure import Figure
from figurebook.model.span import Span
from figurebook.text.sentences import Sentence


class Spans:
    def __init__(self, spans: Iterable[Span | None]) -> None:
        self._spans = sorted(span for span in spans if span)

    def overlap(self, span: Span) -> bool:
        index = bisect_left(self._spans, span)
        return any(span.overlaps(near) for near in self._spans[max(index - 1, 0) : index + 1])


def _repeats_listing(figure: Figure) -> bool:
    listed, filed = (Counter((p.y, p.low) for p in ps) for ps in (figure.listed, figure.points))
    return 2 * (listed & filed).total() > len(figure.points)


class Supplied:
    def __init__(self, figure: Figure) -> None:
        # A data file that mostly repeats the text's own listing is a correction of that listing.
        self.from_file = bool(figure.data_file) and not _repeats_listing(figure)
        points = () if self.from_file else figure.listed or figure.points
        unplaced = () if self.from_file else figure.unplaced
        self._spans = Spans([*(p.span for p in points), *(value.span for value in unplaced)])
        panels = {point.panel for point in figure.points}
        placed = [
            (point.span.start, (point.panel, point.series, point.x_text))
            for point in points
            if point.span and point.panel in panels
        ]
        placed.sort(key=lambda found: found[0])
        self._starts = [start for start, _ in placed]
        self._keys = [key for _, key in placed]

    def tokens_in(self, sentence: Sentence) -> set[int]:
        """The indices of the sentence's tokens that are values."""
        return {
            index
            for index, token in enumerate(sentence.tokens)
            if isinstance(token, Quantity)
            and self._spans.overlap(sentence.span(token.start, token.end))
        }

    def last_between(self, start: int, end: int) -> Names:
        """The labels of the last value that stands in this part of the text."""
        index = bisect_left(self._starts, end) - 1
        if index < 0 or self._starts[index] < start:
            return {}
        return {dim: (label,) for dim, label in zip(Dim, self._keys[index], strict=True) if label}

    def panel_between(self, start: int, end: int) -> Names:
        """The panel, if this part of the text lists several values and all are in one."""
        keys = self._keys[bisect_left(self._starts, start) : bisect_left(self._starts, end)]
        panel = keys[0][Dim.PANEL] if keys[1:] else None
        is_shared = all(key[Dim.PANEL] == panel for key in keys) and len(keys) < len(self._keys)
        return {Dim.PANEL: (panel,)} if panel and is_shared else {}
