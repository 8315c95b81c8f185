"""A Vega-Lite view rendered to SVG, and made into a Chart."""

import re
from collections.abc import Sequence
from functools import cache

import msgspec
import vl_convert

from figurebook.charts.frame import frame_for, standalone_svg
from figurebook.charts.lettering import drawable
from figurebook.charts.svg import IN_TAG, LINK_BASE, drawing_of, with_text
from figurebook.charts.theme import CONFIG, Spec
from figurebook.model.chart import Chart, packed

_VEGA_LITE = "6.4"
_SCHEMA = "https://vega.github.io/schema/vega-lite/v6.json"
_POINT = re.compile(r'aria-label="(\d+)"' + IN_TAG)  # aria-label="17"


def render_chart(
    view: Spec,
    *,
    title: str,
    alt: str,
    notes: Sequence[str] = (),
    narrow: Spec | None = None,
) -> Chart:
    """Any untitled view as a Chart, under the theme. Vega measures its text and lays it out."""
    wide = _themed(view)
    return _chart(wide, None if narrow is None else _themed(narrow), _svg(wide), title, alt, notes)


def render_laid_out(wide: Spec, narrow: Spec, title: str, alt: str, notes: Sequence[str]) -> Chart:
    """As `render_chart`, but twice as fast, for a view whose text is already placed.

    Most of a render goes on measuring text, which such a view has no need of. So its layers of
    text are rendered empty, and filled afterwards. A test holds the two renders equal.
    """
    wide = _themed(wide)
    texts = {name: rows for name, rows in wide["datasets"].items() if name.startswith("text_")}
    svg = _svg(_static(wide) | {"datasets": wide["datasets"] | {name: [] for name in texts}})
    svg = with_text(_POINT.sub(r'data-point="\1"', svg), texts.values())
    return _chart(wide, _themed(narrow), svg, title, alt, notes)


def _themed(view: Spec) -> Spec:
    return {"$schema": _SCHEMA, **view, "config": CONFIG}


def _static(view: Spec) -> Spec:
    """The view without its interaction, and with its marks labelled by their points' indices."""
    if "encoding" not in view:
        key = next(key for key in ("layer", "concat", "vconcat") if key in view)
        return view | {key: [_static(part) for part in view[key] if "params" not in part]}
    channels = {k: v for k, v in view["encoding"].items() if k not in ("tooltip", "opacity")}
    if "description" in channels:
        channels["description"] = {"field": "point", "type": "nominal"}
    return view | {"encoding": channels}


def _svg(spec: Spec) -> str:
    return vl_convert.vegalite_to_svg(_json(spec), vl_version=_VEGA_LITE, **_offline())


@cache
def _offline() -> Spec:
    """The arguments that forbid loading anything. From vl-convert 2, that is a setting instead."""
    if configure := getattr(vl_convert, "configure", None):
        configure(allowed_base_urls=[], base_url=LINK_BASE)
        return {}
    return {"allowed_base_urls": []}


def _json(spec: Spec) -> str:
    return msgspec.json.encode(spec).decode()


def _chart(
    wide: Spec, narrow: Spec | None, svg: str, title: str, alt: str, notes: Sequence[str]
) -> Chart:
    drawing, alt = drawing_of(svg), drawable(alt)
    frame = frame_for(drawing, title, notes)
    titles = {"text": frame.heading} | ({"subtitle": frame.footer} if frame.footer else {})
    spec = {"$schema": _SCHEMA, "title": titles, "description": alt, **wide}
    standalone, for_phone = standalone_svg(drawing, frame, alt), _json(narrow) if narrow else ""
    return Chart(packed(_json(spec)), packed(standalone), packed(for_phone), alt, tuple(notes))
