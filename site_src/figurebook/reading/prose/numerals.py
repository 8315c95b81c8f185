"""Sort a sentence's numbers into positions, values and the rest."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from figurebook.english.lexicon import SEASONS
from figurebook.english.stems import singular
from figurebook.english.tokens import Date, Quantity, Word
from figurebook.english.units import UNIT_NAMES
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import Label, label_for, named, position
from figurebook.reading.language.names import is_capital
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import AUXILIARIES, FUNCTION_WORDS, VERBS
from figurebook.reading.prose import cues
from figurebook.reading.prose.numeral import Numeral, Surroundings
from figurebook.reading.prose.position_rules import is_position
from figurebook.reading.prose.stray_rules import is_stray, other_measure
from figurebook.reading.vocabulary import LabelMention

NumeralRole = Literal["position", "value", "bound", "aside", "stray"]
COORDINATES: tuple[NumeralRole, ...] = ("position", "value", "stray")  # a third is a bubble's size
COUNTED = re.compile(r"(?P<number>\d+)-(?P<noun>[a-z]+)")  # "5-shot"
AND_OVER = re.compile(r"\d+\+")  # "65+"
LIST_JOINS = frozenset((",", "and", "→", "/", "to", "or"))
LIST_EDGES = LIST_JOINS | {"", "(", ")", "[", "]"}


class ProseValue(Struct, frozen=True):
    start: int
    stop: int  # after its noun, if it has one
    quantity: Quantity | None  # None for a gap in a list: "n/a"
    noun: str | None = None
    role: NumeralRole = "value"  # a bound is "more than 40", and an aside "a margin of 5"


def roles_in(around: Surroundings) -> dict[int, NumeralRole]:
    """The role of each number, by its index. One that is part of a name has none."""
    roles = dict(_coordinates(around))
    last_value = None
    for index, token in enumerate(around.phrase.tokens):
        if isinstance(token, Quantity) and index not in around.named:
            role = roles.get(index) or _role(Numeral(around, index, token, last_value))
            if role:
                roles[index] = role
            last_value = index if role == "value" else last_value
    for run in _lists(around.phrase, roles):
        if _lists_positions(around, run, roles) and around.listed.isdisjoint(run):
            roles |= dict.fromkeys(run, "position")
    return roles


def _role(numeral: Numeral) -> NumeralRole | None:
    phrase, index = numeral.around.phrase, numeral.index
    is_bound = numeral.before in cues.BOUNDS and not phrase.depths[index]
    if index in numeral.around.listed:
        return "bound" if is_bound else "value"
    if phrase.quoted[index] and not phrase.key(index - 1) == phrase.key(index + 1) == '"':
        return None
    is_counted = (
        numeral.around.counts_along_x(index - 1, generally=True) or numeral.quantity.is_year
    )
    if _ends_name(numeral) and not is_counted:
        return None
    if is_position(numeral):
        return "position"
    is_dated = numeral.after() in cues.POSITION_LINKS and phrase.quantity(index + 2) is not None
    if is_bound and (
        numeral.around.frame.is_categorical or len(phrase.quantities) <= 2 or is_dated
    ):
        return "bound"
    follows_name = is_capital(phrase, numeral.lead) and is_capital(phrase, numeral.lead - 1)
    if not (follows_name and numeral.before in cues.STEPS | cues.NOT_A_LEVEL) and is_stray(numeral):
        return "stray"
    return "aside" if other_measure(numeral) else "value"


def _ends_name(numeral: Numeral) -> bool:
    """The 8 of "Nuvo 8 (4.3%)", "Nuvo 8: 4.3" or "Nuvo 8 has"."""
    phrase, index, quantity = numeral.around.phrase, numeral.index, numeral.quantity
    follows_name = is_capital(phrase, index - 1) and isinstance(phrase.tokens[index - 1], Word)
    is_amount = quantity.unit or quantity.approximate
    if is_amount or not follows_name or index - 1 in numeral.around.named:
        return False
    value = phrase.quantity(index + 2)
    is_change = numeral.after() == "(" and value is not None and value.signed  # "Tuned 76 (+3)"
    is_label = numeral.after() in ("(", ":", "=") and value is not None and not is_change
    is_subject = numeral.after() in AUXILIARIES or (numeral.after() in VERBS and not numeral.noun)
    is_word = phrase.keys[index - 1] in FUNCTION_WORDS or phrase.keys[index - 1] in VERBS
    return not is_word and (is_label or is_subject or phrase.quantity(index + 1) is not None)


def _coordinates(around: Surroundings) -> Iterator[tuple[int, NumeralRole]]:
    """The numbers of a point such as "(2019, 41)", unless the bracket names its own measures."""
    if around.paired:
        return
    phrase, sizes = around.phrase, _tuple_sizes(around.frame)
    for start, stop in _innermost_brackets(phrase):
        bracket = phrase[start:stop]
        spots = [i for i in range(start, stop) if phrase.quantity(i) and i not in around.named]
        if len(spots) != bracket.keys.count(",") + 1 or bracket.has(around.scales.y_nouns - {"y"}):
            continue
        if phrase.quantity(start - 1) and phrase.key(start) == "[":
            continue  # an interval
        if len(spots) in sizes or (len(spots) == 2 and bracket.quantities[0].is_year):
            yield from zip(spots, COORDINATES, strict=False)


def _tuple_sizes(frame: Frame) -> tuple[int, ...]:
    if frame.is_categorical:
        return ()
    return (2, 3) if frame.form.kind == "scatter" else (2,)


def _innermost_brackets(phrase: Phrase) -> Iterator[tuple[int, int]]:
    start = None
    for index, key in enumerate(phrase.keys):
        if key in ("(", "["):
            start = index
        elif key in (")", "]") and start is not None:
            yield start, index + 1
            start = None


def _lists(phrase: Phrase, roles: dict[int, NumeralRole]) -> list[list[int]]:
    """Numbers side by side: three or more, or two that "and" or "from … to" joins."""
    runs: list[list[int]] = []
    for index in sorted(roles):
        gap = set(phrase.keys[runs[-1][-1] + 1 : index]) if runs else set()
        is_alike = bool(runs) and len(_units(phrase[runs[-1][-1] : index + 1])) < 2
        if gap and gap <= LIST_JOINS and roles[index] in ("position", "value") and is_alike:
            runs[-1].append(index)
        else:
            runs.append([index])
    return [
        run
        for run in runs
        if len(run) > 2 or (len(run) == 2 and phrase.key(run[0] + 1) in ("and", "to"))
    ]


def _units(phrase: Phrase) -> set[str]:
    return {quantity.unit for quantity in phrase.quantities if quantity.unit}


def _lists_positions(around: Surroundings, run: list[int], roles: dict[int, NumeralRole]) -> bool:
    """In "at 40, 60 and 80 km/h" and "layers 1, 2 and 3", one number speaks for them all."""
    phrase, first, last = around.phrase, run[0], run[-1]
    numbers = phrase[first : last + 1].quantities
    if len(run) > 2 and tuple(number.value for number in numbers) == around.frame.axes.x.ticks:
        return True
    is_entry = phrase.key(last + 1) in cues.ENTRY_SIGNS and last + 2 < len(phrase)
    is_point = around.frame.form.kind == "scatter" and "value" in (roles[first], roles[last])
    if len(run) == 2 and (is_entry or is_point):
        return False
    link = next(
        (i for i in range(last + 1, len(phrase)) if phrase.depths[i] <= phrase.depths[last]),
        last + 1,
    )
    position_follows = "position" in (roles.get(link + 1), roles.get(link + 2))
    is_linked = phrase.key(link) in cues.POSITION_LINKS and position_follows
    if roles[first] == "position" and not numbers[0].is_year and not is_linked:
        reach = 3 * len(run) + 4  # tokens: room for as many values, and the words that link them
        values_before = sum(roles.get(i) == "value" for i in range(first - reach, first))
        return values_before == 0 or values_before >= len(run)
    is_marked = numbers[-1].unit is not None or around.counts_along_x(last + 1, generally=True)
    return roles[last] == "position" and is_marked and all(n.unit is None for n in numbers[:-1])


def positions(around: Surroundings, roles: dict[int, NumeralRole]) -> Iterator[LabelMention]:
    phrase = around.phrase
    for index, token in enumerate(phrase.tokens):
        if isinstance(token, Date) and index not in around.named:
            yield LabelMention(index, index + 1, position(token))
        elif isinstance(token, Quantity) and roles.get(index) == "position":
            yield _numeric_position(around, index, token)
        elif (count := COUNTED.fullmatch(token.key)) and index not in around.named:
            if around.frame.has_numeric_x and singular(count["noun"]) in around.scales.x_nouns:
                yield LabelMention(index, index + 1, label_for(count["number"]))
        elif (AND_OVER.fullmatch(token.key) or _is_season(around, index)) and (
            index not in around.named
        ):
            yield LabelMention(index, index + 1, Label(token.text, token.key, "position"))


def _is_season(around: Surroundings, index: int) -> bool:
    """ "In winter, …" and "Spring cost …" say when, as a month does."""
    phrase = around.phrase
    opens = phrase.before(index, 2) in (("in",), ("and", "in"), (",", "in"))
    opens = opens or (index == 0 and not phrase[1:].has(SEASONS))
    return phrase.keys[index] in SEASONS and opens and len(phrase.quantities) > 1


def _numeric_position(around: Surroundings, index: int, number: Quantity) -> LabelMention:
    """With its noun. A bar keeps "Round 2" as its label, unless the axis's title says "Round"."""
    phrase, frame = around.phrase, around.frame
    stop = index + 1 + around.counts_along_x(index + 1, generally=not number.is_year)
    if frame.is_categorical and phrase.key(index - 1) in cues.OPEN_ENDS:
        start = index - 1 - (phrase.key(index - 1) == "than")
        return LabelMention(start, stop, named(phrase[start : index + 1], "position"))
    start = index - around.counts_along_x(index - 1, generally=True)
    is_titled = around.counts_along_x(start, generally=False) and not frame.axes.x.categories
    keeps_noun = frame.is_categorical and len(phrase.keys[start]) > 1 and not is_titled
    written = phrase[start : index + 1].text if keeps_noun and start < index else None
    return LabelMention(start, stop, position(number, None if number.high else written))


def values(around: Surroundings, roles: dict[int, NumeralRole]) -> Iterator[ProseValue]:
    phrase = around.phrase
    for index, token in enumerate(phrase.tokens):
        if isinstance(token, Quantity) and roles.get(index) in ("value", "bound", "aside"):
            noun = around.noun_of(index)
            counts = noun is not None and (token.unit is None or noun in around.scales.y_nouns)
            token = replace(token, unit=token.unit or UNIT_NAMES.get(noun or ""))
            yield ProseValue(
                index, index + 1 + counts, token, noun if counts else None, roles[index]
            )
        elif phrase.keys[index : index + 3] == ("n", "/", "a"):
            yield ProseValue(index, index + 3, None)
        elif (
            token.key in cues.MISSING
            and {phrase.key(index - 1), phrase.key(index + 1)} <= LIST_EDGES
        ):
            yield ProseValue(index, index + 1, None)
