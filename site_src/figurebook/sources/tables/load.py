"""Loads a data file as a tidy table: one header, numbers with a decimal point, ISO dates."""

from collections.abc import Sequence
from pathlib import Path

from figurebook.model.data_table import DataTable, Row
from figurebook.model.diagnostic import Diagnostic, Level
from figurebook.model.settings import DecimalMark, Overrides
from figurebook.sources import limits
from figurebook.sources.listing import suffix_of
from figurebook.sources.refusal import RefusalError
from figurebook.sources.tables import dates, export, numbers
from figurebook.sources.tables.cells import (
    amount_columns,
    cleaned,
    is_amount,
    is_error,
    is_missing,
)
from figurebook.sources.tables.columns import arranged, is_time_header
from figurebook.sources.tables.delimited import read_delimited
from figurebook.sources.tables.layout import NO_VALUES, find_table
from figurebook.sources.tables.totals import without_totals
from figurebook.sources.tables.workbook import read_workbook

Column = Sequence[str]


def read_table(root: Path, path: str, overrides: Overrides) -> tuple[DataTable, list[Diagnostic]]:
    """`overrides` names the sheet, and decides numbers and dates that could be read two ways."""
    unread: list[str] = []
    if suffix_of(path) == ".xlsx":
        (rows, unread), delimiter = read_workbook(root / path, overrides.sheet), ""
    else:
        rows, delimiter = read_delimited(root / path)
    limits.CELLS.check(len(rows) * max((len(row.cells) for row in rows), default=0))
    tidier = _Tidier(path, overrides, delimiter)
    if unread:
        tidier.say(
            "notice", None, f'only the first table is read; set `sheet` to read "{unread[0]}"'
        )
    table = (
        tidier.exported(rows) if rows and export.is_export(rows[0].cells) else tidier.table(rows)
    )
    return table, tidier.diagnostics


class _Tidier:
    def __init__(self, path: str, overrides: Overrides, delimiter: str) -> None:
        self._path = path
        self._overrides = overrides
        self._delimiter = delimiter
        self.diagnostics: list[Diagnostic] = []

    def say(self, level: Level, line: int | None, message: str) -> None:
        self.diagnostics.append(Diagnostic(level, self._path, line, message))

    def table(self, rows: Sequence[Row]) -> DataTable:
        layout = find_table([Row(row.line, tuple(map(cleaned, row.cells))) for row in rows])
        unrepeated = [row for row in layout.body if row.cells != layout.header.cells]
        if not unrepeated:
            raise RefusalError(NO_VALUES, layout.header.line)
        header, *body = arranged([layout.header, *unrepeated])
        lines, columns = _transposed(body)
        names, valued = header.cells, amount_columns(body)
        measured = (columns[i] for i in valued if i and not is_time_header(names[i]))
        limits.VALUES.check(sum(bool(cell) for cells in measured for cell in cells))
        mark = numbers.shown_mark(row.cells[index] for row in body for index in valued)
        for index, cells in enumerate(columns):
            if dates.holds_dates(names[index], cells):
                columns[index] = self._dates(cells, lines)
            elif index in valued:
                columns[index] = self._numbers(cells, lines, mark, positions=index == 0)
        header = Row(header.line, self._header(header, mark))
        return DataTable(self._path, (header, *without_totals(_rows(lines, columns))), layout.title)

    def exported(self, rows: Sequence[Row]) -> DataTable:
        """Labels stay exactly as they are; numbers may have been through a spreadsheet."""
        names = export.column_names(rows[0].cells)
        padded = [Row(row.line, (*row.cells, *[""] * len(names))[: len(names)]) for row in rows[1:]]
        if not padded:
            raise RefusalError(NO_VALUES, rows[0].line)
        lines, columns = _transposed(padded)
        valued = [index for index, name in enumerate(names) if name in export.NUMBER_COLUMNS]
        mark = numbers.shown_mark(cell for index in valued for cell in columns[index])
        for index, cells in enumerate(columns):
            if index in valued:
                columns[index] = self._numbers([cleaned(cell) for cell in cells], lines, mark)
            elif names[index] == "x" and mark == "comma":
                columns[index] = self._numbers(cells, lines, mark, positions=True)
        x, label = names.index("x"), names.index("x_label")
        if columns[x] != columns[label] and dates.holds_dates("", columns[x]):
            columns[x] = self._dates(columns[x], lines)
        return DataTable(self._path, (rows[0], *without_totals(_rows(lines, columns))))

    def _header(self, header: Row, mark: DecimalMark | None) -> tuple[str, ...]:
        """A wide table has its positions in the header."""
        corner, *names = header.cells
        lines = [header.line] * len(names)
        if dates.holds_dates("", names):
            return (corner, *self._dates(names, lines))
        if names and all(map(is_amount, names)):
            return (corner, *self._numbers(names, lines, mark))
        return header.cells

    def _dates(self, cells: Column, lines: Sequence[int]) -> Column:
        order = dates.shown_order(cells) or self._overrides.dates
        return [dates.iso_date(cell, order, line) for cell, line in zip(cells, lines, strict=True)]

    def _numbers(
        self, cells: Column, lines: Sequence[int], mark: DecimalMark | None, positions: bool = False
    ) -> Column:
        mark = self._overrides.decimal or numbers.shown_mark(cells) or mark
        mark = mark or numbers.likely_mark(cells, self._delimiter) or self._assumed(cells, lines)
        tidy, errors = [], []
        for cell, line in zip(cells, lines, strict=True):
            if is_error(cell):
                errors.append((line, cell))
                tidy.append("")
            elif is_amount(cell) or (not positions and any(map(str.isdecimal, cell))):
                tidy.append(numbers.respelled(cell, mark, line))
            else:
                tidy.append("" if is_missing(cell) and not positions else cell)
        if errors:
            line, cell = errors[0]
            self.say("warning", line, f'"{cell}" is left out; correct or empty each such cell')
        return tidy

    def _assumed(self, cells: Column, lines: Sequence[int]) -> DecimalMark | None:
        """Where commas separate the cells, a column of "12,400" and "8,750" holds thousands."""
        grouped = [(line, cell) for cell, line in zip(cells, lines, strict=True) if "," in cell]
        if self._delimiter != "," or len(grouped) < 2:
            return None
        line, cell = grouped[0]
        self.say("warning", line, f'"{cell}" is read as thousands; to be sure, {numbers.SETTING}')
        return "point"


def _transposed(rows: Sequence[Row]) -> tuple[list[int], list[Column]]:
    return [row.line for row in rows], list(zip(*(row.cells for row in rows), strict=True))


def _rows(lines: Sequence[int], columns: Sequence[Column]) -> list[Row]:
    cells = zip(*columns, strict=True)
    return [Row(line, tuple(map(str, row))) for line, row in zip(lines, cells, strict=True)]
