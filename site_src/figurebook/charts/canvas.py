"""One view's drawing as it is gathered: layers of marks, and labels and rules placed by pixel."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Literal

import altair as alt
from msgspec import Struct

from figurebook.charts.lettering import text_width
from figurebook.charts.theme import DASHES, INK, LINE_HEIGHT, MIDDLE, MUTED, PAPER, TEXT_SIZE, Spec
from figurebook.model.figure import Dash

Pixel = tuple[float, float]
Align = Literal["left", "center", "right"]


class Box(Struct, frozen=True):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, at: Pixel, radius: float) -> "Box":
        return cls(at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius)

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def is_crossed(self, start: Pixel, end: Pixel) -> bool:
        """Whether the line passes through: it reaches the box, and has corners on both sides."""
        (x1, y1), (x2, y2) = start, end
        if not self.overlaps(Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))):
            return False
        corners = ((x, y) for x in (self.left, self.right) for y in (self.top, self.bottom))
        return len({(x2 - x1) * (y - y1) > (y2 - y1) * (x - x1) for x, y in corners}) > 1


class Label(Struct, frozen=True):
    """One line of text, with `y` at its middle."""

    text: str
    x: float
    y: float
    align: Align = "left"
    colour: str = INK
    bold: bool = False
    size: int = TEXT_SIZE
    key: str | None = None  # the legend entry that it fades with

    @property
    def box(self) -> Box:
        width = text_width(self.text, self.size, bold=self.bold)
        left = self.x - width * {"left": 0, "center": 0.5, "right": 1}[self.align]
        return Box(left - 1, self.y - LINE_HEIGHT / 2, left + width + 1, self.y + LINE_HEIGHT / 2)


class Rule(Struct, frozen=True):
    start: Pixel
    end: Pixel
    colour: str = MUTED
    dash: Dash = "solid"
    width: float = 1
    opacity: float = 1
    key: str | None = None


class Layer(Struct, frozen=True):
    rows: list[Spec]
    mark: alt.MarkDef
    encoding: Spec
    axis: Literal["y", "y2"] | None = None  # None when it is placed by pixel


@dataclass
class Canvas:
    width: float
    height: float = 0
    focus: Box | None = None  # of a panel: its marks, without the labels around them
    axes: dict[tuple[str, str], Spec] = field(default_factory=dict)  # by Layer.axis and channel
    grid: list[Rule] = field(default_factory=list)  # drawn rightwards or downwards
    backdrop: list[Rule] = field(default_factory=list)  # behind the marks
    layers: list[Layer] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    targets: Layer | None = None  # of a legend: what the reader clicks to isolate a series
    # What a label must keep clear of, besides other labels and rules.
    boxes: list[Box] = field(default_factory=list)
    lines: list[tuple[Pixel, Pixel]] = field(default_factory=list)

    def place(self, options: Iterable[Label], within: Box) -> bool:
        """Add the first of the options that touches nothing. False if there is none."""
        for label in options:
            if within.holds(label.box) and self.is_clear(label):
                self.labels.append(label)
                return True
        return False

    def is_clear(self, label: Label) -> bool:
        box = label.box
        boxes = chain(self.boxes, (other.box for other in self.labels))
        lines = chain(self.lines, ((rule.start, rule.end) for rule in self.rules))
        return not (any(map(box.overlaps, boxes)) or any(box.is_crossed(*line) for line in lines))

    def all_layers(self) -> list[Layer]:
        behind = _rules([*self.grid, *self._clearings(), *self.backdrop])
        layers = (behind, *self.layers, _rules(self.rules), _labels(self.labels))
        return [layer for layer in layers if layer.rows]

    def _clearings(self) -> Iterator[Rule]:
        """A stroke of paper under each label that a gridline would run through."""
        gridlines = [Box(*rule.start, *rule.end) for rule in self.grid]
        for label in self.labels:
            box = label.box
            if any(map(box.overlaps, gridlines)):
                right = min(box.right, self.width - LINE_HEIGHT / 2)  # or Vega widens the view
                yield Rule((box.left, label.y), (right, label.y), PAPER, width=LINE_HEIGHT)


def spread(
    wanted: Sequence[float], heights: Sequence[float], top: float, bottom: float
) -> list[float]:
    """Middles for a column of labels, as near the wanted ones as they can be without overlap."""
    down, up = _pushed_down(wanted, heights, top), _pushed_up(wanted, heights, bottom)
    halfway = [(low + high) / 2 for low, high in zip(down, up, strict=True)]
    return _pushed_up(_pushed_down(halfway, heights, top), heights, bottom)


def _pushed_up(wanted: Sequence[float], heights: Sequence[float], edge: float) -> list[float]:
    mirrored = _pushed_down([-y for y in reversed(wanted)], heights[::-1], -edge)
    return [-y for y in reversed(mirrored)]


def _pushed_down(wanted: Sequence[float], heights: Sequence[float], edge: float) -> list[float]:
    """Each middle moved down just far enough to clear the label before it."""
    middles = []
    for y, height in zip(wanted, heights, strict=True):
        middles.append(max(y, edge + height / 2))
        edge = middles[-1] + height / 2
    return middles


def literal(**fields: str) -> Spec:
    """Channels whose fields hold pixels, colours or shapes, which need no scale."""
    kinds = {"fill": "nominal", "stroke": "nominal", "shape": "nominal", "strokeDash": "nominal"}
    return {
        channel: {"field": name, "type": kinds.get(channel, "quantitative"), "scale": None}
        for channel, name in fields.items()
    }


def by_pixel(**fields: str) -> Spec:
    return {channel: {"value": {"expr": f"datum.{name}"}} for channel, name in fields.items()}


def from_row(name: str) -> alt.ExprRef:
    return alt.ExprRef(f"datum.{name}")


def pixel_row(at: Pixel) -> Spec:
    return {"px": round(at[0], 1), "py": round(at[1], 1)}


def span_row(start: Pixel, end: Pixel) -> Spec:
    return pixel_row(start) | {"px2": round(end[0], 1), "py2": round(end[1], 1)}


def boxes_layer(boxes: Sequence[tuple[Box, Spec]], mark: alt.MarkDef) -> Layer:
    rows = [span_row((b.left, b.top), (b.right, b.bottom)) | rest for b, rest in boxes]
    return Layer(rows, mark, by_pixel(x="px", y="py", x2="px2", y2="py2") | literal(fill="fill"))


def _rules(rules: Sequence[Rule]) -> Layer:
    rows = [
        {
            **span_row(rule.start, rule.end),
            "stroke": rule.colour,
            "dash": DASHES[rule.dash],
            "width": rule.width,
            "opacity": rule.opacity,
            "key": rule.key,
        }
        for rule in rules
    ]
    mark = alt.MarkDef(
        "rule",
        strokeDash=from_row("dash"),
        strokeWidth=from_row("width"),
        strokeOpacity=from_row("opacity"),
    )
    position = by_pixel(x="px", y="py", x2="px2", y2="py2")
    return Layer(rows, mark, position | literal(stroke="stroke"))


def _labels(labels: Sequence[Label]) -> Layer:
    rows = [
        {
            **pixel_row((label.x, label.y + MIDDLE)),
            "text": label.text,
            "align": label.align,
            "fill": label.colour,
            "weight": "bold" if label.bold else "normal",
            "size": label.size,
            "key": label.key,
        }
        for label in labels
    ]
    mark = alt.MarkDef(
        "text",
        align=from_row("align"),
        baseline="alphabetic",
        fontSize=from_row("size"),
        fontWeight=from_row("weight"),
    )
    text = {"text": {"field": "text", "type": "nominal"}}
    return Layer(rows, mark, by_pixel(x="px", y="py") | literal(fill="fill") | text)
