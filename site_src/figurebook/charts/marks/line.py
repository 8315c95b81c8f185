"""Lines through marked points, named at their ends where there is room."""

from collections.abc import Sequence
from itertools import pairwise

import altair as alt

from figurebook.charts.canvas import Box, Canvas, Label, Layer, Rule, literal
from figurebook.charts.lettering import widest
from figurebook.charts.marks.markers import Spot, draw_markers
from figurebook.charts.plot import Plot
from figurebook.charts.scene import Position, Scene, Track
from figurebook.charts.theme import DASHES

_MOST_NAMED = 10
_WIDEST_NAME = 150


def draw(canvas: Canvas, scene: Scene, plot: Plot, tracks: Sequence[Track]) -> None:
    runs = [[Spot(track, datum, datum.middle) for datum in track.data] for track in tracks]
    rank = {x: place for place, x in enumerate(scene.grid())}
    pieces = [piece for run in runs for piece in _bridged(canvas, plot, run, rank)]
    draw_lines(canvas, plot, pieces)
    draw_markers(canvas, scene, plot, [spot for run in runs for spot in run], 56)


def _bridged(
    canvas: Canvas, plot: Plot, run: Sequence[Spot], rank: dict[Position, int]
) -> list[list[Spot]]:
    """The line's unbroken pieces. Where it passes over a missing value, it is drawn faint."""
    pieces, track = [[run[0]]], run[0].track
    for last, spot in pairwise(run):
        if rank and rank[spot.datum.x] - rank[last.datum.x] > 1:
            start, end = (plot.pixel(s.datum.x, s.value, track.series.axis) for s in (last, spot))
            style = track.style
            canvas.backdrop.append(Rule(start, end, style.stroke, style.dash, 2, 0.35, track.name))
            canvas.lines.append((start, end))
            pieces.append([])
        pieces[-1].append(spot)
    return pieces


def draw_lines(canvas: Canvas, plot: Plot, runs: Sequence[Sequence[Spot]]) -> None:
    side = runs[0][0].track.series.axis
    rows = [
        {
            "key": spot.track.name,
            "run": number,
            "x": spot.datum.x,
            "y": float(spot.value),
            "stroke": spot.track.style.stroke,
            "dash": DASHES[spot.track.style.dash],
        }
        for number, run in enumerate(runs)
        if len(run) > 1
        for spot in run
    ]
    mark = alt.MarkDef("line", strokeWidth=2, strokeJoin="round", order=False)
    paint = literal(stroke="stroke", strokeDash="dash") | {"detail": {"field": "run"}}
    canvas.layers.append(Layer(rows, mark, plot.encode("y") | paint, side))
    for run in runs:
        canvas.lines += pairwise(plot.pixel(spot.datum.x, spot.value, side) for spot in run)


def room_for_names(scene: Scene, width: float) -> float:
    """The margin that the names at the ends of lines need, or 0 if they are left to the legend."""
    names = [track.name for track in scene.drawn]
    suits = scene.marks == ["line"] and not scene.panel.y2 and not scene.panel.trends
    if not suits or not 1 < len(names) <= _MOST_NAMED or width < 600:
        return 0
    return round(widest(names) + 4) if widest(names) <= _WIDEST_NAME else 0


def name_ends(canvas: Canvas, scene: Scene, plot: Plot) -> None:
    ends = [(plot.pixel(t.data[-1].x, t.data[-1].middle), t) for t in scene.drawn if t.name]
    ends.sort(key=lambda end: end[0][1])
    within = Box(plot.area.left, 0, canvas.width, plot.area.bottom + 4)
    for place, ((x, y), track) in enumerate(ends):
        below = next((at[1] for at, _ in ends[place + 1 :] if abs(at[0] - x) < 40), y + 99)
        lift = max(0, 14.5 - (below - y)) / 2  # two close names share the move
        nudges = [-lift, *range(15), -7, -12]
        options = (
            Label(track.name, x + 9, y + by, colour=track.style.text, key=track.name)
            for by in nudges
        )
        canvas.place(options, within)
