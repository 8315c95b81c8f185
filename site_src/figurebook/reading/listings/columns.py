"""A table's columns, each with what its header and its cells say of it."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from figurebook.english.lexicon import words
from figurebook.english.stems import singular
from figurebook.english.titles import unit_in
from figurebook.english.tokens import Date, Quantity
from figurebook.english.units import Unit
from figurebook.reading.labels import CODE, names_side
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.listings.cells import CLOCK, duration_in, number_in
from figurebook.reading.listings.entries import BOUNDS
from figurebook.reading.listings.grid import Grid
from figurebook.reading.prose.statistics import stat_mentions
from figurebook.sources.tables.cells import is_missing
from figurebook.sources.tables.dates import TIME_HEADER

ERRORS = words("error err sd se sem std stdev ± uncertainty ci")
ERROR_FILLERS = words("standard bar 95 . dev deviation")
IDENTIFIER = re.compile(r"(?i)(?:.*[ _])?(?:id|code|iso\d?|zip|postcode|fips)")  # "Country Code"
INDEX = re.compile(r"(?i)|#|no\.?|rank(?:ing)?|position|index|row|unnamed: 0")  # of rows' numbers
NO_HEADER = re.compile(r"Unnamed: \d+")  # as pandas heads a column that had no header
MOSTLY = 0.7  # of a column's filled cells


@dataclass(frozen=True, eq=False)
class Column:
    index: int
    headers: list[Phrase]  # from the top down
    cells: list[Phrase]

    @cached_property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells]

    @cached_property
    def values(self) -> list[Quantity | None]:
        numbers = [number_in(cell) for cell in self.cells]
        return numbers if any(numbers) else [duration_in(cell) for cell in self.cells]

    @cached_property
    def nouns(self) -> frozenset[str]:
        keys = (key for header in self.headers for key in header.bare().keys)
        return frozenset(singular(word) for key in keys for word in key.split("_"))

    @cached_property
    def title(self) -> str:
        """Its header, less an aside on the drawing: "Revenue (bars, left axis)"."""
        header = self.headers[-1]
        cuts = (
            start
            for start, stop in header.brackets()
            if header[start:stop].has(("axis",)) or names_side(header[start + 1 : stop - 1])
        )
        text = header[: next(cuts, None)].text
        return "" if NO_HEADER.fullmatch(text) else text

    @cached_property
    def unit(self) -> Unit:
        spelled = next((value.unit for value in self.values if value), None)
        return Unit(spelled) if unit_in(self.title) == Unit() else unit_in(self.title)

    @cached_property
    def filled_down(self) -> list[Phrase]:
        """A label that is written once holds for the blank cells below it."""
        filled: list[Phrase] = []
        for cell in self.cells:
            filled.append(cell or (filled[-1] if filled else cell))
        return filled

    @cached_property
    def distinct(self) -> int:
        return len({cell.text for cell in self.filled_down})

    @cached_property
    def is_numeric(self) -> bool:
        """ "n/a" and "diverged" do not count against it, nor "<5" or one slip."""
        exact = (cell for cell in self.cells if cell.key(0) not in BOUNDS or not self.index)
        filled = sum(len(cell) > 3 or any(map(str.isdigit, cell.text)) for cell in exact)
        found = sum(value is not None for value in self.values)
        is_sparse_first = self.index == 0 and found * 2 < len(self.cells)
        is_mostly = found >= MOSTLY * filled or (found >= filled - 1 and self.index > 0)
        names = {
            cell.text for cell in self.cells if not cell.quantities and not is_missing(cell.text)
        }
        return (
            found >= max(len(names), 1) and is_mostly and not is_sparse_first and not self.is_code
        )

    @property
    def is_code(self) -> bool:
        return bool(IDENTIFIER.fullmatch(self.title)) or any(map(CODE.match, self.texts))

    @property
    def is_sparse(self) -> bool:
        """Whether it flags some rows. Labels that are written once for each group open with one."""
        return not all(self.cells[:1])

    @property
    def is_rank(self) -> bool:
        """Whether it numbers the rows, from 0 or 1."""
        if not INDEX.fullmatch(self.title) or not all(map(str.isdecimal, self.texts)):
            return False
        numbers = sorted(map(int, self.texts))
        return len(numbers) > 1 and numbers[0] <= 1 and numbers[-1] <= 2 * len(numbers)

    @cached_property
    def is_time(self) -> bool:
        """By its dates, or by a header such as "Year" or "Epoch"."""
        if TIME_HEADER.fullmatch(self.title):
            is_count = self.title.lower() == "years" and not any(
                v and v.is_year for v in self.values
            )
            is_measured = any(v and v.value % 1 for v in self.values) and not (
                self.is_sorted or self.distinct < len(self.cells) or self.is_clock
            )
            return not is_count and not (is_measured and len(self.cells) > 2)
        dates = sum(len(cell) == 1 and isinstance(cell.tokens[0], Date) for cell in self.cells)
        return dates >= MOSTLY * len(self.cells) > 0 and not self.is_numeric

    @property
    def is_clock(self) -> bool:
        return any(map(CLOCK.fullmatch, self.texts))

    @cached_property
    def steps(self) -> set[float]:
        """From each of its numbers to the next."""
        numbers = [value.value for value in self.values if value]
        return {round(after - before, 9) for before, after in pairwise(numbers)}

    @property
    def is_sorted(self) -> bool:
        return len(self.cells) > 2 and bool(self.steps) and min(self.steps) * max(self.steps) > 0

    @property
    def is_error(self) -> bool:
        return bool(self.nouns & ERRORS) and self.nouns <= ERRORS | ERROR_FILLERS

    @property
    def stat(self) -> str | None:
        """The statistic of a box plot that its header names."""
        return next((mention.label.key for mention in stat_mentions(self.headers[-1])), None)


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
