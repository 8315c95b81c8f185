"""Canvases joined into one Vega-Lite view, with tooltips and a legend that isolates a series."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, ClassVar

import altair as alt
from msgspec.structs import replace

from figurebook.charts.canvas import Canvas
from figurebook.charts.layers import Layer
from figurebook.charts.theme import PADDING, Spec

COLUMN_GAP, _ROW_GAP = 20, 16
_CROP_MARGIN = 8
_ISOLATED = "isolated"
_FADED = {
    "condition": {"test": {"or": [{"param": _ISOLATED}, "!datum.key"]}, "value": 1},
    "value": 0.15,
}
_ON_LEGEND = "click[event.item && event.item.datum && event.item.datum.legend]"
_TIP = {"field": "tip", "type": "nominal"}


class _Plain:
    """Altair's `SchemaLike`, for JSON that is ready: walking it would cost 6 ms a chart."""

    _schema: ClassVar = {"type": "object"}

    def __init__(self, spec: Spec) -> None:
        self._spec = spec

    def to_dict(self, *_: object, **__: object) -> Spec:
        return self._spec


def compose(grid: Sequence[Sequence[Canvas]]) -> Spec:
    """The rows stand apart from the views, as named data sets: Altair is slow to copy them."""
    datasets: Spec = {}
    fades = grid[0][0].targets is not None
    rows = [
        alt.ConcatSpecGenericSpec(
            [_view(canvas, datasets, fades) for canvas in row], spacing=COLUMN_GAP, align="none"
        )
        if len(row) > 1
        else _view(row[0], datasets, fades)
        for row in grid
    ]
    whole = alt.VConcatSpecGenericSpec(rows, spacing=_ROW_GAP) if len(rows) > 1 else rows[0]
    return {**whole.to_dict(validate=False), "datasets": datasets}


def crop(grid: Sequence[Sequence[Canvas]]) -> tuple[int, int, int, int]:
    """The left, top, width and height of the part of the picture that holds the panels' marks."""
    xs, ys, top = [], [], PADDING
    for row in grid:
        left: float = PADDING
        for canvas in row:
            if focus := canvas.focus:
                xs += [left + focus.left - _CROP_MARGIN, left + focus.right + _CROP_MARGIN]
                ys += [top + focus.top - _CROP_MARGIN, top + focus.bottom + _CROP_MARGIN]
            left += canvas.width + COLUMN_GAP
        top += round(max(canvas.height for canvas in row)) + _ROW_GAP
    return round(min(xs)), round(min(ys)), round(max(xs) - min(xs)), round(max(ys) - min(ys))


def _view(canvas: Canvas, datasets: Spec, fades: bool) -> alt.LayerSpec:
    layers = _with_axes(canvas)
    two_axes = any(layer.axis == "y2" for layer in layers)
    if two_axes:  # each side's layers must be together, to share a scale
        sides = list(dict.fromkeys(layer.axis for layer in layers if layer.axis))
        first = next(place for place, layer in enumerate(layers) if layer.axis)
        layers[first:] = sorted(layers[first:], key=lambda layer: [*sides, None].index(layer.axis))
    units: list[alt.SchemaBase] = []
    for side, group in groupby(layers, key=lambda layer: layer.axis):
        own = [_unit(layer, datasets, fades) for layer in group]
        units += [alt.LayerSpec(own)] if two_axes and side else own
    if canvas.targets:
        select = {"type": "point", "fields": ["key"], "toggle": "true", "on": _ON_LEGEND}
        unit = _unit(canvas.targets, datasets, fades=False)
        unit.params = [{"name": _ISOLATED, "select": select}]
        units.append(unit)
    view = alt.LayerSpec(units, width=round(canvas.width), height=round(canvas.height))
    if two_axes:
        view.resolve = {"scale": {"y": "independent"}}
    return view


def _with_axes(canvas: Canvas) -> list[Layer]:
    """Layers share their scales, so only the first to use each one describes it."""
    layers = canvas.all_layers()
    for (side, channel), described in canvas.axes.items():
        place = next(place for place, layer in enumerate(layers) if layer.axis == side)
        encoding = layers[place].encoding
        layers[place] = replace(
            layers[place], encoding=encoding | {channel: encoding[channel] | described}
        )
    return layers


def _unit(layer: Layer, datasets: Spec, fades: bool) -> alt.UnitSpec:
    stated = "point" in layer.rows[0]
    name = f"{'values' if stated else layer.mark.type}_{len(datasets) + 1}"
    datasets[name] = layer.rows
    encoding = dict(layer.encoding)
    if stated:
        encoding |= {"tooltip": _TIP, "description": _TIP}
    else:
        layer.mark.aria = False
    if fades and any(row.get("key") for row in layer.rows):
        encoding["opacity"] = _FADED
    channels: Any = _Plain(encoding)
    return alt.UnitSpec(mark=layer.mark, data={"name": name}, encoding=channels)
