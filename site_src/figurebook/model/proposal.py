"""What a language model says of a description. It only points at words, and nothing is trusted.

These records are also the schema that the model answers under, and the form of a proposals file.
"""

from typing import Literal

from msgspec import Struct

from figurebook.model.figure import Mark, Stat

Says = Literal[
    "value", "highest", "lowest", "peak", "dip", "higher", "lower", "similar",
    "rises", "falls", "rises steadily", "falls steadily", "flat",
]  # fmt: skip
ProposedRelation = Literal["about", "nearly", "just over", "above", "at least", "below", "at most"]
Computed = Literal["highest", "lowest", "total", "mean", "share", "change"]


class ProposedValue(Struct, frozen=True, omit_defaults=True):
    quote: str
    number: str
    x: str
    series: str | None = None
    panel: str | None = None
    stat: Stat | None = None
    estimate: bool = False


class ProposedClaim(Struct, frozen=True, omit_defaults=True):
    quote: str
    says: Says
    of: tuple[str, ...] = ()
    than: tuple[str, ...] = ()
    where: tuple[str, ...] = ()
    start: str | None = None
    end: str | None = None
    computed: Computed | None = None
    number: str | None = None
    relation: ProposedRelation | None = None
    times: bool = False
    always: bool = False


class Proposal(Struct, frozen=True, omit_defaults=True, kw_only=True):
    language: str
    kind: Mark | None = None
    title: str | None = None
    x_axis: str | None = None
    y_axis: str | None = None
    values: tuple[ProposedValue, ...]
    claims: tuple[ProposedClaim, ...]


class Answer(Struct, frozen=True):
    """One figure's entry in a proposals file."""

    slug: str
    hash: str  # of what the model was asked about
    model: str
    proposal: Proposal
