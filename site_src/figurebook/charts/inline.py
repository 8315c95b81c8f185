"""What pages show of a Chart: its inline SVG, its thumbnail and its live view."""

import re
from functools import lru_cache
from html import escape

import msgspec

from figurebook.charts.colours import mix, on_dark
from figurebook.charts.theme import FONT, GRID, INK, MUTED, PAPER, UNSEEN, Spec
from figurebook.model.chart import Chart

_PAGE_COLOURS = {INK: "ink", MUTED: "muted", GRID: "grid", PAPER: "paper"}
# A thumbnail is an image, which cannot see the page's theme: these greys suit both.
_NEUTRAL = {INK: "#858b94", MUTED: "none", GRID: "#858b9440", PAPER: "#858b9420"}

# Lines and dots keep their weight however small the thumbnail is shown.
_THUMBNAIL_STYLE = (
    ".mark-line path,.mark-symbol path,line[stroke-width='1'],line[stroke-width='2']"
    "{vector-effect:non-scaling-stroke;stroke-linejoin:round}.mark-symbol path{stroke-width:2px}"
)

# The chart proper, which chart.svg nests between its title and its notes.
_BODY = re.compile(r'<svg y="\d+" width="(\d+)" height="(\d+)">(.*)</svg></svg>', re.DOTALL)
# The renderer escapes quotes only in attributes, so these also look ahead to the end of a tag.
_PAINT = re.compile(r'( (?:fill|stroke)=")(#[0-9a-f]{6})(?="[^<>]*>)')  # fill="#0072b2"
_ID = re.compile(r'( id="|="url\(#)(?=id\d+[^<>]*>)')  # id="id0", clip-path="url(#id0)"
# "fill":"#0072b2", "labelColor":"#5f6771". The search is quick because it starts with a literal.
_SPEC_PAINT = re.compile(
    r'(":")(?:(?<=fill":")|(?<=stroke":")|(?<=value":")|(?<=olor":"))(#[0-9a-f]{6})(?=")'
)
_NOT_IN_THUMBNAIL = re.compile(
    r'<text .*?</text>| (?:data-point|aria-label|pointer-events)="[^"]*"|</?a\b[^>]*>'
    rf'|<line [^>]*stroke="{PAPER}"[^>]*/>'  # what clears the grid from under a label
    rf'|<path [^>]*d="{UNSEEN}"[^>]*/>'
)


def inline_svg(chart: Chart, prefix: str) -> str:
    """The chart without title and notes, in the page's colours, with ids that start `prefix`."""
    width, height, body = _body(chart)
    body = _ID.sub(lambda start: f"{start[1]}{escape(prefix)}-", _PAINT.sub(_themed, body))
    role = "group" if "<a " in body else "img"  # the parts of an image cannot be links
    return (
        f'<svg class="chart-svg" role="{role}" aria-label="{escape(chart.alt)}" width="{width}" '
        f'height="{height}" viewBox="0 0 {width} {height}" font-family="{FONT}">{body}</svg>'
    )


def thumbnail_svg(chart: Chart) -> str:
    """The marks and grid alone, with no text or legend, on a transparent ground."""
    width, height, body = _body(chart)
    body = _NOT_IN_THUMBNAIL.sub("", body)
    body = _PAINT.sub(lambda paint: paint[1] + (_NEUTRAL.get(paint[2]) or _mid(paint[2])), body)
    left, top, across, down = chart.crop or (0, 0, width, height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {across} {down}">'
        f'<style>{_THUMBNAIL_STYLE}</style><svg width="{across}" height="{down}">'
        f'<g transform="translate({-left},{-top})">{body}</g></svg></svg>\n'
    )


def live_specs(chart: Chart) -> str:
    """JSON of the `wide` and `narrow` specs, which match `inline_svg`. `narrow` may be null."""
    specs = {
        "wide": _untitled(chart.spec),
        "narrow": chart.narrow_spec and _untitled(chart.narrow_spec),
    }
    return _SPEC_PAINT.sub(_themed, msgspec.json.encode(specs).decode())


def _untitled(text: str) -> Spec:
    spec: Spec = msgspec.json.decode(text)
    spec.pop("title", None)
    return spec | {"background": "transparent"}


def _body(chart: Chart) -> tuple[str, str, str]:
    body = _BODY.search(chart.svg)
    assert body, "frame.py nests the chart in an inner <svg>"
    return body[1], body[2], body[3]


def _themed(paint: re.Match[str]) -> str:
    before, colour = paint.groups()
    if colour in _PAGE_COLOURS:
        return f"{before}var(--chart-{_PAGE_COLOURS[colour]},{colour})"
    dark = on_dark(colour)
    return before + (colour if dark == colour else f"light-dark({colour},{dark})")


@lru_cache(maxsize=1024)
def _mid(colour: str) -> str:
    return mix(colour, on_dark(colour), 0.5)
