"""Gives a figure the values of its data file, and says what of the file is not on the chart."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from figurebook.model.diagnostic import Diagnostic
from figurebook.model.figure import Figure
from figurebook.model.source import DataTable
from figurebook.reading.binding.tables import table_data
from figurebook.reading.description import Description
from figurebook.reading.exported_points import exported_points
from figurebook.reading.grid import grid_of_file
from figurebook.reading.layout.measures import Measures
from figurebook.reading.layout.panels import figure_from, figure_of
from figurebook.sources.tables.cells import amount_columns, is_missing
from figurebook.sources.tables.export import is_export


def with_data_file(
    described: Figure, measures: Measures, table: DataTable, description: Description
) -> Figure:
    """A long or wide table is read as one in the text would be; an exported one, exactly."""
    if is_export(table.rows[0].cells):
        points, faults = exported_points(table, described)
        supplied = replace(figure_of(points, measures, description), diagnostics=tuple(faults))
    else:
        cells = table_data(grid_of_file(table), (), description.frame, description.scales, None)
        supplied, _ = figure_from(list(cells), description)
        supplied = replace(supplied, diagnostics=tuple(_left_out(table, supplied)))
    return replace(supplied, listed=described.points, data_file=table.path, unplaced=())


def _left_out(table: DataTable, figure: Figure) -> Iterator[Diagnostic]:
    """One warning for each cause, on the first line that it applies to."""
    body = table.rows[1:]
    columns = amount_columns(body)
    measured = [column for column in columns if column] or columns
    cells = ((row.line, row.cells[column]) for row in body for column in measured)
    stated = [(line, cell) for line, cell in cells if not is_missing(cell)]
    labels = {label for point in figure.points for label in (point.series, point.x_text)}
    causes: dict[str, list[tuple[int, str]]] = {}
    for value in figure.unplaced:
        causes.setdefault(value.reason, []).append((value.span.line, value.text))
    for line, cell in stated:
        if not any(map(str.isdecimal, cell)) and cell not in labels:
            causes.setdefault("it is not a number", []).append((line, cell))
    known = {point.line for point in figure.points}
    known.update(line for values in causes.values() for line, _ in values)
    if lost := [(line, cell) for line, cell in stated if line not in known]:
        causes["give its row a label of its own, and each value as one number"] = lost
    for cause, values in causes.items():
        line, text = values[0]
        message = f'"{text}" is not on the chart{_others(values)}: {cause}'
        yield Diagnostic("warning", table.path, line, message)


def _others(alike: Sequence[object]) -> str:
    return f", like {len(alike) - 1:,} more" if len(alike) > 1 else ""
