"""One clause's verdict: the first rule that fits, tried in each way that the clause can be scoped."""

from collections.abc import Callable, Sequence

from figurebook.claims.language.clauses import VERBS
from figurebook.claims.language.terms import CUES, Tag, Term
from figurebook.claims.rules import (
    comparisons,
    correlations,
    crossings,
    extremes,
    movements,
    sizes,
    values,
)
from figurebook.claims.rules.checks import Outcome, undecided
from figurebook.claims.rules.setting import Setting
from figurebook.claims.statements.judgement import NO_VALUES, Judgement

RULES: tuple[Callable[[Setting], Outcome | None], ...] = (
    correlations.rule,
    crossings.rule,
    extremes.followers,
    comparisons.rule,
    extremes.rule,
    movements.rule,
    sizes.rule,
    values.rule,
)
NOTHING = Outcome(())
OPINION = Judgement(None, "This is a cause or a conjecture, which the values cannot settle.")
MOST_UNKNOWN = 2  # words; with more, a clause is not even supported
MOST_EVIDENCE = 2  # sentences


def verdict(settings: Sequence[Setting]) -> tuple[Judgement, Outcome]:
    """The first setting is the likeliest; the others can only spare the clause a contradiction."""
    setting = settings[0]
    if obstacle := _obstacle(setting):
        return obstacle, Outcome((), setting.names)
    judgement, outcome = _judged(setting)
    if judgement.holds is False and not setting.sure:
        return (_unread(setting.unknown[0]) if setting.unknown else undecided(judgement)), outcome
    if judgement.holds is False and any(_judged(other)[0].holds for other in settings[1:]):
        return undecided(judgement), outcome
    return judgement, outcome


def _judged(setting: Setting) -> tuple[Judgement, Outcome]:
    outcome = next((found for rule in RULES if (found := rule(setting))), NOTHING)
    judgements = [check.judge() for check in outcome.checks]
    for holds in (False, None, True):
        if found := [judgement for judgement in judgements if judgement.holds is holds]:
            return (_together(found) if holds is not None else found[0]), outcome
    return NO_VALUES, outcome


def _together(judgements: list[Judgement]) -> Judgement:
    """A sentence whose points an earlier one has shown would only repeat it."""
    shown: list[Judgement] = []
    for judgement in judgements:
        if not any(
            len(judgement.points) == 1 and judgement.evidence[:-1] in j.evidence for j in shown
        ):
            shown.append(judgement)
    evidence = " ".join(dict.fromkeys(judgement.evidence for judgement in shown[:MOST_EVIDENCE]))
    points = sorted({point for judgement in judgements for point in judgement.points})
    return Judgement(judgements[0].holds, evidence, tuple(points))


def _obstacle(setting: Setting) -> Judgement | None:
    """A reason not to judge the clause at all."""
    clause = setting.clause
    if clause.first(Tag.HEDGE, Tag.CAUSE):
        return OPINION
    foreign = clause.first(Tag.FOREIGN, Tag.FRAME)
    if setting.aspect and setting.aspect not in setting.stated.aspects:
        foreign = foreign or clause.first(Tag.ASPECT)
    if foreign:
        return _unread(foreign)
    for term in setting.placing:
        if any(
            not name.labels or not setting.stated.values.named({name.dim: name.labels}).cells
            for name in term.names
        ):
            return Judgement(None, "The text names something for which no value is stated.")
    unknown = setting.unknown
    strange = next((term for term in unknown if _is_central(setting, term)), None)
    return _unread(strange or unknown[0]) if strange or len(unknown) > MOST_UNKNOWN else None


def _is_central(setting: Setting, word: Term) -> bool:
    """Whether an unknown word is the clause's subject, or the thing that it measures."""
    clause = setting.clause
    cue = clause.first(*CUES, Tag.AMOUNT)
    verb = clause.first(*VERBS)
    if cue is None:
        return True
    if clause.beside(word, -1, (Tag.PLAIN, Tag.UNKNOWN)) is cue and cue.tag in (
        Tag.SUPER,
        Tag.COMP,
    ):
        return not (verb and verb.kind == "be" and verb.start < cue.start)
    is_subject = word.start < min(cue.start, verb.start if verb else cue.start) and not word.role
    return is_subject and not setting.subject(cue)


def _unread(term: Term) -> Judgement:
    return Judgement(None, f"The stated values do not say what “{term.word}” would come to.")
