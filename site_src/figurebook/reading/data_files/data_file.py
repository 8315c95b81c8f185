"""Gives a figure the values of its data file."""

import dataclasses

from msgspec.structs import replace

from figurebook.model.data_table import DataTable
from figurebook.model.figure import Figure, Kind
from figurebook.reading.binding.tables import table_data
from figurebook.reading.data_files.exported_points import exported_points
from figurebook.reading.data_files.left_out import left_out
from figurebook.reading.description import Description
from figurebook.reading.grid import grid_of_file
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import stem
from figurebook.reading.layout.measures import Measures
from figurebook.reading.layout.panels import figure_from, figure_of
from figurebook.sources.tables.cells import amount_columns
from figurebook.sources.tables.columns import is_time_header, with_columns
from figurebook.sources.tables.dates import is_iso_moment
from figurebook.sources.tables.export import is_export
from figurebook.sources.tables.totals import total_column


def with_data_file(
    described: Figure, measures: Measures, table: DataTable, description: Description
) -> Figure:
    """A long or wide table is read as one in the text would be; an exported one, exactly."""
    if is_export(table.rows[0].cells):
        points, faults = exported_points(table, described)
        supplied = replace(figure_of(points, measures, description), diagnostics=tuple(faults))
    elif description.frame.form.kind in (None, "diagram"):
        supplied = _figure_of_unknown_kind(table, _of_kind(None, description))
    else:
        supplied = _figure(_with_x_first(table, description), description, description)
    return replace(supplied, listed=described.points, data_file=table.path, unplaced=())


def _with_x_first(table: DataTable, description: Description) -> DataTable:
    """Of the columns of numbers, the one that the description has along x must come first."""
    header, *body = table.rows
    amounts = amount_columns(body)
    along_x = [column for column in amounts if _names_x(header.cells[column], description)]
    if len(along_x) != 1 or description.frame.is_categorical:
        return table
    order = [column for column in range(len(header.cells)) if column not in along_x]
    order.insert(amounts[0], along_x[0])
    return replace(table, rows=tuple(with_columns(table.rows, order)))


def _names_x(header: str, description: Description) -> bool:
    stems = {stem(key) for key in Phrase.plain(header).bare().keys}
    return bool(stems) and stems <= description.scales.x_nouns


def _figure_of_unknown_kind(table: DataTable, description: Description) -> Figure:
    """With no text to say what is drawn, every column but a total is, in the way that suits it."""
    if _is_cloud(table):
        scatter = _of_kind("scatter", description)
        return _figure(table, scatter, scatter)
    moments = {row.cells[0] for row in table.rows[1:]}
    if len(moments) > 3 and all(map(is_iso_moment, moments)):
        description = _of_kind("line", description)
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


def _of_kind(kind: Kind | None, description: Description) -> Description:
    form = dataclasses.replace(description.frame.form, kind=kind)
    return dataclasses.replace(description, frame=dataclasses.replace(description.frame, form=form))


def _figure(table: DataTable, for_columns: Description, for_layout: Description) -> Figure:
    data = list(table_data(grid_of_file(table), (), for_columns.frame, for_columns.scales, None))
    figure, _ = figure_from(data, for_layout)
    return replace(figure, diagnostics=tuple(left_out(table, data, figure)))
