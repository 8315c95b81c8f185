"""An SVG as the renderer gives it, made small and the same in any process."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby

from msgspec import Struct

from figurebook.charts.theme import Spec

IN_TAG = r"(?=[^<>]*>)"  # users' text may look like an attribute, but has its ">" escaped

LINK_BASE = "https://vega.github.io/vega-datasets/"  # the renderer puts this before relative links
_ROOT = re.compile(r'<svg [^>]*width="([\d.]+)" height="([\d.]+)"[^>]*>(?:<rect [^>]*/>)?')
_TAG = re.compile(r"<[^>]+>")
_COUNTED_ID = re.compile(r'(?<=id=")[^"]+|(?<=url\(#)[^)]+')  # id="clip7", url(#gradient_3)
# What draws nothing or repeats a default, and roles that mean nothing inside one picture.
_NEEDLESS = re.compile(
    r'<path class="(?:back|fore)ground"(?![^>]*(?:fill|stroke)=)[^>]*/>'
    rf'| (?:role|aria-roledescription|aria-hidden|font-family)="[^"<>]*"{IN_TAG}'
    rf'| (?:opacity="1"|stroke-opacity="1"|stroke-dasharray="1,0"|font-weight="normal"){IN_TAG}'
    rf'| (?:text-anchor="start"|(?<=<g )transform="translate\(0,0\)"){IN_TAG}'
    rf'| (?:concat|layer)_\d\w*_(?:marks|group|pathgroup)(?="){IN_TAG}'  # a view's class
)
_EMPTY_TEXT = re.compile(r'(<g class="mark-text [^>]*)/>')
_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
_LONG_DECIMAL = re.compile(r"(?<=\d\.\d\d)\d+")  # the tail of 259.0909090909091


class Drawing(Struct, frozen=True):
    width: int
    height: int
    body: str  # the markup inside the <svg>


def drawing_of(svg: str) -> Drawing:
    root = _ROOT.match(svg)
    assert root, "the renderer's SVG starts with its size"
    body = svg[root.end() :].removesuffix("</svg>")
    return Drawing(round(float(root[1])), round(float(root[2])), _tidied(body))


def with_text(svg: str, layers: Iterable[Sequence[Spec]]) -> str:
    """Each empty layer of text filled from its rows, as `layers.labels_layer` would draw them."""
    waiting = iter(layers)

    def filled(start: re.Match[str]) -> str:
        runs = groupby(next(waiting), lambda row: row.get("axis"))
        parts = ((axis, "".join(map(_text, rows))) for axis, rows in runs)
        body = (f'<g class="role-axis-label">{text}</g>' if axis else text for axis, text in parts)
        return f"{start[1]}>{''.join(body)}</g>"

    return _EMPTY_TEXT.sub(filled, svg)


def _text(row: Spec) -> str:
    turn = f" rotate({row['angle']})" if "angle" in row else ""
    return (
        f'<text text-anchor="{_ANCHORS[row["align"]]}" '
        f'transform="translate({row["px"]:g},{row["py"]:g}){turn}" font-size="{row["size"]}px" '
        f'font-weight="{row["weight"]}" fill="{row["fill"]}">{escape(row["text"], False)}</text>'
    )


def _tidied(body: str) -> str:
    """The ids are renumbered, since the renderer's count up from chart to chart."""
    ids: dict[str, str] = {}

    def tidy(tag: re.Match[str]) -> str:
        text = tag[0]
        if text.startswith("<a "):
            return text.replace(LINK_BASE, "")
        if "id=" in text or "url(" in text:
            text = _COUNTED_ID.sub(lambda old: ids.setdefault(old[0], f"id{len(ids)}"), text)
        return text if "aria-label" in text else _LONG_DECIMAL.sub("", text)

    return _TAG.sub(tidy, _NEEDLESS.sub("", body))
