"""Reads the rows of a CSV or TSV file."""

import csv
import io
import re
from itertools import pairwise

from figurebook.model.data_table import Row
from figurebook.sources import limits
from figurebook.sources.refusal import RefusalError

_DELIMITERS = ",;\t|"
_SEPARATOR_LINE = re.compile(r"\A\"?sep=(.)\"?$", re.I | re.M)  # Excel's "sep=;"
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.M)  # left by a copy from a chat
_SPLIT_NUMBER = re.compile(r"\d,\d{1,3}(?!\d)")
_SAMPLE_LINES = 60


def delimited_rows(text: str) -> tuple[list[Row], str]:
    """The rows as written, and the delimiter."""
    text = _CODE_FENCE.sub("", text)
    declared = _SEPARATOR_LINE.match(text)
    text = _SEPARATOR_LINE.sub("", text)
    delimiter = declared[1] if declared and declared[1] in _DELIMITERS else _delimiter(text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    line, count = 1, 0
    try:
        for cells in reader:
            if any(cells):
                limits.COLUMNS.check(len(cells), line)
                limits.CELLS.check(count := count + len(cells), line)
                rows.append(Row(line, tuple(cells)))
                limits.ROWS.check(len(rows), line)
            line = reader.line_num + 1
    except csv.Error as error:
        raise RefusalError(f"not valid CSV ({error}); look for an unclosed quote", line) from error
    if rows and text.count('"') % 2 and rows[-1].cells[-1].endswith("\n"):
        raise RefusalError("a quote is never closed; close it or remove it", rows[-1].line)
    if delimiter == ",":
        _refuse_split_numbers(rows)
    return rows, delimiter


def _refuse_split_numbers(rows: list[Row]) -> None:
    """An unquoted 1,234 becomes two cells, and so makes its row longer than any above it."""
    width = 0
    for above, row in pairwise(rows):
        width = max(width, len(above.cells))
        longer = row.line == above.line + 1 and len(row.cells) > width > 1
        if longer and _SPLIT_NUMBER.search(",".join(row.cells[1:])) and any(row.cells[width:]):
            advice = "put quotes around a number that holds a comma, or name every column"
            raise RefusalError(f"more cells than the header has; {advice}", row.line)


def _delimiter(text: str) -> str:
    lines = [line[:2000] for line in text.lstrip().split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES]]
    sample = "\n".join(line for line in lines if line.strip())
    present = [delimiter for delimiter in _DELIMITERS if delimiter in sample]
    if len(present) < 2:  # nothing to choose between, so the slow import is spared
        return present[0] if present else ","
    from clevercsv import Detector

    dialect = Detector().detect(sample, delimiters=present)
    return str(dialect.delimiter) if dialect and dialect.delimiter else present[0]
