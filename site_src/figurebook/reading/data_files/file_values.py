"""The values of a long or wide data file. Its cells are labels exactly as they are written."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from figurebook.english.lexicon import words
from figurebook.english.names import name_key
from figurebook.english.titles import without_unit
from figurebook.english.units import is_known, unit_symbol
from figurebook.model.data_table import DataTable
from figurebook.reading.binding.datum import Datum, Tier
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import Channel, Label, as_written, measuring_unit, name_label
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.listings.columns import Column
from figurebook.reading.listings.intervals import with_intervals
from figurebook.reading.listings.roles import Roles
from figurebook.reading.listings.tables import column_data
from figurebook.reading.prose.cues import POSITION_NOUNS

UNIT_HEADERS = words("unit of measure uom")
CHANNELS: tuple[Channel, ...] = ("category", "series", "panel")  # of the keys, from the last


def columns_in(table: DataTable) -> list[Column]:
    header, *body = table.rows
    columns = [
        Column(
            index,
            [Phrase.plain(title, header.line)],
            [Phrase.plain(row.cells[index], row.line) for row in body],
        )
        for index, title in enumerate(header.cells)
    ]
    units = next((column for column in columns if _holds_units(column)), None)
    return [_in_units(c, units) for c in columns if c is not units] if units else columns


def _holds_units(column: Column) -> bool:
    known = sum(is_known(unit_symbol(text)) for text in column.texts)
    return bool(column.nouns) and column.nouns <= UNIT_HEADERS and 2 * known > len(column.cells)


def _in_units(column: Column, units: Column) -> Column:
    """With each row's unit written after its number."""
    if not column.is_numeric or column.is_time or column.is_rank or column.distinct == 1:
        return column
    cells = [
        Phrase.plain(f"{cell.text} {unit}", cell.span.line) if value and not value.unit else cell
        for cell, value, unit in zip(column.cells, column.values, units.texts, strict=True)
    ]
    return Column(column.index, column.headers, cells)


def file_data(roles: Roles, frame: Frame, is_x_given: bool) -> Iterator[Datum]:
    measured = with_intervals(roles.measured, frame.form.kind)
    headers = _header_labels([each.column for each in measured], frame)
    is_wide = len(roles.keys) == 1 and len(measured) > 1 and not is_x_given
    is_open = is_wide and (not frame.has_numeric_x or any(x.is_ordinal for x in headers))
    keys = [
        _key_labels(key, None if is_open else CHANNELS[min(place, 2)], frame)
        for place, key in enumerate(reversed(roles.keys))
    ]
    if is_wide and _heads_the_row(roles.keys[0], headers):
        headers = [replace(header, title=roles.keys[0].title) for header in headers]
        keys = [[replace(label, title=None) for label in keys[0]]]
    for each, header in zip(measured, headers, strict=True):
        if len(roles.keys) > 1 and header.channel != "stat":
            header = replace(header, channel="name" if len(roles.keys) > 2 else "panel")
        own = (header,) if len(measured) > 1 or not keys else ()
        rows = zip(*keys[::-1], strict=True) if keys else [()] * len(each.column.cells)
        yield from column_data(each, [(*row, *own) for row in rows], Tier.LISTED, None)


def _heads_the_row(first: Column, headers: Sequence[Label]) -> bool:
    """In "Year, 2019, 2020" above names, "Year" is said of the headers, and not of the names."""
    is_time = name_key(first.title) in map(name_key, POSITION_NOUNS)
    return is_time and not first.is_numeric and all(header.is_ordinal for header in headers)


def _key_labels(column: Column, channel: Channel | None, frame: Frame) -> list[Label]:
    cells = {cell.text: cell for cell in column.filled_down}
    labels = {
        text: name_label(text) if column.is_code else as_written(cell)
        for text, cell in cells.items()
    }
    if len({label.key for label in labels.values()}) < len({name_key(text) for text in labels}):
        labels = {text: name_label(text) for text in labels}  # the versions 3.1 and 3.10
    layer = f"rows {channel}"
    for text, label in labels.items():
        part = channel or frame.vocabulary.known(label).channel
        labels[text] = replace(
            label, channel=part, layer=layer, title=column.title, unit=measuring_unit(text)
        )
    return [labels[cell.text] for cell in column.filled_down]


def _header_labels(columns: Sequence[Column], frame: Frame) -> list[Label]:
    """A column is named by its header, less its unit where that still tells it from the others."""
    names = [without_unit(column.title) for column in columns]
    counts = Counter(map(name_key, names))
    labels = []
    for column, name in zip(columns, names, strict=True):
        if frame.form.kind == "box" and column.stat:
            label = Label(column.stat, column.stat, "stat")
        else:
            is_apart = counts[name_key(name)] == 1
            label = as_written(Phrase.plain(name if is_apart else column.title))
            label = replace(label, channel=frame.vocabulary.known(label).channel)
        labels.append(label.at("columns"))
    return labels
