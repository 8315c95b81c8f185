"""Tries each kind of fact on a figure, and keeps the one that tells most."""

from collections.abc import Iterable, Iterator

from figurebook.english.wording import sentence
from figurebook.model.digest import MainFact
from figurebook.summary.facts.course import course, crossover
from figurebook.summary.facts.leader import extent, frequent_leader, top_value
from figurebook.summary.facts.scatter import association, trade_off
from figurebook.summary.facts.scope import FactScope
from figurebook.summary.grouping import grouped

IN_ONE_PANEL = (crossover, course, association, frequent_leader, top_value)


def main_fact(scopes: Iterable[FactScope]) -> MainFact | None:
    facts = (fact for scope in scopes for fact in _facts(scope) if fact)
    return max(facts, key=lambda fact: fact.weight, default=None)


def _facts(scope: FactScope) -> Iterator[MainFact | None]:
    if scope.varies("series") and not scope.series_compete:
        for cells in grouped(scope.cells, lambda cell: cell.series).values():
            yield from _facts(scope.narrowed(cells))
        return
    panels = grouped(scope.cells, lambda cell: cell.panel).values()
    yield trade_off(scope)
    if len(panels) > 1:
        yield frequent_leader(scope)
    for panel in map(scope.narrowed, panels) if len(panels) > 1 else [scope]:
        facts: list[MainFact | None] = [fact for kind in IN_ONE_PANEL if (fact := kind(panel))]
        yield from facts or [extent(panel)]


def in_its_figure(fact: MainFact) -> str:
    return f"In {_panel(fact)}, {fact.clause}." if fact.panel else f"{sentence(fact.clause)}."


def with_title(fact: MainFact, named: str) -> str:
    """Away from its figure, a fact needs the conditions that the title gives."""
    panel = fact.panel and f"{_panel(fact)} of "
    return f"In {panel}{named}, {fact.clause}."


def _panel(fact: MainFact) -> str:
    return fact.panel if "panel" in fact.panel.lower() else f"the {fact.panel} panel"
