"""A sentence's terms, grouped into phrases and cut into clauses."""

from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.claims.language.amounts import qualifiers, units
from figurebook.claims.language.clause import PREDICATES, Clause, is_ratio
from figurebook.claims.language.counts import counts
from figurebook.claims.language.glossary import Glossary
from figurebook.claims.language.phrases import changes, phrases
from figurebook.claims.language.places import places, with_positions
from figurebook.claims.language.rewriting import Terms
from figurebook.claims.language.terms import Term, every, first, shape, spelled, tags

Segment = tuple[str, Terms]  # with its link to the piece before
PREPOSITIONS = tags("at of with by from to between after before over except than")
NOUN_PHRASE = tags("the a its plain degree noun topic word foreign edge derived name each peak")
SEPARATORS = tags("comma and break colon")
UNREAD = tags("word foreign frame vague than")
BREAKS = ("break", ";", "then")
LIST = shape("name (plain | noun | topic | word)* (comma | and)+ (the | plain | noun)* name")
SECOND_RANK = shape("(to | at) the .? most")
GAPPED = shape("the? name at the? noun? name noun? plain?")
SUBJECT_AFTER_PLACE = shape(  # "In May | Tram is ..."
    """(^ | and | break | comma) (at | by) the? name
    (?= (name | each) (be | verb | move | beat | peak | reach))"""
)
GOES_ON_AS_CLAUSE = shape("""
    (plain | noun | topic | word | its | derived | each)*
    (be | verb | move | beat | peak | reach | the most | ordinal
     | listed | (at | with | by | of)? a? amount)
""")


def phrased(terms: Terms, words: Glossary) -> Terms:
    terms = with_positions(units.apply(terms, words), words)
    for rules in (places, qualifiers, phrases, counts, changes):
        terms = rules.apply(terms, words)
    return _with_roles(terms, words.spelled)


def _with_roles(terms: Terms, titled: set[str]) -> Terms:
    """Each word of a noun phrase takes the preposition before it as its role."""
    found: Terms = []
    role, subjects = "", {match.end() for match in SUBJECT_AFTER_PLACE.finditer(spelled(terms))}
    for index, term in enumerate(terms):
        role = "" if index in subjects and term.dim != terms[index - 1].dim else role
        if term.kind == "about" and term.word not in ("near", "close"):  # it hedges no number
            term = replace(term, tag="plain")
        is_pronoun = term.word == "one" and first(found[-1:], "the")
        if term.tag == "count" and (is_pronoun or term.word in titled):
            term = replace(term, tag="plain")
        if term.tag in ("graded", "bound", "part"):  # it found nothing to qualify
            term = replace(term, tag="word", kind="")
        if role and (term.tag in NOUN_PHRASE or term.tag == "amount"):
            term = replace(term, role=role)
        role = term.tag if term.tag in PREPOSITIONS else role * (term.tag in NOUN_PHRASE)
        found.append(term)
    return found


def clauses_of(terms: Sequence[Term]) -> list[Clause]:
    """An aside in brackets is a clause of its own, after the one that it interrupts."""
    main, asides = _without_asides(terms)
    found = [Clause(own, link) for link, own in _joined(_pieces(_with_lists(main)))]
    for anchor, aside in asides:
        for index, clause in enumerate(clauses_of(aside)):
            at = sum(other.terms[0].start < clause.terms[0].start for other in found)
            own = Clause(clause.terms, "aside,") if index else Clause(clause.terms, "aside", anchor)
            found.insert(at, own)
    return found


def _without_asides(terms: Sequence[Term]) -> tuple[Terms, list[tuple[Term | None, Terms]]]:
    """One that claims nothing is read in line: "5.1% (2023)", "Tram (orange line)"."""
    main: Terms = []
    asides: list[tuple[Term | None, Terms]] = []
    inside: Terms | None = None
    for term in (*terms, Term("close", 0, 0, ")")):
        if term.tag == "open":
            inside = inside or []
        elif term.tag != "close":
            (main if inside is None else inside).append(term)
        elif inside is not None:
            if any(t.tag in PREDICATES and t.tag != "listed" for t in inside):
                asides.append((_anchor(main, has_asides=bool(asides)), inside))
            elif first(inside, "listed") or not first(inside, *UNREAD):
                main += [replace(t, role="at") for t in every(inside, "name", "stretch", "listed")]
            inside = None
    return main, asides


def _anchor(before: Terms, has_asides: bool) -> Term | None:
    """In "Housing and Food (60%)", the number is of both."""
    said = [term for term in before[-5:] if term.tag not in ("noun", "plain")]
    name = first(said[-1:], "name")
    is_pair = [term.tag for term in said[-3:]] == ["name", "and", "name"] and not has_asides
    if name and is_pair and said[-3].dim == name.dim:
        return replace(name, labels=said[-3].labels + name.labels, choice=True)
    return name


def _with_lists(terms: Terms) -> Terms:
    """ "A, B and C". In "A beats B and C trails", the last name opens a clause instead."""
    spelling, at = spelled(terms), 0
    while found := LIST.search(spelling, at):
        start, end = found.span()
        head, tail = terms[start], terms[end - 1]
        if head.dim != tail.dim or _opens_clause(terms, spelling, start, end):
            at = end - 1
            continue
        terms[start:end] = [head.joined(tail).over(terms[start:end])]
        spelling, at = spelling[: start + 1] + spelling[end:], start
    return terms


def _opens_clause(terms: Terms, spelling: str, start: int, end: int) -> bool:
    begin = next((i for i in range(start, 0, -1) if terms[i - 1].tag in SEPARATORS), 0)
    earlier, joint = terms[begin:start], {term.tag for term in terms[start:end]}
    if "and" not in joint and terms[start].kind != "list" and not LIST.match(spelling, end - 1):
        return True  # two names with only a comma between them
    if not any(term.tag in PREDICATES and term.tag != "follow" for term in earlier):
        return False
    is_elliptical = (
        first(terms[end : end + 1], "at") and "comma" in joint and terms[start].kind != "list"
    )
    opens_list = joint >= {"comma", "and"} and LIST.match(spelling, end - 1)
    return bool(is_elliptical or opens_list or GOES_ON_AS_CLAUSE.match(spelling, end))


def _pieces(terms: Terms) -> list[Segment]:
    """Cut at each comma and conjunction, and wherever a second claim begins without one."""
    pieces: list[Segment] = [("", [])]
    for index, term in enumerate(terms):
        link, own = pieces[-1]
        if term.tag in SEPARATORS or _begins_claim(own, terms[index:]):
            opener = "or" if term.word == "or" else (term.tag == "break" and term.kind) or term.tag
            if own:
                pieces.append((opener, []))
            elif link in ("comma", "and") or (not link and opener != "comma"):
                pieces[-1] = (opener, [])
            if term.tag in SEPARATORS or term.tag in ("that", "before", "after"):
                continue
        elif _is_second_number(own, term):
            at = _second_start(own)
            at -= own[at - 1].tag in PREPOSITIONS
            pieces[-1:] = [(link, own[:at]), ("comma", [t for t in own[at:] if t.tag != "than"])]
        pieces[-1][1].append(term)
    return [piece for piece in pieces if piece[1]]


def _begins_claim(own: Terms, rest: Terms) -> bool:
    """ "... followed by B", "... with a low of 5", "... before rising"."""
    term = rest[0]
    if term.tag == "follow" or term.kind == "cause":
        return bool(own) and own[-1].tag != "be"
    if first(own, "most") and SECOND_RANK.match(spelled(rest[:4])):
        return True  # "the highest accuracy at the lowest cost"
    if term.tag not in ("with", "that", "before", "after") or not first(own, *PREDICATES):
        return False
    if term.tag == "with" and not first(rest, *PREDICATES):  # "... of 140 with no outliers"
        return bool(first(own, "amount") and first(rest[1:3], "each", "name"))
    if term.tag == "with" and first(own, "alike", "correlate"):  # "on a par with"
        return False
    if term.kind and first(rest[1:2], "the", "its"):  # "until the peak"
        return False
    return (first(rest, *PREDICATES, *SEPARATORS) or term).tag in PREDICATES


def _is_second_number(own: Terms, term: Term) -> bool:
    """ "5000 donors giving $200", "84% at 90 ms", "31% against 8%"; but not "from 5 to 7"."""
    if term.tag != "amount" or is_ratio(term) or not first(own, "amount"):
        return False
    return term.role not in ("from", "to", "by")


def _second_start(own: Terms) -> int:
    """At a verb after the last number; or else after the names that follow that number."""
    start = max(index for index, term in enumerate(own) if term.tag == "amount") + 1
    rest = list(enumerate(own))[start:]
    verbs = [i for i, t in rest if t.tag in ("verb", "than", "a") or t.word.endswith("ing")]
    names = [i + 1 for i, t in rest if t.tag in ("name", "topic", "noun")]
    verbs = [at for at in verbs if at > start or own[at].tag != "name"]
    return verbs[0] if verbs else max(names, default=start)


def _joined(pieces: Sequence[Segment]) -> list[Segment]:
    """A piece that claims nothing belongs to the next, as "In 2020," does; or else to the last."""
    found: list[Segment] = []
    is_waiting = False
    for index, (link, own) in enumerate(pieces):
        has_claim = any(term.tag in PREDICATES for term in own)
        if found and not is_waiting and link in ("comma", "and") and is_gapped(own):
            has_claim = is_gapped(found[-1][1]) or first(found[-1][1], "most", "peak") is not None
        is_last = index + 1 == len(pieces) or pieces[index + 1][0] in BREAKS
        if is_waiting and link not in (*BREAKS, "guess"):
            found[-1][1].extend([Term("comma", own[0].start, own[0].start, ","), *own])
        elif found and _finishes_last(link, own, has_claim, is_last):
            found[-1][1].extend(own)
            continue
        elif len(found) > 1 and not has_claim and _is_interrupted(found[-2][1], found[-1][1], own):
            found[-2][1].extend(own)
            continue
        else:
            found.append((link, own))
        is_waiting = not has_claim and not first(found[-1][1], "be", "verb", "stay", "guess", "not")
    return found


def is_gapped(terms: Sequence[Term]) -> bool:
    """The second part of "A peaks in May, B in June"."""
    return bool(GAPPED.fullmatch(spelled(terms)))


def _finishes_last(link: str, own: Terms, has_claim: bool, is_last: bool) -> bool:
    """ "..., except in 2020", "..., respectively", "Best: Kestrel", "... on food and drink"."""
    if own[0].tag == "except":
        return True
    if has_claim or first(own, "be", "verb", "guess") or link in (*BREAKS, "which", "where"):
        return False
    is_place = all(term.role or term.tag in ("at", "stretch", "plain") for term in own)
    is_noun = link in ("and", "or") and own[0].tag not in ("name", "each")
    is_answer = (link == "colon" and own[0].tag == "name") or own[0].word == "respectively"
    return is_answer or (is_last and (is_place or is_noun))


def _is_interrupted(head: Terms, middle: Terms, tail: Terms) -> bool:
    """ "The largest gain, 29 points, is in May"."""
    has_no_verb = not first((*head, *middle), "be", "verb")
    return has_no_verb and tail[0].tag in ("be", "verb") and bool(first(head, "most", "peak"))
