"""The best trade-off: the Pareto front, where both axes have a better direction."""

import math
from collections.abc import Sequence

from figurebook.english.wording import listed, share
from figurebook.summary.facts.field import Fact, Field, is_exact
from figurebook.summary.grouping import grouped
from figurebook.summary.values import Value

BEST = {"high": "highest", "low": "lowest"}


def trade_off(field: Field) -> Fact | None:
    if not (field.measure.better and is_exact(field.values) and all(map(_is_option, field.values))):
        return None
    panels = grouped(field.values, lambda value: value.point.panel).values()
    fronts = [_front(values) for values in panels if len(values) > 1]
    if not fronts:
        return None
    winners = [front[0] for front in fronts if len(front) == 1]
    stated = " of the stated values" if field.partial else ""
    if not winners:
        return Fact("trade-off", _several(field, fronts[0], stated), 0.75)
    won = max(grouped(winners, lambda value: value.series).values(), key=len)
    first = won[0]
    several = len(won) > 1
    place = f" in {share(len(won), len(fronts), 'panels')}" if several else ""
    scores = [value.placed + field.inside(value) for value in won[:2]]
    return Fact(
        "trade-off",
        f"{first.series} is the best trade-off{stated}{place}, with the "
        f"{BEST[field.measure.better]} {field.measure.noun} and the "
        f"{BEST[first.along.better or 'low']} {first.along.noun}: {', and '.join(scores)}.",
        0.8 + 0.2 * len(won) / len(fronts),
        first.series,
    )


def _is_option(value: Value) -> bool:
    numeric = not isinstance(value.point.x, str)
    return bool(numeric and value.along.better and value.series) and not value.is_curve


def _front(values: Sequence[Value]) -> list[Value]:
    """The values that no other beats on one axis without losing on the other."""
    front: list[Value] = []
    best = (math.inf, math.inf)
    for value in sorted(values, key=_costs):
        costs = _costs(value)
        if costs[1] < best[1] or costs == best:
            front.append(value)
            best = costs
    return front


def _costs(value: Value) -> tuple[float, float]:
    x, y = float(value.point.x), value.low
    return x if value.along.better == "low" else -x, y if value.measure.better == "low" else -y


def _several(field: Field, front: Sequence[Value], stated: str) -> str:
    first, last = front[0], front[-1]
    names = list(dict.fromkeys(value.series for value in front))
    return (
        f"The best trade-offs{stated} between {field.measure.noun} and {first.along.noun}"
        f"{field.inside(first)} belong to {listed(names, 5)}, "
        f"from {first.placed} to {last.placed}."
    )
