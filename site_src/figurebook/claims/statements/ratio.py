"""One side is a multiple of the other: "twice as many", "halves", "six orders of magnitude"."""

import math

from msgspec import Struct

from figurebook.claims.statements.amount import Amount
from figurebook.claims.statements.judgement import Judgement, Quantifier, is_far
from figurebook.claims.statements.pairs import Pairs
from figurebook.claims.values import wording
from figurebook.claims.values.table import Cell

ORDERS = (0.5, 1.0)  # how far from a claimed power of ten is near enough, and too far


class Ratio(Struct, frozen=True):
    pairs: Pairs
    amount: Amount  # in "times", or in "orders" of magnitude
    sign: int = 1  # -1 for "three times lower"
    quantifier: Quantifier = Quantifier()

    def judge(self) -> Judgement:
        word = "The ratio matches"
        return self.pairs.judge(self._test, self._result, self.quantifier, word, self._is_stark)

    def _is_stark(self, left: Cell, right: Cell) -> bool:
        ratio, claimed = self._ratio(left, right) or 1, self.amount.value
        if self.amount.unit == "orders":
            return is_far(math.log10(ratio), claimed)
        return (ratio > 1) != (claimed > 1) or is_far(ratio, claimed)

    def _ratio(self, left: Cell, right: Cell) -> float | None:
        if left.value * right.value <= 0:
            return None
        return left.value / right.value if self.sign > 0 else right.value / left.value

    def _test(self, left: Cell, right: Cell) -> bool | None:
        ratio = self._ratio(left, right)
        if ratio is None or not 0 < ratio < math.inf:
            return None
        if self.amount.unit == "orders":
            return self.amount.admits(math.log10(ratio), lambda *_: ORDERS)
        fits = self.amount.fits_ratio(ratio)
        return None if not fits and (left.reach or right.reach) else fits

    def _result(self, left: Cell, right: Cell) -> str:
        ratio = self._ratio(left, right)
        if not ratio:
            return ""
        if self.amount.unit == "orders":
            return f": {wording.number(round(abs(math.log10(ratio)), 1))} orders of magnitude apart"
        if self.sign < 0 and ratio > 1:
            return f": lower by a factor of {wording.number(ratio)}"
        return f": {wording.number(left.value / right.value)} times as much"
