"""Markdown as a flat list of blocks, each with what is known of where it stood."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.token import Token

from figurebook.model.outline import Block
from figurebook.text.draft import BlockDraft, line_starts
from figurebook.text.html_table import parse_html_table
from figurebook.text.latex import formula_rule
from figurebook.text.lines import logical_lines
from figurebook.text.runs import RunFinder
from figurebook.text.table_repairs import HTML_TABLE_LANGUAGE
from figurebook.text.tables import table_of

# Off: `code` takes an over-indented list for code, `lheading` takes "text\n---" for a heading,
# `reference` swallows "[Top]: 5", and `text_join` loses how escapes were written.
MARKDOWN = MarkdownIt("js-default").disable(["code", "lheading", "reference", "text_join"])
MARKDOWN.inline.ruler.before("escape", "formula", formula_rule)


@dataclass(frozen=True)
class Placed:
    block: Block
    indent: int
    tight: bool  # no blank line stands before it


def flat_blocks(draft: BlockDraft) -> list[Placed]:
    return list(_Walker(draft).blocks(MARKDOWN.parse(draft.text)))


class _Walker:
    def __init__(self, draft: BlockDraft) -> None:
        self.draft = draft
        self.lines = draft.text.split("\n")
        self.starts = [*line_starts(draft.text), len(draft.text)]
        self.finder = RunFinder(draft)
        self.quotes = 0
        self.item: Token | None = None  # a list item that has yet to get its text

    def blocks(self, tokens: Sequence[Token]) -> Iterator[Placed]:
        stream = iter(tokens)
        for token in stream:
            line = token.map[0] if token.map else 0
            if token.tag == "blockquote":
                self.quotes += token.nesting
            elif token.tag == "li":
                self.item = token if token.nesting > 0 else None
            elif token.type in ("heading_open", "paragraph_open"):
                yield from self._text(token, next(stream), line)
            elif token.type == "table_open":
                yield self._placed(self._table(stream), line)
            elif token.type == "fence":
                yield self._placed(self._fence(token, line), line)
            elif token.type == "hr":
                yield self._placed(Block("rule"), line)

    def _text(self, opening: Token, inline: Token, line: int) -> Iterator[Placed]:
        self._move(opening)
        if self.item:
            marker = self.item.info + self.item.markup
            self.finder.cursor += self.lines[line].find(marker) + len(marker)
        runs = tuple(self.finder.runs(inline.children or ()))
        quoted = self.quotes > 0
        if opening.type == "heading_open":
            heading = Block("heading", runs, level=int(opening.tag[1]), quoted=quoted)
            yield self._placed(heading, line)
            return
        for index, part in logical_lines(runs):
            number = int(self.item.info) if self.item and self.item.info else None
            block = Block("item" if self.item else "paragraph", part, number=number, quoted=quoted)
            yield self._placed(block, line + index)

    def _table(self, stream: Iterator[Token]) -> Block:
        rows: list[list[Block]] = []
        while (token := next(stream)).type != "table_close":
            if token.type == "tr_open":
                self._move(token)
                rows.append([])
            elif token.type == "inline":
                runs = tuple(self.finder.runs(token.children or ()))
                rows[-1].append(Block("cell", runs, header=len(rows) == 1))
        return table_of(rows)

    def _fence(self, token: Token, line: int) -> Block:
        self._move(token)
        start = self.finder.cursor = self.starts[line + 1]
        language = token.info.strip().lower()
        if language == HTML_TABLE_LANGUAGE:
            return parse_html_table(self.draft, start, start + len(token.content.rstrip()))
        lines = token.content.rstrip("\n").splitlines(keepends=True)
        runs = tuple(run for text in lines for run in self.finder.verbatim(text))
        return Block("code", runs, language=language)

    def _move(self, token: Token) -> None:
        first, last = token.map or (0, 0)
        self.finder.move(self.starts[first], self.starts[last])

    def _placed(self, block: Block, line: int) -> Placed:
        self.item = None
        text = self.lines[min(line, len(self.lines) - 1)].expandtabs(4)
        margin = text[: len(text) - len(text.lstrip(" >"))]
        indent = len(margin.rpartition("> ")[2])
        return Placed(block, indent, line > 0 and bool(self.lines[line - 1].strip(" \t>")))
