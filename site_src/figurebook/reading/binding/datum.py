"""A stated value with its labels, before anything decides which label plays which part."""

import math
from enum import IntEnum
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from figurebook.english.tokens import Quantity
from figurebook.english.units import converted
from figurebook.model.span import Span
from figurebook.reading.labels import Label, Labels
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.lines import Line


class Tier(IntEnum):
    """How plainly the text offers a value as data. A lower tier wins a position."""

    LISTED = 0  # a table's cell, or a field: "2019: 41"
    PROSE = 1
    TREND = 2  # under "Trend:"
    COMMENTARY = 3


class Omission(Struct, frozen=True):
    """Why something that stands among the values is not drawn."""

    kind: Literal["unplaced", "gap", "left out"]
    reason: str = ""


GAP = Omission("gap")
BOUND = Omission("unplaced", "is only a bound; give the value itself, with ~ if it is an estimate")
NO_NUMBER = Omission("unplaced", "is not a number; correct it")
OTHER_UNIT = Omission(
    "unplaced", "is not in the unit of the values beside it; write it as they are"
)
UNNAMED = Omission("unplaced", "has no name that fits the others; list it as “name: value”")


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
    omission: Omission | None = None

    def times(self, factor: float) -> "Datum":
        low, high = (converted(end, factor) for end in self.bounds or (0, 0))
        return replace(
            self, quantity=self.quantity.times(factor), bounds=self.bounds and (low, high)
        )


def omitted(said: Phrase, labels: Labels, tier: Tier, line: Line | None, why: Omission) -> Datum:
    """Words that stand where a value should."""
    quantity = Quantity(said.text, 0, 0, said.text, math.nan)
    return Datum(quantity, said.span, labels, tier, line, omission=why)
