"""How much of a figure its description states."""

from collections.abc import Sequence

from figurebook.arithmetic.table import Table
from figurebook.charts.gaps import is_grid
from figurebook.model.figure import Figure, Panel, Point
from figurebook.summary.grouping import grouped


def missing_values(figure: Figure) -> int:
    """The places that the figure is known to have, and for which no value is stated."""
    by_panel = grouped(figure.points, lambda point: point.panel)
    return sum(_missing(panel, by_panel.get(panel.name, [])) for panel in figure.panels)


def _missing(panel: Panel, points: Sequence[Point]) -> int:
    """As the note under the chart counts them. A series with no values lacks at least one."""
    stated = _positions(points)
    silent = sum(series.name not in stated for series in panel.series if series.name)
    marks = {series.mark for series in panel.series}
    if not is_grid(list(stated.values()), marks, labelled=bool(panel.x.categories)):
        return silent
    positions = max(len({point.x for point in points}), len(panel.x.categories))
    return max(silent, len(panel.series) * positions - sum(map(len, stated.values())))


def _positions(points: Sequence[Point]) -> dict[str | None, set[float | str]]:
    by_series = grouped(points, lambda point: point.series)
    return {series: {point.x for point in own} for series, own in by_series.items()}


def is_partial(figure: Figure, table: Table) -> bool:
    """Whether the original may show values beyond those stated."""
    if figure.data_file:
        return False
    if table.holes or not table.complete or missing_values(figure):
        return True
    return any(map(_is_ragged, grouped(figure.points, lambda point: point.panel).values()))


def _is_ragged(points: Sequence[Point]) -> bool:
    """Series are stated at different positions, and are not one labelled point each."""
    positions = list(_positions(points).values())
    return any(len(own) > 1 for own in positions) and any(own != positions[0] for own in positions)
