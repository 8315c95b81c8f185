"""How numbers and statistics are written, on charts and on pages."""

import math
import re
from collections.abc import Sequence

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

_SUFFIXES = ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k"))
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_CURRENCIES = ("$", "£", "€", "¥", "₹")
_YEAR = re.compile(r"\byear\b", re.IGNORECASE)  # "Year founded"
_SHORT_FROM = 1e4  # so a year is never shortened, and never gets a separator
_PLAIN_FROM, _PLAIN_BELOW = 1e-4, 1e15


def short_number(value: float) -> str:
    """150000 is "150k" and 0.00002 is "2×10⁻⁵". No digit is lost."""
    if value and not _PLAIN_FROM <= abs(value) < _PLAIN_BELOW:
        return _scientific(value)
    return _suffixed(value)


def tick_labels(ticks: Sequence[float], *, log: bool = False, unit: str | None = None) -> list[str]:
    """One notation for a whole axis: 0.0, 0.5, 1.0 or 0, 5k, 10k."""
    sizes = [abs(tick) for tick in ticks if tick] or [1]
    smallest = min(sizes) if log else max(sizes)
    if smallest < _PLAIN_FROM or max(sizes) >= _PLAIN_BELOW:
        return [_scientific(tick) for tick in ticks]
    if max(sizes) >= _SHORT_FROM:
        return [_suffixed(tick) for tick in ticks]
    decimals = 0 if log else max((len(_plain(t).partition(".")[2]) for t in ticks), default=0)
    if decimals == 1 and unit in _CURRENCIES:
        decimals = 2  # $1.50, not $1.5
    return [_plain(tick, decimals) for tick in ticks]


def written(value: float, precision: float = 1, *, year: bool = True) -> str:
    """A value with the digits that its text gave it. One that may be a `year` has no separator."""
    if value and not _PLAIN_FROM <= abs(value) < _PLAIN_BELOW:
        return _scientific(value)
    if abs(value) >= (_SHORT_FROM if year else 1000):
        is_short = abs(value) >= 1e6 and _has_few_digits(value, 4)  # 2.14M, but 2,140,500
        return _suffixed(value) if is_short else f"{value:,.15g}".replace("-", "−")
    return _plain(value, min(round(-math.log10(precision)), 8) if 0 < precision < 1 else 0)


def is_affix(unit: str | None) -> bool:
    """Whether the unit is short enough to repeat on every number."""
    return unit == "%" or unit in _CURRENCIES


def with_unit(number: str, unit: str | None) -> str:
    if unit in _CURRENCIES:
        return f"−{unit}{number[1:]}" if number.startswith("−") else f"{unit}{number}"
    return number + unit if unit == "%" else f"{number} {unit or ''}".rstrip()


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
    are_large = min(sizes) >= _SHORT_FROM or max(sizes) >= 1e6
    if are_large and all(_has_few_digits(size, 3) for size in sizes):
        return [
            _joined([short_number(value) for value in ends_of(point)], unit) for point in points
        ]
    return [value_text(point, Axis(axis.title, unit)).removeprefix("~") for point in points]


def _has_few_digits(value: float, digits: int) -> bool:
    return math.isclose(value, float(f"{value:.{digits}g}"), rel_tol=1e-14)


def ends_of(point: Point) -> list[float]:
    """Its value alone, or the stated ends of its range."""
    values = (point.low, point.high) if point.y is None else (point.y,)
    return [value for value in values if value is not None]


def _joined(numbers: Sequence[str], unit: str | None) -> str:
    dash = " to " if numbers[0].startswith("−") else "–"
    return with_unit(dash.join(numbers), unit)


def _plain(value: float, decimals: int = 0) -> str:
    rounded = float(f"{value:.12g}")
    whole, _, fraction = f"{rounded or 0:.10f}".partition(".")  # a zero has no sign
    fraction = fraction.rstrip("0").ljust(decimals, "0")
    return f"{whole}.{fraction}".rstrip(".").replace("-", "−")


def _suffixed(value: float) -> str:
    size, suffix = next((pair for pair in _SUFFIXES if abs(value) >= pair[0]), (1, ""))
    return _plain(value / size) + suffix


def _scientific(value: float) -> str:
    if not value:
        return "0"
    digits, exponent = f"{value:.9e}".split("e")
    power = "10" + str(int(exponent)).translate(_SUPERSCRIPTS)
    mantissa = _plain(float(digits))
    return mantissa[:-1] + power if abs(float(digits)) == 1 else f"{mantissa}×{power}"
