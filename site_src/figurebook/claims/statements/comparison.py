"""One side is higher, or lower, than the other. Values are compared as written."""

from msgspec import Struct

from figurebook.claims.statements.judgement import Judgement, Quantifier
from figurebook.claims.statements.pairs import Pairs
from figurebook.claims.values.table import Cell


class Comparison(Struct, frozen=True):
    pairs: Pairs
    sign: int
    quantifier: Quantifier = Quantifier()
    or_equal: bool = False

    def judge(self) -> Judgement:
        word = "Higher" if self.sign > 0 else "Lower"
        word += " or equal" if self.or_equal else ""
        return self.pairs.judge(self._test, _tie, self.quantifier, word)

    def _test(self, left: Cell, right: Cell) -> bool | None:
        return (self.or_equal and left.value == right.value) or left.exceeds(right, self.sign)


def _tie(left: Cell, right: Cell) -> str:
    return ": a tie" if left.value == right.value else ""
