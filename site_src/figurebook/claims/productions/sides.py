"""The two selections that a clause sets against each other."""

from collections.abc import Iterator

from msgspec.structs import replace

from figurebook.arithmetic.assertions import Quantifier
from figurebook.arithmetic.selection import Selection
from figurebook.arithmetic.table import Dim
from figurebook.claims.context import Context
from figurebook.claims.language.naming import Referents, labelled, named, names_in, without
from figurebook.claims.language.terms import first
from figurebook.claims.productions.quantifiers import quantifier_of

Sides = tuple[Selection, Selection, Quantifier]


def sides(context: Context, names: Referents, other: Dim | None = None) -> Iterator[Sides]:
    """Our side and theirs. With `other`, theirs is all the other labels on that dimension."""
    clause, (ours, theirs) = context.clause, _apart(context, names)
    if first(clause.rivals, "others"):
        nouns = [term.dim for term in clause.theirs if term.tag != "name" and term.dim in ours]
        other = next(
            iter(nouns or [n.dim for n in clause.subject] or context.history.subject), None
        )
    apart = [*theirs, *filter(None, [other])]
    is_group = clause.has("each")  # "both Heron models"
    is_vague = any(n.choice and not is_group for n in (*ours.values(), *theirs.values()))
    is_vague = is_vague or any(n.choice and n.dim in context.table.dated for n in theirs.values())
    if is_vague or not apart or not ours.keys() >= {*apart}:
        return
    single = [dim for dim in apart if not ours[dim].is_several]
    of = context.select(ours, keep=single)
    than = labelled(of.besides(other) if other else of, theirs)
    is_sum = of.derived == "total" and not set(apart).isdisjoint(of.across)
    is_total = any(term.kind == "total" for term in clause.theirs)
    if is_total and not is_sum and all(len(than.on(dim)) == 1 for dim in apart):  # of each side
        of, than = (context.deriving(side, "total", apart) for side in (of, than))
    elif is_sum or is_total:
        than = replace(than, derived="total", across=tuple(apart[:1]))
    if quantifier := quantifier_of(context, ours, besides=single):
        yield of, than, quantifier
        free = context.free(ours)
        is_stated = not (of.derived or than.derived or is_group or context.stretch)
        if context.table.parts in free and is_stated:
            stacks = [replace(side, derived="total", across=free) for side in (of, than)]
            yield stacks[0], stacks[1], quantifier


def _apart(context: Context, names: Referents) -> tuple[Referents, Referents]:
    """A name after "than" is theirs, unless it is a place that our side lacks: that is both's."""
    clause, table, course = context.clause, context.table, context.table.course
    told = names_in(clause.rivals, table)
    shared = [
        d for d, name in told.items() if d not in names and (name.role == "at" or len(told) > 1)
    ]
    ours, theirs = {**{dim: told[dim] for dim in shared}, **names}, without(told, *shared)
    if course in shared and all(name.role == "at" for name in told.values()) and not theirs:
        now = {course: named(course, table.labels(course)[-1])}  # "higher than in 2017"
        return ({**names, **now}, told) if not clause.has("others") else (ours, theirs)
    if clause.has("each"):  # "All are below the control"
        spared = {label for name in clause.every("name") for label in name.labels}
        for dim in theirs.keys() - ours.keys():
            ours[dim] = named(dim, *(label for label in table.labels(dim) if label not in spared))
    return ours, {
        dim: name for dim, name in theirs.items() if dim not in ours or not name.agrees(ours)
    }


def pair(context: Context, names: Referents) -> Iterator[Sides]:
    """Two sides that are named together, "A and B cross"; or the only two that there are."""
    table = context.table
    pairs = {d: name.labels for d, name in names.items() if len(name.labels) == 2 and name.is_list}
    free = [d for d in context.free(context.own) if len(table.places[d]) == 2 and d != "panel"]
    for dim in [*pairs, *free][:1]:
        one, other = pairs.get(dim) or table.labels(dim)
        quantifier, of = quantifier_of(context, names, besides=[dim]), context.select(names)
        if quantifier and not of.derived:
            yield of.naming(dim, [one]), of.naming(dim, [other]), quantifier
