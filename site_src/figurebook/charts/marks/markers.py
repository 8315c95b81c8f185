"""What lines, areas, dots and boxes share: a marker for a value, and a span for a range."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from figurebook.charts.canvas import Canvas
from figurebook.charts.geometry import Box
from figurebook.charts.layers import Layer, Rule, from_row, literal, mark_def
from figurebook.charts.plot import PlotArea
from figurebook.charts.rows import point_row
from figurebook.charts.scene import Scene, ScenePoint, Trace, ValueChannel
from figurebook.charts.theme import INK, MARKER_AREA, UNSEEN

_CAP = 4
# The areas of two or three markers on one spot, from back to front.
_NESTED = {2: (2.6, 0.55), 3: (4, 1.6, 0.35)}


class Spot(Struct, frozen=True):
    """Where a point is drawn: at `value`, which a stack raises, and `shift` pixels to one side."""

    trace: Trace
    datum: ScenePoint
    value: float
    shift: float = 0
    unseen: bool = False  # it has no size, but can be reached and lit


def draw_markers(
    canvas: Canvas, scene: Scene, plot: PlotArea, spots: Sequence[Spot], area: float = MARKER_AREA
) -> None:
    side = spots[0].trace.series.axis
    seen = sum(not spot.unseen for spot in spots)
    area = area if seen <= 120 else max(area * 120 / seen, 9)
    exact, ranges = [], []
    for spot, size in zip(spots, _sizes(spots), strict=True):
        datum, x = spot.datum, spot.datum.x
        row = point_row(scene, spot.trace, datum) | {"shift": round(spot.shift, 1)}
        if datum.point.y is None:
            ranges.append(row | {"low": min(datum.values), "high": max(datum.values)})
            low, high = (plot.pixel(x, datum.values[end], side, spot.shift) for end in (0, -1))
            canvas.lines.append((low, high))
        else:
            shape = {"shape": UNSEEN} if spot.unseen else {}
            exact.append(row | shape | {"level": spot.value, "size": round(area * size)})
            draw_error_bar(canvas, plot, spot, side, spot.trace.style.stroke)
        canvas.boxes.append(Box.around(plot.pixel(x, spot.value, side, spot.shift), 5.5))
    span = mark_def("rule", strokeWidth=7, strokeOpacity=0.65, **plot.shifted())
    dot = mark_def("point", size=from_row("size"), strokeWidth=1.2, **plot.shifted())
    stacked = any(row["level"] != row["y"] for row in exact)
    paint = literal(fill="fill", stroke="stroke", shape="shape")
    canvas.layers += [
        Layer(ranges, span, plot.encode("low", "high") | literal(stroke="stroke"), side),
        Layer(exact, dot, plot.encode("level" if stacked else "y") | paint, side),
    ]


def _sizes(spots: Sequence[Spot]) -> list[float]:
    """Each marker's share of the usual area. One that another would hide shows around it."""
    coincident = defaultdict(list)
    for place, spot in enumerate(spots):
        coincident[spot.datum.x, spot.value, spot.shift].append(place)
    sizes = [1.0] * len(spots)
    for places in coincident.values():
        for place, size in zip(places, _NESTED.get(len(places), ()), strict=False):
            sizes[place] = size
    return sizes


def draw_error_bar(
    canvas: Canvas, plot: PlotArea, spot: Spot, side: ValueChannel, colour: str = INK
) -> None:
    point = spot.datum.point
    if point.y is None or len(spot.datum.values) == 1:
        return
    x, key, lift = spot.datum.x, spot.trace.name, spot.value - point.y
    low, high = min(spot.datum.values) + lift, max(spot.datum.values) + lift
    caps = (((end, -_CAP), (end, _CAP)) for end in (low, high))
    for ends in (((low, 0), (high, 0)), *caps):
        start, end = (plot.pixel(x, value, side, spot.shift + by) for value, by in ends)
        canvas.rules.append(Rule(start, end, colour, width=1.2, key=key))
