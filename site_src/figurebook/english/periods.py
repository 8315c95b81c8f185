"""Labels that name times, which data files list in either order: "2018/19", "Nov '20", "2020*"."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from figurebook.english.dates import MONTH_KEYS, WEEKDAY_KEYS
from figurebook.english.scanner import scan
from figurebook.english.tokens import Date, Quantity, Token, Word

SHORT_SEASON = re.compile(r"^(\d\d)/(\d\d)\b")  # "18/19"
SPACED_SLASH = re.compile(r"(?<=\d) */ *(?=\d)")  # "2006 / 2007"
SHORT_YEAR = re.compile(r"(?:['’]|FY ?)(\d\d)\b")  # "Nov '20", "FY23"
YEAR = re.compile(r"(?<!\d)(?:1[5-9]|2[01])\d\d(?!\d)")
PART = re.compile(r"\b([qh])([1-4])\b")  # "q3", "h1"
PIVOT = 50  # a two-digit year from here on is in the 1900s


def full_year(short: str) -> str:
    return f"{19 if int(short) >= PIVOT else 20}{short}"


def are_years(labels: Iterable[str]) -> bool:
    return all(YEAR.fullmatch(label.rstrip("*")) for label in labels)


def label_tokens(label: str) -> tuple[Token, ...]:
    text = SPACED_SLASH.sub("/", label)
    season = SHORT_SEASON.match(text)
    if season and (int(season[1]) + 1) % 100 == int(season[2]):
        text = full_year(season[1]) + text[2:]
    return scan(text)


def years(token: Token) -> tuple[int, ...]:
    """The years that a token touches: both, for a season."""
    if isinstance(token, Quantity):
        return (int(token.value), int(token.high or token.value)) if token.is_year else ()
    if not isinstance(token, Date):
        return ()
    short = SHORT_YEAR.search(token.text)
    found = [int(year) for year in YEAR.findall(full_year(short[1]) if short else token.key)]
    return (found[0], found[0] + 1) if found and "/" in token.key[4:5] else tuple(found)


def part_of_year(token: Token) -> float | None:
    words = token.key.split()
    if not isinstance(token, Date):
        return None
    if part := PART.search(token.key):
        return (int(part[2]) - 1) / (4 if part[1] == "q" else 2)
    if words[0] in MONTH_KEYS:
        has_day = len(words) > 1 + bool(years(token))
        return (MONTH_KEYS.index(words[0]) + (int(words[1]) / 32 if has_day else 0)) / 12
    return WEEKDAY_KEYS.index(words[0]) / 7 if words[0] in WEEKDAY_KEYS else None


def moment(token: Token) -> float | None:
    """As a decimal year, where the token has a year."""
    touched = years(token)
    return touched[0] + (part_of_year(token) or 0) if touched else None


def timeline(labels: Sequence[str]) -> dict[str, float] | None:
    """Each label's place in time, or None unless all of them are times."""
    found = [_time_token(label) for label in labels]
    tokens = [token for token in found if token]
    if len(tokens) < max(len(labels), 2):
        return None
    moments = [time for token in tokens if (time := moment(token)) is not None]
    if len(set(moments)) == len(labels):
        return dict(zip(labels, moments, strict=True))
    parts = [part_of_year(token) or 0 for token in tokens]
    backwards = 2 * sum(b < a for a, b in pairwise(parts)) > len(labels) - 1 and len(labels) > 2
    if len(moments) == len(labels) and moments[0] != moments[-1]:  # "Winter 2017", "Summer 2017"
        backwards = moments[0] > moments[-1]
    return {label: rank for rank, label in enumerate(labels[::-1] if backwards else labels)}


def _time_token(label: str) -> Token | None:
    tokens = label_tokens(label)
    if sum(isinstance(token, Word) for token in tokens) > 1:
        return None
    return next((token for token in tokens if isinstance(token, Date) or years(token)), None)
