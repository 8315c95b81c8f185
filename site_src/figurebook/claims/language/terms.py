"""The tagged pieces of a sentence."""

from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct

from figurebook.claims.statements.amount import Amount
from figurebook.claims.values.table import Dim


class Tag(StrEnum):
    __hash__ = str.__hash__  # an Enum's own is slow, and tags are looked up at every step

    # What a claim is about
    NAME = auto()  # panels, series or positions
    AMOUNT = auto()
    DATA = auto()  # a number that supplied a value, and so claims nothing
    TOPIC = auto()  # a word that the figure uses of itself
    # Cues: what kind of claim it is
    SUPER = auto()  # "highest"
    PEAK = auto()  # "peaks", "minimum"
    COMP = auto()  # "higher"
    BEAT = auto()  # "outperforms", "above": the other side follows at once
    MOVE = auto()  # "rises"
    FLAT = auto()
    WAVER = auto()
    CROSS = auto()
    FOLLOW = auto()  # "followed by"
    ALIKE = auto()
    CORRELATE = auto()
    # What is measured, when it is not the value itself
    GAP = auto()
    TOTAL = auto()
    MEAN = auto()
    SPREAD = auto()
    ASPECT = auto()  # "median", "error bar"
    # Modifiers
    QUANT = auto()  # "every", "most", "never", "three of five"
    NOT = auto()
    ONLY = auto()
    OTHERS = auto()
    MANNER = auto()  # "steadily"
    ALONG = auto()  # "as sparsity increases"
    BASIS = auto()  # "in relative terms"
    POLAR = auto()  # "negative"
    ORDINAL = auto()
    EDGE = auto()  # "starts", "final"
    RANGE = auto()  # "ranging"
    REACH = auto()
    STAY = auto()
    AMONG = auto()  # "one of": the names are examples
    VAGUE = auto()  # "later": a stretch without stated ends
    # Grammar
    THE = auto()
    A = auto()
    ITS = auto()
    IT = auto()
    VERB = auto()
    PREP = auto()
    THAN = auto()
    AND = auto()
    COMMA = auto()
    BREAK = auto()
    COLON = auto()
    OPEN = auto()
    CLOSE = auto()
    THAT = auto()
    PLAIN = auto()  # known, and of no consequence
    # Reasons to hold back
    HEDGE = auto()
    CAUSE = auto()
    FRAME = auto()  # "axis", "legend"
    FOREIGN = auto()  # a measure that is not plotted
    UNKNOWN = auto()


CUES = frozenset(
    Tag(name)
    for name in "super peak comp beat move flat waver cross follow alike correlate".split()
)
VERBS = (Tag.VERB, Tag.STAY, Tag.REACH)
# What a preposition makes of the name or amount after it. A name without one has no role.
Role = Literal[
    "", "at", "of", "with", "by", "from", "to", "between", "after", "since", "before", "until",
    "except", "only", "aside", "about", "over",
]  # fmt: skip


class Name(Struct, frozen=True):
    """One mention. It may stand for several labels ("2023" for its quarters) or for none."""

    dim: Dim
    labels: tuple[str, ...]
    place: float | None = None  # of a position that has no stated value
    amount: Amount | None = None  # written against it: "Qatar (15)"
    listed: bool = False  # with the number that supplied its value
    guessed: bool = False  # matched by a part of its label that is an ordinary word
    twin: bool = False  # the label is on both axes of a matrix


class Term(Struct, frozen=True):
    tag: Tag
    kind: str = ""  # within the tag: a preposition's role, a cue's sense, a quantifier's kind
    sign: int = 0
    word: str = ""
    start: int = 0
    end: int = 0
    names: tuple[Name, ...] = ()  # a list of one dimension
    amounts: tuple[Amount, ...] = ()
    dim: Dim | None = None  # what a noun, or the noun of a quantifier, refers to
    number: int | None = None  # "all five", "of the seven", "second"
    few: int | None = None  # "the top three"
    or_equal: bool = False  # "at least as good as"
    role: Role = ""
    right: bool = False  # on the far side of a comparison

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(label for name in self.names for label in name.labels))
