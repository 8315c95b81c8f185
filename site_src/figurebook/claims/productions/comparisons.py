"""One side against another."""

from itertools import pairwise

from msgspec.structs import replace

from figurebook.arithmetic import assertions
from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.assertions import LOOSELY, Comparison, Direction
from figurebook.arithmetic.evaluators.ranks import in_rank_order
from figurebook.arithmetic.selection import Selection
from figurebook.arithmetic.table import DIMS, Dim
from figurebook.claims.context import Context
from figurebook.claims.language.lexicon import PATTERNS
from figurebook.claims.language.naming import Referents, labelled, names_in, without
from figurebook.claims.language.terms import Term, first
from figurebook.claims.productions.quantifiers import quantifier_of
from figurebook.claims.productions.senses import each_way, sign_of
from figurebook.claims.productions.sides import pair, sides
from figurebook.claims.readings import Readings, plain, production, remote, weakened
from figurebook.english.units import CURRENCIES


@production("""
      subject? (stay | reach)? amount? (more than | beat) rival by?
    | than rival subject amount? more by?
""")
def comparison(context: Context) -> Readings:
    """ "Bus is 14 million higher than Tram", "Bus leads Tram by 14", "It is lower than in 2017"."""
    yield from _comparing(context, _active(context, context.cue("more", "beat")))


@production("subject? stay? amount? (more | beat) by?")
def comparison_of_two(context: Context) -> Readings:
    """ "GradTrim is higher at every level", "LFP-2 leads by 26 points", where there are two."""
    clause, cue, table = context.clause, context.cue("more", "beat"), context.table
    subject = names_in(clause.subject, table) or context.history.subject
    dims = [d for d, name in subject.items() if len(table.places[d]) == 2 and not name.is_several]
    is_of_measure = all(context.words.is_measure(term.word) for term in clause.every("topic"))
    is_definite = cue.tag == "more" and clause.previous(cue).tag == "the" and is_of_measure
    has_object = cue.tag == "beat" and clause.next(cue).tag in ("the", "a", "its", "topic")
    if len(dims) == 1 and not has_object:  # "above the limit"
        is_clear = is_definite or clause.has("each") or context.slot("by") is not None
        yield from weakened(_comparing(context, cue, dims[0]), contradicts=is_clear)


@production("subject? (move | reach)? amount than? rival")
def ratio(context: Context) -> Readings:
    """ "Transport is three times Clothing", "Bus carried half as many as Tram"."""
    amount = context.cue("amount").amount
    if amount.unit == "%" and amount.fraction:
        amount = replace(amount.scaled(0.01), unit="times")
    if amount.unit == "times" and (context.table.has_negatives or not context.slot("move")):
        for of, than, quantifier in sides(context, context.names):
            yield plain(Comparison(of, than, 1, amount, quantifier=quantifier))


@production("""
      subject? amount? (move | change) (amount | by)? than rival by?
    | than rival subject move (amount | by)?
""")
def change_against(context: Context) -> Readings:
    """ "INT4 cuts memory by half compared with FP16"."""
    move = context.cue("move", "change")
    if move.sign and context.cue("than").kind == "versus":
        yield from _comparing(context, move)


@production("subject? amount (beat | more than) peak")
def against_peak(context: Context) -> Readings:
    """ "In 2022, Ferry is 25% below its peak"."""
    table, names, cue = context.table, context.names, context.cue("beat", "more")
    course, peak = table.course, context.cue("peak")
    is_own = context.clause.previous(peak).tag == "its" and not context.clause.has("not")
    is_whole = table.complete and not table.holes
    if course and course in names and is_own and is_whole and not context.free(names):
        of = context.select(names)
        for cell in in_rank_order(table, of.freed(course), peak.sign)[:1]:
            said = Comparison(of, of.naming(course, [cell.label(course)]), sign_of(cue.sign))
            is_past = table.place(cell, course) < table.places[course][of.on(course)[0]]
            yield from weakened(
                by_margin(context, said, context.cue("amount").amount), contradicts=is_past
            )


@production("subject beat rival beat+")
def chain(context: Context) -> Readings:
    """ "Kestrel > Heron-9B > Heron-2B"."""
    dim, of = context.cue("rival").dim, context.select(context.names)
    order = [of.naming(dim, n.labels) for n in context.clause.every("name") if dim and n.dim == dim]

    def read(names: Referents, sign: Direction) -> Readings:
        yield plain(*(Comparison(a, b, sign, quantifier=LOOSELY) for a, b in pairwise(order)))

    if all(cue.word == ">" for cue in context.clause.every("beat")):
        yield from each_way(context, replace(context.cue("beat"), kind="lead"), read)


@production("subject? stay? (differ by | amount differ (than rival)?)")
def difference(context: Context) -> Readings:
    """ "A and B differ by 4", "They are 28 points apart"."""
    for of, than, quantifier in (sides if context.slot("rival") else pair)(context, context.names):
        said = Comparison(of, than, None, quantifier=quantifier)
        yield from by_margin(context, said, context.cue("amount", "by").amount)


def _active(context: Context, cue: Term) -> Term:
    """ "is beaten by" points the other way."""
    rival = context.slot("rival")
    return (
        replace(cue, sign=-cue.sign) if rival and rival.role == "by" and cue.tag != "more" else cue
    )


def _comparing(context: Context, cue: Term, other: Dim | None = None) -> Readings:
    clause = context.clause
    margins = [n for term in clause.core if term.tag in ("amount", "by") for n in term.amounts]
    is_bulk = cue.kind == "bulk" and not context.table.parts and not clause.has("topic", "noun")
    is_after_sum = any(said.of.derived == "total" for said in context.history.said)
    may_be_sum = is_after_sum and context.is_elliptical  # "A and B carry 83, more than C"
    is_of_others = first(clause.rivals, "others") and not clause.has("each", "derived")

    def read(names: Referents, sign: Direction) -> Readings:
        for index, (of, than, quantifier) in enumerate(sides(context, names, other)):
            said = Comparison(of, than, sign, or_equal=cue.choice, quantifier=quantifier)
            readings = by_margin(context, said, margins[0]) if margins else [plain(said)]
            yield from weakened(readings, contradicts=not index)
            if may_be_sum and not of.derived:
                yield remote(replace(said, of=context.deriving(of, "total")))
            if margins and (free := context.free(names)) and not of.derived:  # on average
                ours, theirs = (replace(side, derived="mean", across=free) for side in (of, than))
                yield remote(Comparison(ours, theirs, sign, margins[0]))
            elif is_of_others and not clause.says("any"):  # than their average
                apart = tuple(dim for dim in DIMS if of.on(dim) and not than.on(dim))
                yield remote(replace(said, than=replace(than, derived="mean", across=apart)))

    if cue.kind not in ("steep", "steady") and not is_bulk and not margins[1:]:
        yield from each_way(context, cue, read)


def by_margin(context: Context, said: Comparison, amount: Amount) -> Readings:
    """A percentage may be of the other side or, between two percentages, their difference."""
    said = replace(said, by=amount if amount.value > 0 else amount.scaled(-1))
    is_percent = context.table.is_percent
    if amount.unit != "%":
        is_count = is_percent and not amount.unit and context.slot("more")  # "60 more tickets"
        is_unknown = amount.unit not in ("", "points", "times", "orders", *CURRENCIES) and not any(
            measure.unit for measure in context.table.measures
        )  # "11 cents", where the values may be in euros
        yield plain(said, contradicts=not (is_count or is_unknown))
        if amount.unit == "times" and amount.is_point:  # "three times more" may be four times
            yield remote(replace(said, by=replace(amount, value=amount.value + 1)))
        return
    if not context.clause.is_of_kind("basis", "absolute"):
        yield plain(replace(said, relative=True))
    if not context.clause.is_of_kind("basis", "relative") and not amount.fraction:
        yield plain(said, supports=is_percent, contradicts=False)
    if said.sign:  # "62% faster" may be reckoned from either side
        sign = sign_of(-said.sign)
        yield remote(replace(said, of=said.than, than=said.of, sign=sign, relative=True))


@production("subject? (reach | stay)? alike (than? rival)?")
def likeness(context: Context) -> Readings:
    """ "A and B are similar in 2020", "A matches B", "... despite similar costs"."""
    clause, last = context.clause, next(iter(context.history.said), None)
    head, told = first(clause.theirs[:1], "noun"), names_in(clause.theirs, context.table)
    if clause.says(*PATTERNS) or (head and head.kind not in ("", "cell", "share")):
        return
    has_rival = any(name.dim != "stat" and name.role != "of" for name in clause.rivals[:1])
    names = context.names
    found = list(sides(context, names) if has_rival else pair(context, {**names, **told}))
    goes_on = context.history.is_inside and not clause.subject
    if not found and goes_on and isinstance(last, Comparison):
        found = [(labelled(last.of, told), labelled(last.than, told), LOOSELY)]
    for of, than, quantifier in found:
        is_exact = context.cue("alike").kind == "same"
        yield plain(assertions.Likeness(of, than, is_exact, quantifier=quantifier))


@production("subject? (cross rival? | move beat rival)")
def crossing(context: Context) -> Readings:
    """ "Tram overtakes Ferry in 2021", "The lines cross between 2 and 4", "It fell below Bus"."""
    clause, cue, rival = context.clause, context.cue("cross", "beat"), context.slot("rival")

    def read(names: Referents, sign: Direction) -> Readings:
        is_paired = not (rival or cue.sign)
        other: Dim | None = None if rival else "series"
        for of, than, quantifier in (
            pair(context, names) if is_paired else sides(context, names, other)
        ):
            there = Comparison(of, than, sign, quantifier=LOOSELY)
            is_denied = quantifier.portion == "none"
            if cue.tag == "beat" and not is_denied:  # it is there, whenever it got there
                yield plain(there) if of.x else remote(there)
            if (cue.tag == "cross" or is_denied or not of.x) and not (of.derived or than.derived):
                is_deadline = "x" in names and names["x"].role == "by"
                of = replace(of, x=(), end=of.x[-1]) if is_deadline else of
                of, than = map(_with_ends, (of, than))
                quantifier = quantifier if is_denied else LOOSELY
                said = assertions.Crossing(
                    of, than, sign if cue.sign else None, quantifier=quantifier
                )
                yield plain(said, contradicts=not clause.has("others"))

    is_verb = clause.previous(cue).tag not in ("its", "the")
    has_object = first(clause.after(cue)[:1], "the", "a", "its", "topic", "word", "noun")
    is_duel = len(context.table.places["series"]) == 2 and not has_object
    if context.table.course == "x" and is_verb and (rival or not cue.sign or is_duel):
        cue = replace(cue, kind="lead") if cue.tag == "cross" else cue
        yield from each_way(context, _active(context, cue), read)


def _with_ends(of: Selection) -> Selection:
    """A crossing "after 2020" may be in the step out of 2020."""
    return replace(of, without=tuple(at for at in of.without if at not in (of.start, of.end)))


@production("subject? (polar correlate | correlate polar) between? | more correlate more")
def correlation(context: Context) -> Readings:
    """ "Range is positively correlated with price", "More sun correlates with less rain"."""
    signs = [term.sign for term in context.clause.core if term.sign]
    names, nouns = without(context.names, "stat"), context.clause.every("noun", "along")
    has_x = "stat" in context.names or any(noun.dim == "x" or noun.word == "time" for noun in nouns)
    is_one = "x" not in names and not any(name.is_several for name in names.values())
    quantifier, sign = quantifier_of(context, names), sign_of(signs[0] * [*signs, 1][1])
    if has_x and is_one and quantifier and "x" in context.table.ordered:
        yield plain(assertions.Correlation(context.select(names), sign, quantifier=quantifier))


PRODUCTIONS = (
    *(comparison, ratio, change_against, against_peak, chain, comparison_of_two, difference),
    *(likeness, crossing, correlation),
)
