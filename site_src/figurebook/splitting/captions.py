"""Pairs a document's pictures with their captions."""

import re
from collections.abc import Sequence

from msgspec import Struct

from figurebook.splitting.chunks import Chunk, plain
from figurebook.splitting.wording import CAPTION

ABOVE, BELOW = -1, 1
_SUBCAPTION = re.compile(r"\(?(?P<letter>[a-h])\)(?: (?P<words>.{,120}))?")  # "(a) Weekdays"


class Caption(Struct, frozen=True):
    number: str | None = None
    words: str | None = None

    @classmethod
    def of(cls, title: str) -> "Caption":
        """ "Figure 3: Sales." gives "3" and "Sales."."""
        found = CAPTION.match(title)
        return cls(found["number"], found["caption"] or None) if found else cls(None, title or None)


def captions_of(text: str, chunks: Sequence[Chunk]) -> dict[int, Caption]:
    """By each picture's index. One between two pictures goes to the side that most captions do."""
    pictures = [index for index, chunk in enumerate(chunks) if chunk.kind == "picture"]
    free = {index for index, chunk in enumerate(chunks) if CAPTION.match(chunk.title)}
    free.difference_update(pictures)
    captions = {}
    for index in pictures:
        if title := chunks[index].title:
            captions[index] = Caption.of(title)
        elif index and (title := _joined(text, chunks[index - 1], chunks[index])):
            captions[index] = Caption.of(title)
            free.discard(index - 1)
    for index in sorted(free):
        if lettered := _lettered(text, chunks, index):
            free.remove(index)
            captions |= lettered
    for side in _sides(pictures, free, chunks):
        for index in pictures:
            if index not in captions and index + side in free:
                free.remove(index + side)
                captions[index] = Caption.of(chunks[index + side].title)
    return captions


def _sides(pictures: Sequence[int], free: set[int], chunks: Sequence[Chunk]) -> tuple[int, int]:
    """The side with more captions first; in a tie, the one that the converter prefers."""
    above, below = (sum(index + side in free for index in pictures) for side in (ABOVE, BELOW))
    prefers_above = any(chunk.converter and chunk.converter.caption_first for chunk in chunks)
    return (ABOVE, BELOW) if above > below or (above == below and prefers_above) else (BELOW, ABOVE)


def _joined(text: str, above: Chunk, picture: Chunk) -> str:
    """MinerU joins a caption to its picture by a line break, also one that has no number."""
    is_joined = above.kind != "picture" and text[above.end - 2 : picture.start] == "  \n"
    return above.title or plain(text[above.start : above.end]) if is_joined else ""


def _lettered(text: str, chunks: Sequence[Chunk], index: int) -> dict[int, Caption]:
    """The pictures above a caption that each have a line such as "(a) Weekdays" below them."""
    whole = Caption.of(chunks[index].title)
    captions = {}
    for picture in range(index - 2, -1, -2):
        below = chunks[picture + 1]
        part = _SUBCAPTION.fullmatch(plain(text[below.start : below.end]))
        if chunks[picture].kind != "picture" or not part:
            break
        words = ": ".join(filter(None, [part["words"], whole.words]))
        captions[picture] = Caption(f"{whole.number}{part['letter']}", words or None)
    return captions
