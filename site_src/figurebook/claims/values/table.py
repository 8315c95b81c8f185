"""Values addressed by panel, series and position, and ways to select among them."""

import math
from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import cached_property

from msgspec import Struct

from figurebook.model.figure import Axis, Better


class Dim(IntEnum):
    PANEL = 0
    SERIES = 1
    X = 2


DIMS = tuple(Dim)
MOST_SCANNED = 200  # cells; a larger table is searched through an index
Key = tuple[str | None, ...]  # a label for each Dim; None where there is none
Names = Mapping[Dim, tuple[str, ...]]


class Measure(Struct, frozen=True):
    """What a value measures. Only values of one measure are compared with each other."""

    title: str = ""
    unit: str = ""
    better: Better | None = None
    scale: float = 1  # 1e6 where the title says "in millions"
    relative: bool = False  # a computed percentage of some other value


class Cell(Struct, frozen=True):
    key: Key
    value: float
    measure: Measure
    points: tuple[int, ...]  # the indices into Figure.points that it comes from
    precision: float
    approximate: bool = False
    reach: float = 0  # half the width of a value that is stated as a range

    def exceeds(self, other: "Cell", sign: int = 1) -> bool | None:
        """Whether it is higher (or lower, for a sign of -1); None when two ranges overlap."""
        lead, reach = sign * (self.value - other.value), self.reach + other.reach
        return None if reach and abs(lead) <= reach else lead > 0


class Layout(Struct, frozen=True):
    """What all the tables of one figure share."""

    places: Mapping[Dim, Mapping[str, float]]  # each label's coordinate, or else its rank
    ordered: frozenset[Dim]  # where the order of the labels means something
    dated: frozenset[Dim]  # where the labels are times
    x: Axis
    series_title: str
    numeric: bool  # positions are numbers
    complete: bool  # no sign that the figure has values which are not stated

    def varies(self, dim: Dim) -> bool:
        return len(self.places[dim]) > 1

    def place(self, cell: Cell, dim: Dim) -> float:
        return self.places[dim].get(cell.key[dim] or "", 0)


class Table(Struct, frozen=True, dict=True):  # a dict, for the cached properties
    cells: tuple[Cell, ...]
    layout: Layout
    what: str = ""  # of a derived table: "total", "gap"

    def having(self, cells: Iterable[Cell]) -> "Table":
        return Table(tuple(cells), self.layout, self.what)

    def named(self, names: Names) -> "Table":
        """The cells with one of the given labels on each dimension that they still have."""
        if not names:
            return self
        wanted = {dim: {None, *names[dim]} if self.what else set(names[dim]) for dim in names}
        cells: Iterable[Cell] = self.cells
        if len(self.cells) > MOST_SCANNED:
            last = max(wanted)
            found = (i for label in wanted[last] for i in self._indices.get((last, label), ()))
            cells = [self.cells[index] for index in sorted(found)]
        for dim, labels in wanted.items():
            cells = [cell for cell in cells if cell.key[dim] in labels]
        return self.having(cells)

    @cached_property
    def _indices(self) -> dict[tuple[int, str | None], list[int]]:
        found: dict[tuple[int, str | None], list[int]] = {}
        for index, cell in enumerate(self.cells):
            for label in enumerate(cell.key):
                found.setdefault(label, []).append(index)
        return found

    @cached_property
    def measures(self) -> frozenset[Measure]:
        return frozenset(cell.measure for cell in self.cells)

    @cached_property
    def extent(self) -> tuple[float, float]:
        """The lowest value and the highest."""
        values = [cell.value for cell in self.cells]
        return min(values, default=0), max(values, default=0)

    @property
    def largest(self) -> float:
        """The greatest size, of either sign."""
        return max(map(abs, self.extent))

    @property
    def has_negatives(self) -> bool:
        return self.extent[0] < 0

    def without(self, names: Names) -> "Table":
        """All but the cells that have every one of the given labels."""
        if not names:
            return self
        return self.having(cell for cell in self.cells if not matches(cell.key, names))

    def between(self, dim: Dim, low: float, high: float) -> "Table":
        if (low, high) == (-math.inf, math.inf):
            return self
        place = self.layout.place
        return self.having(
            c for c in self.cells if c.key[dim] is None or low <= place(c, dim) <= high
        )

    def labels(self, dim: Dim) -> tuple[str, ...]:
        """The labels in use, in the figure's order."""
        used = {label for cell in self.cells if (label := cell.key[dim]) is not None}
        return tuple(sorted(used, key=lambda label: (self.layout.places[dim].get(label, 0), label)))

    @cached_property
    def free(self) -> tuple[Dim, ...]:
        """The dimensions on which the cells differ."""
        columns = zip(*(cell.key for cell in self.cells), strict=True)
        return tuple(
            dim for dim, labels in zip(DIMS, columns, strict=False) if len(set(labels)) > 1
        )

    def measure_dims(self, names: Names) -> list[Dim]:
        """Where a name picks one measure out of several, and so has no rivals."""
        dims = names if len(self.measures) > 1 else ()
        return [dim for dim in dims if self.named({dim: names[dim]}).measures != self.measures]

    def across(self, *dims: Dim) -> dict[Key, list[Cell]]:
        """Groups of cells that differ only on `dims`, by what they share."""
        groups: dict[Key, list[Cell]] = {}
        for cell in self.cells:
            groups.setdefault(blank(cell.key, dims), []).append(cell)
        return groups

    def lines(self, along: Dim) -> dict[Key, list[Cell]]:
        """The groups across one dimension, each in that dimension's order."""
        return {
            key: sorted(cells, key=lambda cell: self.layout.place(cell, along))
            for key, cells in self.across(along).items()
        }


def blank(key: Key, dims: Iterable[Dim]) -> Key:
    labels = list(key)
    for dim in dims:
        labels[dim] = None
    return tuple(labels)


def keep(key: Key, dims: Iterable[Dim]) -> Key:
    labels: list[str | None] = [None] * len(key)
    for dim in dims:
        labels[dim] = key[dim]
    return tuple(labels)


def matches(key: Key, names: Names) -> bool:
    return all(key[dim] in labels for dim, labels in names.items())


def one_measure(cells: Iterable[Cell]) -> bool:
    return len({cell.measure for cell in cells}) == 1


def points_of(cells: Iterable[Cell]) -> tuple[int, ...]:
    return tuple(sorted({index for cell in cells for index in cell.points}))
