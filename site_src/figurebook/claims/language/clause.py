"""A part of a sentence that claims one thing, as a production sees it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from figurebook.claims.language.terms import NOTHING, Tag, Term, every, first, tags

CUES = tags("""
    most peak more beat move change flat waver cross follow alike differ correlate polar ordinal
""")
PREDICATES = CUES | tags("amount listed range")
PIVOTS = tags("than beat cross alike follow")  # a rival comes after these
# The terms that a production has to take. Any other is read alike for all of them, or is neutral.
CORE = (PREDICATES - {"listed"}) | tags("""
    than reach stay vague frame guess time point count others except equals after before between
    hedge
""")


class Clause:
    def __init__(self, terms: Sequence[Term], link: str = "", anchor: Term | None = None) -> None:
        self.terms = terms
        self.link = link  # what joins it to the clause before: "and", "with", "which", "aside"
        self.anchor = anchor  # of an aside, the name that it follows
        self.tags = frozenset(term.tag for term in terms)
        self.theirs = _after_pivot(terms)  # what follows "than", "beats" or "twice"
        self.rivals = self._rivals()
        self.ours = [term for term in terms if term not in self.rivals] if self.rivals else terms
        self.subject = list(self._subject())  # the names before what is claimed, but for places
        self.core = list(self._core())  # what a production's shape is matched against

    def has(self, *tags: Tag) -> bool:
        return not self.tags.isdisjoint(tags)

    def first(self, *tags: Tag) -> Term | None:
        return None if self.tags.isdisjoint(tags) else first(self.terms, *tags)

    def every(self, *tags: Tag) -> list[Term]:
        return [] if self.tags.isdisjoint(tags) else every(self.terms, *tags)

    def says(self, *words: str) -> bool:
        return any(term.word in words for term in self.terms)

    def is_of_kind(self, tag: Tag, *kinds: str) -> bool:
        return any(term.kind in kinds for term in self.every(tag))

    def before(self, term: Term) -> list[Term]:
        return [other for other in self.terms if other.end <= term.start]

    def after(self, term: Term) -> list[Term]:
        return [other for other in self.terms if other.start >= term.end]

    def previous(self, term: Term) -> Term:
        return next(reversed(self.before(term)), NOTHING)

    def next(self, term: Term) -> Term:
        return next(iter(self.after(term)), NOTHING)

    @property
    def has_verb(self) -> bool:
        return self.has("be", "verb", "move", "beat", "reach", "stay", "peak")

    @property
    def ranks_its_value(self) -> bool:
        """A clause that supplies a value is no evidence for itself, but it may rank that value."""
        return self.has("most", "peak", "than", "beat", "derived")

    def _rivals(self) -> list[Term]:
        """In "higher than in 2017" and "twice its value in 2017", a place is the rival."""
        takes_places = self.has("than") or bool(first(self.theirs[:1], "its", "that"))
        is_ratio_of = any(map(is_ratio, self.terms)) and not _is_place(
            first(self.theirs, "name") or NOTHING
        )
        takes_places = takes_places or is_ratio_of
        found = every(self.theirs, "name", "edge", "others")
        return found if takes_places else [term for term in found if not _is_place(term)]

    def _subject(self) -> Iterator[Term]:
        for term in self.ours:
            if term.tag in PREDICATES or term.tag in ("reach", "stay"):
                return
            if term.tag == "name" and term.role in ("", "of", "with"):
                yield term

    def _core(self) -> Iterator[Term]:
        for term in self.terms:
            if term.tag == "amount" and term.role in ("from", "to", "by"):
                yield replace(term, tag=term.role)
            elif self.rivals and term is self.rivals[0]:
                yield replace(term, tag="rival")
            elif self.subject and term is self.subject[0]:
                yield replace(term, tag="subject")
            elif term.tag in CORE and not self._is_taken(term):
                yield term

    def _is_taken(self, term: Term) -> bool:
        """ "except" by its name, "others" by the rival, and "next" by a named position."""
        names = self.every("name")
        if term.tag == "except":
            return any(name.role == "except" for name in names)
        if term.kind == "order":
            return any(name.dim == "x" for name in names) and not self.has("than", "beat", "most")
        return term.tag == "others" and bool(self.rivals or any(n.is_several for n in names))


def _is_place(term: Term) -> bool:
    is_deadline = (term.role, term.kind) == ("by", "number")
    return term.tag == "edge" or term.role in ("at", "except") or is_deadline


def is_ratio(term: Term) -> bool:
    """ "twice" and "half of"; but not "doubled", or "more than half"."""
    if term.tag != "amount" or (term.kind == "multiple" and term.word.endswith(("s", "d", "g"))):
        return False
    return term.amount.unit == "times" or (term.amount.fraction and term.amount.relation != "above")


def _after_pivot(terms: Sequence[Term]) -> Sequence[Term]:
    pivots = [index for index, term in enumerate(terms) if term.tag in PIVOTS or is_ratio(term)]
    opens_with_share = pivots == [0] and terms[0].tag == "amount" and terms[0].amount.unit == "%"
    if not pivots or (opens_with_share and not first(terms, "its", "that")):  # "A third cycle"
        return ()
    start = next((index for index in pivots if terms[index].tag == "than"), pivots[0])
    stop = next((i for i in range(start, len(terms)) if terms[i].tag == "comma"), len(terms))
    return terms[start + 1 : stop]
