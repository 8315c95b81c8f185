"""Something is the highest or the lowest, or holds some other rank."""

from collections import Counter
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from figurebook.claims.statements.judgement import Judgement, Quantifier, Trial, judge, tally
from figurebook.claims.values import wording
from figurebook.claims.values.table import (
    Cell,
    Dim,
    Key,
    Names,
    Table,
    keep,
    matches,
    one_measure,
)
from figurebook.english.wording import ordinal

SIZES = ("gap", "spread", "fall", "size", "range", "interquartile range", "error bar")


class Extreme(Struct, frozen=True):
    """The subject is ranked along its own dimensions, once for each place on the others."""

    table: Table
    subject: Names
    sign: int
    quantifier: Quantifier = Quantifier()
    rank: int = 1
    places: int = 1  # "A and B are the highest" take two places between them
    alone: bool = False  # a tie will not do: "higher than any other"
    pooled: tuple[Dim, ...] = ()  # along these, each entrant puts forward its best value

    def judge(self) -> Judgement:
        groups = self.table.across(*self.subject, *self.pooled)
        is_brief = len(groups) > 1
        found = (self._trial(key, cells, is_brief) for key, cells in groups.items())
        trials, word = list(filter(None, found)), self._place(self.rank).capitalize()
        judgement = judge(trials, self.quantifier, self.table, word)
        is_share = self.quantifier.kind in ("most", "generally") and self.quantifier.over is None
        if judgement.holds is False and is_share and (leader := self._leader(trials)):
            evidence = f"{tally(trials, self.table, word)}; {leader}."
            return replace(judgement, evidence=evidence)
        return judgement

    def _leader(self, trials: list[Trial]) -> str | None:
        """ "B is highest at 5", where one rival has the place more often than the subject."""
        rivals = Counter(keep(t.cells[-1].key, self.subject) for t in trials if t.holds is False)
        key, count = rivals.most_common(1)[0]
        held = sum(trial.holds is True for trial in trials)
        if count <= max(held, 1) or (self.rank, self.places) != (1, 1) or self.table.what:
            return None
        link = tally(trials, self.table, "").split()[0]
        return f"{' '.join(filter(None, key))} is {self._place(1)} {link} {count}"

    def _trial(self, key: Key, cells: list[Cell], is_brief: bool) -> Trial | None:
        best: dict[Key, Cell] = {}
        for cell in sorted(cells, key=lambda cell: -self.sign * cell.value):
            best.setdefault(keep(cell.key, self.subject), cell)
        field = list(best.values())
        named = [cell for cell in field if matches(cell.key, self.subject)]
        ours = named[: self.places]
        if not ours or len(named) == len(field) or not one_measure(field):
            return None
        if field[0].value == field[-1].value and not self.alone and len(field) > 2:
            return None  # all are level, so the rank is of something else
        outcomes = [self._in_place(cell, field) for cell in ours]
        holds = False if False in outcomes else None if None in outcomes else True
        if holds and len(ours) < min(self.places, *map(len, self.subject.values())):
            holds = None
        telling = ours[outcomes.index(False)] if holds is False else ours[-1]
        rival = self._rival(telling, field, holds)
        cited = [telling, rival] if holds is False else field
        note = partial(self._note, telling, rival, field, is_brief)
        places_out = abs(self._rank(telling, field) - self.rank)
        return Trial(key, holds, cited, note, stark=places_out > 1 and 2 * places_out >= len(field))

    def _in_place(self, cell: Cell, field: list[Cell]) -> bool | None:
        others = [other for other in field if other is not cell]
        leads = [other.exceeds(cell, self.sign) for other in others]
        ahead, unclear = leads.count(True), leads.count(None)
        tied = [o for o in others if o.value == cell.value and not (o.reach or cell.reach)]
        first, last = self.rank - 1, self.rank + self.places - 2
        if ahead > last or (self.alone and any(not matches(o.key, self.subject) for o in tied)):
            return False
        if ahead + len(tied) + unclear < first:  # values that are not stated may lie above it
            return False if self.table.layout.complete else None
        return None if unclear else True

    def _rival(self, cell: Cell, field: list[Cell], holds: bool | None) -> Cell:
        """Who has the claimed place instead; or else the next in line."""
        others = [other for other in field if not matches(other.key, self.subject)]
        if holds is False:
            return others[min(self.rank, len(others)) - 1]
        return next((o for o in others if not o.exceeds(cell, self.sign)), others[-1])

    def _place(self, rank: int) -> str:
        side = "highest" if self.sign > 0 else "lowest"
        if self.table.what in SIZES:
            side = "largest" if self.sign > 0 else "smallest"
        return side if rank == 1 else f"{ordinal(rank)} {side}"

    def _note(self, cell: Cell, rival: Cell, field: list[Cell], is_brief: bool) -> str:
        ours, theirs = wording.contrasting(cell, rival, self.table)
        rank, other_rank = self._rank(cell, field), self._rank(rival, field)
        is_complete = self.table.layout.complete
        if rival.value == cell.value:
            return f"{ours}, in a tie for {self._place(rank)} with {theirs}"
        if is_brief or (len(field) == 2 and is_complete):
            return f"{ours}, against {theirs}"
        among = f"of {len(field)}" if is_complete else f"of the {len(field)} stated"
        is_last = rank == len(field) and self.rank == 1
        place = replace(self, sign=-self.sign)._place(1) if is_last else self._place(rank)
        is_next = other_rank > rank and rank >= self.rank
        other = "next" if is_next else self._place(other_rank)
        return f"{ours}, the {place} {among}; the {other} is {theirs}"

    def _rank(self, cell: Cell, field: list[Cell]) -> int:
        return 1 + sum(self.sign * (other.value - cell.value) > 0 for other in field)


class Turn(Struct, frozen=True):
    """A local peak or trough: the line comes back on both sides of the position."""

    table: Table
    labels: tuple[str, ...]
    sign: int

    def judge(self) -> Judgement:
        trials = []
        for line in self.table.lines(Dim.X).values():
            for index, cell in enumerate(line):
                if cell.key[Dim.X] in self.labels and len(line) > 2:
                    near = line[max(index - 1, 0) : index + 2]
                    holds = not any(other.exceeds(cell, self.sign) for other in near)
                    trials.append(Trial(cell.key, holds, near, partial(self._note, cell, near)))
        word = "A peak" if self.sign > 0 else "A trough"
        return judge(trials, Quantifier("all", (Dim.PANEL, Dim.SERIES), "some"), self.table, word)

    def _note(self, cell: Cell, near: list[Cell]) -> str:
        table = self.table
        sides = [
            f"{wording.shown(other, table)}{wording.where(other.key, table.layout, [Dim.X])}"
            for other in near
            if other is not cell
        ]
        return f"{wording.stating(cell, table)}, next to {wording.listed(sides)}"
