"""Takes the described pictures, with their captions, out of a converted document."""

from collections.abc import Sequence

from msgspec import structs

from figurebook.model.diagnostic import Diagnostic
from figurebook.splitting.captions import Caption, captions_of
from figurebook.splitting.chunks import Chunk
from figurebook.splitting.piece import Cut, Piece, Text
from figurebook.splitting.wording import DESCRIPTION_SECTION, NUMBERED, PAPER_SECTION

_ANY_CONVERTER = "convert the document again with picture descriptions turned on"


def is_document(chunks: Sequence[Chunk]) -> bool:
    """One description may hold a converter's markup too, and must then be kept whole."""
    described = [chunk for chunk in chunks if chunk.description]
    converted = [chunk for chunk in chunks if chunk.converter]
    titles = [chunk.title for chunk in chunks if chunk.kind == "heading"]
    captions = [chunk for chunk in chunks if chunk.kind != "heading" and chunk.title]
    is_paper = sum(bool(PAPER_SECTION.match(title)) for title in titles) > 1
    if len(described) > 1:
        return bool(titles) or len(captions) != 1  # or else they are the panels of one figure
    if is_paper and any(chunk is not chunks[0] for chunk in converted + captions):
        return True
    if described and len({Caption.of(caption.title).number for caption in captions}) > 1:
        return True
    if not converted or any(map(DESCRIPTION_SECTION.search, titles)):
        return False
    if described:
        return _stands_in_the_body(described[0], chunks)
    has_many = len(converted) > 2 or (len(converted) > 1 and len(captions) > 1)
    is_in_a_section = _are_sections(titles) and _has_prose_above(converted[-1], chunks)
    return _stands_in_the_body(converted[-1], chunks) and (has_many or is_in_a_section)


def _are_sections(titles: Sequence[str]) -> bool:
    numbered = [title for title in titles if NUMBERED.match(title)]
    return len(numbered) > 1 or any(map(PAPER_SECTION.match, titles))


def _stands_in_the_body(picture: Chunk, chunks: Sequence[Chunk]) -> bool:
    """A description's own picture stands at its top, below a title and one more block at most."""
    above = [chunk.kind for chunk in chunks if chunk.start < picture.start]
    return above.count("heading") > 1 or ("heading" in above and len(above) > 2)


def _has_prose_above(picture: Chunk, chunks: Sequence[Chunk]) -> bool:
    return any(chunk.kind == "text" and chunk.start < picture.start for chunk in chunks)


def cut_document(text: Text, chunks: Sequence[Chunk], path: str) -> Cut:
    captions = captions_of(text.content, chunks)
    numbered = any(caption.number for caption in captions.values())
    pieces: list[Piece] = []
    for index, chunk in enumerate(chunks):
        if chunk.description:
            content, lines = text.stretch(*chunk.description)
            position = len(pieces) + 1
            number, caption = structs.astuple(captions.get(index, Caption()))
            name = number or (f"picture-{position}" if numbered else str(position))
            links = (chunk.link,) if chunk.link else ()
            pieces.append(Piece(content, lines, position, name, number, caption, chunk.hint, links))
    bare = [chunk for chunk in chunks if chunk.kind == "picture" and not chunk.description]
    if not bare and not pieces:
        bare = [chunk for chunk in chunks if chunk.kind == "caption"]
    notes = (_undescribed(text, bare, path, any_described=bool(pieces)),) if bare else ()
    return Cut(tuple(pieces), _title(chunks), is_document=True, diagnostics=notes)


def _title(chunks: Sequence[Chunk]) -> str | None:
    """The first heading, unless that already opens a section."""
    title = next((chunk.title for chunk in chunks if chunk.kind == "heading"), "")
    return None if PAPER_SECTION.match(title) or title.startswith(("1 ", "1.")) else title or None


def _undescribed(
    text: Text, pictures: Sequence[Chunk], path: str, *, any_described: bool
) -> Diagnostic:
    advice = next((chunk.converter.advice for chunk in pictures if chunk.converter), _ANY_CONVERTER)
    counted = "this picture has no description"
    if len(pictures) > 1:
        counted = f"this picture and {len(pictures) - 1} more have no description"
    return Diagnostic(
        "notice" if any_described else "warning",
        path,
        text.line_at(pictures[0].start),
        f"{counted}; {advice}",
    )
