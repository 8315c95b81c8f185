"""Values that several figures state: the same measure, series, position and conditions."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cache

from msgspec import Struct

from figurebook.arithmetic.agreement import discrepancy, ends
from figurebook.model.figure import Point, Stat
from figurebook.model.summary import Disagreement, Version
from figurebook.summary import wording
from figurebook.summary.conditions import alike
from figurebook.summary.grouping import grouped
from figurebook.summary.measures import ScaledSample
from figurebook.summary.names import Aliases

# When this many values all differ, the words that only one title has are taken for a condition.
TELLING = 3


class Overlap(Struct, frozen=True):
    """Figures that state the same things."""

    slugs: tuple[str, ...]
    agreed: int
    disputed: list[tuple[float, Disagreement]]  # each with its discrepancy


def overlaps(samples: Sequence[ScaledSample], aliases: Aliases) -> Iterator[Overlap]:
    """Among the samples of one measure."""
    places = _by_place(samples, aliases).values()
    for holders, own in grouped((p for p in places if len(p) > 1), tuple).items():
        for group in alike([each.sample.conditions for each in holders]):
            yield from _overlaps([holders[index] for index in group], own)


def _overlaps(
    samples: Sequence[ScaledSample], places: Sequence[dict[ScaledSample, Point]]
) -> Iterator[Overlap]:
    """A figure that gives a place several values, in panels that nothing tells apart, is out."""
    counts = Counter(each.slug for each in samples)
    samples = [each for each in samples if counts[each.slug] == 1]
    if len(samples) < 2:
        return
    factors = [each.factor for each in samples]
    rows = ([place[each] for each in samples] for place in places)
    apart = [(size, points) for points in rows if (size := discrepancy(points, factors))]
    same = grouped(samples, lambda each: each.sample.conditions).values()
    if len(same) > 1 and len(apart) == len(places) >= TELLING:
        yield from (overlap for own in same for overlap in _overlaps(own, places))
    else:
        disputed = [(size, _disagreement(samples, points)) for size, points in apart]
        yield Overlap(tuple(each.slug for each in samples), len(places) - len(apart), disputed)


def disagreements(found: Sequence[Overlap]) -> tuple[Disagreement, ...]:
    """The widest first, in proportion."""
    disputed = (pair for overlap in found for pair in overlap.disputed)
    return tuple(each for _, each in sorted(disputed, key=lambda pair: -pair[0]))


def _disagreement(samples: Sequence[ScaledSample], points: Sequence[Point]) -> Disagreement:
    stating = grouped(
        zip(samples, points, strict=True), lambda pair: (ends(pair[1]), pair[0].factor)
    )
    versions = []
    for key in sorted(stating, key=lambda key: key[0][0] * key[1]):
        first, point = stating[key][0]
        slugs = tuple(each.slug for each, _ in stating[key])
        versions.append(Version(first.amount(point), first.stated(point), slugs))
    return Disagreement(samples[0].name, samples[0].where(points[0]), tuple(versions))


def _by_place(
    samples: Sequence[ScaledSample], aliases: Aliases
) -> dict[Hashable, dict[ScaledSample, Point]]:
    """Leaves out a place that has several values in one sample."""

    @cache
    def place(series: str | None, x: str, scale: str | None, stat: Stat | None) -> Hashable:
        """The same for a chart and its transpose. None without a name that identifies the value."""
        labels = [label for label in (series, None if scale else x) if label]
        labels = [label for label in labels if aliases.key(label) != aliases.key(samples[0].name)]
        if any(map(aliases.is_placeholder, labels)) or not any(map(aliases.links, labels)):
            return None
        return frozenset(map(aliases.key, labels)), scale and (scale, x), stat

    index: dict[Hashable, dict[ScaledSample, Point]] = defaultdict(dict)
    for each in samples:
        points, axis = each.points, each.panel.x
        is_label = axis.scale == "category" or wording.is_dated(points[0], axis)
        scale = None if is_label else f"{aliases.key(axis.title or '')} {axis.unit}"
        places = [
            place(p.series, repr(p.bin or p.x) if scale else p.x_text, scale, p.stat)
            for p in points
        ]
        counts = Counter(places)
        for key, point in zip(places, points, strict=True):
            if key and counts[key] == 1:
                index[key][each] = point
    return index
