"""The names that a figure's frame declares, and where a sentence mentions them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache

from msgspec import Struct

from figurebook.english.lexicon import words
from figurebook.english.scanner import scan
from figurebook.english.tokens import Quantity, Sign, Word
from figurebook.model.figure import Look
from figurebook.reading.labels import KEPT_SIGNS, Channel, Label, key_of
from figurebook.reading.language.looks import MARK_NOUNS, MARKERS, agrees, look_of, look_stretches
from figurebook.reading.language.names import is_capital, is_plain_word
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import FUNCTION_WORDS, VERBS, stem

Spelling = tuple[str, ...]
REFERRING = words("the , ; for and ( by then while")  # before a colour that stands for a series


class Mention(Struct, frozen=True):
    start: int
    stop: int
    label: Label


class Vocabulary:
    def __init__(
        self,
        labels: Iterable[Label],
        aliases: Mapping[Spelling, Label],
        looks: Mapping[Label, Look],
    ) -> None:
        self.by_key: dict[str, Label] = {}
        for label in labels:
            self.by_key.setdefault(label.key, label)
        self.looks = looks
        self.drawn_as = cache(self._drawn_as)
        spelled = {key_of(scan(label.text)): label for label in self.by_key.values()}
        self.spellings = {
            **_participles(spelled),
            **_short_names(self.by_key.values()),
            **aliases,
            **spelled,
        }
        self.longest: dict[str, int] = {}
        for spelling in filter(None, self.spellings):
            self.longest[spelling[0]] = max(len(spelling), self.longest.get(spelling[0], 0))

    def of(self, channel: Channel) -> list[Label]:
        return [label for label in self.by_key.values() if label.channel == channel]

    def known(self, label: Label) -> Label:
        """The declared label that this one is, or else itself."""
        return self.by_key.get(label.key) or self.spellings.get(tuple(label.key.split()), label)

    def mentions(self, phrase: Phrase) -> list[Mention]:
        """Names, longest first, and then looks that point to one series: "the blue line"."""
        found, index = [], 0
        while index < len(phrase):
            mention = self._name_at(phrase, index)
            found += [mention] if mention else []
            index = mention.stop if mention else index + 1
        taken = {index for mention in found for index in range(mention.start, mention.stop)}
        for start, stop in look_stretches(phrase) if self.looks else ():
            free = taken.isdisjoint(range(start, stop)) and _refers(phrase, start, stop)
            if free and (label := self.drawn_as(look_of(phrase[start:stop]))):
                found.append(Mention(start, stop, label))
        return sorted(found, key=lambda mention: mention.start)

    def _drawn_as(self, look: Look) -> Label | None:
        alike = [label for label, known in self.looks.items() if agrees(look, known)]
        exact = [label for label in alike if self.looks[label].colour == look.colour]
        return next((some[0] for some in (alike, exact) if len(some) == 1), None)

    def _name_at(self, phrase: Phrase, start: int) -> Mention | None:
        longest = self.longest.get(stem(phrase.keys[start]), 0)
        if not longest:
            return None
        spelling: list[str] = []
        best = None
        for index in range(start, min(len(phrase), start + 2 * longest)):
            token = phrase.tokens[index]
            if isinstance(token, Sign) and token.key not in KEPT_SIGNS:
                continue
            spelling.append(stem(token.key))
            label = self.spellings.get(tuple(spelling))
            if label and _stands_for(phrase, start, index + 1, label):
                closes = phrase.key(index + 1) == ")" and "(" in phrase.keys[start:index]
                best = Mention(start, index + 1 + closes, label)
        return best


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
        stem(key) in MARK_NOUNS or stem(key) in MARKERS for key in phrase.keys[start:stop]
    )
    return has_noun or start == 0 or phrase.key(start - 1) in REFERRING


def _participles(spelled: Mapping[Spelling, Label]) -> dict[Spelling, Label]:
    """The forms in which prose uses a name as a verb: "54% agreeing", for the series "agree"."""
    verbs = {keys[0]: label for keys, label in spelled.items() if len(keys) == 1}
    return {
        (verb + ending,): verbs[verb] for verb in verbs for ending in ("ing", "d") if len(verb) > 4
    }


def _short_names(labels: Iterable[Label]) -> dict[Spelling, Label]:
    """The part before a bracket, and any first or last words that only one name has."""
    parts = [(part, label) for label in labels for part in _parts(label)]
    counts = Counter(part for part, _ in parts)
    return {part: label for part, label in parts if counts[part] == 1}


def _parts(label: Label) -> set[Spelling]:
    tokens = scan(label.text)
    head = scan(label.text.partition("(")[0])
    ends = [end for cut in range(1, len(head)) for end in (head[:cut], head[cut:])]
    telling = [
        part
        for part in ends
        if all(isinstance(t, Word) and not is_plain_word(t.key) for t in (part[0], part[-1]))
        and len(part[0].key) > 2
        and part[0].key not in VERBS
    ]
    return {key_of(part) for part in (tokens, head, *telling)}
