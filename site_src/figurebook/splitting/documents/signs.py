"""Tells a document from a description, which may hold pictures, captions and markup too."""

import re
from collections.abc import Sequence

from figurebook.splitting.chunks import Chunk
from figurebook.splitting.converters import CHUNK_START
from figurebook.splitting.documents.captions import caption_of
from figurebook.splitting.documents.figures import is_figure
from figurebook.splitting.wording import (
    DESCRIPTION_SECTION,
    NUMBERED,
    OPENING,
    PANEL_TITLE,
    PAPER_SECTION,
    TABLE_CAPTION,
    is_by_authors,
    is_description_section,
    speaks_of_picture,
)

_CHUNK_START = re.compile(CHUNK_START)
_SCHOLARLY = re.compile(r"abstract|references|bibliography", re.I)
_DIGIT = re.compile(r"\d")


def is_converted(text: str, chunks: Sequence[Chunk]) -> bool:
    """Whether a converter's markup, or a paper's headings, show that it is a document."""
    converted = [index for index, chunk in enumerate(chunks) if chunk.converter]
    described = [index for index in converted if chunks[index].picture.description]
    titles, numbers = _titles(chunks), _numbers(chunks)
    if _CHUNK_START.search(text):
        return True
    if len(described) > 1:
        has_prose_above = any(chunk.kind == "text" for chunk in chunks[: described[0]])
        is_introduced = has_prose_above and not _is_description(chunks)
        return bool(titles) or len(numbers) != 1 or is_introduced  # or they are one figure's panels
    if described and len(numbers) > 1:
        return True
    if _is_paper(titles) and any(c.converter or c.kind == "caption" for c in chunks[1:]):
        return True
    if not converted or any(map(DESCRIPTION_SECTION.search, titles)):
        return False
    above = chunks[: (described or converted[::-1])[0]]
    has_many = len(converted) > 2 or (len(converted) > 1 and len(numbers) > 1)
    is_in_a_section = _are_sections(titles) and any(chunk.kind == "text" for chunk in above)
    return _is_more_than_a_title(above) and bool(described or has_many or is_in_a_section)


def has_body(chunks: Sequence[Chunk]) -> bool:
    """Whether, with no converter's markup, its authors' prose or tables stand around its figures.

    People write "we" and "Introduction" in a description too, so one sign is never enough.
    """
    titles = _titles(chunks)
    if _is_description(chunks):
        return False
    if _is_paper(titles) and any(map(_SCHOLARLY.search, titles)):
        return True
    first = next((index for index, chunk in enumerate(chunks) if is_figure(chunk)), 0)
    prose = [chunk.text for chunk in chunks if chunk.kind == "text"]
    has_parts = any(map(PAPER_SECTION.match, titles)) or any(map(TABLE_CAPTION.match, prose))
    numbers = _numbers(list(filter(is_figure, chunks)))
    is_published = any(map(is_by_authors, prose)) or any(c.credit for c in chunks if is_figure(c))
    is_report = len(numbers) > 1 and numbers == _numbers(chunks) and is_published
    # A description's own caption or picture stands at its top, and its prose is about that.
    is_in_a_section = (
        len(_titles(chunks[:first])) > 1
        and _gives_values(chunks[first])
        and not any(map(speaks_of_picture, prose))
    )
    has_prose_above = any(chunk.kind == "text" for chunk in chunks[:first])
    return has_prose_above and (has_parts or is_report or is_in_a_section)


def has_several_figures(chunks: Sequence[Chunk]) -> bool:
    """Whether two have numbered captions or, where none has, descriptions that give values."""
    figures = [c for c in chunks if is_figure(c) and not PANEL_TITLE.match(c.title)]
    valued = list(filter(_gives_values, figures))
    is_several = len(_numbers(figures)) > 1 or (len(valued) > 1 and not _numbers(chunks))
    return is_several and not _is_description(chunks)


def has_captions_below(chunks: Sequence[Chunk]) -> bool:
    """A file of descriptions that is cut at each caption would part these from theirs."""
    first = next((c for c in chunks if c.kind == "caption" or is_figure(c)), None)
    return first is not None and first.picture.needs_caption


def _gives_values(figure: Chunk) -> bool:
    return any(_DIGIT.search(each.text) for each in figure.picture.description)


def _is_description(chunks: Sequence[Chunk]) -> bool:
    """Whether it opens as one does, or has the sections of one."""
    first = next((chunk for chunk in chunks if chunk.kind in ("text", "caption")), None)
    has_sections = any(map(is_description_section, _titles(chunks)))
    return has_sections or bool(first and OPENING.match(first.text))


def _titles(chunks: Sequence[Chunk]) -> list[str]:
    return [chunk.title for chunk in chunks if chunk.kind == "heading"]


def _numbers(chunks: Sequence[Chunk]) -> set[str]:
    """Of the figures that have captions. "3a" and "3b" are one figure."""
    numbers = (caption_of(chunk.title).number for chunk in chunks if chunk.kind != "heading")
    return {number.rstrip("abcdefgh") for number in numbers if number}


def _is_paper(titles: Sequence[str]) -> bool:
    return sum(bool(PAPER_SECTION.match(title)) for title in titles) > 1


def _are_sections(titles: Sequence[str]) -> bool:
    numbered = [title for title in titles if NUMBERED.match(title)]
    return len(numbered) > 1 or any(map(PAPER_SECTION.match, titles))


def _is_more_than_a_title(above: Sequence[Chunk]) -> bool:
    """A description's own picture stands at its top, below a title and one more block at most."""
    kinds = [chunk.kind for chunk in above]
    return kinds.count("heading") > 1 or ("heading" in kinds and len(kinds) > 2)
