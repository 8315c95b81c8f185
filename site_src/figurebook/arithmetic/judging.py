"""An assertion's verdict: its cases, weighed by its quantifier."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.assertions import (
    Assertion,
    Comparison,
    Correlation,
    Count,
    Crossing,
    Likeness,
    Portion,
    Quantifier,
    Rank,
    Shape,
    Trend,
    Turn,
    Value,
)
from figurebook.arithmetic.evaluators import lines, pairs, ranks, values
from figurebook.arithmetic.evidence import Case, Judgement
from figurebook.arithmetic.selection import Selection, is_sampled, lacks_values
from figurebook.arithmetic.table import Table, points_of

EVALUATORS: dict[type, Callable[[Table, Any], Iterable[Case]]] = {
    Value: values.value,
    Count: values.count,
    Rank: ranks.rank,
    Turn: ranks.turn,
    Comparison: pairs.comparison,
    Likeness: pairs.likeness,
    Crossing: pairs.crossing,
    Trend: lines.trend,
    Shape: lines.shape,
    Correlation: lines.correlation,
}
RARELY = 0.25  # "generally" is wrong when it holds this seldom
OF_SEVERAL = ("most", "generally", "often", "count")
DENIALS = ("none", "not all")


def judge(table: Table, assertion: Assertion) -> Judgement | None:
    """None, where the table has no values that the assertion is about."""
    quantifier = assertion.quantifier
    cases = list(EVALUATORS[type(assertion)](table, assertion))
    if len(cases) < (2 if quantifier.portion in OF_SEVERAL else 1):
        return None
    groups = _grouped(cases, quantifier)
    outcomes = [group.holds for group in groups]
    among_stated = holds = _decided(quantifier, outcomes)
    if any(_lacks_parts(table, side) for side in (assertion.of, getattr(assertion, "than", None))):
        among_stated = holds = None
    if not table.complete or lacks_values(table, assertion.of):
        holds = among_stated if _is_final(table, assertion, among_stated, len(cases)) else None
    if quantifier.out_of is not None:
        holds = among_stated if quantifier.out_of == len(groups) else None
    shown = groups if len(groups) > 1 and quantifier.over else cases
    telling = (among_stated is not False) != (quantifier.portion in DENIALS)
    example = next((case for case in groups if case.holds is telling), groups[0])
    # One case proves "some" and refutes "all"; the rest have no part in that.
    is_some = quantifier.portion == "some" or (quantifier.over, quantifier.within) == ((), "some")
    if is_some if among_stated else quantifier.portion in ("all", "none"):
        cases = [case for case in cases if case.holds is telling] or cases
    points = points_of(cell for case in cases for cell in case.cells)
    return Judgement(holds, example.fact, shown, points, holds is None and among_stated is False)


def _lacks_parts(table: Table, of: Selection | None) -> bool:
    """A total, a share or an extreme needs every value that goes into it."""
    if of is None or not (of.derived and of.across):
        return False
    return lacks_values(table, of.freed(*of.across) if of.derived == "share" else of)


def _is_final(table: Table, assertion: Assertion, holds: bool | None, cases: int) -> bool:
    """Whether more values could not change it."""
    quantifier, of = assertion.quantifier, assertion.of
    if quantifier.portion in ("some", "not all"):
        return bool(holds) or bool(of.x and of.series)
    if quantifier.portion == "count":
        return False
    if holds:
        return cases == 1 or not (lacks_values(table, of) or is_sampled(table, of))
    seeks_one = (
        quantifier.over is not None and quantifier.within == "some" and cases > 1 and not of.x
    )
    return quantifier.portion == "none" or (quantifier.portion == "all" and not seeks_one)


def _grouped(cases: list[Case], quantifier: Quantifier) -> list[Case]:
    if quantifier.over is None or len(cases) == 1:
        return cases
    groups: dict[tuple[str, ...], list[Case]] = {}
    for case in cases:
        groups.setdefault(tuple(map(case.fact.cell.label, quantifier.over)), []).append(case)
    return [_as_one(group, quantifier) for group in groups.values()]


def _as_one(cases: Sequence[Case], quantifier: Quantifier) -> Case:
    outcomes = [case.holds for case in cases]
    if quantifier.within != "unsaid":
        holds = _has_portion(quantifier.within, outcomes)
    else:
        holds = _has_portion("all", outcomes) or (_has_portion("some", outcomes) and None)
    return replace(next((c for c in cases if c.holds is bool(holds)), cases[0]), holds=holds)


def _decided(quantifier: Quantifier, outcomes: Sequence[bool | None]) -> bool | None:
    if quantifier.portion != "count":
        return _has_portion(quantifier.portion, outcomes)
    claimed = quantifier.count or Amount(0)
    if claimed.unit == "%":
        claimed = claimed.scaled((quantifier.out_of or len(outcomes)) / 100)
    held = outcomes.count(True)
    fits = {_is_count(claimed, count) for count in range(held, held + outcomes.count(None) + 1)}
    return fits.pop() if len(fits) == 1 else None


def _is_count(claimed: Amount, count: int) -> bool:
    near = 0.999 * (0.5 if claimed.relation == "is" else 1)
    return bool(claimed.admits(count, lambda _: (near, near)))


def _has_portion(portion: Portion, outcomes: Sequence[bool | None]) -> bool | None:
    held, failed, total = outcomes.count(True), outcomes.count(False), len(outcomes)
    is_true, is_false = {
        "all": (held == total, failed > 0),
        "not all": (failed > 0, held == total),
        "some": (held > 0, failed == total),
        "none": (failed == total, held > 0),
        "most": (2 * held > total, 2 * failed > total),
        "often": (2 * held >= total, failed == total),
        "generally": (2 * held > total, total - failed <= RARELY * total),
    }[portion]
    return True if is_true else False if is_false else None
