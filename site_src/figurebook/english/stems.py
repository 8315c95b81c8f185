"""One form for all the inflections of a word."""

import re
from functools import lru_cache

ENDING = re.compile(r"(?<=\w{3})(?:ing|(?<!e)ed)$")
DOUBLED = re.compile(r"(?<=\w{2})([bdgmnpt])\1$")  # "dropp", from "dropped"
SHORTEST = 4


@lru_cache(maxsize=8192)
def singular(word: str) -> str:
    """Roughly: enough for "welders" to meet "welder"."""
    if word.endswith("ies") and len(word) > SHORTEST:
        return word[:-3] + "y"
    if word.endswith(("ches", "shes", "xes", "sses")):
        return word[:-2]
    is_plural = word.endswith("s") and not word.endswith(("ss", "us", "is"))
    return word[:-1] if is_plural and len(word) >= SHORTEST else word


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """One form for "rise", "rises" and "rising"; crude, but the same on both sides of a look-up."""
    if len(word) < SHORTEST or not word.isalpha():
        return word
    word = DOUBLED.sub(r"\1", ENDING.sub("", singular(word)))
    if len(word) >= SHORTEST and word.endswith("e"):
        word = word[:-1]
    return f"{word[:-1]}i" if word.endswith("y") else word
