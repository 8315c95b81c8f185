"""Pairs a document's pictures with their captions."""

import re
from collections.abc import Sequence

from msgspec import structs

from figurebook.splitting.chunks import Chunk
from figurebook.splitting.piece import Caption
from figurebook.splitting.wording import CAPTION, CREDIT, plain

ABOVE, BELOW = -1, 1
_SUBCAPTION = re.compile(r"\(?(?P<letter>[a-h])\)(?: (?P<words>.{,120}))?")  # "(a) Weekdays"
_TITLE = re.compile(r"[A-Z].{3,100}[\w)]")  # one short line that is no sentence


def caption_of(title: str) -> Caption:
    """ "Exhibit 3: Sales. Source: ONS" gives "Exhibit", "3" and "Sales."."""
    title = CREDIT.sub("", title).strip()
    if not (found := CAPTION.match(title)):
        return Caption(words=title or None)
    label = found["label"].capitalize()
    return Caption("Figure" if label == "Fig" else label, found["number"], found["caption"] or None)


def is_caption(chunk: Chunk) -> bool:
    return chunk.kind != "picture" and bool(CAPTION.match(chunk.title))


def with_captions(chunks: Sequence[Chunk]) -> list[Chunk]:
    """Each picture gets its caption as its title, and any credit that the caption has.

    One between two pictures goes to the side that most captions do.
    """
    pictures = [index for index, chunk in enumerate(chunks) if chunk.kind == "picture"]
    free = {index for index, chunk in enumerate(chunks) if is_caption(chunk)}
    captions = {index: chunks[index] for index in pictures if chunks[index].title}
    for index in pictures:
        if index and index not in captions and _is_joined(chunks[index - 1], chunks[index]):
            captions[index] = _as_caption(chunks[index - 1])
            free.discard(index - 1)
    for index in sorted(free):
        if lettered := _lettered(chunks, index):
            free.remove(index)
            captions |= lettered
    for needs_caption in (False, True):
        candidates = [i for i in pictures if chunks[i].picture.needs_caption == needs_caption]
        for side in _sides(candidates, free, chunks):
            for index in candidates:
                if index not in captions and index + side in free:
                    free.remove(index + side)
                    captions[index] = chunks[index + side]
    captions = captions or _unnumbered(chunks, pictures)
    return [_captioned(c, captions[i]) if i in captions else c for i, c in enumerate(chunks)]


def _captioned(picture: Chunk, caption: Chunk) -> Chunk:
    within = CREDIT.search(caption.title)
    credit = picture.credit or caption.credit or (within[1] if within else None)
    return structs.replace(picture, title=caption.title, credit=credit)


def _sides(pictures: Sequence[int], free: set[int], chunks: Sequence[Chunk]) -> tuple[int, int]:
    """The side with more captions first; in a tie, the one that the converter prefers."""
    above, below = (sum(index + side in free for index in pictures) for side in (ABOVE, BELOW))
    prefers_above = any(chunk.picture.converter.caption_first for chunk in chunks)
    return (ABOVE, BELOW) if above > below or (above == below and prefers_above) else (BELOW, ABOVE)


def _is_joined(above: Chunk, picture: Chunk) -> bool:
    """MinerU joins a caption to its picture by a line break, also one that has no number."""
    is_next_line = above.excerpt.lines[-1] + 1 == picture.line
    return above.kind != "picture" and above.text.endswith("  ") and is_next_line


def _as_caption(chunk: Chunk) -> Chunk:
    return structs.replace(chunk, title=chunk.title or plain(chunk.text))


def _unnumbered(chunks: Sequence[Chunk], pictures: Sequence[int]) -> dict[int, Chunk]:
    """Slides and workbooks number no figure, and Docling writes a chart's title above it."""
    above = {i: chunks[i - 1] for i in pictures if i and chunks[i].picture.converter.classes}
    titles = {i: c for i, c in above.items() if c.kind == "text" and _TITLE.fullmatch(c.text)}
    return {index: _as_caption(chunk) for index, chunk in titles.items()}


def _lettered(chunks: Sequence[Chunk], index: int) -> dict[int, Chunk]:
    """The pictures above a caption that each have a line such as "(a) Weekdays" below them."""
    whole = caption_of(chunks[index].title)
    captions = {}
    for picture in range(index - 2, -1, -2):
        part = _SUBCAPTION.fullmatch(plain(chunks[picture + 1].text))
        if chunks[picture].kind != "picture" or not part:
            break
        words = ": ".join(filter(None, [part["words"], whole.words]))
        title = f"{whole.label} {whole.number}{part['letter']}: {words}"
        captions[picture] = structs.replace(chunks[index], title=title)
    return captions
