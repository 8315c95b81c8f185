"""The course of each line: it rises, falls, stays flat, wavers, or goes with its positions."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import covariance

from msgspec.structs import replace

from figurebook.arithmetic.assertions import Correlation, Shape, Trend
from figurebook.arithmetic.derived import spearman
from figurebook.arithmetic.evidence import Case, Correlated, Extent, Moved, Wavered
from figurebook.arithmetic.selection import lacks_values, resolve
from figurebook.arithmetic.table import Table, ValueCell, across, one_measure

Move = tuple[ValueCell, ValueCell]
STEADY_STEPS = 8  # a steady line may slip once in this many steps,
STEADY_SLIP = (0.10, 0.20)  # by this part of its range: still steady, and no longer steady
FLAT = (0.12, 0.35)  # a range as a part of the largest value: flat, and not flat
FEWEST_TURNS = 2  # of a line that wavers
CLEAR = 0.4  # a rank correlation at least this strong decides, either way
FEWEST_POINTS = 3


def trend(table: Table, assertion: Trend) -> Iterator[Case]:
    of, along, manner = assertion.of, assertion.along, assertion.manner
    spared = [label for label in of.without if label in table.places[along]]
    has_holes = lacks_values(table, of)
    whole = replace(of, without=tuple(label for label in of.without if label not in spared))
    for line in table.lines(resolve(table, whole), along):
        steps = [step for step in pairwise(line) if step[1].label(along) not in spared]
        if manner in ("ends", "overall", "at first", "somewhere"):
            case = _net(line, assertion)
            has_both_ends = manner == "ends" or None not in (of.start, of.end)
            yield replace(case, holds=None) if has_holes and not has_both_ends else case
        elif steps:
            case = _unbroken(line, steps, assertion)
            yield replace(case, holds=None) if has_holes and case.holds else case


def _net(line: Sequence[ValueCell], assertion: Trend) -> Case:
    sign, step = assertion.sign, (line[0], line[-1])
    if assertion.manner == "somewhere" and not step[1].exceeds(step[0], sign):
        step = max(pairwise(line), key=lambda step: _gain(step, sign))
    elif assertion.manner == "at first":
        turns = (before for before, after in pairwise(line) if _gain((before, after), sign) < 0)
        end = next(turns, line[-1])
        step = (line[0], line[1] if end is line[0] else end)
    holds = step[1].exceeds(step[0], sign)
    if assertion.manner == "overall":
        slope = covariance(range(len(line)), [cell.value for cell in line])
        holds = holds if (sign * slope > 0) == holds else None
    return Case(holds, Moved(*step), step)


def _unbroken(line: Sequence[ValueCell], steps: Sequence[Move], assertion: Trend) -> Case:
    sign, manner, whole = assertion.sign, assertion.manner, (line[0], line[-1])
    has_every_step = len(steps) == len(line) - 1
    if has_every_step and _gain(whole, sign) <= 0:
        return Case(False, Moved(*whole), whole)
    slips = [step for step in steps if step[0].exceeds(step[1], sign)]
    worst = min(steps, key=lambda step: _gain(step, sign))
    holds: bool | None = not slips
    if not slips and manner == "every step" and _gain(worst, sign) <= 0:
        holds = None if worst[0].approximate else False
    if slips and manner == "steadily" and len(steps) >= STEADY_STEPS:
        slipped = -sum(_gain(step, sign) for step in slips) / _range(line)
        is_rare = len(slips) * STEADY_STEPS <= len(steps) and slipped <= STEADY_SLIP[0]
        holds = is_rare or (False if slipped > STEADY_SLIP[1] else None)
    if holds:
        return Case(True, Moved(*whole, len(slips) if has_every_step and line[2:] else None), line)
    return Case(holds, Moved(*worst), worst)


def _gain(step: Move, sign: int) -> float:
    return sign * (step[1].value - step[0].value)


def _range(line: Sequence[ValueCell]) -> float:
    return max(cell.value for cell in line) - min(cell.value for cell in line)


def shape(table: Table, assertion: Shape) -> Iterator[Case]:
    has_holes = lacks_values(table, assertion.of)
    for line in table.lines(resolve(table, assertion.of), assertion.along):
        yield _flat(line, has_holes) if assertion.shape == "flat" else _wavering(line)


def _flat(line: Sequence[ValueCell], has_holes: bool) -> Case:
    part = _range(line) / (max(abs(cell.value) for cell in line) or 1)
    is_rounding = _range(line) <= 2 * max(cell.precision for cell in line)
    holds = None if part <= FLAT[1] or is_rounding else False
    low, high = (pick(line, key=lambda cell: cell.value) for pick in (min, max))
    return Case((part <= FLAT[0] and not has_holes) or holds, Extent(low, high, len(line)), line)


def _wavering(line: Sequence[ValueCell]) -> Case:
    """Never false: there may be ups and downs between the stated values."""
    rises = [b.value > a.value for a, b in pairwise(line) if a.value != b.value]
    turns = sum(a != b for a, b in pairwise(rises))
    fact = Wavered(line[0], sum(rises), len(rises) - sum(rises))
    return Case(turns >= FEWEST_TURNS or None, fact, line)


def correlation(table: Table, assertion: Correlation) -> Iterator[Case]:
    has_holes = lacks_values(table, assertion.of)
    for cells in filter(one_measure, across(resolve(table, assertion.of), "x")):
        rho = spearman([cell.place for cell in cells], [cell.value for cell in cells])
        if rho is not None and len(cells) >= FEWEST_POINTS:
            holds = assertion.sign * rho > 0 if abs(rho) >= CLEAR and not has_holes else None
            yield Case(holds, Correlated(cells[0], rho, len(cells)), cells)
