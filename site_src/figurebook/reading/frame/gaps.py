"""Where the text says that it cannot give some values: "the rest are too small to read"."""

from figurebook.english.lexicon import words
from figurebook.english.stems import singular
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import singulars

UNREADABLE = words("unreadable illegible indecipherable obscured")
READABLE = words("read readable legible discern discernible determined")
HINDRANCES = words("not cannot can't couldn't aren't isn't too impossible unable")
NO_VALUE = UNREADABLE | HINDRANCES | words("missing unknown unclear hidden blurred blurry cut no")
OF_VALUES = singulars("value number bar point slice figure rest remaining other data height")
EXACTNESS = words("exact exactly precise precisely estimated estimates")


def says_gap(sentence: Phrase) -> bool:
    cannot = any(
        key in READABLE and not HINDRANCES.isdisjoint(sentence.before(index, 4))
        for index, key in enumerate(sentence.keys)
    )
    if not (cannot or sentence.has(UNREADABLE)) or sentence.has(EXACTNESS):
        return False
    return bool(sentence.quantities) or not OF_VALUES.isdisjoint(map(singular, sentence.keys))
