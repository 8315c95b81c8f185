"""What the names in a clause add up to, on each of the figure's dimensions."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from figurebook.arithmetic.selection import Selection
from figurebook.arithmetic.table import Dim, Table
from figurebook.claims.language.terms import Term, first

Referents = Mapping[Dim, Term]


def named(dim: Dim, *labels: str, kind: str = "") -> Term:
    """A name that the text implies."""
    return Term("name", 0, 0, "", kind, role="at", dim=dim, labels=labels)


def labelled(selection: Selection, names: Referents) -> Selection:
    return replace(selection, **{dim: name.labels for dim, name in names.items()})


def without(names: Referents, *dims: Dim | None) -> dict[Dim, Term]:
    return {dim: name for dim, name in names.items() if dim not in dims}


def names_in(terms: Sequence[Term], table: Table) -> dict[Dim, Term]:
    """A name's kind is "clash" where two different labels are named and are no list."""
    by_dim: dict[Dim, list[Term]] = {}
    for term in terms:
        if term.tag == "name" and term.dim and term.role != "except":
            is_column = term.kind == "either" and "series" in by_dim
            by_dim.setdefault("x" if is_column else term.dim, []).append(term)
    names = {dim: found[0] if len(found) == 1 else _as_one(found) for dim, found in by_dim.items()}
    edge, course = first(terms, "edge"), table.course
    if edge and course and table.has_ends[edge.sign] and not first(terms, "stretch"):
        names.setdefault(course, named(course, table.labels(course)[edge.sign], kind="edge"))
    return names


def _as_one(terms: Sequence[Term]) -> Term:
    """Whole names outweigh parts of names, and the label with the most parts wins."""
    whole = [term for term in terms if term.kind not in ("part", "proper") and not term.choice]
    votes = Counter(label for term in whole or terms for label in term.labels)
    most, head = max(votes.values()), (whole or terms)[0]
    labels = tuple(label for label, count in votes.items() if count == most)
    if whole and any(set(term.labels) != set(head.labels) for term in whole):
        return replace(head, kind="clash", labels=labels)
    is_narrowed = any(term.choice and term.kind != "part" for term in terms)
    kind = "narrowed" if is_narrowed else "" if most > 1 and not labels[1:] else head.kind
    return replace(head, kind=kind, labels=labels, choice=bool(labels[1:]) and not whole)
