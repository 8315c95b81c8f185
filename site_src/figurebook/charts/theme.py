"""What a chart looks like wherever its text is silent."""

from typing import Any

from figurebook.model.figure import Dash, Marker

Spec = dict[str, Any]  # a piece of Vega-Lite

# A page swaps these four for its own, so no series may have exactly one of them.
INK = "#24292f"
MUTED = "#5f6771"
GRID = "#e3e6ea"
PAPER = "#ffffff"

# Hues that colour-blind readers tell apart, each at 3 to 1 or more against the paper. Light and
# dark alternate, and the first five all differ in greyscale.
PALETTE = (
    "#0072b2",
    "#cb8400",
    "#6a1b3a",
    "#00936e",
    "#61439f",
    "#dd4b3e",
    "#14305c",
    "#c96fa1",
    "#62661a",
    "#8a8f98",
)
LIGHTEST = 0.295  # the luminance that has that contrast

# Arial's metrics are those of the font that the renderer bundles.
FONT = "Arial, Helvetica, 'Liberation Sans', sans-serif"
TEXT_SIZE = 12
HEADING_SIZE = 13
TITLE_SIZE = 16
LINE_HEIGHT = 14
MIDDLE = 4  # from the middle of a line of text down to its baseline

PADDING = 8
MARKER_AREA = 70
SHAPES: dict[Marker, str] = {
    "circle": "circle",
    "square": "M-.9,-.9H.9V.9H-.9Z",
    "triangle": "M0,-1.25L1.2,.9H-1.2Z",
    "diamond": "M0,-1.3L1.2,0L0,1.3L-1.2,0Z",
    "triangle-down": "M0,1.25L1.2,-.9H-1.2Z",
    "cross": "M-.35,-1.2h.7v.85h.85v.7h-.85v.85h-.7v-.85h-.85v-.7h.85Z",
    "x": "M0,-.5l.6,-.6l.5,.5l-.6,.6l.6,.6l-.5,.5l-.6,-.6l-.6,.6l-.5,-.5l.6,-.6l-.6,-.6l.5,-.5Z",
    "star": "M0,-1.5L.4,-.5H1.45L.6,.2L.9,1.25L0,.65L-.9,1.25L-.6,.2L-1.45,-.5H-.4Z",
}
UNSEEN = "M0,0L0,0"  # a shape that only a round line cap shows
DASHES: dict[Dash, tuple[int, ...]] = {
    "solid": (1, 0),
    "dashed": (6, 4),
    "dotted": (2, 3),
    "dash-dot": (8, 3, 2, 3),
}

_GUIDE_TEXT: Spec = {
    "labelColor": MUTED,
    "labelFontSize": TEXT_SIZE,
    "labelLimit": 0,
    "titleColor": INK,
    "titleFontSize": TEXT_SIZE,
    "titleFontWeight": "normal",
    "titleLimit": 0,
}

CONFIG: Spec = {
    "font": FONT,
    "background": PAPER,
    "padding": PADDING,
    "view": {"stroke": None},
    "axis": {
        **_GUIDE_TEXT,
        "domainColor": MUTED,
        "gridColor": GRID,
        "tickColor": MUTED,
        "labelLineHeight": LINE_HEIGHT,
        "titleLineHeight": LINE_HEIGHT,
    },
    "legend": _GUIDE_TEXT,
    "header": _GUIDE_TEXT,
    "mark": {"color": PALETTE[0]},
    "point": {"opacity": 1},
    "tick": {"opacity": 1},
    "text": {"color": INK, "fontSize": TEXT_SIZE},
    "title": {
        "anchor": "start",
        "color": INK,
        "fontSize": TITLE_SIZE,
        "offset": 10,
        "subtitleColor": MUTED,
        "subtitleLineHeight": 16,
        "subtitlePadding": 6,
        "subtitleFontSize": TEXT_SIZE,
    },
    "range": {"category": list(PALETTE)},
}
