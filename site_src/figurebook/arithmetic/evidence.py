"""What the values showed, as records. `claims/wording.py` puts them into words."""

from collections.abc import Sequence

from msgspec import Struct

from figurebook.arithmetic.table import ValueCell


class Fact(Struct, frozen=True, tag=True):
    cell: ValueCell  # the value that it is about


class Observed(Fact, frozen=True):
    pass


class Extent(Fact, frozen=True):
    """From `cell`, the lowest of `count` values, to the highest."""

    high: ValueCell
    count: int


class Ranked(Fact, frozen=True):
    rank: int
    rival: ValueCell  # what holds the claimed place instead, or else the next in line
    rival_rank: int
    entrants: int


class Neighboured(Fact, frozen=True):
    neighbours: tuple[ValueCell, ...]


class Paired(Fact, frozen=True):
    rival: ValueCell


class Crossed(Fact, frozen=True):
    """`cell` and `rival` before the crossing, if there is one, and both after it."""

    rival: ValueCell
    after: tuple[ValueCell, ValueCell]


class Moved(Fact, frozen=True):
    end: ValueCell
    slips: int | None = None  # steps the other way, where the claim was of a steady course


class Wavered(Fact, frozen=True):
    rises: int
    falls: int


class Correlated(Fact, frozen=True):
    rho: float
    count: int


class Counted(Fact, frozen=True):
    count: int


class Case(Struct, frozen=True):
    """An assertion at one place."""

    holds: bool | None
    fact: Fact
    cells: Sequence[ValueCell]  # all that it rests on


class Judgement(Struct, frozen=True):
    holds: bool | None  # None: the values cannot say
    example: Fact  # the most telling
    cases: Sequence[Case]  # as the quantifier counted them
    points: tuple[int, ...]  # indices into Figure.points
    needs_unstated: bool = False  # it fails among the stated values, but the figure has others
