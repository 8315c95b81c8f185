"""Looking up runs of words, whatever their endings."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Generic, TypeVar

from figurebook.english.stems import stem

T = TypeVar("T")


def entries(text: str) -> list[str]:
    return [" ".join(entry.split()) for entry in re.split(r",\s", text) if entry.strip()]


@cache
def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, entries(text)))


class Phrases(Generic[T]):
    """The longest phrase wins; then one spelled exactly so; then the first that was added."""

    def __init__(
        self, meanings: Iterable[tuple[str, T]], inflects: Callable[[T], bool] = lambda _: True
    ) -> None:
        """A word that never inflects has to be spelled exactly: "noted" is no form of "not"."""
        self._exact: dict[tuple[str, ...], T] = {}
        self._stemmed: dict[tuple[str, ...], T] = {}
        self._longest: dict[str, int] = {}
        for text, meaning in meanings:
            for words in map(str.split, entries(text)):
                self._exact.setdefault(tuple(words), meaning)
                if inflects(meaning):
                    self._stemmed.setdefault(tuple(map(stem, words)), meaning)
                first = stem(words[0])
                self._longest[first] = max(self._longest.get(first, 0), len(words))

    def opens(self, word: str) -> bool:
        return stem(word) in self._longest

    def at(self, words: Sequence[str], start: int) -> tuple[int, T] | None:
        """How many words the phrase at `start` has, and its meaning."""
        longest = self._longest.get(stem(words[start])) if start < len(words) else None
        if not longest:
            return None
        run = tuple(words[start : start + longest])
        stemmed = tuple(map(stem, run))
        for length in range(len(run), 0, -1):
            found = self._exact.get(run[:length]) or self._stemmed.get(stemmed[:length])
            if found:
                return length, found
        return None
