"""How often a clause says that its claim holds: "every year", "never", "in three of the four"."""

from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.arithmetic.assertions import (
    LOOSELY,
    SOME,
    Comparison,
    Portion,
    Quantifier,
    Value,
    Within,
)
from figurebook.arithmetic.table import DIMS, Dim
from figurebook.claims.context import Context
from figurebook.claims.language.naming import Referents
from figurebook.claims.language.terms import NOTHING, Term
from figurebook.claims.readings import ClauseReading

PORTIONS: dict[str, Portion] = {
    "all": "all", "always": "all", "most": "most", "almost always": "most", "often": "often",
    "generally": "generally", "some": "some", "none": "none", "never": "none", "count": "count",
}  # fmt: skip


def quantifier_of(
    context: Context,
    names: Referents,
    within: Within = "unsaid",
    besides: Sequence[Dim | None] = (),
) -> Quantifier | None:
    """None, where the words say it in a way that no quantifier can.

    `within` is how often the claim must hold along the dimensions that they say nothing of, and
    `besides` are those that the assertion ranges over for itself.
    """
    phrases = [term for term in context.clause.every("each") if term.dim not in besides]
    portion, *others = {PORTIONS[term.kind] for term in phrases} - {"all"} or [PORTIONS["all"]]
    is_clear = not others and all(_has_right_size(context, term, names) for term in phrases)
    if not is_clear or (portion == "some" and not context.free(names)):
        return None
    if context.clause.has("not") or portion == "none":
        return _denial(context, phrases, portion)
    main = [term for term in phrases if PORTIONS[term.kind] == portion]
    lists = [dim for dim, name in names.items() if name.is_list and portion == "all"]
    dims = {*(term.dim for term in main if term.dim), *lists} - {*besides}
    over = tuple(sorted(dims)) if all(term.dim for term in main) else None
    within = "all" if main != phrases or context.slot("stay") else within
    if portion != "count":
        return Quantifier(portion, over, within)
    count, *whole = main[0].amounts
    return Quantifier(portion, over, within, count, int(whole[0].value) if whole else None)


def _denial(context: Context, phrases: Sequence[Term], portion: Portion) -> Quantifier | None:
    """ "no clear rise" and "not much higher" deny only the degree."""
    clause = context.clause
    if clause.has("degree") or portion != ("all" if clause.has("not") else "none"):
        return None
    is_partial = portion == "all" and phrases and not clause.says("throughout", "entire", "whole")
    return Quantifier("not all" if is_partial else "none")


def _has_right_size(context: Context, phrase: Term, names: Referents) -> bool:
    """ "Both models", of three, is about two that the sentence does not name."""
    if phrase.kind == "count" or not phrase.amounts or context.clause.has("others"):
        return True
    labels = (names[dim].labels if dim in names else context.table.places[dim] for dim in DIMS)
    rivals = (name.labels for name in context.clause.rivals)
    return phrase.amount.value in {len(own) for own in (*labels, *rivals)}


def exclusive(context: Context, reading: ClauseReading) -> ClauseReading:
    """ "Only Bus exceeds 50" says too that the others do not. "Only 50" says nothing more."""
    clause, said = context.clause, reading.assertions[0]
    after = clause.after(only) if (only := clause.first("only")) else []
    head = next((term for term in after if term.tag not in ("at", "the", "plain")), NOTHING)
    if head.tag in ("plain", "amount", "each", "degree", "a", "by"):
        return reading
    name = head if head.tag == "name" else next(iter(clause.subject), NOTHING)
    if name.dim is None or said.of.on(name.dim) != name.labels:
        return replace(reading, supports=False)
    is_denied = said.quantifier.portion == "none"
    is_always = said.quantifier.over is None or said.quantifier.within == "all"
    within: Within = "all" if is_always and not is_denied else "some"
    quantifier = Quantifier("all" if is_denied else "none", (name.dim,), within)
    rest = replace(said, of=said.of.besides(name.dim), quantifier=quantifier)
    if isinstance(rest, Comparison) and rest.than.on(name.dim) == name.labels:
        rest = replace(rest, than=rest.than.freed(name.dim))
    # Of "the only glacier that grew", the others may be no glaciers.
    contradicts = reading.contradicts and head is name
    is_once = said.quantifier == LOOSELY and isinstance(said, Value)
    ours = replace(said, quantifier=SOME) if is_once else said
    return replace(
        reading, assertions=(ours, *reading.assertions[1:], rest), contradicts=contradicts
    )
