"""Figures as cut from their file, before they are given slugs, data files and images."""

from msgspec import Struct

from figurebook.model.diagnostic import Diagnostic
from figurebook.splitting.excerpt import Excerpt


class Caption(Struct, frozen=True):
    label: str = "Figure"  # or "Exhibit", as the document has it
    number: str | None = None
    words: str | None = None


class Piece(Struct, frozen=True):
    description: Excerpt
    position: int = 1
    name: str | None = None  # what it adds to its file's slug; None for a file's only figure
    caption: Caption = Caption()
    credit: str | None = None
    page: int | None = None
    kind_hint: str | None = None
    links: tuple[str, ...] = ()  # to images that may be its original, as written


class Cut(Struct, frozen=True):
    """What one file holds."""

    pieces: tuple[Piece, ...]
    title: str | None = None
    is_document: bool = False
    diagnostics: tuple[Diagnostic, ...] = ()
