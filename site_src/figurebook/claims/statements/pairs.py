"""The two sides of a comparison, matched up wherever both have a value."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct

from figurebook.claims.statements.judgement import Judgement, Quantifier, Trial, is_far, judge
from figurebook.claims.values import wording
from figurebook.claims.values.table import Cell, Dim, Table, blank


class Pairs(Struct, frozen=True):
    left: Table
    right: Table
    dims: tuple[Dim, ...]  # where the sides differ

    def __iter__(self) -> Iterator[tuple[Cell, Cell]]:
        rivals = self.right.across(*self.dims)
        for left in self.left.cells:
            for right in rivals.get(blank(left.key, self.dims), ()):
                if left.measure == right.measure and left.key != right.key:
                    yield left, right

    def judge(
        self,
        test: Callable[[Cell, Cell], bool | None],
        result: Callable[[Cell, Cell], str],
        quantifier: Quantifier,
        word: str,
        is_stark: Callable[[Cell, Cell], bool] = lambda left, right: is_far(
            left.value, right.value
        ),
    ) -> Judgement:
        """One trial for each cell on the left, which has to pass against all of its rivals."""
        by_left: dict[Cell, list[tuple[Cell, bool | None]]] = {}
        for left, right in self:
            by_left.setdefault(left, []).append((right, test(left, right)))
        trials = []
        for left, tests in by_left.items():
            order = {False: 0, None: 1, True: 2}
            right, holds = min(tests, key=lambda t: (order[t[1]], abs(t[0].value - left.value)))
            note = partial(self._note, left, right, result)
            trials.append(Trial(left.key, holds, [left, right], note, is_stark(left, right)))
        return judge(trials, quantifier, self.left, word)

    def _note(self, left: Cell, right: Cell, result: Callable[[Cell, Cell], str]) -> str:
        ours, theirs = wording.contrasting(left, right, self.left)
        return f"{ours}, against {theirs}{result(left, right)}"
