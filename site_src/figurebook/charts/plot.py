"""The plotting area of a panel with axes: its scales, and the margins that their labels need."""

import math
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from figurebook.charts import axes, ticks
from figurebook.charts.canvas import Box, Canvas, Pixel, Rule, from_row
from figurebook.charts.lettering import widest
from figurebook.charts.scales import CategoryScale, NumberScale, Scale, fit, stated_range
from figurebook.charts.scene import Position, Scene
from figurebook.charts.theme import GRID, Spec
from figurebook.model.figure import Axis

Side = Literal["y", "y2"]
Reach = dict[Side, list[float]]  # the values that each value axis must hold

_GROUNDED = ("bar", "histogram", "area")
_INSET = 12  # keeps a marker at the end of one axis clear of the other axis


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
    stated: dict[Side, Axis] = {"y": panel.y, "y2": panel.y2 or panel.y}
    values = {s: _value_scale(scene, s, stated[s], reach[s], bottom, room.top) for s in reach}
    if panel.y2:
        values["y2"] = ticks.on_grid(values["y2"], panel.y2, values["y"])
    rooms = {side: axes.side_room(values[side], axes.axis_title(stated[side])) for side in values}
    left, right = max(rooms["y"], room.left), canvas.width - rooms.get("y2", max(room.right, 4))
    x: Scale
    if scene.categories:
        left += axes.overhang(ticks.categories_across(scene.categories, left, right))
        x = ticks.categories_across(scene.categories, left, right)
    else:
        x = _position_scale(scene, left, right, canvas.width)
    below = axes.bottom_room(x, axes.axis_title(panel.x))
    canvas.height = bottom + below

    canvas.axes["y", "x"] = axes.bottom_axis(x, axes.axis_title(panel.x), below)
    for side, scale in values.items():
        inset = left if side == "y" else rooms[side]
        title, first = axes.axis_title(stated[side]), side == "y"
        channel = axes.side_axis(scale, title, rooms[side], inset=inset, right=not first)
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
    crowded = not panel.stacked and len(scene.data) > len(scene.categories)
    abreast = len(scene.drawn) if crowded and "bar" in scene.marks else 2
    slot = max(abreast * 16 + 12 if crowded else 24, min(48, room.height / len(scene.categories)))
    x = ticks.categories_down(scene.categories, room.top, min(canvas.width * 0.32, 240), slot)
    left = axes.side_room(x, axes.axis_title(panel.x))
    right = canvas.width - max(room.right, 24)
    y = _value_scale(scene, "y", panel.y, reach["y"], left, right)
    below = axes.bottom_room(y, axes.axis_title(panel.y))
    canvas.height = x.end + below
    canvas.axes["y", "y"] = axes.side_axis(x, axes.axis_title(panel.x), left, inset=left)
    canvas.axes["y", "x"] = axes.bottom_axis(y, axes.axis_title(panel.y), below)
    return Plot(x, {"y": y}, Box(left, room.top, right, x.end), turned=True)


def _value_scale(
    scene: Scene, side: Side, axis: Axis, reach: Sequence[float], start: float, end: float
) -> NumberScale:
    across = start < end
    grounded = any(
        track.series.mark in _GROUNDED and any(datum.point.y is not None for datum in track.data)
        for track in scene.drawn
        if track.series.axis == side
    )
    steps = ticks.steps_for(abs(end - start), across=across)
    scale = fit(axis, reach, steps, grounded=grounded)
    nearly_zero = scale.kind == "linear" and 0 < scale.low <= scale.high / 6
    if nearly_zero and stated_range(axis)[0] is None:
        scale = fit(axis, [0, *reach], steps)
    on_the_axis = not grounded and scale.low != 0 and scale.pixel(min(reach)) < 0.025
    if _is_reversed(axis) and not grounded:
        start, end = end, start
    elif on_the_axis and not across and not scene.panel.y2:
        start -= _INSET
    whole = _are_whole(reach) and scale.high - scale.low >= 3
    scale = replace(scale, start=start, end=end)
    return ticks.with_number_ticks(scale, axis, across=across, whole=whole)


def _are_whole(numbers: Sequence[float]) -> bool:
    return all(number % 1 == 0 for number in numbers)


def _is_reversed(axis: Axis) -> bool:
    return axis.low is not None and axis.high is not None and axis.low > axis.high


def _position_scale(scene: Scene, left: float, right: float, width: float) -> NumberScale:
    axis = scene.panel.x
    written = {float(datum.x): datum.point.x_text for datum in scene.data}
    if any(isinstance(d.point.x, str) for d in scene.data) and "histogram" not in scene.marks:
        low, high = min(written), max(written)
        margin = 0 if high > low else 86_400_000
        half = min(widest(list(written.values())), 110) / 2 + 10
        start, end = max(left + _INSET, half), min(right - _INSET, width - half)
        scale = NumberScale(low - margin, high + margin, start=start, end=end)
        return ticks.with_date_ticks(scale, written)
    edges = {edge for datum in scene.data for edge in datum.point.bin or ()}
    binned = edges and "histogram" in scene.marks
    positions = sorted(edges if binned else {*written, *scene.shared.positions})
    guides = [g for g in scene.panel.guides if g.axis == "x"]
    marked = [v for g in guides for v in (g.value, g.high) if v is not None]
    reach = [*positions, *(v for v in marked if v > 0 or axis.scale != "log")]
    steps = ticks.steps_for(right - left, across=True)
    scale = fit(axis, reach, steps)
    if scene.marks != ["scatter"] and len(positions) > 1 and stated_range(axis) == (None, None):
        # Lines and bins run from edge to edge, unless round ends are only a little further out.
        tight = fit(Axis(scale=axis.scale, low=min(reach), high=max(reach)), reach, steps)
        near = scale.pixel(tight.high) - scale.pixel(tight.low) > 0.85
        scale = scale if near and not ticks.is_regular(tight, positions) else tight
    ends = (left + _INSET, min(right - _INSET, width - 24))
    start, end = reversed(ends) if _is_reversed(scene.panel.x) else ends
    scale = replace(scale, start=start, end=end)
    return ticks.with_number_ticks(
        scale, axis, across=True, positions=positions, whole=_are_whole(positions)
    )
