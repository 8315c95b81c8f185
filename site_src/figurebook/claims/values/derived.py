"""Tables computed from a table, so that "the largest gap" is judged like "the largest value"."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

from msgspec import structs

from figurebook.claims.values.table import (
    Cell,
    Dim,
    Key,
    Measure,
    Table,
    blank,
    one_measure,
    points_of,
)

PERCENT = Measure(unit="%", relative=True)
FINEST = 1e-7  # of its size: the precision of a sum whose parts differ greatly
DIGITS = 12  # drops the noise of binary arithmetic, so that 0.3 - 0.1 ties with 0.2


def tidy(value: float) -> float:
    return float(f"{value:.{DIGITS}g}")


def derive(key: Key, value: float, parts: Sequence[Cell], measure: Measure | None = None) -> Cell:
    return Cell(
        key,
        tidy(value),
        measure or parts[0].measure,
        points_of(parts),
        precision=0.1 if measure else max(min(p.precision for p in parts), abs(value) * FINEST),
        approximate=any(part.approximate for part in parts),
        reach=0 if measure else sum(part.reach for part in parts),
    )


def _reduced(
    table: Table, dims: Sequence[Dim], what: str, reduce: Callable[[list[float]], float]
) -> Table:
    cells = (
        derive(key, reduce([cell.value for cell in group]), group)
        for key, group in table.across(*dims).items()
        if one_measure(group)
    )
    return Table(tuple(cells), table.layout, what)


def totals(table: Table, *dims: Dim) -> Table:
    return _reduced(table, dims, "total", sum)


def means(table: Table, *dims: Dim) -> Table:
    return _reduced(table, dims, "mean", lambda values: sum(values) / len(values))


def spreads(table: Table, dim: Dim) -> Table:
    """From the lowest to the highest along `dim`: for two series, the gap between them."""
    several = [cell for group in table.across(dim).values() if len(group) > 1 for cell in group]
    what = "gap" if len(table.labels(dim)) == 2 else "spread"
    return _reduced(table.having(several), [dim], what, lambda values: max(values) - min(values))


def shares(parts: Table, whole: Table, *dims: Dim) -> Table:
    """Each part as a percentage of the whole's total across `dims`."""
    sums = {cell.key: cell for cell in totals(whole, *dims).cells if cell.value > 0}
    cells = (
        derive(part.key, 100 * part.value / total.value, [part], PERCENT)
        for part in parts.cells
        if (total := sums.get(blank(part.key, dims)))
    )
    return Table(tuple(cells), parts.layout, "share")


def changes(table: Table, along: Dim, *, relative: bool = False, stepwise: bool = False) -> Table:
    """From first to last on each line; or from step to step, each named for where it ends."""
    cells = []
    for key, line in table.lines(along).items():
        if len(line) < 2 or not one_measure(line):
            continue
        for start, end in pairwise(line) if stepwise else [(line[0], line[-1])]:
            at, change = end.key if stepwise else key, end.value - start.value
            if not relative:
                cells.append(derive(at, change, [start, end]))
            elif start.value:
                cells.append(derive(at, 100 * change / abs(start.value), [start, end], PERCENT))
    return Table(tuple(cells), table.layout, "change")


def stacked(table: Table) -> Table:
    """The height of the top of each part of a stack, whichever end it is built from."""
    cells = [
        derive(part.key, height, [part])
        for line in table.lines(Dim.SERIES).values()
        for parts in (line, line[::-1])
        for part, height in zip(parts, accumulate(cell.value for cell in parts), strict=True)
    ]
    return Table(tuple(cells), table.layout, "height")


def negated(table: Table, what: str) -> Table:
    """A change of -3 as a fall of 3."""
    cells = tuple(structs.replace(cell, value=-cell.value) for cell in table.cells)
    return Table(cells, table.layout, what)


def sizes(table: Table) -> Table:
    cells = tuple(structs.replace(cell, value=abs(cell.value)) for cell in table.cells)
    return Table(cells, table.layout, table.what or "size")


def ranked(table: Table, sign: int, dims: Sequence[Dim], rank: int = 1, count: int = 1) -> Table:
    """The cells that hold the given places, counted from the top (or the bottom) across `dims`."""
    return table.having(
        cell
        for group in table.across(*dims).values()
        if one_measure(group)
        for cell in sorted(group, key=lambda cell: -sign * cell.value)[rank - 1 : rank - 1 + count]
    )


def ends(table: Table, along: Dim, index: int) -> Table:
    """The first (0) or last (-1) cell of each line."""
    return table.having(line[index] for line in table.lines(along).values())
