"""changes.html, and changes.md for a pull request's comment."""

import base64
import re
from collections import Counter
from collections.abc import Iterator

from figurebook.charts.colours import on_dark
from figurebook.charts.theme import GRID, INK, MUTED, PAPER
from figurebook.model.changes import Changes
from figurebook.site.theme import Theme
from figurebook.summary.wording import clipped

STATUSES = ("changed", "added", "removed", "renamed")
IMAGE_BYTES = 20_000_000  # in all, so that the page still opens when every chart changed
PAINT = re.compile(r' (fill|stroke)="(#[0-9a-f]{6})"')  # fill="#0072b2"
MOST_COLOURS = 500
ON_DARK = {INK: "#e6e9ee", MUTED: "#a7aaaf", GRID: "#2c2f34", PAPER: "#15181d"}


def render_changes(theme: Theme) -> Iterator[tuple[str, bytes]]:
    changes = theme.report.changes
    if changes is None:
        return
    found = Counter(status for change in changes.figures for status in change.statuses)
    shared = {
        "changes": changes,
        "statuses": {status: found[status] for status in STATUSES if found[status]},
        "introduced": sum(len(change.introduced) for change in changes.figures),
        "resolved": sum(len(change.resolved) for change in changes.figures),
    }
    yield theme.page("changes.html", "changes.html", images=_images(changes), **shared)
    yield theme.page("changes.md", "changes.md", code=code_span, **shared)


def _images(changes: Changes) -> dict[str, str]:
    """By chart, an address for <img>, in which a browser runs no script and loads nothing."""
    images: dict[str, str] = {}
    room = IMAGE_BYTES
    for change in changes.figures:
        charts = [side.svg for side in (change.old, change.new) if side and side.svg]
        if change.redrawn and sum(map(len, charts)) <= room:
            for svg in charts:
                encoded = base64.b64encode(_with_dark_colours(svg).encode()).decode()
                images[svg] = f"data:image/svg+xml;base64,{encoded}"
                room -= len(encoded)
    return images


def _with_dark_colours(svg: str) -> str:
    """An image cannot see the page's style sheet, but it is told the page's colour scheme."""
    rules = "".join(
        f'[{paint}="{colour}"]{{{paint}:{ON_DARK.get(colour) or on_dark(colour)}}}'
        for paint, colour in sorted(set(PAINT.findall(svg)))[:MOST_COLOURS]
    )
    body, end, rest = svg.rpartition("</svg>")
    return f"{body}<style>@media (prefers-color-scheme:dark){{{rules}}}</style>{end}{rest}"


def code_span(text: str | None, longest: int = 80) -> str:
    """Users' text as Markdown code, where it is no link, mention, HTML or table cell's end."""
    plain = "".join(c for c in " ".join((text or "").split()) if c.isprintable())
    return f"`{clipped(plain, longest).replace('`', '′').replace('|', '¦')}`" if plain else "–"
