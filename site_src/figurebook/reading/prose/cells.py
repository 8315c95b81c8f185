"""Cuts sentences into cells: one stretch of words for each value."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise, zip_longest
from typing import NamedTuple

from figurebook.english.lexicon import words
from figurebook.english.units import UNIT_NAMES
from figurebook.reading.binding.datum import Datum
from figurebook.reading.language.looks import look_stretches, mark_of
from figurebook.reading.language.names import Name, is_capital, names_in
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import AUXILIARIES, DETERMINERS, VERBS
from figurebook.reading.prose import cues
from figurebook.reading.prose.alignment import value_runs, zipped
from figurebook.reading.prose.numerals import ProseValue
from figurebook.reading.prose.parse import Parse

HARD_BREAKS = words("; | · while whereas but followed then")
SOFT_BREAKS = words("and with -")
ONWARD = VERBS | words("to at versus vs. against compared")  # these lead on to the next value
CLAUSE_OPENERS = words(", ; : and while whereas but when then finally lastly") | {""}
INTRODUCING = words("include includes included are shown")
AFTER_SUBJECT = VERBS | AUXILIARIES | words(": = → ( , and - 's")


class ValueSentence(NamedTuple):
    parse: Parse
    data: list[tuple[int, Datum]]  # each with the index of its value


@dataclass(frozen=True, eq=False)
class ProseCell:
    datum: Datum
    parse: Parse
    value: ProseValue
    start: int
    stop: int
    names: list[Name]
    paired: Phrase | None  # its name in "A and B reach 5 and 6"
    in_list: bool  # of values side by side, so no one name before or after it is its own

    @property
    def phrase(self) -> Phrase:
        return self.parse.phrase

    @property
    def opens_sentence(self) -> bool:
        return self.start == 0


def cells_of(statement: ValueSentence) -> Iterator[ProseCell]:
    parse, phrase, values = statement.parse, statement.parse.phrase, statement.parse.values
    nouns = {value.start + 1 for value in values if value.noun and value.noun not in UNIT_NAMES}
    names = [_trimmed(phrase, name) for name in names_in(phrase, parse.taken - nouns)]
    names = [a for a, b in zip_longest(names, names[1:]) if not (b and _introduces(phrase, a, b))]
    names = names or _looks(phrase, parse.taken)
    given = {values[index]: datum.labels for index, datum in statement.data}
    lists = (run for run in value_runs(phrase, values) if len(run) > 1)
    listed = set(chain(*(run for run in lists if len(set(map(given.get, run))) == 1)))
    paired = {i: name for i, name in zipped(phrase, values, names) if values[i] in listed}
    free = [name for name in names if name not in paired.values()]
    edges = [0, *(_edge(phrase, a, b) for a, b in pairwise(values)), len(phrase)]
    for index, datum in statement.data:
        start, stop, name = edges[index], edges[index + 1], paired.get(index)
        own = free[slice(*(bisect_left(free, at, key=lambda n: n.start) for at in (start, stop)))]
        partner = phrase[name.start : name.stop] if name else None
        yield ProseCell(
            datum, parse, values[index], start, stop, own, partner, values[index] in listed
        )


def _looks(phrase: Phrase, taken: set[int]) -> list[Name]:
    """With no legend, "the red line" is all the name that a series has."""
    marks = (each for each in look_stretches(phrase) if mark_of(phrase[slice(*each)]))
    return [Name(*each, marked=True) for each in marks if taken.isdisjoint(range(*each))]


def _introduces(phrase: Phrase, first: Name, second: Name) -> bool:
    """Whether the first only says what the second is: "Other crops include Barley"."""
    gap = set(phrase.keys[first.stop : second.start])
    return second.marked and not gap.isdisjoint(INTRODUCING) and gap <= INTRODUCING | {"the"}


def _edge(phrase: Phrase, first: ProseValue, second: ProseValue) -> int:
    """Where the words between two values stop being about the first."""
    depth = min(phrase.depths[first.start : second.start + 1])
    gap = [i for i in range(first.stop, second.start) if phrase.depths[i] <= depth]
    hard = [i for i in gap if phrase.keys[i] in HARD_BREAKS]
    commas = [i for i in gap if phrase.keys[i] == ","]
    soft = [i for i in gap if phrase.keys[i] in SOFT_BREAKS]
    if soft and commas and phrase.keys[soft[0]] == "and" and phrase.key(commas[0] + 1) == "at":
        commas = []  # "5 and is lowest in Oak, at 6"
    onward = [i for i in gap if phrase.keys[i] in ONWARD]
    if phrase.key(first.stop) in cues.LABEL_LINKS - {
        "with",
        "(",
    }:  # "5 for roads and rail and 6 for…"
        soft.reverse()
        onward = [i for i in onward if i > first.stop + 1]
    return next(iter(hard + commas + soft + onward), first.stop)


def _trimmed(phrase: Phrase, name: Name) -> Name:
    """Less a verb that no list holds: "Millbank nearing 8,000", "Drought shortens roots to 9"."""
    start, stop = name.start, name.stop
    if phrase.is_emphasised(start) or phrase.quoted[start] or phrase.key(stop) in AFTER_SUBJECT:
        return name
    if phrase.key(stop + 1) in VERBS | AUXILIARIES:
        return name
    opens = phrase.key(lead_of(phrase, start)) in ("", "while", "whereas", "but", ";")
    is_field = start == 0 and stop < 3 and phrase.quantity(stop)  # "Sports cars 9"
    for index in range(start + 1, stop):
        key = phrase.keys[index]
        is_participle = key.endswith("ing") and index == stop - 1 and is_capital(phrase, index - 1)
        is_verb = key.endswith("s") and opens and not is_field
        if (is_participle or is_verb) and not is_capital(phrase, index):
            return Name(start, index, name.marked)
    return name


def lead_of(phrase: Phrase, start: int) -> int:
    """The index of the word before a name and its article."""
    return start - 1 - (phrase.key(start - 1) in DETERMINERS or phrase.key(start - 1) in ('"', "'"))
