"""Tries each kind of fact on a figure, and keeps the one that tells most."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from msgspec.structs import replace

from figurebook.arithmetic.selection import is_on_diagonal
from figurebook.arithmetic.table import Table
from figurebook.summary.coverage import is_partial
from figurebook.summary.facts.association import association
from figurebook.summary.facts.change import change
from figurebook.summary.facts.crossover import crossover
from figurebook.summary.facts.extent import extent
from figurebook.summary.facts.field import Fact, Field
from figurebook.summary.facts.leader import frequent_leader, top_value
from figurebook.summary.facts.trade_off import trade_off
from figurebook.summary.grouping import grouped
from figurebook.summary.values import Sheet, Value

KINDS = (trade_off, crossover, change, association, frequent_leader, top_value, extent)


def main_facts(sheets: Iterable[Sheet]) -> dict[str, Fact]:
    """By slug, the most telling first. The best of each kind comes before the second of any."""
    facts = {sheet.slug: fact for sheet in sheets if (fact := _main_fact(sheet))}
    ranked = sorted(facts, key=lambda slug: -facts[slug].weight)
    by_kind = grouped(ranked, lambda slug: facts[slug].kind).values()
    return {slug: facts[slug] for turn in zip_longest(*by_kind) for slug in turn if slug}


def _main_fact(sheet: Sheet) -> Fact | None:
    facts = [
        replace(fact, weight=fact.weight * _reliance(sheet, field))
        for field in _fields(sheet)
        for kind in KINDS
        if (fact := kind(field))
    ]
    if not facts:
        return None
    # Whatever the main fact, the figure's leader is that of the first kind to name one.
    leader = next((fact.leader for fact in facts if fact.leader), "")
    return replace(max(facts, key=lambda fact: fact.weight), leader=leader)


def _reliance(sheet: Sheet, field: Field) -> float:
    """A fact tells less if it cannot say what was measured, or if some values were not placed."""
    return (1 if field.measure.name else 0.7) * (0.7 if sheet.figure.unplaced else 1)


def _fields(sheet: Sheet) -> Iterator[Field]:
    """Panels share a field only when their axes have one title. A box stands as its median."""
    partial = is_partial(sheet.figure, sheet.table)
    centres = [value for value in sheet.values if value.point.stat in (None, "median")]
    by_measure = grouped(centres, lambda v: (v.measure, v.measure.name or v.point.panel))
    for (measure, _), values in by_measure.items():
        yield Field(measure, _contenders(values, sheet.table), partial, len(sheet.figure.panels))


def _contenders(values: Sequence[Value], table: Table) -> tuple[Value, ...]:
    """Without totals, and without the 1s where a matrix sets a thing against itself."""
    own = [v for v in values if table.totals.isdisjoint((v.cell.series, v.cell.x))]
    own = [v for v in own if not (is_on_diagonal(v.cell) and v.low == 1)]
    return tuple(own or values)
