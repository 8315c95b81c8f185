"""A table's values, with its headers and its leading cells for labels."""

from collections.abc import Iterator

from msgspec.structs import replace

from figurebook.english.lexicon import words
from figurebook.english.tokens import Quantity
from figurebook.reading.binding.columns import (
    Column,
    are_bounds,
    are_range,
    columns_of,
    key_columns,
    plotted_columns,
)
from figurebook.reading.binding.datum import Datum, Tier
from figurebook.reading.binding.headings import heading_of
from figurebook.reading.binding.scales import Scales
from figurebook.reading.frame.frame import Frame
from figurebook.reading.grid import Grid
from figurebook.reading.labels import Labels, named, without_remarks
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.lines import Line

TOTALS = words("total totals sum subtotal")
GAPS = (("δ",), ("diff",), ("difference",))


def table_data(
    grid: Grid, context: Labels, frame: Frame, scales: Scales, line: Line | None
) -> Iterator[Datum]:
    """`line` is None for a data file, every row of which is data."""
    columns = columns_of(grid)
    keys = key_columns(columns, frame, scales)
    measured = [column for column in columns if column.is_numeric and column not in keys]
    plotted = plotted_columns(measured, keys, frame, scales)
    tier = Tier.COMMENTARY if line and line.part == "frame" else Tier.LISTED
    rows = list(zip(*(_row_labels(key, frame, scales) for key in keys), strict=True)) or [()]
    totals = {
        row
        for key in keys
        for row, cell in enumerate(key.cells)
        if line and _is_derived(cell, frame)
    }
    for column in plotted:
        is_labelled = len(plotted) > 1 or frame.form.kind == "box"
        across = _column_labels(column, frame, scales) if is_labelled else ()
        for row, quantity in enumerate(_values(column, measured, plotted)):
            if quantity and row not in totals:
                down = (label for labels in rows[row] for label in labels)
                labels = (*context, *across[:-1], *down, *across[-1:])
                span = column.cells[row].passage.span(quantity.start, quantity.end)
                in_unit = replace(quantity, unit=quantity.unit or column.unit)
                bounds = _bounds(measured, row)
                yield Datum(in_unit, span, labels, tier, line, bounds=bounds, measure=column.title)


def _values(column: Column, measured: list[Column], plotted: list[Column]) -> list[Quantity | None]:
    """With the next column as their error, or as the top of their range, where it is that."""
    following = next((other for other in measured if other.index == column.index + 1), None)
    if following is None or following in plotted:
        return column.values
    if not (following.is_error or are_range([column, following])):
        return column.values
    part = "error" if following.is_error else "high"
    return [
        replace(value, **{part: other.value}) if value and other and other.high is None else value
        for value, other in zip(column.values, following.values, strict=True)
    ]


def _bounds(measured: list[Column], row: int) -> tuple[float, float] | None:
    low, high = (c.values[row] for c in measured[1:]) if are_bounds(measured) else (None, None)
    return (low.value, high.value) if low and high else None


def _labels(cell: Phrase, frame: Frame, scales: Scales) -> Labels:
    """A cell is a name whatever it says, unless it is a position or names something declared."""
    core = without_remarks(cell)
    if len(core) < 2 and not (core and frame.form.kind == "box"):
        return (frame.vocabulary.known(named(core)),) if core else ()
    whole = named(core)
    count = core.quantity(0) if len(core) == 2 and core.keys[1].endswith("s") else None
    if count and count.high is None and whole.key not in frame.vocabulary.by_key:  # "7 days"
        return (replace(whole, is_ordinal=True, number=count.value),)
    read = heading_of(cell, frame, scales).labels
    channels = {label.channel for label in read}
    is_sure = "name" not in channels and (len(core) <= 3 or "position" not in channels)
    return read if read and is_sure and len(core.bare()) <= 6 else (frame.vocabulary.known(whole),)


def _row_labels(column: Column, frame: Frame, scales: Scales) -> list[Labels]:
    header = column.headers[-1].text
    title = None if "\\" in header else header  # "True \ Predicted" titles two axes
    texts = {cell.text: cell for cell in column.filled_down}
    labels = {
        text: tuple(
            replace(x, layer=f"rows {column.index}", title=title)
            for x in _labels(cell, frame, scales)
        )
        for text, cell in texts.items()
    }
    return [labels[cell.text] for cell in column.filled_down]


def _column_labels(column: Column, frame: Frame, scales: Scales) -> Labels:
    return tuple(
        label.at(f"columns {len(column.headers) - depth}")
        for depth, header in enumerate(column.headers)
        for label in _labels(header, frame, scales)
    )


def _is_derived(cell: Phrase, frame: Frame) -> bool:
    """A row of totals, or of the differences between the others."""
    is_total = cell.has(TOTALS) and cell.key(0).isalpha() and len(cell.bare()) <= 2
    is_gap = cell.bare().keys in GAPS and frame.form.kind != "table"
    return (is_total or is_gap) and named(cell).key not in frame.vocabulary.by_key
