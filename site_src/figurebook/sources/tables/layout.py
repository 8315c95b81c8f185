"""Finds the table in a sheet: what stands above its header and below its values is not data."""

import math
import re
from collections.abc import Sequence
from itertools import accumulate, takewhile

from msgspec import Struct

from figurebook.model.source import Row
from figurebook.sources.refusal import RefusalError
from figurebook.sources.tables.cells import holds_amounts, is_amount, is_missing
from figurebook.sources.tables.dates import is_date

_MOST_ABOVE = 20  # rows of titles and export details
_YEAR = re.compile(r"(?:1[89]|2[01])\d\d")
_TOTAL = re.compile(
    r"(?:grand |overall )?(?:totals?|totale|totaal|sum|summe|gesamt|合计|合計):?", re.I
)
_UNIT = re.compile(r"[(\[].*[)\]]|units?:?|-?", re.I)  # what a row of units has under a label
_NUMBER = re.compile(r"-?\d+(?:\.(\d+))?")
NO_VALUES = "no values found; a table needs a header row, with numbers in the rows below it"


class Layout(Struct, frozen=True):
    title: str | None
    header: Row
    body: tuple[Row, ...]


def find_table(rows: Sequence[Row]) -> Layout:
    rows = _without_empty_columns(rows)
    start = _header_index(rows)
    above, rows = rows[:start], _without_empty_columns(rows[start:])
    valued = amount_columns(rows[1:] or rows)
    if not valued:
        raise RefusalError(NO_VALUES, rows[0].line if rows else None)
    header, body = _header_and_body(rows, valued)
    while body and not any(body[-1].cells[column] for column in _measured(valued)):
        body.pop()  # notes and sources
    if not body:
        raise RefusalError(NO_VALUES, header.line)
    _refuse_second_table(header, body, valued)
    titles = [_filled(row)[0].lstrip("# ") for row in above if len(_filled(row)) == 1]
    return Layout(titles[0] if titles else None, header, tuple(body))


def amount_columns(rows: Sequence[Row]) -> list[int]:
    columns = zip(*(row.cells for row in rows), strict=True)
    return [index for index, cells in enumerate(columns) if holds_amounts(cells)]


def without_total(body: Sequence[Row]) -> Sequence[Row]:
    """Drops a last row that adds up the others. A "Total" that is a value of its own stays."""
    *others, last = body
    labels = [cell for cell in last.cells if not is_missing(cell) and not is_amount(cell)]
    named = len(labels) == 1 and _TOTAL.fullmatch(labels[0])
    unnamed = not labels and not last.cells[0]
    if len(others) < 2 or not (named or unnamed):
        return body
    if named and any(labels[0] in row.cells for row in others):
        return body  # a series called "Total"
    place = last.cells.index(labels[0]) if named else 0
    on_a_scale = all(is_amount(row.cells[place]) or is_date(row.cells[place]) for row in others)
    sums = any(_is_sum(last, others, column) for column in amount_columns(others))
    return others if sums or (named and on_a_scale) else body


def _is_sum(total: Row, others: Sequence[Row], column: int) -> bool:
    stated = _NUMBER.search(total.cells[column])
    found = [_NUMBER.search(re.sub(r"[^-\d.]", "", row.cells[column])) for row in others]
    parts = [float(number[0]) for number in found if number]
    if not stated or len(parts) < 2:
        return False
    rounding = len(parts) * 0.5 * 10.0 ** -len(stated[1] or "")
    return math.isclose(float(stated[0]), sum(parts), rel_tol=1e-9, abs_tol=rounding)


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _measured(valued: list[int]) -> list[int]:
    """A first column of numbers holds the positions, unless there is no other."""
    return [column for column in valued if column] or valued


def _without_empty_columns(rows: Sequence[Row]) -> list[Row]:
    used = sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})
    return [
        Row(row.line, tuple(row.cells[i] if i < len(row.cells) else "" for i in used))
        for row in rows
        if any(row.cells)
    ]


def _header_index(rows: Sequence[Row]) -> int:
    """Above the header stand rows narrower than the table, or details set off by an empty row."""
    top = rows[: _MOST_ABOVE * 2]
    widths = [len(_filled(row)) for row in top]
    widest = max(widths, default=0)
    start = 0
    for index, row in enumerate(top[: min(_MOST_ABOVE, len(top) - 1)]):
        set_off = index > 0 and row.line > top[index - 1].line + 1
        numbered = sum(any(map(is_amount, above.cells)) for above in top[start:index])
        details = max(widths[start:index], default=0) <= 2 < widths[index] or numbered < index - 1
        if set_off and (details or numbered <= 1) and _names_columns(row, top[index + 1 :]):
            start = index
        elif index == start and _is_too_narrow(row, top[index + 1], widest):
            start += 1
    return start


def _is_too_narrow(row: Row, following: Row, widest: int) -> bool:
    """Whether a row is a title or a detail, and not a header with an empty corner or groups."""
    filled = len(_filled(row))
    if row.cells[0].startswith("# ") and not any(map(is_amount, following.cells)):
        return True
    if filled == 1:
        return widest > 1 and (bool(row.cells[0]) or not any(map(is_amount, following.cells[1:])))
    return filled == 2 < widest and all(row.cells[:2]) and not _has_values(following, widest)


def _has_values(row: Row, widest: int) -> bool:
    return (
        len(_filled(row)) == widest and any(map(is_amount, row.cells)) and is_amount(row.cells[0])
    )


def _names_columns(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row has a name, or a year, over each column of values."""
    cells = [row.cells[column] for column in _measured(amount_columns(below))]
    years = len(cells) > 1 and all(_YEAR.fullmatch(cell) for cell in cells)
    return years or (bool(cells) and all(map(_is_name, cells)))


def _is_name(cell: str) -> bool:
    return not is_missing(cell) and not is_amount(cell) and not cell.startswith("#")


def _header_and_body(rows: list[Row], valued: list[int]) -> tuple[Row, list[Row]]:
    first, *body = rows
    if _is_data(first, body, valued):
        if len(_measured(valued)) > 1:
            raise RefusalError("no header row; add a first row that names the columns", first.line)
        return Row(first.line, ("",) * len(first.cells)), rows
    extra = list(takewhile(lambda row: _continues_header(first, row, body, valued), body[:2]))
    for lower in extra:
        first = _joined(first, lower, valued)
    return first, body[len(extra) :]


def _is_data(first: Row, body: list[Row], valued: list[int]) -> bool:
    """Numbers in the first row name columns if they are years or steps, as in a wide table."""
    cells = [first.cells[column] for column in _measured(valued)]
    corner = first.cells[0]
    if not corner or not all(is_amount(cell) and not cell[-1].isalpha() for cell in cells):
        return False
    scale_below = all(is_amount(row.cells[0]) or is_date(row.cells[0]) for row in body)
    if scale_below:
        return is_amount(corner) or is_date(corner)
    steps = [float(number[0]) for cell in cells if (number := _NUMBER.search(cell))]
    rising = len(steps) > 1 and steps == sorted(set(steps))
    return not rising and not all(_YEAR.fullmatch(cell) for cell in cells)


def _continues_header(first: Row, row: Row, body: list[Row], valued: list[int]) -> bool:
    cells = [row.cells[column] for column in _measured(valued) if row.cells[column]]
    if not all(first.cells[column] for column in _measured(valued)):
        return _names_columns(row, body[1:])
    on_a_scale = is_amount(body[-1].cells[0]) or is_date(body[-1].cells[0])
    no_position = (
        _UNIT.fullmatch(row.cells[0])
        or not first.cells[0]
        or (on_a_scale and not is_amount(row.cells[0]) and not is_date(row.cells[0]))
    )
    wordy = any(map(_is_name, cells)) and not any(re.search(r"\b\d", cell) for cell in cells)
    return wordy and bool(no_position)


def _joined(upper: Row, lower: Row, valued: list[int]) -> Row:
    """One header from names over units, or from groups over names."""
    measured = _measured(valued)
    if (
        all(upper.cells[c] for c in measured)
        and len({upper.cells[c] for c in measured}) == len(measured)
        and (upper.cells[0] or not lower.cells[0])
    ):
        units = ["" if is_missing(unit) else unit.strip("()[]") for unit in lower.cells]
        pairs = enumerate(zip(upper.cells, units, strict=True))
        names = [f"{name} ({unit})" if unit and c in valued else name for c, (name, unit) in pairs]
        return Row(upper.line, tuple(names))
    groups = accumulate(upper.cells, lambda group, cell: cell or group)
    repeated = len({lower.cells[column] for column in measured}) < len(measured)
    names = [
        f"{group} {name}".strip() if repeated and column in measured else name or above
        for column, (group, above, name) in enumerate(
            zip(groups, upper.cells, lower.cells, strict=True)
        )
    ]
    return Row(lower.line, tuple(names))


def _refuse_second_table(header: Row, body: list[Row], valued: list[int]) -> None:
    for above, row in zip(body, body[1:-1], strict=False):
        named = all(_is_name(row.cells[c]) and not re.search(r"\d", row.cells[c]) for c in valued)
        set_off = row.line > above.line + 1 or len(_filled(above)) == 1
        if named and set_off and row.cells != header.cells:
            raise RefusalError("a second table starts here; give it a file of its own", row.line)
