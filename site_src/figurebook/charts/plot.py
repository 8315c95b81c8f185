"""The plotting area of a panel with axes: its scales, and the margins that their labels need."""

import math
import re
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from figurebook.charts import axes, ticks
from figurebook.charts.canvas import Canvas
from figurebook.charts.geometry import Box, Pixel
from figurebook.charts.layers import Rule, from_row
from figurebook.charts.lettering import widest
from figurebook.charts.ranges import position_scale, value_scale
from figurebook.charts.scales import CategoryScale, NumberScale, PixelScale
from figurebook.charts.scene import Position, Scene, ValueChannel, most_per_position
from figurebook.charts.theme import GRID, Spec

AxisValues = dict[ValueChannel, list[float]]  # the values that each value axis must hold

_IN_SEQUENCE = re.compile(r"(1[89]|20)\d\d|^\W*\d|^\w+ \d+$")  # "Q1 2019", "15–19", "Week 3"
_SHARED_NAMES = 190  # pixels, at which they wrap


class PanelLayout(Struct, frozen=True):
    """Where a panel may draw. It sets its own final height."""

    top: float
    height: float  # that suits the plotting area
    narrow: bool = False
    right: float = 0  # kept free for labels
    left: float = 0  # the least margin, so that a plot lines up with the one above it
    heading_lines: int = 0  # the least, so that a plot lines up with the one beside it
    x_title: bool = True  # false above a panel with the same axis
    # Of turned panels side by side, whose categories are named only in the first:
    names: Literal["own", "shown", "hidden"] = "own"
    indent: int = 0  # of the plot and its heading
    row: float = 0  # the least height of a category, so that it is level in all of them

    def turns(self, scene: Scene, width: float) -> bool:
        return self.names != "own" or is_turned(scene, width, narrow=self.narrow)


class PlotArea(Struct, frozen=True):
    x: PixelScale
    values: dict[ValueChannel, NumberScale]
    area: Box
    turned: bool = False  # positions run down, and values across

    def pixel(self, x: Position, value: float, side: ValueChannel = "y", shift: float = 0) -> Pixel:
        along, up = self.x.pixel(x) + shift, self.values[side].pixel(value)
        return (up, along) if self.turned else (along, up)

    def encode(self, value: str, value2: str | None = None) -> Spec:
        """Position channels for rows with an `x`, and a value in the named fields."""
        along, up = "yx" if self.turned else "xy"
        kind = "nominal" if isinstance(self.x, CategoryScale) else "quantitative"
        return {
            along: {"field": "x", "type": kind},
            up: {"field": value, "type": "quantitative", "stack": None},
            **({f"{up}2": {"field": value2}} if value2 else {}),
        }

    def across(self, axis: str, pixel: float) -> tuple[Pixel, Pixel]:
        """The line that crosses the whole plot at this pixel of the axis."""
        if (axis == "x") != self.turned:
            return (pixel, self.area.top), (pixel, self.area.bottom)
        return (self.area.left, pixel), (self.area.right, pixel)

    def shifted(self) -> Spec:
        """Mark properties that move each row by its `shift`, in pixels along the x axis."""
        return {"yOffset" if self.turned else "xOffset": from_row("shift")}

    @property
    def orient(self) -> Literal["horizontal", "vertical"]:
        return "horizontal" if self.turned else "vertical"


def lay_out(canvas: Canvas, scene: Scene, by_axis: AxisValues, layout: PanelLayout) -> PlotArea:
    """Give the canvas its axes, its grid and its height."""
    with_axes = _turned if layout.turns(scene, canvas.width) else _upright
    plot = with_axes(canvas, scene, by_axis, layout)
    canvas.focus = plot.area
    gridded: dict[str, PixelScale] = {"y": plot.values["y"]}
    if scene.marks == ["scatter"] and (plot.turned or not scene.categories):
        gridded["x"] = plot.x
    for axis, scale in gridded.items():
        values = scene.categories if axis == "x" and plot.turned else [t.value for t in scale.ticks]
        pixels = (math.floor(scale.pixel(value)) + 0.5 for value in values)
        canvas.grid += (Rule(*plot.across(axis, pixel), GRID) for pixel in pixels)
    foot = plot.area.bottom + 0.5
    canvas.backdrop.append(Rule((plot.area.left, foot), (plot.area.right, foot)))
    return plot


def _upright(canvas: Canvas, scene: Scene, by_axis: AxisValues, layout: PanelLayout) -> PlotArea:
    panel, bottom = scene.panel, layout.top + layout.height
    values = {s: value_scale(scene, s, by_axis[s], bottom, layout.top) for s in by_axis}
    if panel.y2:
        values["y2"] = ticks.on_grid(values["y2"], panel.y2, values["y"])
    titles = {side: _value_title(scene, side) for side in values}
    rooms = {side: axes.side_room(values[side], titles[side]) for side in values}
    left, right = max(rooms["y"], layout.left), canvas.width - rooms.get("y2", max(layout.right, 4))
    x: PixelScale
    if scene.categories:
        x = axes.bottom_categories(scene.categories, left, right)
        left = x.start
    else:
        x = position_scale(scene, left, right, canvas.width)
    x_title = axes.axis_title(panel.x) if layout.x_title else ""
    canvas.height = bottom + axes.bottom_room(x, x_title)
    canvas.scales["y", "x"] = x.spec()
    axes.draw_bottom(canvas, x, x_title, bottom)
    for side, scale in values.items():
        own = [trace for trace in scene.drawn if trace.series.axis == side]
        colour = own[0].style.text if len(values) == 2 and len(own) == 1 else ""
        canvas.scales[side, "y"] = scale.spec()
        axes.draw_side(canvas, scale, titles[side], left if side == "y" else right, side, colour)
    return PlotArea(x, values, Box(left, layout.top, right, bottom))


def _value_title(scene: Scene, side: ValueChannel) -> str:
    axis = scene.panel.axis_on(side)
    title = axes.axis_title(axis)
    return "" if scene.is_heading(axis.title or title) and not scene.panel.y2 else title


def is_turned(scene: Scene, width: float, *, narrow: bool = False) -> bool:
    """As the text says, or when the names of bars are better read beside them than under them."""
    names = scene.categories
    if not names or scene.panel.y2 or not set(scene.marks) <= {"bar", "box", "scatter"}:
        return False
    slot = (width - 60) / len(names)
    if scene.panel.horizontal or ticks.stand_upright(names, slot):
        return scene.panel.horizontal
    in_sequence = all(map(_IN_SEQUENCE.search, names))
    if slot < ticks.SLANTED_SLOT:  # some labels would be skipped, which only a sequence can spare
        return not in_sequence and len(names) <= ticks.MOST_ROWS
    return narrow or widest(names) > ticks.SLANTED_WIDTH or (width < 600 and not in_sequence)


def names_down(scene: Scene, layout: PanelLayout, width: float = _SHARED_NAMES) -> CategoryScale:
    slot = max(layout.row, row_height(scene), min(48, layout.height / len(scene.categories)))
    return ticks.categories_down(scene.categories, layout.top, width, slot)


def _turned(canvas: Canvas, scene: Scene, by_axis: AxisValues, layout: PanelLayout) -> PlotArea:
    width = min(canvas.width * 0.32, 240) if layout.names == "own" else _SHARED_NAMES
    x = names_down(scene, layout, width)
    titles = axes.axis_title(scene.panel.x), _value_title(scene, "y")
    if layout.names == "hidden":
        x, titles = replace(x, ticks=()), ("", titles[1])
    left = layout.indent or axes.side_room(x, titles[0])
    right = canvas.width - max(layout.right, 24)
    y = value_scale(scene, "y", by_axis["y"], left, right)
    canvas.height = x.end + axes.bottom_room(y, titles[1])
    canvas.scales = {("y", "x"): y.spec(), ("y", "y"): x.spec()}
    axes.draw_bottom(canvas, y, titles[1], x.end)
    axes.draw_side(canvas, x, titles[0], left)
    return PlotArea(x, {"y": y}, Box(left, layout.top, right, x.end), turned=True)


def row_height(scene: Scene) -> float:
    """What a category of a turned plot needs for the marks that stand side by side in it."""
    count = 1 if scene.panel.stacked else most_per_position(scene.drawn)
    if scene.marks == ["scatter"]:
        return count * 10 + 14
    return len(scene.drawn) * 16 + 12 if count > 1 else 26 if len(scene.categories) < 20 else 20
