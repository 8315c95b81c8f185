"""Axes as Vega-Lite, and the room that each takes beside the plot.

All text sits on its baseline at a stated offset, so nothing depends on Vega measuring it.
"""

import json
import math
import re

from figurebook.charts.lettering import capitalised, widest, wrap
from figurebook.charts.numbers import affix, with_full_unit
from figurebook.charts.scales import CategoryScale, Scale
from figurebook.charts.theme import INK, LINE_HEIGHT, MIDDLE, Spec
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


def _title_lines(scale: Scale, title: str) -> list[str]:
    return wrap(title, max(abs(scale.end - scale.start), 60), 2) if title else []


def _labels_width(scale: Scale) -> float:
    return widest([line for tick in scale.ticks for line in tick.lines])


def side_room(scale: Scale, title: str) -> int:
    lines = len(_title_lines(scale, title))
    return math.ceil(_PADDING + _labels_width(scale) + (lines * LINE_HEIGHT + 10 if lines else 3))


def _labels_height(scale: Scale) -> float:
    if isinstance(scale, CategoryScale) and scale.slanted:
        return _PADDING + (_labels_width(scale) + LINE_HEIGHT) * _SLANT
    return _PADDING + max((len(tick.lines) for tick in scale.ticks), default=1) * LINE_HEIGHT


def bottom_room(scale: Scale, title: str) -> int:
    lines = len(_title_lines(scale, title))
    return math.ceil(_labels_height(scale) + (lines * LINE_HEIGHT + 10 if lines else 4))


def overhang(scale: CategoryScale) -> int:
    """How far slanted labels reach beyond the left edge of the view."""
    reaches = ((widest(t.lines) + LINE_HEIGHT) * _SLANT - scale.pixel(t.value) for t in scale.ticks)
    return math.ceil(max(0, *reaches)) if scale.slanted else 0


def bottom_axis(scale: Scale, title: str, room: float) -> Spec:
    slanted = isinstance(scale, CategoryScale) and scale.slanted
    axis = {
        "orient": "bottom",
        "ticks": not isinstance(scale, CategoryScale),
        "tickSize": 4,
        "labelAngle": -45 if slanted else 0,
        "labelAlign": "right" if slanted else "center",
        "labelOffset": 4 if slanted else 0,
        "titleY": round(_labels_height(scale)) + LINE_HEIGHT + 5,
    }
    axis["labelPadding"] = (12 if slanted else 18) - (4 if axis["ticks"] else 0)
    return _channel(scale, title, room, axis)


def side_axis(scale: Scale, title: str, room: float, *, inset: float, right: bool = False) -> Spec:
    """The axis stands `inset` pixels from its side of the view, and its text takes `room`."""
    extra_lines = len(_title_lines(scale, title)) - 1
    axis = {
        "orient": "right" if right else "left",
        "ticks": False,
        "labelPadding": _PADDING,
        "labelOffset": _centring(scale),
        "titleAngle": -90,
        "titleX": room - 4 - extra_lines * LINE_HEIGHT if right else 12 - room,
    }
    return _channel(scale, title, inset, axis)


def _centring(scale: Scale) -> float | Spec:
    if all(len(tick.lines) == 1 for tick in scale.ticks):
        return MIDDLE
    offsets = [MIDDLE - (len(tick.lines) - 1) * LINE_HEIGHT / 2 for tick in scale.ticks]
    return {"expr": _by_tick(scale, offsets)}


def _by_tick(scale: Scale, results: object) -> str:
    """An expression that picks each tick's own result. JSON keeps users' text a mere value."""
    values = json.dumps([tick.value for tick in scale.ticks])
    return f"{json.dumps(results)}[indexof({values}, datum.value)]"


def _channel(scale: Scale, title: str, inset: float, own: Spec) -> Spec:
    axis = {
        "aria": False,
        "offset": -inset,
        "grid": False,
        "domain": False,
        "values": [tick.value for tick in scale.ticks],
        "labelBaseline": "alphabetic",
        "labelFlush": False,
        "labelOverlap": False,
        "title": _title_lines(scale, title) or None,
        "titleBaseline": "alphabetic",
        "titleColor": INK,
        **own,
    }
    if any(tick.lines != (tick.value,) for tick in scale.ticks):
        labels = [tick.lines if len(tick.lines) > 1 else tick.lines[0] for tick in scale.ticks]
        axis["labelExpr"] = _by_tick(scale, labels)
    return {"scale": scale.spec(), "axis": axis}
