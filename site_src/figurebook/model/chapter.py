"""A chapter: prose that embeds figures, and is checked against them.

Once its references are resolved, a run's `href` and an embed's `target` are one of `figure:SLUG`,
`chapter:SLUG#HEADING`, `picture:NAME`, `footnote:NUMBER`, or an address outside the site.
"""

from msgspec import Struct

from figurebook.model.claim import Claim
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.outline import Block
from figurebook.model.source import Image, Source
from figurebook.model.span import Span

FIGURE, CHAPTER, PICTURE, FOOTNOTE = "figure:", "chapter:", "picture:", "footnote:"


class ChapterFile(Struct, frozen=True):
    source: Source
    is_introduction: bool = False
    embedded: dict[str, str] = {}  # base64 images, by the names that stand for them in the text
    private: str = ""  # its lines that have comments


class Embed(Block, frozen=True, kw_only=True):
    """A paragraph that shows a figure or a picture. Its runs are the caption."""

    target: str  # "" if nothing that may be shown is there
    span: Span


class AlignedCell(Block, frozen=True, kw_only=True):
    align: str  # "left", "center", "right" or ""


class ChapterClaim(Claim, frozen=True, kw_only=True):
    figure: str  # the slug of the figure that it was checked against


class Chapter(Struct, frozen=True, kw_only=True):
    source: Source
    is_introduction: bool = False  # its page is the index
    heading: str | None = None  # its title, if it gives one
    outline: Block  # without that heading
    footnotes: tuple[Block, ...] = ()  # numbered items
    pictures: dict[str, Image] = {}  # by file name in the chapter's folder
    figures: tuple[str, ...] = ()  # the slugs of those that it embeds or cites
    claims: tuple[ChapterClaim, ...] = ()
    dismissed: tuple[ChapterClaim, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()

    @property
    def title(self) -> str:
        name = self.source.path.rpartition("/")[2].rpartition(".")[0]
        return self.heading or ("Introduction" if self.is_introduction else name)

    @property
    def opening(self) -> str:
        """Its first paragraph."""
        texts = (block.text for block in self.outline.walk() if block.kind == "paragraph")
        return next(texts, "")

    @property
    def public_text(self) -> str:
        """Its Markdown, less any line with a broken reference, which may name what is hidden."""
        broken = {each.line for each in self.diagnostics if each.private}
        lines = zip(self.source.lines, self.source.text.split("\n"), strict=False)
        return "\n".join(text for line, text in lines if line not in broken)

    @property
    def blocks(self) -> list[Block]:
        return [block for top in (self.outline, *self.footnotes) for block in top.walk()]

    @property
    def embeds(self) -> list[Embed]:
        return [block for block in self.blocks if isinstance(block, Embed)]
