"""The proposals file beside a source file: a model's answer for each of its figures."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from figurebook.english.wording import counted
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.proposal import Answer
from figurebook.model.source import Source
from figurebook.sources import limits
from figurebook.sources.manifest import digest
from figurebook.sources.refusal import RefusalError
from figurebook.sources.text_file import read_text

SUFFIX = ".proposals"  # after the source file's whole name. Nothing else reads such a file
FORMAT = 1
HASH_DIGITS = 16
_LAST_COMMA = re.compile(r",(?=\n\s*\])")  # left where the last line of a list was deleted


class _Head(Struct):
    format: int


class _File(Struct):
    figures: list[Answer]


def hash_of(source: Source) -> str:
    """Of its text, and of a data file's header, whose labels the model is given."""
    header = source.table.rows[0].cells if source.table else ()
    return digest("\0".join((source.text, *header)).encode(errors="replace"))[:HASH_DIGITS]


def read_answers(file: Path) -> list[Answer]:
    text = _LAST_COMMA.sub("", read_text(file, limits.TEXT_FILE))
    try:
        if msgspec.json.decode(text, type=_Head).format != FORMAT:
            raise RefusalError("is in a format that this Figurebook does not know; upgrade it")
        return msgspec.json.decode(text, type=_File).figures
    except (msgspec.DecodeError, RecursionError) as error:
        advice = "restore it, or delete it and run `figurebook propose`"
        raise RefusalError(f"is not a proposals file ({error}); {advice}") from error


def with_answers(
    root: Path, path: str, found: Iterable[Source | Diagnostic]
) -> Iterator[Source | Diagnostic]:
    """`found` is of the file at `path`. What is said of its proposals stays off the site."""
    try:
        answers = read_answers(root / (path + SUFFIX))
    except RefusalError as refusal:
        answers = []
        yield Diagnostic("warning", path + SUFFIX, refusal.line, str(refusal), private=True)
    by_hash, slugs, stale = {a.hash: a for a in answers}, {a.slug for a in answers}, []
    for item in found:
        if isinstance(item, Source):
            item = replace(item, answer=by_hash.get(hash_of(item)))
            stale += [item.first_line] if item.slug in slugs and not item.answer else []
        yield item
    if stale:
        ignored = f"{counted(len(stale), 'proposal')} ignored, as the text or table has changed"
        message = f"{ignored}; run `figurebook propose`"
        yield Diagnostic("notice", path, stale[0], message, private=True)


def entry_of(answer: Answer) -> str:
    """With each value and each claim on a line of its own, for the sake of diffs."""
    fields = msgspec.to_builtins(answer)
    lines = (f'    "{key}": {_lines(value)}' for key, value in fields.pop("proposal").items())
    return f'  {_line(fields)[:-1]}, "proposal": {{\n' + ",\n".join(lines) + "\n  }}"


def file_of(entries: Iterable[str]) -> bytes:
    return (f'{{"format": {FORMAT}, "figures": [\n' + ",\n".join(entries) + "\n]}\n").encode()


def _lines(value: Sequence[object]) -> str:
    if isinstance(value, str) or not value:
        return _line(value)
    return "[\n" + ",\n".join(f"      {_line(item)}" for item in value) + "\n    ]"


def _line(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
