"""Respells a table's numbers with a decimal point and no thousands separators."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import lru_cache

from figurebook.model.settings import DecimalMark
from figurebook.sources.refusal import RefusalError
from figurebook.sources.tables.cells import CURRENCY, Stored, narrow

_DIGITS = re.compile(r"[.,]?\d+(?:[.,]\d+|[ '’]\d{3}(?!\d))*(?:[eE][-+]?\d{1,3}(?!\d))?")
_PLAIN = re.compile(r"\d+|(?:0\d*|\d{4,})?\.\d+|\d+\.(?:\d\d?|\d{4,})")  # cannot hold thousands
_SPACING = str.maketrans("", "", " '’")
_LOCALES: dict[DecimalMark, tuple[str, ...]] = {"point": ("en_US", "en_IN"), "comma": ("de_DE",)}
_REWRITES = [
    (re.compile(r"^[−–]"), "-"),
    (re.compile(rf"^({CURRENCY}?) ?\(([^()]+)\)$"), r"-\1\2"),  # "(1,200)", as accountants write
    (re.compile(r"^([^-]+)-$"), r"-\1"),  # "12-"
    (re.compile(rf"^(-?)([\d.]+) ?({CURRENCY})$"), r"\1\3\2"),  # "12.5 €"
    (re.compile(rf"^(-?{CURRENCY}) "), r"\1"),  # "$ 12"
    (re.compile(rf"^({CURRENCY})[-−]"), r"-\1"),  # "$-12"
    (re.compile(r" %"), "%"),
]
SETTING = 'set `decimal` to "point" or "comma" in site.toml or the front matter'


def shown_mark(cells: Iterable[str]) -> DecimalMark | None:
    """The decimal mark that some of the cells prove ("12,5"; "1,234,567"), if they agree."""
    marks: set[DecimalMark] = set()
    for cell in cells:
        if not isinstance(cell, Stored):
            readings = (_readings(digits) for digits in _DIGITS.findall(narrow(cell)))
            marks.update(mark for reading in readings if len(reading) == 1 for mark in reading)
    return marks.pop() if len(marks) == 1 else None


def likely_mark(cells: Sequence[str], delimiter: str) -> DecimalMark | None:
    """For a column that proves nothing, the mark that no one would doubt."""
    written = "".join(cells)
    if "," not in written and delimiter != ";":
        return "point"
    if "$" in written or "£" in written:
        return "point"
    if any(cell.isdecimal() and len(cell) == 3 for cell in cells):  # 950 beside 1,234
        return "point" if "," in written else "comma"
    return None


def respelled(cell: str, mark: DecimalMark | None, line: int) -> str:
    """`mark` decides only what could be read both ways."""
    if isinstance(cell, Stored) or (cell.isascii() and cell.isdecimal()):
        return cell
    cell = _DIGITS.sub(lambda digits: _number(digits[0], mark, line), narrow(cell))
    for pattern, replacement in _REWRITES:
        cell = pattern.sub(replacement, cell)
    return cell


def _number(digits: str, mark: DecimalMark | None, line: int) -> str:
    if mark == "point" and digits.replace(".", "", 1).isdecimal() and digits[0] != ".":
        return digits
    readings = _readings(digits)
    if len(set(readings.values())) == 1:
        return next(iter(readings.values()))
    if not readings:
        raise RefusalError(f'"{digits}" is not a number; check its points and commas', line)
    if mark is None:
        either = " or ".join(readings.values())
        raise RefusalError(f'"{digits}" could be {either}; {SETTING}', line)
    return readings[mark]


@lru_cache(maxsize=4096)
def _readings(digits: str) -> dict[DecimalMark, str]:
    """The number under each decimal mark that allows this spelling."""
    digits = digits.translate(_SPACING)
    if _PLAIN.fullmatch(digits):
        plain = f"0{digits}" if digits[0] == "." else digits
        return {"point": plain} if "." in plain else {"point": plain, "comma": plain}
    mantissa, _, exponent = digits.lower().partition("e")
    readings = {}
    for mark, locales in _LOCALES.items():
        if exponent and ("," if mark == "point" else ".") in mantissa:
            continue
        numbers = (_parsed(mantissa, locale) for locale in locales)
        if (number := next((n for n in numbers if n is not None), None)) is not None:
            readings[mark] = f"{number.scaleb(int(exponent)).normalize() if exponent else number:f}"
    return readings


def _parsed(digits: str, locale: str) -> Decimal | None:
    from babel.numbers import parse_decimal

    try:
        return parse_decimal(digits, locale, strict=True)
    except (ValueError, ArithmeticError):
        return None
