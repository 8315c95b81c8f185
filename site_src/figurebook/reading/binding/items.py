"""Which name, of those that the frame never declared, each value of a sentence belongs to."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from figurebook.english.lexicon import words
from figurebook.english.tokens import Sign, Word
from figurebook.reading.binding import cues
from figurebook.reading.binding.alignment import COMPARISONS, EACH, zipped
from figurebook.reading.binding.candidates import lead_of
from figurebook.reading.binding.numerals import Value
from figurebook.reading.binding.parse import Parse
from figurebook.reading.language.names import Name, is_capital, is_proper
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import FUNCTION_WORDS, PREPOSITIONS, VERBS

HARD_BREAKS = words("; | while whereas but followed then")
SOFT_BREAKS = words("and with -")
FIELD_SIGNS = words(": = → (")
TIGHT_LINKS = FIELD_SIGNS | cues.SOFTENERS | words('at with is are was on , " - has have')
INSIDE_NAMES = words("and of & , + / 's - for with without to in on the no non not")
NO_OWNER = COMPARISONS | words("across out")
BEFORE_OBJECT = PREPOSITIONS - {"for", "by"}
ENDS_NAME = PREPOSITIONS - {"of"}
PROSE_WORDS = FUNCTION_WORDS | VERBS
NO_FIELD_WORDS = cues.SOFTENERS - {"a"} | {"value"}  # "About 5" names nothing; "A: 5" does


def item_names(parse: Parse, names: Sequence[Name]) -> dict[int, Name]:
    """By the value's index. For a value with a name on each side, its neighbours decide."""
    phrase, values = parse.phrase, parse.values
    chosen = dict(zipped(phrase, values, names))
    spent = set(chosen.values())
    free = [name for name in names if name not in spent]
    starts = [name.start for name in free]
    edges = [0, *(_edge(phrase, a, b) for a, b in pairwise(values)), len(phrase)]
    options = {}
    for index, value in enumerate(values):
        first, here, last = (
            bisect_left(starts, at) for at in (edges[index], value.start, edges[index + 1])
        )
        if index not in chosen:
            before = _before(parse, edges[index], value, free[first:here])
            options[index] = before, _after(phrase, value, free[here:last], len(values) > 1)
    lean = sum(bool(after) - bool(before) for before, after in options.values())
    for index, (before, after) in options.items():
        if before and (not after or _prefers_before(parse, values[index], before, after, lean)):
            chosen[index] = before
        elif after:
            chosen[index] = after
    return _marked_alike(chosen, phrase)


def _marked_alike(chosen: dict[int, Name], phrase: Phrase) -> dict[int, Name]:
    """The capital that opens a sentence marks a name, if every other name has one too."""
    rest = [name.marked for name in chosen.values() if name.start > 0]
    if len(rest) < 2 or not all(rest) or not is_capital(phrase, 0):
        return chosen
    return {index: Name(name.start, name.stop, True) for index, name in chosen.items()}


def sharers(parse: Parse, name: Name, index: int, names: Sequence[Name]) -> list[Name]:
    """Both names of "oak and ash both reach 5", "Oak and Ash are tied on 5"."""
    phrase, value = parse.phrase, parse.values[index]
    if name.start > value.start or not phrase[name.stop : value.stop + 1].has(EACH):
        return [name]
    previous = max(0, bisect_left(names, name.start, key=lambda other: other.start) - 1)
    for first, second in pairwise(names[previous : previous + 3]):
        is_pair = phrase.keys[first.stop : second.start] == ("and",) and second.stop <= value.start
        if is_pair and name.start in (first.start, second.start):
            return [first, second]
    return [name]


def _prefers_before(parse: Parse, value: Value, before: Name, after: Name, lean: int) -> bool:
    """`lean` is how many more of the sentence's values have a name after them than before."""
    phrase = parse.phrase
    is_share_of = phrase.key(lead_of(phrase, after.start)) == "of"  # "Oak has 5% of trees"
    if is_field(parse, before, value) or (is_share_of and lean <= 0 and before.marked):
        return True
    if lean:
        return lean < 0
    is_subject = phrase.key(before.start - 1) not in PREPOSITIONS
    is_owner = after.marked and "for" in phrase.keys[value.stop : after.start]
    return before.marked or (is_subject and not is_owner)


def is_field(parse: Parse, name: Name, value: Value) -> bool:
    """Whether only a sign ties them: "Name: 5", "Name = 5", "Name (5)"."""
    gap = set(parse.phrase.keys[name.stop : value.start]) - cues.SOFTENERS - {'"'}
    return bool(gap) and gap <= FIELD_SIGNS


def _edge(phrase: Phrase, first: Value, second: Value) -> int:
    """Where the words between two values stop being about the first."""
    depth = min(phrase.depths[first.start], phrase.depths[second.start])
    gap = [i for i in range(first.stop, second.start) if phrase.depths[i] <= depth]
    hard = [i for i in gap if phrase.keys[i] in HARD_BREAKS]
    commas = [i for i in gap if phrase.keys[i] == ","]
    soft = [i for i in gap if phrase.keys[i] in SOFT_BREAKS]
    if phrase.key(first.stop) in cues.LABEL_LINKS:  # "5 for roads and rail and 6 for…"
        soft.reverse()
    return next(iter(hard + commas + soft), first.stop)


def _before(parse: Parse, since: int, value: Value, names: Sequence[Name]) -> Name | None:
    """The name right before a value or, if that is only an object, its clause's subject."""
    phrase = parse.phrase
    names = [name for name in names if phrase.depths[name.start] <= phrase.depths[value.start]]
    if not names:
        return _plain_field(parse, since, value)
    last, head = names[-1], _clause_subject(phrase, since, names)
    is_tight = set(phrase[last.stop : value.start].bare().keys) <= TIGHT_LINKS
    is_object = head and (head.marked or (head != last and _follows_verb(phrase, last)))
    if is_tight and (last.marked or is_field(parse, last, value) or not is_object):
        return _widened(parse, since, last)
    return _with_partner(phrase, head, names) if head else None


def _clause_subject(phrase: Phrase, since: int, names: Sequence[Name]) -> Name | None:
    """Of the last name's clause: a name that no preposition leads, and a marked one if any is."""
    stops = (i for i in range(since, names[-1].start) if phrase.keys[i] in (":", ";"))
    clause = max(stops, default=since)
    rivals = [
        name
        for name in names
        if name.start >= clause and COMPARISONS.isdisjoint(phrase.before(name.start, 2))
    ]
    heads = [n for n in rivals if phrase.key(lead_of(phrase, n.start)) not in BEFORE_OBJECT]
    likely = heads or rivals
    marked = [name for name in likely if name.marked]
    return next(iter(marked or likely), None)


def _follows_verb(phrase: Phrase, name: Name) -> bool:
    recent = phrase.before(name.start, 3)
    return "the" in recent and any(key in VERBS for key in recent) and "by" not in recent


def _plain_field(parse: Parse, since: int, value: Value) -> Name | None:
    """A field may be named by any word with a capital: "Low: 5; High: 9", "Other 4%"."""
    phrase = parse.phrase
    stop = start = value.start - (phrase.key(value.start - 1) in FIELD_SIGNS)
    while (
        start > since
        and isinstance(phrase.tokens[start - 1], Word)
        and start - 1 not in parse.taken
        and phrase.keys[start - 1] != "and"
    ):
        start -= 1
    name = phrase[start:stop]
    is_prose = stop == value.start and name.has(PROSE_WORDS) and not is_proper(phrase, start)
    is_name = 0 < len(name) <= 3 and is_capital(phrase, start) and not name.has(NO_FIELD_WORDS)
    return Name(start, stop, True) if is_name and not is_prose else None


def _widened(parse: Parse, since: int, name: Name) -> Name:
    """Between two fields all the words are one name: "(4,820), Retail, wholesale and repair (…"."""
    phrase, start = parse.phrase, name.start
    for index in reversed(range(since, name.start)):
        is_content = _may_be_in_name(phrase, index)
        if index in parse.taken or not (is_content or phrase.keys[index] in INSIDE_NAMES):
            break
        if is_content and is_capital(phrase, index) and phrase.key(index + 1) not in ENDS_NAME:
            start = index
    may_hold_comma = phrase.key(name.stop) in FIELD_SIGNS and not (name.marked and start == 0)
    if phrase[start : name.stop].has((",",)) and not may_hold_comma:
        return name
    return Name(start, name.stop, name.marked or start < name.start)


def _may_be_in_name(phrase: Phrase, index: int) -> bool:
    key = phrase.keys[index]
    is_verb = (
        key in VERBS and phrase.key(index + 1) not in (",", "and") and not is_proper(phrase, index)
    )
    return isinstance(phrase.tokens[index], Word) and key not in FUNCTION_WORDS and not is_verb


def _with_partner(phrase: Phrase, name: Name, names: Sequence[Name]) -> Name:
    """With the name that "and" joins to it: "Roads and transport take 13%" is one item."""
    partner = next((other for other in names if other.start == name.stop + 1), None)
    if not partner and phrase.keys[name.stop : name.stop + 3 : 2] == ("and", "("):
        return Name(name.start, name.stop + 2, name.marked)  # "rent and rates (22%)"
    is_pair = partner and phrase.key(name.stop) == "and" and not partner.marked
    return Name(name.start, partner.stop, name.marked) if partner and is_pair else name


def _after(phrase: Phrase, value: Value, names: Sequence[Name], among_others: bool) -> Name | None:
    """The name after a value: "$2M from grants"; "71% of men" only beside "64% of women"."""
    names = [name for name in names if phrase.depths[name.start] >= phrase.depths[value.start]]
    owners = [name for name in names if phrase.key(lead_of(phrase, name.start)) != "of"]
    for name in (owners or (names if among_others else []))[:1]:
        gap = phrase[value.stop : name.start]
        has_sign = any(isinstance(token, Sign) and token.key not in '("' for token in gap.tokens)
        if not has_sign and not gap.has(NO_OWNER) and (name.marked or not gap.has(("(",))):
            return _with_partner(phrase, name, names)
    return None
