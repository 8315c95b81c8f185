"""When two labels are one name, and which labels are too common to link anything."""

import hashlib
import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache

from figurebook.english.lexicon import SEASONS
from figurebook.english.names import name_key
from figurebook.summary.vocabulary import COMMON_WORDS, MONTH_WORDS, PLACEHOLDERS, WEEKDAY_WORDS

WORD = re.compile(r"[^\W_]+")
# "2019", "4k", "10ms", "1990s", "iv", "b"
NUMBERING = re.compile(r"\d+[a-zμ]{0,3}|[ivx]{1,4}|[a-z]")
# "q3", "h1", "fy24"
PART_OF_YEAR = re.compile(r"q[1-4]|h[12]|fy\d+")
ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")
# "Oslo (west)"
QUALIFIED = re.compile(r"([^()]+)\(([^()]+)\)\s*")


def words(label: str) -> list[str]:
    return WORD.findall(unicodedata.normalize("NFKC", label).casefold())


def is_common(label: str) -> bool:
    """Whether unrelated figures would use it: "2019", "March", "Total", "Group A"."""
    return all(
        word in COMMON_WORDS or word in PLACEHOLDERS or NUMBERING.fullmatch(word) or is_period(word)
        for word in words(label)
    )


def is_period(label: str) -> bool:
    """ "March", "Winter 2021", "Q3"."""
    named = [word for word in words(label) if not word.isdigit()]
    return bool(named) and all(
        w in MONTH_WORDS | SEASONS or PART_OF_YEAR.fullmatch(w) for w in named
    )


def is_day(label: str) -> bool:
    """ "Monday", "3 May 2021", "2021-05-03"."""
    found = words(label)
    of_month = not MONTH_WORDS.isdisjoint(found) and any(w.isdigit() and len(w) <= 2 for w in found)
    return of_month or label.casefold() in WEEKDAY_WORDS or bool(ISO_DAY.fullmatch(label))


def parts(label: str) -> tuple[str, ...]:
    """What stands before and inside the brackets of "Oslo (west)"."""
    match = QUALIFIED.fullmatch(label)
    return tuple(part.strip() for part in match.groups()) if match else ()


def anchor(prefix: str, key: str) -> str:
    """A fragment for a URL that is readable, and differs for "C" and "C++"."""
    digest = hashlib.sha256(key.encode(errors="replace")).hexdigest()[:6]
    return "-".join(filter(None, [prefix, re.sub("[^a-z0-9]", "", key)[:30], digest]))


class Aliases:
    """Tells names apart, knowing the user's aliases."""

    def __init__(self, aliases: Mapping[str, Sequence[str]]) -> None:
        self._declared = {
            name_key(spelling): name
            for name, others in aliases.items()
            for spelling in (name, *others)
        }
        self.key = cache(self._key)
        self.links = cache(self._links)

    def preferred(self, label: str) -> str:
        return self._declared.get(name_key(label), label)

    def _key(self, label: str) -> str:
        return name_key(self.preferred(label))

    def _links(self, label: str) -> bool:
        return name_key(label) in self._declared or not is_common(label)

    def is_placeholder(self, label: str) -> bool:
        """Whether it stands for something else in each figure, as "Ours" does."""
        return not self.links(label) and not PLACEHOLDERS.isdisjoint(words(label))
