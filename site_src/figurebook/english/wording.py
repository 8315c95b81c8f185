"""Counts, lists and sentences, as Figurebook's own text words them."""

from collections.abc import Sequence

from figurebook.english.lexicon import SMALL_NUMBERS

LONGEST_LABEL = 80
GREEK = "\u0370"  # where the Latin letters end


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def in_words(count: int) -> str:
    """ "three", but "12"."""
    return ("no", *SMALL_NUMBERS[1:10])[count] if count < 10 else f"{count:,}"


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


def sentence(text: str) -> str:
    """With a capital, unless it starts with a symbol or a name such as "κ" or "mIoU"."""
    first = text.partition(" ")[0]
    is_plain = first.islower() and first[0] < GREEK
    return text[0].upper() + text[1:] if is_plain else text


def ordinal(rank: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if 10 < rank % 100 < 14 else rank % 10, "th")
    return f"{rank}{ending}"
