"""Areas, plain or stacked, with their stated points marked."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import altair as alt

from figurebook.charts.canvas import Canvas
from figurebook.charts.layers import Layer, literal
from figurebook.charts.marks.line import draw_lines
from figurebook.charts.marks.markers import Spot, draw_markers
from figurebook.charts.marks.stack import stack
from figurebook.charts.plot import Plot
from figurebook.charts.scene import Datum, Scene, Track


def draw(canvas: Canvas, scene: Scene, plot: Plot, tracks: Sequence[Track]) -> None:
    side = tracks[0].series.axis
    scale = plot.values[side]
    stacked = stack(scene, tracks)
    plain = {datum.index: (scale.base, datum.middle) for track in tracks for datum in track.data}
    levels = stacked or plain
    runs = [
        [Spot(track, datum, levels[datum.index][1]) for datum in run]
        for track in tracks
        for run in (_unbroken(track, tracks, plot) if stacked else [track.data])
    ]
    rows = [
        {
            "key": spot.track.name,
            "run": number,
            "x": spot.datum.x,
            "from": max(levels[spot.datum.index][0], scale.low),
            "to": float(spot.value),
            "fill": spot.track.style.colour,
        }
        for number, run in enumerate(runs)
        for spot in run
    ]
    mark = alt.MarkDef("area", fillOpacity=0.7 if stacked else 0.25, order=False, orient="vertical")
    paint = literal(fill="fill") | {"detail": {"field": "run"}}
    canvas.layers.append(Layer(rows, mark, plot.encode("to", "from") | paint, side))
    draw_lines(canvas, plot, runs)
    draw_markers(canvas, scene, plot, [spot for run in runs for spot in run], 40)


def _unbroken(track: Track, tracks: Sequence[Track], plot: Plot) -> Iterator[list[Datum]]:
    """A band stops where its value is missing, so that the top of the stack is never a guess."""
    positions = sorted({datum.x for other in tracks for datum in other.data}, key=plot.x.pixel)
    rank = {position: place for place, position in enumerate(positions)}
    for _, run in groupby(enumerate(track.data), key=lambda pair: rank[pair[1].x] - pair[0]):
        yield [datum for _, datum in run]
