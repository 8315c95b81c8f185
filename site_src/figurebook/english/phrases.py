"""Looking up runs of words, whatever their endings."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from figurebook.english.stems import stem

T = TypeVar("T")


def entries(text: str) -> list[str]:
    return [" ".join(entry.split()) for entry in re.split(r",\s", text) if entry.strip()]


class Phrases(Generic[T]):
    """The longest phrase wins; then one spelled exactly so; then the first that was added."""

    def __init__(
        self, meanings: Iterable[tuple[str, T]], inflects: Callable[[T], bool] = lambda _: True
    ) -> None:
        """A word that never inflects has to be spelled exactly: "noted" is no form of "not"."""
        self._exact: dict[tuple[str, ...], T] = {}
        self._stemmed: dict[tuple[str, ...], T] = {}
        self._openings: set[tuple[str, ...]] = set()
        for text, meaning in meanings:
            for words in map(str.split, entries(text)):
                stemmed = tuple(map(stem, words))
                self._exact.setdefault(tuple(words), meaning)
                if inflects(meaning):
                    self._stemmed.setdefault(stemmed, meaning)
                self._openings.update(stemmed[:stop] for stop in range(1, len(words) + 1))

    def at(self, words: Sequence[str], start: int) -> tuple[int, T] | None:
        """How many words the phrase at `start` has, and its meaning."""
        found = None
        stemmed: tuple[str, ...] = ()
        for index in range(start, len(words)):
            stemmed += (stem(words[index]),)
            if stemmed not in self._openings:
                break
            exact = self._exact.get(tuple(words[start : index + 1]))
            if meaning := exact or self._stemmed.get(stemmed):
                found = len(stemmed), meaning
        return found
