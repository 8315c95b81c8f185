"""Respells a table's numbers with a decimal point and no thousands separators."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import islice

from figurebook.model.settings import DecimalMark
from figurebook.sources.refusal import RefusalError
from figurebook.sources.tables.cells import CURRENCY, FOOTNOTE, Stored, narrow

_DIGITS = re.compile(r"[.,]?\d+(?:[.,]\d+|[ '’]\d{3}(?!\d))*(?:[eE][-+]?\d{1,3}(?!\d))?")
_TIDY = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_GROUPING = {"point": ",", "comma": "."}
# "1,234" or "12,34,567". A number that does not start so is not worth asking Babel about.
_GROUP = re.compile(r"^[1-9]\d{0,2}[.,](?:\d\d,)*\d{3}(?!\d)")
_SPACING = str.maketrans("", "", " '’")
_LOCALES: dict[DecimalMark, tuple[str, ...]] = {"point": ("en_US", "en_IN"), "comma": ("de_DE",)}
_REWRITES = [
    (re.compile(rf"{FOOTNOTE}$"), ""),
    (re.compile(r"^[-−–‑] ?"), "-"),
    (re.compile(r"^\+ "), "+"),
    (re.compile(rf"^({CURRENCY}?) ?\(([^()]+)\)$"), r"-\1\2"),  # "(1,200)", as accountants write
    (re.compile(r"^([^-]+)-$"), r"-\1"),  # "12-"
    (re.compile(rf"^(-?)([\d.]+) ?({CURRENCY})$"), r"\1\3\2"),  # "12.5 €"
    (re.compile(rf"^(-?{CURRENCY}) "), r"\1"),  # "$ 12"
    (re.compile(rf"^({CURRENCY})[-−]"), r"-\1"),  # "$-12"
    (re.compile(r" %"), "%"),
]
SETTING = 'set `decimal` to "point" or "comma" in site.toml or the front matter'


def shown_mark(cells: Iterable[str]) -> DecimalMark | None:
    """The decimal mark that the first cells with a mark prove ("12,5"), if they agree."""
    typed = (narrow(cell) for cell in cells if not isinstance(cell, Stored))
    marked = (
        digits for cell in typed if "," in cell or "." in cell for digits in _DIGITS.findall(cell)
    )
    allowed = ([mark for mark in _LOCALES if _reading(digits, mark)] for digits in marked)
    proven = {marks[0] for marks in islice((marks for marks in allowed if len(marks) == 1), 100)}
    return proven.pop() if len(proven) == 1 else None


def likely_mark(cells: Sequence[str], delimiter: str) -> DecimalMark | None:
    """For a column in which no cell proves its mark, the one that cannot mislead.

    If every number has the form "1.234", or every one "1,234", both readings give a chart of the
    same shape, with each value printed as its cell is written.
    """
    written = "".join(cells)
    bare = [cell.lstrip("-") for cell in cells if cell.lstrip("-").isdecimal() and cell != "0"]
    if "$" in written or "£" in written or not set(written) & set(".,"):
        return "point"
    if any(len(cell) == 3 for cell in bare):  # 950 beside 1,234
        return "point" if "," in written else "comma" if delimiter == ";" else None
    if delimiter == ";":
        return None
    is_alike = not bare and delimiter == "," and sum("," in cell for cell in cells) > 1
    return "point" if "," not in written or is_alike else None


def respelled(cell: str, mark: DecimalMark | None, line: int) -> str:
    """`mark` decides only what could be read both ways."""
    if isinstance(cell, Stored) or (mark == "point" and _TIDY.fullmatch(cell)):
        return cell
    cell = _DIGITS.sub(lambda digits: _number(digits[0], mark, line), narrow(cell))
    for pattern, replacement in _REWRITES:
        cell = pattern.sub(replacement, cell)
    return cell


def _number(digits: str, mark: DecimalMark | None, line: int) -> str:
    if mark and (reading := _reading(digits, mark)):
        return reading
    readings = dict.fromkeys(filter(None, (_reading(digits, either) for either in _LOCALES)))
    if not readings:
        raise RefusalError(f'"{digits}" is not a number; check its points and commas', line)
    if len(readings) > 1:
        raise RefusalError(f'"{digits}" could be {" or ".join(readings)}; {SETTING}', line)
    return next(iter(readings))


def _reading(digits: str, mark: DecimalMark) -> str | None:
    """The number, if this decimal mark allows its spelling."""
    mantissa, _, exponent = digits.translate(_SPACING).lower().partition("e")
    if _GROUPING[mark] not in mantissa:
        plain = mantissa.replace(",", ".")
        plain = f"0{plain}" if plain[0] == "." else plain
        if plain.count(".") > 1:
            return None
        return f"{Decimal(f'{plain}e{exponent}').normalize():f}" if exponent else plain
    if exponent or not _GROUP.search(mantissa):
        return None
    numbers = (_parsed(mantissa, locale) for locale in _LOCALES[mark])
    return next((f"{number:f}" for number in numbers if number is not None), None)


def _parsed(digits: str, locale: str) -> Decimal | None:
    from babel.numbers import parse_decimal

    try:
        return parse_decimal(digits, locale, strict=True)
    except (ValueError, ArithmeticError):
        return None
