"""Bins that touch, each as wide as its stated edges."""

from collections.abc import Sequence

from figurebook.charts.canvas import Canvas
from figurebook.charts.geometry import Box
from figurebook.charts.layers import Layer, TextLabel, literal, mark_def
from figurebook.charts.lettering import text_width
from figurebook.charts.marks import bar
from figurebook.charts.marks.markers import Spot, draw_error_bar
from figurebook.charts.marks.stack import stack
from figurebook.charts.numbers import value_labels
from figurebook.charts.plot import PlotArea
from figurebook.charts.rows import point_row
from figurebook.charts.scene import Scene, Trace
from figurebook.charts.theme import MUTED, PAPER


def draw(canvas: Canvas, scene: Scene, plot: PlotArea, traces: Sequence[Trace]) -> None:
    if scene.categories:  # some bin has no edges, such as "60 and over"
        bar.draw(canvas, scene, plot, traces)
        return
    side = traces[0].series.axis
    scale = plot.values[side]
    levels = stack(scene, traces)
    overlaid = len(traces) > 1 and not levels
    rows = []
    for trace in traces:
        # Overlaid bins are told apart by their outlines; solid ones by a line of paper.
        parted = not overlaid and trace.style.fill == trace.style.stroke
        for datum in trace.data:
            first, last = datum.point.bin or (0, 0)
            start, end = levels.get(datum.index, datum.extent(scale.base))
            start = max(start, scale.low)
            extent = {"x": first, "x2": last, "from": float(start), "to": float(end)}
            edge = {"stroke": PAPER} if parted else {}
            rows.append(point_row(scene, trace, datum) | extent | edge)
            draw_error_bar(canvas, plot, Spot(trace, datum, end), side)
            canvas.boxes.append(Box(*plot.pixel(first, end, side), *plot.pixel(last, start, side)))
    mark = mark_def("rect", strokeWidth=1.5, fillOpacity=0.3 if overlaid else 1)
    encoding = plot.encode("to", "from") | {"x2": {"field": "x2"}}
    canvas.layers.append(Layer(rows, mark, encoding | literal(fill="fill", stroke="stroke"), side))
    if len(scene.drawn) == 1:
        _label_values(canvas, scene, plot, canvas.boxes[-len(rows) :])


def _label_values(canvas: Canvas, scene: Scene, plot: PlotArea, bins: Sequence[Box]) -> None:
    """Label every bin or, if one is too thin for that, none."""
    texts = value_labels([datum.point for datum in scene.data], scene.panel.y)
    pairs = list(zip(bins, texts, strict=True))
    if all(text_width(text) + 2 <= box.right - box.left for box, text in pairs):
        for box, text in pairs:
            label = TextLabel(text, (box.left + box.right) / 2, box.top - 9, "center", MUTED)
            canvas.place([label], Box(0, 0, canvas.width, plot.area.bottom))
