"""Reads a batch one record at a time: JSON Lines, a JSON array, or CSV."""

import csv
import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import IO

from figurebook.model.settings import BatchFields
from figurebook.model.source import STANDARD_INPUT
from figurebook.sources import limits
from figurebook.sources.json_text import json_refusal, parsed_json
from figurebook.sources.listing import suffix_of
from figurebook.sources.records import Fields, text_field
from figurebook.sources.refusal import RefusalError, refusing_unreadable
from figurebook.sources.text_file import NOT_UTF8

Items = Iterator[tuple[int, Fields | RefusalError]]  # each with its line

_NO_RECORD = re.compile(r"\s*+(?:$|#|//|```)")  # an empty line, a comment, or a chat's code fence
_BETWEEN_ITEMS = re.compile(r"[\s,]*")
_NUMBER_OR_CHART = re.compile(r"\d|chart|graph|plot|image|figure", re.I)
_CELL_EDGE = re.compile(r'[,;\t"\n]')
_CSV_SUFFIXES = (".csv", ".tsv")
_SAMPLE = 20  # rows


def read_batch(path: Path, fields: BatchFields) -> Items:
    """Each record, or why it was refused. Only what ends the reading of the file raises."""
    # Bytes that are not UTF-8 are let through here, so that they cost only their own record.
    is_piped = path.name == STANDARD_INPUT
    with (
        refusing_unreadable(),
        open(
            sys.stdin.fileno() if is_piped else path,
            encoding="utf-8-sig",
            errors="surrogateescape",
            closefd=not is_piped,
        ) as file,
    ):
        if suffix_of(path.name) in _CSV_SUFFIXES:
            yield from _rows(file, fields)
            return
        line = 1
        while (first := file.read(1)).isspace():
            line += first == "\n"
        if first == "[" and (is_piped or suffix_of(path.name) == ".json"):
            yield from _array(file, line)
        else:
            yield from _json_lines(_lines(file, first), line)


def is_csv_batch(path: Path, fields: BatchFields) -> bool:
    """Whether it is a CSV file with a column of descriptions, as against one of names."""
    if suffix_of(path.name) not in _CSV_SUFFIXES:
        return False
    texts = []
    with suppress(RefusalError):
        records = (record for _, record in islice(read_batch(path, fields), _SAMPLE))
        texts = [text_field(record, fields) for record in records if isinstance(record, dict)]
    prose = [text for text in texts if isinstance(text, str) and len(text.split()) > 7]
    return sum(bool(_NUMBER_OR_CHART.search(text)) for text in prose) * 2 >= len(texts) > 0


def _json_lines(lines: Iterator[str], first_line: int) -> Items:
    numbered = enumerate(lines, first_line)
    filled = ((number, line) for number, line in numbered if not _NO_RECORD.match(line))
    for position, (number, line) in enumerate(filled, 1):
        try:
            limits.RECORD.check(len(line))
            record = parsed_json(_decoded(line), "write one whole JSON object on each line")
            yield number, _object(record)
        except RefusalError as refusal:
            refusal.line = number
            # UTF-16 and indented JSON would fail on every line; one message is enough.
            if position == 1 and ("\0" in line or line.strip() in ("[", "{")):
                raise
            yield number, refusal


def _lines(file: IO[str], opening: str = "") -> Iterator[str]:
    """The lines, each cut off just past the limit."""
    while line := opening + file.readline(limits.RECORD.most + 1):
        yield line
        opening = ""
        while line and not line.endswith("\n"):
            line = file.readline(limits.MB)


def _array(file: IO[str], line: int) -> Items:
    """The items after the opening bracket. Past one that is broken, no other can be found."""
    decoder, text, start = json.JSONDecoder(strict=False), "", 0
    while True:
        gap = _BETWEEN_ITEMS.match(text, start)
        line, start = line + (gap[0].count("\n") if gap else 0), gap.end() if gap else start
        if text.startswith("]", start):
            return
        try:
            item, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            limits.RECORD.check(len(text) - start, line)
            more = file.read(max(len(text) - start, 65_536))
            if not more or isinstance(error, RecursionError):
                refusal = json_refusal(error, "the records from here on are not read")
                raise RefusalError(str(refusal), line) from error
            text, start = text[start:] + more, 0
            continue
        try:
            _decoded(text[start:end])
            yield line, {"description": item} if isinstance(item, str) else _object(item)
        except RefusalError as refusal:
            yield line, refusal
        line, start = line + text.count("\n", start, end), end


def _rows(file: IO[str], fields: BatchFields) -> Items:
    """The header is the first line that names a column of text. A title may stand above it."""
    head = list(islice(_lines(file), _SAMPLE))
    named = (dict.fromkeys(_CELL_EDGE.split(line[: limits.MB]), "") for line in head)
    above = next((n for n, names in enumerate(named) if text_field(names, fields) is not None), 0)
    delimiter = max(",;\t", key="".join(head[above : above + 1]).count)
    reader = csv.reader(chain(head[above:], _lines(file)), delimiter=delimiter)
    try:
        names, line = next(reader, []), above + reader.line_num + 1
        for cells in reader:
            try:
                if _decoded("".join(cells)).strip("` \t"):
                    yield (
                        line,
                        {name: cell for name, cell in zip(names, cells, strict=False) if cell},
                    )
            except RefusalError as refusal:
                yield line, refusal
            line = above + reader.line_num + 1
    except csv.Error as error:
        advice = "look for an unclosed quote, or save the records as JSON Lines"
        raise RefusalError(f"not valid CSV ({error}); {advice}", above + reader.line_num) from error


def _decoded(text: str) -> str:
    try:
        return text.encode().decode("utf-8-sig")
    except UnicodeError as error:
        raise RefusalError(NOT_UTF8) from error


def _object(record: object) -> Fields:
    if not isinstance(record, dict):
        raise RefusalError('not a JSON object; write each record as {"description": "..."}')
    return record
