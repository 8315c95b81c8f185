"""Respells a table's dates in ISO form."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

from dateutil.parser import parse, parserinfo

from figurebook.english.periods import full_year
from figurebook.model.settings import DateOrder
from figurebook.sources.refusal import RefusalError
from figurebook.sources.tables.cells import sample

_ZONE = r"(?: ?(?:Z|UTC|GMT))?(?: ?[-+]\d\d(?::?\d\d)?)?"  # "+02:00", " UTC"
_TIME = rf"(?:,?[ T]\d\d?:\d\d[\d:.]*(?: ?[AP]M)?{_ZONE})?"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_YEAR_FIRST = re.compile(rf"\d{{4}}([-/.])\d\d?\1\d\d?{_TIME}", re.I)  # "2024/01/31"
_YEAR_LAST = re.compile(rf"(\d\d?)([-/])(\d\d?)\2(?:\d\d){{1,2}}{_TIME}", re.I)  # "1/31/24"
_DOTTED = re.compile(rf"(?:\d\d?\. ?\d\d?\. ?\d{{4}}|\d\d\.\d\d\.\d\d){_TIME}", re.I)  # day first
_NAMED = re.compile(  # "31-Jan-24", "January 31st, 2024"
    rf"(?:{_DAY}[- ]{_MONTH}|{_MONTH} {_DAY}),?[- ](?:\d\d){{1,2}}{_TIME}", re.I
)
TIME_HEADER = re.compile(r"(?i)years?|date|quarter|month|week|day|epoch|step|iteration|time.period")
_MONTH_OF_YEAR = re.compile(r"(0?[1-9]|1[0-2])[./]((?:19|20)\d\d)")  # "11.2023"
_DATE_HEADER = re.compile(r"\b(?:date|datetime|timestamp)\b", re.I)
_SERIAL = re.compile(r"[2-6]\d{4}(?:[.,]\d+)?")  # a spreadsheet's count of days, from 1954 to 2091
_LONE_ZONE = re.compile(r"(?:UTC|GMT)(?=[-+])")  # dateutil reads "UTC+2" as POSIX does: west
_COMPACT = re.compile(r"(?:19|20)\d\d[01]\d[0-3]\d")  # "20240131"
_SERIAL_ZERO = datetime(1899, 12, 30)


def is_date(cell: str) -> bool:
    return any(form.fullmatch(cell) for form in (_YEAR_FIRST, _YEAR_LAST, _DOTTED, _NAMED))


def holds_dates(header: str, cells: Sequence[str]) -> bool:
    """Bare digits count as dates only under a header that says so."""
    filled = sample(cells)
    dated = bool(_DATE_HEADER.search(header.replace("_", " ")))
    count = sum(is_date(cell) or (dated and _is_bare_date(cell)) for cell in filled)
    are_months = len(set(filled)) > 1 and all(map(_MONTH_OF_YEAR.fullmatch, filled))
    return 2 * count > len(filled) or are_months


def shown_order(cells: Sequence[str]) -> DateOrder | None:
    """The order that some of the dates prove ("31/01/2024"), if they agree."""
    dates = [found for cell in cells if (found := _YEAR_LAST.fullmatch(cell))]
    day_first, month_first = (any(int(date[part]) > 12 for date in dates) for part in (1, 3))
    if day_first == month_first:
        return None
    return "day-first" if day_first else "month-first"


def iso_dates(cells: Sequence[str], lines: Sequence[int], order: DateOrder | None) -> list[str]:
    """Each cell in ISO form, or as it is if it is no date.

    All times are given on the clock of the first, so an hour that repeats stays two hours.
    """
    spelled, zone = [], None
    for cell, line in zip(cells, lines, strict=True):
        try:
            moment = _moment(cell, order, line)
            if isinstance(moment, datetime) and moment.tzinfo:
                moment = moment.astimezone(zone := zone or moment.tzinfo)
        except (ValueError, OverflowError) as error:
            raise RefusalError(f'"{cell}" is not a date; write it like 2025-12-31', line) from error
        spelled.append(moment if isinstance(moment, str) else written(moment))
    return spelled


def _moment(cell: str, order: DateOrder | None, line: int) -> datetime | str:
    if _SERIAL.fullmatch(cell):
        return _SERIAL_ZERO + timedelta(seconds=round(float(cell.replace(",", ".")) * 86_400))
    if month := _MONTH_OF_YEAR.fullmatch(cell):
        return f"{month[2]}-{month[1]:0>2}"
    if not is_date(cell) and not _COMPACT.fullmatch(cell):
        return cell
    numeric = _YEAR_LAST.fullmatch(cell)
    if numeric and order is None and int(numeric[1]) != int(numeric[3]):
        advice = 'set `dates` to "day-first" or "month-first" in site.toml or the front matter'
        raise RefusalError(f'"{cell}" could have the day or the month first; {advice}', line)
    day_first = order == "day-first" if numeric else bool(_DOTTED.fullmatch(cell))
    return parse(_LONE_ZONE.sub("", cell), _FixedCenturies(dayfirst=day_first))


def written(moment: datetime) -> str:
    """With no more digits than it needs, and no time zone."""
    text = moment.replace(tzinfo=None).isoformat(" ")
    return text.rstrip("0") if "." in text else text.removesuffix(":00").removesuffix(" 00:00")


def _is_bare_date(cell: str) -> bool:
    return bool(_SERIAL.fullmatch(cell) or _COMPACT.fullmatch(cell))


class _FixedCenturies(parserinfo):
    """dateutil's own choice of century moves with today's date."""

    def convertyear(self, year: int, century_specified: bool = False) -> int:
        return year if century_specified or year > 99 else int(full_year(f"{year:02}"))
