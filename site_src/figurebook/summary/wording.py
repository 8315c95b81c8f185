"""Numbers, lists and counts as the summary's sentences write them."""

import math
import re
from collections.abc import Sequence

from figurebook.charts.numbers import with_unit, written

LONGEST_LABEL = 80
GREEK = "\u0370"  # where the Latin letters end
SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
# What ends the head of a phrase: "share" of "share of votes", "time" of "time (minutes)"
AFTER_HEAD = re.compile(r" (?:of|in|per|for|over|at|since|to) |\(")
PLURAL = re.compile(r"[a-z][^\Wsui]s\b")  # "threads", but not "mass" or "radius"
# "Accuracy", "Top-1" and "(Cross-Entropy)", but not "Fe/H", "mIoU" or "BLEU"
CAPITALISED = re.compile(r"\(?[A-Z][a-z]{2,}(?:[-@'’][A-Z]?[a-z\d]+)*[),:]?")
SCALES = ("thousands", "millions", "billions")


def between(
    low: float, high: float, unit: str | None, precision: float = 1, *, year: bool = False
) -> str:
    """A range, "29–73%", or one value when the ends meet."""
    unit = unit.removesuffix("s") if unit in SCALES else unit
    first, last = written(low, precision, year=year), written(high, precision, year=year)
    if first == last:
        return with_unit(first, unit)
    return with_unit(f"{first} to {last}" if low < 0 else f"{first}–{last}", unit)


def gap(low: float, high: float, unit: str | None, precision: float = 1) -> str:
    """A difference, or a range of them. Percentages differ by points."""
    if unit == "%":
        unit = "point" if math.isclose(low, 1) and math.isclose(high, 1) else "points"
    return between(low, high, unit, precision)


def both(first: str, second: str) -> str:
    """Two positions, with their noun said once: "week 2 and 4", "10 and 50 threads"."""
    if first.rpartition(" ")[0] == second.rpartition(" ")[0]:
        return f"{first} and {second.rpartition(' ')[2]}"
    if first.partition(" ")[2] == second.partition(" ")[2]:
        return f"{first.partition(' ')[0]} and {second}"
    return f"{first} and {second}"


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def in_words(count: int) -> str:
    """ "three", but "12"."""
    return SMALL_NUMBERS[count] if count < len(SMALL_NUMBERS) else f"{count:,}"


def spelled(count: int, noun: str) -> str:
    return f"{in_words(count)} {noun if count == 1 else noun + 's'}"


def times(count: int) -> str:
    return "twice" if count == 2 else counted(count, "time")


def share(count: int, total: int, nouns: str) -> str:
    """ "both panels", "all 4 panels" or "3 of 4 panels"."""
    if count < total:
        return f"{count:,} of {total:,} {nouns}"
    return f"both {nouns}" if total == 2 else f"all {total:,} {nouns}"


def listed(items: Sequence[str], most: int = 3) -> str:
    """ "A, B and C", or past `most` items "A, B and 5 others"."""
    if len(items) > most:
        items = [*items[: most - 1], counted(len(items) - most + 1, "other")]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def clipped(label: str, longest: int = LONGEST_LABEL) -> str:
    return label if len(label) <= longest else f"{label[: longest - 1].rstrip()}…"


def in_sentence(title: str) -> str:
    """A title without the capitals of its ordinary words: "Test Accuracy", but not "mIoU".

    Where a long word is in lower case already, later capitals are names: "Goods sent to China".
    """
    words = title.split()
    is_sentence = any(word.isalpha() and word.islower() and len(word) > 3 for word in words)
    ordinary = [word.lower() if CAPITALISED.fullmatch(word) else word for word in words]
    return " ".join(ordinary[:1] + words[1:] if is_sentence else ordinary)


def is_plural(noun: str) -> bool:
    """ "client threads" and "weeks since sowing", but not "number of loans"."""
    return bool(PLURAL.search(AFTER_HEAD.split(noun)[0]))


def sentence(text: str) -> str:
    """With a capital, unless it starts with a symbol or a name such as "κ" or "mIoU"."""
    first = text.partition(" ")[0]
    is_plain = first.islower() and first[0] < GREEK
    return text[0].upper() + text[1:] if is_plain else text
