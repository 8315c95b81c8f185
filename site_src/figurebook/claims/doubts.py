"""Why a clause that fails is not contradicted: a doubt about what it refers to, or the drawing."""

from collections.abc import Callable, Sequence

from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.assertions import Assertion, Rank, Value
from figurebook.arithmetic.evidence import Judgement
from figurebook.arithmetic.table import Measure
from figurebook.claims.context import Context
from figurebook.claims.language.clause import CUES
from figurebook.claims.language.terms import first
from figurebook.english.units import is_known

OTHER_READING = "it holds if it is read another way"
OTHER_SCOPE = "it holds for the values that the text has just spoken of"
NO_DIRECTION = "it is not known which way is better"
UNSTATED = "it turns on values that the text does not give"
MISREAD = "its sentence gives values, which may have been misread"
OTHER_SCALE = "it has the right digits, and may be counted in another unit"
MANY_WRONG = "so many numbers disagree that they may be a listing of something else"
Judged = Sequence[tuple[Assertion, Judgement]]


def _is_number(said: Assertion) -> bool:
    return isinstance(said, Value) and said.amount.is_point


def _is_narrowed_before(context: Context, judged: Judged) -> bool:
    """ "Early on, ...", "Among the open models, ..."."""
    return context.history.is_vague


def _is_narrowed_after(context: Context, judged: Judged) -> bool:
    """ "... is best or second", "... is highest where it rains", "... in two years, A and B"."""
    after = context.next
    if all(_is_number(said) for said, _ in judged):
        return False
    has_no_place = context.own.keys() <= {name.dim for name in context.clause.subject}
    is_adjunct = after.link in ("before", "after") or after.terms[0].tag == "at"
    is_counted = any(said.quantifier.count and not said.quantifier.out_of for said, _ in judged)
    return (
        "or" in (context.clause.link, after.link)
        or context.clause.link == "where"
        or (is_adjunct and not after.has(*CUES - {"ordinal"}, "name", "be", "verb"))
        or (after.link == "where" and has_no_place)
        or (after.link == "with" and first(after.terms[1:2], "each") is not None)
        or (is_counted and after.link in ("comma", "colon") and after.terms[0].tag == "name")
    )


def _gives_values(context: Context, judged: Judged) -> bool:
    """Where a sentence that gave values seems to deny them, they were more likely misread."""
    is_another = all(_is_number(said) and not said.of.across for said, _ in judged)
    is_loose = any(context.words.loose & {*judgement.points} for _, judgement in judged)
    return context.history.gives_values and (is_another or is_loose)


def _is_misread(context: Context, judged: Judged) -> bool:
    """With so many numbers left over, the rest may have the wrong labels too."""
    return 2 * len(context.table.holes) > max(len(context.table.stated), 4)


def _is_half_read(context: Context, judged: Judged) -> bool:
    """A text seldom denies its own values, and the unread part of its sentence may say why."""
    after = context.next
    is_unread = after.has("word", "foreign") and not after.has("guess", "name", *CUES)
    return not context.is_file and bool(context.history.unknown or is_unread)


def _continues_gap(context: Context, judged: Judged) -> bool:
    """ "A has the widest gap, and B the narrowest"."""
    is_new_measure = "series" in context.own and len(context.table.measures) > 1
    return context.history.is_of_gap and context.is_elliptical and not is_new_measure


def is_of_other_scale(judged: Judged) -> bool:
    """ "19,000 tourists", where the table has 190 and counts in hundreds."""
    return all(
        isinstance(said, Value)
        and said.amount.is_point
        and not _has_same_scale(said.amount, found.example.cell.measure)
        and any(said.amount.scaled(10.0**n).fits(found.example.cell) for n in range(-3, 4))
        for said, found in judged
        if found.holds is False
    )


def _has_same_scale(amount: Amount, measure: Measure) -> bool:
    """Both say "million", and the measure's unit has no other word that could scale it."""
    return 1 < amount.scale == measure.multiplier and (not measure.unit or is_known(measure.unit))


def _is_of_forecast(context: Context, judged: Judged) -> bool:
    """A data file has its forecasts; a description's values are what came to pass."""
    return context.clause.has("forecast") and not context.is_file


def _is_of_steps(context: Context, judged: Judged) -> bool:
    """ "March had the most downloads", of a running total."""
    return "cumulative" in context.measured(context.names) and not context.clause.says("total")


def _is_of_stack(context: Context, judged: Judged) -> bool:
    """ "Wind lies above Gas", "Wind reaches 330", "the lowest band"."""
    clause, cue = context.clause, context.slot("most", "beat")
    if context.table.parts != "series" or not ("series" in context.names or clause.has("to")):
        return False
    if cue is None:
        return isinstance(judged[0][0], Value) and clause.has("reach", "range", "to")
    is_layer = cue.word in ("lowest", "highest") and clause.says("segment", "layer", "band")
    return is_layer or cue.kind == "place"


def _is_of_layout(context: Context, judged: Judged) -> bool:
    """ "The top bar", "A is above B" in a list of bars, "Kestrel is third"."""
    said, ordinal = judged[0][0], context.slot("ordinal")
    if cue := context.slot("most", "beat"):
        is_in_list = context.table.course is None and not context.clause.has("amount")
        return cue.kind == "place" and (cue.tag == "most" or is_in_list)
    is_general = context.history.fronted or context.clause.is_of_kind("each", "always")
    if not ordinal or not isinstance(said, Rank) or is_general:
        return False
    dim = said.among[0]
    return said.of.on(dim) == context.table.labels(dim)[ordinal.sign - (ordinal.sign > 0) :][:1]


DOUBTS: dict[str, Callable[[Context, Judged], bool]] = {
    MISREAD: _gives_values,
    "too few of the values were placed": _is_misread,
    "it may be about only some of the values": _is_narrowed_before,
    "the next clause may qualify it": _is_narrowed_after,
    "it may go on about a gap or a change": _continues_gap,
    OTHER_SCALE: lambda _, judged: is_of_other_scale(judged),
    "its sentence is only partly understood": _is_half_read,
    "it tells what was expected": _is_of_forecast,
    "it may be about what each step adds": _is_of_steps,
    "it may tell how the stack is drawn": _is_of_stack,
    "it may tell where something is drawn": _is_of_layout,
}


def doubt_about(context: Context, judged: Judged) -> str | None:
    return next((reason for reason, applies in DOUBTS.items() if applies(context, judged)), None)
