"""Finds the descriptions that a converter writes as ordinary paragraphs, as Docling does."""

import re
from collections.abc import Sequence
from itertools import takewhile

from msgspec import structs

from figurebook.splitting.chunks import Chunk
from figurebook.splitting.converters import DOCLING
from figurebook.splitting.wording import (
    DESCRIPTION_SECTION,
    MODEL_OPENING,
    OPENING,
    OVERVIEW,
    PICTURE_CLASS,
)

_LABEL = re.compile(r"(?:\[(?:Description|Tabular [Cc]hart)\] )?")  # Docling's `mark_meta`
_LIST_OR_TABLE = re.compile(r"(?:[-*+]|\d+\.) |\|")


def with_unmarked(text: str, chunks: Sequence[Chunk]) -> list[Chunk]:
    """The chunks, with each such description folded into its picture.

    Docling's versions differ in whether it comes before or after the picture, so the side on which
    more are found is taken for the whole document.
    """
    bare = [i for i, chunk in enumerate(chunks) if chunk.converter and not chunk.description]
    before = {i: run for i in bare if (run := _before(text, chunks, i))}
    after = {i: run for i in bare if (run := _after(text, chunks, i))}
    runs = after if len(after) > len(before) else before
    taken = {chunk.start for run in runs.values() for chunk in run}
    return [
        _folded(text, chunk, runs[index]) if index in runs else chunk
        for index, chunk in enumerate(chunks)
        if chunk.start not in taken
    ]


def _before(text: str, chunks: Sequence[Chunk], index: int) -> Sequence[Chunk]:
    if chunks[index].converter is not DOCLING:
        return ()
    start = index
    while start and _may_describe(chunks[start - 1]):
        start -= 1
    run = chunks[start:index]
    opened = [i for i, chunk in enumerate(run) if _opens(text, chunk) or _hint(text, chunk)]
    if start and chunks[start - 1].kind == "caption":
        # A caption straight after a picture may be that picture's, and be followed by the paper.
        own = start < 2 or chunks[start - 2].kind != "picture"
        if 0 in opened or (own and len(run) == 1):
            return run
    if not opened:
        return ()
    first = max((i for i in opened if MODEL_OPENING.match(text, run[i].start)), default=opened[-1])
    while first - 1 in opened:
        first -= 1
    sure = MODEL_OPENING.match(text, run[first].start) or run[first].kind == "heading"
    return run[first:] if sure or _stretch(text, run[first:]) == run[first:] else ()


def _after(text: str, chunks: Sequence[Chunk], index: int) -> Sequence[Chunk]:
    following = (chunks[i] for i in range(index + 1, len(chunks)))
    run = list(takewhile(lambda chunk: _may_describe(chunk), following))
    opening = [chunk for chunk in run[:2] if not _hint(text, chunk)][:1]
    if not opening or not _opens(text, opening[0]):
        return ()
    labelled = text[opening[0].start] == "["
    sure = labelled or MODEL_OPENING.match(text, opening[0].start)
    return _stretch(text, run) if sure or chunks[index].converter is DOCLING else ()


def _stretch(text: str, run: Sequence[Chunk]) -> Sequence[Chunk]:
    """As much of the run as plainly belongs to the description that opens it."""
    for index in range(1, len(run)):
        chunk, above = run[index], run[index - 1]
        introduces = text[chunk.start : chunk.end].rstrip("* ").endswith(":")
        joined = chunk.kind == "heading" or above.kind == "heading" or _hint(text, above)
        listed = _LIST_OR_TABLE.match(text, chunk.start)
        if not (introduces or joined or listed or _opens(text, chunk) or _hint(text, chunk)):
            return run[:index]
    return run


def _may_describe(chunk: Chunk) -> bool:
    """A description has headings of its own, but those of the paper end it."""
    if chunk.kind != "heading":
        return chunk.kind == "text"
    title = chunk.title
    own = DESCRIPTION_SECTION.search(title) or OVERVIEW.match(title) or OPENING.match(title)
    return bool(own) or chunk.level > 2


def _opens(text: str, chunk: Chunk) -> bool:
    return _past_label(text, chunk) > chunk.start or bool(OPENING.match(text, chunk.start))


def _past_label(text: str, chunk: Chunk) -> int:
    label = _LABEL.match(text, chunk.start)
    return label.end() if label else chunk.start


def _hint(text: str, chunk: Chunk) -> str | None:
    found = PICTURE_CLASS.fullmatch(text, chunk.start, chunk.end)
    return found["hint"].lower() if found else None


def _folded(text: str, picture: Chunk, run: Sequence[Chunk]) -> Chunk:
    hints = [hint for chunk in run if (hint := _hint(text, chunk))]
    prose = [chunk for chunk in run if not _hint(text, chunk)]
    description = (_past_label(text, prose[0]), prose[-1].end) if prose else None
    return structs.replace(picture, description=description, hint=next(iter(hints), picture.hint))
