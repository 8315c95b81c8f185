"""The labels of kinds, measures, ticks, values and statistics."""

import re
from collections.abc import Iterable, Sequence

from figurebook.english.notation import (
    PLAIN_BELOW,
    PLAIN_FROM,
    SHORT_FROM,
    has_few_digits,
    is_affix,
    plain,
    scientific,
    short_number,
    suffixed,
    with_unit,
    written,
)
from figurebook.english.titles import unit_in, without_unit
from figurebook.english.units import CURRENCIES, Unit, spelled_unit
from figurebook.model.figure import Axis, Kind, Point, Stat

KIND_NAMES: dict[Kind, str] = {
    "line": "Line chart",
    "bar": "Bar chart",
    "scatter": "Scatter plot",
    "area": "Area chart",
    "heatmap": "Heatmap",
    "pie": "Pie chart",
    "histogram": "Histogram",
    "box": "Box plot",
    "radar": "Radar chart",
    "table": "Table",
    "mixed": "Combined chart",
    "diagram": "Diagram",
}
STAT_NAMES: dict[Stat | None, str] = {
    "min": "minimum",
    "q1": "lower quartile",
    "median": "median",
    "q3": "upper quartile",
    "max": "maximum",
    "mean": "mean",
    "outlier": "outlier",
}

_YEAR = re.compile(r"\byear\b", re.IGNORECASE)  # "Year founded"


def stat_names(points: Iterable[Point]) -> dict[Stat | None, str]:
    """Beside an outlier, the end of a whisker is no minimum or maximum."""
    if any(point.stat == "outlier" for point in points):
        return STAT_NAMES | {"min": "lower whisker", "max": "upper whisker"}
    return STAT_NAMES


def is_same_measure(first: str | None, second: str | None) -> bool:
    """As "Output (t)" and "output" are, but not "Output (t)" and "Output (%)"."""
    if not first or not second:
        return False
    short, long = sorted((first.casefold(), second.casefold()), key=len)
    return short in (long, without_unit(max(first, second, key=len)).casefold())


def _symbol(axis: Axis) -> str | None:
    """The unit without its multiplier: "$" for "$ million"."""
    said = unit_in(f"({axis.unit})")
    return said.symbol if said.multiplier == axis.multiplier > 1 else axis.unit


def full_unit(axis: Axis) -> str:
    """What a number on the axis counts: "ms", "$ million" or "thousand t"."""
    return spelled_unit(Unit(_symbol(axis), axis.multiplier)) or ""


def affix(axis: Axis) -> str | None:
    """The unit, if every number can carry it. "$17" would mislead where 17 million are meant."""
    in_ones = axis.multiplier == unit_in(axis.title or "").multiplier == 1
    return axis.unit if is_affix(axis.unit) and in_ones else None


def with_full_unit(title: str, axis: Axis) -> str:
    """The title, followed by whatever it does not say of the axis's unit and multiplier."""
    said, symbol = unit_in(title), _symbol(axis)
    has_symbol = said.symbol or (symbol or "").casefold() in title.casefold()
    multiplier = axis.multiplier if said.multiplier == 1 else 1
    rest = spelled_unit(Unit(None if has_symbol else symbol, multiplier)) or ""
    if not title:
        return rest if symbol else rest.capitalize()
    return f"{title} ({rest})" if rest else title


def tick_labels(ticks: Sequence[float], axis: Axis = Axis(), *, log: bool = False) -> list[str]:
    """One notation for a whole axis: 0.0, 0.5, 1.0 or 0, 5k, 10k, but never "5k" millions."""
    sizes = [abs(tick) for tick in ticks if tick] or [1]
    smallest = min(sizes) if log else max(sizes)
    if smallest < PLAIN_FROM or max(sizes) >= PLAIN_BELOW:
        return [scientific(tick) for tick in ticks]
    if max(sizes) >= SHORT_FROM:
        return [suffixed(t) if axis.multiplier == 1 else written(t, year=False) for t in ticks]
    decimals = 0 if log else max((len(plain(t).partition(".")[2]) for t in ticks), default=0)
    if decimals == 1 and affix(axis) in CURRENCIES:
        decimals = 2  # $1.50, not $1.5
    return [plain(tick, decimals) for tick in ticks]


def value_text(point: Point, axis: Axis) -> str:
    """ "~32%", "$17 million", or for a range "12–15 ms"."""
    year = bool(_YEAR.search(axis.title or ""))
    numbers = [written(value, point.precision, year=year) for value in ends_of(point)]
    scale = (spelled_unit(Unit(None, axis.multiplier)) or "").removesuffix("s")
    return ("~" if point.approximate else "") + _joined(numbers, _symbol(axis), scale)


def value_labels(points: Sequence[Point], axis: Axis) -> list[str]:
    """The values as printed beside their marks, where the axis or a note gives the rest.

    They share a notation: 3.2M stands beside 790k, but 11,480 beside 9,215.
    """
    unit = affix(axis)
    sizes = [abs(value) for point in points for value in ends_of(point)]
    are_large = min(sizes) >= SHORT_FROM or max(sizes) >= 1e6
    if are_large and axis.multiplier == 1 and all(has_few_digits(size, 3) for size in sizes):
        return [
            _joined([short_number(value) for value in ends_of(point)], unit) for point in points
        ]
    return [value_text(point, Axis(axis.title, unit)).removeprefix("~") for point in points]


def ends_of(point: Point) -> list[float]:
    """Its value alone, or the stated ends of its range."""
    values = (point.low, point.high) if point.y is None else (point.y,)
    return [value for value in values if value is not None]


def _joined(numbers: Sequence[str], unit: str | None, scale: str = "") -> str:
    dash = " to " if numbers[0].startswith("−") else "–"
    return with_unit(f"{dash.join(numbers)} {scale}".rstrip(), unit)
