"""Parts of an ordered dimension: "from 2010 to 2015", "after layer 8"."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from figurebook.claims.language.terms import Name, Term
from figurebook.claims.values.table import Dim, Layout, Table

STARTS = ("from", "after", "since")
ENDS = ("to", "until", "before")


@dataclass(frozen=True)
class Stretch:
    dim: Dim
    start: Name | None = None
    end: Name | None = None
    left_out: tuple[str, ...] = ()  # "after" and "before" leave out the position itself

    def bounds(self, layout: Layout) -> tuple[float, float]:
        low = min(places(self.start, layout), default=-math.inf)
        high = max(places(self.end, layout), default=math.inf)
        return min(low, high), max(low, high)

    def of(self, table: Table) -> Table:
        inside = table.between(self.dim, *self.bounds(table.layout))
        return inside.without({self.dim: self.left_out})


def places(name: Name | None, layout: Layout) -> list[float]:
    if name is None:
        return []
    known = layout.places[name.dim]
    found = [known[label] for label in name.labels if label in known]
    return found or ([] if name.place is None else [name.place])


def bounding(mentions: Sequence[Term], layout: Layout) -> list[Term]:
    """The mentions that mark the ends of a stretch."""
    ordered = [term for term in mentions if term.names[0].dim in layout.ordered]
    marked = [term for term in ordered if term.kind == "stretch" or term.role in (*STARTS, *ENDS)]
    if len(marked) != 1 or marked[0].role not in ("to", "from"):
        return marked
    if marked[0].right:  # "similar to 2019"
        return []
    opens = [term for term in ordered if 0 < marked[0].start - term.end <= len(" through ")]
    return [*opens, *marked]  # "2010 to 2015"


def stretch_of(terms: Sequence[Term]) -> Stretch:
    first = terms[0]
    if first.kind == "stretch":
        return Stretch(first.names[0].dim, first.names[0], first.names[1])
    start = next((term.names[0] for term in terms if term.role not in ENDS), None)
    end = next((term.names[-1] for term in terms if term.role in ENDS), None)
    left_out = (label for t in terms if t.role in ("after", "before") for label in t.labels)
    return Stretch(first.names[0].dim, start, end, tuple(left_out))
