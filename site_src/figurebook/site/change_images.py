"""The old and new charts of changes.html, as images that outline what changed."""

import base64
import re
from collections.abc import Iterator

from figurebook.charts.colours import on_dark
from figurebook.charts.theme import GRID, INK, MUTED, PAPER
from figurebook.model.changes import Changes, FigureChange, Snapshot
from figurebook.summary.changes.values import unmatched

IMAGE_BYTES = 20_000_000  # in all, so that the page still opens when every chart changed
PAINT = re.compile(r' (fill|stroke)="(#[0-9a-f]{6})"')  # fill="#0072b2"
MOST_COLOURS = 500
ON_DARK = {INK: "#e6e9ee", MUTED: "#a7aaaf", GRID: "#2c2f34", PAPER: "#15181d"}


def chart_images(changes: Changes) -> dict[tuple[int, str], str]:
    """By change and side, an address for <img>, which runs no script and loads nothing."""
    images: dict[tuple[int, str], str] = {}
    room = IMAGE_BYTES
    for number, change in enumerate(changes.figures):
        charts = dict(_charts(change)) if change.redrawn else {}
        if sum(map(len, charts.values())) <= room:
            for side, svg in charts.items():
                encoded = base64.b64encode(svg.encode()).decode()
                images[number, side] = f"data:image/svg+xml;base64,{encoded}"
                room -= len(encoded)
    return images


def _charts(change: FigureChange) -> Iterator[tuple[str, str]]:
    """An image cannot see the page's style sheet, so each chart gets rules of its own."""
    for side, own, other in (("old", change.old, change.new), ("new", change.new, change.old)):
        if own and own.svg:
            rules = _dark_colours(own.svg) + (_rings(own, other) if other else "")
            body, end, rest = own.svg.rpartition("</svg>")
            yield side, f"{body}<style>{rules}</style>{end}{rest}"


def _dark_colours(svg: str) -> str:
    rules = "".join(
        f'[{paint}="{colour}"]{{{paint}:{ON_DARK.get(colour) or on_dark(colour)}}}'
        for paint, colour in sorted(set(PAINT.findall(svg)))[:MOST_COLOURS]
    )
    return f"@media (prefers-color-scheme:dark){{{rules}}}"


def _rings(figure: Snapshot, other: Snapshot) -> str:
    """Outlines the marks whose values changed, unless that is all of them."""
    changed = [f'[data-point="{index}"]' for index in unmatched(figure, other)]
    if len(changed) in (0, len(figure.points)):
        return ""
    ring = f"stroke:light-dark({INK},{ON_DARK[INK]});stroke-width:6px;stroke-opacity:1"
    return f"{','.join(changed)}{{color-scheme:light dark;paint-order:stroke;{ring}}}"
