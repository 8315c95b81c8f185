"""Named points that no other beats on one axis without losing on the other: the Pareto front."""

import math
from collections.abc import Sequence

from figurebook.arithmetic.assertions import Direction
from figurebook.arithmetic.table import ValueCell


def front(
    values: Sequence[ValueCell], places: Sequence[ValueCell], up: Direction, across: Direction
) -> list[ValueCell]:
    """From the best place to the best value. `places` are the cells of the statistic "x"."""
    place = {cell.points: cell.value for cell in places}
    costs = {cell: (-across * place[cell.points], -up * cell.value) for cell in values}
    found, best = [], (math.inf, math.inf)
    for cell in sorted(costs, key=costs.__getitem__):
        if costs[cell][1] < best[1] or costs[cell] == best:
            found.append(cell)
            best = costs[cell]
    return found
