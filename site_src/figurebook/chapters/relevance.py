"""Whether a clause is shown to be about a figure.

A description is about its figure throughout, so the checker may pass over a word that it does not
know. A chapter speaks of many things, and that word may be the one that says which.
"""

from collections.abc import Sequence

from figurebook.arithmetic.tabulating import table_of
from figurebook.claims.language.cutting import phrased
from figurebook.claims.language.glossary import glossary_of
from figurebook.claims.language.tagging import tagged
from figurebook.claims.language.terms import Term, first
from figurebook.english.lexicon import words
from figurebook.model.figure import Figure
from figurebook.model.span import Span
from figurebook.text.sentences import Sentence

# In a chapter these may change the subject: "We surveyed 900 visitors", "Nationally, loans fell".
OTHER_SCOPE = words("""
    we locally regionally nationally nationwide internationally global globally worldwide
""")


class Relevance:
    def __init__(self, figure: Figure) -> None:
        self._words = glossary_of(figure, table_of(figure))

    def of(self, clause: Span, sentence: Sentence, previous: Sentence | None) -> tuple[int, ...]:
        """How many of the figure's words it has, then its sentence, then the sentence before.

        Nothing, unless it is about the figure.
        """
        terms, earlier = self._terms(sentence), self._terms(previous) if previous else []
        own = [term for term in terms if sentence.span(term.start, term.end).overlaps(clause)]
        lead = terms[: terms.index(own[0])] if own else []
        if self._unknown(own):
            is_about = False
        elif any(self._words.is_measure(term.word) for term in _known(own)):
            is_about = not any(map(_narrows, self._unknown(lead)))
        elif self._unknown(lead):  # "Fares held, but Tram rose"
            is_about = False
        elif _known([*lead, *own]):
            is_about = not first(earlier, "foreign")  # "Prices were mixed. Tram rose."
        else:  # "It fell."
            is_about = bool(_known(earlier)) and not self._unknown(earlier)
        return tuple(len(_known(each)) for each in (own, terms, earlier)) if is_about else ()

    def _terms(self, sentence: Sentence) -> Sequence[Term]:
        return phrased(tagged(sentence.tokens, {}, self._words), self._words)

    def _unknown(self, terms: Sequence[Term]) -> list[Term]:
        """One unknown verb may follow a word of the figure's own: "Tram ferried"."""
        found = list(filter(self._is_unknown, terms))
        verb = next((term for term in found if term.kind == "verb"), None)
        has_subject = verb is not None and bool(_known(terms[: terms.index(verb)]))
        return [term for term in found if term is not verb or not has_subject]

    def _is_unknown(self, term: Term) -> bool:
        is_year = term.tag == "topic" and term.kind == "number"  # the checker lets any year pass
        if is_year or term.word in OTHER_SCOPE:
            return term.tag != "name" and not self._words.is_topic(term.word)
        return term.tag in ("word", "foreign", "forecast")


def _known(terms: Sequence[Term]) -> list[Term]:
    """The figure's own words. A year or another number could be any figure's."""
    return [t for t in terms if t.tag in ("name", "topic") and t.kind not in ("number", "date")]


def _narrows(term: Term) -> bool:
    """ "In Lyon, ...", "At weekends, ...", "In 1990, ..."."""
    return term.role == "at" or term.kind in ("proper", "number")
