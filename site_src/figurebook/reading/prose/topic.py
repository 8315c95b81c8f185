"""What a text's words are to it: its topic, names that it announces, and words that recur."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import chain

from figurebook.english.lexicon import words
from figurebook.english.names import pieces
from figurebook.english.stems import stem
from figurebook.english.tokens import Sign
from figurebook.model.span import Span
from figurebook.reading.description import Description
from figurebook.reading.language.names import Name, is_capital, names_in
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import FUNCTION_WORDS
from figurebook.reading.prose.cells import ProseCell, lead_of

LIST_LINKS = words(", and or versus vs. vs against with the")
WITHIN_MEMBER = words("of per in")  # "price, cost per tonne and weight"
OPENING = 3  # sentences
MOST_CELLS = 0.6  # a word in more of the cells than this tells none from another
LONGEST_QUOTED = 4  # tokens
KEY_LENGTH = 6  # letters that tell a word, so that "consumed" meets "consumption"


def word_key(key: str) -> str:
    return stem(key)[:KEY_LENGTH] if key.isalpha() else key


def keys_of(phrase: Phrase) -> frozenset[str]:
    """Its words that could tell one name from another."""
    return frozenset(
        word_key(piece)
        for token in phrase.tokens
        if not isinstance(token, Sign) and (token.key not in FUNCTION_WORDS or token.text.isupper())
        for piece in pieces(token)
    )


class ProseTopic:
    def __init__(self, cells: Sequence[ProseCell], description: Description) -> None:
        giving = {(id(cell.phrase.passage), cell.phrase.tokens[-1].end) for cell in cells}
        first = (said for _, said in description.statements[:OPENING])
        opening = [s for s in first if (id(s.passage), s.tokens[-1].end) not in giving]
        self._lists = [names for said in opening for names in _listed_names(said)]
        self.announced = list(chain(*self._lists))
        self._announced = {keys_of(name) for name in self.announced}
        self._opening = frozenset[str]().union(*map(keys_of, opening))
        holders: dict[str, set[Span]] = defaultdict(set)
        for cell in cells:
            for key in keys_of(cell.paired or cell.phrase[cell.start : cell.stop]):
                holders[key].add(cell.datum.span)
        self.names_points = description.frame.form.kind == "scatter"
        self._told = frozenset(holders)
        self.recurring = frozenset(key for key, spans in holders.items() if len(spans) > 1)
        measures = map(word_key, description.scales.x_nouns | description.scales.y_nouns)
        common = (key for key in holders if len(holders[key]) > max(2, len(cells) * MOST_CELLS))
        self.everywhere = frozenset((*measures, *common)) - {"x", "y"}
        proper = (
            c.phrase[n.start : n.stop] for c in cells for n in c.names if _is_proper_name(c, n)
        )
        self.has_capitals = len({name.text for name in proper}) > 1

    def is_in_style(self, cell: ProseCell, name: Name) -> bool:
        """Where the names have capitals, words that have none are a name only in the same place."""
        if name.marked or is_capital(cell.phrase, name.start) or not self.has_capitals:
            return True
        is_first = (
            lead_of(cell.phrase, name.start) <= cell.start + 1 and name.start < cell.value.start
        )
        return is_first and not any(is_capital(cell.phrase, other.start) for other in cell.names)

    def weigh(self, name: Phrase) -> int:
        """0 for the topic itself, 1 for words of the opening, and 2 for a name of its own."""
        keys = keys_of(name) - self.everywhere
        if not keys:
            return 0
        return 2 if self.is_announced(name) or not keys <= self._opening else 1

    def is_announced(self, name: Phrase) -> bool:
        keys = keys_of(name) - self.everywhere
        return bool(keys) and any(keys <= other for other in self._announced)

    def likeliest(self, keys: Collection[str]) -> set[frozenset[str]]:
        """The announced names that have most of their words among these."""
        return {name for name in self._announced if 2 * len(name.intersection(keys)) > len(name)}

    def lists_other_things(self, names: Collection[str]) -> bool:
        """Whether the opening lists things that the values speak of, and that are not these."""
        own = [keys_of(Phrase.plain(name)) - self.everywhere for name in names]
        for listed in ([keys_of(name) for name in each] for each in self._lists):
            others = [keys for keys in listed if not any(keys & each for each in own)]
            among = sum(any(keys & each for keys in listed) for each in own)
            are_told = len(others) > 2 or sum(bool(keys & self._told) for keys in others) > 1
            if are_told and 3 * among <= 2 * len(own):
                return True
        return False


def _is_proper_name(cell: ProseCell, name: Name) -> bool:
    return name.marked and is_capital(cell.phrase, name.start)


def _listed_names(sentence: Phrase) -> list[list[Phrase]]:
    """The "men" and "women" of "the hours that men and women work"."""
    lists: list[list[Name]] = []
    last: Name | None = None
    for name in names_in(sentence):
        if sentence.quoted[name.start] and name.stop - name.start > LONGEST_QUOTED:
            continue  # a title
        gap = set(sentence.keys[last.stop : name.start] if last else ())
        if gap and gap <= LIST_LINKS:
            lists[-1].append(name)
        elif not (gap and gap <= WITHIN_MEMBER and len(lists[-1]) > 1):
            is_verb = sentence.key(name.start - 1) == "," and sentence.keys[name.start].endswith(
                "ing"
            )
            start = name.start + (is_verb and name.stop > name.start + 1)
            lists.append([Name(start, name.stop, False)])
        last = name
    return [[sentence[n.start : n.stop] for n in names] for names in lists if len(names) > 1]
