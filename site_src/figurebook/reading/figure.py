"""The reader, top to bottom: frame, binding, reconciling, layout, and the user's last word."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from msgspec.structs import replace

from figurebook.model.figure import Figure
from figurebook.model.outline import Block
from figurebook.model.source import DataTable, Source
from figurebook.reading.binding.datum import Datum
from figurebook.reading.binding.tables import table_data
from figurebook.reading.binding.walk import data_in
from figurebook.reading.data_file import left_out
from figurebook.reading.description import Description
from figurebook.reading.exported_points import exported_points
from figurebook.reading.grid import grid_of_file
from figurebook.reading.layout.checks import checks
from figurebook.reading.layout.measures import Measures
from figurebook.reading.layout.panels import figure_of
from figurebook.reading.layout.points import points_of
from figurebook.reading.overrides import with_overrides
from figurebook.reading.reconcile import reconciled
from figurebook.sources.tables.export import is_export


def read_figure(source: Source, outline: Block) -> Figure:
    description = Description.of(source, outline)
    is_diagram = description.frame.form.kind == "diagram"
    figure, measures = _figure([] if is_diagram else data_in(description), description)
    if source.table:
        supplied = _supplied(source.table, figure, measures, description)
        figure = replace(supplied, listed=figure.points, data_file=source.table.path)
    figure = with_overrides(replace(figure, title=figure.title or _file_title(source)), source)
    return replace(figure, diagnostics=(*figure.diagnostics, *checks(figure, source)))


def _figure(data: Sequence[Datum], description: Description) -> tuple[Figure, Measures]:
    result = reconciled(data, description.frame)
    points = points_of(result.placed, description.frame)
    measures = Measures.of(result.placed, points)
    return replace(figure_of(points, measures, description), unplaced=result.unplaced), measures


def _supplied(
    table: DataTable, read: Figure, measures: Measures, description: Description
) -> Figure:
    """The text's frame around a data file's values."""
    if is_export(table.rows[0].cells):
        points, faults = exported_points(table, read)
        return replace(figure_of(points, measures, description), diagnostics=tuple(faults))
    cells = table_data(grid_of_file(table), (), description.frame, description.scales, None)
    figure, _ = _figure(list(cells), description)
    return replace(figure, unplaced=(), diagnostics=tuple(left_out(table, figure)))


def _file_title(source: Source) -> str:
    name = PurePosixPath(source.path).stem.replace("-", " ").replace("_", " ")
    return name[:1].upper() + name[1:] + (f" ({source.position})" if source.position > 1 else "")
