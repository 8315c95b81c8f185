"""Stacking, for bars and areas. Only stated values are stacked: a missing one is not a zero."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from figurebook.charts.scene import Position, Scene, Track

Levels = dict[int, tuple[float, float]]  # where each point starts and ends, by its index

_STACKABLE = ("area", "bar", "histogram")


def stack(scene: Scene, tracks: Sequence[Track]) -> Levels:
    """Negative values stack downwards.

    Empty unless these tracks, which share a mark and an axis, are stacked.
    """
    if not scene.panel.stacked or len(tracks) < 2 or tracks[0].series.mark not in _STACKABLE:
        return {}
    above, below = pile(tracks, max), pile(tracks, min)
    return {d.index: (below if d.middle < 0 else above)[d.index] for t in tracks for d in t.data}


def pile(tracks: Sequence[Track], side: Callable[[float, float], float]) -> Levels:
    """The stack above zero (`max`) or below it (`min`). The other side's values add nothing."""
    totals: dict[Position, float] = defaultdict(float)
    levels = {}
    for track in tracks:
        for datum in track.data:
            start = totals[datum.x]
            totals[datum.x] += side(datum.middle, 0)
            levels[datum.index] = (start, totals[datum.x])
    return levels
