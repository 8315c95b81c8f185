"""One clause's verdict: the production that takes it, and what comes of each of its readings."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from figurebook.arithmetic.assertions import Assertion
from figurebook.arithmetic.evidence import Judgement
from figurebook.arithmetic.judging import judge
from figurebook.arithmetic.table import Table
from figurebook.claims import doubts
from figurebook.claims.language.grammar import is_clause
from figurebook.claims.language.terms import spelled
from figurebook.claims.productions import changes, comparisons, ranks, spreads, trends, values
from figurebook.claims.productions.quantifiers import exclusive
from figurebook.claims.readings import Readings
from figurebook.claims.reference import accounted
from figurebook.claims.setting import Setting

PRODUCTIONS = (  # the first that gives a reading takes the clause
    *values.PRODUCTIONS,
    *comparisons.PRODUCTIONS,
    *spreads.PRODUCTIONS,
    *ranks.PRODUCTIONS,
    *trends.PRODUCTIONS,
    *changes.PRODUCTIONS,
)


class Outcome(Struct, frozen=True):
    """What came of some assertions, all of which have to hold."""

    holds: bool | None
    judged: tuple[tuple[Assertion, Judgement], ...]
    held_back: str | None = None


def outcome_of(table: Table, assertions: Sequence[Assertion]) -> Outcome | None:
    """None, if one of them is about values that the table does not have."""
    judged = tuple((said, found) for said in assertions if (found := judge(table, said)))
    if len(judged) < len(assertions) or not judged:
        return None
    outcomes = [judgement.holds for _, judgement in judged]
    holds = False if False in outcomes else None if None in outcomes else True
    is_open = holds is None and any(judgement.needs_unstated for _, judgement in judged)
    return Outcome(holds, judged, doubts.UNSTATED if is_open else None)


def verdict(setting: Setting, others: Iterable[Setting]) -> Outcome | None:
    """`others` are less likely settings, which can only spare the clause a contradiction."""
    outcome = _weighed(setting)
    if outcome is None or outcome.holds is not False:
        return outcome
    doubt = doubts.doubt_about(setting, outcome.judged)
    if not doubt and any(found and found.holds for found in map(_weighed, others)):
        doubt = doubts.OTHER_SCOPE
    return replace(outcome, holds=None, held_back=doubt) if doubt else outcome


def _weighed(setting: Setting) -> Outcome | None:
    conviction = undecided = doubt = None
    for reading in _readings(setting):
        outcome = outcome_of(setting.table, reading.assertions)
        if outcome is None:
            continue
        if outcome.holds and reading.supports:
            return outcome
        is_likely = (
            reading.supports or reading.convicts or reading.is_reversed or setting.table.holes
        )
        if outcome.holds or (outcome.holds is None and is_likely):
            doubt = doubt or (doubts.NO_DIRECTION if reading.is_reversed else doubts.OTHER_READING)
        if reading.convicts and outcome.holds is False:
            conviction = conviction or outcome
        elif reading.convicts:
            undecided = undecided or replace(outcome, holds=None)
    if conviction and doubt:
        return replace(conviction, holds=None, held_back=doubt)
    return conviction or undecided


def _readings(setting: Setting) -> Readings:
    core = spelled(setting.clause.core)
    fitting = [production for production in PRODUCTIONS if production.shape.fullmatch(core)]
    if not fitting or not is_clause(setting.clause.terms) or _has_two_places(setting):
        return
    for production in fitting:
        is_taken = False
        for reading in production.read(setting):
            is_taken = True
            yield from accounted(setting, exclusive(setting, reading))
        if is_taken:
            return


def _has_two_places(setting: Setting) -> bool:
    """Two labels or stretches for one slot, without a number for each."""
    clause, stretch, own = setting.clause, setting.stretch, setting.own
    rival = own.get(stretch.dim) if stretch and stretch.dim else None
    clashes = rival is not None and not rival.choice and rival.dim not in setting.table.ordered
    clashes = clashes or any(name.kind == "clash" for name in own.values())
    return (clashes or len(clause.every("stretch")) > 1) and len(clause.every("amount")) < 2
