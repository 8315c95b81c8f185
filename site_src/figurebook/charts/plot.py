"""The plotting area of a panel with axes: its scales, and the margins that their labels need."""

import math
from typing import Literal

from msgspec import Struct

from figurebook.charts import axes, ticks
from figurebook.charts.canvas import Canvas
from figurebook.charts.geometry import Box, Pixel
from figurebook.charts.layers import Rule, from_row
from figurebook.charts.lettering import widest
from figurebook.charts.ranges import position_scale, value_scale
from figurebook.charts.scales import CategoryScale, NumberScale, Scale
from figurebook.charts.scene import Position, Scene, Side, most_abreast
from figurebook.charts.theme import GRID, Spec

Reach = dict[Side, list[float]]  # the values that each value axis must hold


class Room(Struct, frozen=True):
    """Where a panel may draw. It sets its own final height."""

    top: float
    height: float  # that suits the plotting area
    narrow: bool
    right: float = 0  # kept free for labels
    left: float = 0  # the least margin, so that a plot lines up with the one above it


class Plot(Struct, frozen=True):
    x: Scale
    values: dict[Side, NumberScale]
    area: Box
    turned: bool = False  # positions run down, and values across

    def pixel(self, x: Position, value: float, side: Side = "y", shift: float = 0) -> Pixel:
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


def lay_out(canvas: Canvas, scene: Scene, reach: Reach, room: Room) -> Plot:
    """Give the canvas its axes, its grid and its height."""
    plot = (_turned if is_turned(canvas, scene, room) else _upright)(canvas, scene, reach, room)
    canvas.focus = plot.area
    gridded: dict[str, Scale] = {"y": plot.values["y"]}
    if scene.marks == ["scatter"] and not scene.categories:
        gridded["x"] = plot.x
    for axis, scale in gridded.items():
        pixels = (math.floor(scale.pixel(tick.value)) + 0.5 for tick in scale.ticks)
        canvas.grid += (Rule(*plot.across(axis, pixel), GRID) for pixel in pixels)
    foot = plot.area.bottom + 0.5
    canvas.backdrop.append(Rule((plot.area.left, foot), (plot.area.right, foot)))
    return plot


def _upright(canvas: Canvas, scene: Scene, reach: Reach, room: Room) -> Plot:
    panel, bottom = scene.panel, room.top + room.height
    values = {s: value_scale(scene, s, reach[s], bottom, room.top) for s in reach}
    if panel.y2:
        values["y2"] = ticks.on_grid(values["y2"], panel.y2, values["y"])
    titles = {side: axes.axis_title(scene.panel.axis_on(side)) for side in values}
    rooms = {side: axes.side_room(values[side], titles[side]) for side in values}
    left, right = max(rooms["y"], room.left), canvas.width - rooms.get("y2", max(room.right, 4))
    x: Scale
    if scene.categories:
        left += axes.overhang(ticks.categories_across(scene.categories, left, right))
        x = ticks.categories_across(scene.categories, left, right)
    else:
        x = position_scale(scene, left, right, canvas.width)
    below = axes.bottom_room(x, axes.axis_title(panel.x))
    canvas.height = bottom + below

    canvas.axes["y", "x"] = axes.bottom_axis(x, axes.axis_title(panel.x), below)
    for side, scale in values.items():
        inset = left if side == "y" else rooms[side]
        channel = axes.side_axis(scale, titles[side], rooms[side], inset=inset, right=side == "y2")
        own = [track for track in scene.drawn if track.series.axis == side]
        if len(values) == 2 and len(own) == 1:
            channel["axis"] |= {"titleColor": own[0].style.text, "labelColor": own[0].style.text}
        canvas.axes[side, "y"] = channel
    return Plot(x, values, Box(left, room.top, right, bottom))


def is_turned(canvas: Canvas, scene: Scene, room: Room) -> bool:
    """As the text says, or when the names of bars cannot be read under them."""
    if not scene.categories or scene.panel.y2 or not set(scene.marks) <= {"bar", "box", "scatter"}:
        return False
    slot = (canvas.width - 60) / len(scene.categories)
    if scene.panel.horizontal:
        return True
    if len(scene.categories) > 60 or ticks.stand_upright(scene.categories, slot):
        return False
    return room.narrow or widest(scene.categories) > ticks.SLANTED_WIDTH


def _turned(canvas: Canvas, scene: Scene, reach: Reach, room: Room) -> Plot:
    panel = scene.panel
    slot = max(_row_height(scene), min(48, room.height / len(scene.categories)))
    x = ticks.categories_down(scene.categories, room.top, min(canvas.width * 0.32, 240), slot)
    left = axes.side_room(x, axes.axis_title(panel.x))
    right = canvas.width - max(room.right, 24)
    y = value_scale(scene, "y", reach["y"], left, right)
    below = axes.bottom_room(y, axes.axis_title(panel.y))
    canvas.height = x.end + below
    canvas.axes["y", "y"] = axes.side_axis(x, axes.axis_title(panel.x), left, inset=left)
    canvas.axes["y", "x"] = axes.bottom_axis(y, axes.axis_title(panel.y), below)
    return Plot(x, {"y": y}, Box(left, room.top, right, x.end), turned=True)


def _row_height(scene: Scene) -> float:
    """What a category of a turned plot needs for the marks that stand abreast in it."""
    abreast = 1 if scene.panel.stacked else most_abreast(scene.drawn)
    if scene.marks == ["scatter"]:
        return abreast * 10 + 14
    return len(scene.drawn) * 16 + 12 if abreast > 1 else 26
