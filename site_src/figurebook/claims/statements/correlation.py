"""Values go up, or down, with their positions."""

from functools import partial
from statistics import StatisticsError, correlation

from msgspec import Struct

from figurebook.claims.statements.judgement import Judgement, Quantifier, Trial, judge
from figurebook.claims.values import wording
from figurebook.claims.values.table import Dim, Key, Table, one_measure

CLEAR = 0.4  # a rank correlation at least this strong decides, either way
FEWEST = 3


class Correlation(Struct, frozen=True):
    table: Table
    sign: int
    quantifier: Quantifier = Quantifier()

    def judge(self) -> Judgement:
        groups = self.table.across(Dim.X)
        if all(len(cells) < FEWEST for cells in groups.values()):  # each point has its own name
            groups = self.table.across(Dim.X, Dim.SERIES)
        trials = []
        for key, cells in groups.items():
            places = [self.table.layout.place(cell, Dim.X) for cell in cells]
            rho = _rank_correlation(places, [cell.value for cell in cells])
            if rho is not None and len(cells) >= FEWEST and one_measure(cells):
                holds = self.sign * rho > 0 if abs(rho) >= CLEAR else None
                trials.append(Trial(key, holds, cells, partial(self._note, key, rho, len(cells))))
        return judge(
            trials, self.quantifier, self.table, "Positive" if self.sign > 0 else "Negative"
        )

    def _note(self, key: Key, rho: float, count: int) -> str:
        place = wording.where(key, self.table.layout)
        return f"the rank correlation of the {count} points{place} is {rho:.2f}"


def _rank_correlation(xs: list[float], ys: list[float]) -> float | None:
    try:
        return correlation(_ranks(xs), _ranks(ys))
    except StatisticsError:  # one side never varies
        return None


def _ranks(values: list[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    order = list(enumerate(sorted(values)))
    last = {value: rank for rank, value in order}
    first = {value: rank for rank, value in reversed(order)}
    return [(first[value] + last[value]) / 2 for value in values]
