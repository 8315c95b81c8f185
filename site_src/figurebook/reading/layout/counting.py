"""Counts the values of one axis in one unit and scale."""

from collections import Counter

from msgspec.structs import replace

from figurebook.english.units import Unit, converted, factor, is_known, spelled_unit
from figurebook.model.figure import Axis, Point
from figurebook.reading.layout.measures import MeasureGroup, symbol_of
from figurebook.reading.layout.observations import unit_of

# A bare value of this size is written in full, though its axis says "thousands".
FULL_IN_FILE, FULL_IN_TEXT = 1e6, 1e4


def counted_on(axis: Axis, measure: MeasureGroup, titled: Unit) -> tuple[Axis, list[Point]]:
    """`titled` is the unit in the figure's title, which speaks for an axis that names none."""
    stated = unit_of(axis)
    symbol = stated.symbol if is_known(stated.symbol) else symbol_of(measure) or stated.symbol
    is_of_title = stated.multiplier == 1 and symbol != "%" and factor(Unit(symbol), titled)
    implied = _implied(measure, titled.multiplier if is_of_title else stated.multiplier)
    units = [each.unit if each.is_counted else Unit(each.unit.symbol, implied) for each in measure]
    pairs = list(zip((each.point for each in measure), units, strict=True))
    votes = Counter(unit.multiplier for point, unit in pairs if point.y != 0)
    usual = max(votes, key=votes.__getitem__, default=implied)
    target = Unit(symbol, stated.multiplier if min(usual, stated.multiplier) > 1 else usual)
    points = [scaled_point(point, factor(unit, target) or 1) for point, unit in pairs]
    return replace(axis, unit=spelled_unit(target), multiplier=target.multiplier), points


def _implied(measure: MeasureGroup, multiplier: float) -> float:
    """What the bare numbers are counted in."""
    bare = [each.point for each in measure if not each.is_counted]
    least = FULL_IN_FILE if bare and bare[0].basis == "file" else FULL_IN_TEXT
    largest = max((abs(point.y or point.high or 0) for point in bare), default=0)
    return 1 if largest >= max(multiplier, least) else multiplier


def scaled_point(point: Point, by: float) -> Point:
    if by == 1:
        return point
    y, low, high = (number and converted(number, by) for number in (point.y, point.low, point.high))
    return replace(point, y=y, low=low, high=high, precision=converted(point.precision, by))
