"""Sorts a panel's values into measures. Those that do not convert never share an axis."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from figurebook.english.notation import short_number, with_unit
from figurebook.english.units import Unit, factor, spelled_unit
from figurebook.model.figure import Axis
from figurebook.reading.frame.axis_roles import Axes
from figurebook.reading.frame.frame import Frame
from figurebook.reading.layout.observations import Observation
from figurebook.reading.prose.cues import ALWAYS_WRITTEN

MOST_UNLIKE = 30  # times; a column that is smaller than another by this much could not be seen
MOST_COLUMNS = 8  # with more, the columns are things of one kind, however they differ in size
Measure = list[Observation]


def measures_of(observations: Sequence[Observation], axes: Axes, frame: Frame) -> list[Measure]:
    """In the order of their first values."""
    is_one_scale = frame.form.stacked or frame.form.kind in ("heatmap", "radar", "box", "pie")
    is_one_scale = is_one_scale or axes.y != Axis() or len(by_series(observations)) > MOST_COLUMNS
    measures: list[Measure] = []
    for group in sorted(_groups(observations), key=_size, reverse=True):
        measure = next(
            (m for m in measures if _may_share(group, m, axes.y, not is_one_scale)), None
        )
        if measure is None:
            measures.append(measure := [])
        measure += group
    order = {id(each): rank for rank, each in enumerate(observations)}
    ordered = (sorted(measure, key=lambda each: order[id(each)]) for measure in measures)
    return sorted(ordered, key=lambda measure: order[id(measure[0])])


def by_series(observations: Iterable[Observation]) -> dict[str | None, Measure]:
    found: dict[str | None, Measure] = {}
    for each in observations:
        found.setdefault(each.point.series, []).append(each)
    return found


def _groups(observations: Sequence[Observation]) -> list[Measure]:
    """By series and unit. A number that lacks the unit of most of its series has it too."""
    groups: dict[tuple[str | None, str | None], Measure] = defaultdict(list)
    for name, series in by_series(observations).items():
        usual = symbol_of(series)
        is_usual = 2 * sum(each.unit.symbol == usual for each in series) > len(series)
        is_usual = is_usual or not any(each.is_counted for each in series)
        for each in series:
            groups[name, each.unit.symbol or (usual if is_usual else None)].append(each)
    return list(groups.values())


def symbol_of(measure: Iterable[Observation]) -> str | None:
    symbols = Counter(each.unit.symbol for each in measure if each.unit.symbol)
    return max(symbols, key=symbols.__getitem__, default=None)


def _size(group: Measure) -> float:
    return max(abs(each.point.y or each.point.high or 0) * each.unit.multiplier for each in group)


def _may_share(group: Measure, measure: Measure, axis: Axis, sizes_differ: bool) -> bool:
    """`sizes_differ`: the text has not put them on one scale, so their sizes may part them."""
    ours, theirs = symbol_of(group), symbol_of(measure)
    by = factor(Unit(ours), Unit(theirs))
    first, other = group[0], measure[0]
    is_one_series = first.point.series == other.point.series and not (
        first.is_counted or other.is_counted
    )
    if (
        by is None
        or is_one_series
        or (first.unit == other.unit and (first.unit != Unit() or not first.header))
    ):
        return by is not None
    if bool(ours) != bool(theirs):
        bare, symbol = (other, ours) if ours else (first, theirs)
        is_elided = not bare.header and symbol not in ALWAYS_WRITTEN  # "6 hours, and boys 4"
        return (symbol == axis.unit or is_elided) and _is_near(_size(group), measure)
    is_scaled_alike = ours or (first.unit.multiplier > 1) == (other.unit.multiplier > 1)
    return not sizes_differ or (bool(is_scaled_alike) and _is_near(_size(group) * by, measure))


def _is_near(size: float, measure: Measure) -> bool:
    sizes = [_size(series) for series in by_series(measure).values()]
    return not size or min(sizes) / MOST_UNLIKE <= size <= max(sizes) * MOST_UNLIKE


def measure_name(measure: Measure, everything: Sequence[Observation]) -> str:
    """What a panel of its own is called: after its one series, else its unit or its size."""
    (name, own), *others = by_series(measure).items()
    if name and not others and len(own) == len(by_series(everything)[name]):
        return name
    unit = spelled_unit(Unit(symbol_of(measure), measure[0].unit.multiplier))
    is_shared = sum(each.unit.symbol == symbol_of(measure) for each in everything) > len(measure)
    if unit and not is_shared:
        return unit
    return f"Up to {with_unit(short_number(float(f'{_size(measure):.3g}')), symbol_of(measure))}"
