"""A number in its sentence, with what the rules that classify it may ask."""

from dataclasses import dataclass
from functools import cached_property

from figurebook.english.lexicon import HEDGE_KEYS
from figurebook.english.stems import singular
from figurebook.english.tokens import Quantity
from figurebook.reading.frame.frame import Frame
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.prose import cues
from figurebook.reading.prose.scales import Scales, noun_after


@dataclass(frozen=True)
class Surroundings:
    phrase: Phrase
    named: set[int]  # the tokens of declared names, which are no cue for anything
    frame: Frame
    scales: Scales
    listed: frozenset[int] = frozenset()  # the numbers that the layout shows to be values
    paired: bool = False  # the text has said that values come in pairs: "Before → After"

    def word(self, index: int) -> str:
        return "?" if index in self.named else self.phrase.key(index)

    def noun_of(self, index: int) -> str | None:
        """What the number at this index counts, unless a declared name follows it."""
        return None if index + 1 in self.named else noun_after(self.phrase, index)

    def plots(self, measures: frozenset[str]) -> bool:
        """Whether the y axis, or else the opening, names one of these."""
        is_titled = self.frame.axes.y.title is not None
        plotted = self.scales.y_nouns if is_titled else self.frame.subject_words
        return not measures.isdisjoint(plotted)

    def counts_along_x(self, index: int, generally: bool) -> bool:
        """Whether a word is the x axis's own noun or, `generally`, any noun for a position."""
        noun = singular(self.word(index))
        is_general = generally and noun in cues.POSITION_NOUNS and noun not in self.scales.y_nouns
        return is_general or noun in self.scales.x_nouns


@dataclass(frozen=True)
class Numeral:
    around: Surroundings
    index: int
    quantity: Quantity
    last_value: int | None  # the index of the value before it

    @cached_property
    def lead(self) -> int:
        """The index of the word before it, past "about", "just" and the like."""
        index, word = self.index - 1, self.around.word
        while word(index) in cues.SOFTENERS or (word(index - 1), word(index)) in HEDGE_KEYS:
            index -= 1 if word(index) in cues.SOFTENERS else 2
        return index

    @property
    def before(self) -> str:
        return self.around.word(self.lead)

    @property
    def subject(self) -> int:
        """The index of the noun that it is the amount of: "epoch 20", "N = 10", "a gap of 5"."""
        index = self.lead - (self.before == "[")
        return index - (self.around.word(index) in cues.AMOUNT_LINKS)

    def after(self, distance: int = 1) -> str:
        return self.around.word(self.index + distance)

    @cached_property
    def noun(self) -> str | None:
        return self.around.noun_of(self.index)
