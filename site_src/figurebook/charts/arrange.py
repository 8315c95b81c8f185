"""A Figure sorted into scenes: its points by panel and series, each with a position and a style."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import pairwise

from msgspec.structs import replace

from figurebook.charts.forms import OFF_AXES, StatedPoints, forms_to_draw, with_every_series
from figurebook.charts.gaps import stated_gaps
from figurebook.charts.lettering import drawable, evenly_cased
from figurebook.charts.scene import Scene, ScenePoint, Trace
from figurebook.charts.styles import SeriesStyle
from figurebook.charts.styling import category_styles, series_styles, stat_styles
from figurebook.model.figure import Axis, Figure, Mark, Panel, Point, Series

_IN_SLOTS: frozenset[Mark] = OFF_AXES | {"bar", "box"}
_YEAR = re.compile(r"(1[89]|20)\d\d([/–-]\d+)?\*?")  # "2019", "2019/20", "2025*"
_REST_OF_DATE = {len("2019"): "-01-01", len("2019-03"): "-01"}
_LARGEST = 1e150  # beyond this, an axis's own arithmetic would overflow


def scenes_of(figure: Figure) -> list[Scene]:
    """The panels that have something to draw, in the figure's order."""
    by_panel: dict[str | None, StatedPoints] = defaultdict(dict)
    for index, point in enumerate(figure.points):
        if is_drawable(point):
            by_panel[point.panel][index] = point
    panels = {panel.name: panel for panel in figure.panels}
    panels |= {name: Panel(name) for name in by_panel if name not in panels}
    parts = [
        part
        for name, panel in panels.items()
        if name in by_panel
        for part in forms_to_draw(with_every_series(panel, by_panel[name]), by_panel[name])
    ]
    styles = series_styles(figure, [panel for panel, _, _ in parts])
    scenes = [_scene(figure, panel, points, notes, styles) for panel, points, notes in parts]
    by_category = category_styles(figure, scenes)
    by_stat = stat_styles(figure)
    return [replace(scene, category_styles=by_category, stat_styles=by_stat) for scene in scenes]


def is_drawable(point: Point) -> bool:
    values = [value for value in (point.y, point.low, point.high) if value is not None]
    position = [] if isinstance(point.x, str) else [point.x]
    return bool(values) and all(abs(number) < _LARGEST for number in values + position)


def _scene(
    figure: Figure,
    panel: Panel,
    points: StatedPoints,
    notes: tuple[str, ...],
    styles: dict[Series, SeriesStyle],
) -> Scene:
    used = {point.series for point in points.values()}
    marks = {series.mark for series in panel.series if series.name in used}
    binned = marks <= {"histogram", "line"} and all(point.bin for point in points.values())
    if not binned:  # gaps get their positions as values do, under indices below zero
        points = points | {~n: g for n, g in enumerate(stated_gaps(figure, panel, points.values()))}
    numbers = {index: _number(point, panel.x) for index, point in points.items()}
    numeric = not any(map(math.isnan, numbers.values()))
    slotted = marks & _IN_SLOTS or "histogram" in marks or panel.x.scale == "category"
    categories: tuple[str, ...] = ()
    if binned and "histogram" in marks:
        data = [
            ScenePoint(i, point, sum(point.bin or ()) / 2) for i, point in _joined(points).items()
        ]
    elif numeric and not slotted:
        data = [ScenePoint(i, point, numbers[i]) for i, point in points.items()]
    else:
        in_order = numeric and panel.x.scale != "category"
        labels = _labels(points, numbers if in_order else None)
        order = sorted(points, key=numbers.__getitem__) if in_order else points
        shown = evenly_cased([*map(drawable, panel.x.categories), *(labels[i] for i in order)])
        categories = tuple(shown.values())
        if _years_run_backwards(categories) and not panel.horizontal and not marks & OFF_AXES:
            categories = categories[::-1]
        places = {name: place for place, name in enumerate(categories)}
        data = [
            ScenePoint(i, p, shown[labels[i]], places[shown[labels[i]]]) for i, p in points.items()
        ]
        panel = replace(panel, x=replace(panel.x, scale="category"))
    values: dict[str | None, list[ScenePoint]] = defaultdict(list)
    gaps: dict[str | None, list[ScenePoint]] = defaultdict(list)
    for datum in sorted(data, key=lambda datum: datum.x if datum.place is None else datum.place):
        (gaps if datum.index < 0 else values)[datum.point.series].append(datum)
    traces = (Trace(s, tuple(values[s.name]), styles[s], tuple(gaps[s.name])) for s in panel.series)
    return Scene(panel, tuple(traces), categories, {}, notes)


def _years_run_backwards(names: Sequence[str]) -> bool:
    """Tables often list the latest year first. Drawn in that order, a rise looks like a fall."""
    are_years = len(names) > 2 and all(map(_YEAR.fullmatch, names))
    return are_years and all(later > earlier for later, earlier in pairwise(names))


def _joined(points: StatedPoints) -> StatedPoints:
    """Bins of whole numbers, such as 40–49 and 50–59, widened to touch."""
    bins = sorted({point.bin for point in points.values() if point.bin})
    if {after[0] - before[1] for before, after in pairwise(bins)} != {1}:
        return points
    starts, ends = [first for first, _ in bins], [last for _, last in bins]
    # The edges are the rounder numbers: the ends of 1–10, 11–20, but the starts of 40–49, 50–59.
    if all(end % 5 == 0 for end in ends):
        edges = [starts[0] - 1 if starts[0] else 0, *ends]
    else:
        edges = [*starts, ends[-1] + 1 if ends[-1] % 5 else ends[-1]]
    wider = dict(zip(bins, pairwise(edges), strict=True))
    return {i: replace(point, bin=point.bin and wider[point.bin]) for i, point in points.items()}


def _labels(points: StatedPoints, numbers: dict[int, float] | None) -> dict[int, str]:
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
        moment = datetime.fromisoformat(point.x + _REST_OF_DATE.get(len(point.x), ""))
    except ValueError:
        return math.nan
    return moment.replace(tzinfo=UTC).timestamp() * 1000
