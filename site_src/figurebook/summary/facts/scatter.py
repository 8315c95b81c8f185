"""What scattered points show: the best trade-off, or values that go with their positions."""

from figurebook.arithmetic.assertions import Correlation, Direction
from figurebook.arithmetic.evidence import Correlated
from figurebook.arithmetic.selection import Selection
from figurebook.arithmetic.table import ValueCell, alike_on
from figurebook.arithmetic.trade_offs import front
from figurebook.english.notation import written
from figurebook.english.titles import unit_in
from figurebook.english.wording import listed, share
from figurebook.model.digest import MainFact
from figurebook.summary import wording
from figurebook.summary.facts.scope import FactScope, unit_of

SIGNS: dict[str | None, Direction] = {"high": 1, "low": -1}
BEST = {1: "highest", -1: "lowest"}
FEWEST_POINTS = 5
STRONG = 0.8  # the least size of a rank correlation


def trade_off(scope: FactScope) -> MainFact | None:
    """Among named points, where both axes have a better direction."""
    places = scope.table.labelled("stat", "x")
    up, across = SIGNS.get(scope.better), places and SIGNS.get(places[0].measure.better)
    panels = [own for own in alike_on(scope.cells, ["panel"]).values() if len(own) > 1]
    if not (up and across and panels) or len(places) < len(scope.cells):
        return None
    fronts = [front(own, places, up, across) for own in panels]
    noun, measure = scope.noun or "value", places[0].measure
    along = wording.in_sentence(wording.measure_name(measure.title, unit_of(measure)))

    def score(cell: ValueCell) -> str:
        return f"{scope.amount(cell)} at {wording.position(scope.point(cell), scope.panel(cell).x)}"

    winners = alike_on((own[0] for own in fronts if len(own) == 1), ["x"]).values()
    if won := max(winners, key=len, default=[]):
        where = f" in {share(len(won), len(panels), 'panels')}" if panels[1:] else ""
        scores = (score(cell) + (where and f" in {scope.panel_name(cell)}") for cell in won[:2])
        clause = (
            f"{scope.apart_from()}{scope.label(won[0], 'x')} is the best trade-off{where}, with "
            f"the {BEST[up]} {noun} and the {BEST[across]} {along}: {', and '.join(scores)}"
        )
        return scope.fact("trade-off", clause, 0.8 + 0.2 * len(won) / len(panels))
    best = fronts[0]
    clause = (
        f"{scope.apart_from()}the best trade-offs between {noun} and {along} belong to "
        f"{listed([scope.label(cell, 'x') for cell in best], 5)}, "
        f"from {score(best[0])} to {score(best[-1])}"
    )
    return scope.narrowed(panels[0]).fact("trade-off", clause, 0.75)


def association(scope: FactScope) -> MainFact | None:
    """Of one series, or one point of each: groups that are pooled can hide each other's slopes."""
    axis = scope.panel(scope.cells[0]).x
    is_placed = not any(isinstance(scope.point(c).x, str) or c.reach for c in scope.cells)
    is_cloud = (
        scope.mark == "scatter" and is_placed and not (scope.course or scope.varies("series"))
    )
    if not (is_cloud and len(scope.cells) >= FEWEST_POINTS and scope.noun and axis.title):
        return None
    for sign in SIGNS.values():
        judgement = scope.supports(Correlation(Selection(), sign))
        found = judgement and judgement.example
        if isinstance(found, Correlated) and abs(found.rho) >= STRONG:
            along = wording.in_sentence(wording.measure_name(axis.title, unit_in(axis.title)))
            clause = (
                f"{scope.noun}{scope.held('series')} tended to {'rise' if sign > 0 else 'fall'} "
                f"with {along}: the rank correlation over the {found.count} stated values "
                f"is {written(round(found.rho, 2), 0.01)}"
            )
            return scope.fact("association", clause, 0.6 * abs(found.rho), needs_all=False)
    return None
