"""What a cell's text is: a number, a word for no value, or a label."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache

from figurebook.english.lexicon import POWERS
from figurebook.english.units import CURRENCIES, UNIT_NAMES
from figurebook.model.data_table import Row

CURRENCY = f"[{''.join(sorted(CURRENCIES))}]"
FOOTNOTE = r"(?: ?(?:[*†‡]+|[(\[][a-z][)\]]))"  # "*", " (p)"

_MISSING = re.compile(r"[-–—.:?]{0,3}|n[./]?a\.?|nan|null|none|\[[a-z]\]", re.I)
_SIGN = "[-+−–‑]"
_OPENING = rf"[~≈<>(]? ?(?:{_SIGN} ?)?(?:[A-Z]{{0,2}}{CURRENCY} ?|[A-Z]{{3}} )?(?:{_SIGN}|\()?"
_DIGITS = r"[.,]?\d[\d.,'’ ]*+(?:[eE][-+]?\d+)?(?:± ?[\d.,]+)?"
_UNIT = rf"[%¢]|{CURRENCY}|°?[^\W\d]{{1,4}}(?:/\w{{1,3}})?|(?i:{'|'.join([*UNIT_NAMES, *POWERS])})"
# "-1.234,5", "(1,200)", "US$ 5", "~45 %", "12.5 kg", "3.1 ± 0.2", "7.5*"
_AMOUNT = re.compile(rf"{_OPENING}{_DIGITS} ?(?:{_UNIT})?[-)]?{FOOTNOTE}?")
_DURATION = re.compile(r"\d+(?::[0-5]\d){1,2}(?:\.\d+)?|(?:\d+ ?[hms][a-z]{0,2} ?){2,3}")  # "1:05"
_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A|[-+]?(?i:inf(?:inity)?)")  # of a formula: "#DIV/0!"
_DOTTED = re.compile(r"\d+\.\d\d?\.\d")  # a date or a version: "31.01.2024", "1.2.3"
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]")  # colour codes too
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


class Stored(str):
    """A number or date that a workbook holds as such, so that its spelling is not in doubt."""


def cleaned(cell: str) -> str:
    if isinstance(cell, Stored):
        return cell
    cell = " ".join(visible(cell).split())
    return narrow(cell) if narrow(cell).isascii() else cell


def visible(cell: str) -> str:
    """Without the differences that no one can see."""
    return unicodedata.normalize("NFC", _UNSEEN.sub("", cell)).strip(" ")


def narrow(cell: str) -> str:
    """ "１２．５" gives "12.5". Unicode's own folding would also turn 10⁵ into 105."""
    return cell if cell.isascii() else cell.translate(_FULL_WIDTH)


def is_missing(cell: str) -> bool:
    return bool(_MISSING.fullmatch(cell))


def is_error(cell: str) -> bool:
    return bool(_ERROR.fullmatch(cell))


@lru_cache(maxsize=4096)  # each step of tidying a table asks again
def is_amount(cell: str) -> bool:
    return bool(_AMOUNT.fullmatch(narrow(cell))) and not _DOTTED.match(cell)


def is_duration(cell: str) -> bool:
    return bool(_DURATION.fullmatch(cell))


def sample(cells: Sequence[str]) -> list[str]:
    """Enough of a column's cells that say anything, evenly spread, to tell what it holds."""
    filled = [cell for cell in cells if cell]
    return [
        cell
        for cell in filled[:: len(filled) // 500 + 1]
        if not is_missing(cell) and not is_error(cell)
    ]


def amount_columns(rows: Sequence[Row]) -> list[int]:
    """The columns of numbers. "18:45" is one only where the table has no others."""
    columns = [sample(cells) for cells in zip(*(row.cells for row in rows), strict=True)]
    return _mostly(columns, is_amount) or _mostly(columns, is_duration)


def _mostly(columns: Sequence[Sequence[str]], test: Callable[[str], bool]) -> list[int]:
    counts = ((sum(map(test, cells)), len(cells)) for cells in columns)
    return [index for index, (count, size) in enumerate(counts) if 2 * count >= size > 0]
