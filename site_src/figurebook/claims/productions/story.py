"""Narration moves through time, so a clause may tell of one phase: "rises, then falls"."""

from msgspec import Struct

from figurebook.arithmetic.table import Dim, Table
from figurebook.claims.context import Context
from figurebook.claims.language.clause import Clause
from figurebook.claims.language.naming import names_in, without
from figurebook.claims.language.terms import End

TURNS = ("break", "then", "before")


class Phase(Struct, frozen=True):
    """The stretch that a clause tells of. An end of None is that of the figure, if it is known."""

    start: End
    end: End
    is_later: bool  # it starts where the story has got to
    is_open: bool  # the story goes on, and this phase ends wherever it turns

    @property
    def has_start(self) -> bool:
        return self.start is not None or not self.is_later


def course_of(context: Context) -> Dim | None:
    """The dimension along which the clause moves."""
    told = context.clause.first("along") or context.stretch
    if told and told.kind == "drawn":
        return "x"
    along = told.dim if told else context.table.course
    return along if along in context.table.ordered else None


def phase_of(context: Context, along: Dim, sign: int = 0) -> Phase:
    """`sign` is the way that the clause says the values move."""
    clause, history, stretch = context.clause, context.history, context.stretch
    start, end = stretch.ends if stretch and stretch.dim == along else (None, None)
    if clause.link in ("then", "before") and not clause.has("stretch"):
        start = None  # "After 2020 it rose, before dipping"
    end = context.own[along].labels[-1] if along in context.own else end
    kinds = {term.kind for term in clause.every("onward")}
    starts_afresh = not history.is_inside and (clause.subject or clause.has("each"))
    goes_on = (history.has_begun and not starts_afresh) or clause.link == "then" or "" in kinds
    is_later = start is None and goes_on
    is_open = end is None and ("first" in kinds or turns_later(context, sign))
    return Phase(history.cursor if is_later else start, end, is_later, is_open)


def turns_later(context: Context, sign: int = 0) -> bool:
    """A later clause carries on the story of these values, and not the same way."""
    names, course = context.names, context.table.course
    for clause in context.sequel:
        subject = names_in(clause.subject, context.table)
        if not all(name.agrees(names) for name in without(subject, course).values()):
            return False
        is_linked = (
            clause.link
            or clause.has("onward", "edge", "stretch", "it")
            or (clause.has("name") and not clause.has("each"))
        )
        is_unread = not subject and not clause.has("most", "more", "move")
        if (is_linked and _is_turn(clause, sign)) or (is_unread and clause.link in TURNS):
            return True
    return False


def _is_turn(clause: Clause, sign: int) -> bool:
    moves = clause.every("move", "change")
    return clause.has("peak", "flat", "waver") or any(
        move.sign != sign or move.kind for move in moves
    )


def next_place(context: Context, along: Dim) -> str | None:
    """Where the next clause says that this phase ends: "rose steadily, topping out in 2018"."""
    name = names_in(context.next.terms, context.table).get(along)
    return name.labels[-1] if name and not name.choice and not context.next.has("move") else None


def before(table: Table, along: Dim, label: str) -> str:
    labels = table.labels(along)
    return labels[max(labels.index(label) - 1, 0)]
