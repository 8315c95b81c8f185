"""Values as CSV, one row for each. `reading/data_files/` reads a figure's file back exactly."""

import csv
import io
from collections.abc import Iterable, Iterator

from figurebook.model.entry import Entry
from figurebook.model.figure import Figure, Point

COLUMNS = (
    *("panel", "series", "x", "x_label", "y", "low", "high"),
    *("stat", "approximate", "precision", "bin_low", "bin_high"),
    *("x_title", "y_title", "y_unit", "y_multiplier", "x_unit"),
)
# A spreadsheet runs a cell that starts with one of these. The apostrophe is the escape itself.
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")

CsvCell = str | float | None


def figure_csv(figure: Figure) -> bytes:
    return _csv(COLUMNS, _rows(figure))


def report_csv(entries: Iterable[Entry]) -> bytes:
    rows = ((e.source.slug, e.figure.title, *row) for e in entries for row in _rows(e.figure))
    return _csv(("figure", "title", *COLUMNS), rows)


def _rows(figure: Figure) -> Iterator[tuple[CsvCell, ...]]:
    """Away from its page, a value has to say what it measures."""
    axes: dict[tuple[str | None, str | None], tuple[CsvCell, ...]] = {}
    for panel in figure.panels:
        for series in panel.series:
            x, y = panel.x, panel.axis_on(series.axis)
            axes[panel.name, series.name] = x.title, y.title, y.unit, y.multiplier, x.unit
    for point in figure.points:
        yield *_cells(point), *axes.get((point.panel, point.series), (None, None, None, 1, None))


def _cells(point: Point) -> tuple[CsvCell, ...]:
    return (
        *(point.panel, point.series, point.x, point.x_text, point.y, point.low, point.high),
        *(point.stat, "true" if point.approximate else "false", point.precision),
        *(point.bin or (None, None)),
    )


def _csv(header: tuple[str, ...], rows: Iterable[tuple[CsvCell, ...]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows([cell if cell is None else _escaped(cell) for cell in row] for row in rows)
    # Without a BOM, Excel reads the file in the system's legacy encoding.
    return text.getvalue().encode("utf-8-sig")


def _escaped(cell: str | float) -> CsvCell:
    if isinstance(cell, str):
        return "'" + cell if cell.startswith(FORMULA_STARTS) else cell
    return plain_number(cell)


def plain_number(value: float) -> int | float:
    """32 for 32.0, in files that programs read."""
    return int(value) if value % 1 == 0 and abs(value) < 1e16 else value
