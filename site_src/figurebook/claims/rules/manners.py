"""How strictly a move is claimed: "every year", "steadily", "overall", "a dip"."""

from collections.abc import Sequence

from figurebook.claims.language.terms import Tag, Term
from figurebook.claims.rules.courses import WHOLE, Course
from figurebook.claims.rules.quantifiers import dim_of, is_spanning
from figurebook.claims.rules.setting import Setting
from figurebook.claims.statements.trend import Manner
from figurebook.english.phrases import stems
from figurebook.english.stems import stem

BROAD = stems("trend, general, overall, trajectory, gradual, pattern, net, period, time")
BRIEF = stems("dip, spike, uptick, upturn, downturn, jump, slip, recover, recovery, rebound")


def step_terms(setting: Setting, cue: Term, course: Course) -> list[Term]:
    """The quantifiers that range over steps ("every year") and not over lines ("every curve")."""
    lines = [dim for dim in course.table.free if dim is not course.along]

    def is_over_steps(term: Term) -> bool:
        if term.kind in ("always", "generally"):
            return True
        if term.kind not in ("all", "most") or dim_of(term, course.table) in lines:
            return False
        unnumbered = not (lines and term.number) and term.word != "all"
        return term.dim is course.along or (term.start > cue.start and (unnumbered or not lines))

    return list(filter(is_over_steps, setting.clause.every(Tag.QUANT)))


def manner_of(setting: Setting, cue: Term, course: Course, steps: Sequence[Term]) -> Manner:
    clause = setting.clause
    said = {term.kind for term in (*steps, *clause.every(Tag.MANNER))}
    words = {term.word for term in steps}
    if said & {"generally", "most"}:
        return "overall"
    if "all" in said:
        return "every step"
    if "monotonic" in said or not all(map(is_spanning, steps)) or (words and clause.has(Tag.STAY)):
        return "monotonic"
    if "steadily" in said or "throughout" in words:
        return "steadily"
    if clause.has(Tag.QUANT, "never", "none") and not course.given[1]:
        return "somewhere"
    return _unqualified(setting, cue, course)


def _unqualified(setting: Setting, cue: Term, course: Course) -> Manner:
    clause = setting.clause
    is_broad = any(stem(term.word) in BROAD for term in clause.terms) or clause.has(Tag.ALONG)
    if course.given[1]:
        return "overall" if is_broad and course.given[0] else "ends"
    if course.legs[0] != WHOLE:
        return "sets off"
    is_event = stem(cue.word) in BRIEF or clause.beside(cue, -1, [Tag.PLAIN]).tag in (
        Tag.A,
        Tag.THE,
    )
    is_part = setting.in_story or clause.has(Tag.VAGUE) or (is_event and not is_broad)
    return "somewhere" if is_part else "overall"
