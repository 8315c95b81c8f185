"""summary.html, and the pages that carry on its long sections."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

from figurebook.english.wording import counted, listed
from figurebook.model.chapter import Chapter
from figurebook.model.chart import Chart
from figurebook.model.entry import Entry
from figurebook.model.report import Report
from figurebook.site.cards import Card
from figurebook.site.chart_data import plot_data, plot_script
from figurebook.site.pager import paginate
from figurebook.site.theme import Theme
from figurebook.site.verdicts import Standing, tally
from figurebook.summary.findings.shared import MOST_MEASURES, MOST_NAMES
from figurebook.summary.measures import MOST_STRIPS
from figurebook.summary.scoreboards import MOST_CHARTS, MOST_PANELS
from figurebook.summary.strips import common_scale, notes_on

TABLE_ROWS = 15


class SummarySection(Struct, frozen=True):
    """A list of which summary.html shows the top. summary-NAME.html then holds it all."""

    name: str
    items: Sequence[Any]
    room: int
    page_size: int
    clipped: bool = False  # whether summary.html shortens an item that it shows

    @property
    def top(self) -> Sequence[Any]:
        return self.items[: self.room]

    @property
    def is_long(self) -> bool:
        return self.clipped or len(self.items) > self.room


class VerdictCounts(Struct, frozen=True):
    text: Chapter | Entry
    counts: dict[Standing, int]
    total: int


class SummaryView:
    """What the summary's templates are filled from."""

    # What summary.html shows of one name's figures, one disagreement and one measure.
    rows = 3
    versions = 3
    strips = MOST_STRIPS
    panels = MOST_PANELS
    # And of the incomplete figures, the panels of a scoreboard, and the texts with claims.
    incomplete = 50
    texts = TABLE_ROWS
    listed = staticmethod(listed)
    common_scale = staticmethod(common_scale)
    notes_on = staticmethod(notes_on)

    def __init__(
        self, report: Report, cards: Mapping[str, Card], plots: Mapping[str, Chart]
    ) -> None:
        self.summary = summary = report.summary
        self.plots = plots
        self.cards = cards
        self.numbers = {profile.slug: n for n, profile in enumerate(summary.profiles, 1)}
        self.totals = tally(claim for text in report.texts for claim in text.claims)
        self.verdicts = sorted(
            (VerdictCounts(t, tally(t.claims), len(t.claims)) for t in report.texts if t.claims),
            key=lambda row: -row.counts.get("contradicted", 0),
        )
        profiles = summary.profiles
        if len(profiles) > TABLE_ROWS:
            profiles = tuple(sorted(profiles, key=lambda p: (-p.contradicted, -p.values)))
        many_names = any(len(name.slugs) > self.rows for name in summary.names)
        many_versions = any(len(each.versions) > self.versions for each in summary.disagreements)
        many_strips = any(len(each.strips) > self.strips for each in summary.comparisons)
        self.sections = {
            section.name: section
            for section in (
                SummarySection("conditions", summary.scoreboards, MOST_CHARTS, 50),
                SummarySection("figures", profiles, TABLE_ROWS, 1_000),
                SummarySection("names", summary.names, MOST_NAMES, 100, many_names),
                SummarySection("similar", summary.look_alikes, 6, 500),
                SummarySection("measures", summary.comparisons, MOST_MEASURES, 10, many_strips),
                SummarySection("disagreements", summary.disagreements, 6, 200, many_versions),
                SummarySection("gaps", summary.gaps, 8, 1_000),
            )
        }

    def shown(self) -> list[str]:
        """The parts of summary.html that have something to say."""
        summary = self.summary
        contents = {
            "conditions": summary.scoreboards,
            "figures": summary.profiles,
            "names": summary.names or summary.look_alikes,
            "measures": summary.comparisons,
            "disagreements": summary.disagreements,
            "trust": summary.gaps or self.verdicts,
        }
        return [name for name, content in contents.items() if content]

    def kinds(self) -> str:
        """What the report is made of: "6 tables", or "5 figures: 3 tables and 2 heatmaps"."""
        counts = Counter(self.cards[slug].kind.lower() for slug in self.numbers).most_common()
        named = counts if len(counts) <= 4 else counts[:3]
        rest = len(self.numbers) - sum(count for _, count in named)
        kinds = listed([counted(n, kind) for kind, n in (*named, ("other", rest)) if n], 4)
        return f"{counted(len(self.numbers), 'figure')}: {kinds}" if len(counts) > 1 else kinds

    def multiples(self, most: int = 8) -> list[Card]:
        """The charts whose main facts tell most, in reading order."""
        drawn = [slug for slug in self.summary.facts if self.cards[slug].picture][:most]
        return [self.cards[slug] for slug in sorted(drawn, key=self.numbers.__getitem__)]


def render_summary(
    theme: Theme, cards: Mapping[str, Card], plots: Mapping[str, Chart]
) -> Iterator[tuple[str, bytes]]:
    view = SummaryView(theme.report, cards, plots)
    yield from {plot_script(chart): plot_data(chart) for chart in plots.values()}.items()
    yield theme.page("summary.html", "summary.html", overview=view)
    for name, section in view.sections.items():
        if section.is_long:
            for page in paginate(f"summary-{name}", section.items, section.page_size):
                yield theme.page(
                    page.path, "summary/rest.html", overview=view, name=name, page=page
                )
