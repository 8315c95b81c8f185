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


def merge_json(markdown: Excerpt, cut: Cut, of_json: Cut, private: str) -> Cut:
    """`cut` is that of the Markdown as a document, and `of_json` that of the JSON."""
    places: dict[str, list[int]] = {}
    for words, line in _words_by_line(markdown):
        places.setdefault(words, []).append(line)
    withheld = set(_words(Excerpt.on_line(private, 1))) - places.keys()
    free, pieces, line = list(cut.pieces), [], 0
    for piece in of_json.pieces:
        same = next((each for each in free if _is_same(each, piece)), None)
        found = _located(piece.description, places, same.description.lines[0] if same else line)
        if same:
            free.remove(same)
            pieces.append(_combined(same, piece, found))
        elif found or (not cut.pieces and withheld.isdisjoint(_words(piece.description))):
            # Any other has been deleted from the Markdown, or put in a comment there.
            description = found or Excerpt.on_line(piece.description.text, 1)
            is_taken = any(each.name == piece.name for each in cut.pieces)
            name = f"page-{piece.page or 1}-{piece.position}" if is_taken else piece.name
            pieces.append(structs.replace(piece, description=description, name=name))
        line = pieces[-1].description.lines[-1] if pieces else 0
    ordered = sorted([*pieces, *free], key=lambda each: each.description.lines[0])
    numbered = (structs.replace(each, position=n) for n, each in enumerate(ordered, 1))
    notes = cut.diagnostics if of_json.diagnostics or not ordered else ()
    if ordered:
        notes = tuple(structs.replace(note, level="notice") for note in notes)
    return Cut(tuple(numbered), cut.title or of_json.title, is_document=True, diagnostics=notes)


def _combined(written: Piece, of_json: Piece, found: Excerpt | None) -> Piece:
    """The Markdown's text stands, unless it is only a part of what the JSON finds there."""
    is_cut_short = found and set(_words(written.description)) < set(_words(found))
    return structs.replace(
        written,
        description=found if found and is_cut_short else written.description,
        caption=written.caption if written.caption.words else of_json.caption,
        page=of_json.page,
        links=written.links + of_json.links,
    )


def _is_same(written: Piece, of_json: Piece) -> bool:
    if written.caption.number and of_json.caption.number:
        return written.caption.number == of_json.caption.number
    ours, theirs = set(_words(written.description)), set(_words(of_json.description))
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


def _words_by_line(excerpt: Excerpt) -> Iterator[tuple[str, int]]:
    lines = (_NOT_A_WORD.sub("", text) for text in excerpt.text.split("\n"))
    return ((words, line) for words, line in zip(lines, excerpt.lines, strict=False) if words)


def _words(excerpt: Excerpt) -> Iterator[str]:
    return (words for words, _ in _words_by_line(excerpt))
