"""A Vega-Lite view rendered to SVG, and made into a Chart."""

import re
from collections.abc import Sequence
from typing import Any, Protocol

import msgspec
import vl_convert

from figurebook.charts.frame import frame_for, standalone_svg
from figurebook.charts.lettering import drawable
from figurebook.charts.svg import IN_TAG, drawing_of
from figurebook.charts.theme import CONFIG, Spec
from figurebook.model.chart import Chart

_VEGA_LITE = "6.4"
_SCHEMA = "https://vega.github.io/schema/vega-lite/v6.json"
_UNMEASURED_SIZE = re.compile(r'font-size="-([\d.]+)px"' + IN_TAG)  # font-size="-0.12px"
_POINT = re.compile(r'aria-label="(\d+)"' + IN_TAG)  # aria-label="17"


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
    drawing, alt = drawing_of(svg), drawable(alt)
    frame = frame_for(drawing, title, notes)
    titles = {"text": frame.heading} | ({"subtitle": frame.footer} if frame.footer else {})
    spec = {"$schema": _SCHEMA, "title": titles, "description": alt, **wide}
    standalone = standalone_svg(drawing, frame, alt)
    return Chart(_json(spec), standalone, alt, tuple(notes), _json(narrow) if narrow else None)
