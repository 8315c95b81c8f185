"""How many of its places a clause speaks for: "every", "most", "never", "three of the five"."""

from collections.abc import Sequence
from typing import cast

from figurebook.claims.language.terms import Tag, Term
from figurebook.claims.rules.setting import Setting, names_of
from figurebook.claims.statements.judgement import Kind, Quantifier
from figurebook.claims.values.table import Dim, Names, Table


def only(setting: Setting) -> Names:
    """The names in "only A and B", which have to be set against the rest."""
    return names_of(term for term in setting.placing if term.role == "only")


def dim_of(term: Term, table: Table) -> Dim | None:
    """By its noun; or else by its number, as in "all five"."""
    free = table.free()
    by_number = [dim for dim in free if len(table.labels(dim)) == term.number]
    if term.dim in free and (term.dim in by_number or not by_number):
        return term.dim
    return by_number[0] if len(by_number) == 1 else None


def is_loose(setting: Setting) -> bool:
    return not setting.clause.first(Tag.QUANT, Tag.NOT, Tag.STAY) and not only(setting)


def quantifiers(
    setting: Setting, table: Table, terms: Sequence[Term] | None = None, but: Sequence[Dim] = ()
) -> list[Quantifier]:
    """Each way to read the clause's quantifiers. The statement itself spends the dimensions `but`."""
    terms = setting.clause.every(Tag.QUANT) if terms is None else terms
    kinds = {term.kind: term for term in terms}
    listed = [t.names[0].dim for t in setting.placing if len(t.names) > 1]
    dims = [dim_of(term, table) for term in terms if term.kind == "all"]
    strict = "always" in kinds or None in dims or setting.clause.has(Tag.STAY)
    over = None if strict else tuple({d for d in (*listed, *dims) if d is not None} - set(but))
    if members := only(setting):
        return [Quantifier("only", tuple(members), w, members=members) for w in ("most", "some")]
    if "count" in kinds:
        return _counts(kinds["count"], table)
    if setting.clause.has(Tag.NOT) and kinds.keys() & {"always"} | _not_every(setting, terms):
        return [Quantifier("not all", None)]
    if setting.clause.has(Tag.NOT):
        return [Quantifier("none", None), Quantifier("none", over)]
    if kinds.keys() & {"none", "never"}:
        return [Quantifier("none", None)]
    for kind in ("most", "generally", "some"):
        if kind in kinds:
            dim = dim_of(kinds[kind], table)
            return [Quantifier(cast(Kind, kind), None if dim is None else (dim,))]
    return [Quantifier("all", () if "often" in kinds else over)]


def _not_every(setting: Setting, terms: Sequence[Term]) -> set[str]:
    """ "Not in every year", as against "every model does not"."""
    negation = setting.clause.every(Tag.NOT)
    return {t.kind for t in terms if t.kind == "all" and negation and t.start > negation[0].start}


def _counts(term: Term, table: Table) -> list[Quantifier]:
    dim, amount, free = dim_of(term, table), term.amounts[0], table.free()
    cells = Quantifier("count", None, count=amount, out_of=term.number)
    dims = free if dim is None else (dim,)
    groups = [
        Quantifier("count", (dim,), within, amount, term.number)
        for dim in dims
        for within in ("some", "all")
    ]
    if term.number:
        fitting = [q for q in groups if len(table.labels((q.over or free)[0])) == term.number]
        return fitting or [cells]
    return [cells, *groups] if dim is None else groups
