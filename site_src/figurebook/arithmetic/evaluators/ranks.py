"""Values against all their rivals, or against their neighbours."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from figurebook.arithmetic.assertions import Rank, Turn
from figurebook.arithmetic.evidence import Case, Neighboured, Ranked
from figurebook.arithmetic.selection import (
    Selection,
    is_sampled,
    lacks_values,
    resolve,
    without_totals,
)
from figurebook.arithmetic.table import Dim, Table, ValueCell, across, alike_on, one_measure
from figurebook.english.labels import is_remainder


def _ranking(cells: Sequence[ValueCell], sign: int) -> list[ValueCell]:
    return sorted(cells, key=lambda cell: -sign * cell.value)


def in_rank_order(table: Table, of: Selection, sign: int) -> list[ValueCell]:
    """Without totals and "Others"."""
    cells = resolve(table, without_totals(table, of, ["x"]))
    return _ranking([cell for cell in cells if not is_remainder(cell.x)], sign)


def rank(table: Table, assertion: Rank) -> Iterator[Case]:
    of, among = assertion.of, assertion.among
    named = [dim for dim in among if of.on(dim)]
    field = of.freed(*among)
    if table.totals.isdisjoint(label for dim in named for label in of.on(dim)):
        field = without_totals(table, field, among)
    has_holes = lacks_values(table, field) or is_sampled(table, field)
    contests = across(_entrants(table, assertion, field), *among, *of.across)
    for contest in filter(one_measure, contests):
        entrants = [own[0] for own in alike_on(_ranking(contest, assertion.sign), named).values()]
        if case := _placing(assertion, entrants, named, is_whole=not has_holes):
            is_open = case.holds or (case.holds is False and len(named) < len(among))
            yield replace(case, holds=None) if has_holes and is_open else case


def _entrants(table: Table, assertion: Rank, field: Selection) -> list[ValueCell]:
    """A share is of named parts, so its rivals are the shares of the other parts, one by one."""
    if field.derived != "share" or field.across[0] not in assertion.among:
        return resolve(table, field)
    dim = field.across[0]
    return [c for label in table.labels(dim) for c in resolve(table, field.naming(dim, [label]))]


def _placing(
    assertion: Rank, field: list[ValueCell], named: list[Dim], is_whole: bool
) -> Case | None:
    sign = assertion.sign
    ours = [cell for cell in field if assertion.of.holds(cell, named)]
    others = [cell for cell in field if not assertion.of.holds(cell, named)]
    if not ours or not others or (field[0].value == field[-1].value and len(field) > 2):
        return None
    places = range(assertion.rank, assertion.rank + len(ours))
    outcomes = [_is_in(places, cell, field, sign, is_whole) for cell in ours]
    holds = False if False in outcomes else None if None in outcomes else True
    cell = ours[outcomes.index(False)] if holds is False else ours[-1]
    if holds is False:
        rival = others[min(assertion.rank, len(others)) - 1]
    else:
        rival = next((other for other in others if not other.exceeds(cell, sign)), others[-1])
    own, theirs = (1 + sum(sign * (c.value - of.value) > 0 for c in field) for of in (cell, rival))
    return Case(holds, Ranked(cell, own, rival, theirs, len(field)), [*ours, rival])


def _is_in(
    places: range, cell: ValueCell, field: list[ValueCell], sign: int, is_whole: bool
) -> bool | None:
    leads = [other.exceeds(cell, sign) for other in field if other is not cell]
    ahead, unclear = leads.count(True), leads.count(None)
    tied = sum(other.value == cell.value for other in field) - 1
    if ahead + 1 > places[-1]:
        return False
    if ahead + 1 + tied + unclear < places[0]:  # values that are not stated may lie above it
        return False if is_whole else None
    return None if unclear else True


def turn(table: Table, assertion: Turn) -> Iterator[Case]:
    for line in table.lines(resolve(table, assertion.of.freed("x")), "x"):
        for index, cell in enumerate(line):
            if cell.x in assertion.of.x and len(line) > 2:
                near = (*line[max(index - 1, 0) : index], *line[index + 1 : index + 2])
                holds = not any(other.exceeds(cell, assertion.sign) for other in near)
                yield Case(holds, Neighboured(cell, near), [cell, *near])
