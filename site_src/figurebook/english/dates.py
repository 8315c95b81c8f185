"""Every way that a moment is spelled, but for a bare year, which is a quantity."""

import re
from collections.abc import Callable
from datetime import date, datetime

from figurebook.english.tokens import Date

MONTHS = """
    January February March April May June July August September October November December
""".split()
WEEKDAYS = """
    Monday Tuesday Wednesday Thursday Friday Saturday Sunday
""".split()
MONTH_KEYS = tuple(month[:3].lower() for month in MONTHS)
WEEKDAY_KEYS = tuple(day[:3].lower() for day in WEEKDAYS)

_MONTH = rf"(?P<month>{'|'.join(MONTHS)}|(?:Sept|{'|'.join(m[:3] for m in MONTHS)})(?:\.(?= \d))?)"
_YEAR = r"(?P<year>(?:1[89]|2[01])\d\d)"
_DAY = r"(?P<day>[12]\d|3[01]|0?[1-9])(?:st|nd|rd|th)?"
_PART = r"(?P<part>Q[1-4]|H[12])"
_FISCAL = r"(?:FY ?|['’])(?P<year>\d\d(?:\d\d)?)"
_END = r"(?![^\W_]|[.,]\d| ?[%°])"


def _day(match: re.Match[str]) -> str:
    month = match["month"]
    name = MONTH_KEYS[int(month) - 1] if month.isdecimal() else month[:3].lower()
    parts = match.groupdict()
    return " ".join(filter(None, (name, (parts.get("day") or "").lstrip("0"), parts.get("year"))))


def _instant(match: re.Match[str]) -> str:
    return match[0].replace(" ", "T")


def _part(match: re.Match[str]) -> str:
    return f"{match['part'].lower()} {match['year']}"


def _season(match: re.Match[str]) -> str | None:
    follows = (int(match["year"]) + 1) % 100 == int(match["next"]) % 100
    return f"{match['year']}/{match['next'][-2:]}" if follows else None


def _as_written(match: re.Match[str]) -> str:
    return match[0].lower().replace(" ", "").replace(".", "")


_SECONDS = r"(?::\d\d(?:\.\d{1,6})?)?"
_NUMBERED_MONTH = r"(?P<month>0[1-9]|1[0-2])"
SPELLINGS: tuple[tuple[str, Callable[[re.Match[str]], str | None]], ...] = (
    (rf"{_YEAR}-{_NUMBERED_MONTH}-\d\d[ T]\d\d:\d\d{_SECONDS}", _instant),  # 2024-01-06 08:30
    (rf"{_YEAR}[-/]{_NUMBERED_MONTH}[-/]{_DAY}", _day),  # 2024-01-06
    (rf"{_YEAR}(?:/|[-–](?=\d\d\b))(?P<next>\d\d(?:\d\d)?)", _season),  # 2018/19
    (rf"{_YEAR}-{_NUMBERED_MONTH}", _day),  # 2024-03
    (rf"{_MONTH} {_DAY},? {_YEAR}", _day),  # March 4, 2024
    (rf"{_DAY} {_MONTH}(?:,? {_YEAR})?", _day),  # 4 March
    (rf"{_MONTH}(?:[ -]| of ){_YEAR}", _day),  # March 2024
    (rf"{_MONTH} ?['’](?P<year>\d\d)", _day),  # Mar '24
    (rf"{_MONTH} {_DAY}(?! (?:[ckm]?m|[km]?g|[kM]Wh)\b)", _day),  # March 4, but not "Mar 20 cm"
    (_MONTH, _day),
    (rf"{_PART}(?:[ -]| of ){_YEAR}", _part),  # Q1 2023
    (rf"{_PART} ?{_FISCAL}", _part),  # Q1 FY23
    (rf"{_YEAR}[ -]?{_PART}", _part),  # 2023 Q1
    (rf"{_FISCAL}[ -]{_PART}", _part),  # FY23 Q1
    (r"Q[1-4]|FY ?\d\d(?:\d\d)?", _as_written),
    (rf"{'|'.join(WEEKDAYS)}|Mon|Tues?|Wed|Thu(?:rs)?|Fri|Sat|Sun", lambda day: day[0][:3].lower()),
    (r"\d\d?(?::\d\d)? ?(?:[ap]m|[AP]M|[ap]\.m\.)|\d\d?:\d\d(?::\d\d)?", _as_written),  # 9 am
    (r"\d\d?/\d\d?/(?:19|20)\d\d", _as_written),  # 03/04/2025, whose order is unknown
)
_PATTERNS = tuple((re.compile(f"(?:{pattern}){_END}"), key) for pattern, key in SPELLINGS)
MAY_BE_DATE = re.compile(  # how any spelling starts: one quick test, before trying them all
    rf"(?i:{'|'.join(MONTH_KEYS + WEEKDAY_KEYS)})|[QH]\d|FY|\d{{4}}(?:[-–/]| ?[QH])"
    r"|\d\d?(?:[:/]\d|(?:st|nd|rd|th)? [A-S]| ?[apAP])"
)


def date_at(text: str, start: int) -> Date | None:
    if not MAY_BE_DATE.match(text, start):
        return None
    for pattern, key_of in _PATTERNS:
        if (match := pattern.match(text, start)) and (key := key_of(match)):
            return Date(match[0], start, match.end(), key, _iso(key))
    return None


def _iso(key: str) -> str | None:
    try:
        if "T" in key:
            datetime.fromisoformat(key)
            return key.replace("T", " ")
        month, day, year = key.split()
        return date(int(year), MONTH_KEYS.index(month) + 1, int(day)).isoformat()
    except ValueError:
        return None
