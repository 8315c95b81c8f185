"""Orders of words that English does not have. Text that has one was garbled, or misread by us."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from figurebook.claims.language.terms import Tag, Term, shape, spelled

ALIKE: dict[str, Tag] = {"has": "be", "have": "be", "every": "a"}  # they keep the same company
RUN_ON = re.compile(r"[a-z0-9%] (?:The|In|On|At|For|All|Both) [a-z]")  # "Rents in Oslo The price"
DANGLING = shape(
    "(the | a | at | of | with | by | from | to | between | over | than | except) ($ | than)"
)
OUT_OF_ORDER = shape("""
      ^ be | ^ (move | stay | beat | most) (plain | manner | degree)* name | ^ most at noun
    | (be | and | comma | as | only) $ | (move | reach) (each name | name $)
    | (the | a | at | of | with | by | from | between | than) (be | $)
    | (the | a) (the | a | at | of | with | by | from | to | between | not)
    | (?<! verb) (at | of | with | by | from) (at | of | with | by | from | to | not)
    | (of | between | be) and | (of | between) comma | than (to | not | edge) | at (beat | reach)
    | amount amount | as as | (noun | topic | move) scale | manner name | by name amount
    | most (noun | topic) the | (noun | topic | name) most ($ | be)
    | (be | verb) the? name (the | a | most | topic most)
""")


def is_sentence(terms: Iterable[Term], text: str) -> bool:
    return not OUT_OF_ORDER.search(_spelled(terms)) and not RUN_ON.search(text)


def is_clause(terms: Iterable[Term]) -> bool:
    return not DANGLING.search(_spelled(terms))


def _spelled(terms: Iterable[Term]) -> str:
    said = (term for term in terms if term.word != ".")
    return spelled(replace(t, tag=ALIKE[t.word]) if t.word in ALIKE else t for t in said)
