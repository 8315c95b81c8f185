"""How many of its places a clause speaks for: "every", "most", "never", "three of the five"."""

from collections.abc import Collection, Sequence

from figurebook.claims.language.terms import Tag, Term
from figurebook.claims.rules.setting import Setting, names_of
from figurebook.claims.statements.judgement import Kind, Quantifier, Within
from figurebook.claims.values.table import Dim, Names, Table

PARTIAL: tuple[Kind, ...] = ("most", "generally", "some")
EITHER: tuple[Within, ...] = ("some", "all")  # what it takes for a series to "exceed 80"


def only(setting: Setting) -> Names:
    """The names in "only A and B", which have to be set against the rest."""
    return names_of(term for term in setting.placing if term.role == "only")


def is_spanning(term: Term) -> bool:
    """ "Throughout" and "the whole period" say where, more than how often."""
    return term.word.split(" ")[0] in ("throughout", "entire", "whole", "full")


def dim_of(term: Term, table: Table) -> Dim | None:
    """By its noun; or else by its number, as in "all five"; or as the only one there is."""
    free = table.free
    by_number = [dim for dim in free if len(table.labels(dim)) == term.number]
    if term.dim in free and (term.dim in by_number or not by_number):
        return term.dim
    return by_number[0] if len(by_number) == 1 else None


def is_loose(setting: Setting) -> bool:
    return not setting.clause.first(Tag.QUANT, Tag.NOT, Tag.STAY) and not only(setting)


def quantifiers(
    setting: Setting, table: Table, terms: Sequence[Term] | None = None, but: Collection[Dim] = ()
) -> list[Quantifier]:
    """Each way to read the quantifiers. The statement itself spends the dimensions `but`."""
    terms = setting.clause.every(Tag.QUANT) if terms is None else terms
    kinds = {term.kind: term for term in terms}
    if members := only(setting):
        denied = setting.clause.has(Tag.NOT) or "never" in kinds
        ever = denied or any(term.word == "ever" for term in setting.clause.terms)
        always = kinds.keys() & {"all", "always"} and not denied
        withins = EITHER[1:] if always else EITHER[:1] if ever else EITHER
        return [
            Quantifier("only", tuple(members), within, members=members, denied=denied)
            for within in withins
        ]
    if "count" in kinds:
        return _counts(kinds["count"], table, but)
    over = _over(setting, table, terms, but)
    if negation := setting.clause.first(Tag.NOT):
        # "Not in every year", as against "every model does not".
        later = {t.kind for t in terms if t.start > negation.start and not is_spanning(t)}
        is_partial = later & {"all", "always"}
        return [Quantifier("not all", None)] if is_partial else [Quantifier("none", over or None)]
    if kinds.keys() & {"none", "never"}:
        return [Quantifier("none", None)]
    if kind := next((kind for kind in PARTIAL if kind in kinds), None):
        dim = dim_of(kinds[kind], table)
        return [Quantifier(kind, None if dim is None else (dim,))]
    if "often" in kinds:  # right if it is usual, and wrong only if it never happens
        return [Quantifier("often", None)]
    return [Quantifier("all", over)]


def _over(
    setting: Setting, table: Table, terms: Sequence[Term], but: Collection[Dim]
) -> tuple[Dim, ...] | None:
    """The dimensions on which the claim allows no exception; None for all of them."""
    universal = [dim_of(term, table) for term in terms if term.kind == "all"]
    if None in universal or any(t.kind == "always" for t in terms) or setting.clause.has(Tag.STAY):
        return None
    listed = [term.names[0].dim for term in setting.placing if len(term.names) > 1]
    dims = {dim for dim in (*listed, *universal) if dim is not None}.difference(but)
    # "Higher on every data set" may pass over a point on a curve, but not over a whole bar.
    rest = set(table.free).difference(dims, but)
    is_curve = Dim.X in rest and Dim.X in table.layout.ordered
    return None if universal and not is_curve else tuple(sorted(dims))


def _counts(term: Term, table: Table, but: Collection[Dim]) -> list[Quantifier]:
    dim, amount = dim_of(term, table), term.amounts[0]
    dims = [d for d in (table.free if dim is None else (dim,)) if d not in but]
    dims = [d for d in dims if term.number in (None, len(table.labels(d)))]
    cells = Quantifier("count", None, count=amount, out_of=term.number)
    groups = [Quantifier("count", (d,), w, amount, term.number) for d in dims for w in EITHER]
    return groups if groups and (dim is not None or term.number) else [cells, *groups]
