"""Finds the text and the other fields of a batch's record."""

import json
from collections.abc import Mapping

from msgspec import Struct

from figurebook.model.settings import BatchFields
from figurebook.sources.refusal import RefusalError
from figurebook.sources.text_file import well_formed

Fields = dict[str, object]

TEXT_FIELDS = ("description", "text", "output", "response", "content", "caption")
ID_FIELDS = ("id", "custom_id")
IMAGE_FIELDS = ("image", "image_path", "file_name")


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
