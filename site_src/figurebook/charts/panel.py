"""One panel drawn on a canvas: its heading, its marks, then its guides and labels."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from figurebook.charts import guides, trends
from figurebook.charts.axes import axis_title
from figurebook.charts.canvas import Canvas
from figurebook.charts.layers import TextLabel
from figurebook.charts.lettering import BOLD, wrap
from figurebook.charts.marks import area, bar, box, heatmap, histogram, line, pie, radar, scatter
from figurebook.charts.marks.stack import stack
from figurebook.charts.plot import PlotArea, Reach, Room, lay_out
from figurebook.charts.scene import Scene, Track, ValueChannel
from figurebook.charts.theme import HEADING_SIZE
from figurebook.model.figure import Mark

# Marks that share a pair of axes, from the back of the plot to the front.
ON_AXES: dict[Mark, Callable[[Canvas, Scene, PlotArea, Sequence[Track]], None]] = {
    "area": area.draw,
    "histogram": histogram.draw,
    "bar": bar.draw,
    "box": box.draw,
    "line": line.draw,
    "scatter": scatter.draw,
}
# Marks that take a whole panel and lay it out themselves.
WHOLE_PANEL: dict[Mark, Callable[[Canvas, Scene, Room], None]] = {
    "heatmap": heatmap.draw,
    "pie": pie.draw,
    "radar": radar.draw,
}


def draw_panel(canvas: Canvas, scene: Scene, room: Room) -> None:
    """Draw below what the canvas holds."""
    width, top = canvas.width, canvas.height + 6 if canvas.height else 0
    heading = heading_lines(scene, width - room.indent)
    for number, text in enumerate(heading):
        at = (room.indent + 1, top + 10 + 16 * number)
        canvas.labels.append(TextLabel(text, *at, bold=True, size=HEADING_SIZE))
    lines = max(len(heading), room.heading_lines)
    room = replace(room, top=top + room.top + 16 * lines + (2 if lines else 0))
    if scene.marks[0] in WHOLE_PANEL:
        WHOLE_PANEL[scene.marks[0]](canvas, scene, room)
    else:
        _draw_on_axes(canvas, scene, room)


def heading_lines(scene: Scene, width: float) -> list[str]:
    """A panel that is named for its measure takes the value axis's title, unit and all."""
    name, axis = scene.panel.name, scene.panel.y
    if name and axis.title and scene.is_heading(axis.title):
        name = axis_title(replace(axis, title=max(name, axis.title, key=len)))
    return wrap(name, width / BOLD - 4, 2, HEADING_SIZE) if name else []


def _draw_on_axes(canvas: Canvas, scene: Scene, room: Room) -> None:
    reach = reach_of(scene)
    reach["y"] += scene.shared.values
    for_names = line.room_for_names(scene, canvas.width)
    for_values = bar.room_for_values(scene) if room.turns(scene, canvas.width) else 0
    right = max(for_names, for_values, trends.room_for_slopes(scene, canvas.width))
    plot = lay_out(canvas, scene, reach, replace(room, right=right))
    guides.draw_guides(canvas, scene, plot)
    for (mark, _), tracks in _groups(scene).items():
        ON_AXES[mark](canvas, scene, plot, tracks)
    trends.draw_trends(canvas, scene, plot)
    scatter.name_points(canvas, scene, plot)
    if for_names:
        line.name_ends(canvas, scene, plot)
    guides.label_guides(canvas, scene, plot)


def _groups(scene: Scene) -> dict[tuple[Mark, ValueChannel], list[Track]]:
    groups = defaultdict(list)
    for track in sorted(scene.drawn, key=lambda track: list(ON_AXES).index(track.series.mark)):
        groups[track.series.mark, track.series.axis].append(track)
    return groups


def reach_of(scene: Scene) -> Reach:
    """Every value that is drawn against each value axis."""
    reach: Reach = {"y": [], "y2": []} if scene.panel.y2 else {"y": []}
    for (_, side), tracks in _groups(scene).items():
        levels = stack(scene, tracks)
        for datum in (datum for track in tracks for datum in track.data):
            lift = levels[datum.index][0] if levels else 0
            reach[side] += (value + lift for value in datum.values)
    for side, values in reach.items():
        values += scene.guide_values(side)
    for trend in trends.trend_lines(scene):
        values, tips = reach[trend.side], (trend.at(trend.first), trend.at(trend.last))
        spare = (max(values) - min(values)) / 2  # a wild slope is cut off, and flattens nothing
        if scene.panel.y.low is None and scene.panel.y.high is None:
            values += [min(max(end, min(values) - spare), max(values) + spare) for end in tips]
    return reach
