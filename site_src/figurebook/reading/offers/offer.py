"""The grounded part of a proposal. Each name and title in it is a slice of the text."""

from msgspec import Struct

from figurebook.english.tokens import Quantity
from figurebook.model.figure import Mark, Stat
from figurebook.model.span import Span


class OfferedValue(Struct, frozen=True):
    quantity: Quantity
    span: Span
    names: tuple[str | None, ...]  # of its panel, series and position
    stat: Stat | None
    name_spans: tuple[Span, ...]


class Offer(Struct, frozen=True):
    values: tuple[OfferedValue, ...]
    kind: Mark | None
    title: str | None
    x_title: str | None
    y_title: str | None
    commentary: tuple[Span, ...] = ()  # the numbers of its claims
    supersedes: bool = False  # the text is not English, so the rules only guessed at its prose
