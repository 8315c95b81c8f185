"""The labels and titles of axes, and the room that each axis takes beside the plot."""

import math
import re
from collections.abc import Iterator, Sequence

from figurebook.charts.canvas import Canvas
from figurebook.charts.layers import Align, Rule, TextLabel
from figurebook.charts.lettering import capitalised, widest, wrap
from figurebook.charts.numbers import affix, with_full_unit
from figurebook.charts.scales import CategoryScale, PixelScale
from figurebook.charts.scene import ValueChannel
from figurebook.charts.theme import INK, LINE_HEIGHT, MIDDLE, MUTED
from figurebook.charts.ticks import categories_across
from figurebook.model.figure import Axis

_SAYS_LOG = re.compile(r"\blog(\b|\d|arithm)", re.IGNORECASE)  # "Size (log)", not "Logins"
_PADDING = 7
_SLANT = math.sqrt(0.5)


def axis_title(axis: Axis) -> str:
    """The title, with the unit and a log scale unless the title or the ticks tell of them."""
    title = axis.title or ""
    if title != axis.unit and len(title) > 3:  # "rpm" and "min" are units
        title = capitalised(title)
    if axis.multiplier != 1 or not (affix(axis) or title.endswith(")")):
        title = with_full_unit(title, axis)
    if axis.scale == "log" and not _SAYS_LOG.search(title):
        title = f"{title}, log scale" if title else "Log scale"
    return title


def _title_lines(scale: PixelScale, title: str) -> list[str]:
    return wrap(title, max(abs(scale.end - scale.start), 60), 2) if title else []


def _labels_width(scale: PixelScale) -> float:
    return widest([line for tick in scale.ticks for line in tick.lines])


def side_room(scale: PixelScale, title: str) -> int:
    lines = len(_title_lines(scale, title))
    return math.ceil(_PADDING + _labels_width(scale) + (lines * LINE_HEIGHT + 10 if lines else 3))


def _labels_height(scale: PixelScale) -> float:
    if isinstance(scale, CategoryScale) and scale.slanted:
        return _PADDING + (_labels_width(scale) + LINE_HEIGHT) * _SLANT
    return _PADDING + max((len(tick.lines) for tick in scale.ticks), default=1) * LINE_HEIGHT


def bottom_room(scale: PixelScale, title: str) -> int:
    lines = len(_title_lines(scale, title))
    return math.ceil(_labels_height(scale) + (lines * LINE_HEIGHT + 10 if lines else 4))


def bottom_categories(names: Sequence[str], left: float, right: float) -> CategoryScale:
    """It starts right of `left` if slanted labels would reach beyond the edge of the view."""
    scale = categories_across(names, left, right)
    if not scale.slanted:
        return scale
    beyond = ((widest(t.lines) + LINE_HEIGHT) * _SLANT - scale.pixel(t.value) for t in scale.ticks)
    return categories_across(names, left + math.ceil(max(0, *beyond)), right)


def draw_bottom(canvas: Canvas, scale: PixelScale, title: str, foot: float) -> None:
    slanted = isinstance(scale, CategoryScale) and scale.slanted
    for tick in scale.ticks:
        x = scale.pixel(tick.value)
        if slanted:
            label = TextLabel(tick.lines[0], x + 4, foot + 8, "right", MUTED, angle=-45, axis="x")
            canvas.axis_labels.append(label)
        else:
            lines = _rows(tick.lines, foot + LINE_HEIGHT)
            canvas.axis_labels += (TextLabel(t, x, y, "center", MUTED, axis="x") for t, y in lines)
        if not isinstance(scale, CategoryScale):
            canvas.backdrop.append(Rule((x // 1 + 0.5, foot), (x // 1 + 0.5, foot + 4.5)))
    lines = _rows(_title_lines(scale, title), foot + round(_labels_height(scale)) + LINE_HEIGHT + 1)
    middle = (scale.start + scale.end) / 2
    canvas.axis_labels += (TextLabel(line, middle, y, "center") for line, y in lines)


def draw_side(
    canvas: Canvas,
    scale: PixelScale,
    title: str,
    edge: float,
    side: ValueChannel = "y",
    colour: str = "",
) -> None:
    """Left of the plot's `edge`, or for a second axis right of it."""
    align: Align = "right" if side == "y" else "left"
    x = edge - _PADDING if side == "y" else edge + _PADDING
    for tick in scale.ticks:
        first = scale.pixel(tick.value) - (len(tick.lines) - 1) * LINE_HEIGHT / 2
        canvas.axis_labels += (
            TextLabel(line, x, y, align, colour or MUTED, axis=side)
            for line, y in _rows(tick.lines, first)
        )
    lines, room = _title_lines(scale, title), side_room(scale, title)
    first = edge - room + 12 if side == "y" else edge + room - 4 - (len(lines) - 1) * LINE_HEIGHT
    middle = (scale.start + scale.end) / 2 - MIDDLE
    canvas.axis_labels += (
        TextLabel(line, x, middle, "center", colour or INK, angle=-90)
        for line, x in _rows(lines, first)
    )


def _rows(lines: Sequence[str], first: float) -> Iterator[tuple[str, float]]:
    return ((line, first + number * LINE_HEIGHT) for number, line in enumerate(lines))
