"""Positions given by the time since the last one: "the following year", "five years later"."""

from collections.abc import Iterator

from figurebook.english.dates import MONTH_KEYS, MONTHS
from figurebook.english.numbers import NUMBER_WORDS
from figurebook.english.stems import singular
from figurebook.english.tokens import FIRST_YEAR
from figurebook.reading.labels import Label, named
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.vocabulary import LabelMention

YEARS = {"year": 1, "decade": 10}
STEPS = {"following": 1, "next": 1, "previous": -1, "preceding": -1, "prior": -1}
DIRECTIONS = {"later": 1, "after": 1, "earlier": -1, "before": -1}


def with_elapsed(
    phrase: Phrase, positions: list[LabelMention], last: Label | None
) -> list[LabelMention]:
    found = list(positions)
    for start, stop, count, unit in _lapses(phrase):
        found = [mention for mention in found if not start <= mention.start < stop]
        since = max((m for m in found if m.start < start), key=lambda m: m.start, default=None)
        if label := _moved(since.label if since else last, count, unit):
            found.append(LabelMention(start, stop, label))
    return sorted(found, key=lambda mention: mention.start)


def _lapses(phrase: Phrase) -> Iterator[tuple[int, int, int, str]]:
    """Each as its start and stop, and the count and unit of the time that passes."""
    for index, key in enumerate(phrase.keys):
        if singular(key) not in ("year", "decade", "month"):
            continue
        before, after = phrase.key(index - 1), phrase.key(index + 1)
        is_relative = after in ("later", "earlier") or (before == "the" and after in DIRECTIONS)
        if before in STEPS:
            yield index - 1, index + 1, STEPS[before], key
        elif is_relative and (count := _count(before)):
            yield index - 1, index + 2, count * DIRECTIONS[after], singular(key)


def _count(key: str) -> int:
    if key in ("a", "the"):
        return 1
    return int(key) if key.isdecimal() else NUMBER_WORDS.get(key, 0)


def _moved(label: Label | None, count: int, unit: str) -> Label | None:
    if label and unit in YEARS and label.number and label.number > FIRST_YEAR:
        return named(Phrase.plain(str(int(label.number) + count * YEARS[unit])))
    if label and unit == "month" and label.key in MONTH_KEYS:
        return named(Phrase.plain(MONTHS[(MONTH_KEYS.index(label.key) + count) % 12]))
    return None
