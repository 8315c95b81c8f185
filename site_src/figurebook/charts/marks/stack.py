"""Stacking, for bars and areas. Only stated values are stacked: a missing one is not a zero."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from figurebook.charts.scene import Position, Scene, Trace

Levels = dict[int, tuple[float, float]]  # where each point starts and ends, by its index

_STACKABLE = ("area", "bar", "histogram")


def stack(scene: Scene, traces: Sequence[Trace]) -> Levels:
    """Negative values stack downwards. Empty unless the traces, of one mark and axis, stack."""
    if not scene.panel.stacked or len(traces) < 2 or traces[0].series.mark not in _STACKABLE:
        return {}
    above, below = one_side(traces, max), one_side(traces, min)
    return {d.index: (below if d.middle < 0 else above)[d.index] for t in traces for d in t.data}


def one_side(traces: Sequence[Trace], side: Callable[[float, float], float]) -> Levels:
    """The stack above zero (`max`) or below it (`min`). The other side's values add nothing."""
    totals: dict[Position, float] = defaultdict(float)
    levels = {}
    for trace in traces:
        for datum in trace.data:
            start = totals[datum.x]
            totals[datum.x] += side(datum.middle, 0)
            levels[datum.index] = (start, totals[datum.x])
    return levels
