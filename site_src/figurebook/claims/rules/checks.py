"""What a rule hands back: the readings of a clause, and what it leaves for the next one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from figurebook.claims.statements.extreme import Extreme
from figurebook.claims.statements.judgement import NO_VALUES, Judgement, Statement
from figurebook.claims.statements.pairs import Pairs
from figurebook.claims.values.table import Names, Table


@dataclass(frozen=True)
class Check:
    """One thing that a clause asserts, in each way that it can be read.

    It is supported if any reading holds. It is contradicted only if every reading fails, the
    wording is `sure`, and none of the `rescues` holds: readings too strained to vouch for.
    """

    readings: Iterable[Statement]
    rescues: Iterable[Statement] = ()
    sure: bool = True

    def judge(self) -> Judgement:
        failed = []
        for reading in self.readings:
            judgement = reading.judge()
            if judgement.holds:
                return judgement
            if judgement is not NO_VALUES:
                failed.append(judgement)
        if not failed:
            return NO_VALUES
        if open_ := next((judgement for judgement in failed if judgement.holds is None), None):
            return open_
        if not self.sure or any(rescue.judge().holds for rescue in self.rescues):
            return undecided(failed[0])
        return failed[0]


def undecided(judgement: Judgement) -> Judgement:
    if judgement.holds is None:
        return judgement
    evidence = f"This can be read in more than one way. {judgement.evidence}"
    return Judgement(None, evidence, judgement.points)


@dataclass(frozen=True)
class Outcome:
    checks: Sequence[Check]
    focus: Names = field(default_factory=dict)  # what "it" or a bare number goes on about
    views: Sequence[Table] = ()  # the tables in which the focus has its values
    cursor: float | None = None  # how far along the axis the story has come
    pairs: Pairs | None = None
    ranking: Sequence[Extreme] = ()
    shaky: bool = False  # it was not understood, so neither is a clause that leans on it
    misread: bool = False  # it was nowhere near the values, and so may the rest of its sentence be


NOTHING = Outcome(())
