"""A proposed claim as an assertion of `arithmetic`, if its names and its number are in the text."""

from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.arithmetic.amount import BOUNDS, Amount
from figurebook.arithmetic.assertions import (
    LOOSELY,
    SOME,
    Assertion,
    Comparison,
    Direction,
    Likeness,
    Quantifier,
    Rank,
    Shape,
    Trend,
    Turn,
    Value,
)
from figurebook.arithmetic.selection import Selection
from figurebook.arithmetic.table import AXES, DIMS, Dim, Table
from figurebook.english.tokens import Quantity
from figurebook.grounding.names import NamedLabels
from figurebook.model.proposal import ProposedClaim

DOWNWARD = ("lowest", "dip", "lower", "falls", "falls steadily")


def readings_of(
    claim: ProposedClaim, labels: NamedLabels, number: Quantity | None, table: Table
) -> list[Assertion]:
    """What it may mean, the likeliest first. Nothing, if its parts do not make an assertion."""
    of = _selection(claim, claim.of, labels, table)
    sign: Direction = -1 if claim.says in DOWNWARD else 1
    quantifier = Quantifier() if claim.always else LOOSELY
    amount = _amount(claim, number) if number else None
    match claim.says:
        case "value" if amount and not claim.times:
            is_one = amount.is_point and not claim.always
            return [Value(of, amount, quantifier=SOME if is_one else quantifier)]
        case "highest" | "lowest":
            among = tuple(dict.fromkeys(dim for name in claim.of for dim, _ in labels[name]))
            return [Rank(of, among, sign, quantifier=quantifier)] if among else []
        case "peak" | "dip":
            return [Turn(of, sign, quantifier=quantifier)]
        case "higher" | "lower" if claim.than:
            than = _selection(claim, claim.than, labels, table)
            return _margins(Comparison(of, _like(than, of), sign, amount, quantifier=quantifier))
        case "similar" if claim.than:
            than = _selection(claim, claim.than, labels, table)
            return [Likeness(of, _like(than, of), quantifier=quantifier)]
        case "rises" | "falls" if (ends := _ends(of, table)) and not claim.computed:
            return _margins(Comparison(*ends, sign, amount, quantifier=quantifier))
        case "rises steadily" | "falls steadily" if table.course:
            return [Trend(of, sign, "steadily", table.course, quantifier=quantifier)]
        case "flat" if table.course:
            return [Shape(of, "flat", table.course, quantifier=quantifier)]
    return []


def _selection(
    claim: ProposedClaim, names: Sequence[str], labels: NamedLabels, table: Table
) -> Selection:
    found = [label for name in (*names, *claim.where) for label in labels[name]]
    start, end = (
        next((label for _, label in labels.get(name or "", ())), None)
        for name in (claim.start, claim.end)
    )
    selection = Selection(start=start, end=end)
    for dim in DIMS:
        selection = selection.naming(dim, [label for own, label in found if own == dim])
    if claim.computed:
        selection = replace(
            selection, derived=claim.computed, across=_across(claim, selection, table)
        )
    return selection


def _across(claim: ProposedClaim, selection: Selection, table: Table) -> tuple[Dim, ...]:
    """A change runs along time. Anything else is of the labels that it names several or none of."""
    if claim.computed == "change":
        return (table.course or "x",)
    if claim.computed == "share":
        return (table.parts or "x",)
    return tuple(dim for dim in AXES if table.varies(dim) and len(selection.on(dim)) != 1)


def _like(than: Selection, of: Selection) -> Selection:
    """In "A in May is above B", B is B in May."""
    for dim in DIMS:
        than = than.naming(dim, than.on(dim) or of.on(dim))
    return than


def _ends(of: Selection, table: Table) -> tuple[Selection, Selection] | None:
    """The last value and the first, of the stretch or else of the figure's course."""
    named = (dim for dim in AXES[::-1] if {of.start, of.end} <= table.places[dim].keys())
    dim = next(named, table.course)
    if dim is None or of.on(dim):
        return None
    labels, whole = table.labels(dim), replace(of, start=None, end=None)
    first, last = str(of.start or labels[0]), str(of.end or labels[-1])
    return whole.naming(dim, [last]), whole.naming(dim, [first])


def _amount(claim: ProposedClaim, number: Quantity) -> Amount:
    relation = claim.relation or ("about" if number.approximate else "is")
    return Amount(
        number.value,
        "within" if number.high is not None else relation,
        number.high,
        "times" if claim.times else number.unit or "",
        number.precision,
        number.multiplier,
        hedged=number.approximate and (relation in BOUNDS or number.high is not None),
    )


def _margins(comparison: Comparison) -> list[Assertion]:
    """ "5% higher" may be by a twentieth, or by five points."""
    by = comparison.by and replace(comparison.by, value=abs(comparison.by.value))
    plain = replace(comparison, by=by)
    return [replace(plain, relative=True), plain] if by and by.unit == "%" else [plain]
