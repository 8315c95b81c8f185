"""One line overtakes another, or two lines cross, within some stretch."""

import math
from functools import partial
from itertools import pairwise

from msgspec import Struct

from figurebook.claims.statements.judgement import Judgement, Quantifier, Trial, judge
from figurebook.claims.statements.pairs import Pairs
from figurebook.claims.values import wording
from figurebook.claims.values.table import Cell, Dim, Key, blank

Pair = tuple[Cell, Cell]


class Crossover(Struct, frozen=True):
    pairs: Pairs
    sign: int  # the side on which the left line comes out; 0 for either
    low: float = -math.inf  # the stretch; for "in 2015" both ends are 2015
    high: float = math.inf
    quantifier: Quantifier = Quantifier()

    def judge(self) -> Judgement:
        courses: dict[tuple[Key, Key], list[Pair]] = {}
        for left, right in sorted(self.pairs, key=self._place):
            key = blank(left.key, [Dim.X]), blank(right.key, [Dim.X])
            courses.setdefault(key, []).append((left, right))
        trials = [self._trial(key, course) for (key, _), course in courses.items() if course[1:]]
        return judge(trials, self.quantifier, self.pairs.left, "The lines cross")

    def _place(self, pair: Pair) -> float:
        return self.pairs.left.layout.place(pair[0], Dim.X)

    def _trial(self, key: Key, course: list[Pair]) -> Trial:
        apart = [pair for pair in course if pair[0].value != pair[1].value]
        crossings = [
            (before, after)
            for before, after in pairwise(apart)
            if _side(before) != _side(after) and self.sign in (0, _side(after))
        ]
        if not crossings:
            ends = (course[0], course[-1])
            holds = False if len(apart) == len(course) and self.pairs.left.layout.complete else None
            return Trial(key, holds, [*ends[0], *ends[1]], partial(self._note, *ends), stark=True)
        outcomes = [self._within(self._place(a), self._place(b)) for a, b in crossings]
        holds = True if True in outcomes else None if None in outcomes else False
        before, after = crossings[outcomes.index(holds)]
        return Trial(key, holds, [*before, *after], partial(self._note, before, after))

    def _within(self, before: float, after: float) -> bool | None:
        if self.low == self.high:
            # At a category's position the new order must show; a number may be read loosely.
            if self.low == before and Dim.X not in self.pairs.left.layout.dated:
                return None
            return before < self.low <= after
        return before < self.high and self.low < after

    def _note(self, before: Pair, after: Pair) -> str:
        table = self.pairs.left
        ours, theirs = (wording.called(blank(cell.key, [Dim.X]), table) for cell in before)
        first, second = (
            f"{wording.shown(left, table)} against {wording.shown(right, table)}"
            f"{wording.where(left.key, table.layout, [Dim.X])}"
            for left, right in (before, after)
        )
        side = "above" if _side(after) > 0 else "below"
        verb = "stays" if _side(before) == _side(after) else "goes"
        return f"{ours} {verb} {side} {theirs}: {first}, then {second}"


def _side(pair: Pair) -> int:
    return 1 if pair[0].value > pair[1].value else -1
