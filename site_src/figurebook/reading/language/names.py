"""Find the names in prose, with no grammar but word lists, capitals and emphasis."""

from dataclasses import dataclass

from figurebook.reading.language.looks import is_look_word
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import (
    AUXILIARIES,
    CHART_NOUNS,
    DESCRIBING,
    DETERMINERS,
    FUNCTION_WORDS,
    PREPOSITIONS,
    VERBS,
    is_adverb,
    stem,
    words,
)
from figurebook.text.tokens import Date, Sign, Word

JOINERS = words("& + / 's")
LIST_SEPARATORS = words(", ; and or → / |")
LONGEST_NAME = 9  # tokens


@dataclass(frozen=True)
class Name:
    start: int
    stop: int
    marked: bool  # in bold, italics or quotes, or with a capital that no sentence start explains


def names_in(phrase: Phrase, taken: frozenset[int] | set[int] = frozenset()) -> list[Name]:
    """The noun phrases that could name something, among the tokens that are not taken."""
    found, index = [], 0
    while index < len(phrase):
        stop = _marked_stop(phrase, index, taken)
        name = Name(index, stop, True) if stop > index else None
        if name is None:
            stop = _content_stop(phrase, index, taken)
            name = _trimmed(phrase, index, stop)
        if name and name.stop - name.start <= LONGEST_NAME:
            found.append(name)
        index = max(stop, index + 1)
    return found


def _marked_stop(phrase: Phrase, start: int, taken: frozenset[int] | set[int]) -> int:
    """The end of a quoted or emphasised name that starts here."""
    stop = start
    while stop < len(phrase) and stop not in taken and phrase.keys[stop] not in (":", "(", '"'):
        if not (phrase.quoted[stop] or phrase.is_emphasised(stop)):
            break
        stop += 1
    while stop > start and phrase.keys[stop - 1] in (",", ".", "-", "="):
        stop -= 1
    part = phrase[start:stop]
    is_name = any(isinstance(token, Word) for token in part.tokens) and not (
        isinstance(part.tokens[0], Sign) or part.has(AUXILIARIES - {"'s"}) or is_generic(part)
    )
    return stop if is_name and len(part) <= LONGEST_NAME else start


def _content_stop(phrase: Phrase, start: int, taken: frozenset[int] | set[int]) -> int:
    stop = start
    while stop < len(phrase) and stop not in taken:
        joins = stop > start and stop + 1 not in taken and _joins(phrase, stop)
        if not joins and not _is_content(phrase, stop, stop > start):
            break
        stop += 1
    return stop


def _joins(phrase: Phrase, index: int) -> bool:
    """Whether a small word stands inside a name: "Isle of Varra", "R + D", "children's care"."""
    if index + 1 >= len(phrase) or not isinstance(phrase.tokens[index + 1], Word):
        return False
    key, capitals = (
        phrase.keys[index],
        is_capital(phrase, index - 1) + is_capital(phrase, index + 1),
    )
    if key == "'s":
        return capitals != 1 and _is_content(phrase, index + 1, True)
    return key in JOINERS or (key in ("of", "de", "upon") and capitals == 2)


def _is_content(phrase: Phrase, index: int, continues: bool) -> bool:
    token, key = phrase.tokens[index], phrase.keys[index]
    if not isinstance(token, Word):
        is_numeral = not isinstance(token, Sign | Date) and continues
        return is_numeral and is_capital(phrase, index - 1)
    if is_proper(phrase, index):
        return True
    if key in FUNCTION_WORDS or is_adverb(key):
        return False
    return not is_verb(phrase, index, continues)


def is_verb(phrase: Phrase, index: int, after_noun: bool) -> bool:
    key, previous, following = phrase.keys[index], phrase.key(index - 1), phrase.key(index + 1)
    if key not in VERBS:
        return key.endswith("ed") and (after_noun or previous in AUXILIARIES) and len(key) > 4
    if following in AUXILIARIES or previous in DETERMINERS or previous in ("for", "of"):
        return False
    is_subject = index == 0 and not key.endswith(("ing", "ed")) and following not in PREPOSITIONS
    return not (is_subject and following in VERBS)


def is_capital(phrase: Phrase, index: int) -> bool:
    return 0 <= index < len(phrase) and phrase.tokens[index].text[0].isupper()


def is_proper(phrase: Phrase, index: int) -> bool:
    """A capital inside a sentence, or a capital or digit inside a word."""
    text = phrase.tokens[index].text
    if any(char.isupper() or char.isdigit() for char in text[1:]):
        return True
    opens = index == 0 or phrase.key(index - 1) in (":", "-", "(")
    if opens and phrase.keys[index] in FUNCTION_WORDS:
        return False
    return text[0].isupper() and text != "I" and (not opens or is_capital(phrase, index + 1))


def _trimmed(phrase: Phrase, start: int, stop: int) -> Name | None:
    """Without the words that describe the drawing: "tall blue Fintech bar" is "Fintech"."""
    if stop == start or (is_generic(phrase[start:stop]) and not is_proper(phrase, start)):
        return None
    while not is_proper(phrase, start) and _describes(phrase, start, stop):
        start += 1
    while (
        stop - start > 1 and not is_proper(phrase, stop - 1) and _is_drawing(phrase.keys[stop - 1])
    ):
        stop -= 1
    proper = [index for index in range(start, stop) if is_proper(phrase, index)]
    return Name(start, stop, bool(proper))


def _describes(phrase: Phrase, index: int, stop: int) -> bool:
    key = phrase.keys[index]
    if index + 1 == stop or is_capital(phrase, index):
        return False
    return is_look_word(key) or (key in DESCRIBING and key.endswith("est"))


def _is_drawing(key: str) -> bool:
    return stem(key) in TRAILING_NOUNS or key == "'s"


TRAILING_NOUNS = words("""
    bar column line curve slice wedge segment band series sery group category share box polygon bin
    row value marker point figure
""")


def is_plain_word(key: str) -> bool:
    """A word about charts in general, which names nothing in this one."""
    return (
        key in FUNCTION_WORDS
        or stem(key) in CHART_NOUNS
        or key in DESCRIBING
        or is_look_word(key)
        or is_adverb(key)
    )


def is_generic(phrase: Phrase) -> bool:
    return all(isinstance(token, Sign) or is_plain_word(token.key) for token in phrase.tokens)


def enumeration(phrase: Phrase) -> list[Phrase]:
    """The members of "A, B and C", or nothing if it is not a plain list."""
    separator = next((sign for sign in ";|,→/" if phrase.find((sign,)) is not None), "and")
    members = [member.stripped(("and", "or")) for member in phrase.split((separator,))]
    if separator == "," and members and "and" not in phrase.before(_last_start(phrase, members), 1):
        members[-1:] = members[-1].split(("and",))
    members = [member.stripped(("the",)) for member in members]
    is_plain = all(
        0 < len(member.bare()) <= 6 and not member.has(AUXILIARIES - {"'s"}) for member in members
    )
    return members if is_plain and len(members) > 1 else []


def _last_start(phrase: Phrase, members: list[Phrase]) -> int:
    return phrase.tokens.index(members[-1].tokens[0]) if members[-1] else 0
