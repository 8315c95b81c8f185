"""A crossover: the series that ends in front is not the one that started there."""

from collections.abc import Sequence
from itertools import pairwise

from figurebook.english.wording import times
from figurebook.summary import wording
from figurebook.summary.facts.field import Fact, Field, in_order, is_exact
from figurebook.summary.grouping import grouped
from figurebook.summary.values import Value


def crossover(field: Field) -> Fact | None:
    on_curves = (value for value in field.values if value.is_curve)
    panels = grouped(on_curves, lambda value: value.point.panel).values()
    facts = [fact for values in panels if is_exact(values) and (fact := _in_panel(field, values))]
    return max(facts, key=lambda fact: fact.weight, default=None)


def _in_panel(field: Field, values: Sequence[Value]) -> Fact | None:
    """Judged only at positions where every series has one value and the lead is not shared."""
    count = len({value.series for value in values})
    rankings = [
        sorted(column, key=lambda value: value.low, reverse=not field.low_wins)
        for column in grouped(in_order(values), lambda value: value.point.x).values()
        if len(column) == len({value.series for value in column}) == count > 1
    ]
    rankings = [ranking for ranking in rankings if ranking[0].low != ranking[1].low]
    swaps = [(a, b) for a, b in pairwise(rankings) if a[0].series != b[0].series]
    if not swaps or rankings[0][0].series == rankings[-1][0].series:
        return None
    before, after = swaps[-1]
    winner, loser = after[0], next(v for v in after if v.series == before[0].series)
    noun = wording.in_sentence(field.measure.name)
    in_what = f" in {noun}" if noun else ""
    if field.low_wins:
        move = f"replaced {loser.series} as the lowest{in_what}"
    else:
        move = f"overtook {loser.series}{in_what}"
    text = field.sentence_about(
        winner,
        f"{winner.series} {move} between {wording.both(before[0].position, winner.position)}, "
        f"to stand at {winner.amount} against {loser.amount}",
    )
    if len(swaps) > 1:
        text += f" The lead changed {times(len(swaps))} in all."
    return Fact("crossover", text, (0.5 + 0.3 / len(swaps)) * (0.7 if field.partial else 1))
