"""Makes one set of figures of a conversion's Markdown and its JSON.

The Markdown is what people edit, and what names the figures. The JSON knows their pages, and
where each description starts and ends.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator

from msgspec import structs

from figurebook.splitting.excerpt import Excerpt
from figurebook.splitting.piece import Cut, Piece

_NOT_A_WORD = re.compile(r"<[^<>]*>|\[(?:Description|Tabular Chart)\]|[\W_]+")


def merged(markdown: Excerpt, cut: Cut, exact: Cut, private: str) -> Cut:
    """`cut` is that of the Markdown as a document, and `exact` that of the JSON."""
    places: dict[str, list[int]] = {}
    for words, line in _worded(markdown):
        places.setdefault(words, []).append(line)
    withheld = set(_words(Excerpt.on_line(private, 1))) - places.keys()
    free, pieces, line = list(cut.pieces), [], 0
    for piece in exact.pieces:
        twin = next((each for each in free if _is_same(each, piece)), None)
        found = _located(piece.description, places, twin.description.lines[0] if twin else line)
        if twin:
            free.remove(twin)
            pieces.append(_joined(twin, piece, found))
        elif found or (not cut.pieces and withheld.isdisjoint(_words(piece.description))):
            # Any other has been deleted from the Markdown, or put in a comment there.
            description = found or Excerpt.on_line(piece.description.text, 1)
            is_taken = any(each.name == piece.name for each in cut.pieces)
            name = f"page-{piece.page or 1}-{piece.position}" if is_taken else piece.name
            pieces.append(structs.replace(piece, description=description, name=name))
        line = pieces[-1].description.lines[-1] if pieces else 0
    ordered = sorted([*pieces, *free], key=lambda each: each.description.lines[0])
    numbered = (structs.replace(each, position=n) for n, each in enumerate(ordered, 1))
    notes = cut.diagnostics if exact.diagnostics or not ordered else ()
    if ordered:
        notes = tuple(structs.replace(note, level="notice") for note in notes)
    return Cut(tuple(numbered), cut.title or exact.title, is_document=True, diagnostics=notes)


def _joined(written: Piece, exact: Piece, found: Excerpt | None) -> Piece:
    """The Markdown's text stands, unless it is only a part of what the JSON finds there."""
    is_cut_short = found and set(_words(written.description)) < set(_words(found))
    return structs.replace(
        written,
        description=found if found and is_cut_short else written.description,
        caption=written.caption if written.caption.words else exact.caption,
        page=exact.page,
        links=written.links + exact.links,
    )


def _is_same(written: Piece, exact: Piece) -> bool:
    if written.caption.number and exact.caption.number:
        return written.caption.number == exact.caption.number
    ours, theirs = set(_words(written.description)), set(_words(exact.description))
    return len(ours & theirs) * 2 >= min(len(ours), len(theirs))


def _located(description: Excerpt, places: dict[str, list[int]], line: int) -> Excerpt | None:
    """The same text with the Markdown's lines, if all of it stands there, from `line` or near."""
    lines = []
    for text in description.text.split("\n"):
        if words := _NOT_A_WORD.sub("", text):
            if words not in places:
                return None
            line = places[words][min(bisect_left(places[words], line), len(places[words]) - 1)]
        lines.append(line)
    return Excerpt(description.text, tuple(lines))


def _worded(excerpt: Excerpt) -> Iterator[tuple[str, int]]:
    lines = (_NOT_A_WORD.sub("", text) for text in excerpt.text.split("\n"))
    return ((words, line) for words, line in zip(lines, excerpt.lines, strict=False) if words)


def _words(excerpt: Excerpt) -> Iterator[str]:
    return (words for words, _ in _worded(excerpt))
