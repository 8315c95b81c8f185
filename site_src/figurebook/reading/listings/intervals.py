"""Columns that give the error bars, or the other end, of the values in another column."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from figurebook.english.lexicon import words
from figurebook.english.tokens import Quantity
from figurebook.model.figure import Kind
from figurebook.reading.listings.columns import Column

LOWS = words("low lower min minimum from start")
HIGHS = words("high upper max maximum to end")


@dataclass(frozen=True)
class Measured:
    column: Column
    error: Column | None = None
    high: Column | None = None  # the top of a range
    bounds: tuple[Column, Column] | None = None

    def value(self, row: int) -> Quantity | None:
        value = self.column.values[row]
        for part, other in (("error", self.error), ("high", self.high)):
            if value and other and (number := other.values[row]) and number.high is None:
                return replace(value, **{part: number.value})
        return value

    def ends(self, row: int) -> tuple[float, float] | None:
        low, high = (column.values[row] for column in self.bounds) if self.bounds else (None, None)
        return (low.value, high.value) if low and high else None


def with_intervals(columns: Sequence[Column], kind: Kind | None) -> list[Measured]:
    """ "Mean", "Lower" and "Upper" are one; but a day's "Mean", "Min" and "Max" are three lines."""
    values = [column for column in columns if not column.is_error] or list(columns)
    low, high = (next((c for c in values if c.nouns & ends), None) for ends in (LOWS, HIGHS))
    if low and high and low is not high and kind != "box":
        rest = [column for column in values if column not in (low, high)]
        if len(rest) == 1 and "lower" in low.nouns and "upper" in high.nouns:
            return [Measured(rest[0], bounds=(low, high))]
        is_end = len(low.nouns) == 1 or low.nouns & {"min", "minimum", "bound", "end"}
        if not rest and kind == "bar" and is_end:  # unlike "Low pay" and "High pay"
            return [Measured(low, high=high)]
    errors = {c.index - 1: c for c in columns if c not in values}
    if len(values) == len(errors) == 1:
        return [Measured(values[0], errors.popitem()[1])]
    return [Measured(column, errors.get(column.index)) for column in values]
