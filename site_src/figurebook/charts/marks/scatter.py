"""Dots. Those that would hide each other stand side by side, and lone ones carry their names."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from figurebook.charts.canvas import Canvas
from figurebook.charts.geometry import Box
from figurebook.charts.layers import Align, TextLabel
from figurebook.charts.lettering import short_name, shorten
from figurebook.charts.marks.markers import Spot, draw_markers
from figurebook.charts.numbers import value_text
from figurebook.charts.plot import PlotArea
from figurebook.charts.scales import CategoryScale
from figurebook.charts.scene import Position, Scene, Trace

_DIAMETER = 13
_MOST_NAMED = 60
_AROUND: tuple[tuple[int, int, Align], ...] = (
    (9, 0, "left"),
    (-9, 0, "right"),
    (0, -14, "center"),
    (0, 14, "center"),
    (4, -13, "left"),
    (-4, -13, "right"),
    (4, 13, "left"),
    (-4, 13, "right"),
)


def draw(canvas: Canvas, scene: Scene, plot: PlotArea, traces: Sequence[Trace]) -> None:
    spots = []
    in_slots = isinstance(plot.x, CategoryScale)
    for cluster in _clusters(plot, traces, _DIAMETER - 2 if in_slots else 1e-6):
        room = plot.x.slot * 0.85 if isinstance(plot.x, CategoryScale) else 24
        gap = min(_DIAMETER + 1 if in_slots else 8, room / len(cluster))
        for place, spot in enumerate(cluster):
            shift = (place - (len(cluster) - 1) / 2) * gap
            spots.append(Spot(spot.trace, spot.datum, spot.value, shift))
        if len(cluster) > 1 and not in_slots:
            canvas.notes.append("Points that coincide are moved slightly apart.")
    draw_markers(canvas, scene, plot, spots, 105)


def _clusters(plot: PlotArea, traces: Sequence[Trace], within: float) -> Iterator[list[Spot]]:
    """Runs of points at one position, each `within` so many pixels of the one before."""
    scale = plot.values[traces[0].series.axis]
    columns: dict[Position, list[Spot]] = defaultdict(list)
    for trace in traces:
        for datum in trace.data:
            columns[datum.x].append(Spot(trace, datum, datum.middle))
    rank = {trace.name: place for place, trace in enumerate(traces)}
    for column in columns.values():
        column.sort(key=lambda spot: spot.value)
        clusters = [[column[0]]]
        for last, spot in pairwise(column):
            if abs(scale.pixel(spot.value) - scale.pixel(last.value)) > within:
                clusters.append([])
            clusters[-1].append(spot)
        # In the legend's order: in the order of their values, they would look like a trend.
        yield from (sorted(cluster, key=lambda spot: rank[spot.trace.name]) for cluster in clusters)


def name_points(canvas: Canvas, scene: Scene, plot: PlotArea) -> None:
    """Label each series that is a single dot. Else the legend or a note names it."""
    lone = [t for t in scene.drawn if t.series.mark == "scatter" and len(t.data) == 1 and t.name]
    if scene.categories or len(lone) > _MOST_NAMED:
        return
    area = plot.area
    within = Box(
        area.left, area.top - 12, area.right if scene.panel.y2 else canvas.width, area.bottom
    )
    for trace in lone:
        x, y = plot.pixel(trace.data[0].x, trace.data[0].middle, trace.series.axis)
        name = shorten(trace.name, 200)
        options = (
            TextLabel(name, x + dx, y + dy, align, key=trace.name) for dx, dy, align in _AROUND
        )
        has_twin = sum(other.style == trace.style for other in scene.drawn) > 1
        if not canvas.place(options, within) and has_twin:
            point = trace.data[0].point
            place = f"{short_name(point.x_text)}, {value_text(point, scene.axis_of(trace))}"
            canvas.notes.append(f"The dot at ({place}){scene.where} is {name}.")
