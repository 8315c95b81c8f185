"""Names that the frame never declared: of the items that prose gives values to, and of subjects."""

from collections.abc import Sequence

from figurebook.reading.binding import cues
from figurebook.reading.binding.alignment import COMPARISONS, runs, zipped
from figurebook.reading.binding.numerals import Value
from figurebook.reading.language.names import Name, is_capital, is_generic, is_proper, names_in
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import (
    AUXILIARIES,
    DETERMINERS,
    FUNCTION_WORDS,
    PREPOSITIONS,
    VERBS,
    stem,
    words,
)
from figurebook.text.tokens import Sign, Word

ITEM_BREAKS = words(", ; and while whereas but followed | then - with")
CLAUSE_BREAKS = words("; while whereas but and : ,")
FIELD_SIGNS = words(": = → (")
TIGHT_LINKS = FIELD_SIGNS | cues.SOFTENERS | words('at with is are was on , " - has have')
INSIDE_NAMES = words("and of & , + / 's - for with without to in on the no non not")
AFTER_LINKS = words("for from in on to at by ( among with")


def candidates(phrase: Phrase, taken: set[int], measures: frozenset[str]) -> list[Name]:
    """The sentence's noun phrases, less the words for what is measured."""
    found = []
    for name in names_in(phrase, taken):
        start, stop = name.start, name.stop
        while (
            stop > start
            and stem(phrase.keys[stop - 1]) in measures
            and not (stop - start > 1 and is_proper(phrase, stop - 1))
        ):
            stop -= 1
        if stop > start and (name.marked or not is_generic(phrase[start:stop])):
            found.append(Name(start, _without_verb(phrase, start, stop, name.marked), name.marked))
    return found


def _without_verb(phrase: Phrase, start: int, stop: int, marked: bool) -> int:
    """A verb that no list holds shows by its ending, in a clause that has no other."""
    rest = phrase[stop : stop + 2]
    if (
        rest.has(VERBS | AUXILIARIES | FIELD_SIGNS)
        or phrase.key(start - 1) in PREPOSITIONS
        or phrase.is_emphasised(start)
        or phrase.quoted[start]
    ):
        return stop
    is_subject = phrase.key(start - 1) in ("", ",", "and", "while", "whereas", "but", ";", ":")
    has_verb = phrase[:start].has(VERBS | AUXILIARIES) and phrase.key(start - 1) in (
        ",",
        "and",
        ":",
    )
    for index in range(start + 1, stop) if is_subject and not has_verb else ():
        if (
            phrase.keys[index].endswith("s")
            and not is_capital(phrase, index)
            and phrase.key(stop) not in (",", "and")
        ):
            return index
    return stop


def item_names(
    phrase: Phrase, values: Sequence[Value], names: Sequence[Name], taken: set[int]
) -> list[Name | None]:
    """The name that each value is the value of."""
    chosen: dict[int, Name] = dict(zipped(phrase, values, names))
    free = [name for name in names if name not in chosen.values()]
    edges = [
        0,
        *(_split(phrase, a, b) for a, b in zip(values, values[1:], strict=False)),
        len(phrase),
    ]
    options = [
        (_before(phrase, edges[i], value, free, taken), _after(phrase, value, edges[i + 1], free))
        for i, value in enumerate(values)
    ]
    only_after = sum(1 for before, after in options if after and not before)
    only_before = sum(1 for before, after in options if before and not after)
    for index, (before, after) in enumerate(options):
        if index not in chosen and (
            name := _preferred(phrase, values[index], before, after, only_after - only_before)
        ):
            chosen[index] = name
    return [chosen.get(index) for index in range(len(values))]


def _preferred(
    phrase: Phrase, value: Value, before: Name | None, after: Name | None, lean: int
) -> Name | None:
    if not before or not after:
        return before or after
    if is_field(phrase, before, value):
        return before
    if lean:
        return after if lean > 0 else before
    is_subject = before.marked or phrase.key(before.start - 1) not in PREPOSITIONS
    return (
        before
        if is_subject
        and (
            before.marked or not after.marked or "for" not in phrase.keys[value.stop : after.start]
        )
        else after
    )


def is_field(phrase: Phrase, name: Name, value: Value) -> bool:
    """ "Name: 5", "Name = 5", "Name (5)"."""
    gap = set(phrase.keys[name.stop : value.start]) - cues.SOFTENERS - {'"'}
    return bool(gap) and gap <= FIELD_SIGNS and name.stop <= value.start


def _split(phrase: Phrase, first: Value, second: Value) -> int:
    """Where the words between two values stop being about the first."""
    depth = min(phrase.depths[first.start], phrase.depths[second.start])
    gap = [
        i
        for i in range(first.stop, second.start)
        if phrase.depths[i] <= depth and phrase.keys[i] in ITEM_BREAKS
    ]
    hard = [i for i in gap if phrase.keys[i] not in ("and", "with", "-")]
    if (hard and phrase.keys[hard[0]] != ",") or len(hard) == 1:
        return hard[0]
    return next(
        iter(
            gap[-1:]
            if not hard and len(gap) > 1 and phrase.key(first.stop) in AFTER_LINKS
            else hard or gap
        ),
        first.stop,
    )


def _before(
    phrase: Phrase, since: int, value: Value, names: Sequence[Name], taken: set[int]
) -> Name | None:
    inside = [
        n
        for n in names
        if since <= n.start
        and n.stop <= value.start
        and (phrase.depths[n.start] <= phrase.depths[value.start])
    ]
    inside = [
        n
        for n in inside
        if not COMPARISONS.intersection(phrase.before(n.start, 2))
        or (n is inside[-1]
        and _is_tight(phrase, n, value))
    ]
    if not inside:
        return _field_name(phrase, since, value, taken)
    colon = max(
        (i for i in range(since, inside[-1].start) if phrase.keys[i] in (":", ";")), default=since
    )
    inside = [name for name in inside if name.start >= colon]
    last = inside[-1]
    if _is_tight(phrase, last, value) and (
        last.marked or not any(n.marked for n in inside) or is_field(phrase, last, value)
    ):
        return _widened(phrase, since, last, taken)
    subjects = [
        n
        for n in inside
        if phrase.key(_past_determiners(phrase, n.start)) not in PREPOSITIONS - {"for", "by"}
    ]
    marked = [name for name in subjects or inside if name.marked]
    return _widened_right(phrase, next(iter(marked or subjects or inside)), inside)


def _past_determiners(phrase: Phrase, index: int) -> int:
    return index - 1 - (phrase.key(index - 1) in DETERMINERS)


def _is_tight(phrase: Phrase, name: Name, value: Value) -> bool:
    gap = phrase[name.stop : value.start]
    return set(gap.bare().keys) <= TIGHT_LINKS


def _field_name(phrase: Phrase, since: int, value: Value, taken: set[int]) -> Name | None:
    """A field may be named by any word: "Low: 5; High: 9", "Other 4%"."""
    stop = value.start - (phrase.key(value.start - 1) in FIELD_SIGNS)
    start = stop
    while (
        start > since
        and isinstance(phrase.tokens[start - 1], Word)
        and start - 1 not in taken
        and phrase.keys[start - 1] != "and"
    ):
        start -= 1
    words_before = phrase[start:stop]
    is_bare = stop == value.start and (
        words_before.has(FUNCTION_WORDS | VERBS) and not is_proper(phrase, start)
        if words_before
        else True
    )
    is_name = 0 < len(words_before) <= 3 and is_capital(phrase, start) and not is_bare
    return (
        Name(start, stop, True)
        if is_name and not words_before.has(cues.SOFTENERS | {"value"})
        else None
    )


def _widened(phrase: Phrase, since: int, name: Name, taken: set[int]) -> Name:
    """Between two fields, all the words are one name: "(4,820), Retail, wholesale and repair (…"."""
    start = index = name.start
    while index > since and index - 1 not in taken:
        index -= 1
        key = phrase.keys[index]
        is_content = (
            isinstance(phrase.tokens[index], Word)
            and key not in FUNCTION_WORDS
            and (
                key not in VERBS
                or phrase.key(index + 1) in (",", "and")
                or is_proper(phrase, index)
            )
        )
        if not is_content and key not in INSIDE_NAMES:
            break
        if (
            is_content
            and is_capital(phrase, index)
            and phrase.key(index + 1) not in ("in", "on", "for", "with", "to")
        ):
            start = index
    is_list = phrase.key(name.stop) in FIELD_SIGNS or not phrase[start : name.stop].has((",",))
    return (
        Name(start, name.stop, True)
        if is_list
        and start < name.start
        and not (name.marked and start == 0 and phrase[: name.stop].has((",",)))
        else name
    )


def _widened_right(phrase: Phrase, name: Name, names: Sequence[Name]) -> Name:
    """ "Roads and transport take 13%" is one item."""
    for run in runs(phrase, names):
        if (
            name in run
            and len(run) == 2
            and phrase.keys[run[0].stop : run[1].start] == ("and",)
            and not run[1].marked
        ):
            return Name(run[0].start, run[1].stop, run[0].marked)
    return name


def _after(phrase: Phrase, value: Value, until: int, names: Sequence[Name]) -> Name | None:
    inside = [
        name
        for name in names
        if value.stop <= name.start
        and name.stop <= until
        and phrase.depths[name.start] >= phrase.depths[value.start]
    ]
    for name in inside:
        gap = phrase[value.stop : name.start]
        if gap.has(COMPARISONS | {"across", "out"}) or any(
            isinstance(t, Sign) and t.key not in '("' for t in gap.tokens
        ):
            return None
        if phrase.key(_past_determiners(phrase, name.start)) != "of" and not (
            gap.has(("(",)) and not name.marked
        ):
            return _widened_right(phrase, name, inside)
    return None


def subjects(phrase: Phrase, names: Sequence[Name]) -> list[Name]:
    """Names that may head a clause: marked ones, and a clause's first unless a preposition leads it."""
    found = []
    for name in names:
        lead = _past_determiners(phrase, name.start)
        heads = phrase.key(lead) in ("", *CLAUSE_BREAKS) or phrase.key(lead) in ("for", "among")
        is_object = phrase.key(lead) in COMPARISONS or (
            phrase.depths[name.start] and not name.marked
        )
        if not is_object and (heads or name.marked):
            found.append(name)
    return found
