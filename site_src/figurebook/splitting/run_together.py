"""Separates descriptions that follow each other in one file.

A figure's panels have headings too, so the text is cut only on clear signs: each part opens with
a caption or a chart's title, or introduces a new picture as a model's answer does.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from figurebook.splitting.chunks import Chunk, ChunkKind
from figurebook.splitting.documents.captions import caption_of
from figurebook.splitting.excerpt import joined
from figurebook.splitting.links import image_links
from figurebook.splitting.piece import Caption, Cut, Piece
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
    plain,
)

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_FIGURE_NUMBER = re.compile(r"fig(?:ure|\.)? ?\d+", re.I)
_LONGEST_LABEL = 80


def cut_run_together(chunks: Sequence[Chunk]) -> Cut | None:
    for rule in (_at_titles, _at_captions, _at_answers):
        starts = rule(chunks)
        if len(starts) < 2 or _introduces_panels(chunks[: starts[0]]):
            continue
        is_marked = all(_is_complete(*chunks[start : start + 2]) for start in starts)
        parts = _parts(chunks, starts)
        if is_marked or (_two_have_values(parts) and not PANELS.search(parts[0])):
            return _cut(chunks, starts)
    return None


def second_figure(chunks: Sequence[Chunk]) -> int | None:
    """The line of a second caption that has values of its own, in a text that was not cut."""
    later = _numbered(chunks, ("caption", "heading", "picture"))[1:]
    return chunks[later[0]].line if _two_have_values(_parts(chunks, [0, *later])) else None


def _numbered(chunks: Sequence[Chunk], kinds: Sequence[ChunkKind]) -> list[int]:
    """Where each figure's number first stands in a title."""
    starts: dict[str | None, int] = {}
    for index, chunk in enumerate(chunks):
        if chunk.kind in kinds and _whole_number(chunk) and not PANEL_TITLE.match(chunk.title):
            starts.setdefault(caption_of(chunk.title).number, index)
    return list(starts.values())


def _parts(chunks: Sequence[Chunk], starts: Sequence[int]) -> list[str]:
    stretches = pairwise([*starts, len(chunks)])
    return ["\n\n".join(chunk.text for chunk in chunks[start:end]) for start, end in stretches]


def _two_have_values(parts: Sequence[str]) -> bool:
    return sum(bool(_NUMBER.search(_FIGURE_NUMBER.sub("", part))) for part in parts) > 1


def _at_titles(chunks: Sequence[Chunk]) -> list[int]:
    """ "## Bar Chart: Sales", "## Figure 2", or any heading with an "Overview" straight below."""
    titles = [index for index in range(len(chunks) - 1) if _is_title(*chunks[index : index + 2])]
    starts = [index for index in titles if chunks[index].level == chunks[titles[0]].level]
    if len(starts) == 1 and starts[0] == 0:  # the file's own title may be "Charts: 2024"
        inner = [index for index in titles[1:] if chunks[index].level == chunks[titles[1]].level]
        starts = [index for index in inner if _is_complete(*chunks[index : index + 2])]
    names = {caption_of(chunks[index].title).number or chunks[index].title for index in starts}
    if len(names) < 2:  # a model that repeats itself
        return []
    is_under_title = any(chunk.kind == "heading" for chunk in chunks[: starts[0]])
    alone = all(_stands_alone(*chunks[index : index + 2]) for index in starts)
    return starts if alone or not is_under_title else []


def _stands_alone(heading: Chunk, following: Chunk) -> bool:
    return _is_complete(heading, following) or bool(OPENING.match(following.text))


def _is_title(chunk: Chunk, following: Chunk) -> bool:
    if chunk.kind != "heading" or PANEL_TITLE.match(chunk.title):
        return _is_complete(chunk, following) and bool(OVERVIEW.match(following.title))
    return bool(CHART_TITLE.match(chunk.title)) or _is_complete(chunk, following)


def _is_complete(heading: Chunk, following: Chunk | None = None) -> bool:
    """Whether a heading opens what no panel has: a figure's number, or an overview of its own."""
    numbered = heading.title.lower().startswith("fig") and _whole_number(heading)
    overview = following and following.kind == "heading" and OVERVIEW.match(following.title)
    return heading.kind == "heading" and bool(numbered or overview)


def _at_captions(chunks: Sequence[Chunk]) -> list[int]:
    """ "Figure 1: ..." at the top, then "Figure 2: ..."."""
    captions = _numbered(chunks, ["caption"])
    starts = [index - (index > 0 and chunks[index - 1].kind == "picture") for index in captions]
    return starts if starts and starts[0] <= 2 else []


def _at_answers(chunks: Sequence[Chunk]) -> list[int]:
    """ "The image is a bar chart ...", at the top and then again, with any label above it."""
    starts = [
        _with_label(chunks, index)
        for index, chunk in enumerate(chunks)
        if chunk.kind == "text" and (_introduces(chunk) or _opens_after_rule(chunks, index))
    ]
    starts = [start for start in sorted(set(starts)) if not _opens_section(chunks[start])]
    if not starts or starts[0] > 1:
        return []
    # A model that begins again, or sums up, gives much the same numbers a second time.
    first, *later = (set(_NUMBER.findall(part)) for part in _parts(chunks, starts))
    is_new = (len(numbers - first) > min(len(numbers) / 2, 3) for numbers in later)
    return starts if any(is_new) else []


def _introduces(chunk: Chunk) -> bool:
    """The words may stand straight below a label: "Image 2:"."""
    lines = chunk.text[:400].split("\n")
    candidates = lines[:2] if len(lines[0]) < _LONGEST_LABEL else lines[:1]
    return any(map(INTRODUCTION.match, candidates))


def _opens_after_rule(chunks: Sequence[Chunk], index: int) -> bool:
    """ "A line chart of ..." may be a panel, unless it stands at the top or below a "---"."""
    text = chunks[index].text
    is_apart = index == 0 or chunks[index - 1].kind == "rule"
    return is_apart and text.startswith(("A ", "An ")) and bool(OPENING.match(text))


def _opens_section(chunk: Chunk) -> bool:
    """Whether it is the heading of one panel, or of a later section of a description."""
    label = chunk.title or plain(chunk.text.partition("\n")[0])
    is_later = CLOSING_SECTION.search(label) or DESCRIPTION_SECTION.search(label)
    return bool(is_later or PLACE_TITLE.match(label)) and not INTRODUCTION.match(label)


def _with_label(chunks: Sequence[Chunk], index: int) -> int:
    """Where a part starts, with the heading, picture or file name above its first paragraph."""
    for kinds in (("picture",), ("heading", "caption", "text")):
        above = chunks[index - 1] if index else None
        if above and above.kind in kinds and (above.kind != "text" or _is_label(above)):
            index -= 1
    return index


def _is_label(chunk: Chunk) -> bool:
    """ "Image 2:" or "=== sales.png ===", but no sentence and no item of a list."""
    words = chunk.text.strip()
    is_short = len(words) < _LONGEST_LABEL and "\n" not in words
    return is_short and not words.endswith(".") and not words.startswith(("- ", "* ", "|"))


def _whole_number(chunk: Chunk) -> bool:
    """ "Figure 2a" is a panel."""
    found = CAPTION.match(chunk.title)
    return found is not None and not found["number"][-1].islower()


def _introduces_panels(preamble: Sequence[Chunk]) -> bool:
    return any(
        OVERVIEW.match(chunk.title)
        or (chunk.kind == "text" and (OPENING.match(chunk.text) or PANELS.search(chunk.text)))
        for chunk in preamble
    )


def _cut(chunks: Sequence[Chunk], starts: Sequence[int]) -> Cut:
    pieces = []
    for position, (start, end) in enumerate(pairwise([*starts, len(chunks)]), 1):
        own = chunks[start : end - (chunks[end - 1].kind == "rule")]
        description = joined(chunk.excerpt for chunk in own)
        captions = (caption_of(chunk.title) for chunk in own[:2])
        caption = next((Caption(c.label, c.number) for c in captions if c.number), Caption())
        name, links = caption.number or str(position), image_links(description.text)
        pieces.append(Piece(description, position, name, caption, links=links))
    titles = [chunk.title for chunk in chunks[: starts[0]] if chunk.kind == "heading"]
    return Cut(tuple(pieces), titles[0] if titles else None)
