"""A table as a rectangle of cells: Markdown, HTML, CSV and data files all come to this."""

from dataclasses import dataclass

from figurebook.model.outline import Block
from figurebook.model.source import DataTable
from figurebook.reading.language.phrase import Phrase

WIDEST = 400


@dataclass(frozen=True)
class Grid:
    headers: list[list[Phrase]]
    rows: list[list[Phrase]]

    @property
    def width(self) -> int:
        return len(self.headers[0]) if self.headers else 0


def grid_of(table: Block) -> Grid:
    """A cell that spans rows or columns is repeated in each."""
    cells: dict[tuple[int, int], Phrase] = {}
    depth = 1
    for top, row in enumerate(table.children):
        left = 0
        for cell in row.children:
            while (top, left) in cells:
                left += 1
            phrase = Phrase.of(cell)
            for down in range(top, min(top + cell.rowspan, len(table.children))):
                cells |= {
                    (down, at): phrase for at in range(left, min(left + cell.colspan, WIDEST))
                }
        is_marked = all(cell.header for cell in row.children)
        spans_on = top < depth and any(
            cell.rowspan > 1 or cell.colspan > 1 for cell in row.children
        )
        depth = max(depth, top + 1 if is_marked and top == depth else 0, top + 2 if spans_on else 0)
    width = 1 + max((left for _, left in cells), default=-1)
    blank = Phrase.plain("")
    rows = [
        [cells.get((top, left), blank) for left in range(width)]
        for top in range(len(table.children))
    ]
    return Grid(rows[: min(depth, 3)], rows[min(depth, 3) :])


def grid_of_file(table: DataTable) -> Grid:
    width = max((len(row.cells) for row in table.rows), default=0)
    rows = [
        [Phrase.plain(cell, row.line) for cell in (*row.cells, *[""] * (width - len(row.cells)))]
        for row in table.rows
    ]
    return Grid(rows[:1], rows[1:])
