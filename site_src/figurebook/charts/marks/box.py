"""Box plots from their stated statistics. A part whose statistic is missing is not drawn."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise

from figurebook.charts.canvas import Canvas
from figurebook.charts.layers import Layer, Rule, from_row, literal, mark_def
from figurebook.charts.lettering import name_list
from figurebook.charts.marks.markers import Spot, draw_markers
from figurebook.charts.marks.slots import lanes
from figurebook.charts.numbers import stat_names
from figurebook.charts.plot import PlotArea
from figurebook.charts.rows import point_row
from figurebook.charts.scene import Scene, ScenePoint, Trace
from figurebook.charts.theme import Spec
from figurebook.model.figure import Stat

# For each statistic drawn as a crossbar: its share of the box's width, and its outline.
_CROSSBARS: dict[Stat | None, tuple[float, float]] = {
    "min": (0.45, 0.5),
    "q1": (1, 0.5),
    "median": (1, 2),
    "q3": (1, 0.5),
    "max": (0.45, 0.5),
}


def draw(canvas: Canvas, scene: Scene, plot: PlotArea, traces: Sequence[Trace]) -> None:
    side = traces[0].series.axis
    lane, shifts = lanes(plot, traces, 32 if plot.turned else 84)
    width = round(lane * 0.85, 1)
    names = stat_names(datum.point for datum in scene.data)
    bodies, crossbars, dots = [], [], []
    lacking = defaultdict(list)  # the boxes that lack each set of statistics
    for trace, shift in zip(traces, shifts, strict=True):
        for _, group in groupby(trace.data, key=lambda datum: datum.x):
            data = list(group)
            bodies += _body(canvas, scene, plot, Spot(trace, data[0], 0, shift), data)
            stated = {datum.point.stat for datum in data}
            missing = [names[stat] for stat in _CROSSBARS if stat not in stated]
            lacking[name_list(missing)].append(f"{trace.name} {data[0].x}".strip())
            for datum in data:
                if datum.point.stat in _CROSSBARS and datum.point.y is not None:
                    crossbars.append(_crossbar(scene, trace, datum, width) | {"shift": shift})
                else:
                    dots.append(Spot(trace, datum, datum.middle, shift))
    body = mark_def("bar", orient=plot.orient, size=width, fillOpacity=0.4, **plot.shifted())
    across = "vertical" if plot.turned else "horizontal"
    tick = mark_def(
        "tick", orient=across, thickness=1, strokeWidth=from_row("weight"), **plot.shifted()
    )
    paint = literal(fill="stroke", stroke="stroke", size="width")
    canvas.layers += [
        Layer(bodies, body, plot.encode("q3", "q1") | literal(fill="fill", stroke="stroke"), side),
        Layer(crossbars, tick, plot.encode("y") | paint, side),
    ]
    canvas.notes += (
        f"Not stated for {name_list(boxes)}{scene.where}: {missing}."
        for missing, boxes in lacking.items()
        if missing
    )
    if dots:
        draw_markers(canvas, scene, plot, dots, 45)
    if any(spot.datum.point.stat == "mean" for spot in dots):
        marker = scene.stat_styles["mean"].marker if "mean" in scene.stat_styles else "diamond"
        canvas.notes.append(f"A {marker} marks a mean.")


def _crossbar(scene: Scene, trace: Trace, datum: ScenePoint, width: float) -> Spec:
    share, weight = _CROSSBARS[datum.point.stat]
    return point_row(scene, trace, datum) | {"width": round(width * share, 1), "weight": weight}


def _body(
    canvas: Canvas, scene: Scene, plot: PlotArea, spot: Spot, data: list[ScenePoint]
) -> list[Spec]:
    """Draw one box's whiskers. Returns its body's row, if it has both ends."""
    trace, x = spot.trace, spot.datum.x
    stats = {datum.point.stat: datum.middle for datum in data}
    style = scene.style_of(trace, spot.datum)
    known = [stat for stat in _CROSSBARS if stat in stats]
    boxed = "q1" in stats and "q3" in stats
    whiskers = [(known[0], "q1"), ("q3", known[-1])] if boxed else pairwise(known)
    for ends in whiskers:
        start, end = (plot.pixel(x, stats[stat], trace.series.axis, spot.shift) for stat in ends)
        canvas.backdrop.append(Rule(start, end, style.stroke, width=1.5, key=trace.name))

    if not boxed:
        return []
    quartiles = {"q1": float(stats["q1"]), "q3": float(stats["q3"])}
    return [{"key": trace.name, "x": x, "shift": spot.shift, **quartiles, **style.paint()}]
