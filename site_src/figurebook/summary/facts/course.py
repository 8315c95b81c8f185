"""What happens along time or a line: one series' course, or one series passing another."""

from collections.abc import Sequence
from itertools import pairwise

from figurebook.arithmetic.assertions import Comparison, Crossing, Direction, Rank, Trend
from figurebook.arithmetic.selection import Selection
from figurebook.arithmetic.table import Dim, ValueCell, alike_on
from figurebook.english.names import name_key
from figurebook.english.wording import clipped
from figurebook.model.digest import MainFact
from figurebook.summary import wording
from figurebook.summary.facts.scope import FactScope, relative
from figurebook.summary.names import words

EXTREMES: dict[Direction, str] = {1: "peak", -1: "low"}


def course(scope: FactScope) -> MainFact | None:
    """Of the line that moves most: both its ends, and any peak or low that lies beyond them."""
    along = scope.course
    if along is None or along == "panel":
        return None
    other: Dim = "series" if along == "x" else "x"
    lines = [line for line in scope.table.lines(scope.cells, along) if _is_function(line, along)]
    line = max(lines, key=_swing, default=None)
    if line is None or not _swing(line):
        return None
    first, last = line[0], line[-1]
    own = Selection().naming(other, [first.label(other)] if first.label(other) else [])

    def placed(cell: ValueCell) -> str:
        return f"{scope.amount(cell)} {scope.at(cell, along, '({})')}"

    subject = _subject(scope, scope.label(first, other) if first.label(other) else "")
    ends = f"from {placed(first)} to {placed(last)}"
    if turns := _turns(line):
        ranks = (Rank(own.naming(along, [c.label(along)]), (along,), sign) for c, sign in turns)
        if not all(map(scope.supports, ranks)):
            return None
        passed = " and ".join(f"a {EXTREMES[sign]} of {placed(cell)}" for cell, sign in turns)
        size = max(relative(first, cell) for cell in (last, *(cell for cell, _ in turns)))
        return scope.fact("course", f"{subject} went {ends}, with {passed}", 0.35 + 0.4 * size)

    sign: Direction = 1 if last.value > first.value else -1
    if not scope.supports(Trend(own, sign, "ends", along)):
        return None
    verb, noun = ("rose", "rise") if sign > 0 else ("fell", "fall")
    clause = f"{subject} {verb} by {scope.margin([(first, last)])}, {ends}"
    change = Selection(derived="change", across=(along,)).naming(other, own.on(other))
    is_fair = len(lines) > 1 and not scope.partial and (other == "x" or scope.series_compete)
    if is_fair and scope.supports(Comparison(change, change.besides(other), sign)):
        rivals = "series" if other == "series" else "category"
        clause = f"{scope.apart_from()}{clause}: the largest {noun} of any {rivals}"
    return scope.fact("course", clause, 0.35 + 0.4 * relative(first, last), needs_all=False)


def _is_function(line: Sequence[ValueCell], along: Dim) -> bool:
    return len({c.label(along) for c in line}) == len(line) and not any(c.reach for c in line)


def _swing(line: Sequence[ValueCell]) -> float:
    return max(cell.value for cell in line) - min(cell.value for cell in line)


def _turns(line: Sequence[ValueCell]) -> list[tuple[ValueCell, Direction]]:
    """The highest and the lowest value, in their order, if they lie beyond both ends."""
    found = [(max(line, key=lambda cell: sign * cell.value), sign) for sign in EXTREMES]
    turns = [(c, sign) for c, sign in found if c.value not in (line[0].value, line[-1].value)]
    return sorted(turns, key=lambda turn: line.index(turn[0]))


def _subject(scope: FactScope, name: str) -> str:
    if not name or name_key(name) in (name_key(scope.name), name_key(scope.measure.title)):
        return scope.noun or "the value"
    return name if set(words(scope.noun)) <= set(words(name)) else f"{scope.noun} for {name}"


def crossover(scope: FactScope) -> MainFact | None:
    """The series that ends in front did not start there. It is told to the chart's end."""
    if scope.course != "x" or not scope.series_compete or any(c.reach for c in scope.cells):
        return None
    sign, count = scope.sign, len({cell.series for cell in scope.cells})
    in_order = sorted(scope.cells, key=lambda cell: cell.place)
    columns = [
        sorted(column, key=lambda cell: -sign * cell.value)
        for column in alike_on(in_order, ["x"]).values()
    ]
    if not all(len(own) == len({cell.series for cell in own}) == count for own in columns):
        return None
    leaders = [column[0] for column in columns if column[0].value != column[1].value]
    swaps = [(a, b) for a, b in pairwise(leaders) if a.series != b.series]
    if not swaps or leaders[-1] is not columns[-1][0] or leaders[0].series == leaders[-1].series:
        return None
    (before, after), end = swaps[-1], leaders[-1]
    ours, theirs = Selection(series=(after.series,)), Selection(series=(before.series,))
    passes = Crossing(Selection(series=ours.series, start=before.x, end=after.x), theirs, sign)
    leads = Comparison(ours.naming("x", [end.x]), ours.naming("x", [end.x]).besides("series"), sign)
    stays = Comparison(Selection(series=ours.series, start=after.x), theirs, sign, or_equal=True)
    if not (scope.supports(passes) and scope.supports(stays) and scope.supports(leads)):
        return None
    rival = next(cell for cell in columns[-1] if cell.series == before.series)
    verb = "overtook" if sign > 0 else "moved below"
    clause = (
        f"{clipped(end.series)} {verb} {clipped(rival.series)}{scope.noun and f' in {scope.noun}'} "
        f"between {wording.both(scope.label(before, 'x'), scope.label(after, 'x'))}, and ended at "
        f"{scope.amount(end)} against {scope.amount(rival)}"
    )
    clause += f" {scope.at(end, 'x', '({})')}" if end is not after else ""
    return scope.fact("crossover", clause, 0.5 + 0.3 / len(swaps), needs_all=False)
