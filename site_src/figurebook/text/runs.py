"""markdown-it's inline tokens, which carry no offsets, as runs that know their place."""

from collections.abc import Iterator, Sequence

from markdown_it.token import Token

from figurebook.model.outline import Run, Style
from figurebook.model.span import Span
from figurebook.text.draft import BlockDraft
from figurebook.text.latex import reading_of

STYLES: dict[str, Style] = {"strong": "strong", "em": "em", "s": "strike"}


class RunFinder:
    """Walks the draft in step with the tokens: each one's text is the next such text."""

    def __init__(self, draft: BlockDraft) -> None:
        self.draft = draft
        self.cursor = 0
        self.limit = 0
        self.styles: tuple[Style, ...] = ()
        self.href: str | None = None

    def move(self, start: int, end: int) -> None:
        self.cursor, self.limit = start, end

    def runs(self, tokens: Sequence[Token]) -> Iterator[Run]:
        for token in tokens:
            if token.nesting:
                self._restyle(token)
            elif token.type == "image":
                yield from self.runs(token.children or ())
                self._skip_destination()
            elif token.type == "text":
                yield from self.verbatim(token.content)
            else:
                yield from self._special(token)

    def verbatim(self, text: str, *styles: Style) -> Iterator[Run]:
        if not text:
            return
        start, end = self._find(text)
        if end - start != len(text):
            yield Run(text, self.draft.span(start, end), (*self.styles, *styles), self.href)
            return
        for first, last in self.draft.stretches(start, end):
            span = self.draft.span(first, last)
            yield Run(self.draft.text[first:last], span, (*self.styles, *styles), self.href)

    def _special(self, token: Token) -> Iterator[Run]:
        if token.type == "code_inline":
            yield from self.verbatim(token.content, "code")
        elif token.type == "formula":
            span, tex = self._span(token.markup), token.content
            yield Run(reading_of(tex), span, self.styles, self.href, tex.strip())
        elif token.type == "text_special":
            yield Run(token.content, self._span(token.markup), self.styles, self.href)
        else:
            yield Run("\n", self._span("\n"))

    def _span(self, text: str) -> Span:
        return self.draft.span(*self._find(text))

    def _find(self, text: str) -> tuple[int, int]:
        start = self.draft.text.find(text, self.cursor, self.limit)
        if start < 0:  # the parser rewrote it, as it does "\|" in a cell
            return self.cursor, self.cursor
        self.cursor = start + len(text)
        return start, self.cursor

    def _restyle(self, token: Token) -> None:
        if token.tag == "a":
            self.href = str(token.attrs["href"]) if token.nesting > 0 else None
            if token.nesting < 0 and token.markup != "autolink":
                self._skip_destination()
        elif token.nesting > 0:
            self.styles = (*self.styles, STYLES[token.tag])
        else:
            self.styles = self.styles[:-1]

    def _skip_destination(self) -> None:
        self._find("](")
        self._find(")")
