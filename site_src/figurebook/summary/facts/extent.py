"""The lowest and highest values, for a figure that shows nothing more particular."""

from collections.abc import Sequence

from figurebook.summary.facts.field import Fact, Field
from figurebook.summary.values import Value

WEIGHT = 0.1


def extent(field: Field) -> Fact:
    values, measure = field.values, field.measure
    of_what = f" of {measure.noun}" if measure.name else ""
    low, high = min(value.low for value in values), max(value.high for value in values)
    if len(values) == 1:
        clause = f"the one stated value{of_what} is {values[0].amount} ({values[0].where()})"
    elif low == high:
        clause = f"the {len(values):,} stated values{of_what} are all {values[0].amount}"
    else:
        lowest = _end(field, low, [value for value in values if value.low == low])
        highest = _end(field, high, [value for value in values if value.high == high])
        nouns = "medians" if values[0].point.stat else "values"
        clause = f"the stated {nouns}{of_what} run from {lowest} to {highest}"
    return Fact("extent", field.sentence(clause), WEIGHT)


def _end(field: Field, number: float, holders: Sequence[Value]) -> str:
    first = holders[0]
    amount = first.measure.written(number, number, first.point.precision)
    known = first.panel_name if field.in_one_panel else ""
    where = first.where(without=known) if len(holders) == 1 else f"in {len(holders):,} places"
    return f"{'~' if first.point.approximate else ''}{amount} ({where})"
