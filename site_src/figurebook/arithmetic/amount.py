"""A claimed number, and how near to it a value has to be.

Each comparison has three outcomes: near enough, too far, and None for the ground in between.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from figurebook.arithmetic.table import Measure, ValueCell
from figurebook.english.units import Unit, factor, is_known

Relation = Literal[
    "is", "about", "nearly", "just over", "above", "at least", "below", "at most", "within"
]
Tolerance = Callable[[float], tuple[float, float]]  # of a claimed number: near enough, too far
BOUNDS: dict[Relation, tuple[int, bool]] = {  # the side that is claimed; whether equal will do
    "above": (1, False),
    "at least": (1, True),
    "below": (-1, False),
    "at most": (-1, True),
}
SIDES: dict[Relation, int] = {"nearly": -1, "just over": 1}
MIRRORED: dict[Relation, Relation] = {
    "above": "below", "below": "above", "at least": "at most", "at most": "at least",
    "nearly": "just over", "just over": "nearly",
}  # fmt: skip
EPSILON = 1e-9
# As parts of the claimed number: how far off is near enough, and how far off is too far.
ABOUT = (0.03, 0.06)
ROUND_ABOUT = (0.08, 0.10)  # "about 600" may be rounded to its last digit that is not zero
ROUND_EXACT = 0.05
ESTIMATE = 0.02  # the doubt in a value that is itself marked approximate
RATIO = {False: (0.05, 0.10), True: (0.12, 0.20)}  # by whether it is hedged
FRACTION = {False: (0.04, 0.08), True: (0.09, 0.12)}  # "a third", and "about a third"
FRACTION_POINTS = 4  # a share in words is never wrong by fewer points than this
WRONG_SIDE = 0.75  # of that limit, for a value that is under what is "just over"
NEXT_TO = 0.005  # so near to a bound, a value may have been rounded across it
ROUGHEST = 0.2  # "1" is not borne out by 0.6, though that rounds to it


class Amount(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """ "About $3.2 million" is Amount(3.2e6, "about", unit="$", precision=1e5, scale=1e6)."""

    value: float
    relation: Relation = "is"
    high: float | None = None  # with "within"
    unit: str = ""  # a unit's symbol; or "points" of percentage, "times", or "orders" of magnitude
    precision: float = 1  # the place of the last digit written
    scale: float = 1  # that of the word after the digits
    fraction: bool = False  # it is in words: "a quarter", "twice"
    hedged: bool = False  # of a bound or a range: "above roughly 40"

    @property
    def is_point(self) -> bool:
        return self.relation not in BOUNDS and self.relation != "within"

    def scaled(self, by: float) -> "Amount":
        high = None if self.high is None else self.high * by
        return replace(self, value=self.value * by, high=high, precision=self.precision * abs(by))

    @classmethod
    def beyond_zero(cls, sign: int) -> "Amount":
        return cls(0, "above" if sign > 0 else "below")

    def signed(self, sign: int) -> "Amount":
        """A loss of "more than 5" is below -5."""
        if sign > 0 or self.value <= 0:
            return self
        return replace(self.scaled(-1), relation=MIRRORED.get(self.relation, self.relation))

    def roughly(self) -> "Amount":
        return replace(self, relation="about") if self.relation == "is" else self

    def up_to(self, last: "Amount") -> "Amount":
        is_hedged = self.hedged or not {self.relation, last.relation} <= {"is", "within"}
        high = last.value if last.high is None else last.high
        return replace(self, relation="within", high=high, hedged=is_hedged)

    def ends(self) -> list["Amount"]:
        point = replace(self, high=None, relation="about" if self.hedged else "is")
        return [replace(point, value=end) for end in sorted((self.value, self.high or 0))]

    def factors(self, measure: Measure) -> tuple[float, ...]:
        """What may turn it into the measure's terms; nothing, if their units do not convert."""
        unit = "%" if self.unit == "points" else self.unit
        return _factors(unit, self.scale, abs(self.value) < 1, measure)

    def against(self, cell: ValueCell) -> "Amount | None":
        """In the cell's own terms: 43% as 0.43, or $3 million as 3 on an axis in millions."""
        if not (factors := self.factors(cell.measure)):
            return None
        by = factors[0]
        if factors[1:]:
            size, target = abs(self.high or self.value) or 1, abs(cell.value) or cell.precision
            by = min(factors, key=lambda by: abs(math.log(size * by / target)))
        return self if by == 1 else self.scaled(by)

    def fits(self, cell: ValueCell) -> bool | None:
        claimed = self.against(cell)
        if claimed is None:
            return None
        doubt = ESTIMATE * abs(cell.value) if cell.approximate else 0
        coarse = cell.precision / 2 if cell.precision > claimed.precision * 1.5 else 0

        def tolerance(target: float) -> tuple[float, float]:
            near, far = claimed._tolerance(abs(target))
            return near, far + coarse + doubt

        if not claimed.is_point and claimed.high is None and not cell.reach:
            # A value that rounds to the bound, or is written in millions and is on it, may pass it.
            gap, is_rounded = abs(cell.value - claimed.value), cell.approximate or self.scale > 1
            is_close = gap < NEXT_TO * abs(cell.value)
            if is_close and (gap or is_rounded) and not claimed.admits(cell.value, tolerance):
                return None
        if not cell.reach:
            return claimed.admits(cell.value, tolerance, is_estimate=cell.approximate)
        low, high = cell.value - cell.reach, cell.value + cell.reach
        if claimed.is_point:
            return claimed.admits(min(max(claimed.value, low), high), tolerance)
        at_low, at_high = claimed.admits(low, tolerance), claimed.admits(high, tolerance)
        return at_low if at_low == at_high and (at_low or claimed.high is None) else None

    def fits_ratio(self, ratio: float) -> bool | None:
        def tolerance(target: float) -> tuple[float, float]:
            near, far = RATIO[self.relation != "is" and (self.is_point or self.hedged)]
            rounding = min(self.precision / 2, abs(target) / 8)
            if self.precision < 1 and self.relation == "is" and not self.fraction:
                near, far = near / 2, far / 2
            return max(near * abs(target), rounding), max(far * abs(target), rounding)

        fits = self.admits(ratio, tolerance, is_estimate=True)
        is_loose = self.relation in SIDES and abs(ratio - self.value) > tolerance(self.value)[0]
        return None if fits and is_loose else fits

    def admits(self, value: float, tolerance: Tolerance, is_estimate: bool = False) -> bool | None:
        if self.relation in BOUNDS:
            side, inclusive = BOUNDS[self.relation]
            margin = side * (value - self.value)
            if abs(margin) <= EPSILON * abs(self.value):  # an estimate may pass it by a hair
                return inclusive or (None if is_estimate or self.hedged else False)
            if margin > 0 or not self.hedged:
                return margin > 0
            return None if -margin <= tolerance(self.value)[1] else False
        low, high = sorted((self.value, self.value if self.high is None else self.high))
        target = min(max(value, low), high)
        near, far = tolerance(target)
        miss = abs(value - target) * (1 - EPSILON)
        is_wrong_side = SIDES.get(self.relation, 0) * (value - target) < 0
        if miss > max(near, far * (WRONG_SIDE if is_wrong_side else 1)):
            return False
        leeway = 0 if is_wrong_side else far if self.relation in SIDES else near
        return True if miss <= leeway + EPSILON * abs(target) else None

    def _tolerance(self, size: float) -> tuple[float, float]:
        step = self.precision
        if self.fraction:
            near, far = FRACTION[self.relation != "is"]
            return near * size, max(far * size, FRACTION_POINTS * step)
        rounding, half = _rounding(size, step), min(step / 2, ROUGHEST * size)
        if self.relation == "is" or not (self.is_point or self.hedged):
            return half, max(step * (1 - 1e-6), min(rounding / 2, ROUND_EXACT * size))
        near = max(half, ABOUT[0] * size, min(rounding / 2, ROUND_ABOUT[0] * size))
        rounding *= 5 if rounding > step and not round(size / rounding) % 5 else 1  # "about 250"
        step /= 2 if self.relation in SIDES else 1
        return near, max(step, ABOUT[1] * size, min(rounding, ROUND_ABOUT[1] * size))


@lru_cache(maxsize=1024)
def _factors(unit: str, scale: float, is_under_one: bool, measure: Measure) -> tuple[float, ...]:
    own = measure.unit if is_known(measure.unit) else ""
    by = factor(Unit(unit or None), Unit(own or None, measure.multiplier))
    if unit == "%" and not own:  # the values may be fractions
        return (1, 0.01) if measure.multiplier == 1 and not measure.unit else ()
    if by is None or (own == "%" and scale > 1):
        return ()
    if own == "%" and not unit and is_under_one:
        return (1, 100)
    # Only one side may say what it counts in: "17" for 17 million, or the other way round.
    if (scale > 1) != (measure.multiplier > 1):
        return (by, by * measure.multiplier / scale)
    return (by,)


def _rounding(size: float, step: float) -> float:
    """The place of the last digit that is not zero: 100 for 1,200."""
    while (
        0 < step * 10 <= size * (1 + EPSILON) and abs(math.remainder(size, step * 10)) < step / 99
    ):
        step *= 10
    return step
