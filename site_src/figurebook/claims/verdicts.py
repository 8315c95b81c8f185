"""One clause's verdict: the first rule that fits, tried in each way the clause can be scoped."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from figurebook.claims.doubts import constructions, drawing, references, starkness, unknowns
from figurebook.claims.language.terms import Tag
from figurebook.claims.rules import (
    comparisons,
    correlations,
    crossings,
    extremes,
    movements,
    orderings,
    sizes,
    values,
)
from figurebook.claims.rules.checks import NOTHING, Outcome, undecided
from figurebook.claims.rules.setting import Setting
from figurebook.claims.statements.judgement import NO_VALUES, Judgement

RULES: tuple[Callable[[Setting], Outcome | None], ...] = (
    correlations.rule,
    crossings.rule,
    orderings.chain,
    orderings.followers,
    comparisons.rule,
    extremes.rule,
    movements.rule,
    sizes.rule,
    values.rule,
)
MISREADINGS = (*constructions.MISREADINGS, *drawing.MISREADINGS)  # these withhold any verdict
DOUBTS = (*references.SIGNS, *constructions.SIGNS, *drawing.SIGNS)  # and these a contradiction
MOST_EVIDENCE = 2  # sentences


def verdict(setting: Setting, others: Iterable[Setting]) -> tuple[Judgement, Outcome]:
    """`others` are less likely settings, which can only spare the clause a contradiction."""
    if obstacle := unknowns.obstacle(setting):
        return obstacle, Outcome((), setting.names, shaky=True, misread=_is_far_afield(setting))
    judgement, outcome = _either_after(setting)
    if judgement.holds is not None and any(sign(setting) for sign in MISREADINGS):
        return undecided(judgement), replace(outcome, shaky=True)
    if judgement.holds:
        return _if_alone(setting, judgement), outcome
    if unknown := unknowns.unknown(setting):
        return unknowns.unread(unknown[0]), replace(outcome, shaky=True)
    if not outcome.checks or any(sign(setting) for sign in DOUBTS):
        return undecided(judgement), replace(outcome, shaky=bool(outcome.checks))
    if judgement.holds is False and any(_judged(other)[0].holds for other in others):
        return undecided(judgement), outcome
    if judgement.stark and not (setting.stated.from_file or starkness.is_plain(setting)):
        return undecided(judgement), replace(outcome, shaky=True, misread=True)
    return judgement, outcome


def _is_far_afield(setting: Setting) -> bool:
    """A clause of many unknown words is about something else, and so may the next one be."""
    return len(unknowns.unknown(setting)) > unknowns.MOST_UNKNOWN


def _if_alone(setting: Setting, judgement: Judgement) -> Judgement:
    """ "A is the only glacier that grew" needs the rest not to; but they may be no glaciers."""
    clause = setting.clause.exclusive()
    if clause is None:
        return judgement
    alone, _ = _judged(replace(setting, clause=clause))
    return alone if alone.holds else undecided(alone)


def _either_after(setting: Setting) -> tuple[Judgement, Outcome]:
    """ "After 10 epochs" may mean at epoch 10, or at all later ones."""
    later = _judged(setting)
    is_after = [term.role for term in setting.bounding] == ["after"]
    if later[0].holds or not is_after or setting.clause.first(Tag.MOVE, Tag.FLAT, Tag.STAY):
        return later
    then = _judged(replace(setting, clause=setting.clause.recast("after", "at")))
    return later if not then[0].holds and later[0] is not NO_VALUES else then


def _judged(setting: Setting) -> tuple[Judgement, Outcome]:
    outcome = next(filter(None, (rule(setting) for rule in RULES)), NOTHING)
    judgements = [check.judge() for check in outcome.checks]
    for holds in (False, None, True):
        if found := [judgement for judgement in judgements if judgement.holds is holds]:
            return (found[0] if holds is None else _together(found)), outcome
    return NO_VALUES, outcome


def _together(judgements: list[Judgement]) -> Judgement:
    """A single value that an earlier sentence has given is not given again."""
    shown: list[Judgement] = []
    for judgement in judgements:
        value = judgement.evidence.rpartition(" is ")[2].split(" ")[0].rstrip(".")
        is_single = judgement.evidence.count(" is ") == 1 and "," not in judgement.evidence.replace(
            value, ""
        )
        if not is_single or not any(f" {value}" in j.evidence for j in shown):
            shown.append(judgement)
    evidence = " ".join(dict.fromkeys(judgement.evidence for judgement in shown[:MOST_EVIDENCE]))
    points = sorted({point for judgement in judgements for point in judgement.points})
    return Judgement(
        judgements[0].holds, evidence, tuple(points), stark=any(j.stark for j in judgements)
    )
