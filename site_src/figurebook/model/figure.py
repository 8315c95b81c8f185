"""What a description says its figure shows.

`x` is always the position and `y` the measured value, however the chart is turned. A heatmap's rows
are series and its columns positions; a pie's slices and a radar's spokes are positions.
"""

from typing import Literal

from msgspec import Struct

from figurebook.model.claim import Claim
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.span import Span

Mark = Literal["line", "bar", "scatter", "area", "heatmap", "pie", "histogram", "box", "radar"]
Kind = Literal[Mark, "table", "mixed", "diagram"]
Stat = Literal["min", "q1", "median", "q3", "max", "mean", "outlier"]
Scale = Literal["linear", "log", "time", "category"]
Better = Literal["high", "low"]
Marker = Literal["circle", "square", "triangle", "triangle-down", "diamond", "cross", "x", "star"]
Basis = Literal["file", "listed", "prose", "model"]
Dash = Literal["solid", "dashed", "dotted", "dash-dot"]


class Axis(Struct, frozen=True, omit_defaults=True):
    title: str | None = None  # as it should be printed: "Accuracy (%)"
    unit: str | None = None  # "%", "ms", "$"
    scale: Scale = "linear"
    low: float | None = None  # the stated range, which a value may break
    high: float | None = None
    ticks: tuple[float, ...] = ()
    categories: tuple[str, ...] = ()  # on a category scale: each `Point.x_text`, and unused ones
    better: Better | None = None  # from the text, the user or the measure's name
    multiplier: float = 1  # what its values are counted in: 1e6 where 17 stands for 17 million


class Look(Struct, frozen=True, omit_defaults=True):
    """How the text says that something is drawn."""

    colour: str | None = None  # lower-case words ("dark blue", "brick red") or "#rrggbb"
    marker: Marker | None = None
    dash: Dash | None = None
    hollow: bool = False
    hatched: bool = False


class Key(Struct, frozen=True):
    """The look of something that is not a series: a slice, a bar, or a legend's key to shapes."""

    name: str
    look: Look


class Series(Struct, frozen=True, omit_defaults=True):
    name: str | None  # None for a panel's only, unnamed series
    mark: Mark  # of a table, the mark that suits its values
    axis: Literal["y", "y2"] = "y"
    look: Look = Look()


class Guide(Struct, frozen=True, omit_defaults=True):
    """A reference line at `value`, or a band from `value` to `high`."""

    axis: Literal["x", "y", "y2"]
    value: float
    high: float | None = None
    label: str | None = None
    look: Look = Look()


class StatedTrend(Struct, frozen=True, omit_defaults=True):
    """A trend line that the text gives by its slope, in y units for each x unit."""

    series: str | None
    slope: float
    slope_text: str
    intercept: float | None = None


class Panel(Struct, frozen=True, omit_defaults=True):
    name: str | None  # None for a figure's only panel
    x: Axis = Axis()
    y: Axis = Axis()
    y2: Axis | None = None
    series: tuple[Series, ...] = ()  # in the legend's order; some may have no points
    series_title: str | None = None  # what the series are: "Model", or a heatmap's row title
    guides: tuple[Guide, ...] = ()
    trends: tuple[StatedTrend, ...] = ()
    place: str | None = None  # "left", "top right", "a"
    horizontal: bool = False
    stacked: bool = False
    donut: bool = False
    separators: Dash | None = None  # lines between categories

    def axis_on(self, side: Literal["y", "y2"]) -> Axis:
        """The first y axis stands in for a second that the panel lacks."""
        return self.y2 if side == "y2" and self.y2 else self.y


class Point(Struct, frozen=True, omit_defaults=True, gc=False):
    """One stated value. A range has `low` and `high` but no `y`; error bars have all three."""

    panel: str | None
    series: str | None
    x: float | str  # a number, a label, or on a time scale an ISO date
    x_text: str  # the position's label: "4K" for 4000
    y: float | None
    low: float | None = None
    high: float | None = None
    stat: Stat | None = None
    precision: float = 1  # the place of the last digit written: 0.01 for 0.84, 100000 for 2.3M
    approximate: bool = False
    span: Span | None = None  # None for a value from a data file
    line: int = 1  # in the description's file, or in the data file
    bin: tuple[float, float] | None = None  # the edges of a position that is itself a range
    basis: Basis = "listed"  # a data file, a table or list, a sentence, or a model's proposal


class Unplaced(Struct, frozen=True):
    """A listed value that is not on the chart, and why."""

    text: str
    span: Span
    reason: str


class Gap(Struct, frozen=True):
    """Values that the text says it cannot give: "2021 | unreadable", "the rest are too small"."""

    text: str
    line: int
    x_text: str | None = None  # where, if the text says
    series: str | None = None


class Figure(Struct, frozen=True, omit_defaults=True):
    title: str
    kind: Kind
    panels: tuple[Panel, ...] = ()
    points: tuple[Point, ...] = ()
    category_looks: tuple[Key, ...] = ()  # slices or bars with colours of their own, by `x_text`
    shape_keys: tuple[Key, ...] = ()  # legend entries that explain a marker and are no series
    unplaced: tuple[Unplaced, ...] = ()
    gaps: tuple[Gap, ...] = ()
    left_out: tuple[str, ...] = ()  # what stands among the values and is not drawn, and why
    data_file: str | None = None  # the file that supplied `points`
    listed: tuple[Point, ...] = ()  # with a data file: the values that the text lists
    claims: tuple[Claim, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()
