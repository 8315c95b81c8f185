"""Reads the rows of one sheet of an xlsx workbook."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time
from decimal import Decimal
from pathlib import Path
from typing import Any

from figurebook.model.data_table import Row
from figurebook.sources import limits
from figurebook.sources.refusal import RefusalError, refusing_unreadable
from figurebook.sources.tables.cells import CURRENCY, Stored
from figurebook.sources.tables.dates import written

_SYMBOL = re.compile(rf"\[\$({CURRENCY}?)[^\]]*\]|({CURRENCY})")  # "[$€-407]", "$#,##0"
_LITERAL = re.compile(r'"[^"]*"|\\.')  # the quoted parts of a number format
_FORMULA = Stored("=")
_EXCEL_COLUMNS = 16_384
_MOST_TAGS_IN_CELL = 6  # "<c><f></f><v></v></c>"


def read_workbook(path: Path, sheet: str | None) -> tuple[list[Row], list[str]]:
    """The rows of the named sheet, or of the first with numbers; and the others with numbers."""
    with refusing_unreadable():
        limits.DATA_FILE.check(path.stat().st_size)
    try:
        with zipfile.ZipFile(path) as archive:
            limits.UNPACKED.check(sum(member.file_size for member in archive.infolist()))
            _check_row_lengths(archive)
        with warnings.catch_warnings(action="ignore"):  # of each feature that openpyxl lacks
            return _chosen_rows(path, sheet)
    except RefusalError:
        raise
    except Exception as error:  # openpyxl names no error for a damaged file, and raises many
        advice = "save it again as .xlsx without a password, or as CSV"
        raise RefusalError(f"not a workbook that can be read; {advice}") from error


def _check_row_lengths(archive: zipfile.ZipFile) -> None:
    """openpyxl parses a whole row before it can be counted, however long that is."""
    for name in archive.namelist():
        if "worksheets/" in name:
            longest = max(archive.read(name).split(b"row>", limits.SHEET.most), key=len)
            if (cells := longest.count(b"<") // _MOST_TAGS_IN_CELL) > _EXCEL_COLUMNS:
                limits.COLUMNS.check(cells)


def _chosen_rows(path: Path, name: str | None) -> tuple[list[Row], list[str]]:
    from openpyxl import load_workbook

    with closing(load_workbook(path, read_only=True)) as book:
        if name is not None and name not in book.sheetnames:
            raise RefusalError(f'no sheet "{name}"; set `sheet` to one of {book.sheetnames}')
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        sheets = [book[name]] if name else [s for s in visible if _has_numbers(s)] or visible[:1]
        names = [sheet.title for sheet in sheets]
        rows = list(_rows(sheets[0]))
    if any(cell is _FORMULA for row in rows for cell in row.cells):
        with closing(load_workbook(path, read_only=True, data_only=True)) as book:
            rows = _with_results(rows, list(_rows(book[names[0]])))
    return rows, names[1:]


def _has_numbers(sheet: Any) -> bool:
    """A cover sheet may hold a date or a version, but hardly two rows of numbers."""
    top = sheet.iter_rows(max_row=50, max_col=50)
    return sum(any(c.data_type in "nf" and c.value is not None for c in row) for row in top) > 1


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # the stated ones are often wrong
    count = used = 0
    for line, cells in enumerate(sheet.iter_rows(), 1):
        limits.SHEET.check(count := count + len(cells), line)
        filled = {index: cell for index, cell in enumerate(cells) if cell.value is not None}
        if filled:
            limits.ROWS.check(line, line)
            limits.COLUMNS.check(width := max(filled) + 1, line)
            limits.CELLS.check(used := used + width, line)
            yield Row(line, tuple(_text(filled[i]) if i in filled else "" for i in range(width)))


def _with_results(rows: list[Row], results: list[Row]) -> list[Row]:
    """A program that writes formulas often stores no results; Excel always does."""
    found = {row.line: row.cells for row in results}
    formulas = [(r.line, i) for r in rows for i, cell in enumerate(r.cells) if cell is _FORMULA]
    if not any(any(found.get(line, ())[index : index + 1]) for line, index in formulas):
        advice = "open the workbook in a spreadsheet program and save it"
        raise RefusalError(f"the formulas have no stored results; {advice}", formulas[0][0])
    return results


def _text(cell: Any) -> str:
    value = cell.value
    if cell.data_type == "f":
        return _FORMULA
    if isinstance(value, datetime):
        return Stored(written(value))
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    number = Decimal(f"{value:.15g}")  # the digits that Excel keeps
    if "%" in _LITERAL.sub("", cell.number_format):
        return Stored(f"{number.scaleb(2):f}%")
    symbol = _SYMBOL.search(cell.number_format)
    currency = (symbol[1] or symbol[2] or "") if symbol else ""
    return Stored(f"{'-' if number < 0 else ''}{currency}{abs(number):f}")
