"""Brings a data file and its description to one scale: 0.45 and 45%, 68170000 and 68 million."""

from bisect import bisect_left
from collections import defaultdict

from msgspec.structs import replace

from figurebook.english.units import Unit, factor
from figurebook.model.figure import Axis, Figure, Point
from figurebook.reading.binding.datum import Datum
from figurebook.reading.description import Description
from figurebook.reading.layout.counting import scaled_point
from figurebook.reading.layout.observations import unit_given, unit_of

CLOSE = 0.05  # of a value, within which the text is taken to mean it
SUREST_SCALE = 1e6  # a value of this size is no count of millions


def scaled_as_text(data: list[Datum], described: Figure, description: Description) -> list[Datum]:
    """Columns that give no unit of their own are counted as the text's numbers show them to be."""
    axis = described.panels[0].y if len(described.panels) == 1 else Axis()
    said = [q for line in description.lines for each in line.sentences for q in each.quantities]
    shares = sorted(q.value for q in said if q.unit == "%")
    numbers = sorted(q.value / q.multiplier for q in said if not q.is_year)
    multiplier = unit_of(description.frame.axes.y).multiplier
    bare: dict[str | None, list[float]] = defaultdict(list)
    for datum in data:
        if not datum.omission and unit_given(datum) == Unit():
            bare[datum.measure].append(datum.quantity.value)
    every = [value for values in bare.values() for value in values]
    fractions = {m for m, values in bare.items() if _are_fractions(values, shares, axis)}
    is_full = multiplier > 1 and _are_full(every, numbers, multiplier)

    def scaled(datum: Datum) -> Datum:
        if datum.measure in fractions:
            return replace(datum, quantity=replace(datum.quantity, unit="%")).times(100)
        return datum.times(1 / multiplier) if is_full and datum.measure in bare else datum

    return [scaled(datum) for datum in data]


def _are_fractions(values: list[float], shares: list[float], axis: Axis) -> bool:
    largest = max(map(abs, values))
    votes = _matches(values, 100, shares) - _matches(values, 1, shares)
    is_lost_on_axis = axis.unit == "%" and largest <= 1 and (axis.high or 0) >= 20
    return largest <= 10 and (votes > 0 or (not votes and is_lost_on_axis))


def _are_full(values: list[float], numbers: list[float], multiplier: float) -> bool:
    votes = _matches(values, 1 / multiplier, numbers) - _matches(values, 1, numbers)
    return votes > 0 or max(map(abs, values), default=0) >= max(multiplier, SUREST_SCALE)


def _matches(values: list[float], factor: float, numbers: list[float]) -> int:
    """How many of the text's numbers, which are sorted, stand for one of these values."""
    spans = (sorted(value * factor * (1 + side * CLOSE) for side in (-1, 1)) for value in values)
    return len(
        {i for low, high in spans for i in range(*(bisect_left(numbers, e) for e in (low, high)))}
    )


def listed_in_units(described: Figure, supplied: Figure) -> tuple[Point, ...]:
    """The text's own values, counted as the file's are, so that the two can be compared."""
    theirs = {
        (s.name or p.name): unit_of(p.axis_on(s.axis)) for p in supplied.panels for s in p.series
    }
    only = next(iter(theirs.values())) if len(set(theirs.values())) == 1 else None
    factors = {}
    for panel in described.panels:
        for series in panel.series:
            target = theirs.get(series.name or panel.name, only)
            own = unit_of(panel.axis_on(series.axis))
            factors[panel.name, series.name] = (target and factor(own, target)) or 1
    return tuple(scaled_point(p, factors[p.panel, p.series]) for p in described.points)
