"""Two sides are the same, or similar."""

from msgspec import Struct
from msgspec.structs import replace

from figurebook.claims.statements.judgement import Judgement, Quantifier
from figurebook.claims.statements.pairs import Pairs
from figurebook.claims.values.table import Cell

SIMILAR = (0.10, 0.40)  # as parts of the larger value: near enough, and too far
SAME = 0.05  # beyond this, different values are not "the same"


class Similarity(Struct, frozen=True):
    pairs: Pairs
    exact: bool
    quantifier: Quantifier = Quantifier()

    def judge(self) -> Judgement:
        word = "The same" if self.exact else "Within a tenth of each other"
        judgement = self.pairs.judge(self._test, lambda *_: "", self.quantifier, word)
        # "Similar" fails only by a long way, so that is no sign of a misreading.
        return judgement if self.exact else replace(judgement, stark=False)

    def _test(self, left: Cell, right: Cell) -> bool | None:
        gap = max(abs(left.value - right.value) - left.reach - right.reach, 0)
        size = max(abs(left.value), abs(right.value))
        near, far = (0, SAME) if self.exact else SIMILAR
        if gap <= near * size:
            return True
        return False if gap > max(far * size, left.precision * 1.001) else None
