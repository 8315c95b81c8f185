"""Figures as cut from their file, before they are given slugs, data files and images."""

from msgspec import Struct

from figurebook.model.diagnostic import Diagnostic


class Piece(Struct, frozen=True):
    text: str
    lines: tuple[int, ...]  # the file's line for each line of `text`
    position: int = 1
    name: str | None = None  # what it adds to its file's slug; None for a file's only figure
    number: str | None = None
    caption: str | None = None
    kind_hint: str | None = None
    link: str | None = None  # to its image, as written


class Cut(Struct, frozen=True):
    """What one text file holds."""

    pieces: tuple[Piece, ...]
    title: str | None = None
    is_document: bool = False
    diagnostics: tuple[Diagnostic, ...] = ()


def piece_at(text: str, line: int) -> Piece:
    """A stretch of a file that starts on `line`."""
    return Piece(text, tuple(range(line, line + text.count("\n") + 1)))
