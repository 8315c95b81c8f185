"""Finds the text, the table and the other fields of a batch's record."""

import json
import re
from collections.abc import Mapping, Sequence

from msgspec import Struct

from figurebook.model.settings import BatchFields, Overrides
from figurebook.sources import limits
from figurebook.sources.json_text import parsed_json, well_formed
from figurebook.sources.refusal import RefusalError
from figurebook.sources.tables.load import Loaded, table_of_rows, table_of_text

Fields = dict[str, object]

TEXT_FIELDS = ("description", "text", "output", "response", "content", "caption")
ID_FIELDS = ("id", "custom_id")
IMAGE_FIELDS = ("image", "image_path", "file_name")

_RULE_ROW = re.compile(r"^[ |:]*-[ |:-]*$", re.M)  # "|---|--:|"
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_JSON_ROWS = re.compile(r"\s*\[\s*[\[{]")
_NO_TABLE = "not a table; give CSV text, a Markdown table, or a list of rows with the header first"


class Record(Struct, frozen=True):
    text: str
    id: str | None
    image: str | None
    title: str | None
    table: object
    kept: dict[str, str]  # the fields that `keep` names, each as JSON


def record_of(record: Fields, fields: BatchFields) -> Record:
    text = text_field(record, fields)
    if not isinstance(text, str):
        wanted = f"`{fields.text or TEXT_FIELDS[0]}`"
        has = well_formed(", ".join(list(record)[:12]))[:200] or "none"
        advice = "name the right one as `text` under [batch] in site.toml"
        raise RefusalError(f"no text in a field {wanted} (the record's fields: {has}); {advice}")
    name = _field(record, fields.id, ID_FIELDS)
    image, title = _field(record, fields.image, IMAGE_FIELDS), _field(record, fields.title)
    return Record(
        well_formed(text),
        well_formed(str(name)) if isinstance(name, str | int | float) else None,
        well_formed(image) if isinstance(image, str) else None,
        well_formed(title).strip() or None if isinstance(title, str) else None,
        _field(record, fields.table) or None,
        {key: json.dumps(_field(record, key)) for key in fields.keep},
    )


def text_field(record: Mapping[str, object], fields: BatchFields) -> object:
    """A list of sentences is one text."""
    text = _field(record, fields.text, TEXT_FIELDS)
    if isinstance(text, list) and text and all(isinstance(each, str) for each in text):
        return " ".join(text)
    return text


def _field(record: Mapping[str, object], chosen: str | None, usual: tuple[str, ...] = ()) -> object:
    """The chosen field's value, or that of the first usual field that has one."""
    if chosen is not None and chosen in record:
        return record[chosen]
    folded = {key.strip().lower(): value for key, value in record.items()}
    if chosen is None or chosen.lower() in folded:
        keys = usual if chosen is None else [chosen.lower()]
        return next((folded[key] for key in keys if folded.get(key) is not None), None)
    value: object = record
    for step in chosen.split("."):
        if isinstance(value, list):
            value = {str(index): member for index, member in enumerate(value)}
        value = value.get(step) if isinstance(value, dict) else None
    return value


def table_of(given: object, path: str, overrides: Overrides) -> Loaded:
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
    return table_of_rows(_rows(given), path, overrides)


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
