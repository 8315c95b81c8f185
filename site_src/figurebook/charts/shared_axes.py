"""The ranges that a figure's panels have in common."""

from collections.abc import Sequence

from figurebook.charts.panel import ON_AXES, axis_values
from figurebook.charts.ranges import has_baseline
from figurebook.charts.scales import stated_range
from figurebook.charts.scene import Scene, SharedRanges


def shared_ranges(scenes: Sequence[Scene]) -> SharedRanges:
    """Panels whose axes are described alike get one axis, unless that would squeeze any of them."""
    if len(scenes) == 1 or any(scene.marks[0] not in ON_AXES for scene in scenes):
        return SharedRanges()
    positions: tuple[float, ...] = ()
    values: tuple[float, ...] = ()
    if len({scene.panel.x for scene in scenes}) == 1 and not any(s.categories for s in scenes):
        positions = _pooled([[float(datum.x) for datum in s.data] for s in scenes], 0.7)
    if len({scene.panel.y for scene in scenes}) == 1:
        values = _pooled([_extent(scene) for scene in scenes], 1 / 3)
    return SharedRanges(positions, values)


def _extent(scene: Scene) -> list[float]:
    """The values that the marks cover. Bars also cover zero, where the axis is free to show it."""
    axis = scene.panel.y
    from_zero = has_baseline(scene, "y") and axis.scale != "log" and stated_range(axis)[0] is None
    return [*axis_values(scene)["y"], *([0] if from_zero else [])]


def _pooled(groups: Sequence[Sequence[float]], share: float) -> tuple[float, ...]:
    """All the numbers, if every group spans at least this share of them; else none."""
    pool = sorted({number for group in groups for number in group})
    least = (pool[-1] - pool[0]) * share
    return tuple(pool) if all(max(group) - min(group) >= least for group in groups) else ()
