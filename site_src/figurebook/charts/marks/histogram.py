"""Bins that touch, each as wide as its stated edges."""

from collections.abc import Sequence

import altair as alt

from figurebook.charts.canvas import Box, Canvas, Label, Layer, literal
from figurebook.charts.marks import bar
from figurebook.charts.marks.markers import Spot, draw_error_bar
from figurebook.charts.marks.stack import stack
from figurebook.charts.numbers import value_label
from figurebook.charts.plot import Plot
from figurebook.charts.rows import point_row
from figurebook.charts.scene import Scene, Track
from figurebook.charts.theme import MUTED, PAPER


def draw(canvas: Canvas, scene: Scene, plot: Plot, tracks: Sequence[Track]) -> None:
    if scene.categories:  # some bin has no edges, such as "60 and over"
        bar.draw(canvas, scene, plot, tracks)
        return
    side = tracks[0].series.axis
    scale = plot.values[side]
    levels = stack(tracks) if scene.panel.stacked else {}
    rows, labels = [], []
    for track in tracks:
        for datum in track.data:
            first, last = datum.point.bin or (0, 0)
            own = (min(datum.values), max(datum.values))
            plain = own if datum.point.y is None else (scale.base, datum.middle)
            start, end = levels.get(datum.index, plain)
            start = max(start, scale.low)
            extent = {"x": first, "x2": last, "from": float(start), "to": float(end)}
            edge = {"stroke": PAPER} if track.style.fill == track.style.stroke else {}
            rows.append(point_row(scene, track, datum) | extent | edge)
            draw_error_bar(canvas, plot, Spot(track, datum, end), side)
            (left, top), (right, foot) = plot.pixel(first, end, side), plot.pixel(last, start, side)
            canvas.boxes.append(Box(left, top, right, foot))
            text = value_label(datum.point, scene.panel.y)
            label = Label(text, (left + right) / 2, top - 9, "center", MUTED)
            labels.append(label if left <= label.box.left else None)
    overlaid = len(tracks) > 1 and not levels
    mark = alt.MarkDef("rect", strokeWidth=1, fillOpacity=0.55 if overlaid else 1)
    encoding = plot.encode("to", "from") | {"x2": {"field": "x2"}}
    canvas.layers.append(Layer(rows, mark, encoding | literal(fill="fill", stroke="stroke"), side))
    if len(scene.drawn) == 1 and all(labels):
        for each in filter(None, labels):
            canvas.place([each], Box(0, 0, canvas.width, plot.area.bottom))
