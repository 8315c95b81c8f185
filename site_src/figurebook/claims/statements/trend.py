"""A line rises, falls, stays flat or wavers."""

from functools import partial
from itertools import pairwise
from statistics import covariance
from typing import Literal

from msgspec import Struct

from figurebook.claims.statements.judgement import Judgement, Quantifier, Trial, judge
from figurebook.claims.values import wording
from figurebook.claims.values.table import Cell, Dim, Key, Table, one_measure

# "ends": the last value against the first. "overall": that, and the line's slope as well.
# "steadily": hardly a step the other way. "monotonic": none. "every step": nor a level one.
# "somewhere": one step is enough. "sets off": the first step, or else the ends.
Manner = Literal["ends", "overall", "steadily", "monotonic", "every step", "somewhere", "sets off"]
Step = tuple[Cell, Cell]

STEADY_STEPS = 8  # a steady line may slip once in this many steps,
STEADY_SLIP = (0.10, 0.20)  # by this part of its range: still steady, and no longer steady
FLAT = (0.12, 0.35)  # a range as a part of the largest value: flat, and not flat
WAVERS = 2  # turns


class Trend(Struct, frozen=True):
    table: Table
    along: Dim
    sign: int
    manner: Manner = "overall"
    quantifier: Quantifier = Quantifier()
    spared: tuple[str, ...] = ()  # steps into these positions are excepted

    def judge(self) -> Judgement:
        trials = [self._trial(key, line) for key, line in _lines(self.table, self.along)]
        word = "Rises" if self.sign > 0 else "Falls"
        word += " throughout" if self.manner in ("steadily", "monotonic", "every step") else ""
        return judge(trials, self.quantifier, self.table, word)

    def _trial(self, key: Key, line: list[Cell]) -> Trial:
        steps = [step for step in pairwise(line) if step[1].key[self.along] not in self.spared]
        whole = (line[0], line[-1])
        holds, shown = whole[1].exceeds(whole[0], self.sign), whole
        if self.manner == "overall":
            slope = covariance(range(len(line)), [cell.value for cell in line])
            holds = holds if (self.sign * slope > 0) == holds else None
        elif self.manner in ("somewhere", "sets off"):
            tried = steps if self.manner == "somewhere" else [whole, *steps[:1]]
            is_all_the_way = all(self._gain(step) > 0 for step in steps)
            shown = whole if is_all_the_way else max(tried, key=self._gain)
            holds = shown[1].exceeds(shown[0], self.sign)
        elif self.manner != "ends" and steps:
            return self._unbroken(key, line, steps)
        note = partial(_move, key, shown, self.table, self.along)
        return Trial(key, holds, shown, note, stark=self._gain(whole) < 0)

    def _gain(self, step: Step) -> float:
        return self.sign * (step[1].value - step[0].value)

    def _unbroken(self, key: Key, line: list[Cell], steps: list[Step]) -> Trial:
        slips = [step for step in steps if step[0].exceeds(step[1], self.sign)]
        worst, whole = min(steps, key=self._gain), (line[0], line[-1])
        move = partial(_move, key, whole, self.table, self.along)
        if self._gain(whole) <= 0 and not self.spared:
            return Trial(key, False, whole, move, stark=True)
        if not slips and (self.manner != "every step" or self._gain(worst) > 0):
            other = "fall" if self.sign > 0 else "rise"
            tail = f", with no {other} on the way" if len(line) > 2 and not self.spared else ""
            return Trial(key, True, line, lambda: move() + tail)
        holds: bool | None = False if slips or not worst[0].approximate else None
        if self.manner == "steadily" and len(steps) >= STEADY_STEPS:
            slipped = -sum(map(self._gain, slips)) / _range(line)
            rare = len(slips) * STEADY_STEPS <= len(steps)
            holds = True if rare and slipped <= STEADY_SLIP[0] else None
            holds = False if slipped > STEADY_SLIP[1] else holds
        if holds:
            return Trial(key, True, line, lambda: f"{move()}, with hardly a step the other way")
        return Trial(key, holds, worst, partial(_move, key, worst, self.table, self.along))


class Shape(Struct, frozen=True):
    """Something that each line is as a whole."""

    table: Table
    along: Dim
    quantifier: Quantifier = Quantifier()


class Flat(Shape, frozen=True):
    def judge(self) -> Judgement:
        trials = []
        for key, line in _lines(self.table, self.along):
            part = _range(line) / (max(abs(cell.value) for cell in line) or 1)
            rounding = _range(line) <= 2 * max(cell.precision for cell in line)
            holds = True if part <= FLAT[0] else None if part <= FLAT[1] or rounding else False
            trials.append(Trial(key, holds, line, partial(self._note, key, line), stark=True))
        return judge(trials, self.quantifier, self.table, "Nearly level")

    def _note(self, key: Key, line: list[Cell]) -> str:
        low, high = (wording.shown(f(line, key=lambda c: c.value), self.table) for f in (min, max))
        extent = f"stays at {low}" if low == high else f"moves between {low} and {high}"
        return f"{wording.called(key, self.table)} {extent}"


class Wavering(Shape, frozen=True):
    def judge(self) -> Judgement:
        trials = []
        for key, line in _lines(self.table, self.along):
            rises = [b.value > a.value for a, b in pairwise(line) if a.value != b.value]
            turns = sum(a != b for a, b in pairwise(rises))
            note = partial(self._note, key, sum(rises), len(rises))
            trials.append(Trial(key, True if turns >= WAVERS else None, line, note))
        return judge(trials, self.quantifier, self.table, "Goes up and down")

    def _note(self, key: Key, rises: int, moves: int) -> str:
        name = wording.called(key, self.table)
        return f"{name} rises in {rises} of its {moves} moves and falls in {moves - rises}"


def _lines(table: Table, along: Dim) -> list[tuple[Key, list[Cell]]]:
    lines = table.lines(along).items()
    return [(key, line) for key, line in lines if len(line) > 1 and one_measure(line)]


def _range(line: list[Cell]) -> float:
    return max(cell.value for cell in line) - min(cell.value for cell in line)


def _move(key: Key, step: Step, table: Table, along: Dim) -> str:
    start, end = (
        f"{wording.shown(cell, table)}{wording.where(cell.key, table.layout, [along])}"
        for cell in step
    )
    change = step[1].value - step[0].value
    verb = "rises" if change > 0 else "falls" if change < 0 else "is level"
    return f"{wording.called(key, table)} {verb} from {start} to {end}"
