"""Gives each picture what stands next to it and describes it: prose, a table, a chart's block.

A converter seldom marks where a description ends. It runs up to a sign of the end, where there is
one, and then for as long as each block plainly goes on from the last. A `range` indexes the chunks.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from msgspec import structs

from figurebook.splitting.chunks import Chunk
from figurebook.splitting.converters import UNKNOWN
from figurebook.splitting.documents.captions import is_caption
from figurebook.splitting.documents.markup import Picture, hint_of
from figurebook.splitting.excerpt import Excerpt
from figurebook.splitting.wording import (
    CAPTION,
    CREDIT,
    DESCRIPTION_SECTION,
    DESCRIPTION_TITLE,
    MODEL_OPENING,
    OPENING,
    PICTURE_CLASS,
    SUBSECTION,
    TABLE_CAPTION,
    is_by_authors,
    is_description_section,
    names_chart,
    plain,
    speaks_of_picture,
)

_LABEL = re.compile(r"\s*\[(?:Description|Tabular [Cc]hart)\] ")  # Docling's `mark_meta`
_LIST = re.compile(r"(?:[-*+]|\d+\.) ")
_MOST_FOOTNOTES = 3  # between a picture and its description
_MOST_BLOCKS = 200  # in a description
_NONE = range(0)


def with_descriptions(scanned: Sequence[Chunk]) -> list[Chunk]:
    """The chunks, with each description attached to its picture.

    A table or description that has a figure's caption and no picture becomes a picture itself.
    """
    chunks = _with_credits(scanned)
    pictures = [i for i, c in enumerate(chunks) if c.kind == "picture" and not c.picture.is_whole]
    bare = [i for i in pictures if not chunks[i].picture.description]
    before = {i: run for i in bare if (run := _before(chunks, i))}
    after = {i: run for i in pictures if (run := _after(chunks, i))}
    after_bare = {i: after[i] for i in bare if i in after}
    if _support(before, chunks, -1) >= _support(after_bare, chunks, 1):
        after = {i: run for i, run in after.items() if not chunks[i].picture.converter.classes}
    else:
        before = {}
    taken = {index for run in (*before.values(), *after.values()) for index in run}
    has_captions = any(map(is_caption, chunks))
    kept = []
    for index, chunk in enumerate(chunks):
        if chunk.kind == "picture" and not chunk.picture.is_whole:
            chunk = _attach(chunk, [chunks[i] for i in before.get(index, after.get(index, _NONE))])
            if index + 1 not in taken and _has_values_below(chunk, chunks, index):
                taken.add(index + 1)
                chunk = _attach(chunk, [chunks[index + 1]])
        elif has_captions and index not in taken and (run := _captioned(chunks, index)):
            taken.update(run[1:])
            unpictured = structs.replace(chunk, kind="picture", picture=Picture(UNKNOWN))
            chunk = _attach(unpictured, [chunks[i] for i in run], needs_caption=True)
        if index not in taken:
            kept.append(chunk)
    return kept


def _with_credits(chunks: Iterable[Chunk]) -> list[Chunk]:
    """A note below a picture or a caption is no part of the description, nor the end of it."""
    kept: list[Chunk] = []
    for chunk in chunks:
        credit = CREDIT.search(plain(chunk.text)) if chunk.kind == "note" else None
        if kept and chunk.kind == "note" and (credit or kept[-1].kind in ("picture", "caption")):
            kept[-1] = structs.replace(kept[-1], credit=kept[-1].credit or (credit and credit[1]))
        else:
            kept.append(structs.replace(chunk, kind="text") if chunk.kind == "note" else chunk)
    return kept


def _support(runs: Mapping[int, range], chunks: Sequence[Chunk], side: int) -> tuple[int, int]:
    """One side holds for a whole document. A run with a picture at both ends proves less."""
    beyond = (_at(chunks, index + side * (len(run) + 1)) for index, run in runs.items())
    return sum(each.kind != "picture" for each in beyond), len(runs)


def _before(chunks: Sequence[Chunk], index: int) -> range:
    if not chunks[index].picture.converter.classes:
        return _NONE
    start = index - len(_adjoining(chunks, range(index - 1, -1, -1)))
    opened = [i for i in range(start, index) if _opens(chunks[i]) or _class(chunks[i])]
    if _at(chunks, start - 1).kind == "caption":
        # A caption straight after a picture may be that picture's, and be followed by the paper.
        is_own = _at(chunks, start - 2).kind != "picture"
        if start in opened or (is_own and index - start == 1):
            return range(start, index)
    if not opened:
        return _NONE
    first = max((i for i in opened if MODEL_OPENING.match(chunks[i].text)), default=opened[-1])
    while first - 1 in opened:
        first -= 1
    is_clear = MODEL_OPENING.match(chunks[first].text) or chunks[first].kind == "heading"
    return range(first, index) if is_clear or _end(chunks, first + 1, index) == index else _NONE


def _after(chunks: Sequence[Chunk], index: int) -> range:
    picture = chunks[index].picture
    if picture.description and not picture.is_open:
        return _NONE
    following = range(index + 1, index + 1 + len(_adjoining(chunks, range(index + 1, len(chunks)))))
    start = following.start if picture.description else _opening(chunks, following, picture)
    if picture.converter.classes:
        classed = next((i for i in following if _class(chunks[i])), None)
        if classed == following.start and _opens(_at(chunks, classed + 1)):
            return range(classed, _end(chunks, classed + 2, following.stop))
        if classed is not None:
            first = start if start and start < classed and _by_model(chunks[start]) else index + 1
            has_table = classed + 1 in following and chunks[classed + 1].kind == "table"
            return range(first, classed + 1 + (has_table and names_chart(chunks[classed].text)))
    if start is None:
        return _NONE
    if picture.converter.up_to_caption and _ends_at_caption(chunks, following):
        return range(start, following.stop)
    repeats = (i for i in following if _repeats(chunks[i], picture))
    last_known = max(repeats, default=start - bool(picture.description))
    return range(start, _end(chunks, last_known + 1, following.stop))


def _opening(chunks: Sequence[Chunk], following: range, picture: Picture) -> int | None:
    """Where a description starts below its picture, which may have footnotes."""
    if following and picture.converter.unmarked and _opens(chunks[following.start]):
        return following.start
    near = following[: 1 + _MOST_FOOTNOTES * picture.converter.classes]
    short = takewhile(lambda i: i == near.start or len(chunks[i - 1].text) < 200, near)
    return next((i for i in short if _by_model(chunks[i])), None)


def _ends_at_caption(chunks: Sequence[Chunk], run: range) -> bool:
    above, below, beyond = (_at(chunks, i).kind for i in (run.start - 2, run.stop, run.stop + 1))
    captions_lead = above == "caption" and beyond == "picture"
    is_body = any(is_by_authors(chunks[i].text) for i in run)
    return below == "caption" and not captions_lead and not is_body


def _has_values_below(chunk: Chunk, chunks: Sequence[Chunk], index: int) -> bool:
    """Whether the table or block below a picture is that picture's, and not the document's."""
    below, picture = _at(chunks, index + 1), chunk.picture
    if below.kind != "table" or _is_a_table(chunks, index + 1):
        return below.kind == "chart"
    said = " ".join([picture.hint or "", *(each.text[:200] for each in picture.description)])
    is_caption_above, is_caption_below = (is_caption(_at(chunks, index + i)) for i in (-1, 2))
    if picture.converter.appends_table:
        return below.text.startswith("|") and (names_chart(said) or is_caption_above)
    if picture.converter.classes:
        return names_chart(picture.hint or "")
    return is_caption_below and not is_caption_above and not picture.description


def _captioned(chunks: Sequence[Chunk], index: int) -> range:
    """What starts here and may be a figure, because a figure's caption adjoins it."""
    chunk = chunks[index]
    if chunk.kind in ("table", "chart") and not _is_a_table(chunks, index):
        stop = index + 1
    elif chunk.kind == "text" and MODEL_OPENING.match(chunk.text):
        stop = _end(chunks, index + 1, index + len(_adjoining(chunks, range(index, len(chunks)))))
    else:
        return _NONE
    is_captioned = is_caption(_at(chunks, index - 1)) or is_caption(_at(chunks, stop))
    return range(index, stop) if is_captioned else _NONE


def _adjoining(chunks: Sequence[Chunk], indices: range) -> list[int]:
    """As many as may be a description. It has headings of its own, but the paper's end it."""

    def may_describe(index: int) -> bool:
        chunk, title = chunks[index], chunks[index].title
        if chunk.kind == "table":
            return not _is_a_table(chunks, index)
        if chunk.kind != "heading":
            return chunk.kind in ("text", "chart") and not TABLE_CAPTION.match(chunk.text)
        own = is_description_section(title) or OPENING.match(title)
        is_minor = chunk.level > 2 and not SUBSECTION.match(title) and not CAPTION.match(title)
        return bool(own or DESCRIPTION_TITLE.fullmatch(title)) or is_minor

    return list(takewhile(may_describe, indices[:_MOST_BLOCKS]))


def _end(chunks: Sequence[Chunk], start: int, stop: int) -> int:
    """The first from `start` that does not plainly go on from the one above it."""
    return next((i for i in range(start, stop) if not _continues(chunks[i - 1], chunks[i])), stop)


def _continues(above: Chunk, chunk: Chunk) -> bool:
    if "heading" in (above.kind, chunk.kind):
        return above.kind != "picture"
    text = chunk.text
    is_listing = chunk.kind != "text" or _LIST.match(text) or text.rstrip("* ").endswith(":")
    is_part = DESCRIPTION_SECTION.match(text.lstrip("*"))  # "Legend: ..."
    return bool(is_listing or is_part or _class(chunk)) or _opens(chunk) or speaks_of_picture(text)


def _at(chunks: Sequence[Chunk], index: int) -> Chunk:
    return chunks[index] if 0 <= index < len(chunks) else Chunk("rule", Excerpt("", (0,)))


def _is_a_table(chunks: Sequence[Chunk], index: int) -> bool:
    """Whether the document calls it one: "Table 2: Sites"."""
    above, below = (TABLE_CAPTION.match(_at(chunks, index + i).text) for i in (-1, 1))
    is_of_next = _at(chunks, index + 2).kind == "table"
    return bool(above or (below and not is_of_next)) or "<caption>Tab" in chunks[index].text


def _by_model(chunk: Chunk) -> bool:
    return bool(_LABEL.match(chunk.text) or MODEL_OPENING.match(chunk.text))


def _opens(chunk: Chunk) -> bool:
    opening = OPENING.match(chunk.text) or DESCRIPTION_TITLE.fullmatch(chunk.title)
    return bool(opening) or _by_model(chunk)


def _class(chunk: Chunk) -> str | None:
    found = PICTURE_CLASS.fullmatch(chunk.text)
    return hint_of(found["hint"]) if found else None


def _repeats(chunk: Chunk, picture: Picture) -> bool:
    """Whether it opens as the picture's alternative text does."""
    return any(plain(chunk.text)[:60] == plain(each.text)[:60] for each in picture.description[:1])


def _attach(chunk: Chunk, run: Sequence[Chunk], *, needs_caption: bool = False) -> Chunk:
    picture = chunk.picture
    classes = [each for each in run if picture.converter.classes and _class(each)]
    own = () if any(_repeats(each, picture) for each in run) else picture.description
    description = (*own, *(_unlabelled(each.excerpt) for each in run if each not in classes))
    hint = _class(classes[0]) if classes else picture.hint
    picture = structs.replace(
        picture, description=description, hint=hint, needs_caption=needs_caption
    )
    credit = next((each.credit for each in (chunk, *run) if each.credit), None)
    return structs.replace(chunk, picture=picture, credit=credit)


def _unlabelled(excerpt: Excerpt) -> Excerpt:
    label = _LABEL.match(excerpt.text)
    return excerpt.part(label.end(), len(excerpt.text)) if label else excerpt
