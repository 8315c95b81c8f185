"""The chapters' folders: each one's page, its chapter.json and its pictures."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup
from msgspec import Struct

from figurebook.model.chapter import CHAPTER, FIGURE, PICTURE, Chapter
from figurebook.model.entry import Entry
from figurebook.site import urls
from figurebook.site.cards import original_name
from figurebook.site.chapter_prose import ChapterProse
from figurebook.site.commands import Commands, commands_for
from figurebook.site.figure_json import chapter_json
from figurebook.site.prose import heading_id
from figurebook.site.theme import Theme
from figurebook.site.value_table import value_tables


class ChapterView(Struct, frozen=True):
    """What the templates know of a chapter, as `view`."""

    chapter: Chapter
    prefix: str  # of every id, so that chapters can share a page
    body: Markup
    footnotes: list[Markup]
    headings: list[tuple[str, str]]  # the id and the text of each of its top sections
    first_claim: int  # the index of its first contradiction, or else 0
    commands: list[Commands]  # that rule on its contradictions


class ChapterPages:
    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        report = theme.report
        self._entries = {entry.source.slug: entry for entry in report.entries}
        self._chapters = {chapter.source.slug: chapter for chapter in report.chapters}
        row = [None, *report.chapters, None]
        self._neighbours = dict(zip(self._chapters, zip(row, row[2:], strict=False), strict=True))
        # A link to a figure leads to where it is first embedded.
        self._first_embedders = {e.target: c for c in reversed(report.chapters) for e in c.embeds}

    def files(self, chapter: Chapter) -> Iterator[tuple[str, bytes]]:
        folder = urls.chapter_folder(chapter.source.slug)
        if not chapter.is_introduction:
            previous, following = self._neighbours[chapter.source.slug]
            page = {"view": self.view(chapter), "previous": previous, "next": following}
            yield self._theme.page(folder + "index.html", "chapter.html", **page)
        yield folder + "chapter.json", chapter_json(chapter)
        for name, image in chapter.pictures.items():
            yield folder + name, image.content

    def introduction(self) -> ChapterView | None:
        opening = [chapter for chapter in self._chapters.values() if chapter.is_introduction]
        return self.view(opening[0]) if opening else None

    def view(self, chapter: Chapter) -> ChapterView:
        own_page = not self._theme.single_file
        root = "../../" if own_page and not chapter.is_introduction else ""
        links, embeds = partial(self._address, chapter, root), partial(self._embed, chapter, root)
        prose, level = ChapterProse(chapter, self._theme, links, embeds), 2 if own_page else 3
        findings = [claim for claim in chapter.claims if claim.is_finding]
        return ChapterView(
            chapter=chapter,
            prefix=urls.id_prefix(chapter, self._theme.single_file),
            body=prose.render(chapter.outline, level),
            footnotes=prose.footnotes(level + 1),
            headings=prose.headings[level],
            first_claim=chapter.claims.index(findings[0]) if findings else 0,
            commands=commands_for(findings, "--chapter", chapter.source.slug),
        )

    def _address(self, chapter: Chapter, root: str, target: str) -> str:
        place = self._theme.place
        if target in self._first_embedders:
            return root + place(self._first_embedders[target], urls.embed_id(target))
        if target.startswith(FIGURE):
            return root + place(self._entries[target.removeprefix(FIGURE)])
        if target == CHAPTER:  # an introduction that embeds nothing
            return "#" if self._theme.single_file else f"{root}index.html"
        if target.startswith(CHAPTER):
            slug, _, anchor = target.removeprefix(CHAPTER).partition("#")
            address = root + place(self._chapters[slug], anchor and heading_id(anchor))
            is_here = anchor and slug == chapter.source.slug
            return address[address.index("#") :] if is_here else address
        return target

    def _embed(
        self, chapter: Chapter, root: str, target: str, id: str | None, caption: Markup
    ) -> str:
        macro = partial(self._theme.macro, "macros/chapter.html")
        if target.startswith(FIGURE):
            entry = self._entries[target.removeprefix(FIGURE)]
            is_drawn = entry.chart and entry.figure.kind != "table"
            tables = [] if is_drawn else value_tables(entry.figure)
            number = self._theme.report.numbers[entry.source.slug]
            return macro("figure")(
                entry, number, id, caption, tables, self._original(entry, root), root
            )
        if target.startswith(PICTURE):
            name = target.removeprefix(PICTURE)
            folder = urls.chapter_folder(chapter.source.slug)
            address = self._theme.image(chapter.pictures[name], root, folder + name)
            return macro("picture")(address, caption)
        return macro("missing")()

    def _original(self, entry: Entry, root: str) -> str | None:
        """It stands in for a chart that has no values."""
        if entry.source.image is None or entry.figure.points:
            return None
        path = f"{urls.figure_folder(entry.source.slug)}{original_name(entry)}"
        return self._theme.image(entry.source.image, root, path)
