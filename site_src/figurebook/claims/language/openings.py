"""How a clause opens: with a subject of its own, or leaning on the clause before."""

from figurebook.claims.language.clauses import Clause
from figurebook.claims.language.terms import CUES, VERBS, Tag, Term

PREDICATES = (*CUES, *VERBS, Tag.AMOUNT, Tag.EDGE, Tag.NOT, Tag.RANGE)
PRONOUNS = (Tag.IT, Tag.ITS)
ADVERBS = (Tag.PREP, Tag.COMMA, Tag.MANNER, Tag.VAGUE, Tag.BASIS, Tag.TOTAL, Tag.ONLY, Tag.MEAN)


def opening(clause: Clause) -> Term:
    """The first term after any adverb, or phrase of place."""
    in_with = clause.terms[0].kind == "with" and bool(clause.links or clause.first(*CUES))

    def is_lead_in(term: Term) -> bool:
        is_place = bool(term.role) and term.tag not in (*PREDICATES, *PRONOUNS) and not in_with
        return term.tag in ADVERBS or is_place or (term.tag is Tag.PLAIN and term.dim is None)

    return next((term for term in clause.terms if not is_lead_in(term)), clause.terms[-1])


def has_subject(clause: Clause) -> bool:
    first = opening(clause)
    following = clause.beside(first, 1)
    if first.tag is Tag.QUANT:
        return first.kind not in ("always", "never", "generally") and not first.role
    if first.tag in (Tag.UNKNOWN, Tag.TOPIC):  # a verb, if it takes its object at once
        takes_object = following.tag in (Tag.SUPER, Tag.COMP, Tag.AMOUNT, Tag.PREP)
        return not takes_object or bool(clause.first(*VERBS, Tag.MOVE))
    if first.tag in (Tag.THE, Tag.PLAIN):  # "and the lowest cost"
        return bool(clause.first(*VERBS)) or following.tag not in (Tag.SUPER, Tag.PEAK)
    return first.tag not in (*PREDICATES, *PRONOUNS, Tag.A)
