"""An HTML table as a table block. Only its structure is kept: no markup reaches a page."""

import html
from html.parser import HTMLParser

from msgspec.structs import replace

from figurebook.model.outline import Block, Run, Style
from figurebook.text.draft import BlockDraft, line_starts
from figurebook.text.tables import table_of

STYLES: dict[str, Style] = {"b": "strong", "strong": "strong", "i": "em", "em": "em"}
WIDEST_SPAN = 100


def parse_html_table(draft: BlockDraft, start: int, end: int) -> Block:
    parser = _TableParser(draft, start, end)
    parser.feed(draft.text[start:end])
    parser.close()
    rows = ([replace(cell, runs=_trimmed(runs)) for cell, runs in row] for row in parser.rows)
    return replace(table_of(filter(None, rows)), runs=_trimmed(parser.caption))


def _trimmed(runs: list[Run]) -> tuple[Run, ...]:
    words = [index for index, run in enumerate(runs) if run.text.strip()]
    return tuple(runs[words[0] : words[-1] + 1]) if words else ()


class _TableParser(HTMLParser):
    def __init__(self, draft: BlockDraft, start: int, end: int) -> None:
        super().__init__(convert_charrefs=False)
        self.draft = draft
        self.line_starts = [start + at for at in line_starts(draft.text[start:end])]
        self.caption: list[Run] = []
        self.rows: list[list[tuple[Block, list[Run]]]] = [[]]
        self.runs = self.caption  # text outside any cell is kept with the caption
        self.style: tuple[Style, ...] = ()
        self.in_head = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "tr":
            self.rows.append([])
        elif tag in ("td", "th"):
            spans = dict(attrs)
            rows, columns = _count(spans.get("rowspan")), _count(spans.get("colspan"))
            cell = Block("cell", header=tag == "th" or self.in_head, rowspan=rows, colspan=columns)
            self.runs = []
            self.rows[-1].append((cell, self.runs))
        elif tag == "br":
            self._add(" ", 0)
        elif tag in STYLES:
            self.style = (STYLES[tag],)
        self.in_head |= tag == "thead"

    def handle_endtag(self, tag: str) -> None:
        if tag in STYLES:
            self.style = ()
        elif tag in ("td", "th"):
            self.runs = self.caption
        self.in_head &= tag != "thead"

    def handle_data(self, data: str) -> None:
        self._add(data.replace("\n", " "), len(data))

    def handle_entityref(self, name: str) -> None:
        known = html.unescape(f"&{name};")
        self._add(known.removesuffix(";"), len(name) + 1)

    def handle_charref(self, name: str) -> None:
        self.handle_entityref(f"#{name[:8]}")

    def _add(self, text: str, length: int) -> None:
        line, column = self.getpos()
        start = self.line_starts[line - 1] + column
        self.runs.append(Run(text, self.draft.span(start, start + length), self.style))


def _count(written: str | None) -> int:
    digits = (written or "").strip()[:4]
    return min(max(int(digits), 1), WIDEST_SPAN) if digits.isdecimal() else 1
