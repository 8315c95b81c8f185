"""The range of each numeric axis of a scene, as a scale with its ticks."""

from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.charts import ticks
from figurebook.charts.lettering import widest
from figurebook.charts.scales import DAY, NumberScale, fit, stated_range
from figurebook.charts.scene import Scene, ValueChannel
from figurebook.model.figure import Axis

_FROM_BASELINE = ("bar", "histogram", "area")
_LABEL_ROOM = 0.07  # of the axis, for the label beyond a negative bar
_INSET = 12  # keeps a marker at the end of one axis clear of the other axis


def value_scale(
    scene: Scene, side: ValueChannel, values: Sequence[float], start: float, end: float
) -> NumberScale:
    """A scale that holds `values`, from the pixel `start` to the pixel `end`."""
    axis, across, baseline = scene.panel.axis_on(side), start < end, has_baseline(scene, side)
    steps, whole = ticks.steps_for(abs(end - start), across=across), _are_whole(values)
    if scene.marks == ["bar"] and min(values) < 0 and axis.scale != "log" and axis.low is None:
        values = [*values, min(values) - (max(0, *values) - min(values)) * _LABEL_ROOM]
    scale = fit(axis, values, steps, baseline=baseline)
    nearly_zero = scale.kind == "linear" and 0 < scale.low <= scale.high / 6
    if nearly_zero and stated_range(axis)[0] is None:
        scale = fit(axis, [0, *values], steps)
    touches_foot = not baseline and scale.low != 0 and scale.pixel(min(values)) < 0.025
    if _is_reversed(axis) and not baseline:
        start, end = end, start
    elif touches_foot and not across and not scene.panel.y2:
        start -= _INSET
    scale = replace(scale, start=start, end=end)
    return ticks.with_number_ticks(
        scale, axis, across=across, whole=whole and scale.high - scale.low >= 3
    )


def position_scale(scene: Scene, left: float, right: float, width: float) -> NumberScale:
    """The x axis of a plot that runs from `left` to `right`, in a view of this width."""
    binned = "histogram" in scene.marks
    if not binned and any(isinstance(datum.point.x, str) for datum in scene.data):
        return _date_scale(scene, left, right, width)
    axis = scene.panel.x
    edges = {edge for datum in scene.data for edge in datum.point.bin or () if binned}
    positions = sorted(edges or {*map(float, scene.positions()), *scene.shared.positions})
    values = [*positions, *scene.guide_values("x")]
    steps = ticks.steps_for(right - left, across=True)
    scale = fit(axis, values, steps)
    if scene.marks != ["scatter"] and len(positions) > 1 and stated_range(axis) == (None, None):
        # Lines and bins run from edge to edge, unless round ends are only a little further out.
        tight = fit(Axis(scale=axis.scale, low=min(values), high=max(values)), values, steps)
        near = scale.pixel(tight.high) - scale.pixel(tight.low) > 0.85
        scale = scale if near and not ticks.is_regular(tight, positions) else tight
    ends = (left + _INSET, min(right - _INSET, width - 24))
    start, end = reversed(ends) if _is_reversed(axis) else ends
    scale = replace(scale, start=start, end=end)
    return ticks.with_number_ticks(
        scale, axis, across=True, positions=positions, whole=_are_whole(positions)
    )


def _date_scale(scene: Scene, left: float, right: float, width: float) -> NumberScale:
    written = {float(x): label for x, label in scene.positions().items()}
    margin = DAY if len(written) == 1 else 0
    half_label = min(widest(list(written.values())), 110) / 2 + 10
    start, end = max(left + _INSET, half_label), min(right - _INSET, width - half_label)
    scale = NumberScale(min(written) - margin, max(written) + margin, start=start, end=end)
    return ticks.with_date_ticks(scale, written)


def has_baseline(scene: Scene, side: ValueChannel) -> bool:
    """Whether some mark rises from the foot of this axis. A floating range does not."""
    traces = (t for t in scene.drawn if t.series.axis == side and t.series.mark in _FROM_BASELINE)
    return any(datum.point.y is not None for trace in traces for datum in trace.data)


def _is_reversed(axis: Axis) -> bool:
    return axis.low is not None and axis.high is not None and axis.low > axis.high


def _are_whole(numbers: Sequence[float]) -> bool:
    return all(number % 1 == 0 for number in numbers)
