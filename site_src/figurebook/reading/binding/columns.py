"""A table's columns: those that say what a row is of, those that measure it, and the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from msgspec.structs import replace

from figurebook.english.lexicon import words
from figurebook.english.tokens import Quantity
from figurebook.reading.binding import cues
from figurebook.reading.binding.regrouping import regrouped
from figurebook.reading.binding.scales import Scales
from figurebook.reading.binding.statistics import stat_mentions
from figurebook.reading.frame.axis_titles import unit_in
from figurebook.reading.frame.frame import Frame
from figurebook.reading.grid import Grid
from figurebook.reading.labels import named
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import stem

DERIVED = words(
    "total net change difference diff δ gap rank n sum cumulative growth delta # gain p p-value yoy"
)
ERRORS = words("error err sd se sem std stdev ± uncertainty ci")
ERROR_FILLERS = words("standard bar 95 . dev deviation")
REMARKS = words("color colour note remark comment trend marker style description")
INDEXES = words("# no. rank index id")
LOWS = words("low lower min minimum from start")
HIGHS = words("high upper max maximum to end")
MOSTLY_NUMBERS = 0.7  # of a column's filled cells
MOSTLY_DISTINCT = 0.75  # of a table's rows


@dataclass(frozen=True, eq=False)
class Column:
    index: int
    headers: list[Phrase]  # from the top down
    cells: list[Phrase]

    @cached_property
    def values(self) -> list[Quantity | None]:
        return [_value(cell) for cell in self.cells]

    @cached_property
    def stems(self) -> set[str]:
        return {stem(key) for header in self.headers for key in header.bare().keys}

    @cached_property
    def title(self) -> str:
        """Its header, less an aside on the drawing: "Revenue (bars, left axis)"."""
        header = self.headers[-1]
        cuts = (start for start, stop in header.brackets() if header[start:stop].has(("axis",)))
        return header[: next(cuts, None)].text or "value"

    @cached_property
    def unit(self) -> str | None:
        return unit_in(self.headers[-1]) or next((v.unit for v in self.values if v), None)

    @cached_property
    def is_numeric(self) -> bool:
        """Cells such as "n/a" and "diverged" do not count against it."""
        filled = sum(len(cell) > 3 or any(map(str.isdigit, cell.text)) for cell in self.cells)
        found = sum(value is not None for value in self.values)
        is_sparse_first = self.index == 0 and found * 3 < len(self.cells)
        return found > 0 and found >= MOSTLY_NUMBERS * filled and not is_sparse_first

    @cached_property
    def filled_down(self) -> list[Phrase]:
        """A label that is written once holds for the blank cells below it."""
        filled: list[Phrase] = []
        for cell in self.cells:
            filled.append(cell or (filled[-1] if filled else cell))
        return filled

    @property
    def is_error(self) -> bool:
        return bool(self.stems & ERRORS) and self.stems <= ERRORS | ERROR_FILLERS


def columns_of(grid: Grid) -> list[Column]:
    """Without notes that run across the whole table, a repeated header, and stuttered rows."""
    texts = [[cell.text for cell in row] for row in (*grid.headers[-1:], *grid.rows)]
    rows = [
        row
        for row, (last, own) in zip(grid.rows, pairwise(texts), strict=True)
        if len(set(row)) > 1 and own not in (last, texts[0])
    ]
    headers = [row for row in grid.headers if len(set(row)) > 1] or grid.headers
    return [_column(index, headers, rows) for index in range(grid.width)]


def _column(index: int, headers: list[list[Phrase]], rows: list[list[Phrase]]) -> Column:
    distinct = dict.fromkeys(row[index] for row in headers)  # one may span several rows
    return Column(index, list(distinct), [row[index] for row in rows])


def _value(cell: Phrase) -> Quantity | None:
    """The number in a cell: "~3.01 ★", "about 12 ms", or the accountant's "(86.0)" for a loss."""
    if len(cell) == 1:
        return cell.quantity(0)
    if cell.keys[:1] + cell.keys[2:] == ("(", ")") and (loss := cell.quantity(1)):
        opener, _, closer = cell.tokens
        return replace(loss, value=-abs(loss.value), start=opener.start, end=closer.end)
    if cell.keys[1:] in (("/", "5"), ("/", "10"), ("/", "100")):  # a score out of ten
        return cell.quantity(0)
    cell = regrouped(cell, None, joins_ranges=True).stripped(cues.SOFTENERS)
    rest = cell[1:].bare()
    return cell.quantity(0) if len(rest) <= 3 and not rest.quantities else None


def key_columns(columns: list[Column], frame: Frame, scales: Scales) -> list[Column]:
    """Those that say what a row is of."""
    if len(columns) < 2:
        return []
    if len(columns[0].cells) == 1 and columns[0].is_numeric and frame.is_categorical:
        return []  # one row of values, under their categories
    if columns[0].stems <= INDEXES and columns[0].is_numeric and not columns[1].is_numeric:
        columns = columns[1:]
    last = max((column.index for column in columns if column.is_numeric), default=0)
    keys = columns[:1]
    for column in columns[1:]:
        if column.is_numeric:
            is_key = column.index < last and _holds_positions(column, keys, frame, scales)
        else:
            follows_keys = keys[-1].index == column.index - 1
            is_leading = follows_keys and column.index < last and any(column.cells)
            is_key = not column.stems & REMARKS and (is_leading or not _tell_rows_apart(keys))
        if is_key:
            keys.append(column)
    return keys


def _holds_positions(column: Column, keys: list[Column], frame: Frame, scales: Scales) -> bool:
    names_x = bool(column.stems & scales.x_nouns)
    if frame.form.kind == "scatter":
        has_x = frame.axes.x.categories or any(key.is_numeric for key in keys)
        return not has_x and (names_x or not column.stems & scales.y_nouns)
    repeats = len({cell.text for cell in column.cells}) < len(column.cells)
    return (repeats or names_x) and not _tell_rows_apart(keys)


def _tell_rows_apart(keys: list[Column]) -> bool:
    """All but a few, since a table may repeat a row by mistake."""
    rows = list(zip(*(key.filled_down for key in keys), strict=True))
    return len({tuple(cell.text for cell in row) for row in rows}) > MOSTLY_DISTINCT * len(rows)


def plotted_columns(
    measured: list[Column], keys: list[Column], frame: Frame, scales: Scales
) -> list[Column]:
    """Of the numeric columns, those that the chart draws: no totals, errors or bubble sizes."""
    kind = frame.form.kind
    if kind == "box":
        return [column for column in measured if stat_mentions(column.headers[-1])] or measured
    kept = [column for column in measured if not _is_derived(column, frame, scales)] or measured[:1]
    if (kind == "bar" and are_range(kept)) or are_bounds(kept):
        return kept[:1]
    has_one_measure = kind in ("pie", "histogram") and len({column.unit for column in kept}) > 1
    if kept and (has_one_measure or (kind == "scatter" and len(keys) > 1)):
        return [max(kept, key=lambda column: len(column.stems & scales.y_nouns))]
    return kept


def _is_derived(column: Column, frame: Frame, scales: Scales) -> bool:
    if named(column.headers[-1]).key in frame.vocabulary.by_key or frame.form.kind == "table":
        return column.is_error
    unplotted = DERIVED - scales.y_nouns - frame.subject_words
    return column.is_error or "total" in column.stems or bool(column.stems & unplotted)


def are_bounds(columns: Sequence[Column]) -> bool:
    """Whether they are "Mean", "Lower" and "Upper". A day's "Mean", "Min" and "Max" are lines."""
    return len(columns) == 3 and "lower" in columns[1].stems and "upper" in columns[2].stems


def are_range(columns: Sequence[Column]) -> bool:
    """Whether they are two ends, as "Min" and "Max" are and "Low pay" and "High pay" are not."""
    if len(columns) != 2:
        return False
    low, high = (column.stems for column in columns)
    has_ends = bool(low & LOWS and high & HIGHS)
    return has_ends and (len(low) == 1 or bool(low & {"min", "minimum", "bound", "end"}))
