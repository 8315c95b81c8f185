"""A description as a tree of blocks, each a list of styled runs that know where they came from."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from figurebook.model.span import Span

Style = Literal["strong", "em", "code", "strike"]
BlockKind = Literal["root", "heading", "paragraph", "item", "code", "rule", "table", "row", "cell"]


class Run(Struct, frozen=True, omit_defaults=True, gc=False):
    """Plain text in one style. For a formula, `tex` is its source and `text` how it reads."""

    text: str
    span: Span
    styles: tuple[Style, ...] = ()
    href: str | None = None  # as written: not checked for safety
    tex: str | None = None

    @property
    def divisible(self) -> bool:
        """Whether character `i` of the text is character `span.start + i` of the source."""
        return self.tex is None and len(self.text) == self.span.end - self.span.start


class Block(Struct, frozen=True, omit_defaults=True, gc=False):
    """A block's own text is `runs`; `children` are the blocks that it introduces.

    A heading holds its section. An item, or a paragraph that acts as a heading ("**Left panel**",
    "Values:"), holds what stands under it. Items that follow each other make a list. A table holds
    rows, a row holds cells, and a table's own runs are its caption. A line break is a run of "\\n".
    """

    kind: BlockKind
    runs: tuple[Run, ...] = ()
    children: tuple["Block", ...] = ()
    level: int = 0  # of a heading, from 1
    number: int | None = None  # of an item in a numbered list
    quoted: bool = False
    language: str = ""  # of code
    header: bool = False  # of a cell
    rowspan: int = 1
    colspan: int = 1

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    @property
    def is_entry(self) -> bool:
        """Whether it is part of a listing, and no prose."""
        return self.kind in ("item", "cell", "code")

    def walk(self) -> Iterator["Block"]:
        """This block and all below it, in reading order."""
        yield self
        for child in self.children:
            yield from child.walk()
