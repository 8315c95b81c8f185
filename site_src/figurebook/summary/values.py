"""A figure's points, each with its measure and the words that describe it."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from figurebook.arithmetic.table import Cell, Table
from figurebook.arithmetic.tabulating import table_of
from figurebook.charts.numbers import ends_of, stat_names
from figurebook.english.notation import with_unit, written
from figurebook.english.wording import clipped
from figurebook.model.figure import Figure, Mark, Panel, Point
from figurebook.summary import wording
from figurebook.summary.grouping import grouped
from figurebook.summary.measures import Measure, Measures
from figurebook.summary.names import is_day, is_period


class Value(Struct, frozen=True):
    """A stated value. `low` and `high` are equal unless it was given as a range."""

    point: Point
    cell: Cell  # as the checker has it
    panel: Panel
    measure: Measure
    along: Measure  # what the positions are
    low: float
    high: float
    stat: str  # in words

    @property
    def amount(self) -> str:
        return self.amount_in(self.measure)

    def amount_in(self, measure: Measure) -> str:
        factor = self.measure.size / measure.size
        text = measure.written(self.low * factor, self.high * factor, self.point.precision * factor)
        return f"~{text}" if self.point.approximate else text

    def converted(self, measure: Measure) -> str:
        """ "52% (stated as 0.52)", or the plain amount if it is in that unit already."""
        same = self.measure.size == measure.size
        return self.amount if same else f"{self.amount_in(measure)} (stated as {self.amount})"

    @property
    def mark(self) -> Mark | None:
        return next((s.mark for s in self.panel.series if s.name == self.point.series), None)

    @property
    def is_curve(self) -> bool:
        """Whether its series runs along an ordered axis."""
        return self.is_dated or self.mark in ("line", "area")

    @property
    def is_labelled(self) -> bool:
        """Whether its position is a name or a bin, and not a number on a scale."""
        return isinstance(self.point.x, str) or self.point.bin is not None

    @property
    def is_dated(self) -> bool:
        x = self.point.x
        year = not isinstance(x, str) and 1800 <= x <= 2200 and self.point.x_text.isdigit()
        yearly = not self.along.name or "year" in self.along.noun
        return self.panel.x.scale == "time" or (year and yearly)

    @property
    def position(self) -> str:
        """ "Oslo", "2019", "40 km/h", "12 threads" or "week 8"."""
        point = self.point
        if self.is_labelled or self.is_dated:
            return clipped(point.x_text)
        digits = written(float(point.x), year=False)
        if self.along.unit or not self.along.name:
            return with_unit(digits, self.along.unit)
        noun = self.along.noun.partition(" (")[0]
        return f"{digits} {noun}" if wording.is_plural(noun) else f"{noun} {digits}"

    @property
    def placed(self) -> str:
        """Its amount at its position: "80 mm in 2019", "at week 8", "on 3 May", "for Oslo"."""
        label = self.point.x_text
        if self.is_labelled and is_day(label):
            joint = "on"
        elif self.is_dated or is_period(label):
            joint = "at" if ":" in label else "in"
        else:
            joint = "for" if self.is_labelled and not self.is_curve else "at"
        return f"{self.amount} {joint} {self.position}"

    @property
    def series(self) -> str:
        return clipped(self.point.series or "")

    @property
    def panel_name(self) -> str:
        return clipped(self.point.panel or "")

    def where(self, without: str = "") -> str:
        """Its panel, series, position and statistic, but for the one that the reader knows."""
        labels = (self.panel_name, self.series, self.position, self.stat)
        return ", ".join(label for label in dict.fromkeys(labels) if label not in ("", without))


class Sheet(Struct, frozen=True):
    """One figure's values."""

    slug: str
    figure: Figure
    table: Table
    values: tuple[Value, ...]


def sheet_of(slug: str, figure: Figure, measures: Measures) -> Sheet:
    table = table_of(figure)
    stated = [(figure.points[index], cell) for index, cell in table.stated.items()]
    by_panel = grouped(stated, lambda pair: pair[0].panel)
    values = [
        value
        for panel in figure.panels
        for value in _panel_values(panel, by_panel.get(panel.name, []), measures)
    ]
    return Sheet(slug, figure, table, tuple(values))


def _panel_values(
    panel: Panel, stated: Sequence[tuple[Point, Cell]], measures: Measures
) -> Iterable[Value]:
    second = {series.name for series in panel.series if series.axis == "y2"}
    along = measures.of(panel.x, [p.x for p, _ in stated if not isinstance(p.x, str)])
    stats = stat_names(point for point, _ in stated)
    for on_second, own in grouped(stated, lambda pair: pair[0].series in second).items():
        axis = panel.axis_on("y2" if on_second else "y")
        measure = measures.of(axis, [end for point, _ in own for end in ends_of(point)])
        for point, cell in own:
            ends, stat = ends_of(point), stats.get(point.stat, "")
            yield Value(point, cell, panel, measure, along, min(ends), max(ends), stat)


def range_of(values: Sequence[Value], measure: Measure | None = None) -> str:
    """From the lowest of the values to the highest, in the unit of `measure` or of the first."""
    measure = measure or values[0].measure
    scaled = [(value, value.measure.size / measure.size) for value in values]
    return measure.written(
        min(value.low * factor for value, factor in scaled),
        max(value.high * factor for value, factor in scaled),
        max(value.point.precision * factor for value, factor in scaled),
    )
