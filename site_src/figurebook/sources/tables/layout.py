"""Finds the table in a sheet: what stands above its header and below its values is not data."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from msgspec import Struct

from figurebook.model.data_table import Row
from figurebook.sources.refusal import RefusalError
from figurebook.sources.tables.cells import (
    FOOTNOTE,
    amount_columns,
    is_amount,
    is_duration,
    is_error,
    is_missing,
)
from figurebook.sources.tables.dates import is_date

NO_VALUES = "no values found; a table needs a header row, with numbers in the rows below it"

_MOST_ABOVE = 20  # rows of titles and export details
_YEAR = re.compile(rf"(?:1[89]|2[01])\d\d{FOOTNOTE}?")  # "2024*"
_STEP = re.compile(r"\d+(?:\.\d+)?")
_APPROXIMATE = re.compile(r"(?:about|approx\.?|ca?\.) ?\d", re.I)
_UNITS_CORNER = re.compile(r"[(\[].*[)\]]|units?:?|-?", re.I)  # what stands first in a row of units
_EXPORTED = re.compile(r"(?:export|generat|creat|download|updat)ed(?: \w\w)?|.*:", re.I)
_DETAIL = re.compile(r"#|(?:source|export|generated|created|download|date|note)[\w ]*:", re.I)


class TableLayout(Struct, frozen=True):
    title: str | None
    header: Row
    body: tuple[Row, ...]


def find_table(rows: Sequence[Row]) -> TableLayout:
    _refuse_table_beside(rows)
    rows = _without_empty_columns(rows)
    start = _past_details(rows)
    above, rows = rows[:start], _without_empty_columns(rows[start:])
    measured = _value_columns(rows[1:])
    if not measured:
        raise RefusalError(NO_VALUES, rows[0].line if rows else None)
    top = _top(rows[:_MOST_ABOVE], measured)
    body = rows[len(top) :]
    has_header = any(_fills(row, measured) for row in top)
    if body and not has_header and _is_numeric_header(body, measured):
        top.append(body.pop(0))
        if body and _holds_names(body[0], measured):
            top.append(body.pop(0))  # the years were the groups of these names
    while body and not any(body[-1].cells[column] for column in measured):
        body.pop()  # notes and sources
    if not body:
        raise RefusalError(NO_VALUES, rows[0].line)
    header = _header([row for row in top if any(row.cells[1:]) or measured == [0]], body, measured)
    _refuse_second_table(header, body, measured)
    return TableLayout(_title([*above, *top], header), header, tuple(body))


def _used_columns(rows: Sequence[Row]) -> list[int]:
    return sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})


def _without_empty_columns(rows: Sequence[Row]) -> list[Row]:
    used = _used_columns(rows)
    return [
        Row(row.line, tuple(row.cells[i] if i < len(row.cells) else "" for i in used))
        for row in rows
        if any(row.cells)
    ]


def _value_columns(rows: Sequence[Row]) -> list[int]:
    """The columns of values. A first column of numbers holds positions, if there is another."""
    amounts = amount_columns(rows)
    return [column for column in amounts if column] or amounts


def _past_details(rows: Sequence[Row]) -> int:
    """Where the table starts, if an empty row sets it off from titles and lines like "Rows,4"."""
    start = 0
    for index, (above, row) in enumerate(pairwise(rows[:_MOST_ABOVE]), 1):
        below = rows[index + 1 : index + _MOST_ABOVE]
        if row.line > above.line + 1 and (measured := _value_columns(below)):
            numbered = sum(is_amount(earlier.cells[measured[-1]]) for earlier in rows[:index])
            untouched = not any(earlier.cells[measured[-1]] for earlier in rows[:index])
            if untouched or (_holds_names(row, measured) and numbered < 2):
                start = index
    return start


def _top(rows: Sequence[Row], measured: list[int]) -> list[Row]:
    """The titles and the header. Below a whole header, only a row of units is more of it."""
    top: list[Row] = []
    for row in takewhile(lambda row: not _has_values(row, measured), rows):
        is_headed = bool(top) and _is_whole_header(top[-1], measured)
        if is_headed and row.cells[0] and not _holds_units([top[-1], row], measured):
            break
        top.append(row)
    return top


def _is_whole_header(row: Row, measured: list[int]) -> bool:
    names = {row.cells[column] for column in measured}
    is_detail = _DETAIL.match(row.cells[0]) or _EXPORTED.fullmatch(row.cells[0])
    is_title = sum(map(bool, row.cells)) == 1 < len(row.cells) and bool(row.cells[0])
    return all(names) and len(names) == len(measured) and not is_detail and not is_title


def _has_values(row: Row, measured: list[int]) -> bool:
    """A row of values may lack them all, and then it says so: "North,n/a"."""
    cells = [row.cells[column] for column in measured]
    if any(is_amount(c) or is_duration(c) or is_error(c) or _APPROXIMATE.match(c) for c in cells):
        return True
    return bool(row.cells[0]) and any(cells) and all(map(is_missing, cells))


def _fills(row: Row, measured: list[int]) -> bool:
    return all(row.cells[column] for column in measured)


def _holds_names(row: Row, measured: list[int]) -> bool:
    return _fills(row, measured) and not _has_values(row, measured)


def _is_numeric_header(rows: Sequence[Row], measured: list[int]) -> bool:
    """Whether a first row with numbers is a wide table's header: years, sizes or rising steps."""
    corner, cells = rows[0].cells[0], [rows[0].cells[column] for column in measured]
    if not corner or (len(cells) > 1 and not all(_is_bare_amount(cell) for cell in cells)):
        return True
    if all(_is_position(row.cells[0]) for row in rows[1:3]):
        return not _is_position(corner)
    steps = [float(cell) for cell in cells if _STEP.fullmatch(cell)]
    return all(map(_YEAR.fullmatch, cells)) or (len(steps) > 1 and steps == sorted(set(steps)))


def _is_bare_amount(cell: str) -> bool:
    return is_amount(cell) and not cell[-1].isalpha()


def _is_position(cell: str) -> bool:
    return is_amount(cell) or is_date(cell)


def _header(top: list[Row], body: list[Row], measured: list[int]) -> Row:
    """One header from up to three rows: groups, names and units."""
    if not top:
        if len(measured) > 1:
            raise RefusalError("no header row; add a row that names the columns", body[0].line)
        return Row(body[0].line, ("",) * len(body[0].cells))
    units = top.pop().cells if len(top) > 1 and _holds_units(top, measured) else None
    names = list(top[-1].cells)
    if len(top) > 1:
        group = ""
        repeated = len({names[column] for column in measured}) < len(measured)
        for column, upper in enumerate(top[-2].cells):
            group = upper or group
            grouped = repeated and column in measured
            names[column] = f"{group} {names[column]}" if grouped else names[column] or upper
    for column, unit in enumerate(units or ()):
        if not is_missing(unit) and (column or unit[0] in "(["):
            names[column] += f" ({unit.strip('()[]')})"
    return Row(top[-1].line, tuple(names))


def _holds_units(top: list[Row], measured: list[int]) -> bool:
    upper, lower = top[-2:]
    bracketed = all(lower.cells[column][:1] in "([" for column in measured)
    return _fills(upper, measured) and (bracketed or bool(_UNITS_CORNER.fullmatch(lower.cells[0])))


def _title(top: Sequence[Row], header: Row) -> str | None:
    lone = ([cell for cell in row.cells if cell] for row in top if row.line < header.line)
    return next(
        (cells[0] for cells in lone if len(cells) == 1 and not _DETAIL.match(cells[0])), None
    )


def _refuse_table_beside(rows: Sequence[Row]) -> None:
    """Past an empty column, labels or a header seen before open a table with rows of its own."""
    used = _used_columns(rows)
    packed = _without_empty_columns(rows)
    amounts = amount_columns(packed[1:])
    for index, (left, right) in enumerate(pairwise(used), 1):
        if right > left + 1 and amounts and amounts[0] < index < amounts[-1]:
            top = next(row for row in packed if row.cells[index])
            if index not in amounts or top.cells[index] == top.cells[0]:
                advice = "give it a file or sheet of its own"
                raise RefusalError(f"a second table stands beside the first; {advice}", top.line)


def _refuse_second_table(header: Row, body: list[Row], measured: list[int]) -> None:
    for above, row in pairwise(body[:-1]):
        set_off = row.line > above.line + 1 or not any(above.cells[1:])
        if set_off and _holds_names(row, measured) and row.cells != header.cells:
            advice = "give it a file of its own, or delete the notes above the header"
            raise RefusalError(f"a second table starts here; {advice}", row.line)
