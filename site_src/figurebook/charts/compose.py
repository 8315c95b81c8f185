"""Canvases joined into one Vega-Lite view, with tooltips and a legend that isolates a series."""

from collections.abc import Sequence
from itertools import groupby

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


def compose(grid: Sequence[Sequence[Canvas]]) -> Spec:
    """The rows stand apart from the views, as data sets that are named for their marks."""
    datasets: Spec = {}
    fades = grid[0][0].targets is not None
    views = [[_view(canvas, datasets, fades) for canvas in row] for row in grid]
    rows = [
        {"concat": row, "spacing": COLUMN_GAP, "align": "none"} if len(row) > 1 else row[0]
        for row in views
    ]
    whole = {"vconcat": rows, "spacing": _ROW_GAP} if len(rows) > 1 else rows[0]
    return {**whole, "datasets": datasets}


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


def _view(canvas: Canvas, datasets: Spec, fades: bool) -> Spec:
    layers = _with_scales(canvas)
    two_axes = any(layer.axis == "y2" for layer in layers)
    if two_axes:  # each side's layers must be together, to share a scale
        sides = list(dict.fromkeys(layer.axis for layer in layers if layer.axis))
        first = next(place for place, layer in enumerate(layers) if layer.axis)
        layers[first:] = sorted(layers[first:], key=lambda layer: [*sides, None].index(layer.axis))
    units: list[Spec] = []
    for side, group in groupby(layers, key=lambda layer: layer.axis):
        own = [_unit(layer, datasets, fades) for layer in group]
        units += [{"layer": own}] if two_axes and side else own
    if canvas.targets:
        select = {"type": "point", "fields": ["key"], "toggle": "true", "on": _ON_LEGEND}
        unit = _unit(canvas.targets, datasets, fades=False)
        units.append(unit | {"params": [{"name": _ISOLATED, "select": select}]})
    view = {"layer": units, "width": round(canvas.width), "height": round(canvas.height)}
    return view | {"resolve": {"scale": {"y": "independent"}}} if two_axes else view


def _with_scales(canvas: Canvas) -> list[Layer]:
    """Layers share their scales, so only the first to use each one describes it."""
    layers = canvas.all_layers()
    for (side, channel), scale in canvas.scales.items():
        place = next(place for place, layer in enumerate(layers) if layer.axis == side)
        encoding = layers[place].encoding
        scaled = encoding[channel] | {"scale": scale, "axis": None}
        layers[place] = replace(layers[place], encoding=encoding | {channel: scaled})
    return layers


def _unit(layer: Layer, datasets: Spec, fades: bool) -> Spec:
    stated = "point" in layer.rows[0]
    name = f"{'values' if stated else layer.mark['type']}_{len(datasets) + 1}"
    datasets[name] = layer.rows
    mark, encoding = dict(layer.mark), dict(layer.encoding)
    if stated:
        encoding |= {"tooltip": _TIP, "description": _TIP}
    else:
        mark["aria"] = False
    if fades and any(row.get("key") for row in layer.rows):
        encoding["opacity"] = _FADED
    return {"data": {"name": name}, "mark": mark, "encoding": encoding}
