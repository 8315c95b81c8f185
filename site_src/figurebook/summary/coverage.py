"""How much of a figure its description states."""

from collections.abc import Sequence

from figurebook.model.figure import Figure, Panel, Point
from figurebook.summary.values import grouped


def missing_values(figure: Figure) -> int:
    """The places that the figure is known to have, and for which no value is stated."""
    by_panel = grouped(figure.points, lambda point: point.panel)
    return sum(_missing(panel, by_panel.get(panel.name, [])) for panel in figure.panels)


def _missing(panel: Panel, points: Sequence[Point]) -> int:
    cells = {(point.series, point.x_text) for point in points}
    if not panel.x.categories or all(series == x for series, x in cells):
        return len({series.name for series in panel.series} - {series for series, _ in cells})
    return max(0, len(panel.series) * len(panel.x.categories) - len(cells))


def is_partial(figure: Figure) -> bool:
    """Whether the original may show values beyond those stated."""
    if figure.data_file:
        return False
    by_panel = grouped(figure.points, lambda point: point.panel).values()
    return bool(figure.unplaced or missing_values(figure) or any(map(_is_ragged, by_panel)))


def _is_ragged(points: Sequence[Point]) -> bool:
    """Series are stated at different positions, and are not one labelled point each."""
    positions = [
        {point.x for point in own} for own in grouped(points, lambda point: point.series).values()
    ]
    return any(len(own) > 1 for own in positions) and any(own != positions[0] for own in positions)
