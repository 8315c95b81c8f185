"""The labels of ticks, values and statistics."""

import re
from collections.abc import Sequence

from figurebook.english.notation import (
    PLAIN_BELOW,
    PLAIN_FROM,
    SHORT_FROM,
    has_few_digits,
    is_affix,
    plain,
    scientific,
    short_number,
    suffixed,
    with_unit,
    written,
)
from figurebook.english.units import CURRENCIES
from figurebook.model.figure import Axis, Point, Stat

STAT_NAMES: dict[Stat | None, str] = {
    "min": "minimum",
    "q1": "lower quartile",
    "median": "median",
    "q3": "upper quartile",
    "max": "maximum",
    "mean": "mean",
    "outlier": "outlier",
}

_YEAR = re.compile(r"\byear\b", re.IGNORECASE)  # "Year founded"


def tick_labels(ticks: Sequence[float], *, log: bool = False, unit: str | None = None) -> list[str]:
    """One notation for a whole axis: 0.0, 0.5, 1.0 or 0, 5k, 10k."""
    sizes = [abs(tick) for tick in ticks if tick] or [1]
    smallest = min(sizes) if log else max(sizes)
    if smallest < PLAIN_FROM or max(sizes) >= PLAIN_BELOW:
        return [scientific(tick) for tick in ticks]
    if max(sizes) >= SHORT_FROM:
        return [suffixed(tick) for tick in ticks]
    decimals = 0 if log else max((len(plain(t).partition(".")[2]) for t in ticks), default=0)
    if decimals == 1 and unit in CURRENCIES:
        decimals = 2  # $1.50, not $1.5
    return [plain(tick, decimals) for tick in ticks]


def value_text(point: Point, axis: Axis) -> str:
    """ "~32%", or for a range "12–15 ms"."""
    year = bool(_YEAR.search(axis.title or ""))
    numbers = [written(value, point.precision, year=year) for value in ends_of(point)]
    return ("~" if point.approximate else "") + _joined(numbers, axis.unit)


def value_labels(points: Sequence[Point], axis: Axis) -> list[str]:
    """The values as printed beside their marks, where the axis or a note gives the rest.

    They share a notation: 3.2M stands beside 790k, but 11,480 beside 9,215.
    """
    unit = axis.unit if is_affix(axis.unit) else None
    sizes = [abs(value) for point in points for value in ends_of(point)]
    are_large = min(sizes) >= SHORT_FROM or max(sizes) >= 1e6
    if are_large and all(has_few_digits(size, 3) for size in sizes):
        return [
            _joined([short_number(value) for value in ends_of(point)], unit) for point in points
        ]
    return [value_text(point, Axis(axis.title, unit)).removeprefix("~") for point in points]


def ends_of(point: Point) -> list[float]:
    """Its value alone, or the stated ends of its range."""
    values = (point.low, point.high) if point.y is None else (point.y,)
    return [value for value in values if value is not None]


def _joined(numbers: Sequence[str], unit: str | None) -> str:
    dash = " to " if numbers[0].startswith("−") else "–"
    return with_unit(dash.join(numbers), unit)
