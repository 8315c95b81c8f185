"""Separates descriptions that follow each other in one file.

A figure's panels have headings too, so the text is cut only on clear signs: each part opens with
a caption or a chart's title, or introduces a new picture as a model's answer does.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from figurebook.splitting.captions import Caption
from figurebook.splitting.chunks import Chunk, plain
from figurebook.splitting.links import image_links
from figurebook.splitting.piece import Cut, Piece, Text
from figurebook.splitting.wording import (
    CAPTION,
    CHART_TITLE,
    CLOSING_SECTION,
    DESCRIPTION_SECTION,
    INTRODUCTION,
    OPENING,
    OVERVIEW,
    PANEL_TITLE,
    PANELS,
    PLACE_TITLE,
)

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_FIGURE_NUMBER = re.compile(r"fig(?:ure|\.)? ?\d+", re.I)
_LONGEST_LABEL = 80


def cut_run_together(text: Text, chunks: Sequence[Chunk]) -> Cut | None:
    for rule in (_at_titles, _at_captions, _at_answers):
        starts = rule(text.content, chunks)
        if len(starts) < 2 or _introduces_panels(text.content, chunks[: starts[0]]):
            continue
        is_marked = all(_is_complete(*chunks[start : start + 2]) for start in starts)
        if is_marked or _each_has_values(_parts(text.content, chunks, starts)):
            return _cut(text, chunks, starts)
    return None


def _parts(text: str, chunks: Sequence[Chunk], starts: Sequence[int]) -> list[str]:
    offsets = [*(chunks[start].start for start in starts), len(text)]
    return [text[start:end] for start, end in pairwise(offsets)]


def _each_has_values(parts: Sequence[str]) -> bool:
    """Whether two parts at least have numbers, and the first does not speak of the others."""
    valued = [part for part in parts if _NUMBER.search(_FIGURE_NUMBER.sub("", part))]
    return len(valued) > 1 and not PANELS.search(parts[0])


def _at_titles(text: str, chunks: Sequence[Chunk]) -> list[int]:
    """ "## Bar Chart: Sales", "## Figure 2", or any heading with an "Overview" straight below."""
    titles = [index for index in range(len(chunks) - 1) if _is_title(*chunks[index : index + 2])]
    starts = [index for index in titles if chunks[index].level == chunks[titles[0]].level]
    if len(starts) == 1 and starts[0] == 0:  # the file's own title may be "Charts: 2024"
        inner = [index for index in titles[1:] if chunks[index].level == chunks[titles[1]].level]
        starts = [index for index in inner if _is_complete(*chunks[index : index + 2])]
    names = {Caption.of(chunks[index].title).number or chunks[index].title for index in starts}
    if len(names) < 2:  # a model that repeats itself
        return []
    is_under_title = any(chunk.kind == "heading" for chunk in chunks[: starts[0]])
    alone = all(_stands_alone(text, *chunks[index : index + 2]) for index in starts)
    return starts if alone or not is_under_title else []


def _stands_alone(text: str, heading: Chunk, following: Chunk) -> bool:
    return _is_complete(heading, following) or bool(OPENING.match(text, following.start))


def _is_title(chunk: Chunk, following: Chunk) -> bool:
    if chunk.kind != "heading" or PANEL_TITLE.match(chunk.title):
        return _is_complete(chunk, following) and bool(OVERVIEW.match(following.title))
    return bool(CHART_TITLE.match(chunk.title)) or _is_complete(chunk, following)


def _is_complete(heading: Chunk, following: Chunk | None = None) -> bool:
    """Whether a heading opens what no panel has: a figure's number, or an overview of its own."""
    numbered = heading.title.lower().startswith("fig") and _whole_number(heading)
    overview = following and following.kind == "heading" and OVERVIEW.match(following.title)
    return heading.kind == "heading" and bool(numbered or overview)


def _at_captions(text: str, chunks: Sequence[Chunk]) -> list[int]:
    """ "Figure 1: ..." at the top, then "Figure 2: ..."."""
    starts: dict[str | None, int] = {}
    for index, chunk in enumerate(chunks):
        if chunk.kind == "caption" and not PANEL_TITLE.match(chunk.title) and _whole_number(chunk):
            under_image = index > 0 and chunks[index - 1].kind == "picture"
            starts.setdefault(Caption.of(chunk.title).number, index - under_image)
    indices = list(starts.values())
    return indices if indices and indices[0] <= 2 else []


def _at_answers(text: str, chunks: Sequence[Chunk]) -> list[int]:
    """ "The image is a bar chart ...", at the top and then again, with any label above it."""
    starts = [
        _with_label(text, chunks, index)
        for index, chunk in enumerate(chunks)
        if chunk.kind == "text" and _introduces(text, chunk)
    ]
    starts = [start for start in sorted(set(starts)) if not _opens_section(text, chunks[start])]
    if not starts or starts[0] > 1:
        return []
    # A model that begins again, or sums up, gives much the same numbers a second time.
    first, *later = (set(_NUMBER.findall(part)) for part in _parts(text, chunks, starts))
    is_new = (len(numbers - first) > min(len(numbers) / 2, 3) for numbers in later)
    return starts if any(is_new) else []


def _introduces(text: str, chunk: Chunk) -> bool:
    """The words may stand straight below a label: "Image 2:"."""
    lines = text[chunk.start : min(chunk.end, chunk.start + 400)].split("\n")
    candidates = lines[:2] if len(lines[0]) < _LONGEST_LABEL else lines[:1]
    return any(map(INTRODUCTION.match, candidates))


def _opens_section(text: str, chunk: Chunk) -> bool:
    """Whether it is the heading of one panel, or of a later section of a description."""
    label = chunk.title or plain(text[chunk.start : chunk.end].partition("\n")[0])
    is_later = CLOSING_SECTION.search(label) or DESCRIPTION_SECTION.search(label)
    return bool(is_later or PLACE_TITLE.match(label)) and not INTRODUCTION.match(label)


def _with_label(text: str, chunks: Sequence[Chunk], index: int) -> int:
    """Where a part starts, with the heading, picture or file name above its first paragraph."""
    for kinds in (("picture",), ("heading", "caption", "text")):
        above = chunks[index - 1] if index else None
        if above and above.kind in kinds and (above.kind != "text" or _is_label(text, above)):
            index -= 1
    return index


def _is_label(text: str, chunk: Chunk) -> bool:
    """ "Image 2:" or "=== sales.png ===", but no sentence and no item of a list."""
    words = text[chunk.start : chunk.end].strip()
    is_short = len(words) < _LONGEST_LABEL and "\n" not in words
    return is_short and not words.endswith(".") and not words.startswith(("- ", "* ", "|"))


def _whole_number(chunk: Chunk) -> bool:
    """ "Figure 2a" is a panel."""
    found = CAPTION.match(chunk.title)
    return found is not None and not found["number"][-1].islower()


def _introduces_panels(text: str, preamble: Sequence[Chunk]) -> bool:
    return any(
        OVERVIEW.match(chunk.title)
        or (chunk.kind == "text" and OPENING.match(text, chunk.start))
        or (chunk.kind == "text" and PANELS.search(text, chunk.start, chunk.end))
        for chunk in preamble
    )


def _cut(text: Text, chunks: Sequence[Chunk], starts: Sequence[int]) -> Cut:
    pieces = []
    for position, (start, end) in enumerate(pairwise([*starts, len(chunks)]), 1):
        own = [chunk for chunk in chunks[start:end] if chunk.kind != "rule"]
        content, lines = text.stretch(own[0].start, own[-1].end)
        labels = (Caption.of(chunk.title).number for chunk in own[:2])
        number = next(filter(None, labels), None)
        name = number or str(position)
        pieces.append(Piece(content, lines, position, name, number, links=image_links(content)))
    titles = [chunk.title for chunk in chunks[: starts[0]] if chunk.kind == "heading"]
    return Cut(tuple(pieces), titles[0] if titles else None)
