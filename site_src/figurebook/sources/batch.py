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
_NEXT_ITEM = re.compile(r"[^\s,]")
_NUMBER_OR_CHART = re.compile(r"\d|chart|graph|plot|image|figure", re.I)
_CELL_EDGE = re.compile(r'[,;\t"\n]')
_CSV_SUFFIXES = (".csv", ".tsv")
_SAMPLE = 20  # rows


class _MisquotedError(RefusalError):
    """A row of CSV that a text's own commas or quotes have broken."""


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
    records = []
    with suppress(RefusalError):
        records = [record for _, record in islice(read_batch(path, fields), _SAMPLE)]
    signs = [_describes(text_field(each, fields)) for each in records if isinstance(each, dict)]
    signs += [True for each in records if isinstance(each, _MisquotedError)]
    return sum(signs) * 2 >= len(signs) > 0


def _describes(text: object) -> bool:
    if not isinstance(text, str) or not _NUMBER_OR_CHART.search(text):
        return False
    return len(text.split()) > (3 if text.endswith(".") else 7)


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
        end = found.start() if (found := _NEXT_ITEM.search(text, start)) else len(text)
        line, start = line + text.count("\n", start, end), end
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
    above = next(
        (n for n, names in enumerate(named) if text_field(names, fields) is not None), None
    )
    if above is None:
        return
    delimiter = max(",;\t", key=head[above].count)
    csv.field_size_limit(max(csv.field_size_limit(), limits.RECORD.most))  # an image may be in one
    reader = csv.reader(chain(head[above:], _lines(file)), delimiter=delimiter, strict=True)
    names: list[str] = []
    while True:
        line = above + reader.line_num + 1
        try:
            cells = next(reader, None)
            if cells is None:
                return
            if not names:
                names = cells
            elif _decoded("".join(cells)).strip("` \t"):
                yield line, _named(cells, names)
        except csv.Error as error:
            advice = 'close each quote, and write one inside a text as ""'
            yield line, _MisquotedError(f"not valid CSV ({error}); {advice}")
        except RefusalError as refusal:
            yield line, refusal


def _named(cells: list[str], names: list[str]) -> Fields:
    if any(cells[len(names) :]):
        advice = "put a text that has commas in quotes"
        raise _MisquotedError(f"has more cells than the header; {advice}")
    return {name: cell for name, cell in zip(names, cells, strict=False) if cell}


def _decoded(text: str) -> str:
    try:
        return text.encode().decode("utf-8-sig")
    except UnicodeError as error:
        raise RefusalError(NOT_UTF8) from error


def _object(record: object) -> Fields:
    if not isinstance(record, dict):
        raise RefusalError('not a JSON object; write each record as {"description": "..."}')
    return record
