"""Claimed amounts, in figures or in words: "just over 70", "twice", "two-thirds", "the target"."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from msgspec import structs

from figurebook.claims.language.vocabulary import Vocabulary
from figurebook.claims.language.words import (
    AFTER_AMOUNT,
    BEFORE_AMOUNT,
    GUIDE_NOUNS,
    MULTIPLES,
    PARTS,
    UNIT_WORDS,
)
from figurebook.claims.statements.amount import BOUNDS, Amount, Relation
from figurebook.english.lexicon import POWERS
from figurebook.english.numbers import NUMBER_WORDS
from figurebook.english.stems import stem
from figurebook.english.tokens import Quantity, Token

Found = tuple[int, Amount]  # where it ends, and what it is

FOLD = re.compile(r"(\d+(?:\.\d+)?|[a-z]+?)-?fold")  # "sixfold", "2.5-fold"
ATTRIBUTIVE = re.compile(r"(\d+(?:\.\d+)?)-(?:percentage-)?point")  # "a 9-point drop"
MARK = re.compile(r"(\d{1,9})-[a-z]+")  # "30-goal"
SCALE = re.compile(r"(?:[kKMBT]|bn|thousand|million|billion|trillion)\b")
ARTICLES = ("the", "a", "an")
MOST_QUALIFIERS = 3  # "more than about 5"
GUIDE_REACH = 3  # words: "the league average"


class AmountReader:
    def __init__(self, tokens: Sequence[Token], skipped: set[int], words: Vocabulary) -> None:
        """`skipped` are the numbers that are no amounts: positions, names and data."""
        self._tokens, self._skipped, self._words = tokens, skipped, words
        self._keys = [token.key for token in tokens]

    def at(self, start: int, depth: int = 0) -> Found | None:
        if start >= len(self._keys) or start in self._skipped or not may_open(self._tokens[start]):
            return None
        may_qualify = depth < MOST_QUALIFIERS and self._keys[start] != "top"  # "the top three"
        qualifier = BEFORE_AMOUNT.at(self._keys, start) if may_qualify else None
        if not qualifier:
            found = (
                self._odds(start)
                or self._number(start)
                or self._part(start)
                or self._multiple(start)
            )
            return found and self._with_endings(*found)
        length, relation = qualifier
        after = start + length
        inner = self.at(after, depth + 1)
        if not inner and relation in BOUNDS:
            after -= self._key(after) not in ARTICLES
            inner = self.at(after + 1, depth + 1) or self._mark(after + 1) or self.guide(after)
        return inner and (inner[0], qualified(inner[1], cast(Relation, relation)))

    def guide(self, start: int) -> Found | None:
        """ "The target", where the figure draws a line so labelled."""
        for index in range(start + 1, start + 1 + GUIDE_REACH):
            value = self._words.guides.get(stem(self._key(index)))
            if value is not None and index not in self._skipped:
                while stem(self._key(index + 1)) in self._words.guides:
                    index += 1
                return index + 1, Amount(value, precision=abs(value) / 1e3 or 1e-3)
            if not self._key(index).isalpha():
                break
        return None

    def _mark(self, start: int) -> Found | None:
        """ "The 30-goal mark"."""
        found = MARK.fullmatch(self._key(start))
        is_mark = found and stem(self._key(start + 1)) in (*GUIDE_NOUNS, "mark")
        return (start + 2, Amount(float(found[1]))) if found and is_mark else None

    def _key(self, index: int) -> str:
        return self._keys[index] if index < len(self._keys) else ""

    def _number(self, start: int) -> Found | None:
        token = self._tokens[start]
        if isinstance(token, Quantity):
            return start + 1, _written(token)
        if points := ATTRIBUTIVE.fullmatch(token.key):
            decimals = len(points[1].partition(".")[2])
            return start + 1, Amount(float(points[1]), precision=10**-decimals, unit="points")
        if token.key == "factor" and self._key(start + 1) == "of":
            inner = self.at(start + 2, MOST_QUALIFIERS - 1)
            return inner and (inner[0], structs.replace(inner[1], unit="times"))
        word, _, scale = token.key.partition("-")
        is_one = word in ("a", "an") and self._key(start + 1) in (*POWERS, "order")
        if (word not in NUMBER_WORDS and not is_one) or self._part(start):
            return None
        end, number = start + 1, NUMBER_WORDS.get(word, 1)
        if self._keys[end : end + 3] == ["and", "a", "half"]:
            return end + 3, Amount(number + 0.5, precision=0.5)
        if not scale and len(self._key(end)) > 2 and self._key(end) in POWERS:
            end, scale = end + 1, self._key(end)
        size = 10.0 ** POWERS.get(scale, 0)
        return None if scale and size == 1 else (end, Amount(number * size, precision=size))

    def _odds(self, start: int) -> Found | None:
        """ "Three to one"."""
        times = NUMBER_WORDS.get(self._keys[start])
        is_odds = self._keys[start + 1 : start + 3] == ["to", "one"]
        return (
            (start + 3, Amount(times, unit="times", fraction=True)) if times and is_odds else None
        )

    def _part(self, start: int) -> Found | None:
        """ "Half", "a third", "two-thirds", "three in four", "a majority"."""
        words = [self._key(start), self._key(start + 1), self._key(start + 2)]
        if words[0] in ARTICLES and words[1] == "majority":
            return start + 2, Amount(50, "above", unit="%", fraction=True)
        if words[0] == "half":
            return start + 1, _fraction(1, 2)
        if words[1] == "in" and words[0] in NUMBER_WORDS and NUMBER_WORDS.get(words[2]):
            return start + 3, _fraction(NUMBER_WORDS[words[0]], NUMBER_WORDS[words[2]])
        hyphenated = "-" in words[0]
        above, below = words[0].split("-", 1) if hyphenated else words[:2]
        count, part = 1 if above == "a" else NUMBER_WORDS.get(above), PARTS.at([below], 0)
        if not count or not part or count >= part[1]:
            return None
        if part[1] == 4 and not hyphenated and count > 1 and self._words.layout.dated:
            return None  # "two quarters" of a year
        return start + 2 - hyphenated, _fraction(count, part[1])

    def _multiple(self, start: int) -> Found | None:
        key = self._keys[start]
        if fold := FOLD.fullmatch(key):
            times = float(fold[1]) if fold[1][0].isdigit() else NUMBER_WORDS.get(fold[1], 0)
        else:
            times = found[1] if (found := MULTIPLES.at([key], 0)) else 0
        return (start + 1, Amount(times, unit="times", fraction=True)) if times else None

    def _with_endings(self, end: int, amount: Amount) -> Found:
        unit = UNIT_WORDS.at(self._keys, end)
        if unit and amount.unit in ("", "%") and not amount.fraction:
            end, amount = end + unit[0], structs.replace(amount, unit=unit[1])
        if bound := AFTER_AMOUNT.at(self._keys, end):
            end, amount = end + bound[0], qualified(amount, cast(Relation, bound[1]))
        return end, amount


def may_open(token: Token) -> bool:
    return isinstance(token, Quantity) or _is_opener(token.key)


@lru_cache(maxsize=8192)
def _is_opener(word: str) -> bool:
    """Whether any amount starts with this word. Most words are turned away here."""
    head = word.partition("-")[0]
    is_number = head in NUMBER_WORDS or word[:1].isdigit() or word.endswith("fold")
    is_listed = BEFORE_AMOUNT.opens(word) or MULTIPLES.opens(word)
    return is_number or is_listed or head in (*ARTICLES, "half", "factor")


def qualified(amount: Amount, relation: Relation) -> Amount:
    hedged = amount.hedged or amount.relation in ("about", "nearly", "just over")
    if amount.high is not None:
        return structs.replace(amount, hedged=True)
    if amount.relation in BOUNDS and not (amount.fraction and relation in BOUNDS):  # "a majority"
        return structs.replace(amount, hedged=hedged or relation not in BOUNDS)
    return structs.replace(amount, relation=relation, hedged=hedged and relation in BOUNDS)


def _written(token: Quantity) -> Amount:
    hedged = token.text[0] in "~≈∼≃"
    scale = SCALE.search(token.text)
    return Amount(
        token.value,
        "within" if token.high is not None else "about" if hedged else "is",
        token.high,
        token.precision,
        {"×": "times", "pp": "points"}.get(token.unit or "", token.unit or ""),
        10.0 ** POWERS[scale[0]] if scale else 1,
        hedged=token.high is not None,
        signed=token.signed,
    )


def _fraction(above: int, below: int) -> Amount:
    return Amount(100 * above / below, unit="%", fraction=True)
