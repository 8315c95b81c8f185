"""Finds the descriptions that a converter writes as ordinary paragraphs, as Docling does.

Docling writes the caption, the picture, the description, and then the picture's class ("Bar chart")
and a table of its values, if it has those. Its older releases put all but the table before the
picture. Marker marks the first paragraph of a description, but not its end.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile

from msgspec import structs

from figurebook.splitting.chunks import Chunk
from figurebook.splitting.converters import DOCLING, MARKER
from figurebook.splitting.wording import (
    DESCRIPTION_SECTION,
    DESCRIPTION_TITLE,
    MODEL_OPENING,
    OPENING,
    OVERVIEW,
    PICTURE_CLASS,
    SUBSECTION,
    is_by_authors,
    speaks_of_picture,
)

Run = Sequence[Chunk]

_LABEL = re.compile(r"\[(?:Description|Tabular [Cc]hart)\] ")  # Docling's `mark_meta`
_LIST = re.compile(r"(?:[-*+]|\d+\.) ")


def with_unmarked(text: str, chunks: Sequence[Chunk]) -> list[Chunk]:
    """The chunks, with each such description folded into its picture."""
    bare = [i for i, chunk in enumerate(chunks) if chunk.converter and not chunk.description]
    before = {i: run for i in bare if (run := _before(text, chunks, i))}
    after = {i: run for i in bare if (run := _after(text, chunks, i))}
    runs = after if _votes(after, chunks, 1) > _votes(before, chunks, -1) else before
    runs |= {i: run for i in range(len(chunks)) if (run := _rest_of_marked(text, chunks, i))}
    taken = {chunk.start for run in runs.values() for chunk in run}
    return [
        _folded(text, chunk, runs[index]) if index in runs else chunk
        for index, chunk in enumerate(chunks)
        if chunk.start not in taken
    ]


def _votes(runs: Mapping[int, Run], chunks: Sequence[Chunk], side: int) -> tuple[int, int]:
    """One side holds for a whole document. A run with a picture at both ends proves less."""
    pictures = {index for index, chunk in enumerate(chunks) if chunk.kind == "picture"}
    beyond = (index + side * (len(run) + 1) for index, run in runs.items())
    return sum(index not in pictures for index in beyond), len(runs)


def _before(text: str, chunks: Sequence[Chunk], index: int) -> Run:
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


def _after(text: str, chunks: Sequence[Chunk], index: int) -> Run:
    run = _following(chunks, index)
    if not run:
        return ()
    if chunks[index].converter is not DOCLING:
        return _stretch(text, run) if MODEL_OPENING.match(text, run[0].start) else ()
    classed = next((i for i, chunk in enumerate(run) if _hint(text, chunk)), None)
    if classed is None:
        return _stretch(text, run) if _opens(text, run[0]) else ()
    rest = run[classed + 1 :]
    if classed == 0 and rest and _opens(text, rest[0]):
        return [run[0], *_stretch(text, rest)]
    has_table = bool(rest) and _is_table(text, rest[0])
    return run[: classed + 1 + has_table]


def _rest_of_marked(text: str, chunks: Sequence[Chunk], index: int) -> Run:
    """Marker keeps a figure and its caption together, so what parts them is the description."""
    picture = chunks[index]
    if picture.converter is not MARKER or not picture.description or picture.link:
        return ()
    run = _following(chunks, index)
    beyond = [chunk.kind for chunk in chunks[index + len(run) + 1 : index + len(run) + 3]]
    captions_lead = index > 0 and chunks[index - 1].kind == "caption" and "picture" in beyond
    ends_at_caption = beyond[:1] == ["caption"] and not captions_lead
    if ends_at_caption and not any(is_by_authors(text[c.start : c.end]) for c in run):
        return run
    paragraphs = takewhile(lambda chunk: chunk.kind == "text", run)
    return _stretch(text, [picture, *paragraphs])[1:]


def _following(chunks: Sequence[Chunk], index: int) -> Run:
    return list(takewhile(_may_describe, (chunks[i] for i in range(index + 1, len(chunks)))))


def _stretch(text: str, run: Run) -> Run:
    """As much of the run as plainly belongs to the description that opens it."""
    for index in range(1, len(run)):
        if not _continues(text, run[index - 1], run[index]):
            return run[:index]
    return run


def _continues(text: str, above: Chunk, chunk: Chunk) -> bool:
    if "heading" in (above.kind, chunk.kind) or _hint(text, above) or _hint(text, chunk):
        return True
    words = text[chunk.start : chunk.end]
    is_listing = _LIST.match(words) or _is_table(text, chunk) or words.rstrip("* ").endswith(":")
    return bool(is_listing) or _opens(text, chunk) or speaks_of_picture(words)


def _may_describe(chunk: Chunk) -> bool:
    """A description has headings of its own, but those of the paper end it."""
    if chunk.kind != "heading":
        return chunk.kind == "text"
    title = chunk.title
    own = DESCRIPTION_SECTION.search(title) or OVERVIEW.match(title) or OPENING.match(title)
    is_minor = chunk.level > 2 and not SUBSECTION.match(title)
    return bool(own or DESCRIPTION_TITLE.fullmatch(title)) or is_minor


def _opens(text: str, chunk: Chunk) -> bool:
    opening = _LABEL.match(text, chunk.start) or OPENING.match(text, chunk.start)
    return bool(opening or DESCRIPTION_TITLE.fullmatch(chunk.title))


def _is_table(text: str, chunk: Chunk) -> bool:
    return text.startswith("|", _past_label(text, chunk))


def _past_label(text: str, chunk: Chunk) -> int:
    label = _LABEL.match(text, chunk.start)
    return label.end() if label else chunk.start


def _hint(text: str, chunk: Chunk) -> str | None:
    found = PICTURE_CLASS.fullmatch(text, chunk.start, chunk.end)
    return found["hint"].lower() if found else None


def _folded(text: str, picture: Chunk, run: Run) -> Chunk:
    if picture.description:
        return structs.replace(picture, description=(picture.description[0], run[-1].end))
    hints = [hint for chunk in run if (hint := _hint(text, chunk))]
    prose = [chunk for chunk in run if not _hint(text, chunk)]
    description = (_past_label(text, prose[0]), prose[-1].end) if prose else None
    return structs.replace(picture, description=description, hint=next(iter(hints), picture.hint))
