"""A data file, as loaded."""

from msgspec import Struct


class Row(Struct, frozen=True):
    line: int
    cells: tuple[str, ...]


class DataTable(Struct, frozen=True):
    """A data file, tidied: the header first, numbers with a decimal point, dates in ISO form."""

    path: str
    rows: tuple[Row, ...]
    title: str | None = None
    totals: tuple[Row, ...] = ()  # the rows that only add up others, which are not in `rows`
