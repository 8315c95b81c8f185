"""Rankings of what is computed from the values: "the largest increase", "the most stable"."""

from collections.abc import Iterator

from msgspec.structs import replace

from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.assertions import LOOSELY, SOME, Direction, Quantifier, Rank, Value
from figurebook.arithmetic.derived import Derived
from figurebook.arithmetic.selection import Selection
from figurebook.arithmetic.table import Dim
from figurebook.claims.context import Context
from figurebook.claims.language.lexicon import GETTING
from figurebook.claims.language.naming import Referents, without
from figurebook.claims.language.terms import first
from figurebook.claims.productions.changes import is_of_changes
from figurebook.claims.productions.quantifiers import quantifier_of
from figurebook.claims.productions.senses import each_way, sign_of
from figurebook.claims.productions.story import before, course_of
from figurebook.claims.readings import Readings, plain, production, remote

BASES: dict[str, tuple[Derived, Derived]] = {  # from end to end, and from step to step
    "absolute": ("change", "step"),
    "relative": ("percent change", "percent step"),
}


@production("subject? (ordinal? most (move | change | polar) | (move | change) most) amount?")
def greatest_change(context: Context) -> Readings:
    """ "Tram shows the largest increase", "The steepest fall comes in 2020", "It grew fastest"."""
    clause, cue, move = context.clause, context.cue("most"), context.cue("move", "change", "polar")
    number, ordinal = context.slot("amount"), context.slot("ordinal")

    def read(names: Referents, way: Direction) -> Readings:
        amount = number.amount.signed(way) if number else Amount.beyond_zero(way)
        found, sign = list(_changes(context, names, cue.kind == "fast")), sign_of(way * cue.sign)
        if (
            move.word in GETTING and found and not context.table.dated
        ):  # the values may themselves be what was gained
            yield remote(
                Rank(context.select(names), found[0][1], sign_of(cue.sign), quantifier=LOOSELY)
            )
        for index, (of, among) in enumerate(found):
            quantifier = quantifier_of(context, {}, besides=among) or Quantifier()
            said = Rank(of, among, sign, abs(ordinal.sign) if ordinal else 1, quantifier=quantifier)
            is_likely = among == found[0][1] and (
                cue.kind == "fast" or of.derived == found[0][0].derived
            )
            is_sure = not index and (cue.sign > 0 or move.tag == "polar")  # or it is among rises
            yield plain(
                said, Value(of, amount, quantifier=SOME), supports=is_likely, contradicts=is_sure
            )

    is_size = cue.kind in ("", "bulk", "steep", "fast", "lead") and not clause.has("derived", "not")
    has_way = (
        move.sign and move.kind != "again" and (move.tag != "polar" or context.table.has_negatives)
    )
    if is_size and has_way and not first(clause.before(cue)[-2:], "to"):
        yield from each_way(context, move, read)


def _changes(
    context: Context, names: Referents, is_rate: bool
) -> Iterator[tuple[Selection, tuple[Dim, ...]]]:
    """The changes that may be meant, the likeliest first, and along what they are ranked."""
    clause, stretch = context.clause, context.stretch
    along = course_of(context) or (stretch.dim if stretch else None)
    dims = [dim for dim, name in names.items() if dim != "stat" and not name.choice]
    if dims and (context.slot("polar") or is_of_changes(context, names)):
        yield context.select(names), (dims[-1],)
    if along is None or context.slot("polar"):
        return
    names = names if along in context.table.ordered else without(names, along)
    line = replace(context.select(names, keep=[along]), across=(along,))
    rivals, steps = [dim for dim in dims if dim != along], line if along in names else None
    if isinstance(line.end, str) and line.start == before(context.table, along, line.end):
        steps = replace(line.naming(along, [line.end]), start=None, end=None)
    is_own = clause.has("its") or not clause.subject
    bases = [term.kind for term in clause.every("basis")] or sorted(BASES, reverse=is_rate)
    for whole, step in map(BASES.__getitem__, bases):
        for dim in [along, *rivals] if is_own else [*rivals, along]:
            if steps and (dim != along or context.table.labels(along)[2:]):
                yield replace(steps, derived=step), (dim,)
            elif dim != along and not clause.says("single"):
                yield replace(line, derived=whole), (dim,)


@production("subject? range? most")
def spread(context: Context) -> Readings:
    """ "Bus is the most stable", "Airport varies the least", "They are furthest apart in 2017"."""
    names, cue = context.names, context.cue("most")
    if cue.kind == "apart":
        across = [dim for dim, name in names.items() if name.is_several] or ["series"]
    else:
        across = [dim for dim in reversed(context.free(names)) if dim != "panel"]
    among = tuple(without(names, *across[:1], "panel", "stat"))
    is_spread = cue.kind in ("steady", "apart") or context.slot("range")
    if is_spread and across and len(among) == 1 and not context.table.centre:
        of = replace(context.select(names), derived="gap", across=(across[0],))
        sign = sign_of(-cue.sign if cue.kind == "steady" else cue.sign)
        yield plain(Rank(of, among, sign, quantifier=LOOSELY), contradicts=cue.kind == "apart")


PRODUCTIONS = (greatest_change, spread)
