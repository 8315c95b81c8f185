"""Takes the described pictures, with their captions, out of a converted document."""

from collections.abc import Sequence

from figurebook.model.diagnostic import Diagnostic
from figurebook.splitting.chunks import Chunk
from figurebook.splitting.piece import Cut, Piece, Text
from figurebook.splitting.wording import CAPTION, DESCRIPTION_SECTION, NUMBERED, PAPER_SECTION

_ANY_CONVERTER = "convert the document again with picture descriptions turned on"


def is_document(chunks: Sequence[Chunk]) -> bool:
    """One description may hold a converter's markup too, and must then be kept whole."""
    pictures = [chunk for chunk in chunks if chunk.kind == "picture"]
    converted = sum(picture.converter is not None for picture in pictures)
    described = sum(picture.description is not None for picture in pictures)
    titles = [chunk.title for chunk in chunks if chunk.kind == "heading"]
    captions = sum(chunk.kind != "heading" and bool(chunk.title) for chunk in chunks)
    of_paper = sum(bool(PAPER_SECTION.match(title)) for title in titles)
    if described > 1 or (of_paper > 1 and (converted or captions)):
        return True
    if not converted or any(map(DESCRIPTION_SECTION.search, titles)):
        return False
    # A description's own picture stands at its top, below a title at most.
    above = sum(chunk.kind == "heading" and chunk.start < pictures[-1].start for chunk in chunks)
    numbered = sum(bool(NUMBERED.match(title)) for title in titles)
    sectioned = above > 1 and (of_paper > 0 or described > 0 or numbered > 1)
    return sectioned or converted > 2 or (converted > 1 and captions > 1)


def cut_document(text: Text, chunks: Sequence[Chunk], path: str) -> Cut:
    captions = _captions(chunks)
    numbered = any(map(CAPTION.match, captions.values()))
    pieces: list[Piece] = []
    for index, chunk in enumerate(chunks):
        if chunk.description:
            content, lines = text.stretch(*chunk.description)
            position = len(pieces) + 1
            number, caption = caption_parts(captions.get(index, ""))
            name = number or (f"picture-{position}" if numbered else str(position))
            pieces.append(
                Piece(content, lines, position, name, number, caption, chunk.hint, chunk.link)
            )
    bare = [chunk for chunk in chunks if chunk.kind == "picture" and not chunk.description]
    if not bare and not pieces:
        bare = [chunk for chunk in chunks if chunk.kind == "caption"]
    notes = (_undescribed(text, bare, path, any_described=bool(pieces)),) if bare else ()
    return Cut(tuple(pieces), _title(chunks), is_document=True, diagnostics=notes)


def caption_parts(title: str) -> tuple[str | None, str | None]:
    """ "Figure 3: Sales." gives "3" and "Sales."."""
    found = CAPTION.match(title)
    return (found["number"], found["caption"] or None) if found else (None, title or None)


def _captions(chunks: Sequence[Chunk]) -> dict[int, str]:
    """Each picture's caption. One between two pictures goes to the side that most captions do."""
    pictures = [index for index, chunk in enumerate(chunks) if chunk.kind == "picture"]
    captions = {index: chunks[index].title for index in pictures if chunks[index].title}
    free = {index for index, chunk in enumerate(chunks) if chunk.kind == "caption"}
    above, below = (sum(index + side in free for index in pictures) for side in (-1, 1))
    usual = any(chunk.converter and chunk.converter.caption_first for chunk in chunks)
    for side in (-1, 1) if (above, usual) > (below, False) else (1, -1):
        for index in pictures:
            if index not in captions and index + side in free:
                free.remove(index + side)
                captions[index] = chunks[index + side].title
    return captions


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
