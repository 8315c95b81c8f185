"""How bars and boxes share the room of one category."""

from collections.abc import Sequence

from figurebook.charts.plot import PlotArea
from figurebook.charts.scales import CategoryScale
from figurebook.charts.scene import Trace, most_per_position


def lanes(
    plot: PlotArea, traces: Sequence[Trace], widest: float, *, shared: bool = False
) -> tuple[float, list[float]]:
    """The width of a lane, and each trace's shift from the middle of a category.

    A series keeps its lane where it has no value, so that the gap shows. Series that never meet
    in a category are only colours, and share one lane.
    """
    assert isinstance(plot.x, CategoryScale)
    count = 1 if shared or most_per_position(traces) == 1 else len(traces)
    width = min(plot.x.slot * (0.7 if count == 1 else 0.82) / count, widest)
    return width, [(place % count - (count - 1) / 2) * width for place in range(len(traces))]
