"""What each name and amount is to its clause: after which preposition, and on which side."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from figurebook.claims.language.grouping import get
from figurebook.claims.language.terms import CUES, VERBS, Role, Tag, Term

PLACED = (Tag.NAME, Tag.AMOUNT, Tag.DATA, Tag.EDGE, Tag.PEAK, Tag.QUANT)  # these take a role
COMPARING = frozenset([Tag.THAN, Tag.COMP, Tag.BEAT, Tag.CROSS, Tag.ALIKE, Tag.AMOUNT])
OPENS_AS = ("as", "as many", "as much")
LOOK_BACK = 12  # terms


def with_roles(terms: Sequence[Term]) -> tuple[Term, ...]:
    """Each name or amount takes the role of the preposition before it, and a side."""
    done: list[Term] = []
    role, right = "", False
    compares = any(term.tag in COMPARING or term.kind == "over" for term in terms)
    for index, term in enumerate(terms):
        if term.tag is Tag.PREP:
            keeps = role in ("except", "only", "from", "to") and term.kind in ("at", "of", "about")
            role = role if keeps else term.kind
        elif term.tag is Tag.ONLY:
            role = "only"
        right = right or (compares and _is_pivot(terms, index))
        is_bare = not role and not right
        done.append(
            term if is_bare else replace(term, role=term.role or cast(Role, role), right=right)
        )
        ends_phrase = term.tag in (*PLACED, *CUES, *VERBS, Tag.COMMA, Tag.THAN)
        if ends_phrase and not (term.tag is Tag.QUANT and get(terms, index + 1).names):
            role = ""
    return tuple(done)


def _is_pivot(terms: Sequence[Term], index: int) -> bool:
    """Whether the other side of a comparison starts here."""
    term, before = terms[index], get(terms, index - 1)
    if term.word == "against" and any(other.tag is Tag.SUPER for other in terms[:index]):
        return False  # "the best defence against A"
    if term.tag is Tag.THAN or before.tag in (Tag.BEAT, Tag.CROSS):
        return True
    if term.tag is Tag.PREP and term.kind in ("over", "to", "with", "from"):
        return (
            term.kind == "over"
            or before.tag is Tag.ALIKE
            or before.word in ("superior", "inferior")
        )
    earlier = terms[max(index - LOOK_BACK, 0) : index]
    if term.word == "as":  # "twice as many bugs as", "the same value as"
        return any(other.word in OPENS_AS or other.tag is Tag.ALIKE for other in earlier)
    multiple = any(amount.unit == "times" or amount.fraction for amount in before.amounts)
    is_verb = before.word.endswith(("ed", "ing", "ves"))
    opens_name = term.tag in (Tag.ITS, Tag.THE, Tag.NAME, Tag.THAT) or term.kind == "of"
    return multiple and opens_name and not is_verb and not any(
        other.tag is Tag.THAN or other.word in OPENS_AS for other in terms[index:]
    )  # fmt: skip
