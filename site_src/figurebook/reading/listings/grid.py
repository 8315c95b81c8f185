"""A table as a rectangle of cells: Markdown, HTML, CSV and data files all come to this."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from figurebook.model.outline import Block
from figurebook.reading.language.phrase import Phrase

WIDEST = 400  # columns
MOST_HEADERS = 3  # rows


@dataclass(frozen=True)
class Grid:
    headers: list[list[Phrase]]
    rows: list[list[Phrase]]

    @property
    def width(self) -> int:
        return len(self.headers[0]) if self.headers else 0


def grid_of(table: Block) -> Grid:
    cells = _cells(table.children)
    width = 1 + max((left for _, left in cells), default=-1)
    blank = Phrase.plain("")
    rows = [
        [cells.get((top, left), blank) for left in range(width)]
        for top in range(len(table.children))
    ]
    depth = _header_depth(table.children)
    return Grid(rows[:depth], rows[depth:])


def _cells(rows: Sequence[Block]) -> dict[tuple[int, int], Phrase]:
    """By row and column. A cell that spans several is repeated in each."""
    cells: dict[tuple[int, int], Phrase] = {}
    for top, row in enumerate(rows):
        left = 0
        for cell in row.children:
            while (top, left) in cells:
                left += 1
            down = range(top, min(top + cell.rowspan, len(rows)))
            across = range(left, min(left + cell.colspan, WIDEST))
            cells |= dict.fromkeys(product(down, across), Phrase.of(cell))
    return cells


def _header_depth(rows: Sequence[Block]) -> int:
    """The first row, those marked as headers, and any under a header that spans."""
    depth = 1
    for top, row in enumerate(rows[:MOST_HEADERS]):
        if top < depth and any(cell.rowspan > 1 or cell.colspan > 1 for cell in row.children):
            depth = top + 2
        elif top == depth and all(cell.header for cell in row.children):
            depth = top + 1
    return min(depth, MOST_HEADERS)
