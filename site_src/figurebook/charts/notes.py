"""The notes under a chart: what the text leaves out, and what the drawing does about it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from figurebook.charts.lettering import listed
from figurebook.charts.numbers import written
from figurebook.charts.scales import stated_range
from figurebook.charts.scene import Scene, Track, is_drawable
from figurebook.model.figure import Axis, Figure

_MOST_NAMED = 3


def notes_on(figure: Figure, scenes: Sequence[Scene]) -> Iterator[str]:
    yield from _without_values(figure, scenes)
    yield from _gaps(scenes)
    for scene in scenes:
        yield from scene.notes
        yield from _on_marks(scene)
        if not scene.categories and scene.panel.x.scale != "time":
            yield from _on_axis(scene.panel.x, "x", [float(datum.x) for datum in scene.data])
        for side, axis in (("y", scene.panel.y), ("y2", scene.panel.y2)):
            tracks = [track for track in scene.drawn if track.series.axis == side]
            if axis and scene.marks != ["pie"]:
                yield from _on_values(axis, tracks)
    if count := sum(not is_drawable(point) for point in figure.points):
        yield f"{count} of the values cannot be drawn, being too large or no number."


def _without_values(figure: Figure, scenes: Sequence[Scene]) -> Iterator[str]:
    drawn = {track.name for scene in scenes for track in scene.drawn}
    names = [t.name for scene in scenes for t in scene.tracks if t.name and t.name not in drawn]
    filled = {point.panel for point in figure.points}
    names += [f"Panel “{p.name}”" for p in figure.panels if p.name and p.name not in filled]
    if names := list(dict.fromkeys(names)):
        yield f"{listed(names)} {'has' if len(names) == 1 else 'have'} no values in the text."


def _gaps(scenes: Sequence[Scene]) -> Iterator[str]:
    """How many of the values that a full grid of series and positions would hold are stated."""
    stated, missing, count = 0, [], 0
    for scene in scenes:
        cells = {(track.name, datum.x) for track in scene.drawn for datum in track.data}
        stated += len(cells)
        names, positions = _grid(scene)
        if len(names) * len(positions) > len(cells):
            count += len(names) * len(positions) - len(cells)
            where = f" in {scene.panel.name}" if len(scenes) > 1 else ""
            missing += [
                f"{name} at {label}{where}" if name and len(names) > 1 else f"{label}{where}"
                for name in names
                for x, label in positions.items()
                if count <= _MOST_NAMED and (name, x) not in cells
            ]
    if count:
        rest = (
            f"Not stated: {listed(missing)}." if count <= _MOST_NAMED else "The rest are left out."
        )
        yield f"Values: {stated} of {stated + count} stated. {rest}"


def _grid(scene: Scene) -> tuple[list[str], dict[float | str, str]]:
    """The series and the positions at which each could have a value; none if there is no grid."""
    names = [track.name for track in scene.tracks]
    meetings = Counter(x for track in scene.drawn for x in {datum.x for datum in track.data})
    only_colours = len(scene.drawn) > 1 and max(meetings.values()) == 1
    if scene.categories:
        sparse = only_colours and not {"heatmap", "line"} & set(scene.marks)
        return ([], {}) if sparse else (names, {name: name for name in scene.categories})
    positions = {datum.x: datum.point.x_text for datum in scene.data}
    complete = any(len(track.data) >= len(positions) for track in scene.drawn)
    regular = complete and len(positions) > 3 and "scatter" not in scene.marks
    return (names, positions) if regular else ([], {})


def _on_marks(scene: Scene) -> Iterator[str]:
    lengths = {len(track.data) for track in scene.drawn if track.series.mark in ("line", "area")}
    if lengths and (min(lengths) < 4 or len(lengths) > 1) and max(lengths) > 1:
        yield "Only the marked points are stated; the lines merely join them."
    if scene.panel.stacked and len({len(track.data) for track in scene.tracks}) > 1:
        yield "A stack holds only its stated values, so it may be short of the true total."
    ranged = [datum.point.y is None for datum in scene.data]
    if any(ranged) and scene.marks == ["heatmap"]:
        yield "A cell that is given as a range has the colour of its middle."
    elif any(ranged):
        yield "A value that is given as a range is drawn from its low end to its high end."


def _on_values(axis: Axis, tracks: Sequence[Track]) -> Iterator[str]:
    values = [value for track in tracks for datum in track.data for value in datum.values]
    yield from _on_axis(axis, "value", values)
    low, _ = stated_range(axis)
    bars = any(t.series.mark == "bar" and t.data[0].point.y is not None for t in tracks)
    if bars and axis.scale == "linear" and low is not None and 0 < low < min(values):
        yield f"The bars start at {written(low)}, as the stated axis does, and not at zero."


def _on_axis(axis: Axis, role: str, values: Sequence[float]) -> Iterator[str]:
    name = f"The {listed([axis.title]) if axis.title else role} axis"
    if axis.scale == "log" and min(values) <= 0:
        yield (
            f"{name} is stated as logarithmic, which has no place for {written(min(values))}, "
            "so it is drawn linear near zero and logarithmic beyond."
        )

    low, high = stated_range(axis)
    least, most = min(values), max(values)
    if axis.low is not None and low is not None and least < low:
        yield f"{name} is stated to start at {written(low)}, and is extended to {written(least)}."
    if axis.high is not None and high is not None and most > high:
        yield f"{name} is stated to end at {written(high)}, and is extended to {written(most)}."
