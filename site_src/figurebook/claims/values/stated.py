"""A Figure's points as tables: one for its values, and one for each other thing that it plots."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from msgspec import Struct

from figurebook.claims.values.aspects import box_aspects, diagonal, horizontal, range_aspects
from figurebook.claims.values.derived import tidy
from figurebook.claims.values.table import Cell, Dim, Layout, Measure, Table
from figurebook.english.periods import timeline
from figurebook.model.figure import Axis, Figure, Panel, Point

SCALES = (
    (re.compile(r"\btrillions?\b", re.IGNORECASE), 1e12),
    (re.compile(r"\bbillions?\b|\bbn\b", re.IGNORECASE), 1e9),
    (re.compile(r"(?<!per )\bmillions?\b", re.IGNORECASE), 1e6),
    (re.compile(r"(?<!per )\bthousands?\b|\bin 1,000s?\b", re.IGNORECASE), 1e3),
)
NUMBER = re.compile(r"\d+(?:\.\d+)?")
STAGES = (("before", "after"), ("pre", "post"), ("initial", "final"), ("start", "end"))
GRADES = (("tiny", "small", "base", "medium", "large", "huge"), ("none", "low", "medium", "high"))
JOINED_MARKS = ("line", "area", "histogram")
FULL_SCALE = 1e4  # values this large have had the title's "million" applied already


class Stated(Struct, frozen=True):
    values: Table  # of a box plot, its medians
    aspects: Mapping[str, Table]  # "q1", "error bar", "width", "x", "diagonal", ...
    kind: str
    parts: Dim | None  # the dimension along which values add up to a whole
    named_points: bool  # a scatter plot in which each series is one point
    from_file: bool  # the values are a data file's, and the text does not list them
    lacks_series: bool  # the legend has a series for which no value is stated

    @property
    def layout(self) -> Layout:
        return self.values.layout


def stated(figure: Figure, from_file: bool) -> Stated:
    points = [(i, p) for i, p in enumerate(figure.points) if _is_usable(p)]
    layout = _layout(figure, [point for _, point in points], from_file)
    measures = _measures(figure, from_file)
    by_stat: dict[str | None, list[Cell]] = {}
    for index, point in points:
        measure = measures.get((point.panel, point.series), Measure())
        by_stat.setdefault(point.stat, []).append(_cell(index, point, measure))
    centres = by_stat.get(None) or by_stat.get("median") or by_stat.get("mean") or []
    values = Table(tuple(centres), layout)
    aspects = {
        stat: Table(tuple(cells), layout, "" if cells is centres else stat)
        for stat, cells in by_stat.items()
        if stat
    }
    aspects |= box_aspects(aspects) | range_aspects(values, figure.points) | diagonal(values)
    lines = values.across(Dim.X).values()
    named_points = layout.numeric and layout.varies(Dim.SERIES) and all(not c[1:] for c in lines)
    if named_points:
        aspects["x"] = horizontal(values)
    stacked = any(panel.stacked for panel in figure.panels)
    parts = Dim.SERIES if stacked else Dim.X if figure.kind in ("pie", "histogram") else None
    declared = {series.name for panel in figure.panels for series in panel.series if series.name}
    lacks_series = not from_file and not declared <= layout.places[Dim.SERIES].keys()
    return Stated(values, aspects, figure.kind, parts, named_points, from_file, lacks_series)


def _is_usable(point: Point) -> bool:
    numbers = [point.y] if point.y is not None else [point.low, point.high]
    return all(n is not None and (not n or 1e-100 < abs(n) < 1e100) for n in numbers)


def _cell(index: int, point: Point, measure: Measure) -> Cell:
    low, high = (point.low or 0, point.high or 0) if point.y is None else (point.y, point.y)
    key = (point.panel, point.series, point.x_text)
    value, reach = tidy((low + high) / 2), abs(high - low) / 2
    return Cell(key, value, measure, (index,), point.precision or 1, point.approximate, reach)


def _measures(figure: Figure, from_file: bool) -> dict[tuple[str | None, str | None], Measure]:
    largest = max((abs(point.y or point.high or 0) for point in figure.points), default=0)

    def measure(axis: Axis, fallback: str | None) -> Measure:
        title = axis.title or fallback or ""
        texts = (title, axis.unit or "", figure.title)
        scale = next((s for text in texts for pattern, s in SCALES if pattern.search(text)), 1)
        applied = not from_file and largest >= max(scale, FULL_SCALE)
        return Measure(title, axis.unit or "", axis.better, 1 if applied else scale)

    return {
        (panel.name, series.name): measure(panel.y2, series.name)
        if series.axis == "y2" and panel.y2
        else measure(panel.y, None)
        for panel in figure.panels
        for series in panel.series
    }


def _layout(figure: Figure, points: Sequence[Point], from_file: bool) -> Layout:
    first = next((p for p in figure.panels if p.x.title), next(iter(figure.panels), Panel(None)))
    declared = [label for panel in figure.panels for label in panel.x.categories]
    labels = {
        Dim.PANEL: _distinct(point.panel for point in points),
        Dim.SERIES: _distinct(point.series for point in points),
        Dim.X: _in_order(_distinct(point.x_text for point in points), declared),
    }
    times = {dim: line for dim in Dim if (line := timeline(labels[dim]) or _stages(labels[dim]))}
    places = {dim: times.get(dim) or {n: i for i, n in enumerate(labels[dim])} for dim in Dim}
    numbers = {point.x_text: x for point in points if (x := _coordinate(point)) is not None}
    numeric = len(numbers) == len(labels[Dim.X])
    if numeric:
        places[Dim.X] = numbers
    joined = any(series.mark in JOINED_MARKS for panel in figure.panels for series in panel.series)
    in_order = numeric or _counts_up(labels[Dim.X]) or _are_grades(labels[Dim.X])
    in_order = in_order or (joined and figure.kind != "table")
    ordered = frozenset(times) | ({Dim.X} if in_order else set())
    title = next((panel.series_title for panel in figure.panels if panel.series_title), "")
    complete = from_file or _is_complete(figure, points)
    return Layout(places, ordered, frozenset(times), first.x, title, numeric, complete)


def _distinct(labels: Iterable[str | None]) -> list[str]:
    return [label for label in dict.fromkeys(labels) if label is not None]


def _in_order(labels: list[str], declared: list[str]) -> list[str]:
    used = set(labels)
    return _distinct([*(label for label in declared if label in used), *labels])


def _coordinate(point: Point) -> float | None:
    if point.bin:
        return sum(point.bin) / 2
    return None if isinstance(point.x, str) or not math.isfinite(point.x) else point.x


def _stages(labels: Sequence[str]) -> dict[str, float] | None:
    """ "Before" and "After", whichever is listed first."""
    starts = {re.split(r"[\s-]", label.lower())[0]: label for label in labels}
    pair = next((p for p in STAGES if len(labels) == 2 and set(p) == set(starts)), None)
    return pair and {starts[word]: rank for rank, word in enumerate(pair)}


def _are_grades(labels: Sequence[str]) -> bool:
    """ "Small", "Medium", "Large"."""
    words = [label.lower() for label in labels]
    return len(words) > 2 and any(words == [g for g in scale if g in words] for scale in GRADES)


def _counts_up(labels: Sequence[str]) -> bool:
    """ "18–29", "30–44", "75+"; or "Week 1", "Week 2"."""
    found = [match for label in labels if (match := NUMBER.search(label))]
    numbers = [float(match[0]) for match in found]
    if len({match.string[: match.start()] for match in found[1:-1]}) > 1:
        return False
    return len(numbers) == len(labels) > 2 and all(a < b for a, b in pairwise(numbers))


def _is_complete(figure: Figure, points: Sequence[Point]) -> bool:
    series = {point.series for point in points}
    positions = {point.x_text for point in points}
    declared = all(
        {s.name for s in panel.series} <= series and set(panel.x.categories) <= positions
        for panel in figure.panels
    )
    return declared and not figure.unplaced and len(points) == len(figure.points)
