"""The largest change from a series' first stated value to its last."""

from collections.abc import Sequence

from figurebook.summary import wording
from figurebook.summary.facts.field import (
    Fact,
    Field,
    distance,
    in_order,
    is_curve,
    is_exact,
    margin,
    relative,
)
from figurebook.summary.names import fold
from figurebook.summary.values import Value, grouped


def change(field: Field) -> Fact | None:
    series = grouped(filter(is_curve, field.values), lambda v: (v.point.panel, v.point.series))
    curves = [
        in_order(values)
        for values in series.values()
        if is_exact(values) and len({value.point.x for value in values}) == len(values) > 1
    ]
    if not curves:
        return None
    curves.sort(key=lambda curve: -distance(curve[0], curve[-1]))
    first, *_, last = curve = curves[0]
    if first.low == last.low:
        return None
    verb = "rises" if last.low > first.low else "falls"
    subject = wording.sentence(field.measure.noun if field.measure.name else "the value")
    if first.series and fold(first.series) != fold(field.measure.name):
        subject = f"{subject} for {first.series}" if field.measure.name else first.series
    text = (
        f"{subject}{field.inside(first)} {verb} by {margin([(first, last)])}, "
        f"from {first.amount} {first.at} to {last.amount} {last.at}"
    )
    if len(curves) > 1 and distance(curves[1][0], curves[1][-1]) < distance(first, last):
        whole = not field.partial and len(curves) == len(series)
        text += f", the largest {'' if whole else 'stated '}change of any series"
    return Fact("change", f"{text}.{_turn(curve)}", 0.35 + 0.4 * relative(first, last))


def _turn(curve: Sequence[Value]) -> str:
    """The ends mislead when the curve goes further than either on its way."""
    low, high = sorted((curve[0].low, curve[-1].low))
    far = max(curve, key=lambda value: max(value.low - high, low - value.low))
    if max(far.low - high, low - far.low) < (high - low) / 4:
        return ""
    return f" On the way it reaches {far.amount} {far.at}."
