"""A claimed number, and how near to it a value has to be.

Each comparison has three outcomes: near enough, too far, and None for the ground in between.
"""

import math
from collections.abc import Callable
from typing import Literal

from msgspec import Struct, structs

from figurebook.claims.values.table import Cell

Relation = Literal[
    "is", "about", "nearly", "just over", "above", "at least", "below", "at most", "within"
]
BOUNDS: dict[Relation, tuple[int, bool]] = {  # the side that is claimed; whether equal will do
    "above": (1, False),
    "at least": (1, True),
    "below": (-1, False),
    "at most": (-1, True),
}
SIDES: dict[Relation, int] = {"nearly": -1, "just over": 1}
EPSILON = 1e-9

# As parts of the claimed number: how far off is near enough, and how far off is too far.
ABOUT = (0.03, 0.06)
ROUND_ABOUT = (0.08, 0.10)  # "about 600" may be rounded to its last digit that is not zero
ROUND_EXACT = 0.05
ESTIMATE = 0.02  # the doubt in a value that is itself marked approximate
RATIO = {False: (0.05, 0.10), True: (0.12, 0.20)}  # by whether it is hedged
FRACTION = {False: (0.04, 0.08), True: (0.09, 0.12)}  # "a third", and "about a third"
FRACTION_POINTS = 4  # a share is never wrong by fewer points than this
COARSEST = 0.2  # of the largest value: "close to 1" says more than 1 ± 0.5 when all are under 1


class Amount(Struct, frozen=True):
    value: float
    relation: Relation = "is"
    high: float | None = None  # with "within"
    precision: float = 1
    unit: str = ""  # "%", "points", "times", or the symbol that was written
    scale: float = 1  # 1e6 for "3 million"
    fraction: bool = False  # in words: "a quarter", "twice"
    hedged: bool = False  # of a bound or a range
    signed: bool = False

    @property
    def is_point(self) -> bool:
        return self.relation in ("is", "about", "nearly", "just over")

    def scaled(self, factor: float) -> "Amount":
        return structs.replace(
            self,
            value=self.value * factor,
            high=None if self.high is None else self.high * factor,
            precision=self.precision * abs(factor),
        )

    def against(self, cell: Cell, largest: float) -> "Amount":
        """In the cell's own terms: 43% as 0.43, or $3 million as 3 on an axis in millions."""
        factors = {1.0, 1 / cell.measure.scale, 1 / self.scale}
        if cell.measure.unit == "%":
            factors |= {100.0} if not self.unit and abs(self.value) < 1 < largest else set()
        elif self.unit in ("%", "points"):
            factors = {0.01} if self.unit == "%" and largest <= 1 else factors | {0.01}
        size, target = abs(self.high or self.value) or 1, abs(cell.value) or largest or 1
        best = self
        if factors != {1}:
            best = self.scaled(min(sorted(factors), key=lambda f: abs(math.log(size * f / target))))
        if best.precision > COARSEST * largest > 0 and largest <= 1:
            return structs.replace(best, precision=max(cell.precision, COARSEST * largest / 2))
        return best

    def fits(self, cell: Cell, largest: float) -> bool | None:
        claimed = self.against(cell, largest)
        doubt = ESTIMATE * abs(cell.value) if cell.approximate else 0
        coarse = cell.precision / 2 if cell.precision > claimed.precision * 1.5 else 0

        def tolerance(amount: Amount, target: float) -> tuple[float, float]:
            near, far = amount.tolerance(target)
            return near + coarse, far + coarse + doubt

        if not cell.reach:
            return claimed.admits(cell.value, tolerance)
        low, high = cell.value - cell.reach, cell.value + cell.reach
        if claimed.is_point:
            return claimed.admits(min(max(claimed.value, low), high), tolerance)
        at_low, at_high = claimed.admits(low, tolerance), claimed.admits(high, tolerance)
        return at_low if at_low == at_high and (at_low or claimed.high is None) else None

    def fits_ratio(self, ratio: float) -> bool | None:
        def tolerance(amount: Amount, target: float) -> tuple[float, float]:
            near, far = RATIO[amount.relation != "is" and (amount.is_point or amount.hedged)]
            rounding = min(amount.precision / 2, abs(target) / 8)
            if amount.precision < 1 and amount.relation == "is" and not amount.fraction:
                near, far = near / 2, far / 2
            return max(near * abs(target), rounding), max(far * abs(target), rounding)

        return self.admits(ratio, tolerance)

    def tolerance(self, target: float) -> tuple[float, float]:
        size, step = abs(target), self.precision
        if self.fraction:
            near, far = FRACTION[self.relation != "is"]
            return near * size, max(far * size, FRACTION_POINTS * step)
        rounding = _rounding(size, step)
        if self.relation == "is" or not (self.is_point or self.hedged):
            return step / 2, max(step * (1 - 1e-6), min(rounding / 2, ROUND_EXACT * size))
        near = max(step / 2, ABOUT[0] * size, min(rounding / 2, ROUND_ABOUT[0] * size))
        return near, max(step, ABOUT[1] * size, min(rounding, ROUND_ABOUT[1] * size))

    def admits(
        self, value: float, tolerance: Callable[["Amount", float], tuple[float, float]]
    ) -> bool | None:
        if self.relation in BOUNDS:
            side, inclusive = BOUNDS[self.relation]
            margin = side * (value - self.value)
            if abs(margin) <= EPSILON * abs(self.value):
                return True if inclusive else None
            if margin > 0 or not self.hedged:
                return margin > 0
            return None if -margin <= tolerance(self, self.value)[1] else False
        low, high = sorted((self.value, self.value if self.high is None else self.high))
        target = min(max(value, low), high)
        near, far = tolerance(self, target)
        miss = abs(value - target) * (1 - EPSILON)
        if miss > max(near, far):
            return False
        wrong_side = SIDES.get(self.relation, 0) * (value - target) < 0
        leeway = 0 if wrong_side else far if self.relation in SIDES else near
        return True if miss <= leeway else None


def _rounding(size: float, step: float) -> float:
    """The place of the last digit that is not zero: 100 for 1,200."""
    while step * 10 <= size * (1 + EPSILON) and abs(math.remainder(size, step * 10)) < step / 100:
        step *= 10
    return step
