"""The words of a sentence that could name an item or its subject."""

from collections.abc import Iterator, Sequence

from figurebook.english.lexicon import words
from figurebook.reading.binding.alignment import COMPARISONS
from figurebook.reading.binding.memory import Memory
from figurebook.reading.binding.parse import Parse
from figurebook.reading.binding.scales import Scales
from figurebook.reading.frame.frame import Frame
from figurebook.reading.frame.kind import kinds_in
from figurebook.reading.labels import named
from figurebook.reading.language.names import Name, is_capital, is_generic, is_proper, names_in
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import AUXILIARIES, DETERMINERS, VERBS, stem

CLAUSE_OPENERS = words(", ; : and while whereas but when for among") | {""}
AMOUNTS = (("sales",), ("price",), ("output",), ("production",), ("exports",), ("imports",))
FRONTING = words("in for at on with among after under during")
TIME_NOUNS = words("years months weeks days quarters seasons periods dates times")
AFTER_SUBJECT = VERBS | AUXILIARIES | words(": = → ( , and -")
AFTER_FRONTING = words(", it the there")


def candidates(parse: Parse, scales: Scales, memory: Memory) -> list[Name]:
    """Names met before, whatever words they are made of, and then any other noun phrases."""
    phrase = parse.phrase
    found = [_as_name(phrase, name, scales) for name in names_in(phrase, parse.taken)]
    fresh = [name for name in found if name]
    covered = parse.taken.union(*(range(name.start, name.stop) for name in fresh))
    return sorted([*fresh, *_recalled(phrase, covered, memory)], key=lambda name: name.start)


def _recalled(phrase: Phrase, covered: set[int], memory: Memory) -> Iterator[Name]:
    for index in range(len(phrase)) if memory.names else ():
        label = memory.names.get(stem(phrase.keys[index]))
        if label and index not in covered:
            yield Name(index, index + 1, label.is_marked)


def _as_name(phrase: Phrase, name: Name, scales: Scales) -> Name | None:
    """Less the words for what is measured: "online sales" is "online"."""
    start, stop = name.start, name.stop
    measures = scales.x_nouns | scales.y_nouns
    while stop > start and stem(phrase.keys[stop - 1]) in measures:
        if stop - start > 1 and is_proper(phrase, stop - 1):
            break
        stop -= 1
    is_recall = stop - start == 1 and phrase.keys[start] in TIME_NOUNS
    is_recall = is_recall or (not name.marked and "same" in phrase.before(start, 2))
    if phrase.keys[start:stop] in AMOUNTS and phrase.key(stop) == "of":
        return None  # "Sales of apples" is about apples
    is_figure = not name.marked and bool(kinds_in(phrase[start:stop]))
    is_plain = not name.marked and is_generic(phrase[start:stop])
    if stop == start or is_recall or is_figure or is_plain:
        return None
    return Name(start, _before_verb(phrase, start, stop), name.marked)


def _before_verb(phrase: Phrase, start: int, stop: int) -> int:
    """A verb that no list holds shows by its ending: "Drought shortens roots to 9"."""
    is_set_off = phrase.is_emphasised(start) or phrase.quoted[start]
    opens = phrase.key(lead_of(phrase, start)) in ("", "while", "whereas", "but", ";")
    has_verb = phrase[stop : stop + 2].has(AFTER_SUBJECT)
    is_entry = start == 0 and stop < 3 and phrase.quantity(stop)  # "Sports cars 9"
    if is_set_off or not opens or has_verb or is_entry:
        return stop
    endings = (i for i in range(start + 1, stop) if phrase.keys[i].endswith("s"))
    return next((i for i in endings if not is_capital(phrase, i)), stop)


def lead_of(phrase: Phrase, start: int) -> int:
    """The index of the word before a name and its article."""
    return start - 1 - (phrase.key(start - 1) in DETERMINERS or phrase.key(start - 1) == '"')


def subjects(parse: Parse, names: Sequence[Name], frame: Frame, memory: Memory) -> list[Name]:
    """Names that are set off or known; failing those, names that open a clause."""
    phrase = parse.phrase
    possible = [name for name in names if _may_be_subject(phrase, name)]
    fronted = [name for name in possible[:1] if _is_fronted(phrase, name)]
    if fronted:  # "In the drug arm, survival is 82%" is about the arm
        possible = [n for n in possible if n in fronted or not _is_topic(phrase, n, frame)]
    opening = [name for name in possible if name in fronted or _opens_clause(parse, name)]
    opening = [_owner(phrase, name, possible, frame) for name in opening]
    known = [n for n in possible if named(phrase[n.start : n.stop]).key in memory.names]
    marked = [name for name in possible if name.marked]
    first = [name for name in opening[:1] if name.start < 2 or not marked]
    chosen = {*known, *marked, *first} if marked else {*known, *opening}
    return sorted(chosen, key=lambda name: name.start)


def _owner(phrase: Phrase, name: Name, names: Sequence[Name], frame: Frame) -> Name:
    """Whom a clause is about: the doctors of "Opinion on doctors is…"."""
    link = phrase.key(name.stop)
    may_be_in_name = link == "of" and frame.is_categorical  # a bar called "Cost of living"
    if link not in ("on", "for", "in", "of") or may_be_in_name:
        return name
    owner = next((other for other in names if lead_of(phrase, other.start) == name.stop), name)
    following = phrase.key(owner.stop)
    return owner if following in AUXILIARIES or following in VERBS else name


def _may_be_subject(phrase: Phrase, name: Name) -> bool:
    is_owner = phrase.key(name.stop) in ("'s", "'")
    is_compared = phrase.key(lead_of(phrase, name.start)) in COMPARISONS and not is_owner
    return not is_compared and (name.marked or not phrase.depths[name.start])


def _is_fronted(phrase: Phrase, name: Name) -> bool:
    is_first = lead_of(phrase, name.start) == 0 and phrase.key(0) in FRONTING
    stop = name.stop + (phrase.key(name.stop) == "'s")
    return is_first and phrase.key(stop) in AFTER_FRONTING


def _is_topic(phrase: Phrase, name: Name, frame: Frame) -> bool:
    keys = phrase.keys[name.start : name.stop]
    return not name.marked and frame.subject_words.issuperset(map(stem, keys))


def _opens_clause(parse: Parse, name: Name) -> bool:
    """A clause may start straight after its position: "By 2020 the city has 5"."""
    lead = lead_of(parse.phrase, name.start)
    follows_position = any(place.stop == lead + 1 <= 3 for place in parse.of("position")[:1])
    return follows_position or parse.phrase.key(lead) in CLAUSE_OPENERS
