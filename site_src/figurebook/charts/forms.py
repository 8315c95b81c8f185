"""A panel made complete, and given another form where the stated one would mislead."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from figurebook.model.figure import Mark, Panel, Point, Series

StatedPoints = dict[int, Point]  # by index in Figure.points

OFF_AXES: frozenset[Mark] = frozenset({"pie", "radar", "heatmap"})
_SWAPPED = {"x": "x", "y": "y2", "y2": "y"}


def with_every_series(panel: Panel, points: StatedPoints) -> Panel:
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


def forms_to_draw(
    panel: Panel, points: StatedPoints
) -> Iterator[tuple[Panel, StatedPoints, tuple[str, ...]]]:
    """The panel in a form that does not mislead, with a note if that is another form."""
    used = {point.series for point in points.values()}
    mark = next((s.mark for s in panel.series if s.mark in OFF_AXES and s.name in used), None)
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
            pie = replace(panel, name=name, series=(Series(series.name, "pie"),))
            yield from forms_to_draw(pie, own)
    elif panel.stacked and ranged and not mark:
        yield replace(panel, stacked=False), points, ("Not stacked, as some values are ranges.",)
    elif panel.stacked and _has_hole(panel, points):
        note = "Not stacked: a band cannot rest on a value that is not stated."
        yield replace(panel, stacked=False), points, (note,)
    else:
        yield _marked(panel, mark) if mark else panel, points, ()


def _has_hole(panel: Panel, points: StatedPoints) -> bool:
    """Whether an area has a value at a position where an area below it has none."""
    positions = defaultdict(set)
    for point in points.values():
        positions[point.series].add(point.x)
    bands = [positions[s.name] for s in panel.series if s.mark == "area" and s.name in positions]
    return any(upper - lower for lower, upper in pairwise(bands))


def _marked(panel: Panel, mark: Mark) -> Panel:
    series = tuple(replace(each, mark=mark, axis="y") for each in panel.series)
    return replace(panel, series=series, stacked=False, y2=None)
