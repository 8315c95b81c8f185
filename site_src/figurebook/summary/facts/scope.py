"""The values that a fact is about, and the words for them."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from figurebook.arithmetic.assertions import Assertion, Direction
from figurebook.arithmetic.derived import tidy
from figurebook.arithmetic.evidence import Judgement
from figurebook.arithmetic.judging import judge
from figurebook.arithmetic.selection import is_on_diagonal
from figurebook.arithmetic.table import AXES, Dim, Measure, Table, ValueCell, alike_on
from figurebook.english.labels import are_in_order, is_remainder
from figurebook.english.names import name_key
from figurebook.english.periods import YEAR
from figurebook.english.units import Unit, spelled_unit
from figurebook.english.wording import clipped, listed
from figurebook.model.digest import MainFact
from figurebook.model.figure import Better, Figure, Mark, Panel, Point
from figurebook.reading.language.direction import usual_direction
from figurebook.summary import wording
from figurebook.summary.grouping import grouped
from figurebook.summary.names import is_day, is_period, words
from figurebook.summary.vocabulary import HIGHS, LOWS

MOST_LABELS = 8  # that it takes to tell what kind they are
_direction = lru_cache(maxsize=4096)(usual_direction)


class FactScope(Struct, frozen=True, dict=True):  # a dict, for the cached properties
    """A figure's values of one measure, in one panel or in several.

    Its table is taken to be whole. What is said of it is said "among the stated values" when the
    figure is `partial`.
    """

    figure: Figure
    table: Table
    cells: Sequence[ValueCell]  # the values that compete; of a box, its median
    aside: Sequence[ValueCell]  # totals and "Others"
    partial: bool

    def supports(self, assertion: Assertion) -> Judgement | None:
        judgement = judge(self.table, assertion)
        return judgement if judgement and judgement.holds else None

    def fact(self, kind: str, clause: str, weight: float, *, needs_all: bool = True) -> MainFact:
        """With its conditions. A fact that `needs_all` could be overturned by a missing value."""
        if needs_all and self.partial:
            clause, weight = f"among the stated values, {clause}", weight * 0.8
        weight *= 1 if self.name else 0.7
        is_one_panel = len({self.point(cell).panel for cell in self.cells}) == 1
        return MainFact(kind, clause, weight, self.panel_name(self.cells[0]) * is_one_panel)

    def apart_from(self, leader: ValueCell | None = None, sign: Direction = 1) -> str:
        """ "apart from Others, ", unless the leader is ahead of all that was set aside."""
        ahead = [cell for cell in self.aside if not (leader and leader.exceeds(cell, sign))]
        labels = (own for c in ahead for own in (c.series, c.x) if is_aside(own, self.table))
        names = listed([clipped(label) for label in dict.fromkeys(labels)])
        return names and f"apart from {names}, "

    @property
    def measure(self) -> Measure:
        return self.cells[0].measure

    @cached_property
    def name(self) -> str:
        return wording.measure_name(self.measure.title, unit_of(self.measure))

    @cached_property
    def noun(self) -> str:
        """ "rainfall", "median delay", or nothing. "Number of cats" is no measure of "Dogs"."""
        said, stat = set(words(self.name)), self.cells[0].stat
        named = {said.issuperset(words(series)) for series in self.table.places["series"]}
        noun = "" if len(named) > 1 and self.varies("series") else wording.in_sentence(self.name)
        return f"{stat} {noun}".strip() if stat not in noun else noun

    def held(self, dim: Dim) -> str:
        """ " for Oslo" or " in 2020": a label that all the values have, if it adds anything."""
        first = self.cells[0]
        known = ("", self.name, self.measure.title, self.panel_name(first))
        is_idle = dim == "series" and self.noun and not self.table.varies(dim)
        if is_idle or self.varies(dim) or name_key(first.label(dim)) in map(name_key, known):
            return ""
        return f" {self.at(first, dim)}"

    @cached_property
    def mark(self) -> Mark | None:
        series = self.point(self.cells[0]).series
        return next((s.mark for s in self.panel(self.cells[0]).series if s.name == series), None)

    @cached_property
    def better(self) -> Better | None:
        """The parts of a whole are no rivals. A series called "Cost" has its own direction."""
        known = {self.measure.better}
        for dim in filter(self.has_measures_on, AXES[1:]):
            known.update(map(_direction, {cell.label(dim) for cell in self.cells}))
        known.discard(None)
        return known.pop() if len(known) == 1 and not self.table.parts else None

    def has_measures_on(self, dim: Dim) -> bool:
        """Whether most of its labels are measures themselves: "Precision", "Recall"."""
        labels = self.table.labels(dim)[:MOST_LABELS]
        return 2 * sum(_direction(label) is not None for label in labels) > len(labels)

    @property
    def sign(self) -> Direction:
        return -1 if self.better == "low" else 1

    @cached_property
    def course(self) -> Dim | None:
        """Along which its values rise and fall: time, or the ordered positions of a line."""
        along, first = self.table.course, self.cells[0]
        if along is None or not self.varies(along):
            return None
        if along in self.table.dated or wording.is_dated(self.point(first), self.panel(first).x):
            return along
        labels = self.table.labels(along)
        has_order = self.table.numeric or are_in_order(labels) or all(map(is_period, labels))
        return along if has_order and self.mark in ("line", "area") else None

    @cached_property
    def series_compete(self) -> bool:
        """Series with no common measure may count unlike things, unless their values mingle."""
        is_named = self.measure.title or self.measure.unit or self.table.series_title
        is_one_scale = self.table.parts == "series" or self.mark in ("radar", "heatmap")
        series = [[c.value for c in own] for own in alike_on(self.cells, ["series"]).values()]
        do_mingle = max(map(min, series)) <= min(map(max, series))
        are_alike = (is_named or do_mingle) and not self.has_measures_on("series")
        return len(series) > 1 and bool(is_one_scale or are_alike) and not self._are_bounds()

    def _are_bounds(self) -> bool:
        """Whether two series are the high and the low of one thing, as a candlestick's are."""
        said = {*words(self.measure.title), *words(self.figure.title)} - HIGHS - LOWS
        own = {name: set(words(name)) - said for name in self.table.labels("series")}
        highs, lows = ({n for n in own if own[n] and own[n] <= end} for end in (HIGHS, LOWS))
        columns = alike_on(self.cells, ["panel", "x"]).values()
        tops = (max(column, key=lambda c: (c.value, c.series in highs)) for column in columns)
        return bool(highs and lows) and all(top.series in highs for top in tops)

    def varies(self, dim: Dim) -> bool:
        first = self.cells[0].label(dim)
        return any(cell.label(dim) != first for cell in self.cells)

    def narrowed(self, cells: Sequence[ValueCell]) -> "FactScope":
        return _scope(self.figure, self.table, cells, self.aside, self.partial)

    def point(self, cell: ValueCell) -> Point:
        return self.figure.points[cell.points[0]]

    def panel(self, cell: ValueCell) -> Panel:
        name = self.point(cell).panel
        return next((panel for panel in self.figure.panels if panel.name == name), Panel(name))

    def panel_name(self, cell: ValueCell) -> str:
        """Nothing for the only panel, or for one that is named after its measure."""
        name = self.point(cell).panel or ""
        is_plain = name_key(name) in (name_key(self.name), name_key(self.measure.title))
        return "" if is_plain or len(self.figure.panels) < 2 else clipped(name)

    def amount(self, cell: ValueCell) -> str:
        return wording.amount(self.point(cell), self.name, unit_of(self.measure))

    def label(self, cell: ValueCell, dim: Dim) -> str:
        point = self.point(cell)
        if dim == "x" and cell.x == point.x_text:  # and not the name of a scatter plot's point
            return wording.position(point, self.panel(cell).x)
        return clipped(cell.label(dim))

    def at(self, cell: ValueCell, dim: Dim, name: str = "for {}") -> str:
        """ "in 2019", "at week 8", "on 3 May", or in the form for a `name`: "for Oslo"."""
        label, point = self.label(cell, dim), self.point(cell)
        is_dated = dim == "x" and wording.is_dated(point, self.panel(cell).x)
        if is_day(cell.label(dim)):
            return f"on {label}"
        if is_dated or is_period(label) or (dim in self.table.dated and YEAR.search(label)):
            return f"{'at' if ':' in label else 'in'} {label}"
        is_number = dim == "x" and not isinstance(point.x, str)
        is_step = dim == self.course and any(map(str.isdigit, label))
        return f"at {label}" if is_number or is_step else name.format(label)

    def margin(self, pairs: Sequence[tuple[ValueCell, ValueCell]]) -> str:
        """How far apart each pair is: "3 points", or "about 2–5 ms"."""
        sizes, cells = [_distance(*pair) for pair in pairs], [c for pair in pairs for c in pair]
        unit, precision = spelled_unit(unit_of(self.measure)), max(c.precision for c in cells)
        gap = wording.gap(min(sizes), max(sizes), unit, precision)
        return f"about {gap}" if any(cell.approximate for cell in cells) else gap


def scopes_of(figure: Figure, table: Table) -> Iterator[FactScope]:
    """One for each measure. Panels share one only when their axes have a title."""
    partial = bool(table.holes) or not table.complete
    centres = (cell for cell in table.stated.values() if cell.stat == table.centre)
    whole = replace(table, holes=(), has_labels=True, has_ends=(True, True))

    def measure(cell: ValueCell) -> object:
        return cell.measure, cell.measure.title or figure.points[cell.points[0]].panel

    for cells in grouped(centres, measure).values():
        rest = [cell for cell in cells if not (cell.value == 1 and is_on_diagonal(cell))] or cells
        parts = grouped(rest, lambda c: is_aside(c.series, table) or is_aside(c.x, table))
        own, aside = (parts[False], parts.get(True, [])) if False in parts else (rest, [])
        yield _scope(figure, whole, own, aside, partial or _is_ragged(cells))


def _scope(
    figure: Figure,
    table: Table,
    cells: Sequence[ValueCell],
    aside: Sequence[ValueCell],
    partial: bool,
) -> FactScope:
    points = {cell.points for cell in cells}
    places = [cell for cell in table.labelled("stat", "x") if cell.points in points]
    return FactScope(figure, replace(table, cells=(*cells, *places)), cells, aside, partial)


def _is_ragged(cells: Sequence[ValueCell]) -> bool:
    """Whether a panel's series are stated at different positions, and are not one point each."""
    for panel in alike_on(cells, ["panel"]).values():
        series = [{cell.x for cell in own} for own in alike_on(panel, ["series"]).values()]
        if len(series) < len(panel) and any(own != series[0] for own in series):
            return True
    return False


def is_aside(label: str, table: Table) -> bool:
    return label in table.totals or is_remainder(label)


def unit_of(measure: Measure) -> Unit:
    return Unit(measure.unit if measure.unit not in ("", "fraction") else None, measure.multiplier)


def _distance(first: ValueCell, second: ValueCell) -> float:
    """To no more than two digits beyond the coarser value: 0.24 less 0.000001 is 0.24."""
    coarse, fine = sorted((first.precision, second.precision), reverse=True)
    size, digits = abs(first.value - second.value), -math.floor(math.log10(max(fine, coarse / 100)))
    return tidy((round(size, digits) if coarse > 100 * fine else size) or size)


def relative(first: ValueCell, second: ValueCell) -> float:
    """Their distance as a part of the larger, from 0 to 1."""
    return min(1, abs(first.value - second.value) / (max(abs(first.value), abs(second.value)) or 1))
