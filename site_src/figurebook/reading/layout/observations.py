"""A point with what is known of its unit and its table, before it has an axis."""

from collections.abc import Iterable

from msgspec import Struct

from figurebook.english.titles import unit_in
from figurebook.english.units import Unit
from figurebook.model.figure import Axis, Point
from figurebook.reading.binding.datum import Datum
from figurebook.reading.labels import unless_noun
from figurebook.reading.reconciling.slots import Slotted

UNTELLING = ("value", "values", "y", "x", "label", "name", "category", "")


class Observation(Struct, frozen=True):
    point: Point
    unit: Unit  # from its own spelling, else its column or its label
    is_counted: bool  # no axis's "millions" can apply to it any more
    header: str | None = None  # of its column
    x_title: str | None = None
    series_title: str | None = None
    noun: str | None = None  # the "staff" of "12 staff"


def observation(slot: Slotted, point: Point) -> Observation:
    datum = slot.datum
    is_counted = datum.quantity.multiplier > 1 or _outer_unit(datum) != Unit()
    x_title, series_title = (label.title if label else None for label in (slot.x, slot.series))
    unit = unit_given(datum)
    return Observation(point, unit, is_counted, datum.measure, x_title, series_title, datum.noun)


def unit_given(datum: Datum) -> Unit:
    own, outer = datum.quantity, _outer_unit(datum)
    is_own = own.multiplier > 1 or (own.unit and outer.symbol and own.unit != outer.symbol)
    return Unit(own.unit or outer.symbol, 1 if is_own or own.unit == "%" else outer.multiplier)


def _outer_unit(datum: Datum) -> Unit:
    headed = unless_noun(unit_in(datum.measure or ""))
    units = (headed, *(label.unit for label in reversed(datum.labels)))
    return next((unit for unit in units if unit != Unit()), Unit())


def unit_of(axis: Axis) -> Unit:
    named = unit_in(f"({axis.unit})") if axis.unit and axis.multiplier > 1 else Unit()
    return Unit(named.symbol if named.multiplier > 1 else axis.unit, axis.multiplier)


def shared_title(titles: Iterable[str | None]) -> str | None:
    distinct = set(titles)
    title = distinct.pop() if len(distinct) == 1 else None
    return title if title and title.lower() not in UNTELLING else None
