"""One side leads the other by some amount: "3.4 points higher", "fell by 25%"."""

from msgspec import Struct

from figurebook.claims.statements.amount import Amount
from figurebook.claims.statements.judgement import Judgement, Quantifier, is_far
from figurebook.claims.statements.pairs import Pairs
from figurebook.claims.values import wording
from figurebook.claims.values.derived import PERCENT, derive
from figurebook.claims.values.table import Cell


class Difference(Struct, frozen=True):
    pairs: Pairs
    amount: Amount
    sign: int  # 0 for either way: "differ by 4"
    quantifier: Quantifier = Quantifier()
    relative: bool = False  # as a percentage of the right side

    def judge(self) -> Judgement:
        word = "The difference matches"
        return self.pairs.judge(self._test, self._result, self.quantifier, word, self._is_stark)

    def _is_stark(self, left: Cell, right: Cell) -> bool:
        lead = self._lead(left, right)
        claimed = self.amount.against(lead, max(abs(left.value), abs(right.value))).value
        return self.sign * lead.value < 0 or is_far(abs(lead.value), abs(claimed))

    def _lead(self, left: Cell, right: Cell) -> Cell:
        """Between negative values, a percentage is of their size: -86 to -43 is a cut of half."""
        lead = left.value - right.value
        if self.relative and right.value:
            return derive(left.key, 100 * lead / right.value, [left, right], PERCENT)
        return derive(left.key, lead, [left, right])

    def _test(self, left: Cell, right: Cell) -> bool | None:
        if self.relative and (not right.value or left.reach or right.reach):
            return None
        lead = self._lead(left, right)
        if self.sign * lead.value < 0:
            return None if (self.relative and right.value < 0) or lead.reach else False
        size = derive(lead.key, abs(lead.value), [lead])
        amount = self.amount.scaled(-1) if self.amount.value < 0 else self.amount
        largest = 100 if self.relative else max(abs(left.value), abs(right.value))
        fits = amount.fits(size, largest)
        # Each side may be out by half of its last digit, when it is an estimate.
        miss = abs(amount.against(size, largest).value - size.value)
        return None if fits is False and lead.approximate and miss <= lead.precision else fits

    def _result(self, left: Cell, right: Cell) -> str:
        lead = self._lead(left, right)
        if not lead.value:
            return ": a tie"
        size = wording.distance(abs(lead.value), lead.measure, lead.precision)
        if lead.measure is PERCENT:
            size = f"{wording.number(abs(lead.value))}%"
        return f": {size} {'higher' if lead.value > 0 else 'lower'}"
