"""A chapter's Markdown as an outline, with none of the repairs that a description gets."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from msgspec.structs import replace

from figurebook.chapters.syntax import MARKDOWN
from figurebook.model.chapter import FIGURE, FOOTNOTE, AlignedCell, Chapter, ChapterFile, Embed
from figurebook.model.outline import Block, Run
from figurebook.text.draft import BlockDraft, line_starts
from figurebook.text.latex import reading_of
from figurebook.text.runs import RunFinder

LINK_END = re.compile(r"\](?:\((?:[^()]|\([^()]*+\))*+\)|\[[^\[\]]*+\])?")  # "](a.csv)", "][1]"


def parse_chapter(file: ChapterFile) -> Chapter:
    """Its links and embeds are as written."""
    draft = BlockDraft.of(file.source.text, file.source.lines)
    parser, nodes = _Parser(draft), SyntaxTreeNode(MARKDOWN.parse(draft.text)).children
    notes = nodes.pop().children if nodes and nodes[-1].type == "footnote_block" else []
    title, blocks = _titled(_sections(list(parser.blocks(nodes))))
    return Chapter(
        source=file.source,
        is_introduction=file.is_introduction,
        heading=file.source.overrides.title or title,
        outline=Block("root", children=tuple(blocks)),
        footnotes=tuple(parser.item(note, number) for number, note in enumerate(notes, 1)),
    )


def _sections(blocks: Sequence[Block]) -> list[Block]:
    """Each heading takes what follows it, up to the next that is as high."""
    nested: list[Block] = []  # from the end of the text
    for block in reversed(blocks):
        held = []
        while block.kind == "heading" and nested and not 0 < nested[-1].level <= block.level:
            held.append(nested.pop())
        nested.append(replace(block, children=tuple(held)) if held else block)
    return nested[::-1]


def _titled(blocks: list[Block]) -> tuple[str | None, Sequence[Block]]:
    match blocks:
        case [Block(kind="heading", level=1) as title] if title.text.strip():
            return title.text.strip(), title.children
    return None, blocks


class _Parser:
    def __init__(self, draft: BlockDraft) -> None:
        self._starts = [*line_starts(draft.text), len(draft.text)]
        self._finder = _Runs(draft)

    def blocks(self, nodes: Sequence[SyntaxTreeNode]) -> Iterator[Block]:
        for node in nodes:
            self._move(node)
            match node.type:
                case "heading":
                    yield Block("heading", self._runs(node), level=int(node.tag[1]))
                case "paragraph":
                    yield from self._paragraph(_tokens(node))
                case "bullet_list" | "ordered_list":
                    items = enumerate(node.children, int(node.attrs.get("start", 1)))
                    yield from (self.item(i, n if node.tag == "ol" else None) for n, i in items)
                case "blockquote":
                    yield from (replace(each, quoted=True) for each in self.blocks(node.children))
                case "table":
                    rows = (row for part in node.children for row in part.children)
                    yield Block("table", children=tuple(map(self._row, rows)))
                case "fence" | "code_block":
                    yield Block("code", (self._finder.whole(node.content.rstrip("\n")),))
                case "math_block":
                    formula = self._finder.whole(reading_of(node.content))
                    yield Block("paragraph", (replace(formula, tex=node.content.strip()),))
                case "hr":
                    yield Block("rule")

    def item(self, node: SyntaxTreeNode, number: int | None = None) -> Block:
        blocks = tuple(self.blocks(node.children))
        first = blocks[0] if blocks else None
        if first and first.kind == "paragraph" and not (first.quoted or isinstance(first, Embed)):
            return Block("item", first.runs, blocks[1:], number=number)
        return Block("item", children=blocks, number=number)

    def _paragraph(self, tokens: Sequence[Token]) -> Iterator[Block]:
        """What is embedded stands on its own, and parts the text around it."""
        for is_image, group in groupby(tokens, lambda token: token.type == "image"):
            if is_image:
                yield from map(self._finder.embed, group)
                continue
            runs = tuple(self._finder.runs(list(group)))
            if any(run.text.strip() or run.href for run in runs):
                yield Block("paragraph", runs)

    def _row(self, row: SyntaxTreeNode) -> Block:
        self._move(row)
        cells = []
        for cell in row.children:
            align = str(cell.attrs.get("style", "")).removeprefix("text-align:")
            is_header = cell.tag == "th"
            cells.append(AlignedCell("cell", self._runs(cell), header=is_header, align=align))
        return Block("row", children=tuple(cells))

    def _runs(self, node: SyntaxTreeNode) -> tuple[Run, ...]:
        return tuple(self._finder.runs(_tokens(node)))

    def _move(self, node: SyntaxTreeNode) -> None:
        if node.map:
            self._finder.move(self._starts[node.map[0]], self._starts[node.map[1]])


def _tokens(node: SyntaxTreeNode) -> list[Token]:
    inline = node.children[0].token
    return (inline and inline.children) or []


class _Runs(RunFinder):
    """A reference that has no words of its own is a run with no text."""

    def runs(self, tokens: Sequence[Token]) -> Iterator[Run]:
        for token, following in zip_longest(tokens, tokens[1:]):
            if token.type == "citation":
                yield self._run("", token.markup, FIGURE + token.content)
            elif token.type == "footnote_ref":
                label, number = token.meta["label"], token.meta["id"] + 1
                yield self._run("", f"[^{label}]", f"{FOOTNOTE}{number}")
            elif token.type == "image":  # in a heading or a cell, where only a link fits
                embed = self.embed(token)
                yield Run(embed.text, embed.span, self.styles, embed.target)
            elif token.type == "softbreak":
                yield self._run(" ", "\n", self.href)
            else:
                yield from super().runs([token])
                if token.type == "link_open" and following and following.type == "link_close":
                    yield self._run("", "[", self.href)

    def embed(self, image: Token) -> Embed:
        span = self._span("![")
        caption = tuple(self.runs(image.children or ()))
        self._skip_destination()
        return Embed("paragraph", caption, target=str(image.attrs["src"]), span=span)

    def whole(self, text: str) -> Run:
        """A run that stands for all of its block."""
        return Run(text, self.draft.span(self.cursor, self.limit))

    def _run(self, text: str, written: str, href: str | None) -> Run:
        return Run(text, self._span(written), self.styles, href)

    def _skip_destination(self) -> None:
        if found := LINK_END.search(self.draft.text, self.cursor, self.limit):
            self.cursor = found.end()
