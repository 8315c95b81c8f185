"""Radar charts. An outline stays open at a spoke whose value is not stated."""

import math
from itertools import count, pairwise
from string import ascii_uppercase

from msgspec import Struct
from msgspec.structs import replace

from figurebook.charts import ticks
from figurebook.charts.canvas import Canvas
from figurebook.charts.geometry import Box, Pixel
from figurebook.charts.layers import (
    AT_PIXEL,
    BETWEEN_PIXELS,
    Align,
    Layer,
    Rule,
    TextLabel,
    literal,
    mark_def,
    pixel_row,
    span_row,
)
from figurebook.charts.lettering import short_name, shorten, text_width, widest, wrap
from figurebook.charts.numbers import affix, full_unit
from figurebook.charts.plot import PanelLayout
from figurebook.charts.rows import point_row
from figurebook.charts.scales import NumberScale, fit
from figurebook.charts.scene import Scene, Trace
from figurebook.charts.theme import GRID, LINE_HEIGHT, MUTED

_LEAST_RADIUS = 80  # where their names would leave less, the spokes are lettered
_KEY_ROW = 17
_MOST_FILLED = 3  # more tints than this mix to grey
_MOST_TRIED = 8  # gaps between spokes, for the numbers of the rings


class PolarGrid(Struct, frozen=True):
    centre: Pixel
    angles: dict[str, float]  # of the spokes, clockwise from the top
    scale: NumberScale  # from a value to a radius

    def at(self, spoke: float | str, radius: float) -> Pixel:
        angle = self.angles[str(spoke)]
        return self.centre[0] + math.sin(angle) * radius, self.centre[1] - math.cos(angle) * radius

    def pixel(self, spoke: float | str, value: float) -> Pixel:
        return self.at(spoke, self.scale.pixel(value))


def draw(canvas: Canvas, scene: Scene, layout: PanelLayout) -> None:
    turn = math.tau / len(scene.categories)
    angles = {name: place * turn for place, name in enumerate(scene.categories)}
    names = {name: name for name in angles}
    if lettered := _radius(canvas, angles, names) < _LEAST_RADIUS:
        letters = (letter * times for times in count(1) for letter in ascii_uppercase)
        names = dict(zip(angles, letters, strict=False))
    radius = min(layout.height / 2 + 10, _radius(canvas, angles, names))
    top = layout.top + (4 if lettered else 26)
    grid = PolarGrid((canvas.width / 2, top + radius), angles, _scale(scene, radius))
    bottom = max(grid.at(spoke, radius)[1] for spoke in angles)
    canvas.height = bottom + (28 if lettered else 42)
    canvas.focus = replace(Box.around(grid.centre, radius), bottom=bottom)
    for trace in scene.drawn:
        _draw_outline(canvas, grid, trace, filled=len(scene.drawn) <= _MOST_FILLED)
    _draw_points(canvas, scene, grid)
    _draw_grid(canvas, grid, names)
    _number_rings(canvas, grid)
    if lettered:
        _list_spokes(canvas, names)
    if unit := ("" if affix(scene.panel.y) else full_unit(scene.panel.y)):
        canvas.notes.append(f"Unit{scene.where}: {short_name(unit)}.")


def _radius(canvas: Canvas, angles: dict[str, float], names: dict[str, str]) -> float:
    """The largest that leaves room beside each spoke for its name, with no word split."""

    def needed(name: str) -> float:
        return max(widest(name.split()), min(text_width(name) / 1.6, canvas.width * 0.23))

    leans = {spoke: max(abs(math.sin(angle)), 0.01) for spoke, angle in angles.items()}
    return min((canvas.width / 2 - 3 - needed(names[s])) / lean - 9 for s, lean in leans.items())


def _list_spokes(canvas: Canvas, letters: dict[str, str]) -> None:
    """The key to lettered spokes, in two columns if their names fit."""
    texts = [f"{letter}: {name}" for name, letter in letters.items()]
    columns = 2 if widest(texts) < canvas.width / 2 - 8 else 1
    rows, width = math.ceil(len(texts) / columns), canvas.width / columns
    for place, text in enumerate(texts):
        column, row = divmod(place, rows)
        y = canvas.height + (row + 0.5) * _KEY_ROW
        canvas.labels.append(TextLabel(shorten(text, width - 8), 2 + column * width, y))
    canvas.height += rows * _KEY_ROW + 2


def _scale(scene: Scene, radius: float) -> NumberScale:
    """Its ticks are the rings, of which the rim is always one."""
    axis = scene.panel.y
    values = [value for datum in scene.data for value in datum.values]
    scale = replace(fit(axis, values, 5, baseline=True), end=radius)
    usual = (float(tick.value) for tick in ticks.with_number_ticks(scale, axis, across=False).ticks)
    rings = [*(value for value in usual if 1 < scale.pixel(value) < radius - 8), scale.high]
    return replace(scale, ticks=tuple(ticks.labelled(rings, scale, axis)))


def _draw_grid(canvas: Canvas, grid: PolarGrid, names: dict[str, str]) -> None:
    spokes, outer = list(grid.angles), grid.scale.end
    rings = [grid.scale.pixel(tick.value) for tick in grid.scale.ticks]
    rules = [Rule(grid.centre, grid.at(spoke, outer), GRID) for spoke in spokes]
    for a, b in pairwise([*spokes, spokes[0]]):
        rules += (Rule(grid.at(a, radius), grid.at(b, radius), GRID) for radius in rings)
    canvas.backdrop[:0] = rules
    within = Box(0, 0, canvas.width, canvas.height)
    for spoke, angle in grid.angles.items():
        x, y = grid.at(spoke, outer + 9)
        lean = round(math.sin(angle), 1)
        align: Align = "center" if not lean else "left" if lean > 0 else "right"
        most = 2 if len(spokes) > 12 or not lean else 3
        lines = wrap(names[spoke], min(x, canvas.width - x) - 2, most)
        y -= (math.cos(angle) * len(lines) + len(lines) - 1) * LINE_HEIGHT / 2
        for number, line in enumerate(lines):
            canvas.place([TextLabel(line, x, y + number * (LINE_HEIGHT + 0.1), align)], within)


def _number_rings(canvas: Canvas, grid: PolarGrid) -> None:
    """Midway between two spokes, where no marker stands: the two where most numbers stay clear."""
    *inner, rim = grid.scale.ticks
    outside = (widest(rim.lines) / 2 + 7) / math.cos(math.pi / len(grid.angles))
    rings = [(rim.lines[0], grid.scale.end + outside)]  # where no outline can cross it
    rings += ((tick.lines[0], grid.scale.pixel(tick.value)) for tick in reversed(inner))

    def clear_labels(a: str, b: str) -> list[TextLabel]:
        labels = []
        for text, radius in rings:
            (x1, y1), (x2, y2) = grid.at(a, radius), grid.at(b, radius)
            labels.append(TextLabel(text, (x1 + x2) / 2, (y1 + y2) / 2, "center", MUTED))
        return [label for label in labels if canvas.is_clear(label)]

    spokes = list(grid.angles)[:_MOST_TRIED]
    for label in max((clear_labels(a, b) for a, b in pairwise(spokes)), key=len):
        canvas.place([label], Box(0, 0, canvas.width, canvas.height))


def _draw_outline(canvas: Canvas, grid: PolarGrid, trace: Trace, *, filled: bool) -> None:
    corners = {datum.x: grid.pixel(datum.x, datum.middle) for datum in trace.data}
    spokes, style = list(grid.angles), trace.style
    for a, b in pairwise([*spokes, spokes[0]]):
        if a in corners and b in corners:
            canvas.backdrop.append(
                Rule(corners[a], corners[b], style.stroke, style.dash, 2, key=trace.name)
            )
            canvas.lines.append((corners[a], corners[b]))
    if filled and len(corners) == len(spokes):
        rows = [pixel_row(corner) | {"key": trace.name} for corner in corners.values()]
        mark = mark_def(
            "line",
            interpolate="linear-closed",
            order=False,
            fill=style.colour,
            fillOpacity=0.1,
            strokeWidth=0,
        )
        canvas.layers.append(Layer(rows, mark, AT_PIXEL))


def _draw_points(canvas: Canvas, scene: Scene, grid: PolarGrid) -> None:
    exact, ranges = [], []
    for trace in scene.drawn:
        for datum in trace.data:
            row = point_row(scene, trace, datum)
            low, high = (grid.pixel(datum.x, end(datum.values)) for end in (min, max))
            if datum.point.y is None:
                ranges.append(row | span_row(low, high))
                continue
            exact.append(row | pixel_row(grid.pixel(datum.x, datum.middle)))
            if low != high:
                canvas.backdrop.append(Rule(low, high, trace.style.stroke, key=trace.name))
    span = BETWEEN_PIXELS | literal(stroke="stroke")
    dot = AT_PIXEL | literal(fill="fill", stroke="stroke", shape="shape")
    canvas.layers += [
        Layer(ranges, mark_def("rule", strokeWidth=7, strokeOpacity=0.65), span),
        Layer(exact, mark_def("point", size=50, strokeWidth=1.2), dot),
    ]
