"""Lines through marked points, named at their ends where there is room."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from msgspec.structs import replace

from figurebook.charts.canvas import Canvas
from figurebook.charts.geometry import Box, spread
from figurebook.charts.layers import Layer, Rule, TextLabel, literal, mark_def
from figurebook.charts.lettering import widest
from figurebook.charts.marks.markers import Spot, draw_markers
from figurebook.charts.plot import PlotArea
from figurebook.charts.scene import Position, Scene, Trace
from figurebook.charts.theme import DASHES, LINE_HEIGHT, PAPER

_LEAST_PITCH = 7
_FEW = 20  # points, which always have their markers
_MOST_BOLD = 400  # points on lines of the usual width
_MOST_NAMED = 10
_WIDEST_NAME = 190
_NUDGES = (0, 4, -4, 8, -8, 12, -12)  # for the name of a line that stops among the others


def draw(canvas: Canvas, scene: Scene, plot: PlotArea, traces: Sequence[Trace]) -> None:
    runs = [
        [Spot(trace, datum, datum.middle) for datum in run]
        for trace in traces
        for run in trace.runs(scene.positions([trace]))
    ]
    rank = {x: place for place, x in enumerate(scene.grid())}
    pieces = [piece for run in runs for piece in _solid_segments(canvas, plot, run, rank)]
    draw_lines(canvas, plot, pieces, cased="bar" in scene.marks)
    mark_points(canvas, scene, plot, pieces, 56)


def _solid_segments(
    canvas: Canvas, plot: PlotArea, run: Sequence[Spot], rank: dict[Position, int]
) -> list[list[Spot]]:
    """The run's solid pieces. Where it passes over a value that only others have, it is faint."""
    pieces, trace = [[run[0]]], run[0].trace
    for last, spot in pairwise(run):
        if rank and rank[spot.datum.x] - rank[last.datum.x] > 1:
            start, end = (plot.pixel(s.datum.x, s.value, trace.series.axis) for s in (last, spot))
            style = trace.style
            canvas.backdrop.append(Rule(start, end, style.stroke, style.dash, 2, 0.35, trace.name))
            canvas.lines.append((start, end))
            pieces.append([])
        pieces[-1].append(spot)
    return pieces


def _pitch(plot: PlotArea, trace: Trace) -> float:
    """The usual distance from one of its positions to the next, in pixels."""
    pixels = [plot.x.pixel(x) for x in dict.fromkeys(datum.x for datum in trace.data)]
    steps = [abs(b - a) for a, b in pairwise(pixels)]
    return median(steps) if len(steps) >= _FEW else math.inf


def mark_points(
    canvas: Canvas, scene: Scene, plot: PlotArea, runs: Sequence[Sequence[Spot]], area: float
) -> None:
    """Markers that would run together are unseen, unless one has no line to stand for it."""
    pitches = {trace.name: _pitch(plot, trace) for trace in scene.drawn}
    spots = [
        replace(spot, unseen=len(run) > 1 and pitches[spot.trace.name] < _LEAST_PITCH)
        for run in runs
        for spot in run
    ]
    crowded = min(pitches.values()) < 3 * _LEAST_PITCH
    draw_markers(canvas, scene, plot, spots, area / 2 if crowded else area)


def draw_lines(
    canvas: Canvas, plot: PlotArea, runs: Sequence[Sequence[Spot]], *, cased: bool = False
) -> None:
    """A `cased` line has an edge of paper, and so shows over bars of any colour."""
    side = runs[0][0].trace.series.axis
    rows = [
        {
            "key": spot.trace.name,
            "run": number,
            "x": spot.datum.x,
            "y": float(spot.value),
            "stroke": spot.trace.style.stroke,
            "dash": DASHES[spot.trace.style.dash],
        }
        for number, run in enumerate(runs)
        if len(run) > 1
        for spot in run
    ]
    path = plot.encode("y") | {"detail": {"field": "run"}}
    if cased:
        edge = mark_def("line", stroke=PAPER, strokeWidth=4.5, strokeJoin="round", order=False)
        canvas.layers.append(Layer(rows, edge, path, side))
    width = 1.5 if len(rows) > _MOST_BOLD else 2
    mark = mark_def("line", strokeWidth=width, strokeJoin="round", order=False)
    canvas.layers.append(
        Layer(rows, mark, path | literal(stroke="stroke", strokeDash="dash"), side)
    )
    for run in runs:
        canvas.lines += pairwise(plot.pixel(spot.datum.x, spot.value, side) for spot in run)


def room_for_names(scene: Scene, width: float) -> float:
    """The margin that the names at the ends of lines need, or 0 if they are left to the legend."""
    names = [trace.name for trace in scene.drawn]
    suits = scene.marks == ["line"] and not scene.panel.y2 and not scene.panel.trends
    if not suits or not 1 < len(names) <= _MOST_NAMED or width < 600:
        return 0
    return round(widest(names) + 4) if widest(names) <= _WIDEST_NAME else 0


def name_ends(canvas: Canvas, scene: Scene, plot: PlotArea) -> None:
    """Lines that end together are named in a column, in the order of their last values."""
    columns = defaultdict(list)
    for trace in (trace for trace in scene.drawn if trace.name):
        x, y = plot.pixel(trace.data[-1].x, trace.data[-1].middle)
        columns[x].append(TextLabel(trace.name, x + 10, y, colour=trace.style.text, key=trace.name))
    within = Box(plot.area.left, plot.area.top - LINE_HEIGHT, canvas.width, plot.area.bottom + 7)
    for x in sorted(columns, reverse=True):
        labels = sorted(columns[x], key=lambda label: label.y)
        heights = [LINE_HEIGHT + 0.1] * len(labels)
        middles = spread([label.y for label in labels], heights, within.top + 1, within.bottom - 1)
        for label, y in zip(labels, middles, strict=True):
            canvas.place((replace(label, y=y + by) for by in _NUDGES), within)
