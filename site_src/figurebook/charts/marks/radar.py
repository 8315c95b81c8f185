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
    Align,
    Layer,
    Rule,
    TextLabel,
    by_pixel,
    literal,
    mark_def,
    pixel_row,
    span_row,
)
from figurebook.charts.lettering import name_list, shorten, text_width, widest, wrap
from figurebook.charts.numbers import affix, full_unit
from figurebook.charts.plot import Room
from figurebook.charts.rows import point_row
from figurebook.charts.scales import NumberScale, fit
from figurebook.charts.scene import Scene, Track
from figurebook.charts.theme import GRID, LINE_HEIGHT, MUTED

_LEAST_RADIUS = 80  # where their names would leave less, the spokes are lettered
_KEY_ROW = 17
_MOST_FILLED = 3  # more tints than this mix to grey
_MOST_TRIED = 8  # gaps between spokes, for the numbers of the rings


class Web(Struct, frozen=True):
    centre: Pixel
    angles: dict[str, float]  # of the spokes, clockwise from the top
    scale: NumberScale  # from a value to a radius

    def at(self, spoke: float | str, radius: float) -> Pixel:
        angle = self.angles[str(spoke)]
        return self.centre[0] + math.sin(angle) * radius, self.centre[1] - math.cos(angle) * radius

    def pixel(self, spoke: float | str, value: float) -> Pixel:
        return self.at(spoke, self.scale.pixel(value))


def draw(canvas: Canvas, scene: Scene, room: Room) -> None:
    turn = math.tau / len(scene.categories)
    angles = {name: place * turn for place, name in enumerate(scene.categories)}
    names = {name: name for name in angles}
    if lettered := _radius(canvas, angles, names) < _LEAST_RADIUS:
        letters = (letter * times for times in count(1) for letter in ascii_uppercase)
        names = dict(zip(angles, letters, strict=False))
    radius = min(room.height / 2 + 10, _radius(canvas, angles, names))
    top = room.top + (4 if lettered else 26)
    web = Web((canvas.width / 2, top + radius), angles, _scale(scene, radius))
    bottom = max(web.at(spoke, radius)[1] for spoke in angles)
    canvas.height = bottom + (28 if lettered else 42)
    canvas.focus = replace(Box.around(web.centre, radius), bottom=bottom)
    for track in scene.drawn:
        _draw_outline(canvas, web, track, filled=len(scene.drawn) <= _MOST_FILLED)
    _draw_points(canvas, scene, web)
    _draw_web(canvas, web, names)
    _number_rings(canvas, web)
    if lettered:
        _list_spokes(canvas, names)
    if unit := ("" if affix(scene.panel.y) else full_unit(scene.panel.y)):
        canvas.notes.append(f"Unit{scene.where}: {name_list([unit])}.")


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
    scale = replace(fit(axis, values, 5, grounded=True), end=radius)
    usual = (float(tick.value) for tick in ticks.with_number_ticks(scale, axis, across=False).ticks)
    rings = [*(value for value in usual if 1 < scale.pixel(value) < radius - 8), scale.high]
    return replace(scale, ticks=tuple(ticks.labelled(rings, scale, axis)))


def _draw_web(canvas: Canvas, web: Web, names: dict[str, str]) -> None:
    spokes, outer = list(web.angles), web.scale.end
    rings = [web.scale.pixel(tick.value) for tick in web.scale.ticks]
    grid = [Rule(web.centre, web.at(spoke, outer), GRID) for spoke in spokes]
    for a, b in pairwise([*spokes, spokes[0]]):
        grid += (Rule(web.at(a, radius), web.at(b, radius), GRID) for radius in rings)
    canvas.backdrop[:0] = grid
    within = Box(0, 0, canvas.width, canvas.height)
    for spoke, angle in web.angles.items():
        x, y = web.at(spoke, outer + 9)
        lean = round(math.sin(angle), 1)
        align: Align = "center" if not lean else "left" if lean > 0 else "right"
        most = 2 if len(spokes) > 12 or not lean else 3
        lines = wrap(names[spoke], min(x, canvas.width - x) - 2, most)
        y -= (math.cos(angle) * len(lines) + len(lines) - 1) * LINE_HEIGHT / 2
        for number, line in enumerate(lines):
            canvas.place([TextLabel(line, x, y + number * (LINE_HEIGHT + 0.1), align)], within)


def _number_rings(canvas: Canvas, web: Web) -> None:
    """Midway between two spokes, where no marker stands: the two where most numbers stay clear."""
    *inner, rim = web.scale.ticks
    outside = (widest(rim.lines) / 2 + 7) / math.cos(math.pi / len(web.angles))
    rings = [(rim.lines[0], web.scale.end + outside)]  # where no outline can cross it
    rings += ((tick.lines[0], web.scale.pixel(tick.value)) for tick in reversed(inner))

    def clear_labels(a: str, b: str) -> list[TextLabel]:
        labels = []
        for text, radius in rings:
            (x1, y1), (x2, y2) = web.at(a, radius), web.at(b, radius)
            labels.append(TextLabel(text, (x1 + x2) / 2, (y1 + y2) / 2, "center", MUTED))
        return [label for label in labels if canvas.is_clear(label)]

    spokes = list(web.angles)[:_MOST_TRIED]
    for label in max((clear_labels(a, b) for a, b in pairwise(spokes)), key=len):
        canvas.place([label], Box(0, 0, canvas.width, canvas.height))


def _draw_outline(canvas: Canvas, web: Web, track: Track, *, filled: bool) -> None:
    corners = {datum.x: web.pixel(datum.x, datum.middle) for datum in track.data}
    spokes, style = list(web.angles), track.style
    for a, b in pairwise([*spokes, spokes[0]]):
        if a in corners and b in corners:
            canvas.backdrop.append(
                Rule(corners[a], corners[b], style.stroke, style.dash, 2, key=track.name)
            )
            canvas.lines.append((corners[a], corners[b]))
    if filled and len(corners) == len(spokes):
        rows = [pixel_row(corner) | {"key": track.name} for corner in corners.values()]
        mark = mark_def(
            "line",
            interpolate="linear-closed",
            order=False,
            fill=style.colour,
            fillOpacity=0.1,
            strokeWidth=0,
        )
        canvas.layers.append(Layer(rows, mark, by_pixel(x="px", y="py")))


def _draw_points(canvas: Canvas, scene: Scene, web: Web) -> None:
    exact, ranges = [], []
    for track in scene.drawn:
        for datum in track.data:
            row = point_row(scene, track, datum)
            low, high = (web.pixel(datum.x, end(datum.values)) for end in (min, max))
            if datum.point.y is None:
                ranges.append(row | span_row(low, high))
                continue
            exact.append(row | pixel_row(web.pixel(datum.x, datum.middle)))
            if low != high:
                canvas.backdrop.append(Rule(low, high, track.style.stroke, key=track.name))
    span = by_pixel(x="px", y="py", x2="px2", y2="py2") | literal(stroke="stroke")
    dot = by_pixel(x="px", y="py") | literal(fill="fill", stroke="stroke", shape="shape")
    canvas.layers += [
        Layer(ranges, mark_def("rule", strokeWidth=7, strokeOpacity=0.65), span),
        Layer(exact, mark_def("point", size=50, strokeWidth=1.2), dot),
    ]
