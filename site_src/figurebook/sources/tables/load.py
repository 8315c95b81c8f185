"""Loads a data file as a tidy table: one header, numbers with a decimal point, ISO dates."""

import re
from collections.abc import Sequence
from pathlib import Path

from figurebook.model.data_table import DataTable, Row
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.settings import DecimalMark, Overrides
from figurebook.sources import limits
from figurebook.sources.listing import suffix_of
from figurebook.sources.refusal import RefusalError
from figurebook.sources.tables import dates, export, numbers
from figurebook.sources.tables.cells import (
    CURRENCY,
    amount_columns,
    cleaned,
    is_amount,
    is_error,
    is_missing,
)
from figurebook.sources.tables.delimited import delimited_rows
from figurebook.sources.tables.layout import NO_VALUES, find_table
from figurebook.sources.tables.totals import total_rows
from figurebook.sources.tables.workbook import read_workbook
from figurebook.sources.text_file import read_text

ColumnTexts = Sequence[str]
_THOUSANDS = re.compile(r"-?\d+,\d{3}")  # "12,400"
_ACCOUNTING_ZERO = re.compile(rf"({CURRENCY}) ?-")  # "$ -"

Loaded = tuple[DataTable, list[Diagnostic]]


def read_table(root: Path, path: str, overrides: Overrides) -> Loaded:
    """`overrides` names the sheet, and decides numbers and dates that could be read two ways."""
    if suffix_of(path) != ".xlsx":
        return table_of_text(read_text(root / path, limits.DATA_FILE), path, overrides)
    rows, notices = read_workbook(root / path, overrides.sheet)
    table, diagnostics = tidy_table(rows, path, overrides, "")
    passed_over = (Diagnostic("notice", path, None, said, private=True) for said in notices)
    return table, [*passed_over, *diagnostics]


def table_of_text(text: str, path: str, overrides: Overrides) -> Loaded:
    """The table of CSV or TSV text."""
    rows, delimiter = delimited_rows(text)
    return tidy_table(rows, path, overrides, delimiter)


def tidy_table(rows: Sequence[Row], path: str, overrides: Overrides, delimiter: str) -> Loaded:
    width = max((len(row.cells) for row in rows), default=0)
    limits.COLUMNS.check(width)
    limits.CELLS.check(len(rows) * width)
    tidier = _Tidier(path, overrides, delimiter)
    is_export = bool(rows) and export.is_export(rows[0].cells)
    return tidier.exported(rows) if is_export else tidier.table(rows), tidier.diagnostics


class _Tidier:
    def __init__(self, path: str, overrides: Overrides, delimiter: str) -> None:
        self._path = path
        self._overrides = overrides
        self._delimiter = delimiter
        self.diagnostics: list[Diagnostic] = []

    def _warn(self, line: int, message: str) -> None:
        self.diagnostics.append(Diagnostic("warning", self._path, line, message))

    def table(self, rows: Sequence[Row]) -> DataTable:
        layout = find_table([Row(row.line, tuple(map(cleaned, row.cells))) for row in rows])
        header = layout.header
        if not (body := [row for row in layout.body if row.cells != header.cells]):
            raise RefusalError(NO_VALUES, header.line)
        lines, columns = _transposed(body)
        names, valued = header.cells, amount_columns(body)
        measured = (columns[i] for i in valued if i and not dates.TIME_HEADER.fullmatch(names[i]))
        limits.VALUES.check(sum(bool(cell) for cells in measured for cell in cells))
        mark = numbers.shown_mark(row.cells[index] for row in body for index in valued)
        for index, cells in enumerate(columns):
            if dates.holds_dates(names[index], cells):
                columns[index] = self._dates(cells, lines)
            elif index in valued:
                columns[index] = self._numbers(cells, lines, mark, positions=index == 0)
        header = Row(header.line, tuple(map(str, self._header(header, mark))))
        return self._without_totals(header, _rows(lines, columns), layout.title)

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
        return self._without_totals(rows[0], _rows(lines, columns), None)

    def _without_totals(self, header: Row, body: list[Row], title: str | None) -> DataTable:
        totals = total_rows(body)
        kept = (row for row in body if row not in totals)
        return DataTable(self._path, (header, *kept), title, tuple(totals))

    def _header(self, header: Row, mark: DecimalMark | None) -> tuple[str, ...]:
        """A wide table has its positions in the header."""
        corner, *names = header.cells
        lines = [header.line] * len(names)
        if dates.holds_dates("", names):
            return (corner, *self._dates(names, lines))
        if names and all(map(is_amount, names)):
            return (corner, *self._numbers(names, lines, mark))
        return header.cells

    def _dates(self, cells: ColumnTexts, lines: Sequence[int]) -> ColumnTexts:
        return dates.iso_dates(cells, lines, dates.shown_order(cells) or self._overrides.dates)

    def _numbers(
        self,
        cells: ColumnTexts,
        lines: Sequence[int],
        mark: DecimalMark | None,
        positions: bool = False,
    ) -> ColumnTexts:
        mark = self._overrides.decimal or numbers.shown_mark(cells) or mark
        mark = mark or self._assumed(cells, lines)
        tidy, errors = [], []
        for cell, line in zip(cells, lines, strict=True):
            if is_error(cell):
                errors.append((line, cell))
                tidy.append("")
            elif zero := _ACCOUNTING_ZERO.fullmatch(cell):
                tidy.append(f"{zero[1]}0")
            elif is_amount(cell) or (not positions and any(map(str.isdecimal, cell))):
                tidy.append(numbers.respelled(cell, mark, line))
            else:
                tidy.append("" if is_missing(cell) and not positions else cell)
        if errors:
            line, cell = errors[0]
            self._warn(line, f'"{cell}" is left out; correct or empty each such cell')
        return tidy

    def _assumed(self, cells: ColumnTexts, lines: Sequence[int]) -> DecimalMark | None:
        mark = numbers.likely_mark(cells, self._delimiter)
        marked = [(line, cell) for cell, line in zip(cells, lines, strict=True) if cell]
        if mark and len(marked) > 1 and all(_THOUSANDS.fullmatch(cell) for _, cell in marked):
            line, cell = marked[0]
            self._warn(line, f'"{cell}" is read as thousands; to be sure, {numbers.SETTING}')
        return mark


def _transposed(rows: Sequence[Row]) -> tuple[list[int], list[ColumnTexts]]:
    return [row.line for row in rows], list(zip(*(row.cells for row in rows), strict=True))


def _rows(lines: Sequence[int], columns: Sequence[ColumnTexts]) -> list[Row]:
    cells = zip(*columns, strict=True)
    return [Row(line, tuple(map(str, row))) for line, row in zip(lines, cells, strict=True)]
