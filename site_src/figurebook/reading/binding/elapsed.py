"""Positions given by the time since the last one: "the following year", "five years later"."""

from collections.abc import Iterator

from figurebook.reading.labels import Label, named
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import stem
from figurebook.reading.vocabulary import Mention
from figurebook.text.dates import MONTH_KEYS, MONTHS
from figurebook.text.numbers import NUMBER_WORDS

YEARS = {"year": 1, "decade": 10}
STEPS = {"following": 1, "next": 1, "previous": -1, "preceding": -1, "prior": -1}


def with_elapsed(phrase: Phrase, positions: list[Mention], last: Label | None) -> list[Mention]:
    found = list(positions)
    for start, stop, count, unit in _lapses(phrase):
        found = [mention for mention in found if not start <= mention.start < stop]
        since = max((m for m in found if m.start < start), key=lambda m: m.start, default=None)
        if label := _moved(since.label if since else last, count, unit):
            found.append(Mention(start, stop, label))
    return sorted(found, key=lambda mention: mention.start)


def _lapses(phrase: Phrase) -> Iterator[tuple[int, int, int, str]]:
    for index, key in enumerate(phrase.keys):
        if stem(key) not in ("year", "decade", "month"):
            continue
        before, after = phrase.key(index - 1), phrase.key(index + 1)
        count = (
            1
            if before in ("a", "the")
            else NUMBER_WORDS.get(before) or (int(before) if before.isdecimal() else 0)
        )
        if before in STEPS:
            yield index - 1, index + 1, STEPS[before], key
        elif count and (
            after in ("later", "earlier")
            or (before, after) in (("the", "after"), ("the", "before"))
        ):
            yield index - 1, index + 2, count if after in ("later", "after") else -count, stem(key)


def _moved(label: Label | None, count: int, unit: str) -> Label | None:
    if label and unit in YEARS and label.number and label.number > 1500:
        return named(Phrase.plain(str(int(label.number) + count * YEARS[unit])))
    if label and unit == "month" and label.key in MONTH_KEYS:
        return named(Phrase.plain(MONTHS[(MONTH_KEYS.index(label.key) + count) % 12]))
    return None
