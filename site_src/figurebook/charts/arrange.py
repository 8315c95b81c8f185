"""A Figure sorted into scenes, each in a form that can be drawn honestly."""

import math
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import pairwise

from msgspec.structs import replace

from figurebook.charts.colours import is_white, resolve
from figurebook.charts.lettering import drawable, evenly_cased
from figurebook.charts.scene import Datum, Position, Scene, Track
from figurebook.charts.styles import WITH_MARKERS, Style, complete
from figurebook.charts.theme import INK
from figurebook.model.figure import Axis, Figure, Look, Mark, Panel, Point, Series

_OFF_AXES: frozenset[Mark] = frozenset({"pie", "radar", "heatmap"})
_IN_SLOTS: frozenset[Mark] = _OFF_AXES | {"bar", "box"}
_SWAPPED = {"x": "x", "y": "y2", "y2": "y"}
_LARGEST = 1e150  # beyond this, an axis's own arithmetic would overflow


Stated = dict[int, Point]  # by index in Figure.points


def scenes_of(figure: Figure) -> list[Scene]:
    """The panels that have something to draw, in the figure's order."""
    by_panel: dict[str | None, Stated] = defaultdict(dict)
    for index, point in enumerate(figure.points):
        if is_drawable(point):
            by_panel[point.panel][index] = point
    panels = {panel.name: panel for panel in figure.panels}
    panels |= {name: Panel(name) for name in by_panel if name not in panels}
    parts = [
        part
        for name, panel in panels.items()
        if name in by_panel
        for part in _parts(_with_every_series(panel, by_panel[name]), by_panel[name])
    ]
    styles = _series_styles([panel for panel, _, _ in parts])
    scenes = [_scene(panel, points, notes, styles) for panel, points, notes in parts]
    category_styles = _category_styles(figure, scenes)
    return [replace(scene, category_styles=category_styles) for scene in scenes]


def is_drawable(point: Point) -> bool:
    values = [value for value in (point.y, point.low, point.high) if value is not None]
    position = [] if isinstance(point.x, str) else [point.x]
    return bool(values) and all(abs(number) < _LARGEST for number in values + position)


def _with_every_series(panel: Panel, points: Stated) -> Panel:
    """The panel with a series for every point, and a second axis only if both axes are used."""
    series = {each.name: each for each in panel.series}
    usual = panel.series[0].mark if panel.series else "bar"
    used = dict.fromkeys(point.series for point in points.values())
    series |= {name: Series(name, usual) for name in used if name not in series}
    axes = {series[name].axis for name in used}
    if panel.y2 and len(axes) == 2:
        return replace(panel, series=tuple(series.values()))
    if panel.y2 and axes == {"y2"}:
        guides = tuple(replace(guide, axis=_SWAPPED[guide.axis]) for guide in panel.guides)
        panel = replace(panel, y=panel.y2, guides=guides)
    return replace(panel, y2=None, series=tuple(replace(s, axis="y") for s in series.values()))


def _parts(panel: Panel, points: Stated) -> Iterator[tuple[Panel, Stated, tuple[str, ...]]]:
    """The panel in a form that can be drawn honestly, with a note if that is another form."""
    used = {point.series for point in points.values()}
    mark = next((s.mark for s in panel.series if s.mark in _OFF_AXES and s.name in used), None)
    ranged = any(point.y is None for point in points.values())
    positions = {point.x_text for point in points.values()}
    values = [point.y or 0 for point in points.values()]
    if mark == "pie" and (ranged or min(values) < 0 or not any(values)):
        note = "Drawn as bars: a pie cannot show ranges, negative values or nothing but zeros."
        yield _marked(panel, "bar"), points, (note,)
    elif mark == "radar" and len(positions | set(panel.x.categories)) < 3:
        yield _marked(panel, "bar"), points, ("Drawn as bars: a radar needs three spokes.",)
    elif mark == "pie" and 1 < len(used) < len(points) and len(positions) < len(points):
        for series in (series for series in panel.series if series.name in used):
            name = ": ".join(filter(None, (panel.name, series.name)))
            own = {index: point for index, point in points.items() if point.series == series.name}
            yield replace(panel, name=name, series=(Series(series.name, "pie"),)), own, ()
    elif panel.stacked and ranged and not mark:
        yield replace(panel, stacked=False), points, ("Not stacked, as some values are ranges.",)
    elif panel.stacked and _has_hole(panel, points):
        note = "Not stacked: a band cannot rest on a value that is not stated."
        yield replace(panel, stacked=False), points, (note,)
    else:
        yield _marked(panel, mark) if mark else panel, points, ()


def _has_hole(panel: Panel, points: Stated) -> bool:
    """Whether an area has a value at a position where an area below it has none."""
    positions = defaultdict(set)
    for point in points.values():
        positions[point.series].add(point.x)
    bands = [positions[s.name] for s in panel.series if s.mark == "area" and s.name in positions]
    return any(upper - lower for lower, upper in pairwise(bands))


def _marked(panel: Panel, mark: Mark) -> Panel:
    series = tuple(replace(each, mark=mark, axis="y") for each in panel.series)
    return replace(panel, series=series, stacked=False, y2=None)


def _series_styles(panels: list[Panel]) -> dict[Series, Style]:
    """A name keeps its style from panel to panel, unless a panel states another look for it."""
    every = [series for panel in panels for series in panel.series]
    stated = {series.name: series.look for series in reversed(every) if series.look != Look()}
    keys = {s: (s.name, stated.get(s.name, s.look) if s.look == Look() else s.look) for s in every}
    marks = {key: series.mark for series, key in keys.items()}
    looks = [(_visible(look, mark), mark) for (_, look), mark in marks.items()]
    styles = dict(zip(marks, complete(looks), strict=True))
    return {series: styles[key] for series, key in keys.items()}


def _visible(look: Look, mark: Mark) -> Look:
    """Only what the mark can show may count as telling two series apart."""
    if mark == "scatter":
        return replace(look, dash="solid")
    return look if mark in WITH_MARKERS or mark == "area" else replace(look, marker=None, dash=None)


def _category_styles(figure: Figure, scenes: list[Scene]) -> dict[str, Style]:
    """Every slice needs a colour. A bar has its own only where the text gives it one."""
    looks = {drawable(key.name).casefold(): key.look for key in figure.category_looks}
    slices = dict.fromkeys(c for s in scenes if s.marks == ["pie"] for c in s.categories)
    completed = complete([(looks.get(name.casefold(), Look()), "pie") for name in slices])
    white = any(is_white(resolve(look.colour) or INK) for look in looks.values())
    bars = {
        name: replace(complete([(looks[name.casefold()], "bar")])[0], beside_white=white)
        for scene in scenes
        for name in scene.categories
        if name.casefold() in looks and name not in slices
    }
    return bars | dict(zip(slices, completed, strict=True))


def _scene(
    panel: Panel, points: Stated, notes: tuple[str, ...], styles: dict[Series, Style]
) -> Scene:
    used = {point.series for point in points.values()}
    marks = {series.mark for series in panel.series if series.name in used}
    numbers = {index: _number(point, panel.x) for index, point in points.items()}
    binned = marks <= {"histogram", "line"} and all(point.bin for point in points.values())
    numeric = not any(map(math.isnan, numbers.values()))
    slotted = marks & _IN_SLOTS or "histogram" in marks or panel.x.scale == "category"
    categories: tuple[str, ...] = ()
    if binned and "histogram" in marks:
        data = [Datum(i, point, sum(point.bin or ()) / 2) for i, point in _joined(points).items()]
    elif numeric and not slotted:
        data = [Datum(i, point, numbers[i]) for i, point in points.items()]
    else:
        in_order = numeric and panel.x.scale != "category"
        labels = _labels(points, numbers if in_order else None)
        order = sorted(points, key=numbers.__getitem__) if in_order else points
        shown = evenly_cased([*map(drawable, panel.x.categories), *(labels[i] for i in order)])
        categories = tuple(shown.values())
        data = [Datum(i, point, shown[labels[i]]) for i, point in points.items()]
        panel = replace(panel, x=replace(panel.x, scale="category"))
    rank: dict[Position, float] = {name: place for place, name in enumerate(categories)}
    by_series = defaultdict(list)
    for datum in sorted(data, key=lambda datum: rank.get(datum.x, datum.x)):
        by_series[datum.point.series].append(datum)
    tracks = tuple(Track(s, tuple(by_series[s.name]), styles[s]) for s in panel.series)
    return Scene(panel, tracks, categories, {}, notes)


def _joined(points: Stated) -> Stated:
    """Bins of whole numbers, such as 40–49 and 50–59, widened to touch."""
    bins = sorted({point.bin for point in points.values() if point.bin})
    if {after[0] - before[1] for before, after in pairwise(bins)} != {1}:
        return points
    starts, ends = [first for first, _ in bins], [last for _, last in bins]
    # The edges are the rounder numbers: the ends of 1–10, 11–20, but the starts of 40–49, 50–59.
    if all(end % 5 == 0 for end in ends):
        edges = [starts[0] and starts[0] - 1, *ends]
    else:
        edges = [*starts, ends[-1] + 1 if ends[-1] % 5 else ends[-1]]
    wider = dict(zip(bins, pairwise(edges), strict=True))
    return {i: replace(point, bin=point.bin and wider[point.bin]) for i, point in points.items()}


def _labels(points: Stated, numbers: dict[int, float] | None) -> dict[int, str]:
    """Each point's category. One number is one category, however it is spelled."""
    if numbers is None:
        return {i: drawable(point.x_text or point.series or "") for i, point in points.items()}
    spellings = {numbers[i]: drawable(point.x_text) for i, point in reversed(points.items())}
    return {index: spellings[number] for index, number in numbers.items()}


def _number(point: Point, axis: Axis) -> float:
    """The position as a number, or NaN for a label. Dates are in UTC, to be the same everywhere."""
    if not isinstance(point.x, str):
        return float(point.x)
    if axis.scale != "time":
        return math.nan
    try:
        moment = datetime.fromisoformat(point.x + "-01-01"[max(len(point.x) - 4, 0) :])
    except ValueError:
        return math.nan
    return moment.replace(tzinfo=UTC).timestamp() * 1000
