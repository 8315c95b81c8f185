"""An outline as HTML, with its values linked to the chart and its claims marked."""

import html
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from urllib.parse import unquote

from markupsafe import Markup

from figurebook.chapters.addresses import anchor_of
from figurebook.model.claim import Claim
from figurebook.model.figure import Figure
from figurebook.model.outline import Block, Run, Style
from figurebook.site.markup import element
from figurebook.site.mathml import mathml
from figurebook.site.spans import MarkedSpans, MarkedValue, RunPart
from figurebook.site.verdicts import standing

STYLE_TAGS: dict[Style, str] = {"strong": "strong", "em": "em", "code": "code", "strike": "s"}

Notes = Callable[[list[tuple[int, Claim]]], str]
Links = Callable[[str], str | None]


class Prose:
    """Renders one outline, once.

    `links` gives the address for a link out of the text, or None to leave it as text. `notes`
    gives the HTML that stands beside a line with claims. Every id starts with `prefix`.
    """

    def __init__(self, figure: Figure, links: Links, notes: Notes, prefix: str = "") -> None:
        self._figure, self._links, self._notes, self._prefix = figure, links, notes, prefix
        self._spans = MarkedSpans(figure)
        self._waiting = deque(sorted(enumerate(figure.claims), key=lambda pair: pair[1].span))
        self._ids: Counter[str] = Counter()
        self._anchors: set[str] = set()
        self.value_ids: dict[int, str] = {}  # once rendered: by index in Figure.points
        self.headings: dict[int, list[tuple[str, str]]] = defaultdict(list)  # by level: id and text

    def render(self, root: Block, level: int) -> Markup:
        """The outline's top headings become `<h{level}>`, and none below them skips a level."""
        self._anchors = {
            heading_id(b.text) for b in root.walk() if b.kind == "heading" and b.text.strip()
        }
        body = self._blocks(root.children, level)
        return Markup(body + (self._notes(list(self._waiting)) if self._waiting else ""))

    def _blocks(self, blocks: Sequence[Block], level: int, in_quote: bool = False) -> str:
        parts = []
        for (quoted, list_tag), run in groupby(blocks, _container):
            group = list(run)
            body = "".join([self._block(block, level, quoted) for block in group])
            if list_tag:
                body = element(list_tag, body)
            parts.append(element("blockquote", body) if quoted and not in_quote else body)
        return "".join(parts)

    def _block(self, block: Block, level: int, in_quote: bool) -> str:
        match block.kind:
            case "rule":
                own = "<hr>"
            case "table":
                return self._with_notes(self._table(block), max(map(end_of, block.walk())))
            case "code":
                own = element("pre", element("code", self._inline(block)))
            case "heading":
                own = self._heading(block, level)
                level += 1
            case _:
                own = element("p", self._inline(block)) if block.runs else ""
        body = self._with_notes(own, end_of(block))
        if block.children:
            body += self._blocks(block.children, level, in_quote)
        if block.kind != "item":
            return body
        return element("li", body, None if block.number is None else {"value": block.number})

    def _heading(self, block: Block, level: int) -> str:
        if not block.text.strip():
            return ""
        name = heading_id(block.text)
        anchor = self._first_id(name) or f"{self._prefix}{name}.{self._ids[name]}"
        self.headings[level].append((anchor, block.text))
        body = self._inline(block)
        if "<a " not in body:  # links cannot nest
            body = element("a", body, {"class": "anchor", "href": f"#{anchor}"})
        return element(f"h{min(level, 6)}", body, {"id": anchor})

    def _table(self, table: Block) -> str:
        caption = element("caption", self._inline(table)) if table.runs else ""
        rows = [element("tr", "".join(map(self._cell, row.children))) for row in table.children]
        return element(
            "div",
            element("table", caption + "".join(rows)),
            {"class": "scroll", "tabindex": 0, "role": "group", "aria-label": "Table"},
        )

    def _cell(self, cell: Block) -> str:
        spans = {"rowspan": cell.rowspan, "colspan": cell.colspan}
        return element(
            "th" if cell.header and cell.runs else "td",
            self._inline(cell),
            {name: span for name, span in spans.items() if span > 1},
        )

    def _with_notes(self, body: str, end: int) -> str:
        """Puts beside `body` the evidence for each waiting claim that starts before `end`."""
        claims = []
        while self._waiting and self._waiting[0][1].span.start < end:
            claims.append(self._waiting.popleft())
        return element("div", body + self._notes(claims), {"class": "checked"}) if claims else body

    def _inline(self, block: Block) -> str:
        if not self._spans.touches(block.runs):
            return "".join([self._linked(run.text, run) for run in block.runs])
        parts = []
        for claim, clause in groupby(self._spans.pieces(block.runs), attrgetter("claim")):
            body = "".join(
                [self._value(v, list(p)) for v, p in groupby(clause, attrgetter("value"))]
            )
            parts.append(body if claim is None else element("mark", body, self._marking(claim)))
        return "".join(parts)

    def _marking(self, index: int) -> dict[str, object]:
        claim = self._figure.claims[index]
        return {
            "class": standing(claim),
            "data-claim": index + 1,
            "data-points": _numbers(claim.points),
        }

    def _value(self, value: MarkedValue | None, pieces: list[RunPart]) -> str:
        if value is None:
            return "".join([self._linked(piece.text, piece.run) for piece in pieces])
        body = "".join([_styled(piece.text, piece.run) for piece in pieces])
        if not value.points:
            return element("span", body, {"class": "unplaced", "title": "Not placed on the chart"})
        if anchor := self._first_id(f"value-{value.points[0] + 1}"):
            self.value_ids |= dict.fromkeys(value.points, anchor)
        attributes: dict[str, object] = {
            "id": anchor,
            "href": f"#{self._prefix}figure",
            "class": "value",
            "data-points": _numbers(value.points),
        }
        if pieces[0].run.tex:  # MathML gives a link no name
            attributes["aria-label"] = pieces[0].text
        return element("a", body, attributes)

    def _linked(self, text: str, run: Run) -> str:
        body = _styled(text, run)
        address = self._address(run.href) if run.href and text.strip() else None
        return element("a", body, {"href": address}) if address else body

    def _address(self, href: str) -> str | None:
        if not href.startswith("#"):
            return self._links(href)
        name = heading_id(unquote(href))
        return f"#{self._prefix}{name}" if name in self._anchors else None

    def _first_id(self, name: str) -> str | None:
        """The id for `name`, unless an element has it already."""
        self._ids[name] += 1
        return self._prefix + name if self._ids[name] == 1 else None


def heading_id(text: str) -> str:
    return f"text-{anchor_of(text)}".rstrip("-")


def _container(block: Block) -> tuple[bool, str | None]:
    if block.kind != "item":
        return block.quoted, None
    return block.quoted, "ul" if block.number is None else "ol"


def end_of(block: Block) -> int:
    return block.runs[-1].span.end if block.runs else 0


def _numbers(points: Iterable[int]) -> str | None:
    return " ".join(map(str, points)) or None


def _styled(text: str, run: Run) -> str:
    body = html.escape(text, quote=False) if run.tex is None else mathml(run.tex)
    for style in run.styles:
        body = element(STYLE_TAGS[style], body)
    return body
