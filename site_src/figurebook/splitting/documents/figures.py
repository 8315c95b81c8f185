"""Takes the described pictures, with their captions, out of a converted document."""

from collections.abc import Sequence

from figurebook.model.diagnostic import Diagnostic, Level
from figurebook.splitting.chunks import Chunk
from figurebook.splitting.converters import UNKNOWN
from figurebook.splitting.documents.captions import caption_of, with_captions
from figurebook.splitting.documents.chart_js import as_table
from figurebook.splitting.documents.neighbours import with_descriptions
from figurebook.splitting.excerpt import joined
from figurebook.splitting.piece import Cut, Piece
from figurebook.splitting.wording import CREDIT, PAPER_SECTION, plain


def group_pictures(chunks: Sequence[Chunk]) -> list[Chunk]:
    """The chunks, in which each picture has all that belongs to it."""
    return with_captions(with_descriptions(chunks))


def is_figure(chunk: Chunk) -> bool:
    return bool(chunk.picture.description) and bool(chunk.title or not chunk.picture.needs_caption)


def cut_document(chunks: Sequence[Chunk], path: str) -> Cut:
    """`chunks` come from `group_pictures`."""
    pictures = [chunk for chunk in chunks if chunk.kind == "picture"]
    numbered = any(caption_of(chunk.title).number for chunk in pictures)
    figures = enumerate(filter(is_figure, chunks), 1)
    pieces = tuple(_piece(chunk, position, numbered) for position, chunk in figures)
    undescribed = [chunk for chunk in pictures if not chunk.picture.description]
    if not undescribed and not pieces:
        undescribed = [chunk for chunk in chunks if chunk.kind == "caption"]
    notes: tuple[Diagnostic, ...] = ()
    if undescribed:
        notes = (_no_description(undescribed, path, any_described=bool(pieces)),)
    elif not pieces:
        problem = "this is a document with no figure, and its own text is not read"
        notes = (Diagnostic("warning", path, None, f"{problem}; {UNKNOWN.advice}"),)
    return Cut(pieces, _title(chunks), is_document=True, diagnostics=notes)


def _piece(chunk: Chunk, position: int, numbered: bool) -> Piece:
    picture, caption = chunk.picture, caption_of(chunk.title)
    description = joined(map(as_table, picture.description))
    credits = (CREDIT.match(plain(line)) for line in description.text.split("\n") if ":" in line)
    return Piece(
        description,
        position,
        name=caption.number or (f"picture-{position}" if numbered else str(position)),
        caption=caption,
        credit=chunk.credit or next((credit[1] for credit in credits if credit), None),
        page=chunk.page,
        kind_hint=picture.hint,
        links=(picture.link,) if picture.link else (),
    )


def _title(chunks: Sequence[Chunk]) -> str | None:
    """The first heading, unless that already opens a section."""
    title = next((chunk.title for chunk in chunks if chunk.kind == "heading"), "")
    is_section = PAPER_SECTION.match(title) or title.startswith(("1 ", "1."))
    return None if is_section or caption_of(title).number else title or None


def _no_description(pictures: Sequence[Chunk], path: str, *, any_described: bool) -> Diagnostic:
    converter = next((chunk.converter for chunk in pictures if chunk.converter), UNKNOWN)
    counted = "this picture has no description"
    if len(pictures) > 1:
        counted = f"this picture and {len(pictures) - 1} more have no description"
    level: Level = "notice" if any_described else "warning"
    return Diagnostic(level, path, pictures[0].line, f"{counted}; {converter.advice}")
