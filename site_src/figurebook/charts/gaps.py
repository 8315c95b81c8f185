"""Where a series lacks a value: because the text says so, or because its peers have one there."""

from collections.abc import Collection, Iterator, Sequence, Set

from figurebook.english.scanner import scan
from figurebook.english.tokens import Date, Quantity
from figurebook.model.figure import Figure, Mark, Panel, Point


def stated_gaps(figure: Figure, panel: Panel, points: Collection[Point]) -> Iterator[Point]:
    """A point without a value for each series that a gap leaves empty at a known position."""
    one_x_axis = len({each.x.title for each in figure.panels}) < 2
    filled = {(point.series, point.x) for point in points}
    for gap in figure.gaps:
        if not gap.x_text or (x := _position(gap.x_text, panel, points)) is None:
            continue
        for series in panel.series:
            is_meant = series.name == gap.series if gap.series else one_x_axis
            if is_meant and (series.name, x) not in filled:
                yield Point(panel.name, series.name, x, gap.x_text, None)


def _position(label: str, panel: Panel, points: Collection[Point]) -> float | str | None:
    if known := [point.x for point in points if point.x_text == label]:
        return known[0]
    if panel.x.scale == "category":
        return label if label in panel.x.categories else None
    match scan(label):
        case [Date(iso=iso)] if panel.x.scale == "time":
            return iso
        case [Quantity(value=x, high=None), *_] if panel.x.scale != "time":
            return x if x > 0 or panel.x.scale == "linear" else None
    return None


def is_grid(series: Sequence[Set[float | str]], marks: Collection[Mark], *, labelled: bool) -> bool:
    """Whether a panel's series are meant to share their positions.

    `series` holds the positions of each one that has values, which are `labelled` on an axis of
    categories. There, series that never meet are only colours. On an axis of numbers each series
    may have positions of its own, unless one of them stands at all.
    """
    positions = {x for own in series for x in own}
    if labelled:
        never_meet = len(series) > 1 and sum(map(len, series)) == len(positions)
        return not never_meet or "heatmap" in marks or "line" in marks
    return positions in series and len(positions) > 3 and "scatter" not in marks
