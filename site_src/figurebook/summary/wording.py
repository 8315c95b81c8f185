"""Ranges, gaps and titles as the summary's sentences write them."""

import math
import re

from figurebook.english.notation import with_unit, written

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
