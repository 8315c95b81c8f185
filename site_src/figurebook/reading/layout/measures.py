"""Sorts a panel's values into measures. Those that do not convert never share an axis."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter

from figurebook.english.notation import short_number, with_unit
from figurebook.english.units import Unit, factor, spelled_unit
from figurebook.model.figure import Axis
from figurebook.reading.frame.axis_roles import Axes
from figurebook.reading.frame.frame import Frame
from figurebook.reading.layout.observations import Observation, unit_of
from figurebook.reading.prose.cues import ALWAYS_WRITTEN

MOST_UNLIKE = 30  # times; a column that is smaller than another by this much could not be seen
MOST_COLUMNS = 8  # with more, the columns are things of one kind, however they differ in size
MOST_PERCENT = 200
MeasureGroup = list[Observation]


def measures_of(
    observations: Sequence[Observation], axes: Axes, frame: Frame
) -> list[MeasureGroup]:
    """In the order of their first values."""
    is_one_scale = frame.form.stacked or frame.form.kind in ("heatmap", "radar", "box", "pie")
    is_one_scale = is_one_scale or axes.y != Axis() or len(by_series(observations)) > MOST_COLUMNS
    measures: list[MeasureGroup] = []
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


def by_series(observations: Iterable[Observation]) -> dict[str | None, MeasureGroup]:
    found: dict[str | None, MeasureGroup] = {}
    for each in observations:
        found.setdefault(each.point.series, []).append(each)
    return found


def _groups(observations: Sequence[Observation]) -> list[MeasureGroup]:
    """By series, column and unit. A number that lacks the unit of most of these has it too."""
    columns: dict[tuple[str | None, ...], MeasureGroup] = defaultdict(list)
    for each in observations:
        columns[each.point.series, each.header].append(each)
    groups: dict[object, MeasureGroup] = defaultdict(list)
    for key, column in columns.items():
        usual = symbol_of(column)
        is_most = 2 * sum(each.unit.symbol == usual for each in column) > len(column)
        is_usual = is_most or not any(each.is_counted for each in column)
        for each in column:
            symbol = each.unit.symbol or (usual if is_usual and _may_be_in(each, usual) else None)
            groups[*key, symbol, each.unit.multiplier > 1].append(each)
    return list(groups.values())


def _may_be_in(bare: Observation, symbol: str | None) -> bool:
    """The 5 of "5, 6% and 7%" is a percentage. 5,000 is not, nor is "5 staff"."""
    is_too_large = symbol == "%" and _size([bare]) > MOST_PERCENT
    return not is_too_large and not (bare.noun and symbol in ALWAYS_WRITTEN)


def symbol_of(measure: Iterable[Observation]) -> str | None:
    symbols = Counter(each.unit.symbol for each in measure if each.unit.symbol)
    return max(symbols, key=symbols.__getitem__, default=None)


def _size(group: MeasureGroup) -> float:
    return max(abs(each.point.y or each.point.high or 0) * each.unit.multiplier for each in group)


def _may_share(group: MeasureGroup, measure: MeasureGroup, axis: Axis, sizes_differ: bool) -> bool:
    """`sizes_differ`: the text has not put them on one scale, so their sizes may part them."""
    ours, theirs = symbol_of(group), symbol_of(measure)
    by = factor(Unit(ours), Unit(theirs))
    first, other = group[0], measure[0]
    is_one_column = (first.point.series, first.header) == (other.point.series, other.header)
    is_alike = first.unit == other.unit and (first.unit != Unit() or not first.header)
    if (
        by is None
        or is_alike
        or (
            is_one_column
            and bool(ours) == bool(theirs)
            and not (first.is_counted or other.is_counted)
        )
    ):
        return by is not None
    if bool(ours) != bool(theirs):
        bare, symbol = (other, ours) if ours else (first, theirs)
        is_elided = not bare.header and symbol not in ALWAYS_WRITTEN  # "6 hours, and boys 4"
        stated = unit_of(axis)  # beside "$1.3 billion", 910 is counted in the axis's millions
        sizes = (_size(group) * stated.multiplier**power for power in (0, -1 if ours else 1))
        is_stated = symbol == stated.symbol and _may_be_in(bare, symbol)
        return (is_stated or is_elided) and any(_is_near(s, measure) for s in sizes)
    is_scaled_alike = ours or (first.unit.multiplier > 1) == (other.unit.multiplier > 1)
    return not sizes_differ or (bool(is_scaled_alike) and _is_near(_size(group) * by, measure))


def _is_near(size: float, measure: MeasureGroup) -> bool:
    sizes = [_size(series) for series in by_series(measure).values()]
    return not size or min(sizes) / MOST_UNLIKE <= size <= max(sizes) * MOST_UNLIKE


def measure_name(measure: MeasureGroup, everything: Sequence[Observation]) -> str:
    """A panel of its own is called after its one series or column, unit or row, or its size."""
    inside = set(map(id, measure))
    others = [each for each in everything if id(each) not in inside]

    def only(field: str) -> str | None:
        name, *more = set(map(attrgetter(field), measure))
        return None if more or name in map(attrgetter(field), others) else name

    symbol = symbol_of(measure)
    unit = spelled_unit(Unit(symbol, measure[0].unit.multiplier))
    is_own_unit = unit and all(each.unit.symbol != symbol for each in others)
    size = with_unit(short_number(float(f"{_size(measure):.3g}")), symbol)
    plain = f"Values in {unit}" if is_own_unit else only("point.x_text") or f"Values up to {size}"
    return only("point.series") or only("header") or plain
