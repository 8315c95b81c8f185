"""How a text's language writes numbers. A model names the language, and Unicode's CLDR knows it."""

import re
from functools import cache
from itertools import product
from typing import Literal

from babel import Locale, UnknownLocaleError
from babel.numbers import format_compact_decimal, get_decimal_symbol
from babel.units import format_unit
from msgspec import Struct

from figurebook.english.lexicon import words
from figurebook.grounding.plain import UNSPACED

ENGLISH_WORDS = words("the of and is are with by for from to at this that shows chart")
ENGLISH_SHARE = 0.08  # of the words in lower case; English prose has four times that
FEWEST_WORDS = 6  # in lower case, to tell a language by
WORD = re.compile(rf"[{UNSPACED}]|[^\W\d_{UNSPACED}]+")
SCALED = re.compile(r"([0-9]+)\s?(\D+)")  # "2 Millionen", "20万"
LENGTHS: tuple[Literal["short", "long"], ...] = ("short", "long")
TAG = re.compile(r"[a-z]{2,3}(?:[-_][A-Za-z]{2,4}){0,2}")  # "de", "es-MX"


class Language(Struct, frozen=True):
    has_decimal_comma: bool
    scales: dict[str, float]  # "Mio.": 1e6
    percent: str  # "Prozent"


def language_of(tag: str, text: str) -> Language | None:
    """None for English. A model's word for another is taken only if the text bears it out."""
    lower = [word for word in WORD.findall(text) if word == word.lower()]
    english = sum(word in ENGLISH_WORDS for word in lower)
    is_other = len(lower) >= FEWEST_WORDS and english < ENGLISH_SHARE * len(lower)
    return _language(tag.replace("-", "_")) if is_other and TAG.fullmatch(tag) else None


@cache
def _language(tag: str) -> Language | None:
    try:
        locale = Locale.parse(tag)
    except (ValueError, UnknownLocaleError):
        return None
    if locale.language == "en":
        return None
    scales = {}
    for first, power, length in product((1, 2, 5), range(3, 13), LENGTHS):  # for each plural form
        number = first * 10**power
        spelled = format_compact_decimal(number, format_type=length, locale=locale)
        if found := SCALED.fullmatch(" ".join(spelled.split())):
            scales[found[2]] = number / int(found[1])
    percent = format_unit(5, "concentr-percent", locale=locale).replace("5", "").strip()
    return Language(get_decimal_symbol(locale) == ",", scales, percent)
