"""From values to pixels. Vega gets the same domains and ranges, so labels can be placed here."""

import math
from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from figurebook.charts.scene import Position
from figurebook.charts.theme import Spec
from figurebook.model.figure import Axis

DAY = 86_400_000  # on a time scale
_STEPS = (1, 2, 2.5, 5, 10)


class Tick(Struct, frozen=True):
    value: Position
    lines: tuple[str, ...]


class NumberScale(Struct, frozen=True):
    low: float
    high: float
    kind: Literal["linear", "log", "symlog"] = "linear"
    constant: float = 1  # of a symlog scale: about where it turns from linear to log
    start: float = 0  # the pixel of `low`
    end: float = 1
    ticks: tuple[Tick, ...] = ()

    def pixel(self, value: Position) -> float:
        low, high, at = self.low, self.high, float(value)
        if self.kind != "linear":
            low, high, at = map(self._straightened, (low, high, at))
        return self.start + (at - low) / (high - low) * (self.end - self.start)

    def _straightened(self, value: float) -> float:
        if self.kind == "symlog":
            return math.copysign(math.log1p(abs(value) / self.constant), value)
        return math.log(value)

    def holds(self, value: float) -> bool:
        slack = 0 if self.kind == "log" else (self.high - self.low) * 1e-9
        return self.low - slack <= value <= self.high + slack

    @property
    def base(self) -> float:
        """Where a bar starts: zero, or the end of the axis that is nearest to it."""
        return min(max(0, self.low), self.high)

    def spec(self) -> Spec:
        constant = {"constant": self.constant} if self.kind == "symlog" else {}
        extent = {"domain": [self.low, self.high], "range": [self.start, self.end]}
        return {"type": self.kind, **extent, **constant, "nice": False, "padding": 0}


class CategoryScale(Struct, frozen=True):
    places: dict[str, int]
    start: float
    end: float
    ticks: tuple[Tick, ...] = ()
    slanted: bool = False

    @property
    def slot(self) -> float:
        return (self.end - self.start) / len(self.places)

    def pixel(self, value: Position) -> float:
        return self.start + (self.places[str(value)] + 0.5) * self.slot

    def spec(self) -> Spec:
        extent = {"domain": list(self.places), "range": [self.start, self.end]}
        return {"type": "point", **extent, "padding": 0.5}


PixelScale = NumberScale | CategoryScale


def fit(axis: Axis, values: Sequence[float], steps: int, *, baseline: bool = False) -> NumberScale:
    """The stated range, grown to hold every value. Bars need a `baseline` to rise from."""
    low, high = stated_range(axis)
    if axis.scale == "log":
        return _fit_log(low, high, values, baseline)
    least, most = min(values), max(values)
    if baseline:
        least = min(least, 0) if low is None or least <= low else least
        most = max(most, 0) if high is None or most >= high else most
    keeps_low, keeps_high = low is not None and low <= least, high is not None and high >= most
    least = min(least, least if low is None else low)
    most = max(most, most if high is None else high)
    if most - least <= abs(most) * 1e-9 + 1e-200:
        margin = abs(most) / 10 if abs(most) > 1e-190 else 1
        least, most = least - (margin if least else 0), most + margin
        keeps_low = keeps_high = False
    for _ in range(2):  # rounding outwards may add a step, and so call for larger steps
        step = round_step((most - least) / steps)
        least = least if keeps_low else tidy(math.floor(least / step + 1e-9) * step)
        most = most if keeps_high else tidy(math.ceil(most / step - 1e-9) * step)
    return NumberScale(least, most)


def stated_range(axis: Axis) -> tuple[float | None, float | None]:
    """The ends of the axis, lowest first. Its ticks stand in for ends that are not stated."""
    ticks = axis.ticks if len(axis.ticks) > 1 else ()
    low = min(ticks, default=None) if axis.low is None else axis.low
    high = max(ticks, default=None) if axis.high is None else axis.high
    return (high, low) if low is not None and high is not None and low > high else (low, high)


def _fit_log(
    low: float | None, high: float | None, values: Sequence[float], baseline: bool
) -> NumberScale:
    least, most = min(values), max(values)
    if least <= 0:
        constant = _decade(min((abs(value) for value in values if value), default=1), math.floor)
        bottom = -_decade(-least, math.ceil) if least else 0
        top = _decade(max(most, high or 0, constant), math.ceil)
        return NumberScale(bottom, top, "symlog", max(constant, max(top, -bottom) * 1e-30) / 2)
    if low is None or not 0 < low <= least or (baseline and low == least):
        low = _decade(least * (0.7 if baseline else 1), math.floor)
        low = low if baseline or most > least * 300 else _log_bound(least, -1)
    if high is None or high < most:
        high = _decade(most, math.ceil) if most > least * 300 else _log_bound(most, 1)
    if high <= low * 1.001:
        low, high = low / 2, low * 2
    return NumberScale(low, high, "log")


def _decade(value: float, rounded: Callable[[float], int]) -> float:
    return float(f"1e{rounded(round(math.log10(max(value, 1e-200)), 9))}")


def _log_bound(value: float, direction: int) -> float:
    """The nearest of 1, 2, 5, 10, 20... at or beyond the value."""
    bounds = (tidy(_decade(value, math.floor) * m) for m in (0.5, 1, 2, 5, 10)[::direction])
    return next((bound for bound in bounds if (bound - value) * direction >= 0), value)


def round_step(least: float) -> float:
    """The smallest of 1, 2, 5, 10, 20... that is no less than `least`."""
    return _log_bound(least * (1 - 1e-9), 1)


def round_ticks(scale: NumberScale, steps: int, *, whole: bool = False) -> list[float]:
    """At most `steps` + 1 round values, with both ends of the scale among them if that can be."""
    if scale.kind != "linear" and len(ticks := _log_ticks(scale, steps)) > 1:
        return ticks
    least = max((scale.high - scale.low) / steps * (1 - 1e-9), 1 if whole else 0)
    decade = _decade(least, math.floor)
    options = [m * d for d in (decade, decade * 10) for m in _STEPS if m * d >= least]
    options = [step for step in options if not whole or step % 1 == 0][:3]
    options = [s for s in options if (scale.high - scale.low) / s > 2.99] or options[:1]
    # A step of 2.5 comes last.
    roundest = sorted(options, key=lambda step: not math.isclose(step, round_step(step)))
    even = (s for s in roundest if all(_divides(s, end) for end in (scale.low, scale.high)))
    step = next(even, roundest[0])
    first, last = math.ceil(scale.low / step - 1e-6), math.floor(scale.high / step + 1e-6)
    return [tidy(count * step) for count in range(first, last + 1)] or [scale.low, scale.high]


def _log_ticks(scale: NumberScale, steps: int) -> list[float]:
    smallest = scale.low if scale.kind == "log" else scale.constant * 2
    largest = max(scale.high, -scale.low)
    powers = range(math.floor(math.log10(smallest)), math.ceil(math.log10(largest)) + 1)
    multiples = (1, 2, 5) if largest / smallest < 10 ** min(steps / 3, 2.5) else (1,)
    stride = math.ceil((len(powers) - 1) / (steps + 2)) or 1
    sizes = [float(f"{m}e{power}") for power in powers[::stride] for m in multiples]
    return sorted(filter(scale.holds, [0, *sizes, *(-size for size in sizes)]))


def _divides(step: float, value: float) -> bool:
    return abs(value / step - round(value / step)) < 1e-6


def tidy(value: float) -> float:
    """0.30000000000000004 as 0.3."""
    return float(f"{value:.14g}")
