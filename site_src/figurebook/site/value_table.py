"""A figure's values, laid out as a reader would tabulate them: one table for each panel."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from figurebook.charts.numbers import is_same_measure, stat_names, with_full_unit
from figurebook.english.notation import written
from figurebook.model.figure import Axis, Figure, Panel, Point
from figurebook.summary.grouping import grouped

MOST_COLUMNS = 14
LEAST_FILLED = 1 / 3

T = TypeVar("T")
Numbered = Sequence[tuple[int, Point]]


class PrintedCell(NamedTuple):
    text: str
    points: str  # indices into Figure.points, for the script that highlights marks
    by_model: bool


class ValueRow(NamedTuple):
    labels: tuple[str, ...]
    cells: list[PrintedCell | None]  # None where no value is stated


class ValueTable(Struct, frozen=True):
    panel: str | None
    measure: str | None  # what the cells are, where the columns do not say so
    labels: tuple[str, ...]  # the headings over each row's labels
    columns: list[str]
    rows: list[ValueRow]


def value_tables(figure: Figure) -> list[ValueTable]:
    by_panel = grouped(enumerate(figure.points), lambda pair: pair[1].panel)
    panels = {panel.name: panel for panel in figure.panels}
    names = _in_order(panels, by_panel)
    return [_panel_table(panels.get(name, Panel(name)), by_panel[name]) for name in names]


def _panel_table(panel: Panel, points: Numbered) -> ValueTable:
    """When every value is approximate, the caption says so once, and no cell has a "~"."""
    if not all(point.approximate for _, point in points):
        return _table(panel, points)
    table = _table(panel, [(index, replace(point, approximate=False)) for index, point in points])
    note = f"{table.measure}, approximate" if table.measure else "Approximate values"
    return replace(table, measure=note)


def _table(panel: Panel, points: Numbered) -> ValueTable:
    series = _in_order((s.name for s in panel.series), (p.series for _, p in points))
    positions = _positions(panel.x, points)
    if any(point.stat for _, point in points):
        return _by_statistic(panel, points, named=series != [None])
    filled = len(points) / (len(series) * len(positions))
    scattered = len(series) > 1 and len(positions) > 0.8 * len(points)
    if scattered or filled < LEAST_FILLED or min(len(series), len(positions)) > MOST_COLUMNS:
        return _one_row_each(panel, points)
    cells = _cells(points, lambda point: (point.series, point.x_text))
    is_heatmap = any(each.mark == "heatmap" for each in panel.series)
    names = [_series_heading(panel, name) for name in series]
    in_columns = panel.y2 or (len(series) == 1 and not is_heatmap and _is_measure(panel, series[0]))
    measure = None if in_columns else _heading(panel.y, "") or None
    if len(positions) <= MOST_COLUMNS and (is_heatmap or len(series) > MOST_COLUMNS):
        rows = [
            ValueRow((name,), [cells.get((key, x)) for x in positions])
            for key, name in zip(series, names, strict=True)
        ]
        return ValueTable(panel.name, measure, (panel.series_title or "Series",), positions, rows)
    rows = [ValueRow((x,), [cells.get((key, x)) for key in series]) for x in positions]
    caption = None if len(names) == 1 and is_same_measure(names[0], panel.name) else panel.name
    return ValueTable(caption, measure, (_position_heading(panel),), names, rows)


def _by_statistic(panel: Panel, points: Numbered, named: bool) -> ValueTable:
    def labels(point: Point) -> tuple[str, ...]:
        return (point.x_text, point.series or "") if named else (point.x_text,)

    headings = stat_names(point for _, point in points) | {"outlier": "outliers", None: "value"}
    stats = _in_order(headings, (point.stat for _, point in points))
    cells = _cells(points, lambda point: (labels(point), point.stat))
    boxes = dict.fromkeys(labels(point) for _, point in points)
    position = _position_heading(panel)
    return ValueTable(
        panel.name,
        _heading(panel.y, "") or None,
        (position, panel.series_title or "Series") if named else (position,),
        [headings[stat].capitalize() for stat in stats],
        [ValueRow(box, [cells.get((box, stat)) for stat in stats]) for box in boxes],
    )


def _one_row_each(panel: Panel, points: Numbered) -> ValueTable:
    return ValueTable(
        panel.name,
        None,
        (panel.series_title or "Series", _position_heading(panel)),
        ["Value" if panel.y2 else _heading(panel.y, "Value")],
        [ValueRow((p.series or "", p.x_text), [_cell([(i, p)])]) for i, p in points],
    )


def _cells(points: Numbered, place: Callable[[Point], Hashable]) -> dict[Hashable, PrintedCell]:
    """Several values for one position share its cell."""
    groups = grouped(points, lambda pair: place(pair[1]))
    return {key: _cell(group) for key, group in groups.items()}


def _cell(points: Numbered) -> PrintedCell:
    return PrintedCell(
        "; ".join([written_value(point) for _, point in points]),
        " ".join([str(index) for index, _ in points]),
        any(point.basis == "model" for _, point in points),
    )


def _in_order(stated: Iterable[T], used: Iterable[T]) -> list[T]:
    """What is used, in the stated order, followed by what has no stated place."""
    present = dict.fromkeys(used)
    return [each for each in dict.fromkeys([*stated, *present]) if each in present]


def _positions(axis: Axis, points: Numbered) -> list[str]:
    if axis.scale == "category":
        return _in_order(axis.categories, (point.x_text for _, point in points))
    ordered = sorted((point for _, point in points), key=lambda p: (isinstance(p.x, str), p.x))
    return list(dict.fromkeys(point.x_text for point in ordered))


def _is_measure(panel: Panel, series: str | None) -> bool:
    return series is None or is_same_measure(series, panel.y.title)


def _heading(axis: Axis, otherwise: str) -> str:
    has_unit = axis.unit or axis.multiplier != 1
    return with_full_unit(axis.title or otherwise or ("Values" if has_unit else ""), axis)


def _position_heading(panel: Panel) -> str:
    return panel.x.title or {"category": "Category", "time": "Date"}.get(panel.x.scale, "Position")


def _series_heading(panel: Panel, name: str | None) -> str:
    """With two y axes, each column says its own unit."""
    on_second = any(each.name == name and each.axis == "y2" for each in panel.series)
    axis = panel.axis_on("y2" if on_second else "y")
    if name is None:
        return _heading(axis, "Value")
    return with_full_unit(name, axis) if panel.y2 or is_same_measure(name, axis.title) else name


def written_value(point: Point) -> str:
    """ "~32", "12 to 15", or with error bars "7.5 (7.1 to 7.9)"."""
    limits = (point.low, point.high)
    span = " to ".join("…" if v is None else written(v, point.precision) for v in limits)
    about = "~" if point.approximate else ""
    if point.y is None:
        return about + span
    centre = about + written(point.y, point.precision)
    return centre if limits == (None, None) else f"{centre} ({span})"
