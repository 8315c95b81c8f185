"""The entries of a list, known by their shape alone: "Fall: 210", "Fall (210)", "38% coal"."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from figurebook.english.lexicon import HEDGE_WORDS, words
from figurebook.reading.language.looks import is_look_word
from figurebook.reading.language.names import is_capital
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import FUNCTION_WORDS, PREPOSITIONS, SURE_AUXILIARIES, VERBS

SEPARATORS = words(": = - → |")
BOUNDS = words("< > ≤ ≥ over under above below more less fewer than at least most up to")
SIGNS = words("negative minus plus ▲ ▼ △ ▽ ↑ ↓")
OPENERS = HEDGE_WORDS | BOUNDS | SIGNS | words("just only a an the exactly slightly between ~ ≈")
FIELD_ENDS = words(", ; | · and .")
PROSE_SIGNS = SURE_AUXILIARIES | words("followed then while whereas but with at")
LONGEST_LABEL = 24  # tokens
LONGEST_TAIL = 6  # tokens of a label that follows its value


class ListEntry(NamedTuple):
    label: Phrase
    said: Phrase  # the rest of its sentence, which opens with its value


def entries_among(sentences: Sequence[Phrase]) -> list[ListEntry | None]:
    """For the first sentence of each of several siblings, its parts if others have its shape."""
    for shape in (_label_first, _label_before_aside, _value_first):
        found = [shape(sentence) for sentence in sentences]
        if len({entry.label.keys for entry in found if entry}) > 1:
            return found
    return _bare_values_first(sentences)


def value_index(said: Phrase) -> int | None:
    """Where the number stands that these words open with: "about 12", "Blue, 32%"."""
    index = 0
    while said.key(index) in OPENERS or is_look_word(said.key(index)) or said.key(index) == ",":
        index += 1
    return index if said.quantity(index) else None


def _label_first(sentence: Phrase) -> ListEntry | None:
    """A colon inside a name has no space after it: "std::sort: 7"."""
    found = None
    for cut in range(1, min(len(sentence) - 1, LONGEST_LABEL)):
        if sentence.keys[cut] not in SEPARATORS or sentence.depths[cut] or sentence.quoted[cut]:
            continue
        is_spaced = sentence.tokens[cut].end < sentence.tokens[cut + 1].start
        if value_index(sentence[cut + 1 :]) is not None and not _is_hyphen(sentence, cut):
            entry = ListEntry(sentence[:cut], sentence[cut + 1 :])
            if len(entry.said.bare().quantities) == 1:
                return entry
            found = entry if sentence.keys[cut] in ":-" else None
        if is_spaced and sentence.keys[cut] in ":→":
            break
    is_one = found and not found.said.bare().has((":", "=", "→"))  # unlike "Jan: 5, Feb: 6"
    return found if is_one else None


def _is_hyphen(sentence: Phrase, index: int) -> bool:
    before, token = sentence.tokens[index - 1 : index + 1]
    return token.key == "-" and token.text != "—" and before.end == token.start


def _label_before_aside(sentence: Phrase) -> ListEntry | None:
    """ "Coal (38%)", or with a unit "Coal 38%"."""
    said = sentence.stripped()
    start = next((start for start, stop in said.brackets() if start and stop == len(said)), None)
    if start and value_index(said[start + 1 :]) == len(said) - start - 3:
        label, value = said[:start], said[start + 1 : -1]
    elif (last := said.quantity(len(said) - 1)) and last.unit:
        label, value = said[:-1].stripped(OPENERS), said[-1:]
    else:
        return None
    is_name = label and not _is_prose(label) and not label.has(SEPARATORS - {"-"} | {";"})
    is_name = is_name and not any(n.unit or n.multiplier > 1 for n in label.quantities)
    return ListEntry(label, value) if is_name and not value.quantities[0].is_year else None


def _value_first(sentence: Phrase) -> ListEntry | None:
    number = sentence.quantity(0)
    if number and number.unit and sentence.key(1) in SEPARATORS and len(sentence) > 2:
        return ListEntry(sentence[2:].stripped(), sentence[:1])
    label = sentence[1:].stripped(("for", "from"))
    is_name = label and not label.bare().quantities and label.key(0) not in PREPOSITIONS
    if number and number.unit and is_name and not _is_prose(label):
        return ListEntry(label, sentence[:1])
    return None


def _bare_values_first(sentences: Sequence[Phrase]) -> list[ListEntry | None]:
    """ "28 – Oak". Numbers that rise are ranks, years or steps, but those of a ranking fall."""
    found = [
        ListEntry(said[2:].stripped(), said[:1])
        if (number := said.quantity(0)) and said.key(1) == "-" and said[2:] and not number.is_year
        else None
        for said in sentences
    ]
    values = [entry.said.quantities[0].value for entry in found if entry]
    is_ranking = len(values) > 2 and values == sorted(values, reverse=True)
    return found if is_ranking and values[0] - values[-1] >= len(values) else [None] * len(found)


def _is_prose(label: Phrase) -> bool:
    lower = [token.key for token in label.bare().tokens if token.text.islower()]
    ends_open = (
        bool(lower) and lower[-1] == label.last_key and label.last_key in FUNCTION_WORDS | VERBS
    )
    return len(label) > LONGEST_LABEL or ends_open or not PROSE_SIGNS.isdisjoint(lower)


def fields_in(sentence: Phrase) -> list[tuple[int, int]]:
    """Where the labels stand, if a sentence is a list on one line: "Tea: 40; Fall: 55"."""
    fields, start = [], 0
    for index, key in enumerate(sentence.keys):
        is_sign = key in (":", "=") and not sentence.depths[index]
        if index <= start or not (is_sign or (key == "(" and sentence.depths[index] == 1)):
            continue
        if (stop := _value_stop(sentence, index)) is not None:
            fields.append((_label_start(sentence, start, index), index))
            start = stop + 1
    fields = _first_like_the_rest(sentence, fields)
    labels = [sentence[start:stop] for start, stop in fields]
    are_names = all(label and not _is_clause(label) for label in labels)
    is_whole = len(fields) > 1 and are_names and start >= len(sentence)
    is_whole = is_whole and not any(number.unit for number in sentence[: fields[0][0]].quantities)
    return fields if is_whole else _fields_after_values(sentence.stripped())


def _first_like_the_rest(sentence: Phrase, fields: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """The first label opens as the others do: "Ages 0–9: 4; 10–19: …", "It has Tea (4), …"."""
    if len(fields) < 3:
        return fields
    (start, stop), *rest = fields
    if all(sentence.quantity(first) and end == first + 1 for first, end in rest):
        return [(stop - 1 if sentence.quantity(stop - 1) else start, stop), *rest]
    longest = max(end - first for first, end in rest)
    if stop - start > longest + 2 and all(is_capital(sentence, first) for first, _ in rest):
        opening = (i for i in range(stop - longest - 1, stop) if is_capital(sentence, i))
        return [(next(opening, start), stop), *rest]
    return fields


def _fields_after_values(sentence: Phrase) -> list[tuple[int, int]]:
    """ "12% strongly agree, 28% agree and 60% disagree"."""
    spots = [index for index in range(len(sentence)) if sentence.quantity(index)]
    fields = []
    for spot, following in pairwise([*spots, len(sentence)]):
        label = sentence[spot + 1 : following].stripped(FIELD_ENDS | HEDGE_WORDS)
        is_parted = following == len(sentence) or sentence[spot + 1 + len(label) : following].has(
            FIELD_ENDS
        )
        is_name = 0 < len(label) <= LONGEST_TAIL and label.key(0) not in PREPOSITIONS
        if not (
            is_parted and is_name and label.keys == sentence.keys[spot + 1 : spot + 1 + len(label)]
        ):
            return []
        fields.append((spot + 1, spot + 1 + len(label)))
    are_alike = len({(number.unit, number.is_year) for number in sentence.quantities}) == 1
    openers = {sentence.keys[start] for start, _ in fields}
    return fields if spots[:1] == [0] and are_alike and 2 * len(openers) > len(fields) > 2 else []


def _value_stop(sentence: Phrase, sign: int) -> int | None:
    """The end of a field's value, with its noun and its remarks."""
    rest = sentence[sign + 1 : sign + LONGEST_LABEL]
    at = value_index(rest)
    if at is None:
        return None
    ends = (i for i in range(sign + at + 2, len(sentence)) if not sentence.depths[i])
    stop = next((i for i in ends if sentence.keys[i] in FIELD_ENDS), len(sentence))
    after = sentence[sign + at + 2 : stop]
    if sentence.keys[sign] == "(":
        is_value = after.last_key == ")" and len(after) <= 2 and not rest.quantities[0].is_year
        is_change = rest.key(0) in ("up", "down") and rest.key(1) != "to"
        return stop if is_value and not after.quantities and not is_change else None
    return stop if len(after.bare()) <= 2 and not after.bare().has(SEPARATORS) else None


def _label_start(sentence: Phrase, start: int, stop: int) -> int:
    """The first label follows what introduces the list: "The bars are Tea (40), …"."""
    leads = (i for i in range(stop) if sentence.keys[i] in SURE_AUXILIARIES | {":"})
    start = start or max(leads, default=-1) + 1
    while start < stop - 1 and sentence.tokens[start].text in ("and", "the", "finally"):
        start += 1
    return start


def _is_clause(label: Phrase) -> bool:
    has_amount = any(number.unit and len(label) > 1 for number in label.quantities)
    return _is_prose(label) or label.has((";", "|", ":", "=")) or has_amount
