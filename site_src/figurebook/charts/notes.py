"""The notes under a chart: what the text leaves out, and what the drawing does about it."""

from collections.abc import Iterator, Sequence

from figurebook.charts.arrange import is_drawable
from figurebook.charts.gaps import left_out
from figurebook.charts.lettering import name_list, short_name
from figurebook.charts.scales import stated_range
from figurebook.charts.scene import Scene, Trace
from figurebook.charts.trends import contrary_slopes
from figurebook.english.notation import written
from figurebook.model.figure import Axis, Figure

_MOST_NAMED = 4


def notes_on(figure: Figure, scenes: Sequence[Scene]) -> Iterator[str]:
    yield from _without_values(figure, scenes)
    placed = {gap.point.x_text for s in scenes for trace in s.traces for gap in trace.gaps}
    elsewhere = [gap for gap in figure.gaps if gap.x_text not in placed]
    yield from _gaps(scenes, countable=not elsewhere)
    yield from left_out(figure, elsewhere)
    for scene in scenes:
        yield from scene.notes
        yield from _on_marks(scene)
        if not scene.categories and scene.panel.x.scale != "time":
            yield from _on_axis(
                scene.panel.x, f"The x axis{scene.where}", [float(d.x) for d in scene.data]
            )
        for side, axis in (("y", scene.panel.y), ("y2", scene.panel.y2)):
            traces = [trace for trace in scene.drawn if trace.series.axis == side]
            if axis and scene.marks != ["pie"]:
                yield from _on_values(axis, _name(scene, side), traces)
    yield from _unshared_axes(scenes)
    yield from contrary_slopes(scenes)
    if approximate := sum(point.approximate for point in figure.points):
        share = (
            "the"
            if approximate == len(figure.points)
            else f"{approximate} of the {len(figure.points)}"
        )
        yield f"The text gives {share} values as approximate."
    if count := sum(not is_drawable(point) for point in figure.points):
        yield f"{count} of the values cannot be drawn, being too large or no number."


def _without_values(figure: Figure, scenes: Sequence[Scene]) -> Iterator[str]:
    drawn = {trace.name for scene in scenes for trace in scene.drawn}
    names = [t.name for scene in scenes for t in scene.traces if t.name and t.name not in drawn]
    filled = {point.panel for point in figure.points}
    names += [f"Panel “{p.name}”" for p in figure.panels if p.name and p.name not in filled]
    if names := list(dict.fromkeys(names)):
        yield f"{name_list(names)} {'has' if len(names) == 1 else 'have'} no values in the text."


def _gaps(scenes: Sequence[Scene], *, countable: bool) -> Iterator[str]:
    """How many of the values that a full grid of series and positions would hold are stated."""
    stated, count, missing = 0, 0, []
    for scene in scenes:
        grid = scene.grid()
        for trace in scene.traces:
            own = {datum.x for datum in trace.data}
            expected = grid or scene.positions([trace])
            absent = [label for x, label in expected.items() if x not in own]
            stated, count = stated + len(own), count + len(absent)
            if absent:
                whose = f"{short_name(trace.name)} at " if trace.name and scene.traces[1:] else ""
                missing.append(f"{whose}{name_list(absent)}{scene.where}")
    if count:
        few = count <= _MOST_NAMED
        rest = f"Not stated: {'; '.join(missing)}." if few else "The rest are left out."
        share = f"{stated:,} of {stated + count:,} possible" if countable else f"{stated:,}"
        yield f"{share} values are stated. {rest}"


def _unshared_axes(scenes: Sequence[Scene]) -> Iterator[str]:
    """Panels of one measure invite a comparison by eye, which different ranges would mislead."""
    axes = [scene.panel.y for scene in scenes if scene.marks[0] not in ("pie", "heatmap")]
    one_measure = len(axes) > 1 and len({axis.title for axis in axes}) == 1 and axes[0].title
    one_range = len(set(axes)) == 1 and None not in stated_range(axes[0])
    if one_measure and not (one_range or scenes[0].shared.values):
        yield "Each panel has its own range of values."


def _on_marks(scene: Scene) -> Iterator[str]:
    lengths = {len(trace.data) for trace in scene.drawn if trace.series.mark in ("line", "area")}
    if lengths == {1}:
        yield f"Only one point of each line is stated{scene.where}, so no line is drawn."
    elif lengths and min(lengths) < 4:
        yield "Only the marked points are stated; the lines merely join them."
    if scene.panel.stacked and len({len(trace.data) for trace in scene.traces}) > 1:
        yield "A stack holds only its stated values, so it may be short of the true total."
    ranged = [datum.point.y is None for datum in scene.data]
    if any(ranged) and scene.marks == ["heatmap"]:
        yield "A cell that is given as a range has the colour of its middle."
    elif any(ranged) and not all(ranged) and scene.marks == ["bar"]:
        yield "The pale end of a bar spans a value that is given as a range."
    elif any(ranged):
        yield "A value that is given as a range is drawn from its low end to its high end."


def _name(scene: Scene, side: str) -> str:
    if scene.marks == ["heatmap"]:
        return f"The colour scale{scene.where}"
    which = {"y": "left", "y2": "right"}[side] if scene.panel.y2 else "value"
    return f"The {which} axis{scene.where}"


def _on_values(axis: Axis, name: str, traces: Sequence[Trace]) -> Iterator[str]:
    values = [value for trace in traces for datum in trace.data for value in datum.values]
    yield from _on_axis(axis, name, values)
    low, _ = stated_range(axis)
    bars = any(t.series.mark == "bar" and t.data[0].point.y is not None for t in traces)
    if bars and axis.scale == "linear" and low is not None and 0 < low < min(values):
        yield f"{name} starts at {written(low)}, as stated, so the bars do not start at zero."


def _on_axis(axis: Axis, name: str, values: Sequence[float]) -> Iterator[str]:
    if axis.scale == "log" and min(values) <= 0:
        yield (
            f"{name} is stated as logarithmic, which has no place for {written(min(values))}, "
            "so it is drawn linear near zero and logarithmic beyond."
        )

    low, high = stated_range(axis)
    least, most = min(values), max(values)
    if axis.low is not None and low is not None and least < low:
        yield f"{name} is stated to start at {written(low)}, and grew to fit {written(least)}."
    if axis.high is not None and high is not None and most > high:
        yield f"{name} is stated to end at {written(high)}, and grew to fit {written(most)}."
