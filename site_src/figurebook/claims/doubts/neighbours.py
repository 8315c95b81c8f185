"""Signs, in the clauses around one, that it does not say what it would say alone."""

from collections.abc import Sequence

from figurebook.claims.doubts.starkness import is_involved
from figurebook.claims.language.clauses import Clause
from figurebook.claims.language.openings import has_subject
from figurebook.claims.language.terms import VERBS, Tag
from figurebook.claims.rules.setting import Setting, names_of
from figurebook.claims.scopes import TURNS
from figurebook.claims.statements.judgement import Judgement
from figurebook.claims.values.table import Dim

DERIVED = (Tag.GAP, Tag.MOVE, Tag.SPREAD, Tag.TOTAL, Tag.MEAN, Tag.ASPECT)


def is_unsafe(
    judgement: Judgement, setting: Setting, sentence: Sequence[Clause], sequel: Sequence[Clause]
) -> bool:
    """Whether to withhold a contradiction. `sequel` is the next sentence."""
    clause = setting.clause
    index = next(i for i, other in enumerate(sentence) if other is clause)
    if _is_qualified(sentence[index : index + 2]) or _is_first_act(setting, sequel):
        return True
    if index and any(sign(sentence[index - 1], clause) for sign in (_borrows_noun, _limits_field)):
        return True
    if setting.stated.from_file:
        return False
    return (judgement.stark and is_involved(setting, sentence)) or _follows_unknown(
        sentence[:index]
    )


def _follows_unknown(earlier: Sequence[Clause]) -> bool:
    """A word that was not understood may have set the scope for the rest of its sentence."""
    return any(clause.has(Tag.UNKNOWN) for clause in earlier)


def _is_qualified(pair: Sequence[Clause]) -> bool:
    """By the clause beside it: "is first or second", "is highest where the two are closest"."""
    is_choice = any(link.word == "or" for clause in pair for link in clause.links)
    return is_choice or any(_narrows(pair[0], after) for after in pair[1:])


def _narrows(clause: Clause, after: Clause) -> bool:
    """Also "in every group but the youngest"."""
    links = [link.word for link in after.links]
    is_exception = links == ["but"] and clause.has(Tag.QUANT) and not after.first(*VERBS, Tag.MOVE)
    return links == ["where"] or is_exception


def _borrows_noun(before: Clause, clause: Clause) -> bool:
    """In "A has the widest gap, and B the narrowest", B's value is not the lowest."""
    cue = clause.first(Tag.SUPER, Tag.COMP)
    if not cue or clause.beside(cue, 1, ()).tag in (*DERIVED, Tag.TOPIC, Tag.NAME, Tag.THAN):
        return False
    graded = (before.beside(other, 1) for other in before.every(cue.tag))
    return any(noun.tag in (*DERIVED, Tag.FOREIGN, Tag.UNKNOWN) for noun in graded)


def _limits_field(before: Clause, clause: Clause) -> bool:
    """ "Among those under 100 ms, A is best"."""
    is_phrase = before.terms[0].word.split(" ")[0] in ("among", "of") and not before.first(*VERBS)
    return is_phrase and clause.has(Tag.SUPER)


def _is_first_act(setting: Setting, sequel: Sequence[Clause]) -> bool:
    """ "It rises steadily. Then it falls." """
    clause = setting.clause
    if not sequel or has_subject(sequel[0]) or clause.has(Tag.QUANT) or setting.stated.from_file:
        return False
    return Dim.X not in names_of(setting.mentions) and is_story([clause, *sequel[:2]])


def is_story(clauses: Sequence[Clause]) -> bool:
    """Whether one subject goes different ways, as in "rises, peaks and then falls"."""
    turning = [clause for clause in clauses if clause.first(*TURNS)]
    ways = {(term.tag, term.sign) for clause in turning for term in clause.every(*TURNS)}
    named = {term.labels for clause in turning for term in clause.every(Tag.NAME) if not term.role}
    return len(turning) > 1 and len(ways) > 1 and len(named) < 2
