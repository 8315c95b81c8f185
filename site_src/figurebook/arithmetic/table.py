"""A figure's values, addressed by panel, series, position and statistic."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from figurebook.model.figure import Axis, Better

Dim = Literal["panel", "series", "x", "stat"]
AXES: tuple[Dim, ...] = ("panel", "series", "x")
DIMS: tuple[Dim, ...] = (*AXES, "stat")


class Measure(Struct, frozen=True):
    """What a value measures. Only values of one measure are ranked, compared or added."""

    title: str = ""
    unit: str = ""
    multiplier: float = 1  # 1e6 where 17 stands for 17 million
    better: Better | None = None


class ValueCell(Struct, frozen=True):
    """One value, stated or derived. It has the label "" on a dimension where it has none."""

    panel: str
    series: str
    x: str
    stat: str  # "median", "q1"; or of a derived value, "total", "gap", "change"
    value: float
    measure: Measure
    points: tuple[int, ...]  # the indices into Figure.points that it comes from
    place: float = 0  # its position as a number: a coordinate, a time or a rank
    precision: float = 1
    approximate: bool = False
    reach: float = 0  # half the width of a value that is stated as a range

    def label(self, dim: Dim) -> str:
        found: str = getattr(self, dim)
        return found

    def exceeds(self, other: "ValueCell", sign: int = 1) -> bool | None:
        """Whether it is higher (or lower, for a sign of -1); None when two ranges overlap."""
        lead, reach = sign * (self.value - other.value), self.reach + other.reach
        return None if reach and abs(lead) <= reach else lead > 0


class Hole(Struct, frozen=True):
    """A value that the figure has and the table lacks. A label of "" stands for any."""

    series: str = ""
    x: str = ""


class Table(Struct, frozen=True, dict=True):  # a dict, for the cached properties
    cells: tuple[ValueCell, ...]
    places: Mapping[Dim, Mapping[str, float]]  # each label's coordinate, time or rank
    ordered: frozenset[Dim]  # where the order of the labels means something
    dated: frozenset[Dim]  # where the labels are times
    x: Axis
    series_title: str = ""
    numeric: bool = False  # the positions' labels are numbers
    centre: str = ""  # the statistic that is meant when none is named: a box's median
    parts: Dim | None = None  # along which the values add up to a whole
    totals: frozenset[str] = frozenset()  # labels such as "All regions", which are not ranked
    holes: tuple[Hole, ...] = ()
    has_labels: bool = True  # each series and category that the text declares has values
    has_ends: tuple[bool, bool] = (True, True)  # the values reach each end of the x axis

    @property
    def complete(self) -> bool:
        """False where the text shows that its values are only some of those drawn."""
        return self.has_labels and all(self.has_ends)

    def labels(self, dim: Dim) -> tuple[str, ...]:
        return self._labels[dim]

    def varies(self, dim: Dim) -> bool:
        return len(self.places[dim]) > 1

    def place(self, cell: ValueCell, dim: Dim) -> float:
        return cell.place if dim == "x" else self.places[dim].get(cell.label(dim), 0)

    def labelled(self, dim: Dim, label: str) -> Sequence[ValueCell]:
        return self._by_label.get((dim, label), ())

    def lines(self, cells: Iterable[ValueCell], along: Dim) -> list[list[ValueCell]]:
        """The runs of two or more values of one measure along a dimension, each in its order."""
        runs = (run for run in across(cells, along) if len(run) > 1 and one_measure(run))
        return [sorted(run, key=lambda cell: self.place(cell, along)) for run in runs]

    def spans(self, number: float) -> bool:
        """Whether it is of the size of some series: from half its least to twice its greatest."""
        return any(low / 2 <= abs(number) <= high * 2 for low, high in self._sizes)

    @cached_property
    def stated(self) -> dict[int, ValueCell]:
        """The cell of each point, by its index. Those that are derived from it come later."""
        found: dict[int, ValueCell] = {}
        for cell in self.cells:
            found.setdefault(cell.points[0], cell)
        return found

    @cached_property
    def selected(self) -> dict[Hashable, list[ValueCell]]:
        """What `resolve` has found so far. A clause's readings ask for the same cells often."""
        return {}

    @cached_property
    def measures(self) -> frozenset[Measure]:
        return frozenset(cell.measure for cell in self.cells)

    @cached_property
    def has_negatives(self) -> bool:
        return any(cell.value < 0 for cell in self.cells)

    @cached_property
    def is_fractions(self) -> bool:
        return all(abs(cell.value) <= 1 for cell in self.cells)

    @cached_property
    def is_percent(self) -> bool:
        return any(measure.unit == "%" for measure in self.measures)

    @cached_property
    def _sizes(self) -> list[tuple[float, float]]:
        series = alike_on(self.cells, ["series"]).values()
        sizes = ([abs(cell.value) for cell in cells] for cells in series)
        return [(min(own), max(own)) for own in sizes]

    @cached_property
    def course(self) -> Dim | None:
        """The dimension along which values rise and fall: time, or else an ordered x axis."""
        dims: tuple[Dim, ...] = ("x", "series", "panel")
        return next((d for among in (self.dated, self.ordered) for d in dims if d in among), None)

    @cached_property
    def _labels(self) -> dict[Dim, tuple[str, ...]]:
        return {dim: tuple(sorted(at, key=at.__getitem__)) for dim, at in self.places.items()}

    @cached_property
    def _by_label(self) -> dict[tuple[Dim, str], list[ValueCell]]:
        found: dict[tuple[Dim, str], list[ValueCell]] = {}
        for cell in self.cells:
            for dim in DIMS:
                found.setdefault((dim, getattr(cell, dim)), []).append(cell)
        return found


def alike_on(cells: Iterable[ValueCell], dims: Iterable[Dim]) -> dict[object, list[ValueCell]]:
    """Groups of cells, by the labels that they share on `dims`."""
    key = attrgetter("__class__", *dims)
    groups: dict[object, list[ValueCell]] = {}
    for cell in cells:
        groups.setdefault(key(cell), []).append(cell)
    return groups


def across(cells: Iterable[ValueCell], *dims: Dim) -> list[list[ValueCell]]:
    """Groups of cells that differ only on `dims`."""
    return list(alike_on(cells, [dim for dim in DIMS if dim not in dims]).values())


def varying(cells: Sequence[ValueCell]) -> tuple[Dim, ...]:
    return tuple(dim for dim in DIMS if len({getattr(cell, dim) for cell in cells}) > 1)


def one_measure(cells: Sequence[ValueCell]) -> bool:
    return all(cell.measure == cells[0].measure for cell in cells)


def points_of(cells: Iterable[ValueCell]) -> tuple[int, ...]:
    return tuple(sorted({index for cell in cells for index in cell.points}))
