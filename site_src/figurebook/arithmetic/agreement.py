"""Whether several figures give one thing the same value."""

from collections.abc import Sequence

from figurebook.model.figure import Point

APPROXIMATE = 0.02  # of its size: how far "about 50" may be from 50


def ends(point: Point) -> tuple[float, float]:
    """Its value twice, or the ends of its range."""
    if point.y is not None:
        return point.y, point.y
    low, high = point.low or 0, point.high or 0
    return min(low, high), max(low, high)


def discrepancy(points: Sequence[Point], factors: Sequence[float]) -> float:
    """How far apart they are in one unit, as a part of the largest.

    It is 0 when each pair could be roundings of one value: 84 agrees with 84.4, and not with 85.
    """
    tops, bottoms = [], []
    for point, factor in zip(points, factors, strict=True):
        low, high = ends(point)
        slack = max(point.precision / 2, APPROXIMATE * abs(high) * point.approximate) * factor
        tops.append((low * factor - slack, low * factor, slack))
        bottoms.append((high * factor + slack, high * factor, slack))
    (_, top, above), (_, bottom, below) = max(tops), min(bottoms)
    is_apart = top - bottom > max(above, below) * (1 + 1e-9)
    return (top - bottom) / max(abs(top), abs(bottom)) if is_apart else 0
