"""The part that each of a table's columns plays. It comes from their content, not their order."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from figurebook.english.lexicon import words
from figurebook.english.units import Unit
from figurebook.model.settings import Columns
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import key_for, label_for, nouns_of
from figurebook.reading.listings.columns import Column
from figurebook.reading.prose.scales import Scales
from figurebook.sources.tables.cells import is_missing

REMARKS = words("color colour note remark comment trend marker style description")
SERIAL = re.compile(r"[A-Za-z]{1,3}\d{4,}")  # "v1353834285"
MANY_SERIES = 5
MOSTLY_DISTINCT = 0.75  # of a table's rows, since it may repeat one by mistake


@dataclass(frozen=True)
class Roles:
    keys: list[Column]  # they say what a row is of; the last runs along x
    measured: list[Column]


def roles_of(
    columns: Sequence[Column], frame: Frame, scales: Scales, chosen: Columns | None
) -> Roles:
    """`chosen` is the user's word on a data file, and holds only headers that the file has."""
    varying, chosen = _varying(columns, frame, is_file=chosen is not None), chosen or Columns()
    by_title = {column.title: column for column in columns}
    given = [by_title[title] for title in (chosen.series, chosen.x) if title]
    values = [by_title[title] for title in chosen.values]
    free = [c for c in varying if c not in given and c not in values]
    numbers = [c for c in free if c.is_numeric and not c.is_time]
    ranks = [column for column in numbers if column.is_rank and len(numbers) > 1]
    numbers = [column for column in numbers if column not in ranks]
    names = [c for c in free if any(c.cells) and not (c.is_numeric or c.is_time or _lists(c))]
    spare = len(numbers) + len(values) > 1  # one column of numbers may be a key
    along = by_title.get(chosen.x or "") if chosen.x else None
    along = along or _along(free, numbers if spare else [], bool(names), frame, scales)
    others = [*names, *(c for c in free if c.is_time and c is not along)]
    keys = _keys(given, along, others, frame) or ranks[:1]
    if spare and not _tell_rows_apart(keys):
        keys += _repeating(numbers, keys)
    outliers = [column for column in free if _lists(column) and column not in numbers]
    numbers = [column for column in numbers if column not in keys]
    measured = [column for column in numbers if not _describes_series(column, keys)] or numbers
    return Roles(keys, values or [*measured, *outliers])


def _describes_series(column: Column, keys: list[Column]) -> bool:
    """In a long table, a number that never changes within a series is no value of it."""
    is_long = len(keys) == 2 and len(column.cells) > 2 * keys[0].distinct
    return is_long and _count([keys[0], column]) == keys[0].distinct


def _lists(column: Column) -> bool:
    return column.stat == "outlier"


def _varying(columns: Sequence[Column], frame: Frame, is_file: bool) -> list[Column]:
    """A column that is the same in every row describes the table, unless it is a series."""
    constant = [c for c in columns if len(set(c.texts)) == 1 < len(c.cells)]
    measured = [c for c in columns if c not in constant and c.is_numeric and not c.is_time]
    units = {column.unit for column in measured} - {Unit()}

    def is_series(column: Column) -> bool:
        is_named = label_for(column.title).is_ordinal or key_for(column.title) in frame.legend
        is_named = is_named or bool(column.stat) or column.nouns <= frame.subject_words
        is_like_others = column.unit in units or not 0 < len(measured) < MANY_SERIES
        is_chance = len(column.cells) == 2 and not any(v and v.is_year for v in column.values)
        return bool(not is_file or is_named or is_like_others or is_chance)

    return [
        c for c in columns if c not in constant or (c.is_numeric and not c.is_time and is_series(c))
    ]


def _along(
    free: Sequence[Column], numbers: Sequence[Column], has_names: bool, frame: Frame, scales: Scales
) -> Column | None:
    """The column of dates or numbers that the values run along, if one does."""
    titled = [c for c in numbers if c.nouns & scales.x_nouns and not c.nouns & scales.y_nouns]
    times = [column for column in free if column.is_time]
    is_titled = any(column.nouns & nouns_of(frame.axes.x.title) for column in titled)
    is_titled = is_titled or frame.form.kind == "scatter"
    if titled and (is_titled or not times) and not (frame.is_categorical and (has_names or times)):
        return max(titled, key=lambda column: len(column.nouns & scales.x_nouns))
    if times:
        return max(times, key=lambda column: (column.distinct, column.title))
    if not numbers or len(numbers[0].cells) == 1:
        return None
    if frame.form.kind == "scatter" and (
        len(numbers) == 2 or not has_names or scales.y_nouns != {"y"}
    ):
        return next((c for c in numbers if not c.nouns & scales.y_nouns), numbers[0])
    return None if has_names else max(numbers, key=_likeness_to_axis)


def _likeness_to_axis(column: Column) -> tuple[bool, ...]:
    are_years = all(value and value.is_year for value in column.values)
    is_even = column.is_sorted and len(column.steps) == 1
    is_whole = all(text and not is_missing(text) for text in column.texts)
    return column.is_clock, is_whole, is_even, are_years, column.is_sorted


def _keys(
    given: list[Column], along: Column | None, others: list[Column], frame: Frame
) -> list[Column]:
    """As few as tell the rows apart."""
    ranked = sorted(others, key=lambda column: _unlikeness_to_names(column, frame))
    keys = [*(column for column in given if column is not along), *filter(None, [along])]
    name = next((c for c in ranked[:1] if not c.nouns & REMARKS), None)
    if along and name and not given:
        if frame.form.kind == "scatter" and not along.is_time:
            return [name, along]
        is_course = _tell_rows_apart([along]) and (along.is_sorted or not along.is_numeric)
        if name.distinct == len(name.cells) > 1 and not is_course and not name.is_code:
            return [name]  # each row is a thing, with a year to it
        keys = [name, *keys] if _is_grouped(name) else keys
    for column in ranked:
        if column not in keys and (not keys or _count([column, *keys]) > _count(keys)):
            is_slip = keys and (column.nouns & REMARKS or column.is_sparse)
            keys = keys if is_slip else [column, *keys] if along or keys else [column]
    return keys


def _unlikeness_to_names(column: Column, frame: Frame) -> tuple[object, ...]:
    is_aside = bool(column.nouns & REMARKS) or column.is_sparse
    is_unsaid = not column.nouns or not column.nouns <= frame.subject_words
    is_serial = all(map(SERIAL.fullmatch, column.texts))
    order = -column.distinct, is_unsaid, is_serial, _length(column), column.title
    return is_aside, column.is_code, is_unsaid and frame.form.kind == "scatter", *order


def _length(column: Column) -> int:
    """Names are short, and remarks long; but a code is shorter still."""
    words = sum(len(cell) for cell in column.cells) // len(column.cells or [0])
    return words // 4 * 2 + all(text.isupper() for text in column.texts if text)


def _is_grouped(column: Column) -> bool:
    """Whether its rows come in runs, as those of a long table's series do."""
    runs = [len(list(run)) for _, run in groupby(cell.text for cell in column.filled_down)]
    return len(runs) == column.distinct and 2 * len(runs) < len(column.cells)


def _repeating(numbers: Sequence[Column], keys: list[Column]) -> list[Column]:
    """The column of numbers that a long table repeats for each name, such as a batch size."""
    free = [
        column for column in numbers if column not in keys and column.distinct < len(column.cells)
    ]
    telling = [column for column in free if _tell_rows_apart([*keys, column])]
    is_spare = len([column for column in numbers if column not in keys]) > 1
    return sorted(telling, key=lambda column: (column.distinct, column.title))[:is_spare]


def _count(keys: Sequence[Column]) -> int:
    return len(set(zip(*((cell.text for cell in key.filled_down) for key in keys), strict=True)))


def _tell_rows_apart(keys: Sequence[Column]) -> bool:
    return not keys or _count(keys) > MOSTLY_DISTINCT * len(keys[0].cells)
