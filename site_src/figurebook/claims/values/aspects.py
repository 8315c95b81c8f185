"""What a figure plots beside its values: the parts of a box, error bars, a diagonal."""

from collections.abc import Callable, Collection, Mapping, Sequence

from msgspec import structs

from figurebook.claims.values.derived import derive, tidy
from figurebook.claims.values.table import Cell, Dim, Measure, Table, blank
from figurebook.model.figure import Point


def box_aspects(stats: Mapping[str, Table]) -> dict[str, Table]:
    aspects = {}
    for what, low, high in (("interquartile range", "q1", "q3"), ("range", "min", "max")):
        if low in stats and high in stats:
            tops = {cell.key: cell for cell in stats[high].cells}
            cells = (
                derive(cell.key, top.value - cell.value, [cell, top])
                for cell in stats[low].cells
                if (top := tops.get(cell.key))
            )
            aspects[what] = Table(tuple(cells), stats[low].layout, what)
    if stats:
        every = tuple(cell for table in stats.values() for cell in table.cells)
        aspects["any"] = Table(every, next(iter(stats.values())).layout)
    return aspects


def range_aspects(values: Table, points: Sequence[Point]) -> dict[str, Table]:
    bounded = [
        (cell, point.low, point.high)
        for cell in values.cells
        if (point := points[cell.points[0]]).low is not None and point.high is not None
    ]

    def table(what: str, ranges: bool, of: Callable[[float, float], float]) -> Table:
        cells = (
            structs.replace(cell, value=tidy(of(low, high)), reach=0)
            for cell, low, high in bounded
            if bool(cell.reach) == ranges
        )
        return Table(tuple(cells), values.layout, what)

    tables = (
        table("error bar", False, lambda low, high: (high - low) / 2),
        table("range", True, lambda low, high: high - low),
        table("min", True, min),
        table("max", True, max),
    )
    return {aspect.what: aspect for aspect in tables if aspect.cells}


def diagonal(values: Table) -> dict[str, Table]:
    """Of a matrix whose rows and columns have the same labels."""
    rows, columns = (_unprefixed(values.layout.places[dim]) for dim in (Dim.SERIES, Dim.X))
    if len(rows) < 2 or set(rows.values()) != set(columns.values()):
        return {}
    on: list[Cell] = []
    off: list[Cell] = []
    for cell in values.cells:
        is_on = rows.get(cell.key[Dim.SERIES]) == columns.get(cell.key[Dim.X])
        (on if is_on else off).append(cell)
    each = structs.replace(unplaced(values.having(on)), what="diagonal cell")
    return {"diagonal": each, "off the diagonal": values.having(off)}


def _unprefixed(labels: Collection[str]) -> dict[str | None, str]:
    """ "Predicted cat" and "Predicted dog" as "cat" and "dog"."""
    is_shared = len({label.partition(" ")[0] for label in labels}) == 1
    return {label: (label.partition(" ")[2] if is_shared else label).lower() for label in labels}


def horizontal(values: Table) -> Table:
    """Of named points: their positions, as values."""
    axis = values.layout.x
    measure = Measure(axis.title or "", axis.unit or "", axis.better)
    cells = (
        Cell(blank(cell.key, [Dim.X]), x, measure, cell.points, abs(x) / 1e3 or 1, cell.approximate)
        for cell in values.cells
        for x in [values.layout.place(cell, Dim.X)]
    )
    return Table(tuple(cells), values.layout, (axis.title or "position").split(" (")[0].lower())


def unplaced(table: Table) -> Table:
    """Named points, to be compared with each other wherever they stand."""
    return table.having(structs.replace(c, key=blank(c.key, [Dim.X])) for c in table.cells)


def unnamed(table: Table) -> Table:
    """Named points, as one line."""
    return table.having(structs.replace(c, key=blank(c.key, [Dim.SERIES])) for c in table.cells)
