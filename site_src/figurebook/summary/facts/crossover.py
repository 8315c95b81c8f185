"""A crossover: the series that ends in front is not the one that started there."""

from collections.abc import Sequence
from itertools import pairwise

from figurebook.summary.facts.field import Fact, Field, in_order, is_curve, is_exact
from figurebook.summary.values import Value, grouped
from figurebook.summary.wording import both


def crossover(field: Field) -> Fact | None:
    panels = grouped(filter(is_curve, field.values), lambda value: value.point.panel).values()
    facts = [fact for values in panels if is_exact(values) and (fact := _in_panel(field, values))]
    return max(facts, key=lambda fact: fact.weight, default=None)


def _in_panel(field: Field, values: Sequence[Value]) -> Fact | None:
    """Judged only at positions where every series has one value and the lead is not shared."""
    count = len({value.series for value in values})
    low_wins = field.measure.better == "low"
    rankings = [
        sorted(column, key=lambda value: value.low, reverse=not low_wins)
        for column in grouped(in_order(values), lambda value: value.point.x).values()
        if len(column) == len({value.series for value in column}) == count > 1
    ]
    rankings = [ranking for ranking in rankings if ranking[0].low != ranking[1].low]
    swaps = [(a, b) for a, b in pairwise(rankings) if a[0].series != b[0].series]
    if not swaps or rankings[0][0].series == rankings[-1][0].series:
        return None
    before, after = swaps[-1]
    winner, loser = after[0], next(v for v in after if v.series == before[0].series)
    verb = "falls below" if low_wins else "overtakes"
    measure = f" in {field.measure.noun}" if field.measure.name else ""
    place = f" ({winner.panel_name})" if field.inside(winner) else ""
    ends = both(before[0].position, winner.position)
    again = f" The lead changes {len(swaps)} times in all." if len(swaps) > 1 else ""
    return Fact(
        "crossover",
        f"{winner.series} {verb} {loser.series}{measure} between {ends}{place}, "
        f"where it has {winner.amount} against {loser.amount}.{again}",
        (0.5 + 0.3 / len(swaps)) * (0.7 if field.partial else 1),
    )
