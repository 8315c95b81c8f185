"""Find the names in prose, with no grammar but word lists, capitals and emphasis."""

from collections.abc import Container

from msgspec import Struct

from figurebook.english.lexicon import POWERS, words
from figurebook.english.stems import singular
from figurebook.english.tokens import Quantity, Sign, Word
from figurebook.reading.language.looks import SHADES, is_colour, is_look_word
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import (
    AUXILIARIES,
    CHART_NOUNS,
    DESCRIBING,
    DETERMINERS,
    FUNCTION_WORDS,
    PREPOSITIONS,
    SURE_AUXILIARIES,
    VERBS,
    is_adverb,
)

JOINERS = words("& + /")
TRAILING_NOUNS = words("""
    bar column line curve slice wedge segment band sery group category share box polygon bin row
    value marker point figure 's
""")
LONGEST_NAME = 9  # tokens
NOUN_SHADES = words("sky steel slate brick forest sea sand gold silver bronze coral salmon olive")
LONGEST_FIELD = 3  # tokens
LONGEST_MEMBER = 6  # tokens, of a name in a list


class Name(Struct, frozen=True):
    start: int
    stop: int
    marked: bool  # in bold, italics or quotes, or with a capital that no sentence start explains


def names_in(phrase: Phrase, taken: Container[int] = ()) -> list[Name]:
    """The noun phrases that could name something, among the tokens that are not taken."""
    index = field_stop(phrase)
    is_free = not any(at in taken for at in range(index)) and index > 0
    found, index = ([Name(0, index, True)], index) if is_free else ([], 0)
    while index < len(phrase):
        stop = _set_off_stop(phrase, index, taken)
        name = Name(index, stop, True) if stop > index else None
        if name is None:
            stop = _content_stop(phrase, index, taken)
            name = _trimmed(phrase, index, stop)
        if name and name.stop - name.start <= LONGEST_NAME:
            found.append(name)
        index = max(stop, index + 1)
    return found


def field_stop(phrase: Phrase) -> int:
    """The end of the label in "Open: Jan 120, Feb 145", or 0."""
    stop = phrase[: LONGEST_FIELD + 1].find((":",)) or 0
    return 0 if phrase[:stop].has(FUNCTION_WORDS) or not is_capital(phrase, 0) else stop


def _set_off_stop(phrase: Phrase, start: int, taken: Container[int]) -> int:
    """The end of a quoted or emphasised name that starts here."""
    stop = start
    while stop <= start + LONGEST_NAME and _is_set_off(phrase, stop) and stop not in taken:
        stop += 1
    if stop == start or stop > start + LONGEST_NAME or isinstance(phrase.tokens[start], Sign):
        return start
    part = phrase[start:stop].stripped()
    has_word = any(isinstance(token, Word) for token in part.tokens)
    is_name = has_word and not part.has(SURE_AUXILIARIES) and not is_generic(part)
    return start + len(part) if is_name else start


def _is_set_off(phrase: Phrase, index: int) -> bool:
    if phrase.key(index) in ("", ":", '"'):
        return False
    return phrase.quoted[index] or (phrase.is_emphasised(index) and phrase.keys[index] != "(")


def _content_stop(phrase: Phrase, start: int, taken: Container[int]) -> int:
    stop = start
    while stop < len(phrase) and stop not in taken:
        joins = stop > start and stop + 1 not in taken and _joins(phrase, stop)
        if not joins and not _is_content(phrase, stop, continues=stop > start):
            break
        stop += 1
    return stop


def _joins(phrase: Phrase, index: int) -> bool:
    """Whether a small word stands inside a name: "Isle of Varra", "R + D", "children's care"."""
    if index + 1 >= len(phrase) or not isinstance(phrase.tokens[index + 1], Word):
        return False
    key = phrase.keys[index]
    capitals = is_capital(phrase, index - 1) + is_capital(phrase, index + 1)
    if key in ("'s", "'"):
        is_attached = phrase.tokens[index - 1].end == phrase.tokens[index].start
        return is_attached and capitals != 1 and _is_content(phrase, index + 1, continues=True)
    return key in JOINERS or (
        key in ("of", "the", "de", "da", "van", "von", "upon") and capitals == 2
    )


def _is_content(phrase: Phrase, index: int, continues: bool) -> bool:
    token, key = phrase.tokens[index], phrase.keys[index]
    if not isinstance(token, Word):
        return isinstance(token, Quantity) and continues and is_capital(phrase, index - 1)
    if is_proper(phrase, index):
        return True
    if phrase.key(index - 1) in ("most", "least", "more", "less") and not continues:
        return False  # "the most popular"
    is_subject = (
        is_capital(phrase, index) and phrase.key(index + 1) in AUXILIARIES | VERBS
    )  # "Ely is"
    if key in FUNCTION_WORDS or key in POWERS or (is_adverb(key) and not is_subject):
        return False
    return not _is_verb(phrase, index, continues)


def _is_verb(phrase: Phrase, index: int, follows_noun: bool) -> bool:
    key, previous, following = phrase.keys[index], phrase.key(index - 1), phrase.key(index + 1)
    if key not in VERBS:
        goes_on = following in PREPOSITIONS or following == '"' or is_capital(phrase, index + 1)
        is_placed = (
            follows_noun
            or previous in AUXILIARIES
            or (previous in (",", "and", "then", "but") and goes_on)
        )
        has_object = following in DETERMINERS or is_capital(phrase, index + 1)
        if key.endswith("ing") and previous == "," and has_object:
            return True  # ", showcasing the"
        return key.endswith("ed") and len(key) > 4 and is_placed
    if follows_noun and key.endswith("ing") and following in ("", "."):
        return False  # "to other spending."
    has_article = previous in DETERMINERS and not (
        follows_noun and previous == "a"
    )  # "Ward A leads"
    if following in AUXILIARIES or has_article or previous in ("for", "of"):
        return False
    if is_capital(phrase, index) and not key.endswith(("ing", "ed")):  # "Use rises", "Win (green)"
        return following not in VERBS and following != "("
    return True


def is_capital(phrase: Phrase, index: int) -> bool:
    return 0 <= index < len(phrase) and phrase.tokens[index].text[0].isupper()


def is_proper(phrase: Phrase, index: int) -> bool:
    """A capital inside a sentence, or a capital or digit inside a word."""
    text = phrase.tokens[index].text
    if not text[1:].islower() and any(char.isupper() or char.isdigit() for char in text[1:]):
        return True
    if any(map(str.isdigit, text)):
        return not text[0].isdigit() or "-" not in text  # "gpt4", but not "10-minute"
    if text == "I" and is_capital(phrase, index - 1):
        return True  # "Stage I"
    if text == "A" and phrase.key(index + 1) in ("and", "(", ",", ":", "="):
        return True  # no article
    opens = phrase.key(index - 1) in ("", ":", "-", "(")
    if not text[0].isupper() or text == "I" or (opens and phrase.keys[index] in FUNCTION_WORDS):
        return False
    return not opens or is_capital(phrase, index + 1)


def _trimmed(phrase: Phrase, start: int, stop: int) -> Name | None:
    """Without the words that describe the drawing: "tallest blue Fintech bar" is "Fintech"."""
    if stop == start or (
        is_generic(phrase[start:stop])
        and not is_proper(phrase, start)
        and not is_adverb(phrase.keys[start])
    ):
        return None
    is_mark = singular(phrase.keys[stop - 1]) in TRAILING_NOUNS  # "white rice" keeps its colour
    while start + 1 < stop and not is_capital(phrase, start) and _describes(phrase, start, is_mark):
        start += 1
    while (
        stop - 1 > start
        and singular(phrase.keys[stop - 1]) in TRAILING_NOUNS
        and not is_proper(phrase, stop - 1)
    ):
        stop -= 1
    return Name(start, stop, any(is_proper(phrase, index) for index in range(start, stop)))


def _describes(phrase: Phrase, index: int, is_mark: bool) -> bool:
    key = phrase.keys[index]
    if is_colour(key):
        return is_mark or is_capital(phrase, index + 1) or is_look_word(phrase.key(index + 1))
    if key in SHADES:
        return is_colour(phrase.key(index + 1))
    is_before_name = (
        singular(key) in CHART_NOUNS
        and is_proper(phrase, index + 1)
        and len(phrase.keys[index + 1]) > 2
    )
    return is_look_word(key) or is_before_name or (key in DESCRIBING and key.endswith("est"))


def is_plain_word(key: str) -> bool:
    """A word about charts in general, which names nothing in this one."""
    is_drawing = singular(key) in CHART_NOUNS or (is_look_word(key) and key not in NOUN_SHADES)
    return is_drawing or key in FUNCTION_WORDS or key in DESCRIBING or is_adverb(key)


def is_generic(phrase: Phrase) -> bool:
    return all(isinstance(token, Sign) or is_plain_word(token.key) for token in phrase.tokens)


def enumeration(phrase: Phrase) -> list[Phrase]:
    """The members of "A, B and C", or nothing if it is not a plain list."""
    separator = next((sign for sign in ";|,→/" if phrase.find((sign,)) is not None), "and")
    members = phrase.split((separator,))
    if separator == "," and members and members[-1].key(0) not in ("and", "or"):
        last = members[-1].split(("and",))
        members[-1:] = last if len(last) > 1 else members[-1].split(("or",))
    members = [member.stripped(("and", "or", "the")) for member in members]
    is_plain = all(
        0 < len(member.bare()) <= LONGEST_MEMBER and not member.has(SURE_AUXILIARIES)
        for member in members
    )
    return members if is_plain and len(members) > 1 else []
