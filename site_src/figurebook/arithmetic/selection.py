"""Which values an assertion is about, given by their labels, and the cells that these pick out."""

import math
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from figurebook.arithmetic.derived import Derived, combined, derive, percentage
from figurebook.arithmetic.table import AXES, DIMS, Dim, Hole, Table, ValueCell, across, one_measure


class Selection(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The values that have one of the given labels on each dimension. No label means any."""

    panel: tuple[str, ...] = ()
    series: tuple[str, ...] = ()
    x: tuple[str, ...] = ()
    stat: tuple[str, ...] = ()  # a Point's stat, "iqr", "range", "error", or a named point's "x"
    start: str | float | None = None  # a stretch, with both its ends: labels, or places on x
    end: str | float | None = None
    without: tuple[str, ...] = ()  # labels that are left out
    diagonal: bool | None = None  # of a matrix: only the cells on it, or only those off it
    derived: Derived | None = None  # what is computed from the values,
    across: tuple[Dim, ...] = ()  # and along which dimensions

    def on(self, dim: Dim) -> tuple[str, ...]:
        labels: tuple[str, ...] = getattr(self, dim)
        return labels

    def naming(self, dim: Dim, labels: Sequence[str]) -> "Selection":
        return replace(self, **{dim: tuple(labels)})

    def freed(self, *dims: Dim) -> "Selection":
        return replace(self, **dict.fromkeys(dims, ()))

    def besides(self, dim: Dim) -> "Selection":
        """Of all the other labels on that dimension."""
        return replace(self.freed(dim), without=(*self.without, *self.on(dim)))

    def holds(self, cell: ValueCell, dims: Sequence[Dim]) -> bool:
        return all(not (labels := self.on(dim)) or cell.label(dim) in labels for dim in dims)


def resolve(table: Table, selection: Selection) -> list[ValueCell]:
    """No cell, if the selection has a label that the table lacks."""
    if (cells := table.selected.get(selection)) is None:
        cells = table.selected[selection] = _resolved(table, selection)
    return [*cells]


def _resolved(table: Table, selection: Selection) -> list[ValueCell]:
    if any(label not in table.places[dim] for dim in DIMS for label in selection.on(dim)):
        return []
    if selection.derived is None or not selection.across:
        return [] if selection.derived == "gap" else _stated(table, selection)
    if selection.derived == "share":
        return _shares(table, selection)
    dims, kind = selection.across, selection.derived
    is_stepwise = kind.endswith("step")  # its labels say where the steps end
    source = replace(selection.freed(*dims), without=()) if is_stepwise else selection
    runs = filter(one_measure, across(_parts(table, source), *dims))
    in_order = (sorted(run, key=lambda cell: table.place(cell, dims[0])) for run in runs)
    cells = [cell for run in in_order for cell in derive(kind, run)]
    if is_stepwise:
        return _without([cell for cell in cells if selection.holds(cell, dims)], selection)
    return cells


def lacks_values(table: Table, selection: Selection) -> bool:
    """Whether a value that was not placed, or could not be read, may belong to the selection."""
    is_one_place = all(selection.on(dim) or not table.varies(dim) for dim in AXES)
    return any(
        (hole.series or hole.x or not is_one_place)
        and (not hole.series or not selection.series or hole.series in selection.series)
        and (not hole.x or not selection.x or hole.x in selection.x)
        and not _is_elsewhere(table, selection, hole)
        for hole in table.holes
    )


def is_sampled(table: Table, selection: Selection) -> bool:
    """Whether it takes in a label, or an end of the x axis, for which the text gives no value."""
    is_bounded = selection.x or None not in (selection.start, selection.end)
    is_named = is_bounded and (selection.series or not table.places["series"])
    return not (table.has_labels or is_named) or not (all(table.has_ends) or is_bounded)


def _is_elsewhere(table: Table, selection: Selection, hole: Hole) -> bool:
    """Its series has a value at each position that is asked about."""
    is_unplaced = hole.series and not hole.x and selection.x and not table.varies("panel")
    return bool(is_unplaced) and {cell.x for cell in table.labelled("series", hole.series)} >= {
        *selection.x
    }


def bounds(table: Table, selection: Selection) -> tuple[Dim, float, float] | None:
    """The stretch as a dimension and two places on it; None if the table lacks one of its ends."""
    ends = (selection.start, selection.end)
    labels = [end for end in ends if isinstance(end, str)]
    for dim in reversed(AXES):
        if all(label in table.places[dim] for label in labels):
            low, high = (table.places[dim][end] if isinstance(end, str) else end for end in ends)
            low, high = -math.inf if low is None else low, math.inf if high is None else high
            return dim, min(low, high), max(low, high)
    return None


def _stated(table: Table, selection: Selection) -> list[ValueCell]:
    selection = selection if selection.stat else selection.naming("stat", [table.centre])
    first, *rest = [dim for dim in (*reversed(AXES), DIMS[-1]) if selection.on(dim)]
    cells = [cell for label in selection.on(first) for cell in table.labelled(first, label)]
    for dim in rest:
        labels = selection.on(dim)
        cells = [cell for cell in cells if getattr(cell, dim) in labels]
    if selection.start is not None or selection.end is not None:
        dim, low, high = bounds(table, selection) or ("x", math.inf, -math.inf)
        cells = [cell for cell in cells if low <= table.place(cell, dim) <= high]
    if selection.diagonal is not None:
        cells = [cell for cell in cells if is_on_diagonal(cell) == selection.diagonal]
    return _without(cells, selection)


def is_on_diagonal(cell: ValueCell) -> bool:
    """ "True cat" and "Predicted cat" name one class."""
    row, column = cell.series.lower(), cell.x.lower()
    return row == column or "" != row.partition(" ")[2] == column.partition(" ")[2]


def _without(cells: list[ValueCell], selection: Selection) -> list[ValueCell]:
    left_out = set(selection.without)
    return (
        [c for c in cells if left_out.isdisjoint((c.panel, c.series, c.x))] if left_out else cells
    )


def without_totals(table: Table, selection: Selection, dims: Sequence[Dim]) -> Selection:
    """A row of totals is no part of a sum and no rival in a ranking, unless it is named."""
    totals = [t for d in dims for t in table.totals if t in table.places[d] and not selection.on(d)]
    return replace(selection, without=(*selection.without, *totals)) if totals else selection


def _parts(table: Table, selection: Selection) -> list[ValueCell]:
    return _stated(table, without_totals(table, selection, selection.across))


def _shares(table: Table, selection: Selection) -> list[ValueCell]:
    """The named parts together, as a percentage of all the parts."""
    found = []
    for whole in across(_parts(table, selection.freed(*selection.across)), *selection.across):
        parts = [cell for cell in whole if selection.holds(cell, selection.across)]
        total = sum(cell.value for cell in whole)
        if 0 < len(parts) < len(whole) and total > 0 and one_measure(whole):
            found.append(percentage(combined(parts, "share", sum(c.value for c in parts)), total))
    return found
