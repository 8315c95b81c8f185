"""A grid of coloured cells with their values, over a colour bar."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.charts import axes, colours, ticks
from figurebook.charts.canvas import Canvas
from figurebook.charts.geometry import Box
from figurebook.charts.layers import Layer, TextLabel, boxes_layer, from_row, literal, mark_def
from figurebook.charts.lettering import shorten, text_width, widest
from figurebook.charts.numbers import value_labels
from figurebook.charts.plot import PanelLayout
from figurebook.charts.rows import point_row
from figurebook.charts.scales import CategoryScale, NumberScale, fit
from figurebook.charts.scene import Scene
from figurebook.charts.theme import MUTED, Spec

_WHITE = "#f7f9fb"
_RAMPS = {
    "blues": (_WHITE, "#a6cbe6", "#3f8dc4", "#0b3a78"),
    "diverging": ("#2166ac", "#92c5de", _WHITE, "#f4a582", "#b2182b"),
    "coolwarm": ("#3b4cc0", "#dddddd", "#b40426"),
    "viridis": ("#440154", "#3b528b", "#21918c", "#5ec962", "#fde725"),
    "plasma": ("#0d0887", "#7e03a8", "#cc4778", "#f89540", "#f0f921"),
    "magma": ("#000004", "#51127c", "#b73779", "#fc8961", "#fcfdbf"),
    "inferno": ("#000004", "#57106e", "#bc3754", "#f98e09", "#fcffa4"),
}
# What parts the colours of "white to dark blue" or "red-white-blue".
_BETWEEN = re.compile(r" to | through |[,–→/-]")
_BAR_STEPS = 40
_NAMES_SHARE = 0.27  # of the width, for the names of the rows
_MOST_TURNED = 60


def draw(canvas: Canvas, scene: Scene, layout: PanelLayout) -> None:
    texts = value_labels([datum.point for datum in scene.data], scene.panel.y)
    names = list(dict.fromkeys(trace.name for trace in scene.traces))
    # On a phone, rows and columns change places if that leaves room for the values.
    most = canvas.width * (1 - _NAMES_SHARE) // (widest(texts) + 3)
    turned = layout.narrow and len(names) <= most < len(scene.categories) <= _MOST_TURNED
    sides = [(scene.categories, axes.axis_title(scene.panel.x)), (names, scene.panel.series_title)]
    across, down = ("series", "x") if turned else ("x", "series")
    x, y = _lay_out(canvas, scene, layout, *(sides[::-1] if turned else sides))
    canvas.focus = Box(x.start, y.start, x.end, y.end)
    ramp, scale = _ramp(scene)
    rows, labels, all_fit = [], [], y.slot > 15
    cells = ((trace, *part) for trace in scene.drawn for part in trace.parts(x.slot))
    for (trace, datum, width, shift), text in zip(cells, texts, strict=True):
        colour = _along(ramp, scale.pixel(datum.middle))
        cell = {"width": round(max(width - 2, width * 0.8), 1), "shift": round(shift, 1)}
        paint = {"series": trace.name, "fill": colours.fixed(colour), "stroke": None}
        row: Spec = point_row(scene, trace, datum) | cell | paint
        rows.append(row)
        at = (x.pixel(row[across]) + shift, y.pixel(row[down]))
        labels.append(TextLabel(text, *at, "center", colours.text_on(colour)))
        all_fit &= text_width(text) <= width - 3
    if all_fit:  # a few printed values would look chosen
        canvas.labels += labels
    height = max(y.slot - 2, y.slot * 0.8)
    mark = mark_def("rect", width=from_row("width"), height=height, xOffset=from_row("shift"))
    position = {"x": {"field": across, "type": "nominal"}, "y": {"field": down, "type": "nominal"}}
    canvas.layers.append(Layer(rows, mark, position | literal(fill="fill"), "y"))
    if min(x.slot, y.slot) > 15:
        stated = {(row[across], row[down]) for row in rows}
        empty = ((c, r) for r in y.places for c in x.places if (c, r) not in stated)
        canvas.labels += (TextLabel("–", x.pixel(c), y.pixel(r), "center", MUTED) for c, r in empty)


def _lay_out(
    canvas: Canvas, scene: Scene, layout: PanelLayout, *sides: tuple[Sequence[str], str | None]
) -> tuple[CategoryScale, CategoryScale]:
    """The sides are the columns and then the rows, each with their title."""
    (columns, x_title), (rows, y_title) = ((names, title or "") for names, title in sides)
    slot = min(56, max(24, layout.height / len(rows)))
    y = ticks.categories_down(rows, layout.top, min(canvas.width * _NAMES_SHARE, 220), slot)
    x = axes.bottom_categories(columns, axes.side_room(y, y_title), canvas.width - 4)
    canvas.height = y.end + axes.bottom_room(x, x_title)
    _draw_colour_bar(canvas, scene, (x.start + x.end) / 2)
    canvas.scales = {("y", "x"): x.spec(), ("y", "y"): y.spec()}
    axes.draw_bottom(canvas, x, x_title, y.end)
    axes.draw_side(canvas, y, y_title, x.start)
    return x, y


def _ramp(scene: Scene) -> tuple[Sequence[str], NumberScale]:
    """The colours from low to high, and the scale that places a value among them, from 0 to 1."""
    scale = fit(scene.panel.y, [datum.middle for datum in scene.data], 5)
    words = scene.drawn[0].series.look.colour or ""
    stated = list(filter(None, map(colours.resolve, _BETWEEN.split(words))))
    if any(trace.series.look.colour != words for trace in scene.drawn):
        stated = []
    if named := next((ramp for name, ramp in _RAMPS.items() if name in words), None):
        return named, scale
    if len(stated) == 1:
        return (_WHITE, stated[0], colours.shade(stated[0], -0.45)), scale
    if scale.low < 0 < scale.high and len(stated) in (0, 3):
        reach = max(-scale.low, scale.high)
        return stated or _RAMPS["diverging"], replace(scale, low=-reach, high=reach)
    return stated or _RAMPS["blues"], scale


def _along(ramp: Sequence[str], share: float) -> str:
    place = min(max(share, 0), 1) * (len(ramp) - 1)
    stop = min(int(place), len(ramp) - 2)
    return colours.mix(ramp[stop], ramp[stop + 1], place - stop)


def _draw_colour_bar(canvas: Canvas, scene: Scene, middle: float) -> None:
    ramp, scale = _ramp(scene)
    width, top = min(280, canvas.width - 70), canvas.height + 10
    left = min(max(middle - width / 2, 30), canvas.width - width - 30)
    step = width / _BAR_STEPS
    patches = [
        (
            Box(left + n * step, top, left + (n + 1) * step + 0.6, top + 10),
            {"fill": colours.fixed(_along(ramp, (n + 0.5) / _BAR_STEPS))},
        )
        for n in range(_BAR_STEPS)
    ]
    canvas.layers.append(boxes_layer(patches, mark_def("rect")))
    scale = ticks.with_number_ticks(
        replace(scale, start=left, end=left + width), scene.panel.y, across=True
    )
    canvas.labels += (
        TextLabel(t.lines[0], scale.pixel(t.value), top + 21, "center", MUTED) for t in scale.ticks
    )
    canvas.height = top + 32
    if title := axes.axis_title(scene.panel.y):
        canvas.labels.append(
            TextLabel(shorten(title, width + 50), left + width / 2, top + 38, "center")
        )
        canvas.height += 17
