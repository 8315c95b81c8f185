"""A chapter as HTML: what Prose renders, with embedded figures, pictures and footnotes."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup
from msgspec.structs import replace

from figurebook.model.chapter import FIGURE, FOOTNOTE, AlignedCell, Chapter, Embed
from figurebook.model.claim import Claim
from figurebook.model.figure import Figure
from figurebook.model.outline import Block, Run
from figurebook.site import urls
from figurebook.site.markup import element
from figurebook.site.prose import Links, Prose, end_of
from figurebook.site.theme import Theme

Embeds = Callable[[str, str | None, Markup], str]  # from its target, its id and its caption


class ChapterProse(Prose):
    """`links` and `embeds` take a resolved target."""

    def __init__(self, chapter: Chapter, theme: Theme, links: Links, embeds: Embeds) -> None:
        self._chapter, self._embeds = chapter, embeds
        self._places: dict[str, dict[int, str]] = {}  # by target and offset, the embeds' ids
        prefix = urls.id_prefix(chapter, theme.single_file)
        for embed in (each for each in chapter.embeds if each.target.startswith(FIGURE)):
            places = self._places.setdefault(embed.target, {})
            again = f".{len(places) + 1}" if places else ""
            places[embed.span.start] = prefix + urls.embed_id(embed.target) + again
        notes = partial(self._margin, theme.macro("macros/chapter.html", "margin"))
        super().__init__(Figure("", "diagram", claims=chapter.claims), links, notes, prefix)

    def footnotes(self, level: int) -> list[Markup]:
        return [
            Markup(self._inline(note) + self._blocks(note.children, level))
            for note in self._chapter.footnotes
        ]

    def _block(self, block: Block, level: int, in_quote: bool) -> str:
        if isinstance(block, Embed):
            caption = Markup(self._with_notes(self._inline(block), end_of(block)))
            place = self._places.get(block.target, {}).get(block.span.start)
            return self._embeds(block.target, place, caption)
        if block.kind == "paragraph" and len(block.runs) == 1 and block.runs[0].tex:
            return element("div", self._inline(block), {"class": "formula scroll", "tabindex": 0})
        return super()._block(block, level, in_quote)

    def _cell(self, cell: Block) -> str:
        align = cell.align if isinstance(cell, AlignedCell) else ""
        tag = "th" if cell.header and cell.runs else "td"
        return element(tag, self._inline(cell), {"class": align or None})

    def _linked(self, text: str, run: Run) -> str:
        if run.href and run.href.startswith(FOOTNOTE):
            number = run.href.removeprefix(FOOTNOTE)
            attributes: dict[str, object] = {
                "href": f"#{self._prefix}footnote-{number}",
                "id": self._first_id(f"cite-{number}"),
                "aria-label": f"Note {number}",
            }
            return element("sup", element("a", number, attributes))
        if run.href in self._places:
            href = f"#{self._nearest(run.href, run.span.start)}"
            return element("a", super()._linked(text, replace(run, href=None)), {"href": href})
        return "<br>" if text == "\n" else super()._linked(text, run)

    def _marking(self, index: int) -> dict[str, object]:
        return super()._marking(index) | {"data-chart": self._chart_of(index)}

    def _margin(self, macro: Callable[..., str], claims: list[tuple[int, Claim]]) -> str:
        notes = []
        for index, claim in claims:
            chart, target = self._chart_of(index), FIGURE + self._chapter.claims[index].figure
            notes.append((index, claim, chart, f"#{chart}" if chart else self._links(target)))
        return macro(notes, self._prefix)

    def _chart_of(self, index: int) -> str | None:
        claim = self._chapter.claims[index]
        return self._nearest(FIGURE + claim.figure, claim.span.start)

    def _nearest(self, target: str, offset: int) -> str | None:
        """The id of the nearest place at which this chapter embeds a figure."""
        places = self._places.get(target)
        return places[min(places, key=lambda start: abs(start - offset))] if places else None
