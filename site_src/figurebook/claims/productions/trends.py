"""Values rise, fall, stay flat or waver, with no number for how far."""

from collections.abc import Callable

from msgspec.structs import replace

from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.assertions import LOOSELY, Direction, Manner, Shape, Trend, Value
from figurebook.arithmetic.selection import resolve
from figurebook.arithmetic.table import Dim
from figurebook.claims.context import Context
from figurebook.claims.language.lexicon import GETTING
from figurebook.claims.language.naming import Referents, without
from figurebook.claims.language.terms import End, Term
from figurebook.claims.productions.changes import as_effect, as_sign, is_effect, is_of_changes
from figurebook.claims.productions.quantifiers import quantifier_of
from figurebook.claims.productions.senses import each_way
from figurebook.claims.productions.story import Phase, before, course_of, next_place, phase_of
from figurebook.claims.readings import Readings, plain, possible, production, remote, weakened
from figurebook.claims.reference import is_measured

Over = Callable[[End, End, Manner], Trend]  # the clause's trend, over some stretch
FEW = 4  # values
OVERALL = ("overall", "general", "trend", "trajectory")


@production("subject? move")
def trend(context: Context) -> Readings:
    """ "Tram rises every year", "There was a dip in 2020", "... then falls steadily"."""
    clause, move, along = context.clause, context.cue("move"), course_of(context)

    def read(names: Referents, sign: Direction) -> Readings:
        yield from as_sign(context, names, sign)
        yield from as_effect(context, names, sign)
        is_plain = not is_of_changes(context, names)
        if along and (is_plain or not clause.has("each")):
            is_sure = is_plain and not is_effect(context)
            yield from weakened(_trending(context, names, sign, along), is_plain, is_sure)

    is_particle = move.word in ("up", "down") and not clause.has("be")
    is_idiom = move.word in GETTING and clause.has("derived")  # "loses its lead"
    if move.sign and not is_particle and not is_idiom:
        yield from each_way(context, move, read)


def _trending(context: Context, names: Referents, sign: Direction, along: Dim) -> Readings:
    place, rest = names.get(along), without(names, along)
    steps = [each for each in context.clause.every("each") if _counts_steps(each, along)]
    quantifier = quantifier_of(context, rest, besides=[along, *(each.dim for each in steps)])
    of, manner = context.select(rest, keep=[along]), _manner(context, along, steps)
    counts = (each for each in context.clause.every("each") if each.kind not in ("all", "always"))
    if (
        quantifier is None
        or manner is None
        or any(e.dim == along for e in counts if e.role == "of")
    ):
        return
    if steps and steps[0].kind != "all":  # "in four of the five years", "never in any year"
        if counted := quantifier_of(context, rest):
            each_step = replace(of, derived="step", across=(along,))
            yield possible(Value(each_step, Amount.beyond_zero(sign), quantifier=counted))
        return
    if quantifier.portion == "none" and context.clause.has("each"):  # "never falls"
        manner = "somewhere"

    def over(start: End, end: End, manner: Manner) -> Trend:
        return Trend(replace(of, start=start, end=end), sign, manner, along, quantifier=quantifier)

    if place and place.role not in ("by", "to") and not context.stretch:
        yield from _at_places(context, place, along, over, manner)
    else:
        yield from _in_phase(context, phase_of(context, along, sign), along, over, manner)


def _counts_steps(each: Term, along: Dim) -> bool:
    """ "every year", "at each step"; but not "in both panels", or "the loans of each year"."""
    is_open = not each.dim and bool(each.role) and each.kind in ("all", "count", "most")
    is_step = each.dim == along or (is_open and not (each.kind == "all" and each.amounts))
    return is_step and each.role != "of"


def _manner(context: Context, along: Dim, steps: list[Term]) -> Manner | None:
    clause = context.clause
    is_seasonal = clause.is_of_kind("manner", "yearly") and not context.table.numeric
    if is_seasonal or any(step.choice for step in steps):  # "year on year"; "in every respect"
        return None
    if steps:
        return "every step"
    if clause.is_of_kind("each", "generally") or clause.says("overall", "general"):
        return "overall"
    if clause.is_of_kind("manner", "monotonic"):
        return "monotonic"
    return (
        "steadily" if clause.has("manner") or clause.says("consistently", "always") else "overall"
    )


def _at_places(context: Context, place: Term, along: Dim, over: Over, manner: Manner) -> Readings:
    """ "Fell in 2020" is of the step into it; but at a number, it may be of the step out of it."""
    table, history = context.table, context.history
    labels = sorted(place.labels, key=table.places[along].__getitem__)
    if place.choice:  # a year of quarters, or "around 2012"
        yield plain(over(labels[0], labels[-1], manner), contradicts=place.kind != "rough")
        yield remote(over(before(table, along, labels[0]), labels[-1], "somewhere"))
    elif labels[0] == table.labels(along)[0]:  # "at the start"
        yield possible(over(None, None, "at first"))
    else:
        steps = (over(before(table, along, label), label, "ends") for label in labels)
        yield plain(*steps, contradicts=place.kind != "edge" or context.is_file)
        if history.has_begun and history.cursor:
            yield remote(over(history.cursor, labels[0], "ends"))
        is_dated = along in table.dated and along in context.own
        if not is_dated or context.clause.has("onward", "edge"):
            yield remote(over(labels[0], None, "at first"))


def _in_phase(context: Context, phase: Phase, along: Dim, over: Over, manner: Manner) -> Readings:
    clause, stretch, move = context.clause, context.stretch, context.cue("move")
    start, end, is_known = phase.start, phase.end, phase.has_start
    is_stated, is_loose = stretch is not None and None not in stretch.ends, manner == "overall"
    is_overall = clause.says(*OVERALL) or clause.is_of_kind("each", "generally")
    # "Yield rises with dose" is a rule, which a large step the other way leaves in doubt.
    is_rule = (
        is_loose and clause.has("along") and not is_overall and along not in context.table.dated
    )
    may_stop = phase.is_open and manner != "every step"
    is_one_of_several = clause.has("a") or (clause.says("there") and move.word.endswith("s"))
    is_one_of_several = is_one_of_several and not (is_stated or clause.says(*OVERALL))  # "a dip"
    is_anywhere = is_loose and (
        phase.is_later
        or (context.history.has_begun and not stretch)
        or is_one_of_several
        or move.kind == "again"
    )
    if phase.is_open and (stop := next_place(context, along)):
        yield plain(over(start, stop, manner), supports=is_known, contradicts=False)
    is_told = is_known and (is_loose or bool(context.next.link))
    opening = plain(over(start, end, "at first"), supports=is_told, contradicts=False)
    if may_stop and clause.is_of_kind("onward", "first"):  # the likelier, and so the evidence
        yield opening
    whole = over(start, end, "ends" if is_stated and is_loose else manner)
    may_be_between = (may_stop or is_anywhere) and _is_sparse(context, whole)
    yield plain(whole, supports=is_known and not is_rule, contradicts=not may_be_between)
    if is_rule:
        yield plain(over(start, end, "steadily"), supports=is_known, contradicts=False)
    if stretch and stretch.kind in ("until", "before", "rough") and isinstance(end, str):
        yield remote(over(start, before(context.table, along, end), manner))  # and then it turned
    if stretch and stretch.kind == "rough" and is_loose:  # years, of monthly values
        yield remote(over(start, end, "at first"))
    if may_stop or (is_loose and start is not None and end is None):
        yield opening
    if may_stop or is_anywhere or not is_known:
        yield remote(over(stretch.ends[0] if stretch else None, end, "somewhere"))


def _is_sparse(context: Context, said: Trend) -> bool:
    """The text gives so few of a line's values that a dip may lie between them."""
    lines = context.table.lines(resolve(context.table, said.of), said.along)
    return not context.is_file and said.of.start is None and any(len(line) < FEW for line in lines)


@production("subject? stay? (flat | waver) (amount | to)?")
def shape(context: Context) -> Readings:
    """ "Bus is stable", "It hovers around 60", "Sales fluctuate"."""
    cue, number = context.cue("flat", "waver"), context.slot("amount", "to")
    stretch = context.stretch
    along = course_of(context) or next(reversed(context.free(context.names)), None)
    quantifier = quantifier_of(context, context.names, besides=[along])
    is_line = along not in context.own and (not stretch or stretch.dim == along)
    if not (along and is_line and quantifier) or quantifier.portion in ("none", "not all"):
        return
    names, phase = without(context.names, along), phase_of(context, along)
    of = replace(context.select(names, keep=[along]), start=phase.start)
    said = Shape(of, "flat" if cue.tag == "flat" else "wavering", along, quantifier=quantifier)
    is_sure = phase.has_start and not phase.is_open and cue.kind != "late" and cue.tag == "flat"
    if number is None:
        yield plain(said, contradicts=is_sure)
    else:
        near = Value(of, number.amount.roughly(), quantifier=LOOSELY)
        both = [near] if cue.word.startswith("hover") else [said, near]
        yield plain(*both, contradicts=is_sure and is_measured(context, names, number))


PRODUCTIONS = (trend, shape)
