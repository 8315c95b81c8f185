"""Stacking, for bars and areas. Only stated values are stacked: a missing one is not a zero."""

from collections import defaultdict
from collections.abc import Sequence

from figurebook.charts.scene import Position, Track


def stack(tracks: Sequence[Track]) -> dict[int, tuple[float, float]]:
    """Where each point starts and ends, by its index. Negative values stack downwards."""
    totals: dict[tuple[Position, bool], float] = defaultdict(float)
    levels = {}
    for track in tracks:
        for datum in track.data:
            pile = (datum.x, datum.middle < 0)
            levels[datum.index] = (totals[pile], totals[pile] + datum.middle)
            totals[pile] += datum.middle
    return levels
