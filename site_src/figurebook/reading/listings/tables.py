"""The values of a table in the text, with its headers and its key cells for labels."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

from msgspec.structs import replace

from figurebook.reading.binding.datum import BOUND, GAP, NO_NUMBER, Datum, Omission, Tier, omitted
from figurebook.reading.binding.headings import sibling_labels
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import Labels, key_for
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.lines import Line
from figurebook.reading.listings.cells import noun_in, numbers_in
from figurebook.reading.listings.columns import Column, columns_of
from figurebook.reading.listings.entries import BOUNDS
from figurebook.reading.listings.grid import grid_of
from figurebook.reading.listings.intervals import Measured, with_intervals
from figurebook.reading.listings.roles import REMARKS, roles_of
from figurebook.reading.prose.scales import Scales
from figurebook.sources.tables.cells import is_missing

STATISTICS = re.compile(r"n|p|p[- ]value")  # the headers of a sample's size and a test's result


def table_data(line: Line, context: Labels, frame: Frame, scales: Scales) -> Iterator[Datum]:
    columns = columns_of(grid_of(line.block))
    roles = roles_of(columns, frame, scales, None)
    numbers = roles.measured or [column for column in columns if column.is_numeric]
    patchy = [] if numbers else [c for c in columns[1:] if any(c.values) and not c.is_time]
    keys = [key for key in _with_groups(roles.keys, columns) if key not in patchy]
    measured = with_intervals(numbers or patchy, frame.form.kind)
    plotted = _plotted([each.column for each in measured], keys, frame, scales)
    tier = Tier.COMMENTARY if line.part == "frame" else Tier.LISTED
    rows = list(zip(*(_row_labels(key, frame, scales) for key in keys), strict=True))
    across = _column_labels([each.column for each in measured], frame, scales)
    for each, own in zip(measured, across, strict=True):
        is_plotted = each.column in plotted
        own = own if len(plotted) > 1 or frame.form.kind == "box" or not is_plotted else ()
        labels = [
            (*context, *own[:-1], *chain(*row), *own[-1:])
            for row in rows or [()] * len(each.column.cells)
        ]
        note = Omission("left out", f"The column “{each.column.title}” is not drawn.")
        for datum in column_data(each, labels, tier, line):
            yield datum if is_plotted else replace(datum, omission=note)


def column_data(
    measured: Measured, labels: Sequence[Labels], tier: Tier, line: Line | None
) -> Iterator[Datum]:
    """Each cell that says anything: as a value, a gap, or something that is no number."""
    column = measured.column
    nouns = [noun_in(cell) for cell in column.cells]
    are_unlike = line is None and len(set(nouns) - {""}) > 1  # "100 CR" and "50 DR"
    for row, cell in enumerate(column.cells):
        value = None if are_unlike and nouns[row] else measured.value(row)
        numbers = numbers_in(cell) if column.stat == "outlier" else filter(None, [value])
        found = [
            Datum(number, cell.passage.span(number.start, number.end), labels[row], tier, line)
            for number in numbers
        ]
        if not (found or is_missing(cell.text.partition("^")[0]) or column.stat == "outlier"):
            found = [omitted(cell, labels[row], tier, line, _why_not(cell, line))]
        yield from (replace(d, bounds=measured.ends(row), measure=column.title) for d in found)


def _why_not(cell: Phrase, line: Line | None) -> Omission:
    if cell.key(0) in BOUNDS and cell.quantities:
        return BOUND
    return NO_NUMBER if line is None or any(map(str.isdigit, cell.text)) else GAP


def _with_groups(keys: list[Column], columns: Sequence[Column]) -> list[Column]:
    """In a text, the names that stand before the numbers are all labels, in their order."""
    leading = takewhile(
        lambda column: not column.is_numeric or column in keys or column.is_rank, columns
    )
    groups = [c for c in leading if not (c.is_numeric or c.nouns & REMARKS) and c.distinct > 1]
    return sorted({*keys, *groups}, key=lambda column: column.index)


def _plotted(
    columns: list[Column], keys: list[Column], frame: Frame, scales: Scales
) -> list[Column]:
    """A chart with one value axis draws one measure, and a box plot its statistics."""
    kind = frame.form.kind
    if kind == "box":
        return [column for column in columns if column.stat] or columns
    kept = [column for column in columns if not STATISTICS.fullmatch(column.title)] or columns
    best = max(kept, key=lambda column: len(column.nouns & scales.y_nouns), default=None)
    if best and kind == "scatter" and len(keys) > 1:
        return [best]
    has_one_axis = best and best.nouns & scales.y_nouns and not frame.has_two_measures
    if best and (kind in ("pie", "histogram") or (has_one_axis and not frame.form.several)):
        return [
            c for c in kept if c.unit.symbol == best.unit.symbol or key_for(c.title) in frame.legend
        ]
    return kept


def _row_labels(column: Column, frame: Frame, scales: Scales) -> list[Labels]:
    title = None if "\\" in column.title else column.title  # "True \ Predicted" titles two axes
    return [
        tuple(replace(label, layer=f"rows {column.index}", title=title) for label in labels)
        for labels in sibling_labels(column.filled_down, frame, scales)
    ]


def _column_labels(columns: Sequence[Column], frame: Frame, scales: Scales) -> list[Labels]:
    found: list[Labels] = [()] * len(columns)
    for height in range(max((len(column.headers) for column in columns), default=0), 0, -1):
        headers = [
            c.headers[-height] if height <= len(c.headers) else Phrase.plain("") for c in columns
        ]
        level = sibling_labels(headers, frame, scales)
        found = [
            (*above, *(label.at(f"columns {height}") for label in own))
            for above, own in zip(found, level, strict=True)
        ]
    return found
