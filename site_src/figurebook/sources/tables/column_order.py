"""Puts the columns that say what a row is of before those that measure it, as readers expect."""

import re
from collections.abc import Sequence

from figurebook.model.source import Row
from figurebook.sources.tables.cells import amount_columns
from figurebook.sources.tables.dates import holds_dates

_TIME_HEADER = re.compile(r"years?|date|quarter|month", re.I)


def positions_first(rows: Sequence[Row]) -> list[Row]:
    """The first row is the header. Numbers in the first column are usually positions, and stay."""
    header, *body = rows
    amounts = amount_columns(body)
    times = [
        column
        for column, name in enumerate(header.cells)
        if _TIME_HEADER.fullmatch(name) or holds_dates(name, [row.cells[column] for row in body])
    ]
    measures = [column for column in amounts if column not in times]
    if 0 not in measures or not (times or len(measures) == 1):
        return list(rows)
    order = sorted(range(len(header.cells)), key=lambda column: column in measures)
    return [Row(row.line, tuple(row.cells[column] for column in order)) for row in rows]
