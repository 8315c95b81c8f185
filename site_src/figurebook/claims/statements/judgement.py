"""What every statement shares: its trials, the quantifier over them, and the verdict."""

from collections.abc import Callable, Sequence
from typing import Literal, Protocol

from msgspec import Struct

from figurebook.claims.statements.amount import Amount
from figurebook.claims.values import wording
from figurebook.claims.values.table import Cell, Dim, Key, Names, Table, keep, matches, points_of

Kind = Literal["all", "most", "generally", "often", "some", "none", "not all", "count", "only"]
Within = Literal["most", "all", "some"]
RARELY = 0.25  # "generally" is wrong when it holds this seldom
STARK_PLACES = 3
STARK_MISS = 0.6  # of the larger of two numbers
FAR = 2  # a count over a partial listing is worth checking when it is out by this factor


class Judgement(Struct, frozen=True):
    holds: bool | None  # None: the values cannot say
    evidence: str
    points: tuple[int, ...] = ()
    doubtful: bool = False  # undecided, but far from the stated values
    stark: bool = False  # it fails, and by a long way


class Statement(Protocol):
    def judge(self) -> Judgement: ...


class Trial(Struct, frozen=True):
    """The statement at one place. Few notes are ever shown, so a note is written on demand."""

    key: Key
    holds: bool | None
    cells: Sequence[Cell]
    note: Callable[[], str]
    stark: bool = False  # it fails, and by a long way


class Quantifier(Struct, frozen=True):
    """How many of the trials have to hold.

    With `over`, it counts groups of trials instead, and `within` says when a group holds. The
    default is a claim that says nothing of how often: one group, in which most trials hold.
    """

    kind: Kind = "all"
    over: tuple[Dim, ...] | None = ()
    within: Within = "most"
    count: Amount | None = None
    out_of: int | None = None
    members: Names | None = None  # with "only"
    denied: bool = False  # "only A does not"


EVERY = Quantifier("all", None)
SOME = Quantifier("some", None)
NO_VALUES = Judgement(None, "The text states no values that decide this.")


def judge(trials: Sequence[Trial], quantifier: Quantifier, table: Table, word: str) -> Judgement:
    """`word` says what holds, as in "Higher at 3 of 4 layers"."""
    if not trials:
        return NO_VALUES
    units = _units(trials, quantifier)
    points = points_of(cell for trial in trials for cell in trial.cells)
    if quantifier.kind == "count":
        return _count(units, quantifier, table, word, points)
    if quantifier.kind == "only":
        return _only(units, quantifier, table, word, points)
    holds = _decide(quantifier.kind, [unit.holds for unit in units], table.layout.complete)
    against = quantifier.kind in ("none", "not all")
    telling = (holds is not False) != against
    if len(trials) == 1 and quantifier.kind in ("most", "generally", "often"):
        holds = None  # one value cannot show what is usual
    stark = holds is False and _is_stark(trials, against)
    if len(trials) == 1:
        return Judgement(holds, wording.sentence(trials[0].note()), points, stark=stark)
    shown = units if len(units) > 1 and quantifier.within != "most" else trials
    example = next((unit for unit in units if unit.holds is telling), units[0])
    if holds is False and quantifier.kind == "all":
        points = points_of(cell for u in trials if u.holds is False for cell in u.cells)
    lead = "for example, " if all(unit.holds == example.holds for unit in shown) else ""
    evidence = f"{tally(shown, table, word)}; {lead}{example.note()}."
    return Judgement(holds, evidence, points, stark=stark)


def _is_stark(trials: Sequence[Trial], is_denial: bool) -> bool:
    """A claim about several places that is wrong at every one; or about one, and far out."""
    if any(trial.holds is not is_denial for trial in trials):
        return False
    return len(trials) >= STARK_PLACES or any(trial.stark for trial in trials)


def is_far(value: float, other: float) -> bool:
    return abs(value - other) > STARK_MISS * max(abs(value), abs(other))


def tally(trials: Sequence[Trial], table: Table, word: str) -> str:
    """ "Highest at 2 of 7 layers"."""
    held, total = sum(trial.holds is True for trial in trials), len(trials)
    dims = [dim for dim in Dim if len({trial.key[dim] for trial in trials}) > 1]
    noun, link = "cases", "in"
    if len(dims) == 1:
        noun = wording.plural(dims[0], table.layout)
        link = wording.at(trials[0].key[dims[0]] or "", dims[0], table.layout).split()[0]
    if total == 1:
        return f"{word} in the one stated case" if held else "Not so in the one stated case"
    if held == total:
        return f"{word} {link} {'both' if total == 2 else f'all {total}'} {noun}"
    return f"{word} {link} {held or 'none'} of {'' if held else 'the '}{total} {noun}"


def _units(trials: Sequence[Trial], quantifier: Quantifier) -> Sequence[Trial]:
    if quantifier.over is None:
        return trials
    groups: dict[Key, list[Trial]] = {}
    for trial in trials:
        groups.setdefault(keep(trial.key, quantifier.over), []).append(trial)
    return [_merged(key, group, quantifier.within) for key, group in groups.items()]


def _merged(key: Key, group: list[Trial], within: Within) -> Trial:
    outcomes = [trial.holds for trial in group]
    if within != "most":
        holds = _decide(within, outcomes, complete=True)
    elif 2 * outcomes.count(True) > len(group):
        holds = True
    else:
        holds = False if outcomes.count(False) == len(group) else None
    example = next((trial for trial in group if trial.holds is bool(holds)), group[0])
    return Trial(key, holds, example.cells, example.note)


def _decide(kind: Kind, outcomes: list[bool | None], complete: bool) -> bool | None:
    held, failed, total = outcomes.count(True), outcomes.count(False), len(outcomes)
    true, false = {
        "all": (held == total, failed > 0),
        "not all": (failed > 0, held == total and complete),
        "some": (held > 0, failed == total and complete),
        "none": (failed == total, held > 0),
        "most": (2 * held > total, 2 * failed > total and complete),
        "often": (2 * held >= total, failed == total and complete),
        "generally": (2 * held > total, total - failed <= RARELY * total and complete),
    }[kind]
    return True if true else False if false else None


def _count(
    units: Sequence[Trial], quantifier: Quantifier, table: Table, word: str, points: tuple[int, ...]
) -> Judgement:
    claimed, total = quantifier.count or Amount(0), len(units)
    held = [unit for unit in units if unit.holds]
    wanted = claimed.scaled(total / 100) if claimed.unit == "%" else claimed
    possible = range(len(held), len(held) + sum(unit.holds is None for unit in units) + 1)
    outcomes = {_is_count(wanted, count) for count in possible}
    names = [" ".join(wording.where(unit.key, table.layout).split()[1:]) for unit in held]
    evidence = tally(units, table, word) + (f": {wording.listed(names)}" if any(names) else "")
    if quantifier.out_of == total or (quantifier.out_of is None and table.layout.complete):
        holds = outcomes.pop() if len(outcomes) == 1 else None
        stark = holds is False and is_far(len(held), wanted.value)
        return Judgement(holds, f"{evidence}.", points, stark=stark)
    share = wanted.value / (quantifier.out_of or total)
    far = not share / FAR <= len(held) / total <= share * FAR and outcomes == {False}
    far = far and (claimed.unit == "%" or quantifier.out_of is not None or len(held) > wanted.value)
    return Judgement(None, f"{evidence}; the text states only some of the values.", points, far)


def _is_count(claimed: Amount, count: int) -> bool | None:
    if claimed.unit or not claimed.is_point or claimed.relation != "is":
        near = max(claimed.precision, 0.5 if claimed.relation == "is" else 1) * 0.999
        return claimed.admits(count, lambda _, target: (near, near)) or False
    return count == claimed.value


def _only(
    units: Sequence[Trial], quantifier: Quantifier, table: Table, word: str, points: tuple[int, ...]
) -> Judgement:
    members, denied = quantifier.members or {}, quantifier.denied
    inside = [unit for unit in units if matches(unit.key, members)]
    wrong = [unit for unit in units if unit.holds is (matches(unit.key, members) == denied)]
    if not inside or len(inside) == len(units):
        return NO_VALUES
    holds = False if wrong else None if any(unit.holds is None for unit in units) else True
    evidence = f"{tally(units, table, word)}; {(wrong or inside)[0].note()}."
    return Judgement(holds, evidence, points, stark=all(unit.holds is denied for unit in inside))
