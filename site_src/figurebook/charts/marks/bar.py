"""Bars: grouped, stacked, negative or floating, with their values where those fit."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from figurebook.charts.canvas import Canvas
from figurebook.charts.geometry import Box
from figurebook.charts.layers import (
    AT_PIXEL,
    Layer,
    TextLabel,
    literal,
    mark_def,
    pixel_row,
)
from figurebook.charts.lettering import text_width, widest
from figurebook.charts.marks.markers import Spot, draw_error_bar
from figurebook.charts.marks.slots import lanes
from figurebook.charts.marks.stack import stack
from figurebook.charts.numbers import value_labels
from figurebook.charts.plot import PlotArea
from figurebook.charts.rows import point_row
from figurebook.charts.scene import Scene, Trace, ValueChannel
from figurebook.charts.theme import LINE_HEIGHT, MUTED, Spec
from figurebook.charts.ticks import MOST_ROWS

_MOST_LABELLED = 48


class Bar(Struct, frozen=True):
    spot: Spot  # of its far end
    start: float
    width: float


def draw(canvas: Canvas, scene: Scene, plot: PlotArea, traces: Sequence[Trace]) -> None:
    side = traces[0].series.axis
    bars = list(_bars(scene, plot, traces))
    floating = all(bar.spot.datum.point.y is None for bar in bars)
    ranges = [] if floating else [bar for bar in bars if bar.spot.datum.point.y is None]
    stems = [_stem(plot, bar) for bar in ranges]
    solid = [bar for bar in bars if floating or bar.spot.datum.point.y is not None]
    canvas.layers += [
        _layer(plot, side, [_shape(scene, bar) for bar in stems]),
        _layer(plot, side, [_row(scene, bar) for bar in solid]),
        _layer(plot, side, [_row(scene, bar) for bar in ranges], fillOpacity=0.25),
    ]
    _hatch(canvas, scene, plot, [*solid, *stems])
    for bar in bars:
        draw_error_bar(canvas, plot, bar.spot, side)
    if len(bars) <= (MOST_ROWS if plot.turned else _MOST_LABELLED) and len(scene.marks) == 1:
        _label_values(canvas, scene, plot, bars)
    canvas.boxes += (_box(plot, bar) for bar in (*bars, *stems))


def _bars(scene: Scene, plot: PlotArea, traces: Sequence[Trace]) -> Iterator[Bar]:
    side, levels = traces[0].series.axis, stack(scene, traces)
    scale, stacked = plot.values[side], bool(levels)
    peers = [trace for trace in scene.drawn if trace.series.mark == traces[0].series.mark]
    lane, shifts = lanes(plot, peers, 34 if plot.turned else 84, shared=stacked)
    if scene.marks == ["histogram"] and len(peers) == 1:
        lane = abs(plot.x.end - plot.x.start) / len(scene.categories)
    gap = 0 if plot.turned and len(peers) == 1 else 3
    for trace, middle in zip(peers, shifts, strict=True):
        if trace.series.axis != side:
            continue
        parts = [(datum, lane, 0.0) for datum in trace.data] if stacked else trace.parts(lane)
        for datum, width, shift in parts:
            start, end = levels.get(datum.index, datum.extent(scale.base))
            start = min(max(start, scale.low), scale.high)
            yield Bar(Spot(trace, datum, end, middle + shift), start, max(width - gap, width * 0.6))


def _is_stacked(scene: Scene) -> bool:
    return scene.panel.stacked and len(scene.drawn) > 1


def _layer(plot: PlotArea, side: ValueChannel, rows: list[Spec], **look: object) -> Layer:
    mark = mark_def("bar", orient=plot.orient, strokeWidth=1, **plot.shifted(), **look)
    paint = literal(fill="fill", stroke="stroke", size="width")
    return Layer(rows, mark, plot.encode("to", "from") | paint, side)


def _row(scene: Scene, bar: Bar) -> Spec:
    return point_row(scene, bar.spot.trace, bar.spot.datum) | _shape(scene, bar)


def _shape(scene: Scene, bar: Bar) -> Spec:
    spot = bar.spot
    extent = {"x": spot.datum.x, "from": float(bar.start), "to": float(spot.value)}
    place = {"shift": round(spot.shift, 1), "width": round(bar.width, 1)}
    paint = scene.style_of(spot.trace, spot.datum).paint()
    return extent | place | paint | {"key": spot.trace.name}


def _stem(plot: PlotArea, bar: Bar) -> Bar:
    """Among ordinary bars, a range is the pale end of a bar that is solid as far as it is sure."""
    base = plot.values[bar.spot.trace.series.axis].base
    near = min(max(base, bar.start), bar.spot.value)
    return Bar(replace(bar.spot, value=near), base, bar.width)


def _hatch(canvas: Canvas, scene: Scene, plot: PlotArea, bars: Sequence[Bar]) -> None:
    """Vega has no patterns, so each hatched bar is overlaid with a symbol of diagonal strokes."""
    rows = []
    for bar in bars:
        style, box = scene.style_of(bar.spot.trace, bar.spot.datum), _box(plot, bar)
        if not style.hatched:
            continue
        width, height = round(box.right - box.left), round(box.bottom - box.top)
        path = "".join(
            f"M{max(0, n - height)},{min(n, height)}L{min(n, width)},{max(0, n - width)}"
            for n in range(4, width + height, 8)
        )
        if path:
            paint = {"shape": path, "stroke": style.stroke, "key": bar.spot.trace.name}
            rows.append(pixel_row((box.left, box.top)) | paint)
    mark = mark_def("point", size=4, strokeWidth=1)  # at this size, a path is in pixels
    encoding = AT_PIXEL | literal(shape="shape", stroke="stroke")
    canvas.layers.append(Layer(rows, mark, encoding))


def _box(plot: PlotArea, bar: Bar) -> Box:
    spot, side = bar.spot, bar.spot.trace.series.axis
    x1, y1 = plot.pixel(spot.datum.x, bar.start, side, spot.shift - bar.width / 2)
    x2, y2 = plot.pixel(spot.datum.x, spot.value, side, spot.shift + bar.width / 2)
    return Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))


def room_for_values(scene: Scene) -> float:
    """The margin that the label of the longest horizontal bar may need."""
    if scene.marks != ["bar"] or _is_stacked(scene) or len(scene.data) > MOST_ROWS:
        return 0
    return round(widest(value_labels([datum.point for datum in scene.data], scene.panel.y))) + 8


def _label_values(canvas: Canvas, scene: Scene, plot: PlotArea, bars: Sequence[Bar]) -> None:
    """Label every bar or, if one is too thin for that, none. A stack's thin parts go without."""
    texts = value_labels([bar.spot.datum.point for bar in bars], scene.axis_of(bars[0].spot.trace))
    pairs = list(zip(bars, texts, strict=True))
    stacked = _is_stacked(scene)
    spare = 1 if len(scene.drawn) > 1 else bars[0].width * 0.35
    if any((LINE_HEIGHT - 2 if plot.turned else text_width(t)) > b.width + spare for b, t in pairs):
        return
    area = plot.area
    within = Box(area.left, area.top - LINE_HEIGHT - 3, canvas.width, area.bottom)
    for bar, text in pairs:
        box, key = _box(plot, bar), bar.spot.trace.name
        if not stacked and canvas.place(_beyond(plot, bar, text), within):
            continue
        style = scene.style_of(bar.spot.trace, bar.spot.datum)
        middle = ((box.left + box.right) / 2, (box.top + box.bottom) / 2)
        inside = TextLabel(text, *middle, "center", style.text_inside, key=key)
        if Box(box.left - 1, box.top - 1, box.right + 1, box.bottom + 1).holds(inside.box):
            canvas.labels.append(inside)


def _beyond(plot: PlotArea, bar: Bar, text: str) -> Iterator[TextLabel]:
    """The label just past the end of the bar, or of its error bar, then further out."""
    datum, trace = bar.spot.datum, bar.spot.trace
    falls = datum.point.y is not None and datum.point.y < 0
    end = min(datum.values) if falls else max(datum.values)
    if not plot.values[trace.series.axis].holds(end):
        end = bar.spot.value
    x, y = plot.pixel(datum.x, end, trace.series.axis, bar.spot.shift)
    for gap in range(0, 40 if plot.turned else 20, 3):  # a reference line may be in the way
        out = -(5 + gap) if falls else 5 + gap
        if plot.turned:
            yield TextLabel(text, x + out, y, "right" if falls else "left", MUTED, key=trace.name)
        else:
            yield TextLabel(
                text, x, y - out + (5 if falls else -4), "center", MUTED, key=trace.name
            )
