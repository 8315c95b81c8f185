"""A stated value with its labels, before anything decides which label plays which part."""

from enum import IntEnum

from msgspec import Struct

from figurebook.english.tokens import Quantity
from figurebook.model.span import Span
from figurebook.reading.labels import Label
from figurebook.reading.lines import Line


class Tier(IntEnum):
    """How plainly the text offers a value as data. A lower tier wins a position."""

    LISTED = 0  # a table's cell, or a field: "2019: 41"
    PROSE = 1
    TREND = 2  # under "Trend:"
    COMMENTARY = 3


class Datum(Struct, frozen=True):
    quantity: Quantity
    span: Span
    labels: tuple[Label, ...]  # from the outermost in
    tier: Tier
    line: Line | None  # None in a data file
    noun: str | None = None  # what it counts: "deal" for "212 deals"
    borrowed: bool = False  # its position is a neighbour's
    bounds: tuple[float, float] | None = None  # of an error bar that is given by its ends
    measure: str | None = None  # the header of its column
