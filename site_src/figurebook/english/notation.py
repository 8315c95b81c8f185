"""How a number is written for a reader: on a chart, in evidence and in the summary."""

import math

from figurebook.english.units import CURRENCIES

SHORT_FROM = 1e4  # so a year is never shortened, and never gets a separator
PLAIN_FROM, PLAIN_BELOW = 1e-4, 1e15

_SUFFIXES = ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k"))
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def short_number(value: float) -> str:
    """150000 is "150k" and 0.00002 is "2×10⁻⁵". No digit is lost."""
    if value and not PLAIN_FROM <= abs(value) < PLAIN_BELOW:
        return scientific(value)
    return suffixed(value)


def written(value: float, precision: float = 1, *, year: bool = True) -> str:
    """A value with the digits that its text gave it. One that may be a `year` has no separator."""
    if value and not PLAIN_FROM <= abs(value) < PLAIN_BELOW:
        return scientific(value)
    if abs(value) >= (SHORT_FROM if year else 1000):
        is_short = abs(value) >= 1e6 and has_few_digits(value, 4)  # 2.14M, but 2,140,500
        return suffixed(value) if is_short else f"{value:,.15g}".replace("-", "−")
    return plain(value, min(round(-math.log10(precision)), 8) if 0 < precision < 1 else 0)


def is_affix(unit: str | None) -> bool:
    """Whether the unit is short enough to repeat on every number."""
    return unit == "%" or unit in CURRENCIES


def with_unit(number: str, unit: str | None) -> str:
    if unit in CURRENCIES:
        return f"−{unit}{number[1:]}" if number.startswith("−") else f"{unit}{number}"
    return number + unit if unit == "%" else f"{number} {unit or ''}".rstrip()


def has_few_digits(value: float, digits: int) -> bool:
    return math.isclose(value, float(f"{value:.{digits}g}"), rel_tol=1e-14)


def plain(value: float, decimals: int = 0) -> str:
    rounded = float(f"{value:.12g}")
    whole, _, fraction = f"{rounded or 0:.10f}".partition(".")  # a zero has no sign
    fraction = fraction.rstrip("0").ljust(decimals, "0")
    return f"{whole}.{fraction}".rstrip(".").replace("-", "−")


def suffixed(value: float) -> str:
    size, suffix = next((pair for pair in _SUFFIXES if abs(value) >= pair[0]), (1, ""))
    return plain(value / size) + suffix


def scientific(value: float) -> str:
    if not value:
        return "0"
    digits, exponent = f"{value:.9e}".split("e")
    power = "10" + str(int(exponent)).translate(_SUPERSCRIPTS)
    mantissa = plain(float(digits))
    return mantissa[:-1] + power if abs(float(digits)) == 1 else f"{mantissa}×{power}"
