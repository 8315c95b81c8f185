"""A figure in brief, as the gallery and the search results show it."""

from collections.abc import Iterable
from itertools import groupby
from urllib.parse import quote

from msgspec import Struct

from figurebook.charts.gaps import why_incomplete
from figurebook.charts.numbers import KIND_NAMES
from figurebook.english.wording import counted
from figurebook.model.entry import Entry
from figurebook.model.source import Source
from figurebook.site import urls


class Card(Struct, frozen=True, array_like=True):
    """templates/js/catalogue.js reads these fields in this order."""

    slug: str
    title: str
    kind: str
    section: str
    details: str  # "Figure 3 · Line chart · 28 values"
    picture: str  # a file in the figure's folder, or ""
    contradictions: int
    incidental: bool
    citation: str  # "Figure 3 of Apple Storage Trial", for a figure cut from a document
    incomplete: str  # why, or ""

    @property
    def picture_url(self) -> str:
        return quote(urls.figure_folder(self.slug) + self.picture)


def card_of(entry: Entry) -> Card:
    source, figure = entry.source, entry.figure
    details = (
        source.number and f"{source.label} {source.number}",
        KIND_NAMES[figure.kind],
        figure.points and counted(len(figure.points), "value"),
    )
    return Card(
        slug=source.slug,
        title=figure.title,
        kind=KIND_NAMES[figure.kind],
        section=source.section or "",
        details=" · ".join([detail for detail in details if detail]),
        picture="thumbnail.svg" if entry.chart else original_name(entry) or "",
        contradictions=sum(claim.is_finding for claim in figure.claims),
        incidental=source.incidental,
        citation=citation_of(source),
        incomplete=why_incomplete(figure),
    )


def citation_of(source: Source) -> str:
    if not source.document:
        return ""
    start = f"{source.label} {source.number} of" if source.number else "From"
    return f"{start} {source.document}" + (f", page {source.page}" if source.page else "")


def in_sections(cards: Iterable[Card]) -> list[tuple[str, list[Card]]]:
    return [(section, list(run)) for section, run in groupby(cards, lambda card: card.section)]


def original_name(entry: Entry) -> str | None:
    image = entry.source.image
    return "original" + image.suffix if image else None
