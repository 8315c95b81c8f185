"""The readings of a number that is said of some names: as a value, a share or a sum."""

from collections.abc import Iterator

from msgspec.structs import replace

from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.assertions import LOOSELY, SOME, Value
from figurebook.arithmetic.selection import Selection, resolve
from figurebook.arithmetic.table import AXES, Dim
from figurebook.claims.context import Context
from figurebook.claims.language.glossary import root
from figurebook.claims.language.naming import Referents, named, names_in, without
from figurebook.claims.language.terms import Term, first
from figurebook.claims.productions.quantifiers import quantifier_of
from figurebook.claims.productions.story import turns_later
from figurebook.claims.readings import Readings, plain, possible, remote, weakened
from figurebook.claims.reference import is_measured, unread
from figurebook.english.names import spelling_of

SHORT = 0.8  # a total that is less than this much of the sum may be of only some of the parts


def stating(context: Context, names: Referents, term: Term) -> Readings:
    """The number at these names; and then with each that is not firm let go."""
    if term.amounts[1:]:
        yield from _respectively(context, names, term)
        return
    history, own, trailing = context.history, context.own, _trailing(context)
    earlier = {} if history.is_inside or context.clause.has("derived") else history.focus
    borrowed = {**earlier, **trailing} if term.amount.is_point else {}
    borrowed = without(
        borrowed, "stat", *names, *(t.dim for t in context.clause.every("each", "stretch"))
    )
    placed = {**borrowed, **names}
    is_repeat = history.is_valued and not (
        history.is_inside or own or context.clause.has("each", "stretch")
    )
    yield from weakened(_at(context, placed, term), contradicts=not is_repeat)
    if trailing.keys() & names.keys():
        yield from weakened(_at(context, {**names, **trailing}, term), contradicts=False)
    for dim, name in placed.items() if term.amount.is_point else ():
        if dim in own and name.kind == "part" and dim in context.inherited:  # a stray word
            as_before = {**placed, dim: context.inherited[dim]}
            yield from weakened(_at(context, as_before, term), supports=False, contradicts=False)
        if not _is_firm(context, name, is_borrowed=dim in borrowed):
            is_likely = dim in borrowed or (dim == "series" and dim not in own)
            yield from weakened(
                _at(context, without(placed, dim), term), is_likely, contradicts=False
            )


def _trailing(context: Context) -> Referents:
    """Names that run back: "5 ships and 7 barges in 2015", "With 40%, Bus leads"."""
    found: dict[Dim, Term] = {}
    if context.clause.terms[0].tag == "with" and not context.history.is_inside:
        return without(names_in(context.next.subject, context.table), *context.own)
    for clause in context.sequel:
        number = None if clause.has("follow") else clause.first("amount")
        if clause.link not in ("and", "comma", "with") or not number:
            break
        places = [term for term in clause.after(number) if term.role in ("at", "by")]
        found = names_in(places, context.table) | found
    return without(found, *context.own)


def _is_firm(context: Context, name: Term, is_borrowed: bool) -> bool:
    """Whether the name surely holds for the number. If not, any other that it fits may be meant."""
    history, clause, dim = context.history, context.clause, name.dim
    if dim in context.own:
        return not name.choice and (dim, name.kind) != ("x", "part")
    if is_borrowed:  # by the last sentence, or by the next clause
        return dim == "x" and (history.is_inside or clause.has("its", "it", "that"))
    if dim == "series" or unread(context) or clause.link.startswith("aside"):
        return dim in history.heading
    return dim in {**history.heading, **history.fronted, **history.subject}


def _at(context: Context, names: Referents, term: Term) -> Readings:
    amount, clause, table = term.amount, context.clause, context.table
    is_often = any(each.kind != "all" for each in clause.every("each"))
    if amount.relation == "is" and context.slot("reach", "alike"):  # "never reaches 50"
        is_threshold = term.kind == "guide" or clause.has("not") or is_often
        amount = replace(amount, relation="at least") if is_threshold else amount
    is_once = amount.is_point or context.slot("reach", "move") or "x" in names
    quantifier = quantifier_of(context, names, "some" if is_once else "unsaid")
    if quantifier is None or (amount.is_point and term.kind == "guide"):
        return
    if quantifier.portion == "none" and not first(clause.before(term), "not", "each"):
        return  # "30 million have no cover" denies no number
    said = Value(context.select(names), amount, quantifier=quantifier)
    are_shares = table.is_percent or table.is_fractions or said.of.derived == "share"
    if amount.unit == "%" and not are_shares:
        yield from as_share(context, names, said)
        if amount.fraction or any(abs(cell.value) > 100 for cell in resolve(table, said.of)):
            return
    is_chance = amount.is_point and not names and not said.of.derived and unread(context)
    is_sure = _is_located(context, names, said) and is_measured(context, names, term)
    is_sure = is_sure and not _may_be_no_level(context, said, term)
    if is_stacked := _is_of_stacks(context, said):
        yield plain(
            replace(said, of=replace(said.of, derived="total", across=("series",))),
            contradicts=is_sure,
        )
    yield plain(said, supports=not (is_chance or is_stacked), contradicts=is_sure)
    is_each = not all(each.amounts for each in clause.every("each"))  # "both" may be a sum
    if not said.of.derived and (said.of.without or not is_each):
        yield from _as_sum(context, names, said)
    if amount.is_point:
        others = _mistakable(context, said.of, term)
        yield from (remote(Value(of, other, quantifier=SOME)) for of, other in others)


def _may_be_no_level(context: Context, said: Value, term: Term) -> bool:
    """An unknown verb may make its number a bound or a change: "eclipses 40", "sheds 5"."""
    before = [t for t in context.clause.before(term) if t.tag not in ("the", "only", "plain")]
    is_counted = said.quantifier.portion != "all" and context.clause.has("each")
    is_unknown = first(before[-1:], "word") is not None
    return said.amount.is_point and is_unknown and (is_counted or not context.is_file)


def _is_of_stacks(context: Context, said: Value) -> bool:
    """ "Three regions exceed 250" is of whole stacks, where no layer is spoken of."""
    table, clause = context.table, context.clause
    is_layered = said.of.series or said.of.derived or clause.says("segment", "segments", "layer")
    is_layered = is_layered or any(
        each.dim != "x" for each in clause.every("each") if not said.of.x
    )
    is_stack = table.parts == "series" and not (table.is_percent or table.is_fractions)
    return is_stack and not (is_layered or said.amount.is_point or clause.has("others"))


def _is_located(context: Context, names: Referents, said: Value) -> bool:
    """Each dimension is named, ranged over or summed; or the number fits nothing in its row."""
    of, clause, after = said.of, context.clause, context.next
    is_list = any(name.is_list for name in names.values())
    if is_list and after.link in ("and", "comma") and after.has("amount") and not after.has("name"):
        return False  # "A and B use 1 tonne and 500 litres"
    if of.derived == "mean" and context.table.parts == "x" and "x" in context.table.ordered:
        return False  # a histogram's mean is a place on its x axis
    if of.derived and of.across and clause.link and not names:
        return False  # "..., with a total of 12", of something that was not found
    if of.derived and of.across and context.is_file and not context.table.parts:
        return all(map(of.on, of.across)) or _is_short_sum(context, said)
    free = [dim for dim in context.free(names) if dim not in of.across]
    is_end_unknown = clause.has("edge") and context.table.course in free
    if is_end_unknown or (clause.says("together") and not of.across):
        return False
    if not free or (context.stretch and free == [context.stretch.dim]):
        return True
    is_ranged = any(each.dim in free or not (each.dim or is_list) for each in clause.every("each"))
    if clause.has("stay"):  # in a story, for how long?
        is_phase = context.history.has_begun and context.history.is_inside
        return not is_phase and (is_ranged or not turns_later(context))
    if is_ranged or not said.amount.is_point:
        return is_ranged or bool(clause.subject and not unread(context))
    is_on_topic = not (unread(context) or context.history.off_topic or context.history.unknown)
    return free in (["series"], ["panel"]) and context.is_file and is_on_topic


def _is_short_sum(context: Context, said: Value) -> bool:
    """A file may list only some of the parts, so a total can only be shown to be too small."""
    table, of = context.table, said.of
    wholes, parts = resolve(table, of), resolve(table, replace(of, derived=None))
    if of.derived != "total" or len(wholes) != 1 or of.across[1:] or table.has_negatives:
        return False
    claimed = (said.amount.against(wholes[0]) or said.amount).value
    return (
        max(max(part.value for part in parts), SHORT * wholes[0].value) < claimed < wholes[0].value
    )


def as_share(context: Context, names: Referents, said: Value) -> Readings:
    """A percentage, where the values are counts, is of their total."""
    table, clause, of = context.table, context.clause, said.of
    lists = [dim for dim, name in names.items() if name.is_several]
    dims = (table.parts, *lists, *(name.dim for name in clause.subject), *AXES[1:])
    if any(term.role == "of" for term in clause.every("its")):  # "North fixed half of its potholes"
        dims = dims[:1]
    wholes = [name.dim for name in clause.every("name") if name.role == "of" and clause.subject]
    dims = tuple(sorted(dims, key=wholes.__contains__))  # "South holds 65% of all Solar"
    dim = next((dim for dim in dims if dim in names and dim not in table.dated), None)
    if context.stretch and table.parts and context.stretch.dim == table.parts:  # some bins
        dim, of = table.parts, replace(of, start=None, end=None, without=())
    if dim and not table.centre:  # the medians of boxes make no whole
        labels = {cell.label(dim): 0 for cell in resolve(table, replace(said.of, derived=None))}
        share = replace(of.naming(dim, [*labels]), derived="share", across=(dim,))
        is_said = (said.amount.fraction and clause.has("of")) or clause.says("total", "share")
        is_whole = table.parts is not None or (is_said and not context.is_file)
        is_known = all(word.role == "of" for word in unread(context))
        is_sure = is_whole and is_known and {*context.free(names)} <= {dim}
        is_meant = is_whole or is_said or any(abs(cell.value) > 100 for cell in table.cells)
        yield plain(replace(said, of=share), supports=is_meant, contradicts=is_sure)


def _as_sum(context: Context, names: Referents, said: Value) -> Readings:
    """ "Housing and Food take 60%", "Revenue for 2022 was 950", of its four quarters."""
    several, parts = [name for name in names.values() if name.is_several], context.table.parts
    total = Value(context.deriving(said.of, "total"), said.amount, quantifier=LOOSELY)
    is_point = said.amount.is_point
    if any(name.dim == parts for name in several) or (is_point and (several or (names and parts))):
        yield possible(total)
    elif total.of.across and (is_point or any(name.choice for name in several)):
        yield remote(total)
    if total.of.across and is_point:
        yield remote(replace(total, of=replace(total.of, derived="mean")))


def _mistakable(context: Context, of: Selection, term: Term) -> Iterator[tuple[Selection, Amount]]:
    table, amount = context.table, term.amount
    if of.derived in ("total", "mean") and of.across:  # "a total of", said of one value
        yield replace(of, derived=None), amount
    is_added = context.clause.has("word") or context.clause.says("another", "further", "new")
    if is_added and table.course and of.on(table.course) and not of.derived:  # "a further 15"
        step = replace(of, derived="step", across=(table.course,))
        yield from ((step, amount.scaled(sign)) for sign in (1, -1))
    if table.centre and not of.stat:  # any part of a box
        yield replace(of, stat=table.labels("stat")), amount
    if table.has_negatives and not term.sign:  # "a loss of 30"
        yield of, amount.scaled(-1)
    if amount.unit == "%" and context.clause.has("word", "not"):  # "A and B leave 40%"
        yield context.deriving(of, "total"), replace(amount, value=100 - amount.value)
    if len(of.series) > 1 and len(table.measures) > 1:  # "500 Mbps speed, reliability and ..."
        yield of, amount
    if len(of.series) == 1 and context.is_file:  # "Revenue", for "Revenue per User"
        roots = {label: set(map(root, spelling_of(label))) for label in table.labels("series")}
        longer = [label for label, own in roots.items() if own >= roots.get(of.series[0], own)]
        others = [n for n in context.clause.every("name") if n.dim == "series" and not n.choice]
        yield of.naming("series", [*longer, *(name.labels[0] for name in others)]), amount


def _respectively(context: Context, names: Referents, term: Term) -> Readings:
    """ "Ferry and Tram carried 21 and 20 million". With no list of names, the figure's order."""
    table, size, of = context.table, len(term.amounts), context.select(names)
    lists = {dim: name.labels for dim, name in names.items() if len(name.labels) == size}
    is_named = bool(lists) and all(
        is_measured(context, {**names, dim: named(dim, label)}, replace(term, amounts=(amount,)))
        for dim, labels in lists.items()
        for label, amount in zip(labels, term.amounts, strict=True)
    )
    unnamed = {
        d: table.labels(d) for d in AXES if len(table.labels(d)) == size and d not in context.own
    }
    for dim, labels in (lists or unnamed).items():
        pairs = zip(labels, term.amounts, strict=True)
        each = [Value(of.naming(dim, [label]), amount, quantifier=SOME) for label, amount in pairs]
        hits = sum(any(map(said.amount.fits, resolve(table, said.of))) for said in each)
        yield plain(
            *each, contradicts={*context.free(names)} <= {dim} and (is_named or 2 * hits > size)
        )
        if not context.clause.says("respectively"):  # the same numbers in another order
            yield remote(*(replace(said, of=of.naming(dim, labels)) for said in each))
