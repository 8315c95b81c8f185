"""A number or a bound for some values, and the range that they cover."""

from msgspec.structs import replace

from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.assertions import SOME, Comparison, Count, Value
from figurebook.arithmetic.selection import Selection
from figurebook.arithmetic.table import DIMS
from figurebook.claims.context import Context
from figurebook.claims.language.naming import Referents, labelled, names_in, without
from figurebook.claims.language.terms import Term, first
from figurebook.claims.productions.numbers import as_share, stating
from figurebook.claims.productions.quantifiers import quantifier_of
from figurebook.claims.readings import Readings, plain, possible, production
from figurebook.claims.reference import is_measured, unread

MAJORITY = Amount(50, "above", unit="%", fraction=True)
MARKS = ("slices", "sections", "segments", "wedges", "bars")


@production("subject? (reach | stay | alike | more | others)? (amount | to | by | from)")
def value(context: Context) -> Readings:
    """ "Ferry carried 47 million in 2019", "Tram never exceeds 40", "Bus is lower, at 58"."""
    clause, term = context.clause, context.cue("amount", "to", "by", "from")
    is_level = {
        "by": bool(first(clause.before(term), "verb", "word", "topic")),  # "chosen by 30%"
        "from": clause.has("edge") or clause.says("starting"),  # "starting from 12"
    }.get(term.tag, not context.slot("more") or bool(term.role))
    is_of_rest = context.slot("others") and not clause.subject
    if not is_level or is_of_rest or term.amount.unit in ("times", "orders"):
        return
    if context.history.is_inside and context.is_elliptical:
        yield from _as_before(context, term.amount)
    if not (term.sign and term.amount.value > 0) or context.table.has_negatives:  # "+15"
        yield from stating(context, context.names, term)


def _as_before(context: Context, amount: Amount) -> Readings:
    """ "... the largest gain, 15 million"; "Ashby gained 31%, against 8% for Bexley"."""
    for said in context.history.said[:1]:
        if isinstance(said, Comparison):
            shared = {d: n for d, n in context.own.items() if said.of.on(d) == said.than.on(d)}
            of, than = labelled(said.of, shared), labelled(said.than, shared)
            for relative in {False, amount.unit == "%"}:
                yield possible(replace(said, of=of, than=than, by=amount, relative=relative))
        elif isinstance(said, Value) and (said.amount.relation, amount.relation) == ("about", "is"):
            yield possible(Value(context.select(context.names), amount.roughly()))  # one hedge
        elif said.of.derived and said.of.across:
            for size in (amount, amount.scaled(-1)):
                yield possible(Value(labelled(said.of, context.own), size, quantifier=SOME))


@production("subject? stay? (range | waver) (amount | from to) | subject? (amount range | from to)")
def extent(context: Context) -> Readings:
    """ "Prices range from 12 to 63", "Rent varies from 1,200 in Houston to 2,500 in Boston"."""
    low, high, table = context.cue("amount", "from"), context.cue("amount", "to"), context.table
    is_passage = table.course and not context.slot("range", "waver")
    if is_passage or (low is high and low.amount.relation != "within"):
        return
    at = [names_at(context, term) for term in (low, high)]
    ends = [context.select(names) for names in at]
    is_sure = is_measured(context, at[0], low) and not context.slot("waver")
    if ends[0] != ends[1]:
        values = (
            Value(of, t.amount, quantifier=SOME) for of, t in zip(ends, (low, high), strict=True)
        )
        yield plain(*values, contradicts=is_sure and not context.free(at[0]))
        return
    of, span = ends[0], low.amount.up_to(high.amount)
    is_sure = is_sure and table.complete and len(unread(context)) <= bool(context.own)
    if table.centre and not of.stat:  # of a box, its whiskers
        yield plain(*extremes(replace(of, stat=("min", "max")), span), contradicts=is_sure)
    else:
        is_one_line = len({*context.free(at[0])} - {*of.across}) <= 1 or (
            not at[0] and len(table.measures) == 1
        )
        yield plain(*extremes(of, span), contradicts=is_sure and is_one_line)
        yield plain(Value(of, span), supports=low is high, contradicts=False)


def extremes(of: Selection, span: Amount) -> list[Value]:
    """That the lowest and the highest of the values are the ends of the span."""
    low, high = span.ends()
    return [
        Value(replace(of, derived="lowest", across=DIMS), low, quantifier=SOME),
        Value(replace(of, derived="highest", across=DIMS), high, quantifier=SOME),
    ]


def names_at(context: Context, number: Term) -> Referents:
    """Those of one of a clause's numbers: "from 12 in 2017 to 48 in 2022"."""
    clause, table = context.clause, context.table
    after = clause.after(number)
    stop = first(after, "amount")
    own = names_in(after[: after.index(stop)] if stop else after, table)
    before = names_in(clause.before(clause.every("amount")[0]), table)
    varied = [d for d, name in context.own.items() if d == table.course or name.kind == "clash"]
    return without(context.names, *varied) | before | own


@production("subject? stay? polar (amount | to)?")
def polarity(context: Context) -> Readings:
    """ "Three products are positive", "a deficit of 2.1"."""
    sign, number, names = context.cue("polar").sign, context.slot("amount", "to"), context.names
    quantifier = quantifier_of(context, names, "some" if number else "unsaid")
    if quantifier and context.table.has_negatives:
        amount = number.amount.signed(sign) if number else Amount.beyond_zero(sign)
        said = Value(context.select(names), amount, quantifier=quantifier)
        yield plain(said, contradicts=not (number and context.free(names)))


@production("")
def parts(context: Context) -> Readings:
    """ "The pie has five slices"; and of a histogram, "Most commutes are under 20 km"."""
    clause, table, each = context.clause, context.table, context.clause.first("each")
    if each is None or context.own or table.centre or context.free(context.names) != ("x",):
        return
    is_of_picture = clause.says("chart", "graph", "pie", "there", "it") and not clause.has("degree")
    if each.kind == "count" and each.word in MARKS and is_of_picture:
        count = int(each.amount.value)  # a description may leave some out
        yield plain(
            Count(Selection(), count), contradicts=context.is_file or count < len(table.cells)
        )
    elif each.kind == "most" and table.parts and context.stretch and not each.dim:
        yield from as_share(context, context.names, Value(context.select(context.names), MAJORITY))


PRODUCTIONS = (value, extent, polarity, parts)
