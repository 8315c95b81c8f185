"""What each kind of fact is given, and what it returns."""

from collections.abc import Sequence

from msgspec import Struct

from figurebook.summary import wording
from figurebook.summary.measures import Measure
from figurebook.summary.values import Value


class Fact(Struct, frozen=True):
    kind: str
    text: str
    weight: float  # from 0 to 1: how much it tells


class Field(Struct, frozen=True):
    """A figure's values of one measure, over all its panels."""

    measure: Measure
    values: tuple[Value, ...]
    partial: bool  # the figure shows more than is stated
    panels: int  # in the whole figure

    def inside(self, value: Value) -> str:
        return f" in {value.panel_name}" if self.panels > 1 and value.panel_name else ""


def is_exact(values: Sequence[Value]) -> bool:
    return all(value.low == value.high for value in values)


def is_curve(value: Value) -> bool:
    """Whether its series runs along an ordered axis."""
    joined = any(
        series.name == value.point.series and series.mark in ("line", "area")
        for series in value.panel.series
    )
    return value.is_dated or joined


def in_order(values: Sequence[Value]) -> list[Value]:
    """One panel's values along its axis. Dates are ISO text, which sorts."""
    ranks = {label: rank for rank, label in enumerate(values[0].panel.x.categories)}
    return sorted(
        values,
        key=lambda v: (ranks.get(v.point.x_text, 0), isinstance(v.point.x, str), v.point.x),
    )


def distance(first: Value, second: Value) -> float:
    """To no more than two digits beyond the coarser value: 0.24 less 0.000001 is 0.24."""
    coarse, fine = sorted((first.point.precision, second.point.precision), reverse=True)
    step = max(fine, coarse / 100)
    size = abs(first.low - second.low)
    return float(f"{(round(size / step) * step if step > fine else 0) or size:.10g}")


def margin(pairs: Sequence[tuple[Value, Value]]) -> str:
    """How far apart each pair is: "3 points", or "2–5 ms"."""
    sizes = [distance(*pair) for pair in pairs]
    precision = max(value.point.precision for pair in pairs for value in pair)
    return wording.gap(min(sizes), max(sizes), pairs[0][0].measure.unit, precision)


def relative(first: Value, second: Value) -> float:
    """Their distance as a part of the larger, from 0 to 1."""
    return min(1, distance(first, second) / (max(abs(first.low), abs(second.low)) or 1))
