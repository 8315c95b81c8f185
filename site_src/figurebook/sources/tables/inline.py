"""Loads a table that is a value and no file: a field of a record, or an argument of `read`."""

import re
from collections.abc import Mapping, Sequence

from figurebook.model.data_table import Row
from figurebook.model.settings import Overrides
from figurebook.sources import limits
from figurebook.sources.json_text import parsed_json
from figurebook.sources.refusal import RefusalError
from figurebook.sources.tables.load import Loaded, table_of_text, tidy_table
from figurebook.sources.text_file import well_formed

_RULE_ROW = re.compile(r"^[ |:]*-[ |:-]*$", re.M)  # "|---|--:|"
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_JSON_ROWS = re.compile(r"\s*\[\s*[\[{]")
_NO_TABLE = "not a table; give CSV text, a Markdown table, or a list of rows with the header first"


def inline_table(given: object, path: str, overrides: Overrides) -> Loaded:
    """From CSV, Markdown or JSON text, or from rows: lists of cells, or objects."""
    if isinstance(given, str):
        limits.DATA_FILE.check(len(given))
        text = well_formed(given).replace("\r\n", "\n")
        if _JSON_ROWS.match(text):
            given = parsed_json(text, "correct the table")
        elif "|" in text and _RULE_ROW.search(text):
            given = [_cells(line) for line in _RULE_ROW.sub("", text).split("\n") if "|" in line]
        else:
            return table_of_text(text, path, overrides)
    rows = [Row(line, tuple(cells)) for line, cells in enumerate(_rows(given), 1) if any(cells)]
    limits.ROWS.check(len(rows))
    return tidy_table(rows, path, overrides, ",")


def _cells(line: str) -> list[str]:
    cells = _CELL_EDGE.split(line.strip().removeprefix("|").removesuffix("|"))
    return [
        cell.replace(r"\|", "|").strip().removeprefix("**").removesuffix("**") for cell in cells
    ]


def _rows(given: object) -> list[list[str]]:
    if not isinstance(given, Sequence):
        raise RefusalError(_NO_TABLE)
    limits.ROWS.check(len(given))
    if given and all(isinstance(row, Mapping) for row in given):
        names = list(dict.fromkeys(name for row in given for name in row))
        limits.CELLS.check(len(names) * len(given))
        given = [names, *([row.get(name) for name in names] for row in given)]
    if not all(isinstance(row, list | tuple) for row in given):
        raise RefusalError(_NO_TABLE)
    limits.COLUMNS.check(max(map(len, given), default=0))
    return [list(map(_cell, row)) for row in given]


def _cell(value: object) -> str:
    if isinstance(value, list | dict):
        raise RefusalError(_NO_TABLE)
    return "" if value is None else well_formed(str(value))
