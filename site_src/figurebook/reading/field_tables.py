"""A table that describes the frame, as the fields that it would be in a list.

"| X-axis | Year |" is "X-axis: Year", and "| Ferry | blue | circle |" is "Ferry: blue, circle".
"""

from figurebook.model.outline import Block, Run
from figurebook.reading.language.looks import is_look
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import words

AXIS_WORDS = words("axis x-axis y-axis")
LARGEST = 24  # rows


def fields_of(table: Block) -> list[Block]:
    """Nothing for a table of values."""
    rows = [[Phrase.of(cell) for cell in row.children] for row in table.children[1 : LARGEST + 2]]
    if not 0 < len(rows) <= LARGEST or min(map(len, rows)) < 2:
        return []
    has_axes = any(row[0].has(AXIS_WORDS) or row[0].keys in (("x",), ("y",)) for row in rows)
    has_values = any(len(cell) == 1 and cell.quantities for row in rows for cell in row[1:])
    is_legend = not has_values and all(any(map(is_look, row)) for row in rows)
    if not is_legend and (not has_axes or (has_values and len(rows[0]) > 2 < len(rows))):
        return []
    return [_field(row) for row in table.children[1:] if row.children[0].runs]


def _field(row: Block) -> Block:
    label, *cells = (cell for cell in row.children if cell.runs)
    runs = list(label.runs)
    for index, cell in enumerate(cells):
        runs += (Run(", " if index else ": ", cell.runs[0].span), *cell.runs)
    return Block("item", tuple(runs))
