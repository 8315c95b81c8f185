"""One clause's verdict: the production that takes it, and what comes of each of its readings."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from figurebook.arithmetic.assertions import Assertion
from figurebook.arithmetic.evidence import Judgement
from figurebook.arithmetic.judging import judge
from figurebook.arithmetic.table import Table
from figurebook.claims import doubts
from figurebook.claims.context import Context
from figurebook.claims.language.grammar import is_clause
from figurebook.claims.language.terms import spelled
from figurebook.claims.productions import changes, comparisons, ranks, spreads, trends, values
from figurebook.claims.productions.quantifiers import exclusive
from figurebook.claims.readings import Readings
from figurebook.claims.reference import accounted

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


def verdict(context: Context, others: Iterable[Context]) -> Outcome | None:
    """`others` are less likely contexts, which can only spare the clause a contradiction."""
    outcome = _weighed(context)
    if outcome is None or outcome.holds is not False:
        return outcome
    doubt = doubts.doubt_about(context, outcome.judged)
    if not doubt and any(found and found.holds for found in map(_weighed, others)):
        doubt = doubts.OTHER_SCOPE
    return replace(outcome, holds=None, held_back=doubt) if doubt else outcome


def _weighed(context: Context) -> Outcome | None:
    conviction = undecided = doubt = None
    for reading in _readings(context):
        outcome = outcome_of(context.table, reading.assertions)
        if outcome is None:
            continue
        if outcome.holds and reading.supports:
            return outcome
        is_likely = (
            reading.supports or reading.contradicts or reading.is_reversed or context.table.holes
        )
        if outcome.holds or (outcome.holds is None and is_likely):
            doubt = doubt or (doubts.NO_DIRECTION if reading.is_reversed else doubts.OTHER_READING)
        if reading.contradicts and outcome.holds is False:
            conviction = conviction or outcome
        elif reading.contradicts:
            undecided = undecided or replace(outcome, holds=None)
    if conviction and doubt:
        return replace(conviction, holds=None, held_back=doubt)
    return conviction or undecided


def _readings(context: Context) -> Readings:
    core = spelled(context.clause.core)
    fitting = [production for production in PRODUCTIONS if production.shape.fullmatch(core)]
    if not fitting or not is_clause(context.clause.terms) or _has_two_places(context):
        return
    for production in fitting:
        is_taken = False
        for reading in production.read(context):
            is_taken = True
            yield from accounted(context, exclusive(context, reading))
        if is_taken:
            return


def _has_two_places(context: Context) -> bool:
    """Two labels or stretches for one slot, without a number for each."""
    clause, stretch, own = context.clause, context.stretch, context.own
    rival = own.get(stretch.dim) if stretch and stretch.dim else None
    clashes = rival is not None and not rival.choice and rival.dim not in context.table.ordered
    clashes = clashes or any(name.kind == "clash" for name in own.values())
    return (clashes or len(clause.every("stretch")) > 1) and len(clause.every("amount")) < 2
