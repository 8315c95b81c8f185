"""Separates descriptions that follow each other in one file.

A figure's panels have headings too, so the text is cut only on clear signs: each part opens with
a caption or a chart's title, or opens as a model's answer does and is set off from the last.
"""

from collections.abc import Sequence
from itertools import pairwise

from figurebook.splitting.chunks import Chunk, first_image
from figurebook.splitting.document import caption_parts
from figurebook.splitting.piece import Cut, Piece, Text
from figurebook.splitting.wording import (
    CAPTION,
    CHART_TITLE,
    MODEL_OPENING,
    OPENING,
    OVERVIEW,
    PANEL_TITLE,
    PANELS,
)


def cut_run_together(text: Text, chunks: Sequence[Chunk]) -> Cut | None:
    for rule in (_at_titles, _at_captions, _at_answers):
        starts = rule(text.content, chunks)
        if len(starts) > 1 and not _introduces_panels(text.content, chunks[: starts[0]]):
            return _cut(text, chunks, starts)
    return None


def _at_titles(text: str, chunks: Sequence[Chunk]) -> list[int]:
    """ "## Bar Chart: Sales", "## Figure 2", or any heading with an "Overview" straight below."""
    titles = [index for index in range(len(chunks) - 1) if _is_title(*chunks[index : index + 2])]
    starts = [index for index in titles if chunks[index].level == chunks[titles[0]].level]
    if len(starts) == 1 and starts[0] == 0:  # the file's own title may be "Charts: 2024"
        inner = [index for index in titles[1:] if chunks[index].level == chunks[titles[1]].level]
        starts = [index for index in inner if _is_complete(*chunks[index : index + 2])]
    if len({chunks[index].title for index in starts}) < 2:  # a model that repeats itself
        return []
    complete = all(_is_complete(*chunks[index : index + 2]) for index in starts)
    first_part = text[chunks[starts[0]].start : chunks[starts[1]].start]
    return starts if complete or not PANELS.search(first_part) else []


def _is_title(chunk: Chunk, following: Chunk) -> bool:
    if chunk.kind != "heading" or PANEL_TITLE.match(chunk.title):
        return _is_complete(chunk, following) and bool(OVERVIEW.match(following.title))
    return bool(CHART_TITLE.match(chunk.title)) or _is_complete(chunk, following)


def _is_complete(heading: Chunk, following: Chunk) -> bool:
    """Whether a heading opens what no panel has: a figure's number, or an overview of its own."""
    numbered = heading.title.lower().startswith("fig") and _whole_number(heading)
    overview = following.kind == "heading" and OVERVIEW.match(following.title)
    return heading.kind == "heading" and bool(numbered or overview)


def _at_captions(text: str, chunks: Sequence[Chunk]) -> list[int]:
    """ "Figure 1: ..." at the top, then "Figure 2: ..."."""
    starts: dict[str | None, int] = {}
    for index, chunk in enumerate(chunks):
        if chunk.kind == "caption" and not PANEL_TITLE.match(chunk.title) and _whole_number(chunk):
            under_image = index > 0 and chunks[index - 1].kind == "picture"
            starts.setdefault(caption_parts(chunk.title)[0], index - under_image)
    indices = list(starts.values())
    return indices if indices and indices[0] <= 2 else []


def _at_answers(text: str, chunks: Sequence[Chunk]) -> list[int]:
    """ "The image is ...", at the top and again after a rule or an image."""
    starts = []
    for index, (above, chunk) in enumerate(pairwise([None, *chunks])):
        if chunk and MODEL_OPENING.match(text, chunk.start):
            if above is None or above.kind == "rule":
                starts.append(index)
            elif above.kind == "picture":
                starts.append(index - 1)
    parts = {text[chunks[index].start : chunks[index].start + 400] for index in starts}
    return starts if len(parts) > 1 and starts[0] <= 1 else []


def _whole_number(chunk: Chunk) -> bool:
    """ "Figure 2a" is a panel."""
    found = CAPTION.match(chunk.title)
    return bool(found) and not (found and found["number"][-1].islower())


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
        labels = (caption_parts(chunk.title)[0] for chunk in own[:2])
        number = next(filter(None, labels), None)
        name = number or str(position)
        pieces.append(Piece(content, lines, position, name, number, link=first_image(content)))
    titles = [chunk.title for chunk in chunks[: starts[0]] if chunk.kind == "heading"]
    return Cut(tuple(pieces), titles[0] if titles else None)
