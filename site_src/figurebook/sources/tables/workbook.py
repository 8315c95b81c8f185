"""Reads the rows of one sheet of an xlsx workbook."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import iterparse

from msgspec import Struct

from figurebook.model.data_table import Row
from figurebook.sources import limits
from figurebook.sources.refusal import RefusalError, refusing_unreadable
from figurebook.sources.tables.cells import CURRENCY, Stored
from figurebook.sources.tables.dates import written

_SYMBOL = re.compile(rf"\[\$({CURRENCY}?)[^\]]*\]|({CURRENCY})")  # "[$€-407]", "$#,##0"
_LITERAL = re.compile(r'"[^"]*"|[\\_*].')  # of a number format: quoted, or only padding
_PADDING = re.compile(r"[_*].")
_UNCALCULATED = re.compile(rb'fullCalcOnLoad="(?:1|true)"')  # asks Excel to work the formulas out
_NOT_ZERO = re.compile(r"[^\W0]")
_ESCAPE = re.compile(r"_x(00[0-9A-F]{2})_")  # "_x000D_", for a carriage return
_FORMULA = Stored("=")
_EXCEL_COLUMNS = 16_384
_MOST_TAGS_IN_CELL = 6  # "<c><f></f><v></v></c>"


def read_workbook(path: Path, sheet: str | None) -> tuple[list[Row], list[str]]:
    """The rows of the named sheet, or of the first with numbers; and what was passed over."""
    with refusing_unreadable():
        limits.DATA_FILE.check(path.stat().st_size)
    try:
        with zipfile.ZipFile(path) as archive:
            limits.UNPACKED.check(sum(member.file_size for member in archive.infolist()))
            _check_row_lengths(archive)
            books = (name for name in archive.namelist() if name.endswith("workbook.xml"))
            is_stale = any(_UNCALCULATED.search(archive.read(name)) for name in books)
        with warnings.catch_warnings(action="ignore"):  # of each feature that openpyxl lacks
            return _chosen_rows(path, sheet, is_stale)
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


def _chosen_rows(path: Path, name: str | None, is_stale: bool) -> tuple[list[Row], list[str]]:
    from openpyxl import load_workbook

    with closing(load_workbook(path, read_only=True)) as book:
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if name is not None and name not in book.sheetnames:
            titles = [sheet.title for sheet in visible]
            raise RefusalError(f'no sheet "{name}"; set `sheet` to one of {titles}')
        sheet, *others = (
            [book[name]] if name else list(filter(_has_numbers, visible)) or visible[:1]
        )
        hidden = _hidden(sheet)
        rows = list(_rows(sheet, hidden))
    if any(cell is _FORMULA for row in rows for cell in row.cells):
        with closing(load_workbook(path, read_only=True, data_only=True)) as book:
            rows = _with_results(rows, list(_rows(book[sheet.title], hidden)), is_stale)
    notices = [f'only the first table is read; set `sheet` to read "{s.title}"' for s in others[:1]]
    if hidden.rows or hidden.columns:
        notices.append("hidden rows and columns are left out; unhide them to draw them")
    return rows, notices


class _Hidden(Struct, frozen=True):
    rows: set[int]  # both from 1
    columns: set[int]


def _hidden(sheet: Any) -> _Hidden:
    """openpyxl's streaming reader drops these attributes."""
    hidden, line = _Hidden(set(), set()), 0
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            tag = element.tag.rpartition("}")[2]
            size = element.get("ht") or element.get("width") or 1
            is_hidden = element.get("hidden") in ("1", "true") or not float(size)
            if tag == "row":
                line = int(element.get("r") or line + 1)
                limits.SHEET.check(line)
                hidden.rows.update([line] * is_hidden)
                element.clear()
            elif tag == "col" and is_hidden:
                last = min(int(element.get("max", 0)), _EXCEL_COLUMNS)
                hidden.columns.update(range(int(element.get("min", 1)), last + 1))
    return hidden


def _has_numbers(sheet: Any) -> bool:
    """A cover sheet may hold a date or number its contents, but hardly has two rows of values."""
    top = sheet.iter_rows(max_row=50, max_col=50)
    rows = ([c for c in row if c.data_type in "nf" and c.value is not None] for row in top)
    numbers = [[(cell.column, cell.value) for cell in row] for row in rows if row]
    return len(numbers) > 1 and any(row != [(1, count)] for count, row in enumerate(numbers, 1))


def _rows(sheet: Any, hidden: _Hidden) -> Iterator[Row]:
    sheet.reset_dimensions()  # the stated ones are often wrong
    count = used = 0
    for line, cells in enumerate(sheet.iter_rows(), 1):
        limits.SHEET.check(count := count + len(cells), line)
        shown = (cell for column, cell in enumerate(cells, 1) if column not in hidden.columns)
        filled = {index: cell for index, cell in enumerate(shown) if cell.value is not None}
        if filled and line not in hidden.rows:
            limits.ROWS.check(line, line)
            limits.COLUMNS.check(width := max(filled) + 1, line)
            limits.CELLS.check(used := used + width, line)
            yield Row(line, tuple(_text(filled[i]) if i in filled else "" for i in range(width)))


def _with_results(rows: list[Row], results: list[Row], is_stale: bool) -> list[Row]:
    """A program that writes formulas stores no results, or 0 for each; Excel stores them all."""
    found = {(row.line, index): cell for row in results for index, cell in enumerate(row.cells)}
    formulas = [(r.line, i) for r in rows for i, cell in enumerate(r.cells) if cell is _FORMULA]
    stored = [found.get(place, "") for place in formulas]
    if not any(stored) or (is_stale and not all(_NOT_ZERO.search(cell) for cell in stored)):
        advice = "open the workbook in a spreadsheet program and save it"
        raise RefusalError(f"the formulas have no stored results; {advice}", formulas[0][0])
    return results


def _text(cell: Any) -> str:
    value = cell.value
    if cell.data_type == "f":
        return _FORMULA
    if isinstance(value, datetime):
        return Stored(written(value))
    if isinstance(value, timedelta):
        unit, seconds = ("h", 3600) if "h" in cell.number_format.lower() else ("min", 60)
        return Stored(f"{value.total_seconds() / seconds:.6g} {unit}")
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), str(value))
    number = Decimal(f"{value:.15g}")  # the digits that Excel keeps
    if "%" in _LITERAL.sub("", cell.number_format):
        return Stored(f"{number.scaleb(2):f}%")
    symbol = _SYMBOL.search(_PADDING.sub("", cell.number_format))
    currency = (symbol[1] or symbol[2] or "") if symbol else ""
    return Stored(f"{'-' if number < 0 else ''}{currency}{abs(number):f}")
