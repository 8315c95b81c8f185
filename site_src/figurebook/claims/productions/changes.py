"""Values move from one number to another, or by so much."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from msgspec.structs import replace

from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.assertions import SOME, Assertion, Comparison, Direction, Value
from figurebook.arithmetic.selection import Selection, resolve
from figurebook.arithmetic.table import Dim
from figurebook.claims.context import Context
from figurebook.claims.language.lexicon import BASELINES, CHANGES, GETTING
from figurebook.claims.language.naming import Referents, named, without
from figurebook.claims.language.terms import Term, first
from figurebook.claims.productions.comparisons import by_margin
from figurebook.claims.productions.numbers import stating
from figurebook.claims.productions.quantifiers import quantifier_of
from figurebook.claims.productions.senses import each_way, senses
from figurebook.claims.productions.story import before, course_of, phase_of
from figurebook.claims.productions.values import extremes, names_at
from figurebook.claims.readings import Readings, plain, possible, production, remote, weakened
from figurebook.claims.reference import is_measured, unread
from figurebook.english.names import spelling_of
from figurebook.english.stems import stem

MOST_PHASES = 24  # positions, between any two of which a change in a story is looked for


@production("subject? move? from (reach | peak)? to | subject? move from reach amount")
def passage(context: Context) -> Readings:
    """ "Tram rose from 12 in 2017 to 48 in 2022". Without places, from the first to the last."""
    numbers, table = (context.cue("from"), context.cue("to", "amount")), context.table
    at = [names_at(context, number) for number in numbers]
    apart = [dim for dim in at[0] if at[0][dim] != at[1].get(dim)]
    along = course_of(context) or next(iter([*apart, *context.free(at[0])]), None)
    if along is None or any(number.amounts[1:] for number in numbers):
        return
    ends = [context.select(names, keep=[along]) for names in at]
    start, end = context.stretch.ends if context.stretch else (None, None)
    labels = table.labels(along)
    defaults = (start if start in labels else labels[0], end if end in labels else labels[-1])
    placed = [
        of.naming(along, of.on(along) or [str(d)]) for of, d in zip(ends, defaults, strict=True)
    ]
    is_told = all(of.on(along) for of in ends) or None not in (start, end)
    is_whole = table.complete and along in table.ordered and (context.is_file or bool(context.own))
    is_sure = all(is_measured(context, *pair) for pair in zip(at, numbers, strict=True))
    is_sure = is_sure and {*context.free(at[0])} <= {along, *ends[0].across}
    yield plain(*_moving(context, placed, numbers), contradicts=is_sure and (is_told or is_whole))
    if not context.slot("move") and at[0] == at[1]:  # it may be their range
        yield possible(*extremes(ends[0], numbers[0].amount.up_to(numbers[1].amount)))
    is_rough = context.clause.is_of_kind("stretch", "rough")
    if is_rough or not (is_told and context.clause.has("stretch", "name")):
        yield from _one_phase(context, along, ends, numbers)


def _one_phase(
    context: Context, along: Dim, ends: list[Selection], numbers: Sequence[Term]
) -> Readings:
    """From wherever the first number stands, to wherever the second stands later."""
    order = context.table.places[along].__getitem__
    starts, stops = (
        [c.label(along) for c in resolve(context.table, of) if number.amount.fits(c) is not False]
        for of, number in zip(ends, numbers, strict=True)
    )
    if not (starts and stops):
        return
    start, stop = min(starts, key=order), max(stops, key=order)
    if order(start) < order(stop):
        placed = [ends[0].naming(along, [start]), ends[1].naming(along, [stop])]
        yield possible(*_moving(context, placed, numbers))


def _moving(context: Context, ends: list[Selection], numbers: Sequence[Term]) -> list[Assertion]:
    """The two values; and that the move is the way that the verb says, if only one can be meant."""
    start, end = (replace(of, start=None, end=None) for of in ends)
    first, last, move = numbers[0].amount, numbers[1].amount, context.slot("move")
    said: list[Assertion] = [
        Value(start, first, quantifier=SOME),
        Value(end, last, quantifier=SOME),
    ]
    ways = senses(context, move, context.names) if move and move.sign else []
    if len(ways) == 1 and max(first.value, last.value) >= 0:  # but a deficit grows downwards
        said.append(Comparison(end, start, ways[0][1], quantifier=SOME))
    return said


@production("subject? move (from | reach? (to | amount))")
def arrival(context: Context) -> Readings:
    """ "It drops to 21 in 2020", "falls below 25", "up from 33 in 2021"."""
    clause, history, along = context.clause, context.history, course_of(context)
    number, names = context.cue("from", "to", "amount"), dict(context.names)
    is_bound = not number.amount.is_point and number.amount.relation != "within"
    if number.tag == "amount" and not _is_level(context, number):
        return
    if along and along not in context.own:
        is_fronted = along in {**history.fronted, **history.subject} and number.tag != "from"
        names = names if is_fronted else without(names, along)
        edge = clause.first("edge")  # "From May to July it rises, starting at 12"
        stop = context.stretch.ends[edge.sign if edge else -1] if context.stretch else None
        names |= (
            {along: named(along, stop)} if isinstance(stop, str) and number.tag != "from" else {}
        )
    is_placed = along is None or along in names or is_bound
    if context.stretch and (is_bound or context.stretch.kind == "between"):  # or on the way
        yield remote(Value(context.select(without(names, along)), number.amount, quantifier=SOME))
    yield from weakened(stating(context, names, number), contradicts=is_placed)
    if not is_placed and number.tag == "to" and context.free(names) == (along,):
        is_borrowed = history.is_valued and "series" in names and "series" not in context.own
        is_sure = context.is_file and not (is_borrowed or unread(context))
        anywhere = Value(context.select(names, keep=[along]), number.amount, quantifier=SOME)
        yield plain(anywhere, contradicts=is_sure and is_measured(context, names, number))


def _is_level(context: Context, number: Term) -> bool:
    """ "rose above 40" and "a rising share of 40" say where to, and "rose 40" says how far."""
    amount, move = number.amount, context.cue("move")
    if number.role == "of":
        between = [term for term in context.clause.after(move) if term.end <= number.start]
        return bool(first(between, "name", "topic", "peak")) and not first(between, "at")
    is_bound = not (amount.is_point or amount.fraction or amount.relation == "within")
    is_bound = is_bound and amount.unit not in ("times", "points") and move.word not in GETTING
    return is_bound or number.role == "at" or context.slot("reach") is not None


@production("subject? (move (by | amount) | amount move? | change amount)")
def change(context: Context) -> Readings:
    """ "Tram grew by 15 million in 2022", "a 20% increase", "Cropland more than doubled"."""
    clause, term, move = context.clause, context.cue("by", "amount"), context.slot("move", "change")
    along = course_of(context) or (context.stretch.dim if context.stretch else None)

    def read(names: Referents, sign: Direction) -> Readings:
        if term.amount.unit != "times":
            yield from as_sign(context, names, sign, term.amount)
        yield from as_effect(context, names, sign, term.amount)
        if along and not clause.has("manner"):
            yield from _changing(context, names, sign, along, term)

    if move is None:
        if term.kind == "multiple":
            yield from each_way(context, replace(term, kind="", sign=1), read)
        return
    is_apart = move.start > term.start and clause.next(term).tag not in ("move", "plain", "degree")
    is_noun = move.tag == "change" and (term.role or not context.stretch)  # "the rise of 5"
    if move.sign and term.kind != "multiple" and not (is_apart or is_noun or term.amounts[1:]):
        yield from each_way(context, move, read)


def _changing(
    context: Context, names: Referents, sign: Direction, along: Dim, term: Term
) -> Readings:
    clause, rest = context.clause, without(names, along)
    quantifier = quantifier_of(context, rest, "some")
    is_stepwise = any(e.dim in (along, None) and e.kind != "always" for e in clause.every("each"))
    if quantifier is None or is_stepwise:
        return
    of = replace(context.select(rest, keep=[along]), start=None, end=None)
    is_sure = (
        (term.role != "of" or along in names or context.stretch is not None)
        and {*context.free(rest)} <= {along, *of.across, *(quantifier.over or ())}
        and not (clause.is_of_kind("stretch", "rough") or is_of_changes(context, names))
        and not (is_effect(context) and along not in context.table.dated)
        and all(word.role == "of" for word in unread(context))
        and (context.stretch is not None or not clause.is_of_kind("move", "again"))  # from where?
    )
    for index, (start, end, is_likely) in enumerate(_spans(context, names, along)):
        said = Comparison(
            of.naming(along, [end]), of.naming(along, [start]), sign, quantifier=quantifier
        )
        yield from weakened(by_margin(context, said, term.amount), is_likely, is_sure and not index)
        if term.tag == "amount" and term.amount.unit != "times" and not index:  # or it is the level
            yield remote(Value(said.of, term.amount, quantifier=SOME))


def _spans(context: Context, names: Referents, along: Dim) -> Iterator[tuple[str, str, bool]]:
    """The positions between which a change may be meant, the likeliest first; and if likely."""
    table, phase, place = context.table, phase_of(context, along), names.get(along)
    if isinstance(phase.start, float) or isinstance(phase.end, float):
        return  # it lies between two labels
    if place and place.is_several:
        return
    labels = table.labels(along)
    first, last = (
        labels[end] if table.has_ends[end] and not table.holes else None for end in (0, -1)
    )
    is_told = context.stretch is not None and context.stretch.ends[0] is not None
    starts = [phase.start or first] if is_told else [phase.start or first, first]
    if place and along not in context.own and place.labels[0] == starts[0]:
        place = None  # "After falling in 2020, it doubles"
    if place and not is_told:
        step = before(table, along, place.labels[0])
        starts = [*starts, starts[0] and step] if place.role in ("by", "to") else [step, *starts]
    end = place.labels[0] if place else phase.end or last
    yield from ((at, end, True) for at in dict.fromkeys(starts) if at and end and at != end)
    now = context.history.focus.get(along) if context.history.is_inside else None
    if place and now and not now.is_several:  # "Q4 was strong, up 25% on Q3"
        yield place.labels[0], now.labels[0], context.clause.says("on")
    is_in_story = phase.is_later or phase.is_open or context.history.is_inside
    if is_in_story and not place and not phase.end:
        yield from ((*pair, False) for pair in combinations(labels[:MOST_PHASES], 2))


def is_of_changes(context: Context, names: Referents) -> bool:
    """The values are themselves changes, and the clause does not name them as such."""
    table, title = context.table, context.measured(names)
    nouns = {
        stem(word) for word in title if word in CHANGES or (word == title[0] and word[0] == "δ")
    }
    if not nouns and not (table.has_negatives and table.is_percent and not table.course):
        return False
    said = {stem(term.word) for term in context.clause.every("topic", "name", "noun")}
    return said.isdisjoint({*nouns, stem("rate")})


def as_sign(
    context: Context, names: Referents, sign: Direction, amount: Amount | None = None
) -> Readings:
    """On a chart of changes, "grew" says that a value is positive; and anywhere "lost 30" may."""
    is_change = is_of_changes(context, names)
    is_gain = context.table.has_negatives and context.clause.says(*GETTING)
    quantifier = quantifier_of(context, names, "some" if amount else "unsaid")
    if quantifier and (is_change or is_gain):
        signed = amount.signed(sign) if amount else Amount.beyond_zero(sign)
        is_placed = not (amount and context.free(names)) or context.clause.has("each")
        is_placed = is_placed and not context.clause.has("manner", "stretch")
        said = Value(context.select(names), signed, quantifier=quantifier)
        yield plain(said, contradicts=is_change and is_placed)


def is_effect(context: Context) -> bool:
    """ "Sharded lowers latency" is said against something else, and need not be over time."""
    clause, verb = context.clause, context.slot("move", "change") or context.cue("amount")
    after = [term for term in clause.after(verb) if term.tag not in ("the", "its")][:1]
    is_verb = verb.word not in GETTING and not clause.has("a")
    is_share = any(term.kind == "share" for term in after) and not clause.has("its")
    return is_verb and bool(clause.subject and (first(after, "topic", "it") or is_share))


def as_effect(
    context: Context, names: Referents, sign: Direction, amount: Amount | None = None
) -> Readings:
    """ "Salt halves root length", against the control, or the only other that there is."""
    if not is_effect(context) or not (dim := context.clause.subject[0].dim):
        return
    others = [label for label in context.table.labels(dim) if label not in names[dim].labels]
    controls = [label for label in others if not others[1:] or BASELINES & {*spelling_of(label)}]
    if len(controls) == 1 and (quantifier := quantifier_of(context, names)):
        of = context.select(names)
        said = Comparison(of, of.naming(dim, controls), sign, quantifier=quantifier)
        yield from by_margin(context, said, amount) if amount else [plain(said)]


PRODUCTIONS = (passage, arrival, change)
