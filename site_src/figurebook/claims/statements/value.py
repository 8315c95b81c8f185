"""Values equal a number, lie in a range, or pass a bound: "stays below 15"."""

import math
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from figurebook.claims.statements.amount import Amount, Relation
from figurebook.claims.statements.judgement import SOME, Judgement, Quantifier, Trial, is_far, judge
from figurebook.claims.values import wording
from figurebook.claims.values.table import Cell, Table, points_of

WORDS: dict[Relation, str] = {
    "is": "Equal to",
    "above": "Above",
    "at least": "At least",
    "below": "Below",
    "at most": "At most",
    "within": "Between",
}


class Value(Struct, frozen=True):
    table: Table
    amount: Amount
    quantifier: Quantifier = Quantifier()

    def judge(self) -> Judgement:
        cells = self.table.cells
        largest = max((abs(cell.value) for cell in cells), default=0)
        # The cell nearest to the amount is the most telling example, so it goes first.
        claimed = {cell: self.amount.against(cell, largest).value for cell in cells}
        nearest = sorted(cells, key=lambda cell: abs(cell.value - claimed[cell]))
        trials = [
            Trial(
                cell.key,
                self._fits(cell, largest),
                [cell],
                partial(self._note, cell),
                is_far(cell.value, claimed[cell]),
            )
            for cell in (cells if self.quantifier.kind == "count" else nearest)
        ]
        word = self._word(cells[0], largest) if cells else ""
        judgement = judge(trials, self.quantifier, self.table, word)
        if len(cells) < 2 or self.quantifier.kind in ("count", "only"):
            return judgement
        is_one = self.quantifier in (SOME, Quantifier("all", (), "some"))
        if self.amount.is_point and is_one and trials[0].holds:
            return Judgement(True, wording.sentence(trials[0].note()), nearest[0].points)
        if len({trial.holds for trial in trials}) == 1:
            return replace(judgement, evidence=self._extent(), points=points_of(cells))
        return judgement

    def _fits(self, cell: Cell, largest: float) -> bool | None:
        """A value on its bound does not pass it; but an estimate may, by a hair."""
        fits = self.amount.fits(cell, largest)
        is_plain = self.quantifier.kind == "none" or not (cell.approximate or self.amount.hedged)
        on_bound = fits is None and self.amount.relation in ("above", "below") and not cell.reach
        is_tie = on_bound and math.isclose(self.amount.against(cell, largest).value, cell.value)
        return False if is_tie and is_plain else fits

    def _note(self, cell: Cell) -> str:
        return wording.stating(cell, self.table)

    def _extent(self) -> str:
        cells, table = self.table.cells, self.table
        if len(cells) == 2 and not set(table.free) <= table.layout.ordered:
            return wording.sentence(" and ".join(map(self._note, cells)))
        low, high = (pick(cells, key=lambda cell: cell.value) for pick in (min, max))
        dims = sorted(table.free, key=lambda dim: dim == 0)
        first, last = (
            f"{wording.shown(cell, table)}{wording.where(cell.key, table.layout, dims)}"
            for cell in (low, high)
        )
        shared = tuple(None if dim in dims else label for dim, label in enumerate(low.key))
        whose = f"{table.what or 'value'}s{wording.where(shared, table.layout)}"
        if low.value == high.value:
            return f"The {len(cells)} {whose} are each {wording.shown(low, table)}."
        return f"The {len(cells)} {whose} run from {first} to {last}."

    def _word(self, cell: Cell, largest: float) -> str:
        claimed = self.amount.against(cell, largest)
        last = claimed.value if claimed.high is None else claimed.high
        text = wording.quantity(last, cell.measure, claimed.precision)
        if claimed.high is not None:
            text = f"{wording.number(claimed.value, claimed.precision)} and {text}"
        return f"{WORDS.get(claimed.relation, 'Near')} {text}"
