"""Reads back the points of a figure's own data.csv, which a user may have corrected."""

import math
from collections.abc import Sequence
from decimal import Decimal
from typing import get_args

from msgspec.structs import replace

from figurebook.english.lexicon import words
from figurebook.english.units import Unit
from figurebook.model.data_table import DataTable
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.figure import Axis, Figure, Point, Stat
from figurebook.reading.frame.axis_roles import Axes
from figurebook.reading.labels import key_for
from figurebook.reading.layout.observations import Observation, unit_of
from figurebook.sources.tables.cells import narrow, visible
from figurebook.sources.tables.export import column_names, unescaped

_YES = words("true yes 1 wahr vrai verdadero vero waar")  # as Excel has it, in its languages
_STATS: dict[str, Stat] = {stat: stat for stat in get_args(Stat)}


def exported_points(
    table: DataTable, described: Figure
) -> tuple[list[Observation], list[Diagnostic]]:
    """`described` tells what the file cannot: whether 2019 is a number or a label."""
    header, *rows = table.rows
    names = column_names(header.cells)
    points, axes, faults = [], [], []
    labels = {label for p in described.points for label in (p.panel, p.series, p.x_text)}
    spellings: dict[str, str] = {}
    for row in rows:
        texts = (text if text in labels else visible(text) for text in map(unescaped, row.cells))
        cells = dict(zip(names, texts, strict=True))
        # As in a text, "ferry" is the series "Ferry".
        cells["series"] = spellings.setdefault(key_for(cells["series"]), cells["series"])
        try:
            point, stated = _point(cells, row.line), _axes(cells)
        except ValueError as error:
            faults.append(Diagnostic("warning", table.path, row.line, f"row left out: {error}"))
        else:
            points.append(point)
            axes.append(stated)
    points = _positioned(_reconciled(points, described.points), described)
    return [_observed(*each, described) for each in zip(points, axes, strict=True)], faults


def _axes(cells: dict[str, str]) -> Axes | None:
    """As the row gives them. A file may lack these columns, and a row that was added, the cells."""
    x_title, title, unit = (cells.get(name) or None for name in ("x_title", "y_title", "y_unit"))
    multiplier = _number(cells, "y_multiplier")
    if not (x_title or title or unit or multiplier):
        return None
    return Axes(Axis(x_title), Axis(title, unit, multiplier=max(multiplier or 1, 1)))


def _observed(point: Point, stated: Axes | None, described: Figure) -> Observation:
    panel = next((p for p in described.panels if p.name == point.panel and described.points), None)
    if panel and not stated:
        own = (panel.axis_on(s.axis) for s in panel.series if s.name == point.series)
        stated = Axes(panel.x, next(own, panel.y))
    if stated is None:
        return Observation(point, Unit(), is_counted=False)
    series_title = panel.series_title if panel else None
    return Observation(point, unit_of(stated.y), True, stated.y.title, stated.x.title, series_title)


def _point(cells: dict[str, str], line: int) -> Point:
    y, low, high, precision, bin_low, bin_high = (
        _number(cells, name) for name in ("y", "low", "high", "precision", "bin_low", "bin_high")
    )
    x, label = cells["x"], cells["x_label"]
    stat = cells.get("stat", "").strip().lower()
    if y is None and (low is None or high is None):
        raise ValueError("give it a `y`, or both `low` and `high`")
    if stat and stat not in _STATS:
        raise ValueError(f"`stat` must be empty or one of {', '.join(_STATS)}")
    return Point(
        panel=cells.get("panel") or None,
        series=cells["series"] or None,
        x=x or label,
        x_text=label or x,
        y=y,
        low=low,
        high=high,
        stat=_STATS.get(stat),
        precision=precision if precision and precision > 0 else math.inf,
        approximate=cells.get("approximate", "").strip().lower() in _YES,
        line=line,
        basis="file",
        bin=None if bin_low is None or bin_high is None else (bin_low, bin_high),
    )


def _number(cells: dict[str, str], name: str) -> float | None:
    cell = cells.get(name, "")
    number = _as_number(cell.removesuffix("%"))
    if cell and number is None:
        raise ValueError(f'"{cell}" under `{name}` is not a plain number')
    return number


def _as_number(text: str) -> float | None:
    try:
        number = float(narrow(text))
    except ValueError:
        return None
    return number if math.isfinite(number) and "_" not in text else None


def _reconciled(points: Sequence[Point], described: Sequence[Point]) -> list[Point]:
    """A user corrects one cell, so what follows from that cell has to follow it."""
    places = {(point.panel, point.x_text, _key(point.x)) for point in described}
    labels = {(point.panel, point.x_text) for point in described}
    names = {(point.panel, point.x) for point in described if point.x == point.x_text}
    values = {(point.y, point.low, point.high, point.precision) for point in described}
    reconciled = []
    for point in points:
        if (point.panel, point.x_text, _key(point.x)) not in places:
            if (point.panel, point.x_text) in labels:
                point = replace(point, x_text=str(point.x))
            elif (point.panel, point.x) in names:
                point = replace(point, x=point.x_text)
        if (point.y, point.low, point.high, point.precision) not in values:
            point = replace(point, precision=_precision(point))
        reconciled.append(point)
    return reconciled


def _key(x: float | str) -> float | str:
    number = _as_number(x) if isinstance(x, str) else x
    return x if number is None else number


def _precision(point: Point) -> float:
    """The stated precision, unless a value has finer digits than that."""
    values = (value for value in (point.y, point.low, point.high) if value is not None)
    places = [
        int(Decimal(repr(value)).normalize().as_tuple().exponent) for value in values if value
    ]
    finest = float(f"1e{min(places, default=0)}")
    return min(finest, 1) if point.precision == math.inf else min(finest, point.precision)


def _positioned(points: Sequence[Point], described: Figure) -> list[Point]:
    """Positions become numbers in each panel that has nothing else, and was not read as labels."""
    labelled = {point.panel for point in points if isinstance(_key(point.x), str)}
    labelled |= {p.panel for p in described.points if isinstance(p.x, str) and _key(p.x) != p.x}
    return [p if p.panel in labelled else replace(p, x=_key(p.x)) for p in points]
