"""Radar charts. An outline stays open at a spoke whose value is not stated."""

import math
from itertools import pairwise

import altair as alt
from msgspec import Struct
from msgspec.structs import replace

from figurebook.charts import ticks
from figurebook.charts.canvas import Canvas
from figurebook.charts.geometry import Box, Pixel
from figurebook.charts.layers import (
    Align,
    Label,
    Layer,
    Rule,
    by_pixel,
    literal,
    pixel_row,
    span_row,
)
from figurebook.charts.lettering import widest, wrap
from figurebook.charts.plot import Room
from figurebook.charts.rows import point_row
from figurebook.charts.scales import NumberScale, fit
from figurebook.charts.scene import Scene, Track
from figurebook.charts.theme import GRID, LINE_HEIGHT, MUTED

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
    margin = min(widest(scene.categories), canvas.width * 0.23) + 12
    radius = min(room.height / 2 + 10, canvas.width / 2 - margin)
    turn = math.tau / len(scene.categories)
    web = Web(
        (canvas.width / 2, room.top + radius + 26),
        {name: place * turn for place, name in enumerate(scene.categories)},
        _scale(scene, radius),
    )
    canvas.height = max(web.at(spoke, radius)[1] for spoke in web.angles) + 42
    canvas.focus = replace(Box.around(web.centre, radius), bottom=canvas.height - 42)
    for track in scene.drawn:
        _draw_outline(canvas, web, track, filled=len(scene.drawn) <= _MOST_FILLED)
    _draw_points(canvas, scene, web)
    _draw_web(canvas, web)
    _number_rings(canvas, web)


def _scale(scene: Scene, radius: float) -> NumberScale:
    """Its ticks are the rings, of which the rim is always one."""
    axis = scene.panel.y
    values = [value for datum in scene.data for value in datum.values]
    scale = replace(fit(axis, values, 5, grounded=True), end=radius)
    usual = (float(tick.value) for tick in ticks.with_number_ticks(scale, axis, across=False).ticks)
    rings = [*(value for value in usual if 1 < scale.pixel(value) < radius - 8), scale.high]
    return replace(scale, ticks=tuple(ticks.labelled(rings, scale, axis)))


def _draw_web(canvas: Canvas, web: Web) -> None:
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
        lines = wrap(spoke, min(x, canvas.width - x) - 2, 2 if len(spokes) > 12 or not lean else 3)
        y -= (math.cos(angle) * len(lines) + len(lines) - 1) * LINE_HEIGHT / 2
        for number, line in enumerate(lines):
            canvas.place([Label(line, x, y + number * (LINE_HEIGHT + 0.1), align)], within)


def _number_rings(canvas: Canvas, web: Web) -> None:
    """Midway between two spokes, where no marker stands: the two where most numbers stay clear."""
    *inner, rim = web.scale.ticks
    outside = (widest(rim.lines) / 2 + 7) / math.cos(math.pi / len(web.angles))
    rings = [(rim.lines[0], web.scale.end + outside)]  # where no outline can cross it
    rings += ((tick.lines[0], web.scale.pixel(tick.value)) for tick in reversed(inner))

    def clear_labels(a: str, b: str) -> list[Label]:
        labels = []
        for text, radius in rings:
            (x1, y1), (x2, y2) = web.at(a, radius), web.at(b, radius)
            labels.append(Label(text, (x1 + x2) / 2, (y1 + y2) / 2, "center", MUTED))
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
        mark = alt.MarkDef(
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
        Layer(ranges, alt.MarkDef("rule", strokeWidth=7, strokeOpacity=0.65), span),
        Layer(exact, alt.MarkDef("point", size=50, strokeWidth=1.2), dot),
    ]
