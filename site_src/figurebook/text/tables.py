"""Cells as a table block, whatever they were written in."""

from collections.abc import Iterable

from figurebook.model.outline import Block


def table_of(rows: Iterable[Iterable[Block]]) -> Block:
    return Block("table", children=tuple(Block("row", children=tuple(row)) for row in rows))
