"""Reads a JSON Lines batch one record at a time."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from msgspec import Struct

from figurebook.model.settings import BatchFields
from figurebook.sources import limits
from figurebook.sources.refusal import RefusalError, refusing_unreadable
from figurebook.sources.text_file import NOT_UTF8

TEXT_FIELDS = ("description", "text", "output", "response", "content", "caption")
ID_FIELDS = ("id", "custom_id")
IMAGE_FIELDS = ("image", "image_path", "file_name")

_NO_RECORD = re.compile(r"\s*+(?:$|#|//|```)")  # an empty line, a comment, or a chat's code fence


class Record(Struct, frozen=True):
    line: int
    position: int
    text: str
    id: str | None
    image: str | None


def read_batch(path: Path, fields: BatchFields) -> Iterator[Record | RefusalError]:
    """Each record, or why its line was refused. Only a file that cannot be read at all raises."""
    # Bytes that are not UTF-8 are let through here, so that they cost only their own line.
    with refusing_unreadable(), path.open(encoding="utf-8-sig", errors="surrogateescape") as file:
        numbered = enumerate(_lines(file), 1)
        filled = ((number, line) for number, line in numbered if not _NO_RECORD.match(line))
        for position, (number, line) in enumerate(filled, 1):
            try:
                yield _record(_parsed(line), number, position, fields)
            except RefusalError as refusal:
                refusal.line = number
                if position == 1 and _is_no_batch(line):
                    raise
                yield refusal


def _lines(file: IO[str]) -> Iterator[str]:
    """The lines, each cut off just past the limit."""
    while line := file.readline(limits.RECORD.most + 1):
        yield line
        while line and not line.endswith("\n"):
            line = file.readline(limits.MB)


def _is_no_batch(first_line: str) -> bool:
    """UTF-16 and indented JSON would fail on every line; one message is enough."""
    return "\0" in first_line or first_line.strip() in ("[", "{")


def _parsed(line: str) -> dict[str, object]:
    limits.RECORD.check(len(line))
    try:
        record = json.loads(line.encode().decode("utf-8-sig"), strict=False)
    except UnicodeError as error:
        raise RefusalError(NOT_UTF8) from error
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "too deeply nested, or a number too long")
        advice = "write one whole JSON object on each line"
        raise RefusalError(f"not valid JSON ({cause}); {advice}") from error
    if not isinstance(record, dict):
        raise RefusalError('not a JSON object; write each line as {"description": "..."}')
    return record


def _record(record: dict[str, object], line: int, position: int, fields: BatchFields) -> Record:
    text = _field(record, fields.text, TEXT_FIELDS)
    if not isinstance(text, str):
        wanted = f"`{fields.text or TEXT_FIELDS[0]}`"
        has = _well_formed(", ".join(list(record)[:12]))[:200] or "none"
        advice = "name the right one as `text` under [batch] in site.toml"
        raise RefusalError(f"no text in a field {wanted} (the record's fields: {has}); {advice}")
    name = _field(record, fields.id, ID_FIELDS)
    image = _field(record, fields.image, IMAGE_FIELDS)
    return Record(
        line,
        position,
        _well_formed(text),
        _well_formed(str(name)) if isinstance(name, str | int | float) else None,
        _well_formed(image) if isinstance(image, str) else None,
    )


def _field(record: dict[str, object], chosen: str | None, usual: tuple[str, ...]) -> object:
    """The chosen field's value, or that of the first usual field that has one."""
    if chosen is None:
        folded = {key.strip().lower(): value for key, value in record.items()}
        return next((folded[key] for key in usual if folded.get(key) is not None), None)
    if chosen in record:
        return record[chosen]
    value: object = record
    for step in chosen.split("."):
        if isinstance(value, list):
            value = {str(index): member for index, member in enumerate(value)}
        value = value.get(step) if isinstance(value, dict) else None
    return value


def _well_formed(text: str) -> str:
    """JSON can hold half of an emoji, as when a model's output is cut off; UTF-8 cannot."""
    return text.encode(errors="replace").decode()
