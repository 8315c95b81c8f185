"""Stacking, for bars and areas. Only stated values are stacked: a missing one is not a zero."""

from collections import defaultdict
from collections.abc import Sequence

from figurebook.charts.scene import Position, Scene, Track

_STACKABLE = ("area", "bar", "histogram")


def stack(scene: Scene, tracks: Sequence[Track]) -> dict[int, tuple[float, float]]:
    """Where each point starts and ends, by its index. Negative values stack downwards.

    Empty unless these tracks, which share a mark and an axis, are stacked.
    """
    if not scene.panel.stacked or len(tracks) < 2 or tracks[0].series.mark not in _STACKABLE:
        return {}
    totals: dict[tuple[Position, bool], float] = defaultdict(float)
    levels = {}
    for track in tracks:
        for datum in track.data:
            pile = (datum.x, datum.middle < 0)
            levels[datum.index] = (totals[pile], totals[pile] + datum.middle)
            totals[pile] += datum.middle
    return levels
