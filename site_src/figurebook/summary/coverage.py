"""How much of a figure its description states."""

from collections.abc import Sequence

from figurebook.model.figure import Figure, Panel, Point
from figurebook.summary.values import grouped


def missing_values(figure: Figure) -> int:
    """The places that the figure is known to have, and for which no value is stated."""
    by_panel = grouped(figure.points, lambda point: point.panel)
    return sum(_missing(panel, by_panel.get(panel.name, [])) for panel in figure.panels)


def _missing(panel: Panel, points: Sequence[Point]) -> int:
    """As the note under the chart counts them. A series with no values lacks at least one."""
    stated = grouped(dict.fromkeys((p.series, p.x) for p in points), lambda cell: cell[0])
    silent = sum(series.name not in stated for series in panel.series if series.name)
    cells = sum(map(len, stated.values()))
    positions = len({point.x for point in points})
    marks = {series.mark for series in panel.series}
    if panel.x.categories:
        only_colours = len(stated) > 1 and cells == positions and not marks & {"heatmap", "line"}
        grid, positions = not only_colours, max(positions, len(panel.x.categories))
    else:
        whole = any(len(own) == positions for own in stated.values())
        grid = whole and positions > 3 and "scatter" not in marks
    return max(silent, len(panel.series) * positions - cells if grid else 0)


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
