"""A table's values, with its headers and its leading cells for labels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from msgspec.structs import replace as changed

from figurebook.reading.binding import cues
from figurebook.reading.binding.datum import Datum, Tier
from figurebook.reading.binding.headings import heading_of
from figurebook.reading.binding.regrouping import regrouped
from figurebook.reading.binding.scales import Scales
from figurebook.reading.binding.statistics import stat_mentions
from figurebook.reading.frame.axes import unit_in
from figurebook.reading.frame.frame import Frame
from figurebook.reading.grid import Grid
from figurebook.reading.labels import Label, named, without_remarks
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import stem, words
from figurebook.reading.lines import Line
from figurebook.text.tokens import Quantity

DERIVED = words(
    "total net change difference diff δ gap rank n sum cumulative growth delta # gain p p-value yoy"
)
ERRORS = words("error err sd se sem std stdev ± uncertainty ci")
REMARKS = words("color colour note notes remark comment trend marker style description")
TOTALS = words("total totals sum subtotal")
LOWS, HIGHS = words("low lower min minimum from start"), words("high upper max maximum to end")


@dataclass(frozen=True)
class Column:
    index: int
    headers: list[Phrase]
    cells: list[Phrase]
    values: list[Quantity | None]

    @property
    def stems(self) -> set[str]:
        return {stem(key) for header in self.headers for key in header.bare().keys}

    @property
    def title(self) -> str:
        return self.headers[-1].text

    @property
    def is_numeric(self) -> bool:
        filled = sum(
            1 for cell in self.cells if any(char.isdigit() for char in cell.text) or len(cell) > 3
        )
        found = sum(value is not None for value in self.values)
        return found > 0 and found >= 0.7 * filled and found >= 0.3 * len(self.cells)


def table_data(
    grid: Grid,
    context: tuple[Label, ...],
    frame: Frame,
    scales: Scales,
    line: Line | None,
) -> Iterator[Datum]:
    tier = Tier.COMMENTARY if line and line.part == "frame" else Tier.LISTED
    rows = [row for row in grid.rows if len({id(cell) for cell in row}) > 1]  # not a note across it
    columns = [_column(index, grid, rows) for index in range(grid.width)]
    keys = _key_columns(columns, frame, scales)
    measured = [column for column in columns if column.is_numeric and column not in keys]
    plotted = _plotted(measured, keys, frame, scales)
    key_labels = [_row_labels(column, frame, scales) for column in keys]
    for column in plotted:
        across = (
            _column_labels(column, frame, scales)
            if len(plotted) > 1 or frame.form.kind == "box"
            else ()
        )
        unit = unit_in(column.headers[-1]) if column.headers[-1] else None
        for row, quantity in enumerate(_values(column, measured, plotted)):
            down = tuple(label for labels in key_labels for label in labels[row])
            if quantity is None or (line and any(_is_total(key.cells[row], frame) for key in keys)):
                continue
            span = column.cells[row].passage.span(quantity.start, quantity.end)
            quantity = changed(quantity, unit=quantity.unit or unit)
            yield Datum(
                quantity,
                span,
                (*context, *across[:-1], *down, *across[-1:]),
                tier,
                line,
                measure=column.title,
            )


def _column(index: int, grid: Grid, rows: Sequence[list[Phrase]]) -> Column:
    cells = [row[index] for row in rows]
    headers = list(
        dict.fromkeys(
            header[index]
            for header in grid.headers
            if len({id(cell) for cell in header}) > 1 or len(grid.headers) == 1
        )
    )
    return Column(
        index, headers or [grid.headers[-1][index]], cells, [_value(cell) for cell in cells]
    )


def _value(cell: Phrase) -> Quantity | None:
    """ "~3.01 ★", "about 12 ms", and the accountant's "(86.0)" for a loss."""
    cell = regrouped(cell, joins_ranges=True) if len(cell) > 2 else cell
    if cell.keys[:1] + cell.keys[2:] == ("(", ")") and (loss := cell.quantity(1)):
        return changed(loss, value=-abs(loss.value), start=loss.start - 1, end=loss.end + 1)
    cell = cell.stripped(cues.SOFTENERS)
    rest = cell[1:].bare()
    return (
        cell.quantity(0) if len(rest) <= 3 and not rest.quantities[: 1 - rest.has(("^",))] else None
    )


def _key_columns(columns: list[Column], frame: Frame, scales: Scales) -> list[Column]:
    """The columns that say what a row is of, as against those that measure it."""
    if len(columns) < 2 or (
        len(columns[0].cells) == 1 and columns[0].is_numeric and frame.is_categorical
    ):
        return []
    if (
        columns[0].stems <= words("# no. rank index id")
        and columns[0].is_numeric
        and not columns[1].is_numeric
    ):
        columns = columns[1:]
    keys = [columns[0]]
    for position, column in enumerate(columns[1:], 1):
        is_last = not any(later.is_numeric for later in columns[position + 1 :])
        if column.stems & REMARKS or (column.is_numeric and is_last):
            continue
        is_leading = keys[-1].index == column.index - 1
        if (
            (not column.is_numeric
            and ((is_leading and not is_last) or not _tell_rows_apart(keys)))
            or (column.is_numeric
            and _holds_positions(column, keys, frame, scales))
        ):
            keys.append(column)
    return keys


def _holds_positions(column: Column, keys: list[Column], frame: Frame, scales: Scales) -> bool:
    has_numbers = any(key.is_numeric for key in keys)
    if frame.form.kind == "scatter":
        return (
            not has_numbers
            and not frame.axes.x.categories
            and not (column.stems & scales.y_nouns and not column.stems & scales.x_nouns)
        )
    repeats = len({cell.text for cell in column.cells}) < len(column.cells)
    return not _tell_rows_apart(keys) and (repeats or bool(column.stems & scales.x_nouns))


def _tell_rows_apart(keys: list[Column]) -> bool:
    rows = list(zip(*(_filled_down(key.cells) for key in keys), strict=True))
    return len({tuple(cell.text for cell in row) for row in rows}) > 0.75 * len(rows)


def _filled_down(cells: list[Phrase]) -> list[Phrase]:
    """A label that is written once holds for the blank cells below it."""
    filled: list[Phrase] = []
    for cell in cells:
        filled.append(cell or (filled[-1] if filled else cell))
    return filled


def _plotted(
    measured: list[Column], keys: list[Column], frame: Frame, scales: Scales
) -> list[Column]:
    if frame.form.kind == "box":
        return [column for column in measured if stat_mentions(column.headers[-1])] or measured
    declared = (
        [c for c in measured if frame.vocabulary.known(label := named(c.headers[-1])) is not label]
        if all(c.headers[-1] for c in measured)
        else []
    )
    kept = [
        c
        for c in measured
        if c in declared or not (_is_error(c) or c.stems & DERIVED - scales.y_nouns)
    ]
    kept = kept or measured[:1]
    if _is_range(kept):
        return kept[:1] if frame.form.kind == "bar" else kept
    has_one_measure = (
        frame.form.kind in ("pie", "histogram")
        and len(
            {c.values[0].unit if c.values[0] else None for c in kept}
            | {unit_in(c.headers[-1]) for c in kept if c.headers[-1]} - {None}
        )
        > 1
    )
    if has_one_measure or (frame.form.kind == "scatter" and len(keys) > 1):
        return [max(kept, key=lambda column: len(column.stems & scales.y_nouns))] if kept else []
    return kept


def _is_error(column: Column) -> bool:
    return bool(column.stems & ERRORS) and column.stems <= ERRORS | words(
        "standard bar 95 . dev deviation"
    )


def _is_range(columns: list[Column]) -> bool:
    return (
        len(columns) == 2
        and bool(columns[0].stems & LOWS and columns[1].stems & HIGHS)
        and len(columns[0].stems) <= 2
        and not columns[0].stems & {"income", "risk", "dose"}
    )


def _values(column: Column, measured: list[Column], plotted: list[Column]) -> list[Quantity | None]:
    """With the next column as their error, or as the top of their range, where it is that."""
    following = next(
        (c for c in measured if c.index == column.index + 1 and c not in plotted), None
    )
    if following is None or not (_is_error(following) or _is_range([column, following])):
        return column.values
    part = "error" if _is_error(following) else "high"
    pairs = zip(column.values, following.values, strict=True)
    return [
        changed(value, **{part: other.value}) if value and other and other.high is None else value
        for value, other in pairs
    ]


def _labels(cell: Phrase, frame: Frame, scales: Scales) -> tuple[Label, ...]:
    core = without_remarks(cell)
    if not core:
        return ()
    read = heading_of(cell, frame, scales).labels
    if (
        len(core) == 2
        and (count := core.quantity(0))
        and core.key(1).endswith("s")
        and not read[:1] == (frame.vocabulary.by_key.get(named(core).key),)
    ):
        return (
            replace(named(core), is_ordinal=True, number=None if count.high else count.value),
        )  # "7 days"
    is_whole = (len(read) == 1 and (read[0].channel != "position" or len(core) <= 3)) or len(read) > 1
    return read if is_whole and len(core.bare()) <= 6 else (frame.vocabulary.known(named(core)),)


def _row_labels(column: Column, frame: Frame, scales: Scales) -> list[tuple[Label, ...]]:
    title = column.title if "\\" not in column.title else None
    return [
        tuple(
            replace(label, layer=f"rows {column.index}", title=title)
            for label in _labels(cell, frame, scales)
        )
        for cell in _filled_down(column.cells)
    ]


def _column_labels(column: Column, frame: Frame, scales: Scales) -> tuple[Label, ...]:
    return tuple(
        label.at(f"columns {len(column.headers) - depth}")
        for depth, header in enumerate(column.headers)
        for label in _labels(header, frame, scales)
    )


def _is_total(cell: Phrase, frame: Frame) -> bool:
    return (
        cell.has(TOTALS)
        and len(cell.bare()) <= 2
        and named(cell).key not in frame.vocabulary.by_key
    )
