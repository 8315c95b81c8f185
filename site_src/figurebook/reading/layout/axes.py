"""A panel's axes: as stated, completed from its values."""

import re
from collections.abc import Sequence
from functools import reduce

from msgspec.structs import replace

from figurebook.english.dates import MONTH_KEYS, WEEKDAY_KEYS
from figurebook.english.titles import without_unit
from figurebook.english.units import SYMBOLS, Unit, converted, factor, is_known, spelled_unit
from figurebook.model.figure import Axis, Gap, Mark, Point
from figurebook.reading.description import Description
from figurebook.reading.frame.axes import completed
from figurebook.reading.frame.axis_roles import Axes
from figurebook.reading.frame.axis_titles import titled
from figurebook.reading.frame.frame import Frame
from figurebook.reading.frame.title import capitalised
from figurebook.reading.labels import key_for, label_for, nouns_of
from figurebook.reading.language.direction import usual_direction
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import FUNCTION_WORDS
from figurebook.reading.layout.counting import counted_on
from figurebook.reading.layout.measures import MeasureGroup, by_series, symbol_of
from figurebook.reading.layout.observations import shared_title, unit_of

CONTINUOUS: set[Mark] = {"line", "scatter", "area"}
DATED = re.compile(
    r"(?:1[5-9]|2[01])\d\d(?:[-/]\d\d(?:\d\d)?)?\**"
)  # "2018/19", "2023-11", "2024*"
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
    named = [a for a in (axes.y, axes.y2) if a and nouns_of(name) & nouns_of(a.title)]
    return Axes(axes.x, named[0], rows=axes.rows) if axes.y2 and len(named) == 1 else axes


def axis_for(measure: MeasureGroup, axes: Axes) -> Axis:
    """Of the stated axes, the one that this measure is read against, if any is."""
    nouns = nouns_of(" ".join(filter(None, by_series(measure)))) - FUNCTION_WORDS
    for axis in filter(None, (axes.y, axes.y2)):
        is_titled = nouns and nouns_of(without_unit(axis.title or "")) - FUNCTION_WORDS == nouns
        if (is_titled or (symbol_of(measure) and is_known(axis.unit))) and _converts(axis, measure):
            return axis
    return Axis()


def _converts(axis: Axis, measure: MeasureGroup) -> bool:
    stated = unit_of(axis).symbol
    return not is_known(stated) or factor(Unit(symbol_of(measure)), Unit(stated)) is not None


def value_axis(
    stated: Axis, measure: MeasureGroup, name: str | None, description: Description, is_only: bool
) -> tuple[Axis, list[Point]]:
    """`is_only`: the panel has no other measure, so what the title says of one is said of this."""
    frame = description.frame
    headed = titled(Phrase.plain(shared_title(each.header for each in measure) or ""))
    known = (stated, headed, frame.implied.y if is_only else Axis())
    axis = reduce(completed, (each for each in known if _converts(each, measure)), Axis())
    axis, points = counted_on(axis, measure, description.unit if is_only else Unit())
    has_one_measure = is_only and not frame.axes.y2 and not frame.panel_axes
    said = description.stated_direction if has_one_measure else None
    better = said or usual_direction(axis.title or name or (description.title if is_only else None))
    axis = in_full(axis, [point.y for point in points if point.y])
    return _printed(replace(axis, categories=(), better=better)), points


def in_full(axis: Axis, values: Sequence[float]) -> Axis:
    """An axis of "Sales (millions), 0 to 50" reaches 50 million, if its values are written so."""
    top = max([*axis.ticks, axis.high or 0])
    largest = max(map(abs, values), default=0)
    fits = (f for f in (1, *FACTORS, 1 / axis.multiplier) if top / 20 < largest / f <= top * 1.1)
    by = next(fits, 1)
    low, high = (end and converted(end, by) for end in (axis.low, axis.high))
    return replace(axis, low=low, high=high, ticks=tuple(converted(t, by) for t in axis.ticks))


def _printed(axis: Axis) -> Axis:
    """A title that was taken from prose opens with a capital, unless it is only a unit."""
    title = axis.title
    return replace(axis, title=capitalised(title)) if title and title not in SYMBOLS else axis


def position_axis(
    stated: Axis, unstated: Axis, points: Sequence[Point], marks: set[Mark], gaps: Sequence[Gap]
) -> Axis:
    axis = _printed(completed(stated, unstated))
    axis = replace(axis, unit=spelled_unit(Unit(axis.unit, axis.multiplier)), multiplier=1)
    if not points:
        return axis
    if marks <= CONTINUOUS and all(isinstance(point.x, float) for point in points):
        better = usual_direction(axis.title) if marks == {"scatter"} else None
        places = [float(point.x) for point in points]
        return replace(in_full(axis, places), categories=(), better=better)
    if marks <= CONTINUOUS and all(label_for(str(point.x)).iso for point in points):
        return Axis(axis.title, scale="time")
    kept = replace(axis, ticks=()) if marks == {"histogram"} else Axis(axis.title, axis.unit)
    return replace(kept, scale="category", categories=_categories(stated, points, marks, gaps))


def _categories(
    stated: Axis, points: Sequence[Point], marks: set[Mark], gaps: Sequence[Gap]
) -> tuple[str, ...]:
    """In the stated order; but years, and along a line all times, are put in their own."""
    lines = {point.x_text: point.line for point in reversed(points)}
    used = list(dict.fromkeys(point.x_text for point in points))
    for gap in gaps:
        if gap.x_text and gap.x_text not in used:
            used.insert(sum(lines.get(other, 0) <= gap.line for other in used), gap.x_text)
    by_key = {key_for(text): text for text in used}
    declared = {key_for(name): name for name in stated.categories}
    if len(declared.keys() & by_key.keys()) * 2 >= len(used) == len(by_key):
        return tuple((declared | by_key).values())
    for calendar in (MONTH_KEYS, WEEKDAY_KEYS):
        if by_key.keys() <= set(calendar) and marks & CONTINUOUS and len(by_key) == len(used):
            first = calendar.index(next(iter(by_key)))
            return tuple(by_key[k] for k in calendar[first:] + calendar[:first] if k in by_key)
    are_numbers = all(isinstance(point.x, float) for point in points)
    is_dated = (are_numbers or marks & CONTINUOUS) and all(map(DATED.fullmatch, used))
    return tuple(sorted(used) if is_dated else used)
