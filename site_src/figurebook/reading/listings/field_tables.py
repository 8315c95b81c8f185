"""Fields that were set as a table, and a table that was set as fields.

"| X-axis | Year |" is "X-axis: Year", and "| Ferry | blue | circle |" is "Ferry: blue, circle".
Lines such as "site=Ely; period=before; level=71" are the rows of a table.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from figurebook.model.outline import Block, Run
from figurebook.reading.language.looks import is_look
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import AXIS_WORDS
from figurebook.text.tables import table_of

FIELDS = ("x", "y", "chart type", "title")
LARGEST = 24  # rows


def fields_of(table: Block) -> list[Block]:
    """The rows of a table about the axes or the legend, as fields. Nothing for one of values."""
    rows = [[Phrase.of(cell) for cell in row.children] for row in table.children[1 : LARGEST + 2]]
    if not 0 < len(rows) <= LARGEST or min(map(len, rows)) < 2:
        return []
    has_axes = any(row[0].has(AXIS_WORDS) or " ".join(row[0].keys) in FIELDS for row in rows)
    has_values = any(len(cell) == 1 and cell.quantities for row in rows for cell in row[1:])
    is_legend = not has_values and all(any(map(is_look, row)) for row in rows)
    is_all_values = all(len(row[-1]) == 1 and row[-1].quantities for row in rows)
    is_grid_of_values = has_values and (len(rows[0]) > 2 or is_all_values) and len(rows) > 2
    if not is_legend and (not has_axes or is_grid_of_values):
        return []
    return [_field(row) for row in table.children[1:] if row.children[0].runs]


def _field(row: Block) -> Block:
    label, *cells = (cell for cell in row.children if cell.runs)
    runs = list(label.runs)
    for index, cell in enumerate(cells):
        runs += (Run(", " if index else ": ", cell.runs[0].span), *cell.runs)
    return Block("item", tuple(runs))


def with_record_tables(blocks: Sequence[Block]) -> Iterator[Block]:
    records = [(block, _record(block)) for block in blocks]
    for keys, group in groupby(records, lambda pair: [key.keys for key, _ in pair[1]]):
        alike = list(group)
        if not keys or len(alike) < 3:
            yield from (block for block, _ in alike)
            continue
        header = _row([key for key, _ in alike[0][1]])
        rows = (_row([value for _, value in record]) for _, record in alike)
        yield table_of([header, *rows])


def _record(block: Block) -> list[tuple[Phrase, Phrase]]:
    """A line's fields, if the first holds a name and the last a number."""
    if block.children or block.text.count("=") + block.text.count(":") < 2:
        return []
    parts = [part.split((":", "=")) for part in Phrase.of(block).split((";", ",", "|"))]
    if len(parts) < 2 or any(len(part) != 2 for part in parts):
        return []
    fields = [(key, value) for key, value in parts]
    return fields if fields[-1][1].quantities and not fields[0][1].quantities else []


def _row(cells: Sequence[Phrase]) -> list[Block]:
    return [Block("cell", (Run(cell.text, cell.span),)) for cell in cells]
