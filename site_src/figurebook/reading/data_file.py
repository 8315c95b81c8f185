"""Gives a figure the values of its data file, and says what of the file is not on the chart."""

import dataclasses
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from figurebook.model.diagnostic import Diagnostic
from figurebook.model.figure import Figure, Kind
from figurebook.model.source import DataTable
from figurebook.reading.binding.datum import Datum
from figurebook.reading.binding.tables import table_data
from figurebook.reading.description import Description
from figurebook.reading.exported_points import exported_points
from figurebook.reading.grid import grid_of_file
from figurebook.reading.layout.measures import Measures
from figurebook.reading.layout.panels import figure_from, figure_of
from figurebook.sources.tables.cells import amount_columns, is_missing
from figurebook.sources.tables.columns import is_time_header, with_columns
from figurebook.sources.tables.export import is_export
from figurebook.sources.tables.totals import total_column


def with_data_file(
    described: Figure, measures: Measures, table: DataTable, description: Description
) -> Figure:
    """A long or wide table is read as one in the text would be; an exported one, exactly."""
    if is_export(table.rows[0].cells):
        points, faults = exported_points(table, described)
        supplied = replace(figure_of(points, measures, description), diagnostics=tuple(faults))
    elif description.frame.form.kind:
        supplied = _figure(table, description, description)
    else:
        supplied = _figure_of_unknown_kind(table, description)
    return replace(supplied, listed=described.points, data_file=table.path, unplaced=())


def _figure_of_unknown_kind(table: DataTable, description: Description) -> Figure:
    """With no text to say what is drawn, every column but a total is, in the way that suits it."""
    if _is_cloud(table):
        scatter = _of_kind("scatter", description)
        return _figure(table, scatter, scatter)
    total = total_column(table.rows)
    drawn = [column for column in range(len(table.rows[0].cells)) if column != total]
    table = replace(table, rows=tuple(with_columns(table.rows, drawn)))
    figure = _figure(table, _of_kind("table", description), description)
    marks = [series.mark for panel in figure.panels for series in panel.series]
    return replace(figure, kind=marks[0]) if len(set(marks)) == 1 else figure


def _is_cloud(table: DataTable) -> bool:
    """Whether it has just two columns of numbers, and the first is no series of steps."""
    header, *body = table.rows
    if len(header.cells) != 2 or amount_columns(body) != [0, 1] or is_time_header(header.cells[0]):
        return False
    try:
        positions = [float(row.cells[0]) for row in body]
    except ValueError:
        return False
    return sorted(set(positions)) not in (positions, positions[::-1])


def _of_kind(kind: Kind, description: Description) -> Description:
    form = dataclasses.replace(description.frame.form, kind=kind)
    return dataclasses.replace(description, frame=dataclasses.replace(description.frame, form=form))


def _figure(table: DataTable, for_columns: Description, for_layout: Description) -> Figure:
    data = list(table_data(grid_of_file(table), (), for_columns.frame, for_columns.scales, None))
    figure, _ = figure_from(data, for_layout)
    return replace(figure, diagnostics=(*_unused_columns(table, data), *_left_out(table, figure)))


def _unused_columns(table: DataTable, data: Sequence[Datum]) -> Iterator[Diagnostic]:
    """Those of numbers that the reader takes to be worked out from the rest, such as "Change"."""
    header, *body = table.rows
    if not data or any(d.quantity.error is not None or d.quantity.high is not None for d in data):
        return  # a column may have become the error bars, or the top of a range
    used = {datum.measure for datum in data} | {x.title for datum in data for x in datum.labels}
    for name in (header.cells[column] for column in amount_columns(body) if column):
        if name and name not in used:
            message = f'the column "{name}" is not on the chart; to draw it, name it in a legend'
            yield Diagnostic("notice", table.path, header.line, f"{message} in the description")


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
