"""Constructions that change what a clause claims, in ways that no rule models.

A clause with one of them may still be supported, but it is never contradicted.
"""

from collections.abc import Callable
from itertools import pairwise

from figurebook.claims.language.clauses import VERBS
from figurebook.claims.language.phrases import stem
from figurebook.claims.language.terms import CUES, Tag
from figurebook.claims.rules.setting import Setting, names_of
from figurebook.claims.values.table import Dim

FILLERS = (Tag.THE, Tag.A, Tag.PREP, Tag.VERB)


def _guessed_name(setting: Setting) -> bool:
    """ "The coastal sites", for the label "Coastal North"."""
    return any(name.guessed for term in setting.mentions for name in term.names)


def _vague_place(setting: Setting) -> bool:
    """ "Later", "at small budgets"; or "at the end" of something that has no order."""
    clause, placed = setting.clause, Dim.X in names_of(setting.mentions)
    harmless = {"time": placed, "local": clause.has(Tag.PEAK), "onward": bool(setting.stretch)}
    is_vague = any(not harmless.get(term.kind) for term in clause.every(Tag.VAGUE))
    is_pinned = placed and set(setting.table.free()) <= setting.names.keys()
    if is_pinned and not clause.first(*CUES):
        return False
    return is_vague or (setting.hazy and not is_pinned) or (clause.has(Tag.EDGE) and not placed)


def _lost_subject(setting: Setting) -> bool:
    """ "They make up half", after a clause that was not understood."""
    if setting.continues and setting.before.shaky:
        return True
    has_rivals = len(setting.table.free()) > 1 or not setting.layout.ordered
    return setting.clause.has(Tag.IT) and has_rivals and not (setting.implied or setting.context)


def _unnamed_series(setting: Setting) -> bool:
    """Where the text leaves some series' values out, a clause that names none may mean those."""
    is_general = setting.clause.has(Tag.QUANT, "all", "none", "count")
    return setting.stated.lacks_series and Dim.SERIES not in setting.names and not is_general


def _softened_denial(setting: Setting) -> bool:
    """ "Not much higher" and "no clear rise" allow for a little; "not only higher" affirms."""
    clause = setting.clause
    denial = clause.first(Tag.NOT) or clause.has(Tag.QUANT, "none", "never")
    softened = clause.has(Tag.PLAIN, "degree", "size") or clause.has(Tag.ONLY)
    return bool(denial and softened and clause.first(*CUES))


def _near_miss(setting: Setting) -> bool:
    """ "Almost beats", "close to the best", "little growth"."""
    clause = setting.clause
    return any(clause.beside(cue, -1, FILLERS).kind == "near" for cue in clause.every(*CUES))


def _stopped_move(setting: Setting) -> bool:
    """In "its rise ends in 2020", nothing rises in 2020."""
    clause = setting.clause
    following = (clause.beside(move, 1) for move in clause.every(Tag.MOVE))
    return any(term.tag is Tag.EDGE and term.kind == "verb" for term in following)


def _subgroup(setting: Setting) -> bool:
    """ "The best open model" and "small models" speak of only some, and do not say which."""
    for word, noun in pairwise(setting.clause.terms):
        is_group = noun.kind == "group" or (noun.dim is not None and noun.tag is not Tag.QUANT)
        is_own = word.tag is Tag.TOPIC and word.dim is None and not _is_titled(setting, word.word)
        if is_group and (is_own or word.kind == "size"):
            return True
    return False


def _is_titled(setting: Setting, word: str) -> bool:
    return all(stem(part) in setting.words.titled for part in word.split("-"))


def _narrowed_field(setting: Setting) -> bool:
    """ "Of A and B, B is best" ranks B among two."""
    terms = [term for term in setting.left if term.tag is Tag.NAME]
    return setting.clause.has(Tag.SUPER) and any(
        one.names[0].dim is other.names[0].dim and set(one.labels) < set(other.labels)
        for one in terms
        for other in terms
    )


def _graded_verb(setting: Setting) -> bool:
    """ "Struggles most" grades the struggle, and not the value."""
    clause = setting.clause
    return any(
        cue.word in ("most", "least", "more", "less")
        and clause.beside(cue, -1, (Tag.THE,)).tag in (Tag.UNKNOWN, Tag.TOPIC)
        and clause.beside(cue, 1, ()).tag not in (Tag.TOPIC, Tag.UNKNOWN)
        and not clause.first(*VERBS)
        for cue in clause.every(Tag.SUPER, Tag.COMP)
    )


def _the_rest(setting: Setting) -> bool:
    """ "Leaving 40% for the rest" is about whatever has not been named."""
    return setting.clause.has(Tag.OTHERS) and not setting.clause.first(*CUES)


def _missing_statistic(setting: Setting) -> bool:
    """ "The median falls in the second bin", of a figure that plots no medians."""
    return setting.clause.has(Tag.ASPECT, "median") and not setting.aspect


TANGLES: tuple[Callable[[Setting], bool], ...] = (
    _guessed_name,
    _vague_place,
    _lost_subject,
    _unnamed_series,
    _softened_denial,
    _near_miss,
    _stopped_move,
    _subgroup,
    _narrowed_field,
    _graded_verb,
    _the_rest,
    _missing_statistic,
)


def is_tangled(setting: Setting) -> bool:
    return any(tangle(setting) for tangle in TANGLES)
