"""Arranges a table's columns as readers expect: what a row is of, and then what measures it."""

import re
from collections.abc import Sequence

from figurebook.model.data_table import Row
from figurebook.sources.tables.cells import amount_columns
from figurebook.sources.tables.dates import holds_dates

_CALENDAR = re.compile(r"years?|date|quarter|month", re.I)
_STEPS = re.compile(r"week|day|epoch|step|iteration", re.I)
_UNNAMED = re.compile(r"|unnamed: 0|index", re.I)  # as pandas and R head their row numbers
_IDENTIFIER = re.compile(r"(?:.*[ _])?(?:id|code|iso\d?)|#|no\.", re.I)  # "Country Code"


def is_time_header(name: str) -> bool:
    return bool(_CALENDAR.fullmatch(name) or _STEPS.fullmatch(name))


def arranged(rows: Sequence[Row]) -> list[Row]:
    """The first row is the header."""
    return _positions_first(_without_identifiers(rows))


def with_columns(rows: Sequence[Row], columns: Sequence[int]) -> list[Row]:
    return [Row(row.line, tuple(row.cells[column] for column in columns)) for row in rows]


def _without_identifiers(rows: Sequence[Row]) -> Sequence[Row]:
    """Row numbers and codes are no values, and say nothing that the names beside them do not."""
    header, *body = rows
    amounts = amount_columns(body)
    codes = [column for column, name in enumerate(header.cells) if _IDENTIFIER.fullmatch(name)]
    names = [column for column in range(len(header.cells)) if column not in (*amounts, *codes)]
    idle = [code for code in codes if any(_follows_from(code, name, body) for name in names)]
    has_positions = bool(names) or any(map(is_time_header, header.cells))
    if has_positions and _UNNAMED.fullmatch(header.cells[0]) and _counts_rows(body):
        idle.append(0)
    if not set(amounts) - set(idle):
        return rows
    return with_columns(rows, [column for column in range(len(header.cells)) if column not in idle])


def _follows_from(code: int, name: int, body: Sequence[Row]) -> bool:
    pairs = {(row.cells[name], row.cells[code]) for row in body}
    return len(pairs) == len(dict(pairs))


def _counts_rows(body: Sequence[Row]) -> bool:
    """Whether the first column holds whole numbers, each once, from 0 or 1."""
    cells = {row.cells[0] for row in body}
    return len(cells) == len(body) and all(map(str.isdecimal, cells)) and bool(cells & {"0", "1"})


def _positions_first(rows: Sequence[Row]) -> list[Row]:
    """Numbers in the first column are usually positions, and stay."""
    header, *body = rows
    times = [
        column
        for column, name in enumerate(header.cells)
        if _CALENDAR.fullmatch(name) or holds_dates(name, [row.cells[column] for row in body])
    ]
    measures = [column for column in amount_columns(body) if column not in times]
    if 0 not in measures or not (times or len(measures) == 1):
        return list(rows)
    return with_columns(rows, sorted(range(len(header.cells)), key=measures.__contains__))
