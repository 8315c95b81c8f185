"""Areas, plain or stacked, with their stated points marked."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from figurebook.charts.canvas import Canvas
from figurebook.charts.layers import Layer, literal, mark_def
from figurebook.charts.marks.line import draw_lines, mark_points
from figurebook.charts.marks.markers import Spot
from figurebook.charts.marks.stack import one_side, stack
from figurebook.charts.plot import PlotArea
from figurebook.charts.scene import Scene, Trace

Band = list[tuple[float, Spot]]  # at each position, its foot and its edge


def draw(canvas: Canvas, scene: Scene, plot: PlotArea, traces: Sequence[Trace]) -> None:
    side = traces[0].series.axis
    scale, levels = plot.values[side], stack(scene, traces)
    # In a stack, a band stops where its value is missing, so that the top is never a guess.
    runs = [
        [Spot(trace, datum, levels[datum.index][1] if levels else datum.middle) for datum in run]
        for trace in traces
        for run in trace.runs(scene.positions(traces if levels else [trace]))
    ]
    plain = ([(scale.base, spot) for spot in run] for run in runs)
    bands = list(_stacked_bands(traces, runs) if levels else plain)
    rows = [
        {
            "key": spot.trace.name,
            "run": number,
            "x": spot.datum.x,
            "from": max(foot, scale.low),
            "to": float(spot.value),
            "fill": spot.trace.style.colour,
        }
        for number, band in enumerate(bands)
        for foot, spot in band
    ]
    mark = mark_def("area", fillOpacity=0.7 if levels else 0.25, order=False, orient="vertical")
    paint = literal(fill="fill") | {"detail": {"field": "run"}}
    canvas.layers.append(Layer(rows, mark, plot.encode("to", "from") | paint, side))
    if bands:
        draw_lines(canvas, plot, [[spot for _, spot in band] for band in bands])
    mark_points(canvas, scene, plot, runs, 40)


def _stacked_bands(traces: Sequence[Trace], runs: Sequence[Sequence[Spot]]) -> Iterator[Band]:
    """A series that changes sign narrows on one side of zero while it widens on the other."""
    for side in (max, min):
        levels = one_side(traces, side)
        for run in runs:
            ends = ((spot, *levels[spot.datum.index]) for spot in run)
            band = [(foot, Spot(spot.trace, spot.datum, edge)) for spot, foot, edge in ends]
            steps = groupby(pairwise(band), lambda pair: any(f != s.value for f, s in pair))
            for first, *rest in (list(pairs) for is_thick, pairs in steps if is_thick):
                yield [*first, *(end for _, end in rest)]
