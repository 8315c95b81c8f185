"""When a series that has no value at a position can be said to lack one."""

from collections.abc import Collection, Sequence, Set

from figurebook.model.figure import Mark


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
