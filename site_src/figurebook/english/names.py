"""When two spellings are one name, and where a sentence mentions a name."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from msgspec import Struct

from figurebook.english.periods import label_tokens, years
from figurebook.english.stems import stem
from figurebook.english.tokens import Date, Quantity, Sign, Token

T = TypeVar("T")
Spelling = tuple[str, ...]

_SPACING = re.compile(r"\s+|(?<=\w)[-_‐–](?=\w)")  # "CS-QA" and "cs qa"; not the "-" of "A-"
_LOOSE_GAP = re.compile(r"(?<!\d) | (?!\d)")  # the gap of "Mark 3 8" keeps it from "Mark 38"
_JOINT = re.compile(r"[-_@](?=\w)|(?<=[a-z]{3})(?=(?:19|20)\d\d$)")  # "Iris-2B", "Argo2013"
_SILENT_SIGNS = frozenset(",/()'\"-.:") | {"'s"}  # may stand inside a name, or be left out
_LONGEST_NAME = 24  # tokens


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """The same for spellings that differ only in case and spacing, and for no other two names."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return _LOOSE_GAP.sub("", " ".join(_SPACING.sub(" ", plain).split()))


@lru_cache(maxsize=8192)
def spelling_of(name: str) -> Spelling:
    return tuple(piece for token in label_tokens(name) for piece in pieces(token))


def pieces(token: Token) -> Spelling:
    """What a token gives to a spelling: the same for "Nov '20" as for "November 2020"."""
    if isinstance(token, Sign):
        return () if token.key in _SILENT_SIGNS else ("and" if token.key == "&" else token.key,)
    if isinstance(token, Quantity):
        low, high = (years(token) or (0, 0))[:2]
        return (str(low), str(high)) if high == low + 1 else (token.key,)
    if isinstance(token, Date):
        touched, words = tuple(map(str, years(token))), token.key.split()
        return (*words[:-1], *touched) if touched else tuple(words)
    return tuple(filter(None, _JOINT.split(token.key.replace("grey", "gray"))))


class Mention(Struct, Generic[T], frozen=True):
    start: int
    stop: int
    meanings: tuple[T, ...]  # more than one where the words do not say which
    is_exact: bool  # spelled as it was added, and not in another inflection


class NameIndex(Generic[T]):
    """The longest name wins; then an exact spelling, so that "Train" never means "Training"."""

    def __init__(self) -> None:
        self._exact: dict[Spelling, dict[T, None]] = {}
        self._stemmed: dict[Spelling, dict[T, None]] = {}
        self._openings: set[Spelling] = set()

    def __contains__(self, spelling: Spelling) -> bool:
        return spelling in self._exact

    def add(self, spelling: Spelling, meaning: T) -> None:
        stemmed = tuple(map(stem, spelling))
        self._exact.setdefault(spelling, {})[meaning] = None
        self._stemmed.setdefault(stemmed, {})[meaning] = None
        self._openings.update(stemmed[:stop] for stop in range(1, len(stemmed) + 1))

    def meanings(self, spelling: Spelling) -> tuple[T, ...]:
        return tuple(self._exact.get(spelling) or self._stemmed.get(tuple(map(stem, spelling)), ()))

    def at(self, tokens: Sequence[Token], start: int) -> Mention[T] | None:
        """The longest name that begins at this token."""
        found = None
        for stop, spelling in self._spellings(tokens, start):
            if meanings := self.meanings(spelling):
                found = Mention(start, stop, meanings, spelling in self._exact)
        return found

    def _spellings(self, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, Spelling]]:
        """Each stretch from `start` that may open a name, and leaves no bracket open."""
        spelling: Spelling = ()
        depth = 0
        for stop, token in enumerate(tokens[start : start + _LONGEST_NAME], start + 1):
            spelling += (more := pieces(token))
            depth += (token.key == "(") - (token.key == ")")
            if depth < 0 or tuple(map(stem, spelling)) not in self._openings:
                return
            if not depth and (more or token.key == ")"):
                yield stop, spelling
