"""Among what a superlative ranks: "Tram is highest in 2022" of the years, or of the series."""

from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from figurebook.arithmetic.assertions import SOME, Direction, Quantifier, Rank, Turn, Value, Within
from figurebook.arithmetic.evaluators.ranks import in_rank_order
from figurebook.arithmetic.selection import Selection
from figurebook.arithmetic.table import AXES, Dim
from figurebook.claims.context import Context
from figurebook.claims.language.clause import Clause
from figurebook.claims.language.naming import Referents, named, names_in, without
from figurebook.claims.language.terms import Term, every, first, tags
from figurebook.claims.productions.numbers import stating
from figurebook.claims.productions.quantifiers import quantifier_of
from figurebook.claims.productions.senses import each_way
from figurebook.claims.productions.story import turns_later
from figurebook.claims.readings import Readings, plain, possible, remote, weakened
from figurebook.claims.reference import is_measured
from figurebook.english.labels import is_remainder

Among = tuple[Dim, ...]
HEAD = tags("name noun topic word foreign derived plain of unit diagonal edge")
NUMBER = tags("amount to from")


def head_of(clause: Clause, cue: Term) -> list[Term]:
    """The noun after a superlative: "the highest median", "the largest share of Gas"."""
    return list(takewhile(lambda term: term.tag in HEAD, clause.after(cue)))


def ranking(context: Context, cue: Term, rank: int = 1, is_own: bool = False) -> Readings:
    """`is_own`: the subject's own highest value is meant, and not its place among others."""
    number, is_whole = context.slot(*NUMBER), not _is_fragment(context, cue)

    def read(names: Referents, sign: Direction) -> Readings:
        contests = list(_contests(context, names, cue, is_own))
        for index, (among, is_likely) in enumerate(contests):
            of = replace(context.select(names, among), without=context.select(names).without)
            readings = _among(context, names, Rank(of, among, sign, rank))
            yield from weakened(readings, is_whole and is_likely, is_whole and not index)
        if contests and "x" in contests[0][0] and "x" in context.table.ordered:
            yield from _local(context, names, cue, sign)
        if number and number.amount.is_point:  # or it is a candlestick's high
            for dim, label in context.words.names.meanings(("maximum" if sign > 0 else "minimum",)):
                of = context.select(names).naming(dim, [label])
                yield possible(Value(of, number.amount, quantifier=SOME))
            if not contests:
                yield from _its_value(context, names, cue, sign, rank, number)

    if number and number.amounts[1:]:  # "A and B are the lowest, at 3 and 5"
        yield from weakened(stating(context, context.names, number), supports=False)
    elif not number or not (number.amount.unit == "times" or number.amount.fraction):
        yield from each_way(context, cue, read, _pinned(context, number))


def _is_fragment(context: Context, cue: Term) -> bool:
    """With no number and no verb of its own, it has to continue a ranking or name its subject."""
    clause, history = context.clause, context.history
    if context.slot(*NUMBER) or cue.tag != "most":
        return False
    is_apposed = clause.link == "comma" and not clause.has_verb
    if not context.own and (is_apposed or first(clause.after(cue), "reach", "be")):
        return True
    is_coordinated = clause.link == "and" and clause.terms[0].tag == "the"
    is_joined = is_coordinated or clause.link in ("with", "to")
    is_parallel = is_joined or history.ranking or first(head_of(clause, cue), "name", "topic")
    has_subject = clause.subject or (context.own and clause.terms[0].tag == "topic")
    has_noun = has_subject or first(clause.after(cue), "name", "topic", "noun")
    return not (clause.has_verb or (has_noun and (is_parallel or not history.is_inside)))


def _pinned(context: Context, number: Term | None) -> Referents:
    """A number, here or in the next clause, tells which measure is meant: "the fewest, with 25"."""
    names, after = dict(context.names), context.next
    is_value = [term.tag for term in after.core if term.tag not in ("subject", "reach")] == [
        "amount"
    ]
    if not number and is_value and after.link in ("with", "comma", "aside"):
        told = names_in(after.terms, context.table)
        if all(name.agrees(names) for name in told.values()):
            told = without(told, "x") if context.own else told
            names = {dim: replace(name, kind="measure") for dim, name in told.items()} | names
            number = after.first("amount")
    is_open = context.table.varies("series") and ("series" not in names or names["series"].choice)
    has_row = "x" in names and (context.clause.subject or "x" in context.inherited)
    is_stated = not context.clause.has("derived")
    if number and number.amount.is_point and is_open and has_row and is_stated:
        fitting = {cell.series for cell in context.cells(names) if number.amount.fits(cell)}
        names |= {"series": named("series", *fitting, kind="measure")} if len(fitting) == 1 else {}
    return names


def _contests(
    context: Context, names: Referents, cue: Term, is_own: bool
) -> Iterator[tuple[Among, bool]]:
    """The dimensions along which the rivals may stand, the likeliest first; and whether likely."""
    clause, head = context.clause, head_of(context.clause, cue)
    dims, before = _rankable(context, names, head), clause.before(cue)
    subjects = [dim for dim in reversed(dims) if _is_subject(context, names[dim])]
    subjects.sort(key=lambda dim: dim not in context.own or names[dim].kind == "part")
    is_predicate = first(before[-3:], "be") is not None
    verb = None if first(before, "be", "verb") else first(clause.after(cue), "be", "verb")
    has_noun = first(head, "topic", "noun", "name") or (is_predicate and first(before[-2:], "the"))
    course = context.table.course if is_predicate and cue.kind in ("", "bulk") else None
    if is_predicate and cue.kind != "good" and context.table.parts == "series":
        course = "x"  # a layer is followed from stack to stack
    if context.words.is_matrix:  # one of its rows has no single value
        yield from [(AXES[1:], True)] if dims and (clause.has("diagonal") or dims[1:]) else []
    elif any(term.choice and not term.agrees(context.own) for term in every(head, "name")):
        return  # "the best Heron model"
    elif is_own or clause.previous(cue).tag == "its":
        yield from [((dim,), True) for dim in (context.table.course, *AXES[2:]) if dim in dims][:1]
    elif counted := [term.dim for term in every(head, "noun") if term.dim in dims]:
        yield from [((dim,), True) for dim in counted if dim][:1]  # "the busiest year"
    elif verb and not clause.subject:
        yield from ((among, True) for among in _inverted(context, names, dims, verb))
    elif subjects and is_predicate and any(t.kind in ("group", "unknown", "series") for t in head):
        yield (subjects[0],), True  # "Wind is the largest source"
    elif subjects and course in dims and names[course].start > cue.start and not has_noun:
        yield from (((dim,), False) for dim in subjects if dim != course)
        yield (course,), True  # "A is highest in May" more likely tells of A's own peak
    else:
        # "A is highest for B" may be of A's own values; "For B, A ranks first" is not.
        is_among = cue.tag != "most" or (
            first(before[-2:], "with") and clause.has("edge")
        )  # "ends with"
        order = subjects[:1] if subjects and is_among else [*subjects, *dims]
        for index, dim in enumerate(dict.fromkeys(order)):
            yield (dim,), not (index and subjects and has_noun)


def _is_subject(context: Context, name: Term) -> bool:
    is_carried = name.dim not in context.own and name.dim in context.history.subject
    return is_carried or name.role in ("", "of", "with")


def _inverted(context: Context, names: Referents, dims: list[Dim], verb: Term) -> list[Among]:
    """ "The lowest share was in 2016" ranks what follows the verb, unless a number comes first."""
    told = tuple(dim for dim in dims if dim in context.own and names[dim].start > verb.start)
    is_value = first(context.clause.after(verb), "name", "amount") not in context.clause.every(
        "name"
    )
    if told and not (is_value and context.free(names)):
        return [told]
    carried = [dim for dim in dims if dim not in context.own and dim != "panel"]
    return [(dim,) for dim in carried if names[dim].role in ("", "of")]


def _rankable(context: Context, names: Referents, head: list[Term]) -> list[Dim]:
    """Not the measure, as in "the most Solar"; nor the two sides of a gap."""
    table = context.table
    summed = context.select(names).across if context.clause.has("derived") else ()
    fixed = {
        *(d for d in summed if d in names and names[d].is_several),
        *(t.dim for t in every(head, "name")),
    }
    dims = [d for d in AXES if d in names and d not in fixed and names[d].kind != "measure"]
    cells = table.labelled("stat", table.centre)

    def has_rivals(dim: Dim) -> bool:
        own = {cell.measure for cell in cells if cell.label(dim) in names[dim].labels}
        return any(c.measure in own and c.label(dim) not in names[dim].labels for c in cells)

    return list(filter(has_rivals, dims))


def _values(context: Context, of: Selection) -> list[Value]:
    number = context.slot(*NUMBER)
    quantifier = SOME if number and number.amount.is_point else Quantifier()
    return [Value(of, number.amount, quantifier=quantifier)] if number else []


def _among(context: Context, names: Referents, said: Rank) -> Readings:
    table, clause, of, among = context.table, context.clause, said.of, said.among
    unsure = [d for d, n in names.items() if n.choice and (d in among or not clause.has("each"))]
    for dim in unsure[:1]:
        for label in names[dim].labels:  # each thing that the name may mean
            one = replace(said, of=of.naming(dim, [label]))
            readings = _among(context, {**names, dim: named(dim, label)}, one)
            yield from weakened(readings, supports=dim in among and not clause.has("each"))
        return
    if not (quantifier := quantifier_of(context, without(names, *among), besides=among)):
        return
    number, values = context.slot(*NUMBER), _values(context, of)
    is_sure = not number or bool(of.derived) or is_measured(context, names, number)
    free = tuple(dim for dim in context.free(names) if dim not in (*of.across, *among))
    free = free if all(each.dim in among for each in clause.every("each")) else ()
    pooled, said = replace(said, among=(*among, *free)), replace(said, quantifier=quantifier)
    is_inverted = (
        context.own and not clause.subject and first(clause.after(clause.core[0]), "be", "verb")
    )
    is_one_value = bool(number or of.derived or is_inverted)
    if free and is_one_value:
        yield plain(pooled, *values, contradicts=is_sure)
    if not (free and is_inverted and (among[1:] or clause.says("overall", "figure", "anywhere"))):
        yield plain(said, *values, contradicts=is_sure)
    if free and not is_one_value:
        yield plain(pooled, supports=bool(context.slot("reach")), contradicts=False)
    yield from _overall(context, said, free) if free and not of.derived else ()
    if table.centre and not of.stat and (is_one_value or clause.says("single")):  # a box's furthest
        stats = tuple(stat for stat in ("min", "max", "outlier") if stat in table.places["stat"])
        furthest = replace(
            of, stat=stats, derived="highest" if said.sign > 0 else "lowest", across=("stat",)
        )
        yield remote(replace(said, of=furthest))
    rivals = (name for dim in among for name in table.labels(dim) if name not in of.on(dim))
    if rest := list(filter(is_remainder, rivals)):  # "Other" need not be ranked
        yield possible(replace(said, of=replace(of, without=(*of.without, *rest))), *values)


def _overall(context: Context, said: Rank, free: Among) -> Readings:
    """Where the clause does not say where: in total, on average, or at the end."""
    table, course = context.table, context.table.course
    for of in (replace(said.of, derived=kind, across=free) for kind in ("total", "mean")):
        yield plain(
            replace(said, of=of),
            *_values(context, of),
            supports=table.parts in free,
            contradicts=False,
        )
    if course in free:
        yield remote(replace(said, of=said.of.naming(course, table.labels(course)[-1:])))


def _its_value(
    context: Context, names: Referents, cue: Term, sign: Direction, rank: int, number: Term
) -> Readings:
    """ "Sales peak at 156", "The second highest is 63"."""
    of, free, table = context.select(names), context.free(names), context.table
    if not free:
        yield from stating(context, names, number) if rank == 1 else ()
    elif rank == 1 and not of.derived:
        extreme = replace(of, derived="highest" if sign > 0 else "lowest", across=free)
        is_sure = is_measured(context, names, number) and table.complete and len(free) == 1
        yield plain(Value(extreme, number.amount, quantifier=SOME), contradicts=is_sure)
        if _may_be_local(context, cue):
            yield remote(Value(of, number.amount, quantifier=SOME))
    elif free == ("x",) and table.complete:
        for cell in in_rank_order(table, of, sign)[rank - 1 : rank]:
            yield from stating(context, {**names, "x": named("x", cell.x)}, number)


def _may_be_local(context: Context, cue: Term) -> bool:
    """In a story, a peak may be that of one phase; and a record is the highest until then."""
    clause, before = context.clause, context.clause.before(cue)
    if cue.kind == "record" or (cue.tag == "peak" and (cue.role == "from" or first(before, "a"))):
        return True
    if cue.tag == "most" and not clause.link and [term.tag for term in before] == ["the"]:
        return clause.has("onward", "edge")  # "The fewest are in May" stands outside the story
    is_story = context.history.has_begun or turns_later(context) or clause.has("onward", "edge")
    return is_story and not (cue.tag == "most" and clause.subject and first(before[-2:], "be"))


def _local(context: Context, names: Referents, cue: Term, sign: Direction) -> Readings:
    of, place = context.select(names, keep=["x"]), names["x"]
    values = _values(context, of)
    may_be_turn = place.is_list or place.kind == "narrowed" or _may_be_local(context, cue)
    if may_be_turn and not of.derived:
        within: Within = "all" if context.clause.has("each") and not place.choice else "some"
        each = Quantifier(over=() if place.choice else ("x",), within=within)
        is_likely = cue.tag == "peak" and context.clause.has("a", "onward") and not place.choice
        yield plain(Turn(of, sign, quantifier=each), *values, supports=is_likely, contradicts=False)
    if context.stretch and context.stretch.kind == "since":  # "the highest since 2018"
        yield possible(Rank(replace(of, without=(str(of.start),)), ("x",), sign), *values)
    if cue.kind == "record":
        yield possible(Rank(replace(of, end=of.x[-1]), ("x",), sign), *values)
