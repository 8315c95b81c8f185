"""The number in a cell. One that is not wholly a number is never half read."""

import re

from msgspec.structs import replace

from figurebook.english.scanner import scan
from figurebook.english.stems import singular
from figurebook.english.tokens import Quantity, Word
from figurebook.english.units import UNIT_NAMES
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.prose import cues
from figurebook.reading.prose.regrouping import OUT_OF, regrouped

CLOCK = re.compile(r"(\d+):([0-5]\d(?:\.\d+)?)(?::([0-5]\d(?:\.\d+)?))?")  # "18:45", "1:02:30"
LONGEST_NOUN = 3  # tokens


def number_in(cell: Phrase) -> Quantity | None:
    """ "~3.01 ★", "about 12 ms", "7h 22m", or the accountant's "(86.0)" for a loss."""
    if len(cell) <= 1:
        return cell.quantity(0)
    if cell.keys[:1] + cell.keys[2:] == ("(", ")") and (loss := cell.quantity(1)):
        opener, _, closer = cell.tokens
        return replace(loss, value=-abs(loss.value), start=opener.start, end=closer.end)
    if len(cell) == 3 and cell.keys[1] == "/" and cell.keys[2] in OUT_OF:
        return cell.quantity(0)
    cell = _numbered(cell)
    number, rest = cell.quantity(0), cell[1:].bare()
    words = [token for token in rest.tokens if isinstance(token, Word)]
    is_glued = bool(words) and " " not in cell.passage.text[cell.tokens[0].end : words[0].start]
    if (
        not number
        or is_glued
        or len(rest) > LONGEST_NOUN
        or any(map(str.isdigit, "".join(rest.keys)))
    ):
        return None
    return replace(number, unit=number.unit or UNIT_NAMES.get(rest.key(0)))


def noun_in(cell: Phrase) -> str:
    """The words after a cell's number that are no unit: the "DR" of "50 DR"."""
    rest = _numbered(cell)[1:].bare() if len(cell) > 1 else cell[:0]
    return " ".join(singular(k) for k in rest.keys if k.isalpha() and k not in UNIT_NAMES)


def _numbered(cell: Phrase) -> Phrase:
    return regrouped(cell, None, joins_ranges=True).stripped(cues.SOFTENERS)


def duration_in(cell: Phrase) -> Quantity | None:
    """ "18:45" is 18.75 of its first unit, which only three parts name: hours."""
    clock = CLOCK.fullmatch(cell.text)
    if clock is None:
        return None
    parts = [float(part) for part in clock.groups() if part]
    unit = ("h" if parts[0] else "min") if len(parts) == 3 else None
    parts = parts[unit == "min" :]
    value = float(f"{sum(part / 60**place for place, part in enumerate(parts)):.7g}")
    start, end = cell.tokens[0].start, cell.tokens[-1].end
    return Quantity(cell.text, start, end, cell.text, value, unit=unit, precision=0.01)


def numbers_in(cell: Phrase) -> list[Quantity]:
    """Each of a cell that lists several, as a box plot's outliers do: "[15,200]"."""
    listed = scan(cell.passage.text.replace(",", " ") if "[" in cell.keys else cell.passage.text)
    return [token for token in listed if isinstance(token, Quantity)]
