"""Gives a figure the values of its data file. What the text lists is kept, to be checked."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import cast, get_args

from msgspec.structs import replace

from figurebook.model.diagnostic import Diagnostic
from figurebook.model.figure import Axis, Figure, Kind, Mark, Panel, Point, Series
from figurebook.model.source import DataTable
from figurebook.reading.exported_points import exported_points
from figurebook.sources.tables.cells import amount_columns, is_missing
from figurebook.sources.tables.export import is_export

_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_CONTINUOUS = {"line", "scatter", "area"}


def with_data_file(
    described: Figure, table: DataTable, read_grid: Callable[[DataTable], Figure]
) -> Figure:
    """`read_grid` reads a long or wide table as it would one in the text."""
    if is_export(table.rows[0].cells):
        supplied = _from_export(described, table)
    else:
        supplied = read_grid(table)
        supplied = replace(supplied, diagnostics=tuple(_left_out(table, supplied)))
    return replace(supplied, listed=described.points, data_file=table.path, unplaced=())


def _left_out(table: DataTable, figure: Figure) -> Iterator[Diagnostic]:
    """One warning for the cells among the numbers that are none, and one for rows not drawn."""
    body = table.rows[1:]
    columns = amount_columns(body)
    measured = [column for column in columns if column] or columns
    stated = [(row.line, row.cells[column]) for row in body for column in measured]
    stated = [(line, cell) for line, cell in stated if not is_missing(cell)]
    words = [(line, cell) for line, cell in stated if not any(map(str.isdecimal, cell))]
    labels = {label for point in figure.points for label in (point.series, point.x_text)}
    if words := [(line, cell) for line, cell in words if cell not in labels]:
        message = f'"{words[0][1]}" is not a number, and is left out{_others(words)}'
        yield Diagnostic("warning", table.path, words[0][0], f"{message}; correct or empty it")
    shown = {point.line for point in figure.points} | {line for line, _ in words}
    if lost := sorted({line for line, _ in stated} - shown):
        advice = "give each row a label of its own, and each value as one number"
        message = f"this row is not on the chart{_others(lost)}; {advice}"
        yield Diagnostic("warning", table.path, lost[0], message)


def _others(alike: Sequence[object]) -> str:
    return f", like {len(alike) - 1:,} more" if len(alike) > 1 else ""


def _from_export(described: Figure, table: DataTable) -> Figure:
    points, faults = exported_points(table, described)
    by_panel: dict[str | None, list[Point]] = {}
    for point in points:
        by_panel.setdefault(point.panel, []).append(point)
    panels = tuple(_panel(name, own, described, by_panel) for name, own in by_panel.items())
    kind: Kind = described.kind
    if kind == "diagram" and panels:
        kind = panels[0].series[0].mark
    return replace(
        described,
        kind=kind,
        panels=panels or described.panels,
        points=tuple(points),
        diagnostics=tuple(faults),
    )


def _panel(
    name: str | None,
    points: list[Point],
    described: Figure,
    all_panels: dict[str | None, list[Point]],
) -> Panel:
    """The text's panel of that name, or one that was renamed, with room for the file's points."""
    renamed = [panel for panel in described.panels if panel.name not in all_panels]
    known = next((panel for panel in described.panels if panel.name == name), None)
    panel = known or (renamed[0] if len(renamed) == 1 else Panel(name))
    mark = panel.series[0].mark if panel.series else _mark(points, described.kind)
    names = dict.fromkeys(point.series for point in points)
    emptied = {point.series for point in described.points if point.panel == panel.name} - set(names)
    kept = {series.name: series for series in panel.series if series.name not in emptied}
    series = (*kept.values(), *(Series(new, mark) for new in names if new not in kept))
    continuous = {each.mark for each in series} <= _CONTINUOUS
    listed = {point.x_text for point in described.points if point.panel == panel.name}
    x = _position_axis(panel.x, points, listed, continuous)
    return replace(panel, name=name, series=series, x=x)


def _mark(points: list[Point], kind: Kind) -> Mark:
    if kind in get_args(Mark):
        return cast(Mark, kind)
    if any(point.stat for point in points):
        return "box"
    if all(point.bin for point in points):
        return "histogram"
    return "line" if _are_numbers(points) or _are_dates(points) else "bar"


def _position_axis(stated: Axis, points: list[Point], listed: set[str], continuous: bool) -> Axis:
    if continuous and _are_numbers(points):
        return replace(stated, scale="log" if stated.scale == "log" else "linear", categories=())
    if continuous and _are_dates(points):
        return replace(stated, scale="time", categories=())
    labels = dict.fromkeys(point.x_text for point in points)
    kept = (name for name in stated.categories if name in labels or name not in listed)
    return replace(stated, scale="category", categories=tuple(dict.fromkeys((*kept, *labels))))


def _are_numbers(points: list[Point]) -> bool:
    return not any(isinstance(point.x, str) for point in points)


def _are_dates(points: list[Point]) -> bool:
    return all(_ISO_DATE.fullmatch(str(point.x)) for point in points)
