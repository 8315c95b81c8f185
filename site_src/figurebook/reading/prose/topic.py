"""What a text's words are to it: its topic, names that it announces, and words that recur."""

from collections import defaultdict
from collections.abc import Sequence

from figurebook.english.lexicon import words
from figurebook.english.names import pieces
from figurebook.english.stems import stem
from figurebook.english.tokens import Sign
from figurebook.model.span import Span
from figurebook.reading.description import Description
from figurebook.reading.language.names import Name, is_capital, names_in
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import FUNCTION_WORDS
from figurebook.reading.prose.cells import Cell

LIST_LINKS = words(", and or versus vs. vs against with the")
OPENING = 3  # sentences
MOST_CELLS = 0.6  # a word in more of the cells than this tells none from another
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


class Topic:
    def __init__(self, cells: Sequence[Cell], description: Description) -> None:
        giving = {(id(cell.phrase.passage), cell.phrase.tokens[-1].end) for cell in cells}
        first = (said for _, said in description.statements[:OPENING])
        opening = [s for s in first if (id(s.passage), s.tokens[-1].end) not in giving]
        self.announced = [name for said in opening for name in _listed_names(said)]
        self._announced = {keys_of(name) for name in self.announced}
        self._opening = frozenset[str]().union(*map(keys_of, opening))
        holders: dict[str, set[Span]] = defaultdict(set)
        for cell in cells:
            for key in keys_of(cell.paired or cell.phrase[cell.start : cell.stop]):
                holders[key].add(cell.datum.span)
        self.recurring = frozenset(key for key, spans in holders.items() if len(spans) > 1)
        measures = map(word_key, description.scales.x_nouns | description.scales.y_nouns)
        common = (key for key in holders if len(holders[key]) > max(2, len(cells) * MOST_CELLS))
        self.everywhere = frozenset((*measures, *common)) - {"x", "y"}
        marked = {
            c.phrase[n.start : n.stop].text
            for c in cells
            for n in c.names
            if n.marked and is_capital(c.phrase, n.start)
        }
        capitalised = sum(any(is_capital(c.phrase, n.start) for n in c.names) for c in cells)
        self._has_capitals = len(marked) > 1 and capitalised > len(cells) * MOST_CELLS

    def is_in_style(self, phrase: Phrase, name: Name) -> bool:
        """Where the names have capitals, words that have none are no name."""
        is_set_off = name.marked or is_capital(phrase, name.start)
        return (
            is_set_off
            or not self._has_capitals
            or self.is_announced(phrase[name.start : name.stop])
        )

    def weigh(self, name: Phrase) -> int:
        """0 for the topic itself, 1 for words of the opening, and 2 for a name of its own."""
        keys = keys_of(name) - self.everywhere
        if not keys:
            return 0
        return 2 if self.is_announced(name) or not keys <= self._opening else 1

    def is_announced(self, name: Phrase) -> bool:
        keys = keys_of(name) - self.everywhere
        return bool(keys) and any(keys <= other for other in self._announced)


def _listed_names(sentence: Phrase) -> list[Phrase]:
    """The "men" and "women" of "the hours that men and women work"."""
    lists: list[list[Name]] = []
    for name in names_in(sentence):
        gap = set(sentence.keys[lists[-1][-1].stop : name.start]) if lists else set()
        if gap and gap <= LIST_LINKS:
            lists[-1].append(name)
        else:
            lists.append([name])
    return [sentence[n.start : n.stop] for names in lists if len(names) > 1 for n in names]
