"""A Vega-Lite view rendered to SVG, and made into a Chart that stands alone."""

import re
from collections.abc import Sequence
from html import escape
from typing import Any, Protocol

import msgspec
import vl_convert

from figurebook.charts.lettering import drawable, wrap
from figurebook.charts.theme import (
    CONFIG,
    FONT,
    INK,
    MUTED,
    PADDING,
    PAPER,
    TEXT_SIZE,
    TITLE_SIZE,
    Spec,
)
from figurebook.model.chart import Chart

_VEGA_LITE = "6.4"
_SCHEMA = "https://vega.github.io/schema/vega-lite/v6.json"
_LINK_BASE = "https://vega.github.io/vega-datasets/"  # the renderer puts this before relative links


_IN_TAG = r"(?=[^<>]*>)"  # users' text may look like an attribute, but has its ">" escaped
_ROOT = re.compile(r'<svg [^>]*width="([\d.]+)" height="([\d.]+)"[^>]*>(?:<rect [^>]*/>)?')
_UNMEASURED_SIZE = re.compile(r'font-size="-([\d.]+)px"' + _IN_TAG)  # font-size="-0.12px"
_POINT = re.compile(r'aria-label="(\d+)"' + _IN_TAG)  # aria-label="17"
_TAG = re.compile(r"<[^>]+>")
_COUNTED_ID = re.compile(r'(?<=id=")[^"]+|(?<=url\(#)[^)]+')  # id="clip7", url(#gradient_3)
# What draws nothing or repeats a default, and roles that mean nothing inside one picture.
_NEEDLESS = re.compile(
    r'<path class="(?:back|fore)ground"(?![^>]*(?:fill|stroke)=)[^>]*/>'
    rf'| (?:role|aria-roledescription|aria-hidden|font-family)="[^"<>]*"{_IN_TAG}'
    rf'| (?:opacity="1"|stroke-opacity="1"|stroke-dasharray="1,0"|font-weight="normal"){_IN_TAG}'
)
_LONG_DECIMAL = re.compile(r"(?<=\d\.\d\d)\d+")  # the tail of 259.0909090909091


class AltairChart(Protocol):
    def to_dict(self, *, validate: bool) -> Spec: ...


def render_chart(
    view: AltairChart | Spec,
    *,
    title: str,
    alt: str,
    notes: Sequence[str] = (),
    narrow: AltairChart | Spec | None = None,
) -> Chart:
    """Any untitled view as a Chart, under the theme. Vega measures its text and lays it out."""
    wide = _themed(view)
    return _chart(wide, None if narrow is None else _themed(narrow), _svg(wide), title, alt, notes)


def render_laid_out(wide: Spec, narrow: Spec, title: str, alt: str, notes: Sequence[str]) -> Chart:
    """As `render_chart`, but twice as fast, for a view whose text is already placed.

    Measuring text is most of a render, and the renderer skips it for a font size below zero. So
    12 px goes in as -0.12 px and is put right in the SVG. A test holds the two renders equal.
    """
    wide = _themed(wide)
    still = _still({key: value for key, value in wide.items() if key != "datasets"})
    svg = _svg(still | {"datasets": wide["datasets"]})
    svg = _UNMEASURED_SIZE.sub(lambda size: f'font-size="{float(size[1]) * 100:g}px"', svg)
    return _chart(wide, _themed(narrow), _POINT.sub(r'data-point="\1"', svg), title, alt, notes)


def _themed(view: AltairChart | Spec) -> Spec:
    spec = view if isinstance(view, dict) else view.to_dict(validate=False)
    return {"$schema": _SCHEMA, **spec, "config": CONFIG}


def _still(part: Any) -> Any:
    """The spec without its interaction or measurable text, and with marks labelled by index."""
    if isinstance(part, list):
        return [_still(each) for each in part if not (isinstance(each, dict) and "params" in each)]
    if not isinstance(part, dict):
        return part
    still = {}
    for key, value in part.items():
        if key.endswith(("fontSize", "FontSize")):
            still[key] = (
                {"expr": f"-{value['expr']}/100"} if isinstance(value, dict) else -value / 100
            )
        elif key == "description":
            still[key] = {"field": "point", "type": "nominal"}
        elif key != "tooltip" and not (key == "opacity" and isinstance(value, dict)):
            still[key] = _still(value)
    return still


def _svg(spec: Spec) -> str:
    return vl_convert.vegalite_to_svg(_json(spec), vl_version=_VEGA_LITE, allowed_base_urls=[])


def _json(spec: Spec) -> str:
    return msgspec.json.encode(spec).decode()


def _chart(
    wide: Spec, narrow: Spec | None, svg: str, title: str, alt: str, notes: Sequence[str]
) -> Chart:
    root = _ROOT.match(svg)
    assert root, "the renderer's SVG starts with its size"
    width, height = round(float(root[1])), round(float(root[2]))
    heading = wrap(title, (width - 2 * PADDING) / 1.1, 3, TITLE_SIZE)
    footer = [line for note in notes for line in wrap(note, width - 2 * PADDING - 4, 6)]
    top = 14 + 20 * len(heading)
    total = top + height + 16 * len(footer) + (10 if footer else 0)
    texts = [
        *(
            f'<text x="{PADDING}" y="{24 + 20 * number}" font-size="{TITLE_SIZE}px" '
            f'font-weight="bold" fill="{INK}">{escape(line)}</text>'
            for number, line in enumerate(heading)
        ),
        *(
            f'<text x="{PADDING}" y="{top + height + 13 + 16 * number}" font-size="{TEXT_SIZE}px" '
            f'fill="{MUTED}">{escape(line)}</text>'
            for number, line in enumerate(footer)
        ),
    ]
    alt = drawable(alt)
    standalone = (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}" height="{total}" viewBox="0 0 {width} {total}" role="img" '
        f'font-family="{FONT}"><title>{escape(drawable(title))}</title><desc>{escape(alt)}</desc>'
        f'<rect width="{width}" height="{total}" fill="{PAPER}"/>{"".join(texts)}'
        f'<svg y="{top}" width="{width}" height="{height}">{_tidied(svg[root.end() :])}</svg>\n'
    )
    titles = {"text": heading, "subtitle": footer} if footer else {"text": heading}
    spec = {"$schema": _SCHEMA, "title": titles, "description": alt, **wide}
    return Chart(_json(spec), standalone, alt, tuple(notes), _json(narrow) if narrow else None)


def _tidied(body: str) -> str:
    """Smaller, and the same in any process: the renderer's ids count up from chart to chart."""
    ids: dict[str, str] = {}

    def tidy(tag: re.Match[str]) -> str:
        text = tag[0]
        if text.startswith("<a "):
            return text.replace(_LINK_BASE, "")
        if "id=" in text or "url(" in text:
            text = _COUNTED_ID.sub(lambda old: ids.setdefault(old[0], f"id{len(ids)}"), text)
        return text if "aria-label" in text else _LONG_DECIMAL.sub("", text)

    return _TAG.sub(tidy, _NEEDLESS.sub("", body))
