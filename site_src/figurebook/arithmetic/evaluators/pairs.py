"""One side against another, wherever both have a value."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise

from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.assertions import Comparison, Crossing, Likeness
from figurebook.arithmetic.derived import combined, percentage
from figurebook.arithmetic.evidence import Case, Crossed, Paired
from figurebook.arithmetic.selection import Selection, bounds, lacks_values, resolve, without_totals
from figurebook.arithmetic.table import DIMS, Table, ValueCell, alike_on

Pair = tuple[ValueCell, ValueCell]
ORDERS = (0.5, 1.0)  # how far from a claimed power of ten is near enough, and too far
SIMILAR = (0.10, 0.40)  # as parts of the larger value: near enough, and too far
SAME = 0.05  # beyond this, different values are not "the same"


def comparison(table: Table, assertion: Comparison) -> Iterator[Case]:
    sign, by = assertion.sign, assertion.by

    def test(ours: ValueCell, theirs: ValueCell) -> bool | None:
        side = sign or (1 if ours.value >= theirs.value else -1)
        if by is None:
            return (assertion.or_equal and ours.value == theirs.value) or ours.exceeds(theirs, side)
        if by.unit in ("times", "orders"):
            return _has_ratio(*((ours, theirs) if side > 0 else (theirs, ours)), by)
        return _has_lead(ours, theirs, side, by, assertion.relative)

    return _cases(table, assertion.of, assertion.than, test)


def likeness(table: Table, assertion: Likeness) -> Iterator[Case]:
    near, far = (0, SAME) if assertion.exact else SIMILAR

    def test(ours: ValueCell, theirs: ValueCell) -> bool | None:
        gap = max(abs(ours.value - theirs.value) - ours.reach - theirs.reach, 0)
        size = max(abs(ours.value), abs(theirs.value))
        return gap <= near * size or (None if gap <= max(far * size, ours.precision) else False)

    return _cases(table, assertion.of, assertion.than, test)


def _has_ratio(over: ValueCell, under: ValueCell, claimed: Amount) -> bool | None:
    if over.value * under.value <= 0 or over.reach or under.reach:
        return None
    ratio = over.value / under.value
    if claimed.unit == "orders":
        return claimed.admits(math.log10(ratio), lambda _: ORDERS, is_estimate=True)
    return claimed.fits_ratio(ratio)


def _has_lead(
    ours: ValueCell, theirs: ValueCell, sign: int, claimed: Amount, relative: bool
) -> bool | None:
    lead = combined([ours, theirs], "gap", sign * (ours.value - theirs.value))
    if (theirs.value <= 0 or lead.reach) if relative else not claimed.factors(lead.measure):
        return None
    if lead.value < 0:
        return None if lead.reach else False
    lead = percentage(lead, theirs.value) if relative else lead
    fits, own = claimed.fits(lead), claimed.against(lead)
    # Each side may be out by half of its last digit, when it is an estimate.
    is_rounding = lead.approximate and own and abs(own.value - lead.value) <= lead.precision
    return None if fits is False and is_rounding else fits


def _rivalries(
    table: Table, of: Selection, than: Selection
) -> Iterator[tuple[ValueCell, list[ValueCell]]]:
    """Each value of one side, with those of the other that agree with it where both sides do."""
    summed = {*of.across} ^ {*than.across}
    apart = [dim for dim in DIMS if of.on(dim) != than.on(dim) or dim in summed]
    apart += ["stat"] if of.derived or than.derived else []
    shared = [dim for dim in DIMS if dim not in apart]
    theirs = alike_on(resolve(table, without_totals(table, than, apart)), shared)
    for key, cells in alike_on(resolve(table, of), shared).items():
        for cell in cells:
            rivals = [c for c in theirs.get(key, ()) if c.measure == cell.measure and c != cell]
            if rivals:
                yield cell, rivals


def _cases(
    table: Table,
    of: Selection,
    than: Selection,
    test: Callable[[ValueCell, ValueCell], bool | None],
) -> Iterator[Case]:
    """A value has to pass against all of its rivals. The example is the nearest that tells."""
    order = {False: 0, None: 1, True: 2}
    is_open = lacks_values(table, than) and any(of.on(d) and not than.on(d) for d in DIMS)
    for cell, rivals in _rivalries(table, of, than):
        tried = ((test(cell, rival), rival) for rival in rivals)
        holds, rival = min(tried, key=lambda t: (order[t[0]], abs(t[1].value - cell.value)))
        yield Case(None if holds and is_open else holds, Paired(cell, rival), [cell, rival])


def crossing(table: Table, assertion: Crossing) -> Iterator[Case]:
    of, than = (
        Selection(side.panel, side.series, stat=side.stat, without=side.without)
        for side in (assertion.of, assertion.than)
    )
    courses: dict[tuple[str, ...], list[Pair]] = {}
    for cell, rivals in sorted(_rivalries(table, of, than), key=lambda found: found[0].place):
        for rival in rivals:
            key = (cell.panel, cell.series, rival.panel, rival.series)
            courses.setdefault(key, []).append((cell, rival))
    stretch = bounds(table, assertion.of)
    at = [table.places["x"].get(label, math.nan) for label in assertion.of.x]
    for course in courses.values():
        if stretch and course[1:]:
            low, high = (min(at), max(at)) if at else stretch[1:]
            yield _crossing(table, course, assertion.sign, low, high)


def _crossing(table: Table, course: list[Pair], sign: int | None, low: float, high: float) -> Case:
    def is_within(before: float, after: float) -> bool | None:
        if low < high:
            return before < high and low < after
        # At a date, the new order must show; another number may be read loosely.
        return None if low == before and "x" not in table.dated else before < low <= after

    apart = [(ours, theirs) for ours, theirs in course if ours.value != theirs.value]
    swaps = [
        (before, after)
        for before, after in pairwise(apart)
        if _side(before) != _side(after) and sign in (None, _side(after))
    ]
    outcomes = [is_within(before[0].place, after[0].place) for before, after in swaps]
    holds = True if True in outcomes else None if None in outcomes else False
    before, after = swaps[outcomes.index(holds)] if swaps else (course[0], course[-1])
    if holds is False and (table.holes or not (swaps or (table.complete and apart == course))):
        holds = None
    return Case(holds, Crossed(*before, after), [*before, *after])


def _side(pair: Pair) -> int:
    return 1 if pair[0].value > pair[1].value else -1
