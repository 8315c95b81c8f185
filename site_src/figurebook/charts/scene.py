"""What is drawn: a scene for each panel, and in it a trace for each series."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal

from msgspec import Struct

from figurebook.charts.gaps import is_grid
from figurebook.charts.lettering import drawable, short_name
from figurebook.charts.numbers import is_same_measure
from figurebook.charts.styles import SeriesStyle
from figurebook.charts.theme import Spec
from figurebook.model.figure import Axis, Mark, Panel, Point, Series

Position = float | str  # a number, a time in milliseconds since 1970, or a category
ValueChannel = Literal["y", "y2"]  # which of a panel's value axes


class ScenePoint(Struct, frozen=True):
    index: int  # in Figure.points
    point: Point
    x: Position
    place: int | None = None  # of its category

    @property
    def values(self) -> list[float]:
        return [v for v in (self.point.y, self.point.low, self.point.high) if v is not None]

    @property
    def middle(self) -> float:
        """The value, or for a range the place where a line passes through it."""
        return sum(self.values) / len(self.values) if self.point.y is None else self.point.y

    def extent(self, base: float) -> tuple[float, float]:
        """Where its bar starts and ends: from the base to a value, or across a range."""
        return (min(self.values), max(self.values)) if self.point.y is None else (base, self.middle)


class Trace(Struct, frozen=True):
    series: Series
    data: tuple[ScenePoint, ...]  # in the order of the x axis; empty when no value is stated
    style: SeriesStyle
    gaps: tuple[ScenePoint, ...] = ()  # where the text says that it has no value to give

    @property
    def name(self) -> str:
        return drawable(self.series.name or "")

    def runs(self, positions: Iterable[Position]) -> list[list[ScenePoint]]:
        """Its values, parted wherever it has none at one of these positions, which are in order."""
        by_position = defaultdict(list)
        for datum in self.data:
            by_position[datum.x].append(datum)
        stretches = groupby(positions, key=by_position.__contains__)
        return [[d for x in xs for d in by_position[x]] for filled, xs in stretches if filled]

    def parts(self, room: float) -> Iterator[tuple[ScenePoint, float, float]]:
        """Each value with its width, and its shift from the middle of its position's `room`.

        Two values for one position split the room, so that neither hides the other.
        """
        repeats, seen = Counter(datum.x for datum in self.data), Counter[Position]()
        for datum in self.data:
            width = room / repeats[datum.x]
            yield datum, width, (seen[datum.x] + 0.5) * width - room / 2
            seen[datum.x] += 1


def most_per_position(traces: Sequence[Trace]) -> int:
    """The most traces that have a value at any one position."""
    return max(Counter(x for trace in traces for x in {d.x for d in trace.data}).values())


class SharedRanges(Struct, frozen=True):
    """What a panel's axes must also hold, to be the same as those of the figure's other panels."""

    positions: tuple[float, ...] = ()
    values: tuple[float, ...] = ()


class Scene(Struct, frozen=True):
    panel: Panel
    traces: tuple[Trace, ...]
    categories: tuple[str, ...]  # empty on a numeric or time axis
    category_styles: dict[str, SeriesStyle]
    notes: tuple[str, ...] = ()
    shared: SharedRanges = SharedRanges()
    rows: dict[int, Spec] = {}  # the points' rows, kept from one layout for the next
    stat_styles: dict[str | None, SeriesStyle] = {}  # as stated for a box plot's statistics

    @property
    def drawn(self) -> list[Trace]:
        return [trace for trace in self.traces if trace.data]

    @property
    def data(self) -> list[ScenePoint]:
        return [datum for trace in self.traces for datum in trace.data]

    @property
    def marks(self) -> list[Mark]:
        return list(dict.fromkeys(trace.series.mark for trace in self.drawn))

    def axis_of(self, trace: Trace) -> Axis:
        return self.panel.axis_on(trace.series.axis)

    def guide_values(self, name: Literal["x"] | ValueChannel) -> list[float]:
        """Where the reference lines and bands of an axis lie, as far as it can show them."""
        is_log = (self.panel.x if name == "x" else self.panel.axis_on(name)).scale == "log"
        ends = (end for g in self.panel.guides if g.axis == name for end in (g.value, g.high))
        return [end for end in ends if end is not None and (end > 0 or not is_log)]

    def style_of(self, trace: Trace, datum: ScenePoint) -> SeriesStyle:
        """A category's own colour holds wherever colour does not already tell series apart."""
        if len(self.drawn) > 1 and trace.series.mark != "pie":
            return trace.style
        return self.category_styles.get(str(datum.x), trace.style)

    def positions(self, traces: Sequence[Trace] = ()) -> dict[Position, str]:
        """Where these traces, or else all, have a value or a gap: in order, with the labels."""
        labels = {d.x: d.point.x_text for t in traces or self.traces for d in (*t.gaps, *t.data)}
        if self.categories:
            return {name: name for name in self.categories if name in labels}
        return dict(sorted(labels.items()))

    def grid(self) -> dict[Position, str]:
        """The positions at which every series could have a value, in order, with their labels.

        Empty where series have positions of their own, so that none can be said to be missing.
        """
        stated = [{datum.x for datum in trace.data} for trace in self.drawn]
        if not is_grid(stated, self.marks, labelled=bool(self.categories)):
            return {}
        return {name: name for name in self.categories} or self.positions()

    def is_heading(self, text: str | None) -> bool:
        """Whether the panel's heading says this already."""
        return is_same_measure(text, self.panel.name)

    @property
    def where(self) -> str:
        """The words that name the panel in a note, if it has a name."""
        return f" in {short_name(self.panel.name)}" if self.panel.name else ""
