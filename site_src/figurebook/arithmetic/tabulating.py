"""A Figure's points as a Table."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from figurebook.arithmetic.derived import combined, tidy
from figurebook.arithmetic.table import DIMS, Dim, Hole, Measure, Table, ValueCell, across
from figurebook.english.labels import are_in_order, is_total, stages
from figurebook.english.periods import timeline
from figurebook.english.scanner import scan
from figurebook.english.titles import unit_in, without_unit
from figurebook.english.tokens import Quantity
from figurebook.model.figure import Axis, Figure, Panel, Point, Unplaced

JOINED_MARKS = ("line", "area", "histogram")
SHORT_OF_END = 0.1  # of the x axis: values that stop further from its end do not show the end
SPANS = {"iqr": ("q1", "q3"), "range": ("min", "max")}


def table_of(figure: Figure) -> Table:
    panel = next((p for p in figure.panels if p.x.title), next(iter(figure.panels), Panel(None)))
    cells = _without_idle_panels(list(_stated(figure)), bool(figure.data_file))
    if is_scatter := _are_named_points(figure, cells):
        cells = [replace(cell, series="", x=cell.series) for cell in cells]
    coordinates = {cell.x: cell.place for cell in cells if not math.isnan(cell.place)}
    places, dated = _places(figure, cells)
    if has_coordinates := len(coordinates) == len(places["x"]):
        places["x"] = coordinates
    else:
        cells = [replace(cell, place=places["x"].get(cell.x, 0)) for cell in cells]
    stats = {cell.stat for cell in cells}
    cells += _spreads(figure, cells)
    cells += _positions(cells, panel.x) if is_scatter else ()
    places["stat"] = _ranked(cell.stat for cell in cells)
    is_joined = any(s.mark in JOINED_MARKS for p in figure.panels for s in p.series)
    is_ordered = has_coordinates or are_in_order(list(places["x"]))
    is_ordered = is_ordered or (is_joined and figure.kind != "table")
    sampled = list(coordinates.values()) if is_joined and not figure.data_file else []
    return Table(
        tuple(cells),
        places,
        ordered=dated | {"x"} if is_ordered else dated,
        dated=dated,
        x=replace(panel.x, title=panel.series_title) if is_scatter else panel.x,
        series_title=next((p.series_title for p in figure.panels if p.series_title), ""),
        numeric=has_coordinates and not is_scatter,
        centre=next((stat for stat in ("", "median", "mean") if stat in stats), ""),
        parts=_parts(figure),
        totals=frozenset(label for dim in DIMS for label in _totals(places[dim])),
        holes=_holes(figure),
        has_labels=bool(figure.data_file) or _has_all_declared(figure),
        has_ends=_has_ends(panel.x, sampled),
    )


def _stated(figure: Figure) -> Iterator[ValueCell]:
    measures = {
        (panel.name, series.name): _measure(panel.axis_on(series.axis))
        for panel in figure.panels
        for series in panel.series
    }
    for index, point in enumerate(figure.points):
        low, high = (point.low, point.high) if point.y is None else (point.y, point.y)
        if low is not None and high is not None and _is_usable(low) and _is_usable(high):
            yield ValueCell(
                point.panel or "",
                point.series or "",
                point.x_text,
                point.stat or "",
                value=low if low == high else tidy((low + high) / 2),
                measure=_own_measure(point, measures.get((point.panel, point.series), Measure())),
                points=(index,),
                place=_coordinate(point),
                precision=point.precision or 1,
                approximate=point.approximate,
                reach=abs(high - low) / 2,
            )


def _is_usable(number: float) -> bool:
    return not number or 1e-100 < abs(number) < 1e100


def _measure(axis: Axis) -> Measure:
    """An axis's unit is as it was written: "$ million"."""
    symbol = unit_in(f"({axis.unit})").symbol if axis.unit else None
    unit = symbol or (axis.unit if axis.multiplier == 1 else None)
    return Measure(axis.title or "", unit or "", axis.multiplier, axis.better)


def _own_measure(point: Point, of_axis: Measure) -> Measure:
    """A radar's spokes may each have a unit: "Users (millions)", "Engagement (%)"."""
    unit = unit_in(point.x) if isinstance(point.x, str) and point.x.endswith(")") else None
    if unit is None or (unit.symbol or "", unit.multiplier) in (("", 1), (of_axis.unit, 1)):
        return of_axis
    # The reader has counted the value in its axis's unit, where the axis has one.
    symbol = of_axis.unit or unit.symbol or ""
    return Measure(without_unit(point.x_text), symbol, of_axis.multiplier)


def _coordinate(point: Point) -> float:
    if point.bin:
        return sum(point.bin) / 2
    return math.nan if isinstance(point.x, str) or math.isinf(point.x) else point.x


def _without_idle_panels(cells: list[ValueCell], is_file: bool) -> list[ValueCell]:
    """Where each series, or each position, has one panel, the panel tells no two values apart."""
    for dim in ("series", "x"):
        homes = {(cell.label(dim), cell.panel) for cell in cells}
        labels = {label for label, _ in homes}
        if "" not in labels and len(labels) == len(homes) and (dim == "series" or is_file):
            return [replace(cell, panel="") if cell.panel else cell for cell in cells]
    return cells


def _are_named_points(figure: Figure, cells: Sequence[ValueCell]) -> bool:
    """A scatter plot whose series are one point each. Their names serve as the positions."""
    homes = {(cell.panel, cell.series) for cell in cells}
    is_placed = not any(math.isnan(cell.place) for cell in cells)
    return figure.kind == "scatter" and is_placed and len(homes) == len(cells) > 1


def _places(
    figure: Figure, cells: Sequence[ValueCell]
) -> tuple[dict[Dim, Mapping[str, float]], frozenset[Dim]]:
    used = {cell.x for cell in cells}
    declared = [label for panel in figure.panels for label in panel.x.categories if label in used]
    places: dict[Dim, Mapping[str, float]] = {
        "panel": _ranked(cell.panel for cell in cells),
        "series": _ranked(cell.series for cell in cells),
        "x": _ranked([*declared, *(cell.x for cell in cells)]),
    }
    labels = {dim: list(ranks) for dim, ranks in places.items()}
    times = {dim: line for dim, of in labels.items() if (line := timeline(of) or stages(of))}
    return places | times, frozenset(times)


def _ranked(labels: Iterable[str]) -> dict[str, float]:
    return {label: rank for rank, label in enumerate(dict.fromkeys(filter(None, labels)))}


def _totals(labels: Mapping[str, float]) -> list[str]:
    """ "Total sales" beside "Total costs" is no total of the rest."""
    found = [label for label in labels if is_total(label)]
    return found if len(found) == 1 and len(labels) > 2 else []


def _spreads(figure: Figure, cells: Sequence[ValueCell]) -> list[ValueCell]:
    """Error bars, the ends of values that are ranges, and the spans of a box."""
    found = []
    for cell in cells:
        point = figure.points[cell.points[0]]
        if point.low is not None and point.high is not None:
            half = tidy(abs(point.high - point.low) / 2)
            ends = {"min": point.low, "max": point.high, "range": 2 * half}
            stats = ends if cell.reach else {"error": half}
            found += [replace(cell, stat=s, value=value, reach=0) for s, value in stats.items()]
    for box in across((cell for cell in cells if cell.stat), "stat"):
        parts = {cell.stat: cell for cell in box}
        found += [
            combined([parts[low], parts[high]], stat, parts[high].value - parts[low].value)
            for stat, (low, high) in SPANS.items()
            if low in parts and high in parts
        ]
    return found


def _positions(cells: Sequence[ValueCell], axis: Axis) -> list[ValueCell]:
    """Of named points: where each stands, as a value of its own."""
    measure = _measure(axis)
    return [
        replace(c, stat="x", value=c.place, measure=measure, precision=abs(c.place) / 1e3 or 1)
        for c in cells
        if not c.stat
    ]


def _parts(figure: Figure) -> Dim | None:
    if any(panel.stacked for panel in figure.panels):
        return "series"
    return "x" if figure.kind in ("pie", "histogram") else None


def _holes(figure: Figure) -> tuple[Hole, ...]:
    """A number that was not placed is of the one series, if any, whose values share its line."""
    if figure.data_file:
        return ()
    holes = [Hole(gap.series or "", gap.x_text or "") for gap in figure.gaps]
    for unplaced in missing(figure):
        series = {point.series or "" for point in figure.points if point.line == unplaced.span.line}
        holes.append(Hole(series.pop() if len(series) == 1 else ""))
    return tuple(holes)


def missing(figure: Figure) -> list[Unplaced]:
    """The numbers that were not placed, and may be values.

    One that repeats a value is commentary. So are those that could not make another row or column
    of a grid that is full: too few, or standing apart from it.
    """
    points, values = figure.points, {point.y for point in figure.points}
    found = [
        unplaced
        for unplaced in figure.unplaced
        if values.isdisjoint(t.value for t in scan(unplaced.text) if isinstance(t, Quantity))
    ]
    rows, columns = len({(p.panel, p.series, p.stat) for p in points}), len({p.x for p in points})
    if not found or len(points) < max(rows * columns, 1):
        return found
    lines = range(min(p.line for p in points) - 1, max(p.line for p in points) + 2)
    beside = [unplaced for unplaced in found if unplaced.span.line in lines]
    return found if len(found) >= columns else beside if len(beside) >= min(rows, columns) else []


def _has_ends(axis: Axis, places: Sequence[float]) -> tuple[bool, bool]:
    if axis.low is None or axis.high is None or axis.scale != "linear" or not places:
        return True, True
    slack = SHORT_OF_END * (axis.high - axis.low)
    return min(places) <= axis.low + slack, max(places) >= axis.high - slack


def _has_all_declared(figure: Figure) -> bool:
    series = {point.series for point in figure.points}
    positions = {point.x_text for point in figure.points}
    return all(
        {s.name for s in panel.series} <= series and set(panel.x.categories) <= positions
        for panel in figure.panels
    )
