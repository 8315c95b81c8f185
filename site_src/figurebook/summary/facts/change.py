"""The course of the series that moves most: from end to end, or through its peak or low."""

from collections.abc import Sequence

from figurebook.english.names import name_key
from figurebook.summary.facts.field import (
    Fact,
    Field,
    distance,
    in_order,
    is_exact,
    margin,
    relative,
)
from figurebook.summary.grouping import grouped
from figurebook.summary.values import Value

OVERSHOOT = 1 / 4  # of the change from end to end: how far beyond both ends makes a turn

Curve = Sequence[Value]


def change(field: Field) -> Fact | None:
    on_curves = (value for value in field.values if value.is_curve)
    series = grouped(on_curves, lambda value: (value.point.panel, value.point.series)).values()
    curves = [in_order(values) for values in series if _is_function(values)]
    curve = max(curves, key=_swing, default=None)
    if curve is None or not _swing(curve):
        return None
    first, last = curve[0], curve[-1]
    subject = _subject(field, first)
    if turn := _turn(curve):
        clause = f"{subject} {_through(first, turn, last, field.partial)}"
        size = max(relative(first, turn), relative(turn, last))
    else:
        clause = f"{subject} {_across(first, last)}"
        size = relative(first, last)
        others = [distance(other[0], other[-1]) for other in curves if other is not curve]
        if others and max(others) < distance(first, last):
            whole = not field.partial and len(curves) == len(series)
            clause += f": the largest {'change' if whole else 'stated change'} of any series"
    return Fact("change", field.sentence_about(first, clause), 0.35 + 0.4 * size)


def _is_function(values: Sequence[Value]) -> bool:
    return is_exact(values) and len({value.point.x for value in values}) == len(values) > 1


def _swing(curve: Curve) -> float:
    return max(value.low for value in curve) - min(value.low for value in curve)


def _subject(field: Field, value: Value) -> str:
    measure = field.measure
    if not value.series or name_key(value.series) == name_key(measure.name):
        return measure.noun if measure.name else "the value"
    return f"{measure.noun} for {value.series}" if measure.name else value.series


def _turn(curve: Curve) -> Value | None:
    """The ends mislead when the curve goes well beyond both on its way."""
    low, high = sorted((curve[0].low, curve[-1].low))

    def beyond(value: Value) -> float:
        return max(value.low - high, low - value.low)

    furthest = max(curve, key=beyond)
    return furthest if beyond(furthest) > (high - low) * OVERSHOOT else None


def _across(first: Value, last: Value) -> str:
    verb = "rose" if last.low > first.low else "fell"
    return f"{verb} by {margin([(first, last)])}, from {first.placed} to {last.placed}"


def _through(first: Value, turn: Value, last: Value, partial: bool) -> str:
    """Where values are left out, the true peak may be among them."""
    out, back, top = ("rose", "fell", "peak") if turn.low > first.low else ("fell", "rose", "low")
    furthest = turn.placed if partial else f"a {top} of {turn.placed}"
    return f"{out} from {first.placed} to {furthest}, then {back} to {last.placed}"
