"""Which ticks an axis gets, and their labels, chosen so that none overlaps another."""

import math
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import pairwise

from msgspec.structs import replace

from figurebook.charts.lettering import shorten, widest, wrap, wraps_whole
from figurebook.charts.numbers import affix, tick_labels
from figurebook.charts.scales import (
    DAY,
    CategoryScale,
    NumberScale,
    Tick,
    round_ticks,
    stated_range,
    tidy,
)
from figurebook.charts.theme import LINE_HEIGHT
from figurebook.english.notation import with_unit
from figurebook.model.figure import Axis

SLANTED_WIDTH = 150
MOST_ROWS = 200  # that all have room for their names
_GAP = 8
SLANTED_SLOT = 19  # labels at 45 degrees need this much room along the axis
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def steps_for(length: float, *, across: bool) -> int:
    return max(5, min(10, round(length / (70 if across else 36))))


def with_number_ticks(
    scale: NumberScale,
    axis: Axis,
    *,
    across: bool,
    positions: Sequence[float] = (),
    whole: bool = False,
) -> NumberScale:
    """The stated ticks; else the points' positions, if they are regular; else round numbers.

    An axis of counts or years asks for `whole` numbers.
    """
    steps = steps_for(abs(scale.end - scale.start), across=across)
    values = sorted(set(filter(scale.holds, axis.ticks)))
    if len(values) < 3 or not _covers(scale, values, 0.6):
        regular = is_regular(scale, positions) and len(positions) <= max(steps * 1.5, 9)
        values = list(positions) if regular else round_ticks(scale, steps, whole=whole)
        if not regular and not _covers(scale, values, 0.8):  # an end lies far beyond its last tick
            values = round_ticks(scale, round(steps * 1.4), whole=whole)
    return replace(scale, ticks=_spaced(scale, labelled(values, scale, axis), across))


def labelled(values: Sequence[float], scale: NumberScale, axis: Axis) -> list[Tick]:
    labels = tick_labels(values, axis, log=scale.kind != "linear")
    if affix(axis) and str(axis.unit) not in (axis.title or ""):
        labels = [with_unit(label, axis.unit) for label in labels]
    return [Tick(value, (label,)) for value, label in zip(values, labels, strict=True)]


def on_grid(scale: NumberScale, axis: Axis, first: NumberScale) -> NumberScale:
    """A second axis with its ticks on the first one's gridlines, if they can be round there."""
    steps = len(first.ticks) - 1
    ends = [tick.value for tick in (first.ticks[0], first.ticks[-1])]
    if not steps or {scale.kind, first.kind} != {"linear"} or ends != [first.low, first.high]:
        return scale
    if not (division := next(_divisions(scale, axis, steps), None)):
        return scale
    low, step = division
    values = tuple(tidy(low + step * count) for count in range(steps + 1))
    stretched = replace(scale, low=values[0], high=values[-1])
    return with_number_ticks(stretched, replace(axis, ticks=values), across=False)


def _divisions(scale: NumberScale, axis: Axis, steps: int) -> Iterator[tuple[float, float]]:
    """Round ways to cover the scale in so many steps, each as its low end and its step."""
    even = (scale.high - scale.low) / steps
    if stated_range(axis) == (None, None):
        decade = 10 ** math.floor(math.log10(even))
        for step in (multiple * decade for multiple in (1, 2, 4, 5, 10, 20)):
            # One step lower if need be, so that only zero lies on the foot of the plot.
            low = (math.ceil(scale.low / step - 1e-9) - 1) * step if scale.low else 0
            if low + step * steps >= scale.high and step < even * 2.1:
                yield low, step
    elif not axis.ticks and math.isclose(even, float(f"{even:.1g}")):
        yield scale.low, even


def _covers(scale: NumberScale, values: Sequence[float], share: float) -> bool:
    if len(values) < 2:
        return False
    reach = scale.pixel(values[-1]) - scale.pixel(values[0])
    return reach / (scale.end - scale.start) >= share


def is_regular(scale: NumberScale, positions: Sequence[float]) -> bool:
    """Whether the positions would make good ticks: 2018, 2020, 2022, or on a log axis 1, 3, 10."""
    if len(positions) < 3 or not _covers(scale, positions, 0.75):
        return False
    gaps = [abs(scale.pixel(b) - scale.pixel(a)) for a, b in pairwise(positions)]
    return max(gaps) < min(gaps) * (1.05 if scale.kind == "linear" else 1.4)


def with_date_ticks(scale: NumberScale, written: dict[float, str]) -> NumberScale:
    """A few dates are labelled as the text writes them; many get a calendar's ticks."""
    times = sorted(written)[:: len(written) // 200 + 1]
    ticks = [Tick(time, (shorten(written[time], 110),)) for time in times]
    if len(ticks) > 16 or len(_spaced(scale, ticks, True)) < len(ticks) / 2:
        ticks = _calendar_ticks(scale) or ticks
    return replace(scale, ticks=_spaced(scale, ticks, True))


def _calendar_ticks(scale: NumberScale) -> list[Tick]:
    days = (scale.high - scale.low) / DAY
    if days < 3:
        return []
    first = math.ceil(scale.low / DAY)
    dates = [_EPOCH + timedelta(first + day) for day in range(int(scale.high / DAY) - first + 1)]
    if days > 1500:
        chosen = [(d, f"{d.year}") for d in dates if d.day == d.month == 1]
    elif days > 90:
        chosen = [(d, f"{_month(d)} {d.year}") for d in dates if d.day == 1]
    else:
        chosen = [(d, f"{d.day} {_month(d)} {d.year}") for d in dates]
    return [Tick(date.timestamp() * 1000, (label,)) for date, label in chosen]


def _month(date: datetime) -> str:
    return date.ctime()[4:7]  # in English under any locale, unlike strftime


def _spaced(scale: NumberScale, ticks: list[Tick], across: bool) -> tuple[Tick, ...]:
    """Every tick, or every second or third, and so on: the most that stay clear of each other."""

    def clear(a: Tick, b: Tick) -> bool:
        room = (widest(a.lines) + widest(b.lines)) / 2 + _GAP if across else LINE_HEIGHT + 1
        return abs(scale.pixel(a.value) - scale.pixel(b.value)) >= room

    strides = (ticks[::stride] for stride in range(1, len(ticks) + 1))
    even = next((some for some in strides if all(clear(a, b) for a, b in pairwise(some))), [])
    gaps = [abs(scale.pixel(a.value) - scale.pixel(b.value)) for a, b in pairwise(ticks)]
    if not gaps or max(gaps) < min(gaps) * 1.2:
        return tuple(even)
    greedy = ticks[:1]
    for tick in ticks[1:]:
        if clear(greedy[-1], tick):
            greedy.append(tick)
    return tuple(greedy if len(greedy) > len(even) + 1 else even)


def stand_upright(categories: Sequence[str], slot: float) -> bool:
    return all(wraps_whole(name, slot - _GAP + 2) for name in categories)


def categories_across(categories: Sequence[str], start: float, end: float) -> CategoryScale:
    """Labels are wrapped if they can be, else slanted, and as a last resort some are skipped."""
    places = {name: place for place, name in enumerate(categories)}
    slot = (end - start) / len(places)
    if stand_upright(categories, slot):
        ticks = (Tick(name, tuple(wrap(name, slot - _GAP + 2))) for name in categories)
        return CategoryScale(places, start, end, tuple(ticks))
    width = widest(categories) + _GAP
    slanted = slot >= SLANTED_SLOT or width > 50
    stride = math.ceil((SLANTED_SLOT if slanted else width) / slot)
    longest = max(SLANTED_WIDTH, (end - start) / 3)
    ticks = (Tick(name, (shorten(name, longest),)) for name in categories[::stride])
    return CategoryScale(places, start, end, tuple(ticks), slanted)


def categories_down(
    categories: Sequence[str], start: float, width: float, slot: float
) -> CategoryScale:
    """Rows of at least `slot` pixels, taller if labels wrap. Very many share a bounded height."""
    lines = {
        name: tuple(wrap(name, width, 3 if len(categories) < 30 else 1)) for name in categories
    }
    slot = max(slot, max(map(len, lines.values())) * LINE_HEIGHT + 6)
    slot = min(slot, MOST_ROWS * (LINE_HEIGHT + 1) / len(categories))
    stride = math.ceil((LINE_HEIGHT + 1) / slot)
    ticks = tuple(Tick(name, lines[name]) for name in categories[::stride])
    places = {name: place for place, name in enumerate(categories)}
    return CategoryScale(places, start, start + math.ceil(slot * len(places)), ticks)
