"""A panel's axes: as stated, completed from its values."""

from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.english.dates import MONTH_KEYS, WEEKDAY_KEYS
from figurebook.english.tokens import FIRST_YEAR, LAST_YEAR
from figurebook.english.units import SYMBOLS
from figurebook.model.figure import Axis, Mark, Point
from figurebook.reading.description import Description
from figurebook.reading.frame.axes import completed
from figurebook.reading.frame.axis_roles import Axes
from figurebook.reading.frame.frame import Frame
from figurebook.reading.frame.title import capitalised
from figurebook.reading.labels import key_for, label_for
from figurebook.reading.language.direction import usual_direction

CONTINUOUS: set[Mark] = {"line", "scatter", "area"}
FACTORS = (1e3, 1e6, 1e9, 1e12)


def stated_axes(frame: Frame, place: str | None, names: Sequence[str | None], index: int) -> Axes:
    """Axes given for "Left" and "Right" go to the panels in order, if those have only names."""
    in_order = list(frame.panel_axes.values())
    own = frame.panel_axes.get(place or "")
    if place is None and len(in_order) == len(names):
        own = in_order[index]
    if own is None:
        is_shared = not in_order or len(names) < 2
        shared = _for_panel(frame.axes, names[index])
        return shared if is_shared else Axes(frame.axes.x, rows=frame.axes.rows)
    shared_x = Axis(frame.axes.x.title, categories=frame.axes.x.categories)
    return Axes(completed(own.x, shared_x), own.y, own.y2, frame.axes.rows)


def _for_panel(axes: Axes, name: str | None) -> Axes:
    """A left and a right y axis are two panels' own, where a panel is named after one."""
    words = set(key_for(name or "").split())
    named = [a for a in (axes.y, axes.y2) if a and words & set(key_for(a.title or "").split())]
    return Axes(axes.x, named[0], rows=axes.rows) if axes.y2 and len(named) == 1 else axes


def value_axis(stated: Axis, measured: Axis, subject: str | None, description: Description) -> Axis:
    axis, frame = completed(stated, measured), description.frame
    has_one_measure = not frame.axes.y2 and not frame.panel_axes
    said = description.stated_direction if has_one_measure else None
    better = said or usual_direction(axis.title or subject)
    return _printed(replace(axis, categories=(), better=better))


def in_full(axis: Axis, values: Sequence[float]) -> Axis:
    """An axis of "Sales (millions), 0 to 50" reaches 50 million, if its values are written so."""
    top = max([*axis.ticks, axis.high or 0])
    largest = max(map(abs, values), default=0)
    factor = next((f for f in FACTORS if top / 20 < largest / f <= top * 1.1), None)
    if factor is None:
        return axis
    low, high = (end and end * factor for end in (axis.low, axis.high))
    return replace(axis, low=low, high=high, ticks=tuple(tick * factor for tick in axis.ticks))


def _printed(axis: Axis) -> Axis:
    """A title that was taken from prose opens with a capital, unless it is only a unit."""
    title = axis.title
    return replace(axis, title=capitalised(title)) if title and title not in SYMBOLS else axis


def position_axis(stated: Axis, unstated: Axis, points: Sequence[Point], marks: set[Mark]) -> Axis:
    axis = _printed(completed(stated, unstated))
    if not points:
        return axis
    if marks <= CONTINUOUS and all(isinstance(point.x, float) for point in points):
        better = usual_direction(axis.title) if marks == {"scatter"} else None
        places = [float(point.x) for point in points]
        return replace(in_full(axis, places), categories=(), better=better)
    if marks <= CONTINUOUS and all(label_for(str(point.x)).iso for point in points):
        return Axis(axis.title, scale="time")
    kept = replace(axis, ticks=()) if marks == {"histogram"} else Axis(axis.title, axis.unit)
    return replace(kept, scale="category", categories=_categories(stated, points, marks))


def _categories(stated: Axis, points: Sequence[Point], marks: set[Mark]) -> tuple[str, ...]:
    """In the stated order; but years, and along a line months and days, are put in their own."""
    used = {key_for(point.x_text): point.x_text for point in points}
    declared = {key_for(name): name for name in stated.categories}
    if len(declared.keys() & used.keys()) * 2 >= len(used):
        return tuple((declared | used).values())
    for calendar in (MONTH_KEYS, WEEKDAY_KEYS):
        if used.keys() <= set(calendar) and marks & CONTINUOUS:
            first = calendar.index(next(iter(used)))
            return tuple(used[key] for key in calendar[first:] + calendar[:first] if key in used)
    years = {point.x: point.x_text for point in points if label_for(point.x_text).key.isdecimal()}
    if len(years) == len(used) and all(
        isinstance(x, float) and FIRST_YEAR < x < LAST_YEAR for x in years
    ):
        return tuple(sorted(years.values()))
    return tuple(used.values())
