"""Says what of a data file is not on its chart, so that no value is lost in silence."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from figurebook.model.data_table import DataTable
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.figure import Figure
from figurebook.reading.binding.datum import Datum
from figurebook.sources.tables.cells import amount_columns, is_missing

Omission = tuple[int, str, str]  # a line, the cell's text, and the cause

_NO_NUMBER = "it is not a number"
_NO_PLACE = "give its row and column labels of their own, and each value as one number"


def left_out(table: DataTable, data: Sequence[Datum], figure: Figure) -> Iterator[Diagnostic]:
    """One warning for each cause, on the first line that it applies to."""
    yield from _unused_columns(table, data)
    by_cause = defaultdict(list)
    for line, text, cause in _omissions(table, data, figure):
        by_cause[cause].append((line, text))
    for cause, ((line, text), *alike) in by_cause.items():
        others = f", like {len(alike):,} more" if alike else ""
        message = f'"{text}" is not on the chart{others}: {cause}'
        yield Diagnostic("warning", table.path, line, message)


def _unused_columns(table: DataTable, data: Sequence[Datum]) -> Iterator[Diagnostic]:
    """Those of numbers that the reader takes to be worked out from the rest, such as "Change"."""
    header, *body = table.rows
    if not data or any(d.quantity.error is not None or d.quantity.high is not None for d in data):
        return  # a column may have become the error bars, or the top of a range
    used = {datum.measure for datum in data} | {x.title for datum in data for x in datum.labels}
    for name in (header.cells[column] for column in amount_columns(body) if column):
        if name and name not in used:
            message = f'the column "{name}" is not on the chart; to draw it, name it in a legend'
            yield Diagnostic("notice", table.path, header.line, f"{message} in the description")


def _omissions(table: DataTable, data: Sequence[Datum], figure: Figure) -> list[Omission]:
    stated = _stated_cells(table)
    labels = {label for point in figure.points for label in (point.series, point.x_text)}
    explained = [(value.span.line, value.text, value.reason) for value in figure.unplaced]
    explained += [
        (line, cell, _NO_NUMBER)
        for line, cell in stated
        if not any(map(str.isdecimal, cell)) and cell not in labels
    ]
    reported = {line for line, _, _ in explained}
    drawn = {(p.line, value) for p in figure.points for value in (p.y, p.low, p.high)}
    crowded_out = [
        (datum.span.line, datum.quantity.text)
        for datum in data
        if (datum.span.line, datum.quantity.value) not in drawn
    ]
    read = {datum.span.line for datum in data}
    unread = [(line, cell) for line, cell in stated if line not in read]
    lost = sorted(crowded_out + unread, key=lambda cell: cell[0])
    return explained + [(line, text, _NO_PLACE) for line, text in lost if line not in reported]


def _stated_cells(table: DataTable) -> list[tuple[int, str]]:
    """Those in the columns of values, with their lines."""
    body = table.rows[1:]
    columns = amount_columns(body)
    measured = [column for column in columns if column] or columns
    cells = ((row.line, row.cells[column]) for row in body for column in measured)
    return [(line, cell) for line, cell in cells if not is_missing(cell)]
