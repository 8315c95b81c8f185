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
    links: tuple[str, ...] = ()  # to images that may be its original, as written
    record_id: str | None = None


class Cut(Struct, frozen=True):
    """What one text file holds."""

    pieces: tuple[Piece, ...]
    title: str | None = None
    is_document: bool = False
    diagnostics: tuple[Diagnostic, ...] = ()


class Text:
    """A file's text below its front matter, which knows the file's line for each character."""

    def __init__(self, content: str, lines: tuple[int, ...]) -> None:
        self.content = content
        self.lines = lines
        self._known = (0, 0)

    def line_at(self, offset: int) -> int:
        return self.lines[self._index(offset)]

    def _index(self, offset: int) -> int:
        """Counts from the last place asked for, so that a pass over a long text is linear."""
        known, line = self._known
        line += self.content.count("\n", known, offset) - self.content.count("\n", offset, known)
        self._known = (offset, line)
        return line

    def stretch(self, start: int, end: int) -> tuple[str, tuple[int, ...]]:
        """The text between two offsets without the space around it, and its lines."""
        content = self.content[start:end].lstrip()
        first = self._index(end - len(content))
        content = content.rstrip()
        lines = self.lines[first : first + content.count("\n") + 1]
        return content + "\n", (*lines, lines[-1] + 1)
