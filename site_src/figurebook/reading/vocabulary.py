"""The names that a figure's frame declares, and where a sentence mentions them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache

from msgspec import Struct

from figurebook.english.lexicon import words
from figurebook.english.names import NameIndex, name_key, spelling_of
from figurebook.english.stems import singular
from figurebook.english.tokens import Quantity, Word
from figurebook.model.figure import Look
from figurebook.reading.labels import Channel, Label
from figurebook.reading.language.looks import MARK_NOUNS, MARKERS, agrees, look_of, look_stretches
from figurebook.reading.language.names import is_capital, is_plain_word
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import FUNCTION_WORDS, VERBS

REFERRING = words("the , ; for and ( by then while")  # before a colour that stands for a series


class LabelMention(Struct, frozen=True):
    start: int
    stop: int
    label: Label


class FrameVocabulary:
    def __init__(
        self, labels: Iterable[Label], aliases: Mapping[str, Label], looks: Mapping[Label, Look]
    ) -> None:
        self.by_key: dict[str, Label] = {}
        for label in labels:
            self.by_key.setdefault(label.key, label)
        self.looks = looks
        self.drawn_as = cache(self._drawn_as)
        self._index = NameIndex[Label]()
        for label in self.by_key.values():
            self._index.add(spelling_of(label.text), label)
        for alias, label in (*aliases.items(), *_short_names(self.by_key.values())):
            if not self._index.meanings(spelling_of(alias)):
                self._index.add(spelling_of(alias), label)

    def of(self, channel: Channel) -> list[Label]:
        return [label for label in self.by_key.values() if label.channel == channel]

    def known(self, label: Label) -> Label:
        """The declared label that this one is, or else itself."""
        if label.key in self.by_key or not self.by_key:
            return self.by_key.get(label.key, label)
        alike = self._index.meanings(spelling_of(label.text))
        return alike[0] if len(alike) == 1 else label

    def mentions(self, phrase: Phrase) -> list[LabelMention]:
        """Names, longest first, and then looks that point to one series: "the blue line"."""
        found, index = [], 0
        while self.by_key and index < len(phrase):
            mention = self._name_at(phrase, index)
            found += [mention] if mention else []
            index = mention.stop if mention else index + 1
        taken = {index for mention in found for index in range(mention.start, mention.stop)}
        for start, stop in look_stretches(phrase) if self.looks else ():
            free = taken.isdisjoint(range(start, stop)) and _refers(phrase, start, stop)
            if free and (label := self.drawn_as(look_of(phrase[start:stop]))):
                found.append(LabelMention(start, stop, label))
        return sorted(found, key=lambda mention: mention.start)

    def _drawn_as(self, look: Look) -> Label | None:
        alike = [label for label, known in self.looks.items() if agrees(look, known)]
        exact = [label for label in alike if self.looks[label].colour == look.colour]
        return next((some[0] for some in (alike, exact) if len(some) == 1), None)

    def _name_at(self, phrase: Phrase, start: int) -> LabelMention | None:
        found = self._index.at(phrase.tokens, start)
        if found is None or len(found.meanings) > 1:
            return None
        if not _stands_for(phrase, start, found.stop, found.meanings[0]):
            shorter = phrase[: found.stop - 1]
            return self._name_at(shorter, start) if len(shorter) > start else None
        return LabelMention(start, found.stop, found.meanings[0])


def _stands_for(phrase: Phrase, start: int, stop: int, label: Label) -> bool:
    """A lone number may as well be a value, and "no" is not the series "No"."""
    token = phrase.tokens[start]
    if stop - start > 1:
        crosses = phrase[start:stop].has((":", "=", ",", "(")) and not set(label.text) & set(":=,(")
        return not crosses and all(q.text in label.text for q in phrase[start:stop].quantities)
    if label.channel == "panel" and phrase.quantity(start - 1):
        return False  # "2 layers", in the panel "Number of Layers"
    if isinstance(token, Quantity):
        return token.is_year or (token.high is not None and not token.approximate)
    if token.key in FUNCTION_WORDS or token.key in VERBS or len(token.key) == 1:
        is_tag = phrase.quantity(start - 1) and phrase.key(stop) in ("", ".", ",", "and", "(")
        is_as_written = token.text in label.text.split() or (is_capital(phrase, start) and start)
        return bool(is_as_written or is_tag)  # "61 before and 74 after"
    return True


def _refers(phrase: Phrase, start: int, stop: int) -> bool:
    """Whether a look stands for a series, as "the blue line" does and "is blue" does not."""
    has_noun = any(
        singular(key) in MARK_NOUNS or singular(key) in MARKERS for key in phrase.keys[start:stop]
    )
    return has_noun or start == 0 or phrase.key(start - 1) in REFERRING


def _short_names(labels: Iterable[Label]) -> list[tuple[str, Label]]:
    """The part before a bracket, and any first or last words that only one name has."""
    parts = [(part, label) for label in labels for part in _parts(label)]
    counts = Counter(name_key(part) for part, _ in parts)
    return [(part, label) for part, label in parts if counts[name_key(part)] == 1]


def _parts(label: Label) -> set[str]:
    head = Phrase.plain(label.text.partition("(")[0])
    ends = [end for cut in range(1, len(head)) for end in (head[:cut], head[cut:])]
    telling = [
        part
        for part in ends
        if all(
            isinstance(t, Word) and not is_plain_word(t.key)
            for t in (part.tokens[0], part.tokens[-1])
        )
        and len(part.keys[0]) > 2
        and part.keys[0] not in VERBS
    ]
    return {label.text, *(part.text for part in (head, *telling) if part)}
