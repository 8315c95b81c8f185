"""Sort a sentence's numbers into positions, values and the rest."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from figurebook.english.tokens import Date, Quantity, Word
from figurebook.reading.binding import cues
from figurebook.reading.binding.numeral import Numeral, Setting
from figurebook.reading.binding.position_rules import is_position
from figurebook.reading.binding.stray_rules import is_stray
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import Label, label_for, named, position
from figurebook.reading.language.names import is_capital
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import AUXILIARIES, FUNCTION_WORDS, VERBS, stem
from figurebook.reading.vocabulary import Mention

Role = Literal["position", "value", "stray"]
COORDINATES: tuple[Role, ...] = ("position", "value", "stray")  # a third is a bubble's size
COUNTED = re.compile(r"(?P<number>\d+)-(?P<noun>[a-z]+)")  # "5-shot"
AND_OVER = re.compile(r"\d+\+")  # "65+"
LIST_JOINS = frozenset((",", "and", "→", "/", "to", "or"))
LIST_EDGES = LIST_JOINS | {"", "(", ")", "[", "]"}


class Value(Struct, frozen=True):
    start: int
    stop: int  # after its noun, if it has one
    quantity: Quantity | None  # None for a gap in a list: "n/a"
    noun: str | None = None


def roles_in(setting: Setting) -> dict[int, Role]:
    """The role of each number, by its index. One that is part of a name has none."""
    roles = dict(_coordinates(setting))
    last_value = None
    for index, token in enumerate(setting.phrase.tokens):
        if isinstance(token, Quantity) and index not in setting.named:
            role = roles.get(index) or _role(Numeral(setting, index, token, last_value))
            if role:
                roles[index] = role
            last_value = index if role == "value" else last_value
    for run in _lists(setting.phrase, roles):
        if _lists_positions(setting, run, roles):
            roles |= dict.fromkeys(run, "position")
    return roles


def _role(numeral: Numeral) -> Role | None:
    phrase, index = numeral.setting.phrase, numeral.index
    if phrase.quoted[index] and not phrase.key(index - 1) == phrase.key(index + 1) == '"':
        return None
    is_counted = (
        numeral.setting.counts_along_x(index - 1, generally=True) or numeral.quantity.is_year
    )
    if _ends_name(numeral) and not is_counted:
        return None
    if is_position(numeral):
        return "position"
    return "stray" if is_stray(numeral) else "value"


def _ends_name(numeral: Numeral) -> bool:
    """The 8 of "Nuvo 8 (4.3%)", "Nuvo 8: 4.3" or "Nuvo 8 has"."""
    phrase, index, quantity = numeral.setting.phrase, numeral.index, numeral.quantity
    follows_name = is_capital(phrase, index - 1) and isinstance(phrase.tokens[index - 1], Word)
    is_amount = quantity.unit or quantity.approximate
    if is_amount or not follows_name or index - 1 in numeral.setting.named:
        return False
    value = phrase.quantity(index + 2)
    is_change = numeral.after() == "(" and value is not None and value.signed  # "Tuned 76 (+3)"
    is_label = numeral.after() in ("(", ":", "=") and value is not None and not is_change
    is_subject = numeral.after() in AUXILIARIES or (numeral.after() in VERBS and not numeral.noun)
    is_word = phrase.keys[index - 1] in FUNCTION_WORDS or phrase.keys[index - 1] in VERBS
    return not is_word and (is_label or is_subject or phrase.quantity(index + 1) is not None)


def _coordinates(setting: Setting) -> Iterator[tuple[int, Role]]:
    """The numbers of a point such as "(2019, 41)", unless the bracket names its own measures."""
    if setting.paired:
        return
    phrase, sizes = setting.phrase, _tuple_sizes(setting.frame)
    for start, stop in _innermost_brackets(phrase):
        bracket = phrase[start:stop]
        spots = [i for i in range(start, stop) if phrase.quantity(i) and i not in setting.named]
        if len(spots) != bracket.keys.count(",") + 1 or bracket.has(setting.scales.y_nouns - {"y"}):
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


def _lists(phrase: Phrase, roles: dict[int, Role]) -> list[list[int]]:
    """Numbers side by side: three or more, or two that "and" or "from … to" joins."""
    runs: list[list[int]] = []
    for index in sorted(roles):
        gap = set(phrase.keys[runs[-1][-1] + 1 : index]) if runs else set()
        is_alike = bool(runs) and len(_units(phrase[runs[-1][-1] : index + 1])) < 2
        if gap and gap <= LIST_JOINS and roles[index] != "stray" and is_alike:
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


def _lists_positions(setting: Setting, run: list[int], roles: dict[int, Role]) -> bool:
    """In "at 40, 60 and 80 km/h" and "layers 1, 2 and 3", one number speaks for them all."""
    phrase, first, last = setting.phrase, run[0], run[-1]
    numbers = phrase[first : last + 1].quantities
    if len(run) > 2 and tuple(number.value for number in numbers) == setting.frame.axes.x.ticks:
        return True
    is_entry = phrase.key(last + 1) in cues.ENTRY_SIGNS and last + 2 < len(phrase)
    is_point = setting.frame.form.kind == "scatter" and "value" in (roles[first], roles[last])
    if len(run) == 2 and (is_entry or is_point):
        return False
    position_follows = "position" in (roles.get(last + 2), roles.get(last + 3))
    is_linked = phrase.key(last + 1) in cues.POSITION_LINKS and position_follows
    if roles[first] == "position" and not numbers[0].is_year and not is_linked:
        reach = 3 * len(run) + 4  # tokens: room for as many values, and the words that link them
        values_before = sum(roles.get(i) == "value" for i in range(first - reach, first))
        return values_before == 0 or values_before >= len(run)
    is_marked = numbers[-1].unit is not None or setting.counts_along_x(last + 1, generally=True)
    return roles[last] == "position" and is_marked and all(n.unit is None for n in numbers[:-1])


def positions(setting: Setting, roles: dict[int, Role]) -> Iterator[Mention]:
    phrase = setting.phrase
    for index, token in enumerate(phrase.tokens):
        if isinstance(token, Date) and index not in setting.named:
            yield Mention(index, index + 1, position(token))
        elif isinstance(token, Quantity) and roles.get(index) == "position":
            yield _numeric_position(setting, index, token)
        elif (count := COUNTED.fullmatch(token.key)) and index not in setting.named:
            if setting.frame.has_numeric_x and stem(count["noun"]) in setting.scales.x_nouns:
                yield Mention(index, index + 1, label_for(count["number"]))
        elif AND_OVER.fullmatch(token.key) and index not in setting.named:
            yield Mention(index, index + 1, Label(token.text, token.key, "position"))


def _numeric_position(setting: Setting, index: int, number: Quantity) -> Mention:
    """With its noun. A bar keeps "Round 2" as its label, unless the axis's title says "Round"."""
    phrase, frame = setting.phrase, setting.frame
    stop = index + 1 + setting.counts_along_x(index + 1, generally=not number.is_year)
    if frame.is_categorical and phrase.key(index - 1) in cues.OPEN_ENDS:
        start = index - 1 - (phrase.key(index - 1) == "than")
        return Mention(start, stop, named(phrase[start : index + 1], "position"))
    start = index - setting.counts_along_x(index - 1, generally=True)
    is_titled = setting.counts_along_x(start, generally=False) and not frame.axes.x.categories
    keeps_noun = frame.is_categorical and len(phrase.keys[start]) > 1 and not is_titled
    written = phrase[start : index + 1].text if keeps_noun and start < index else None
    return Mention(start, stop, position(number, None if number.high else written))


def values(setting: Setting, roles: dict[int, Role]) -> Iterator[Value]:
    phrase = setting.phrase
    for index, token in enumerate(phrase.tokens):
        if isinstance(token, Quantity) and roles.get(index) == "value":
            noun = setting.noun_of(index)
            counts = noun is not None and (token.unit is None or noun in setting.scales.y_nouns)
            yield Value(index, index + 1 + counts, token, noun if counts else None)
        elif phrase.keys[index : index + 3] == ("n", "/", "a"):
            yield Value(index, index + 3, None)
        elif (
            token.key in cues.MISSING
            and {phrase.key(index - 1), phrase.key(index + 1)} <= LIST_EDGES
        ):
            yield Value(index, index + 1, None)
