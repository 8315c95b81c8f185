"""Tokens into terms: each run of tokens becomes a name, an amount or a word of the lexicon."""

import re
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from figurebook.claims.language import lexicon
from figurebook.claims.language.aliases import alias_of, pieces
from figurebook.claims.language.amounts import AmountReader, may_open, qualified
from figurebook.claims.language.positions import is_position, is_setting, position_names
from figurebook.claims.language.terms import CUES, Name, Tag, Term
from figurebook.claims.language.vocabulary import Vocabulary
from figurebook.claims.language.words import BEFORE_AMOUNT, WORDS, tag_of
from figurebook.claims.statements.amount import Amount
from figurebook.claims.values.table import Dim
from figurebook.english.phrases import stems
from figurebook.english.stems import stem
from figurebook.english.tokens import Date, Quantity, Sign, Token, Word
from figurebook.english.units import CURRENCIES

Match = tuple[int, Term]  # where it ends, and what it is

NTH = re.compile(r"(\d\d?)(?:st|nd|rd|th)")
COMPUTED = (Tag.TOTAL, Tag.MEAN, Tag.FOREIGN)  # mere words in a title: "Total population"
MEASURED = (*COMPUTED, Tag.GAP, Tag.ASPECT, Tag.SPREAD, Tag.CORRELATE, Tag.PEAK, Tag.RANGE)
NEAR_POSITION = {
    "above": "after", "at least": "since", "below": "before", "at most": "until", "about": "about",
}  # fmt: skip
MEASURE_NOUNS = stems("loss, change, gain, growth, improvement, reduction, shift, penalty")
ALWAYS_GRAMMAR = frozenset([Tag.THE, Tag.A, Tag.COMMA, Tag.COLON, Tag.AND, Tag.OPEN, Tag.CLOSE])
MONEY_NOUNS = stems("cost, price")
FREE_UNITS = frozenset(["", "%", "points", "times", "orders"])
GUIDE_VERBS = {Tag.REACH: "at least", Tag.BEAT: "above", Tag.ALIKE: "at least"}


def tag(tokens: Sequence[Token], data: Collection[int], words: Vocabulary) -> list[Term]:
    """`data` are the indices of the tokens that supplied the figure's values."""
    return _Tagger(tokens, data, words).terms()


class _Tagger:
    def __init__(self, tokens: Sequence[Token], data: Collection[int], words: Vocabulary) -> None:
        self.tokens, self.data, self.words = tokens, data, words
        self.keys = [token.key for token in tokens]
        numbers = [i for i, token in enumerate(tokens) if isinstance(token, Quantity)]
        self.places = {i for i in numbers if i not in data and is_position(tokens, i, words)}
        self.named = {i for i in numbers if i not in data and self._is_numeric_name(i)}
        self.amounts = AmountReader(tokens, {*data, *self.places, *self.named}, words)

    def terms(self) -> list[Term]:
        terms: list[Term] = []
        index = 0
        while index < len(self.tokens):
            end, term = self._longest(index)
            first, last = self.tokens[index], self.tokens[end - 1]
            word = " ".join(self.keys[index:end])
            terms.append(replace(term, word=word, start=first.start, end=last.end))
            index = end
        return terms

    def _longest(self, index: int) -> Match:
        """Of readings that are as long, a name comes first and a word last."""
        token, words = self.tokens[index], self.words
        is_word = isinstance(token, Word | Sign) and not words.guides
        if is_word and not may_open(token) and not words.names.opens(token):
            return self._word(index)
        found = (self._name(index), self._amount(index), self._near(index), self._word(index))
        return max(filter(None, found), key=lambda match: match[0])

    def _is_numeric_name(self, index: int) -> bool:
        """ "18–29", "34B" and "2% Doped" are names; a bare "34" is one only beside its noun."""
        token, found = self.tokens[index], self.words.names.at(self.tokens, index)
        if not found or not isinstance(token, Quantity):
            return False
        if found[0] > 1 or any(token.text in label.split("-") for label in found[1].labels):
            return found[0] > 1 or not token.text.isdecimal() or self._has_noun(index, found[1])
        written = any(token.text in label for label in found[1].labels)
        return token.high is not None or (written and self._has_noun(index, found[1]))

    def _has_noun(self, index: int, name: Name) -> bool:
        token = self.tokens[index]
        near = self.keys[max(index - 1, 0) : index + 2]
        if isinstance(token, Quantity) and token.unit and token.unit not in self.words.units:
            return True
        return any(self.words.nouns.get(stem(word)) is name.dim for word in near)

    def _name(self, index: int) -> Match | None:
        token = self.tokens[index]
        if index in self.data:
            return index + 1, Term(Tag.DATA)
        if isinstance(token, Quantity) and index not in self.places | self.named:
            return None
        found = self.words.names.at(self.tokens, index)
        is_own = index not in self.places or index in self.named or not self.words.numbered
        if found and (is_own or (isinstance(token, Quantity) and token.is_year)):
            return index + found[0], Term(Tag.NAME, names=(found[1],))
        if index not in self.places and not isinstance(token, Date):
            return None
        if not self.words.numbered and is_setting(token, self.words):
            return index + 1, Term(Tag.PLAIN)
        names = position_names(token, self.words)
        return index + 1, Term(Tag.NAME, "stretch" if names[1:] else "", names=names)

    def _near(self, index: int) -> Match | None:
        """Before a position, "up to" and "above" say where, and not how much."""
        found = BEFORE_AMOUNT.at(self.keys, index)
        if not found or found[1] not in NEAR_POSITION or index + found[0] >= len(self.keys):
            return None
        after, kind = index + found[0], NEAR_POSITION[found[1]]
        has_noun = stem(self.keys[after]) in self.words.positions and after + 1 in self.places
        is_date = isinstance(self.tokens[after], Date) or self.keys[after][:2] in ("19", "20")
        is_time = bool(self.words.layout.dated) and is_date
        if is_time and kind in ("after", "before") and self.keys[index] != "over":
            return None  # "lower than 2019" compares
        if not (after in self.places or has_noun or (is_time and after in self.named)):
            return None
        kind = "at" if self.keys[index] == "over" else "to" if is_time and kind == "until" else kind
        return after, Term(Tag.PREP, kind)

    def _amount(self, index: int) -> Match | None:
        found = self.amounts.at(index) or self._guide(index)
        if not found:
            return None
        end, amount = found
        if amount.high is not None and set(pieces(self.tokens[index])) <= self.words.titled:
            return end, Term(Tag.PLAIN)  # "aged 15-64", as in the title
        if amount.unit == "times" and self._is_plotted_factor(end):
            amount = replace(amount, unit="")
        units = self.words.units
        is_money = amount.unit[-1:] in CURRENCIES and "%" not in units
        is_own = amount.unit in FREE_UNITS or any(amount.unit in unit for unit in units)
        if units and not is_own and not is_money:
            return end, Term(Tag.FOREIGN)
        is_word = not any(isinstance(token, Quantity) for token in self.tokens[index:end])
        return end, Term(Tag.AMOUNT, "word" if is_word else "", amounts=(amount,))

    def _is_plotted_factor(self, end: int) -> bool:
        """Where speed-ups are plotted, "2.4×" is a value; but "2× faster" still compares."""
        words, following = self.words, "".join(self.keys[end : end + 1])
        is_plotted = "×" in words.units or "speedup" in words.titled | words.label_words.keys()
        compares = following in ("as", "over", "the", "that") or tag_of(following or ".") in CUES
        return is_plotted and isinstance(self.tokens[end - 1], Quantity) and not compares

    def _guide(self, index: int) -> tuple[int, Amount] | None:
        """ "Meets the target", "outperforms the baseline"."""
        verb = WORDS.at(self.keys, index) if self.words.guides else None
        if not verb or verb[1].tag not in GUIDE_VERBS or verb[1].sign < 0:
            return None
        found = self.amounts.guide(index + verb[0] - 1)
        if not found or any(self._name(i) for i in range(index, found[0])):
            return None
        return found[0], qualified(found[1], "above" if verb[1].tag is Tag.BEAT else "at least")

    def _word(self, index: int) -> Match:
        token = self.tokens[index]
        found = WORDS.at(self.keys, index)
        if not found:
            return index + 1, self._compound(token) or self._unlisted(token)
        length, term = found
        if term.tag in ALWAYS_GRAMMAR:
            return index + length, term
        stems = [stem(key) for key in self.keys[index : index + length]]
        if stems == ["error"] and "diagonal" in self.words.stated.aspects:
            return index + 1, Term(Tag.ASPECT, "off the diagonal")
        if self._is_topic(term, stems):
            return index + length, Term(Tag.TOPIC, term.tag, term.sign, dim=self._dim(stems[-1]))
        if token.key == "per" and stems == ["per"] and self._is_own_rate():
            return index + 1, Term(Tag.PREP, "topic")
        if term.tag is Tag.BREAK and term.kind == "" and self._is_tight(index):
            return index + 1, Term(Tag.PLAIN)
        is_noun = term.tag in (Tag.PLAIN, Tag.VERB, Tag.RANGE)
        return index + length, replace(term, dim=self._dim(stems[-1]) if is_noun else None)

    def _is_own_rate(self) -> bool:
        words = self.words
        return "per" in words.titled | words.mentioned or any("/" in unit for unit in words.units)

    def _is_tight(self, index: int) -> bool:
        before = self.tokens[index - 1].end if index else -1
        return self.tokens[index].text == "-" and before == self.tokens[index].start

    def _is_topic(self, term: Term, stems: list[str]) -> bool:
        words = self.words
        if term.tag is Tag.VERB and not term.kind:  # "three causes", on an axis of causes
            return stems[0] in words.positions and not words.layout.numeric
        if term.tag is Tag.ASPECT and term.kind in words.stated.aspects:
            return False
        if term.tag is Tag.PEAK:  # "peak memory"
            is_own = stems[0] in words.measures or stems[0] in words.nouns
            return is_own and words.stated.kind != "box"
        if term.tag is Tag.MOVE:  # "loss", of "Validation loss"
            layout = words.layout
            names_axis = stems[0] in alias_of(f"{layout.series_title} {layout.x.title or ''}")
            is_loss = stems[0] == "loss" and "loss" in words.titled | words.mentioned
            is_measure = stems[0] in words.measures and stems[0] in MEASURE_NOUNS
            return is_measure or names_axis or (is_loss and not words.stated.values.has_negatives)
        is_money = bool(words.units) and words.units <= CURRENCIES
        if stems[0] in MONEY_NOUNS and is_money and words.measures <= words.units:
            return True  # sums of money, with no title to say of what
        if "diagonal" in words.stated.aspects and stems[0].startswith("label"):  # "A is labelled B"
            return True
        if term.tag is Tag.FRAME:
            return words.stated.kind == "radar" and stems[0] in ("axe", "axis")
        if term.tag is Tag.ASPECT and all(word in words.titled for word in stems):
            return True
        if term.tag in MEASURED and all(word in words.measures for word in stems):
            return True
        return term.tag in COMPUTED and all(word in words.titled for word in stems)

    def _dim(self, word: str) -> Dim | None:
        return self.words.nouns.get(word)

    def _compound(self, token: Token) -> Term | None:
        """ "2nd", "second-largest", "most-visited"."""
        first, _, rest = token.key.partition("-")
        nth = NTH.fullmatch(first)
        rank = int(nth[1]) if nth else 0
        rank = lexicon.ORDINALS.index(first) + 1 if first in lexicon.ORDINALS else rank
        if not rest:
            return Term(Tag.ORDINAL, number=rank) if rank else None
        parts = (rest if rank else token.key).split("-")
        found = WORDS.at(parts, 0)
        if found and found[1].tag in CUES and found[0] == len(parts):
            return replace(found[1], number=rank or None)
        return Term(Tag.SUPER, "good", 1, number=rank) if rank and rest == "place" else None

    def _unlisted(self, token: Token) -> Term:
        parts, words = pieces(token), self.words
        if isinstance(token, Sign):
            return Term(Tag.PLAIN)
        known = all(
            part in words.titled
            or part in words.mentioned
            or part in words.nouns
            or part in words.guides
            for part in parts
        )
        if not known and (name := words.names.resembling(token.key)):
            return Term(Tag.NAME, names=(name,))
        dim = self._dim(parts[-1]) if parts else None
        return Term(Tag.TOPIC if known else Tag.UNKNOWN, dim=dim)
