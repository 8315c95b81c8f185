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
from figurebook.charts.plot import AxisValues, PanelLayout, PlotArea, lay_out
from figurebook.charts.scene import Scene, Trace, ValueChannel
from figurebook.charts.theme import HEADING_SIZE
from figurebook.model.figure import Mark

# Marks that share a pair of axes, from the back of the plot to the front.
ON_AXES: dict[Mark, Callable[[Canvas, Scene, PlotArea, Sequence[Trace]], None]] = {
    "area": area.draw,
    "histogram": histogram.draw,
    "bar": bar.draw,
    "box": box.draw,
    "line": line.draw,
    "scatter": scatter.draw,
}
# Marks that take a whole panel and lay it out themselves.
WHOLE_PANEL: dict[Mark, Callable[[Canvas, Scene, PanelLayout], None]] = {
    "heatmap": heatmap.draw,
    "pie": pie.draw,
    "radar": radar.draw,
}


def draw_panel(canvas: Canvas, scene: Scene, layout: PanelLayout) -> None:
    """Draw below what the canvas holds."""
    width, top = canvas.width, canvas.height + 6 if canvas.height else 0
    heading = heading_lines(scene, width - layout.indent)
    for number, text in enumerate(heading):
        at = (layout.indent + 1, top + 10 + 16 * number)
        canvas.labels.append(TextLabel(text, *at, bold=True, size=HEADING_SIZE))
    lines = max(len(heading), layout.heading_lines)
    layout = replace(layout, top=top + layout.top + 16 * lines + (2 if lines else 0))
    if scene.marks[0] in WHOLE_PANEL:
        WHOLE_PANEL[scene.marks[0]](canvas, scene, layout)
    else:
        _draw_on_axes(canvas, scene, layout)


def heading_lines(scene: Scene, width: float) -> list[str]:
    """A panel that is named for its measure takes the value axis's title, unit and all."""
    name, axis = scene.panel.name, scene.panel.y
    if name and axis.title and scene.is_heading(axis.title):
        name = axis_title(replace(axis, title=max(name, axis.title, key=len)))
    return wrap(name, width / BOLD - 4, 2, HEADING_SIZE) if name else []


def _draw_on_axes(canvas: Canvas, scene: Scene, layout: PanelLayout) -> None:
    by_axis = axis_values(scene)
    by_axis["y"] += scene.shared.values
    for_names = line.room_for_names(scene, canvas.width)
    for_values = bar.room_for_values(scene) if layout.turns(scene, canvas.width) else 0
    right = max(for_names, for_values, trends.room_for_slopes(scene, canvas.width))
    plot = lay_out(canvas, scene, by_axis, replace(layout, right=right))
    guides.draw_guides(canvas, scene, plot)
    for (mark, _), traces in _groups(scene).items():
        ON_AXES[mark](canvas, scene, plot, traces)
    trends.draw_trends(canvas, scene, plot)
    scatter.name_points(canvas, scene, plot)
    if for_names:
        line.name_ends(canvas, scene, plot)
    guides.label_guides(canvas, scene, plot)


def _groups(scene: Scene) -> dict[tuple[Mark, ValueChannel], list[Trace]]:
    groups = defaultdict(list)
    for trace in sorted(scene.drawn, key=lambda trace: list(ON_AXES).index(trace.series.mark)):
        groups[trace.series.mark, trace.series.axis].append(trace)
    return groups


def axis_values(scene: Scene) -> AxisValues:
    """Every value that is drawn against each value axis."""
    by_axis: AxisValues = {"y": [], "y2": []} if scene.panel.y2 else {"y": []}
    for (_, side), traces in _groups(scene).items():
        levels = stack(scene, traces)
        for datum in (datum for trace in traces for datum in trace.data):
            lift = levels[datum.index][0] if levels else 0
            by_axis[side] += (value + lift for value in datum.values)
    for side, values in by_axis.items():
        values += scene.guide_values(side)
    for trend in trends.trend_lines(scene):
        values, tips = by_axis[trend.side], (trend.at(trend.first), trend.at(trend.last))
        spare = (max(values) - min(values)) / 2  # a wild slope is cut off, and flattens nothing
        if scene.panel.y.low is None and scene.panel.y.high is None:
            values += [min(max(end, min(values) - spare), max(values) + spare) for end in tips]
    return by_axis
