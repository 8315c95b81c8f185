"""One figure's folder: its page, and the files that the page offers."""

import hashlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from functools import cached_property, partial

from markupsafe import Markup
from msgspec import Struct, msgpack

from figurebook.charts.gaps import left_out
from figurebook.charts.inline import thumbnail_svg
from figurebook.model.chapter import FIGURE
from figurebook.model.claim import Claim
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.entry import Entry
from figurebook.model.figure import Figure
from figurebook.model.outline import Block
from figurebook.site import urls
from figurebook.site.cards import Card, card_of, original_name
from figurebook.site.chart_data import figure_data
from figurebook.site.commands import Commands, commands_for
from figurebook.site.figure_json import figure_json
from figurebook.site.links import resolve_link
from figurebook.site.prose import Prose
from figurebook.site.theme import Theme
from figurebook.site.tidy_csv import figure_csv
from figurebook.site.value_table import ValueTable, value_tables
from figurebook.summary.grouping import grouped

NO_FIGURE = Figure(title="", kind="diagram")


class FigureView(Struct, frozen=True):
    """What the templates know of a figure, as `view`."""

    entry: Entry
    card: Card
    prefix: str  # of every id, so that figures can share a page
    description: Markup
    tables: list[ValueTable]
    words: dict[int, str]  # by index in Figure.points, the id of the words that state it
    notes: tuple[str, ...]  # on what the chart or the table leaves out and assumes
    series: dict[str, list[int]]  # by name, indices into Figure.points
    original: str | None  # the address of the original image
    problems: list[Diagnostic]  # warnings about its files, and values that were not placed
    findings: list[tuple[int, Claim]]  # contradictions not accepted, with their indices
    commands: list[Commands]  # that rule on those
    related: list[tuple[Card, str]]
    number: int | None  # as the chapters count their figures
    chapters: list[tuple[str, str]]  # the title and address of each that embeds or cites it


class FigurePages:
    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        entries = theme.report.entries
        self.cards: Mapping[str, Card] = {entry.source.slug: card_of(entry) for entry in entries}
        self._in_gallery = [n for n, entry in enumerate(entries) if not entry.source.incidental]
        # A link to a file of several figures leads to the first of them.
        self._pages = {e.source.path: theme.place(e) for e in reversed(theme.report.texts)}
        self._uses: dict[str, list[tuple[str, str]]] = {}
        for chapter in theme.report.chapters:
            embedded = {embed.target for embed in chapter.embeds}
            for slug in chapter.figures:
                id = urls.embed_id(slug) if FIGURE + slug in embedded else ""
                self._uses.setdefault(slug, []).append((chapter.title, theme.place(chapter, id)))

    def files(self, number: int) -> Iterator[tuple[str, bytes]]:
        """The folder of the figure at this place in the report, from 0."""
        entry = self._theme.report.entries[number]
        previous, following = self._neighbours(number)
        folder = urls.figure_folder(entry.source.slug)
        yield self._theme.page(
            folder + "index.html",
            "figure.html",
            view=self.view(entry),
            previous=previous,
            next=following,
        )
        yield folder + "figure.json", figure_json(entry)
        values = figure_csv(entry.figure)
        if entry.figure.points:
            yield folder + "data.csv", values
        if entry.chart:
            yield folder + "chart.svg", entry.chart.svg.encode()
            yield folder + "chart.vl.json", entry.chart.spec.encode()
            yield folder + "chart.js", figure_data(entry.chart, values)
            yield folder + "thumbnail.svg", thumbnail_svg(entry.chart).encode()
        if entry.source.image:
            yield f"{folder}{original_name(entry)}", entry.source.image.content

    def dependencies(self, number: int) -> object:
        """All that `files` reads: equal records give equal files."""
        report = self._theme.report
        entry = report.entries[number]
        slug = entry.source.slug
        extras = report.summary.facts.get(slug), report.numbers.get(slug), self._uses.get(slug)
        return self._shared_digest, entry, extras, self._related(entry), self._neighbours(number)

    @cached_property
    def _shared_digest(self) -> str:
        report = self._theme.report
        tabs = report.changes is None, report.verdicts, bool(report.chapters)
        shared = self._theme.files, report.settings, self._pages, tabs
        # The user's own templates may read any part of the report.
        overridden = any(name.endswith(".html") for name in report.templates)
        return hashlib.sha256(msgpack.encode((shared, report if overridden else None))).hexdigest()

    def _neighbours(self, number: int) -> list[Card | None]:
        """The gallery's figures on either side, so that no logo or photo comes between."""
        entries, places = self._theme.report.entries, self._in_gallery
        sides = bisect_left(places, number) - 1, bisect_right(places, number)
        return [
            self.cards[entries[places[side]].source.slug] if 0 <= side < len(places) else None
            for side in sides
        ]

    def _related(self, entry: Entry) -> list[tuple[Card, str]]:
        related = self._theme.report.summary.related.get(entry.source.slug, ())
        return [(self.cards[each.slug], each.reason) for each in related]

    def view(self, entry: Entry) -> FigureView:
        slug, own_page = entry.source.slug, not self._theme.single_file
        figure = entry.figure
        prefix = urls.id_prefix(entry, self._theme.single_file)
        root = "../../" if own_page else ""
        prose = self._prose(figure, entry.source.path, root, prefix)
        diagnostics = filter(None, [entry.source.table_refusal, *entry.diagnostics])
        findings = [(i, c) for i, c in enumerate(figure.claims) if c.is_finding]
        image, name = entry.source.image, original_name(entry)
        return FigureView(
            entry=entry,
            card=self.cards[slug],
            prefix=prefix,
            description=prose.render(entry.outline, level=3 if own_page else 4),
            tables=value_tables(figure),
            words=prose.value_ids,
            notes=entry.chart.notes if entry.chart else tuple(left_out(figure, figure.gaps)),
            series=_points_by_series(figure),
            original=self._theme.image(image, "", name) if image and name else None,
            problems=[each for each in diagnostics if each.level != "notice" and not each.private],
            findings=findings,
            commands=commands_for([claim for _, claim in findings], "--figure", slug),
            related=self._related(entry),
            number=self._theme.report.numbers.get(slug),
            chapters=[(title, root + page) for title, page in self._uses.get(slug, ())],
        )

    def introduction(self) -> Markup:
        outline = self._theme.report.introduction or Block("root")
        match outline.children:
            # The page has the report's title already.
            case (Block(kind="heading") as first, *rest) if self._is_title(first):
                outline = Block("root", children=(*first.children, *rest))
        return self._prose(NO_FIGURE, "README.md", root="", prefix="").render(outline, level=2)

    def _is_title(self, heading: Block) -> bool:
        return heading.text.strip().casefold() == self._theme.report.settings.title.casefold()

    def _prose(self, figure: Figure, path: str, root: str, prefix: str) -> Prose:
        links = partial(resolve_link, path=path, pages=self._pages, root=root)
        notes = self._theme.macro("macros/claims.html", "notes")
        return Prose(figure, links, lambda claims: notes(claims, prefix), prefix)


def _points_by_series(figure: Figure) -> dict[str, list[int]]:
    series = grouped(range(len(figure.points)), lambda index: figure.points[index].series)
    return {name: points for name, points in series.items() if name}
