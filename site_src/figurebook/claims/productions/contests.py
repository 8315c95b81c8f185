"""Among what a superlative ranks: "Tram is highest in 2022" of the years, or of the series."""

from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from figurebook.arithmetic.assertions import SOME, Quantifier, Rank, Sign, Turn, Value, Within
from figurebook.arithmetic.evaluators.ranks import in_rank_order
from figurebook.arithmetic.selection import Selection
from figurebook.arithmetic.table import AXES, Dim
from figurebook.claims.language.clause import Clause
from figurebook.claims.language.naming import Names, named, names_in, without
from figurebook.claims.language.terms import Term, every, first, tags
from figurebook.claims.productions.numbers import stating
from figurebook.claims.productions.quantifiers import quantifier_of
from figurebook.claims.productions.senses import each_way
from figurebook.claims.productions.story import turns_later
from figurebook.claims.readings import Readings, plain, possible, remote, weakened
from figurebook.claims.reference import is_measured
from figurebook.claims.setting import Setting
from figurebook.english.labels import is_remainder

Among = tuple[Dim, ...]
HEAD = tags("name noun topic word foreign derived plain of unit diagonal edge")
NUMBER = tags("amount to from")


def head_of(clause: Clause, cue: Term) -> list[Term]:
    """The noun after a superlative: "the highest median", "the largest share of Gas"."""
    return list(takewhile(lambda term: term.tag in HEAD, clause.after(cue)))


def ranking(setting: Setting, cue: Term, rank: int = 1, is_own: bool = False) -> Readings:
    """`is_own`: the subject's own highest value is meant, and not its place among others."""
    number, is_whole = setting.slot(*NUMBER), not _is_fragment(setting, cue)

    def read(names: Names, sign: Sign) -> Readings:
        contests = list(_contests(setting, names, cue, is_own))
        for index, (among, is_likely) in enumerate(contests):
            readings = _among(setting, names, Rank(setting.select(names, among), among, sign, rank))
            yield from weakened(readings, is_whole and is_likely, is_whole and not index)
        if contests and "x" in contests[0][0] and "x" in setting.table.ordered:
            yield from _local(setting, names, cue, sign)
        if number and number.amount.is_point:  # or it is a candlestick's high
            for dim, label in setting.words.names.meanings(("maximum" if sign > 0 else "minimum",)):
                of = setting.select(names).naming(dim, [label])
                yield possible(Value(of, number.amount, quantifier=SOME))
            if not contests:
                yield from _its_value(setting, names, cue, sign, rank, number)

    if number and number.amounts[1:]:  # "A and B are the lowest, at 3 and 5"
        yield from weakened(stating(setting, setting.names, number), supports=False)
    elif not number or not (number.amount.unit == "times" or number.amount.fraction):
        yield from each_way(setting, cue, read, _pinned(setting, number))


def _is_fragment(setting: Setting, cue: Term) -> bool:
    """With no number and no verb of its own, it has to continue a ranking or name its subject."""
    clause, thread = setting.clause, setting.thread
    if setting.slot(*NUMBER) or cue.tag != "most":
        return False
    if not setting.own and (
        first(clause.after(cue), "reach", "be") or (clause.link == "comma" and not clause.has_verb)
    ):
        return True
    is_joined = clause.link in ("with", "to") or (clause.link, clause.terms[0].tag) == (
        "and",
        "the",
    )
    is_parallel = is_joined or thread.ranking or first(head_of(clause, cue), "name", "topic")
    has_noun = clause.subject or first(clause.after(cue), "name", "topic", "noun")
    return not (clause.has_verb or (has_noun and (is_parallel or not thread.is_inside)))


def _pinned(setting: Setting, number: Term | None) -> Names:
    """A number, here or in the next clause, tells which measure is meant: "the fewest, with 25"."""
    names, after = dict(setting.names), setting.next
    is_value = [term.tag for term in after.core if term.tag not in ("subject", "reach")] == [
        "amount"
    ]
    if not number and is_value and after.link in ("with", "comma", "aside"):
        told = names_in(after.terms, setting.table)
        if all(name.agrees(names) for name in told.values()):
            told = without(told, "x") if setting.own else told
            names = {dim: replace(name, kind="measure") for dim, name in told.items()} | names
            number = after.first("amount")
    is_open = setting.table.varies("series") and ("series" not in names or names["series"].choice)
    has_row = "x" in names and (setting.clause.subject or "x" in setting.inherited)
    if (
        number
        and number.amount.is_point
        and is_open
        and has_row
        and not setting.clause.has("derived")
    ):
        fitting = {cell.series for cell in setting.cells(names) if number.amount.fits(cell)}
        names |= {"series": named("series", *fitting, kind="measure")} if len(fitting) == 1 else {}
    return names


def _contests(
    setting: Setting, names: Names, cue: Term, is_own: bool
) -> Iterator[tuple[Among, bool]]:
    """The dimensions along which the rivals may stand, the likeliest first; and whether likely."""
    clause, head = setting.clause, head_of(setting.clause, cue)
    dims, before = _rankable(setting, names, head), clause.before(cue)
    subjects = [dim for dim in reversed(dims) if _is_subject(setting, names[dim])]
    subjects.sort(key=lambda dim: dim not in setting.own or names[dim].kind == "part")
    is_predicate = first(before[-3:], "be") is not None
    verb = None if first(before, "be", "verb") else first(clause.after(cue), "be", "verb")
    has_noun = first(head, "topic", "noun", "name") or (is_predicate and first(before[-2:], "the"))
    course = setting.table.course if is_predicate and cue.kind in ("", "bulk") else None
    if setting.words.is_matrix:  # one of its rows has no single value
        yield from [(AXES[1:], True)] if dims and (clause.has("diagonal") or dims[1:]) else []
    elif any(term.choice and not term.agrees(setting.own) for term in every(head, "name")):
        return  # "the best Heron model"
    elif is_own or clause.previous(cue).tag == "its":
        yield from [((dim,), True) for dim in (setting.table.course, *AXES[2:]) if dim in dims][:1]
    elif counted := [term.dim for term in every(head, "noun") if term.dim in dims]:
        yield from [((dim,), True) for dim in counted if dim][:1]  # "the busiest year"
    elif verb and not clause.subject:
        yield from ((among, True) for among in _inverted(setting, names, dims, verb))
    elif subjects and is_predicate and any(t.kind in ("group", "unknown", "series") for t in head):
        yield (subjects[0],), True  # "Wind is the largest source"
    elif subjects and course in dims and names[course].start > cue.start and not has_noun:
        yield from (((dim,), False) for dim in subjects if dim != course)
        yield (course,), True  # "A is highest in May" more likely tells of A's own peak
    else:
        # "A is highest for B" may be of A's own values; "For B, A ranks first" is not.
        order = subjects[:1] if subjects and cue.tag != "most" else [*subjects, *dims]
        for index, dim in enumerate(dict.fromkeys(order)):
            yield (dim,), not (index and subjects and has_noun)


def _is_subject(setting: Setting, name: Term) -> bool:
    is_carried = name.dim not in setting.own and name.dim in setting.thread.subject
    return is_carried or name.role in ("", "of", "with")


def _inverted(setting: Setting, names: Names, dims: list[Dim], verb: Term) -> list[Among]:
    """ "The lowest share was in 2016" ranks what follows the verb, unless a number comes first."""
    told = tuple(dim for dim in dims if dim in setting.own and names[dim].start > verb.start)
    is_value = first(setting.clause.after(verb), "name", "amount") not in setting.clause.every(
        "name"
    )
    if told and not (is_value and setting.free(names)):
        return [told]
    carried = [dim for dim in dims if dim not in setting.own and dim != "panel"]
    return [(dim,) for dim in carried if names[dim].role in ("", "of")]


def _rankable(setting: Setting, names: Names, head: list[Term]) -> list[Dim]:
    """Not the measure, as in "the most Solar"; nor the two sides of a gap."""
    table = setting.table
    summed = setting.select(names).across if setting.clause.has("derived") else ()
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


def _values(setting: Setting, of: Selection) -> list[Value]:
    number = setting.slot(*NUMBER)
    quantifier = SOME if number and number.amount.is_point else Quantifier()
    return [Value(of, number.amount, quantifier=quantifier)] if number else []


def _among(setting: Setting, names: Names, said: Rank) -> Readings:
    table, clause, of, among = setting.table, setting.clause, said.of, said.among
    for dim in [d for d, n in names.items() if n.choice and (d in among or not clause.has("each"))][
        :1
    ]:
        for label in names[dim].labels:  # each thing that the name may mean
            one = replace(said, of=of.naming(dim, [label]))
            readings = _among(setting, {**names, dim: named(dim, label)}, one)
            yield from weakened(readings, supports=dim in among and not clause.has("each"))
        return
    if not (quantifier := quantifier_of(setting, without(names, *among), besides=among)):
        return
    number, values = setting.slot(*NUMBER), _values(setting, of)
    is_sure = not number or bool(of.derived) or is_measured(setting, names, number)
    free = tuple(dim for dim in setting.free(names) if dim not in (*of.across, *among))
    free = free if all(each.dim in among for each in clause.every("each")) else ()
    pooled, said = replace(said, among=(*among, *free)), replace(said, quantifier=quantifier)
    is_inverted = (
        setting.own and not clause.subject and first(clause.after(clause.core[0]), "be", "verb")
    )
    is_one_value = bool(number or of.derived or is_inverted)
    if free and is_one_value:
        yield plain(pooled, *values, convicts=is_sure)
    if not (free and is_inverted and (among[1:] or clause.says("overall", "figure", "anywhere"))):
        yield plain(said, *values, convicts=is_sure)
    if free and not is_one_value:
        yield plain(pooled, supports=bool(setting.slot("reach")), convicts=False)
    yield from _overall(setting, said, free) if free and not of.derived else ()
    if table.centre and not of.stat and (is_one_value or clause.says("single")):  # a box's furthest
        stats = tuple(stat for stat in ("min", "max", "outlier") if stat in table.places["stat"])
        furthest = replace(
            of, stat=stats, derived="highest" if said.sign > 0 else "lowest", across=("stat",)
        )
        yield remote(replace(said, of=furthest))
    if rest := [
        name
        for d in among
        for name in table.labels(d)
        if is_remainder(name) and name not in of.on(d)
    ]:
        yield possible(replace(said, of=replace(of, without=(*of.without, *rest))), *values)


def _overall(setting: Setting, said: Rank, free: Among) -> Readings:
    """Where the clause does not say where: in total, on average, or at the end."""
    table, course = setting.table, setting.table.course
    for of in (replace(said.of, derived=kind, across=free) for kind in ("total", "mean")):
        yield plain(
            replace(said, of=of),
            *_values(setting, of),
            supports=table.parts in free,
            convicts=False,
        )
    if course in free:
        yield remote(replace(said, of=said.of.naming(course, table.labels(course)[-1:])))


def _its_value(
    setting: Setting, names: Names, cue: Term, sign: Sign, rank: int, number: Term
) -> Readings:
    """ "Sales peak at 156", "The second highest is 63"."""
    of, free, table = setting.select(names), setting.free(names), setting.table
    if not free:
        yield from stating(setting, names, number) if rank == 1 else ()
    elif rank == 1 and not of.derived:
        extreme = replace(of, derived="highest" if sign > 0 else "lowest", across=free)
        is_sure = is_measured(setting, names, number) and table.complete and len(free) == 1
        yield plain(Value(extreme, number.amount, quantifier=SOME), convicts=is_sure)
        if _may_be_local(setting, cue):
            yield remote(Value(of, number.amount, quantifier=SOME))
    elif free == ("x",) and table.complete:
        for cell in in_rank_order(table, of, sign)[rank - 1 : rank]:
            yield from stating(setting, {**names, "x": named("x", cell.x)}, number)


def _may_be_local(setting: Setting, cue: Term) -> bool:
    """In a story, a peak may be that of one phase; and a record is the highest until then."""
    clause, before = setting.clause, setting.clause.before(cue)
    if cue.kind == "record" or (cue.tag == "peak" and (cue.role == "from" or first(before, "a"))):
        return True
    is_story = setting.thread.has_begun or turns_later(setting) or clause.has("onward", "edge")
    return is_story and not (cue.tag == "most" and clause.subject and first(before[-2:], "be"))


def _local(setting: Setting, names: Names, cue: Term, sign: Sign) -> Readings:
    of, place = setting.select(names, keep=["x"]), names["x"]
    values = _values(setting, of)
    if not of.derived and (
        place.is_list or place.kind == "narrowed" or _may_be_local(setting, cue)
    ):
        within: Within = "all" if setting.clause.has("each") and not place.choice else "some"
        each = Quantifier(over=() if place.choice else ("x",), within=within)
        is_likely = cue.tag == "peak" and setting.clause.has("a", "onward") and not place.choice
        yield plain(Turn(of, sign, quantifier=each), *values, supports=is_likely, convicts=False)
    if setting.stretch and setting.stretch.kind == "since":  # "the highest since 2018"
        yield possible(Rank(replace(of, without=(str(of.start),)), ("x",), sign), *values)
    if cue.kind == "record":
        yield possible(Rank(replace(of, end=of.x[-1]), ("x",), sign), *values)
