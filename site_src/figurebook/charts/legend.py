"""The legend: one for the whole figure, in rows above its panels."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from figurebook.charts.canvas import Canvas
from figurebook.charts.colours import WHITE
from figurebook.charts.geometry import Box
from figurebook.charts.layers import (
    AT_PIXEL,
    Layer,
    Rule,
    TextLabel,
    boxes_layer,
    literal,
    mark_def,
    pixel_row,
)
from figurebook.charts.lettering import BOLD, capitalised, drawable, text_width, widest, wrap
from figurebook.charts.marks import pie
from figurebook.charts.scene import Scene
from figurebook.charts.styles import WITH_MARKERS, SeriesStyle, stated_style
from figurebook.charts.styling import is_own_series
from figurebook.charts.theme import INK, LINE_HEIGHT, MUTED, SHAPES, Spec
from figurebook.charts.trends import trend_lines
from figurebook.model.figure import Figure, Mark

_GAP = 18
_ROW = 20
_STROKED = ("line", "radar", None)
_HATCHING = "M-1.3,.4L.4,-1.3M-.4,1.3L1.3,-.4"
_PATCH = "M-1.3,-1.3H1.3V1.3H-1.3Z"


class LegendItem(Struct, frozen=True):
    text: str
    style: SeriesStyle
    mark: Mark | None  # None for a bare line
    key: str | None = None  # what a click on it isolates
    remark: str = ""


def draw_legend(
    figure: Figure, scenes: Sequence[Scene], width: float, panel_width: float
) -> Canvas | None:
    """None when the panels say all that a legend would."""
    entries = list(dict.fromkeys(e for s in scenes for e in _entries(s, scenes, panel_width)))
    titles = [figure.title, *(scene.panel.y.title or "" for scene in scenes)]
    if len(entries) == 1 and entries[0].text.casefold() in " ".join(titles).casefold():
        entries = []
    if len(entries) > 1 and len({(entry.style, entry.mark) for entry in entries}) == 1:
        entries = []  # dots that all look the same, and carry their names
    shapes = [
        LegendItem(drawable(key.name), stated_style(key.look, WHITE), "scatter")
        for key in figure.shape_keys
        if key.name not in scenes[0].stat_styles
    ]
    title = scenes[0].panel.series_title if len(entries) > 1 else None
    if any(map(trend_lines, scenes)):
        entries.append(
            LegendItem("Trend, from its stated slope", SeriesStyle(MUTED, dash="dashed"), None)
        )
    if not entries and not shapes:
        return None
    canvas = Canvas(width)
    placed = _flow(canvas, title, entries)
    placed += _flow(canvas, "Shapes", shapes)
    canvas.backdrop += (_stroke(entry, box) for entry, box in placed if entry.mark in _STROKED)
    swatches = [_swatch(entry, box) for entry, box in placed if entry.mark]
    paint = literal(fill="fill", stroke="stroke", shape="shape")
    mark = mark_def("point", size=70, strokeWidth=1.2)
    canvas.layers.append(Layer(swatches, mark, AT_PIXEL | paint))
    targets = [
        (box, {"key": e.key, "legend": True, "fill": "transparent"}) for e, box in placed if e.key
    ]
    if len(targets) > 1:
        canvas.targets = boxes_layer(targets, mark_def("rect", cursor="pointer"))
    return canvas


def _entries(scene: Scene, scenes: Sequence[Scene], panel_width: float) -> Iterator[LegendItem]:
    if scene.marks == ["pie"] and not pie.names_its_slices(scene, panel_width):
        stated = {datum.x for datum in scene.data}
        slices = (name for name in scene.categories if name in stated)
        yield from (LegendItem(name, scene.category_styles[name], "pie", name) for name in slices)
    if scene.marks in (["pie"], ["heatmap"]) or is_own_series(scene.panel):
        return
    first, *others = scene.traces
    if not others and scene.style_of(first, scene.data[0]) != first.style:
        return  # the bars have colours of their own, and the axis names them
    unnamed = next((trace for trace in scene.drawn if not trace.name), None)
    if unnamed and len(scene.drawn) > 1:
        yield LegendItem("Not named", unnamed.style, unnamed.series.mark)
    drawn = {trace.name for other in scenes for trace in other.drawn}
    for trace in (trace for trace in scene.traces if trace.name):
        remark = "right axis" if trace.series.axis == "y2" else ""
        key = trace.name if trace.name in drawn else None
        yield LegendItem(
            trace.name, trace.style, trace.series.mark, key, remark if key else "no values"
        )


def _flow(
    canvas: Canvas, title: str | None, entries: Sequence[LegendItem]
) -> list[tuple[LegendItem, Box]]:
    """Set the entries like words in a paragraph, or in columns when they need several rows."""
    if not entries:
        return []
    texts = [_lines(entry, min(canvas.width, 480) - 34) for entry in entries]
    widths = [_indent(e) + widest(lines) + _GAP for e, lines in zip(entries, texts, strict=True)]
    left, top = 0.0, canvas.height
    if title:
        heading = wrap(capitalised(title), canvas.width / BOLD - 4, 1)[0]
        canvas.labels.append(TextLabel(heading, 1, top + _ROW / 2, bold=True))
        left = text_width(heading, bold=True) + 14
    if left + sum(widths) - _GAP > canvas.width:
        if title and (canvas.width < 600 or left > 120):
            left, top = 0, top + _ROW
        if max(widths) * 2 - _GAP <= canvas.width - left:
            widths = [max(widths)] * len(widths)
    placed, x, bottom = [], left, top
    for entry, lines, width in zip(entries, texts, widths, strict=True):
        if x > left and x + width - _GAP > canvas.width - 2:
            x, top = left, bottom
        box = Box(x, top, x + width - _GAP, top + _ROW + (len(lines) - 1) * LINE_HEIGHT)
        colour = MUTED if entry.remark == "no values" else INK
        for number, line in enumerate(lines):
            y = top + _ROW / 2 + number * LINE_HEIGHT
            canvas.labels.append(
                TextLabel(line, x + _indent(entry), y, colour=colour, key=entry.key)
            )
        placed.append((entry, box))
        x, bottom = x + width, max(bottom, box.bottom)
    canvas.height = bottom + 2
    return placed


def _lines(entry: LegendItem, width: float) -> list[str]:
    return wrap(f"{entry.text} ({entry.remark})" if entry.remark else entry.text, width, 2)


def _indent(entry: LegendItem) -> int:
    return 32 if entry.mark in _STROKED else 19


def _stroke(entry: LegendItem, box: Box) -> Rule:
    y, style, width = box.top + _ROW / 2, entry.style, 2 if entry.mark else 1.2
    start, end = (box.left + 1, y), (box.left + _indent(entry) - 5, y)
    return Rule(start, end, style.stroke, style.dash, width, key=entry.key)


def _swatch(entry: LegendItem, box: Box) -> Spec:
    style = entry.style
    shape = SHAPES[style.marker] if entry.mark in WITH_MARKERS else _PATCH
    shape += _HATCHING if style.hatched else ""
    at = pixel_row((box.left + _indent(entry) / 2 - 2, box.top + _ROW / 2))
    return at | style.paint() | {"shape": shape, "key": entry.key}
