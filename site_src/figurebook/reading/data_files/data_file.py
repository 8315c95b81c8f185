"""Gives a figure the values of its data file."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from msgspec.structs import replace

from figurebook.model.data_table import DataTable, Row
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.figure import Figure, Kind, Unplaced
from figurebook.model.settings import Columns
from figurebook.model.source import Source
from figurebook.reading.data_files.exported_points import exported_points
from figurebook.reading.data_files.file_values import columns_in, file_data
from figurebook.reading.data_files.text_scale import listed_in_units, scaled_as_text
from figurebook.reading.description import Description
from figurebook.reading.layout.figures import figure_from, figure_of
from figurebook.reading.listings.columns import Column
from figurebook.reading.listings.roles import Roles, roles_of
from figurebook.sources.tables.cells import is_amount
from figurebook.sources.tables.export import is_export

BOX_PARTS = 3  # of the five statistics, which make a table one of box plots


def with_data_file(described: Figure, source: Source, description: Description) -> Figure:
    """An exported file is read back exactly; any other, by the roles of its columns."""
    table = source.table
    if table is None:
        return described
    if is_export(table.rows[0].cells):
        points, faults = exported_points(table, described)
        supplied = figure_of(points, description)
    else:
        columns = columns_in(table)
        chosen, faults = _chosen(source.overrides.columns or Columns(), columns, table)
        supplied = _figure(columns, chosen, described, description)
        faults += _unplaced(supplied, table)
    totals = (f"The row “{_name(row)}” is left out, as a total." for row in table.totals)
    return replace(
        supplied,
        listed=listed_in_units(described, supplied),
        data_file=table.path,
        unplaced=(),
        gaps=(),
        left_out=(*totals, *supplied.left_out),
        diagnostics=tuple(faults),
    )


def _name(row: Row) -> str:
    return next((cell for cell in row.cells if cell and not is_amount(cell)), f"line {row.line}")


def _chosen(
    chosen: Columns, columns: Sequence[Column], table: DataTable
) -> tuple[Columns, list[Diagnostic]]:
    titles = [column.title for column in columns]
    for name in filter(None, (chosen.x, chosen.series, *chosen.values)):
        if name not in titles:
            nearest = get_close_matches(name, titles, n=1, cutoff=0)[0]
            message = f'`columns`: no column is headed "{name}"; the nearest is "{nearest}"'
            return Columns(), [Diagnostic("error", table.path, table.rows[0].line, message)]
    return chosen, []


def _figure(
    columns: Sequence[Column], chosen: Columns, described: Figure, description: Description
) -> Figure:
    is_unstated = description.frame.form.kind in (None, "diagram", "table")
    if is_unstated:
        description = description.of_kind(None)
    roles = roles_of(columns, description.frame, description.scales, chosen)
    if is_unstated:
        description = description.of_kind(_suited_kind(roles))
    data = list(file_data(roles, description.frame, is_x_given=bool(chosen.x)))
    figure = figure_from(scaled_as_text(data, described, description), description)
    marks = {series.mark for panel in figure.panels for series in panel.series}
    kind = marks.pop() if is_unstated and len(marks) == 1 else figure.kind
    unused = (
        c for c in columns if c not in (*roles.keys, *roles.measured) and c.title and any(c.cells)
    )
    return replace(figure, kind=kind, left_out=(*map(_why_unused, unused), *figure.left_out))


def _suited_kind(roles: Roles) -> Kind | None:
    """For a file with no text to say what is drawn. Lines and bars are told apart later."""
    stats = {column.stat for column in roles.measured} - {None}
    if "median" in stats and len(stats) >= BOX_PARTS:
        return "box"
    along = roles.keys[0] if len(roles.keys) == len(roles.measured) == 1 else None
    is_cloud = (
        along and along.is_numeric and not (along.is_time or along.is_sorted or along.is_clock)
    )
    return "scatter" if along and is_cloud and len(along.cells) > 2 else None


def _why_unused(column: Column) -> str:
    if len(set(column.texts)) == 1:
        return f"{column.title} is “{column.texts[0]}” in every row."
    return f"The column “{column.title}” is not drawn."


def _unplaced(figure: Figure, table: DataTable) -> Iterator[Diagnostic]:
    """One warning for each cause, on the first line that it applies to."""
    by_cause: dict[str, list[Unplaced]] = defaultdict(list)
    for value in figure.unplaced:
        by_cause[value.reason.partition(" for ")[0]].append(value)
    for first, *alike in by_cause.values():
        others = f", like {len(alike):,} more" if alike else ""
        message = f'"{first.text}" is not on the chart{others}: it {first.reason}'
        yield Diagnostic("warning", table.path, first.span.line, message)
