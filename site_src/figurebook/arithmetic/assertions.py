"""What can be asserted of a figure's values. Each is plain data, which a rule or a model fills in.

An assertion is tried once for each value, line or ranking that its selection leaves open, and its
quantifier says how many of those cases have to hold.
"""

from typing import Literal

from msgspec import Struct

from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.selection import Selection
from figurebook.arithmetic.table import Dim

Direction = Literal[1, -1]  # higher or rising; lower or falling
Within = Literal["unsaid", "all", "some"]
Portion = Literal["all", "most", "generally", "often", "some", "none", "not all", "count"]
# "ends": the last value against the first. "overall": that, and the slope as well. "steadily":
# hardly a step the other way. "monotonic": none. "every step": nor a level one. "at first": the
# first step, and as many as follow it. "somewhere": any one step.
Manner = Literal["ends", "overall", "steadily", "monotonic", "every step", "at first", "somewhere"]


class Quantifier(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """With `over`, it counts groups of cases, and `within` says when a group holds.

    Where the claim leaves that "unsaid", a group holds if all its cases do, and fails if all do.
    """

    portion: Portion = "all"
    over: tuple[Dim, ...] | None = None
    within: Within = "unsaid"
    count: Amount | None = None  # with "count"
    out_of: int | None = None


SOME = Quantifier("some")
LOOSELY = Quantifier(over=())  # for a claim that does not say how often it holds


class About(
    Struct,
    frozen=True,
    kw_only=True,
    tag=str.lower,
    omit_defaults=True,
    forbid_unknown_fields=True,
):
    quantifier: Quantifier = Quantifier()


class Value(About, frozen=True):
    """The values equal a number, lie in a range, or pass a bound."""

    of: Selection
    amount: Amount


class Rank(About, frozen=True):
    """The selection is the highest, the lowest or the nth `among` the other labels there.

    "A and B are the highest" take two places between them. Along a dimension of `among` on which
    the selection has no label, each entrant puts forward its best value.
    """

    of: Selection
    among: tuple[Dim, ...]
    sign: Direction
    rank: int = 1


class Turn(About, frozen=True):
    """A local peak or trough: no neighbouring position goes further."""

    of: Selection
    sign: Direction


class Comparison(About, frozen=True):
    """Higher or lower than the other side, where their labels otherwise agree.

    `by` is the difference; in "times" or "orders" the ratio; or if `relative`, a percentage of the
    other side. With `by`, a sign of None allows either way round.
    """

    of: Selection
    than: Selection
    sign: Direction | None
    by: Amount | None = None
    relative: bool = False
    or_equal: bool = False


class Likeness(About, frozen=True):
    """The same as the other side, or similar to it."""

    of: Selection
    than: Selection
    exact: bool = False


class Crossing(About, frozen=True):
    """One line crosses another within the selection's stretch, or just before its position."""

    of: Selection
    than: Selection
    sign: Direction | None = None  # the side on which it comes out


class Trend(About, frozen=True):
    """Each line rises or falls. Steps into the selection's `without` are excepted."""

    of: Selection
    sign: Direction
    manner: Manner = "overall"
    along: Dim = "x"


class Shape(About, frozen=True):
    of: Selection
    shape: Literal["flat", "wavering"]
    along: Dim = "x"


class Correlation(About, frozen=True):
    """The values go up, or down, with their positions."""

    of: Selection
    sign: Direction


class Count(About, frozen=True):
    """The selection has so many values: "five slices"."""

    of: Selection
    count: int


Assertion = (
    Value | Rank | Turn | Comparison | Likeness | Crossing | Trend | Shape | Correlation | Count
)
