"""A sentence's terms, cut into clauses, with the role of each name and amount."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from figurebook.claims.language import counting, grouping, senses
from figurebook.claims.language.grouping import IDLE, get, skip
from figurebook.claims.language.roles import with_roles
from figurebook.claims.language.terms import CUES, VERBS, Role, Tag, Term

# In order, each with the tags of the terms at which it may start.
PASSES: dict[grouping.Pass, set[Tag]] = {
    grouping.aside: {Tag.OPEN, Tag.CLOSE},
    grouping.attached_amount: {Tag.NAME},
    grouping.adjectives: {Tag.COMMA, Tag.AND, Tag.BREAK},
    senses.passive: {Tag.BEAT},
    senses.noun_of_place: {Tag.SUPER, Tag.EDGE, Tag.ORDINAL, Tag.PLAIN},
    counting.most: {Tag.SUPER},
    senses.extremes: {Tag.SUPER},
    senses.particle: {Tag.ONLY, Tag.PREP, Tag.ALIKE},
    senses.likeness: {Tag.ALIKE},
    senses.opponent: {Tag.THAN},
    senses.all_but: {Tag.BREAK},
    counting.quantifier: {Tag.QUANT, Tag.PLAIN},
    grouping.amount_range: {Tag.AMOUNT},
    grouping.shared_hedge: {Tag.AMOUNT},
    grouping.offset: {Tag.AMOUNT},
    counting.count: {Tag.AMOUNT},
    senses.varied_position: {Tag.MOVE, Tag.AMOUNT},
    counting.ordinal: {Tag.ORDINAL, Tag.EDGE},
    senses.along: {Tag.PREP, Tag.PLAIN},
    senses.relative_place: {Tag.SUPER, Tag.COMP},
    grouping.restated: {Tag.NAME},
    grouping.chain: {Tag.NAME},
    grouping.listing: {Tag.NAME, Tag.AMOUNT},
    grouping.paired_places: {Tag.NAME},
}
LINKS = (Tag.COMMA, Tag.AND, Tag.BREAK, Tag.COLON)
SAYS = frozenset([*CUES, Tag.AMOUNT, Tag.DATA, Tag.POLAR])
CLAIMING = frozenset([*CUES, Tag.AMOUNT, Tag.POLAR, Tag.ORDINAL])
LONGEST_LABEL = 8  # terms, in "Best model: ..."
LONGEST_CLAUSE = 60
LOOK_AHEAD = 12


@dataclass(frozen=True)
class Clause:
    terms: tuple[Term, ...]
    links: tuple[Term, ...] = ()  # what joins it to the clause before

    def every(self, *tags: Tag) -> list[Term]:
        if self.tags.isdisjoint(tags):
            return []
        return [term for term in self.terms if term.tag in tags]

    def first(self, *tags: Tag) -> Term | None:
        return None if self.tags.isdisjoint(tags) else self.every(*tags)[0]

    def has(self, tag: Tag, *kinds: str) -> bool:
        return tag in self.tags and (not kinds or any(t.kind in kinds for t in self.every(tag)))

    @cached_property
    def tags(self) -> frozenset[Tag]:
        return frozenset([term.tag for term in self.terms])

    def beside(self, term: Term, step: int, idle: Sequence[Tag] = IDLE) -> Term:
        """The nearest term before (-1) or after (1) that says anything."""
        index = self._indices[term.start] + step
        while get(self.terms, index).tag in idle:
            index += step
        return get(self.terms, index)

    def exclusive(self) -> "Clause | None":
        """ "A is the only line that falls" as "only A falls"."""
        only, name = self.first(Tag.ONLY), self.first(Tag.NAME)
        if not only or not name or name.start > only.start:
            return None
        if self.beside(only, -1, ()).tag is not Tag.THE:
            return None
        terms = (replace(term, role="only") if term is name else term for term in self.terms)
        return Clause(tuple(terms), self.links)

    def recast(self, role: Role, other: Role) -> "Clause":
        terms = (replace(term, role=other) if term.role == role else term for term in self.terms)
        return Clause(tuple(terms), self.links)

    @cached_property
    def _indices(self) -> dict[int, int]:
        return {term.start: index for index, term in enumerate(self.terms)}

    @cached_property
    def says(self) -> bool:
        return _says(self.terms)


def clauses(terms: Sequence[Term], named_points: bool) -> tuple[list[Term], list[Clause]]:
    """The label before a colon, if the sentence opens with one, and the clauses after it."""
    present = {term.tag for term in terms}
    for rule, tags in PASSES.items():
        # Among named points, "at the lowest cost" ranks a point, and is no position.
        if not present.isdisjoint(tags) and not (named_points and rule is senses.relative_place):
            terms = grouping.rewritten(terms, rule, tags)
            present = {term.tag for term in terms}
    colon = next((i for i, t in enumerate(terms[:LONGEST_LABEL]) if t.tag is Tag.COLON), -1)
    if any(term.tag in (*VERBS, Tag.AMOUNT) for term in terms[: colon + 1]):
        colon = -1
    if _is_answer(terms[: colon + 1], terms[colon + 1 :]):
        terms = [
            *terms[:colon],
            replace(terms[colon], tag=Tag.VERB, kind="be"),
            *terms[colon + 1 :],
        ]
        colon = -1
    body = _without_lead_in(terms[colon + 1 :])
    return list(terms[: colon + 1]), [
        Clause(with_roles(part.terms), part.links) for part in _merged(list(_segments(body)))
    ]


def may_claim(terms: Sequence[Term]) -> bool:
    """A quick test, which most lines of a legend or of a listing fail."""
    return any(term.tag in CLAIMING or term.word in ("<", ">", "last") for term in terms)


def _is_answer(label: Sequence[Term], rest: Sequence[Term]) -> bool:
    """ "Best on Trivia: Kestrel (82%)" is one clause."""
    only_names = all(term.tag in (*IDLE, Tag.NAME, Tag.PREP, Tag.AMOUNT) for term in rest)
    return get(label, 0).tag is Tag.SUPER and get(rest, 0).tag is Tag.NAME and only_names


def _says(terms: Sequence[Term]) -> bool:
    return any(
        term.tag in SAYS
        or term.kind in ("count", "<", ">")
        or any(name.amount or name.listed for name in term.names)
        for term in terms
    )


def _without_lead_in(terms: Sequence[Term]) -> Sequence[Term]:
    """ "The chart shows that"."""
    that = next((i for i, term in enumerate(terms) if term.tag is Tag.THAT), 0)
    lead = terms[:that]
    stops = (Tag.NAME, Tag.HEDGE, Tag.NOT, Tag.FRAME, Tag.QUANT)
    if not that or _says(lead) or any(term.tag in stops for term in lead):
        return terms
    return terms[that + 1 :] if any(term.tag is Tag.VERB for term in lead) else terms


def _segments(terms: Sequence[Term]) -> Iterator[Clause]:
    """Cut at every place where a clause could end."""
    links: list[Term] = []
    current: list[Term] = []
    for index, term in enumerate(terms):
        is_link = term.tag in LINKS
        if current and (is_link or _opens(terms, index, current)):
            yield Clause(tuple(current), tuple(links))
            links, current = [], []
        (links if is_link else current).append(term)
    if current:
        yield Clause(tuple(current), tuple(links))


def _opens(terms: Sequence[Term], index: int, current: Sequence[Term]) -> bool:
    term, following = terms[index], get(terms, index + 1)
    if term.tag in (Tag.CAUSE, Tag.FOLLOW) or len(current) >= LONGEST_CLAUSE:
        return True
    if term.tag is not Tag.PREP or not _says(current):
        return False
    if term.kind in ("before", "after", "until", "since"):  # "before falling", "until it peaks"
        after = get(terms, skip(terms, index + 1, [Tag.PLAIN]))
        return after.tag is Tag.IT or (after.word.split(" ")[0].endswith("ing") and not after.names)
    if term.kind == "with":
        ahead = terms[index + 1 : index + LOOK_AHEAD]
        end = next((i for i, other in enumerate(ahead) if other.tag in LINKS), len(ahead))
        return _says(ahead[:end]) and not any(t.tag is Tag.CORRELATE for t in current)
    second = following.tag in (Tag.THE, Tag.ITS) and get(terms, index + 2).tag is Tag.SUPER
    return term.word == "at" and second and any(t.tag is Tag.SUPER for t in current)


def _merged(segments: list[Clause]) -> list[Clause]:
    """A piece that says nothing by itself belongs to a neighbour."""
    done: list[Clause] = []
    waiting: list[Clause] = []
    for index, segment in enumerate(segments):
        if segment.says or _stands_alone(segment, bool(done) and not waiting):
            done.append(_joined(*waiting, segment))
            waiting = []
        elif done and not waiting and _trails(segment, segments[index + 1 : index + 2]):
            count = 2 if _resumes(done, segment) else 1
            done[-count:] = [_joined(*done[-count:], segment)]
        elif _is_idle(segment):
            continue
        else:
            waiting = [*waiting[-LOOK_AHEAD:], segment]
    return [*done, _joined(*waiting)] if waiting else done


def _stands_alone(segment: Clause, follows: bool) -> bool:
    """It has a verb of its own, or is an opinion, though nothing in it can be checked."""
    if segment.first(Tag.CAUSE, Tag.HEDGE, Tag.FRAME) or (follows and _is_denial(segment)):
        return True
    if follows and any(link.kind == "then" for link in segment.links) and segment.first(Tag.NAME):
        return True
    if follows and [term.tag for term in segment.terms[:3]] == [Tag.NAME, Tag.PREP, Tag.NAME]:
        return any(link.tag is Tag.AND for link in segment.links)  # "A wins on X, and B on Y"
    verb = segment.first(*VERBS)
    if verb and follows and verb is segment.terms[0] and segment.links[-1:] == segment.links[:1]:
        return segment.links[-1].tag is not Tag.COMMA if segment.links else False
    if (
        follows
        and segment.first(Tag.UNKNOWN, Tag.FOREIGN)
        and not segment.first(Tag.NAME, Tag.QUANT)
    ):
        return segment.terms[0].tag is not Tag.PREP or segment.terms[0].kind == "with"
    return verb is not None and not segment.has(Tag.PREP, "except")


def _is_denial(segment: Clause) -> bool:
    """ "..., but not on Trivia", "... and no outliers"."""
    first = segment.terms[0]
    return first.word == "no" or (first.tag is Tag.NOT and first.word != "nor")


def _trails(segment: Clause, following: Sequence[Clause]) -> bool:
    if any(link.tag is Tag.BREAK and link.kind != "aside" for link in segment.links):
        return False
    opens_next = bool(following) and any(link.tag is Tag.AND for link in segment.links)
    is_scope = segment.terms[0].tag in (Tag.PREP, Tag.QUANT)
    return not opens_next or (is_scope and not _is_fronted(following[0]))


def _is_fronted(following: Clause) -> bool:
    return [link.tag for link in following.links] == [Tag.COMMA]


def _resumes(done: list[Clause], segment: Clause) -> bool:
    """ "The steepest fall, 21 points, occurs in May": the middle is an aside."""
    is_aside = all(term.tag in (*IDLE, Tag.AMOUNT, Tag.DATA, Tag.PREP) for term in done[-1].terms)
    return len(done) > 1 and is_aside and segment.terms[0].tag in VERBS


def _is_idle(segment: Clause) -> bool:
    """ "Overall," and "Curiously,"."""
    if segment.terms[0].tag is Tag.PREP:
        return all(term.tag in (*IDLE, Tag.PREP) for term in segment.terms)
    adverb = all(term.tag is Tag.PLAIN or term.word.endswith("ly") for term in segment.terms)
    return adverb and not segment.first(Tag.QUANT, Tag.MANNER, Tag.VAGUE, Tag.EDGE, Tag.NAME)


def _joined(*parts: Clause) -> Clause:
    terms = [term for part in parts[1:] for term in (*part.links, *part.terms)]
    return Clause((*parts[0].terms, *terms), parts[0].links)
