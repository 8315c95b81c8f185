"""One view's drawing as it is gathered: layers of marks, and labels and rules placed by pixel."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from figurebook.charts.geometry import Box, Pixel
from figurebook.charts.layers import Layer, Rule, TextLabel, labels_layer, rules_layer
from figurebook.charts.theme import LINE_HEIGHT, PAPER, Spec


@dataclass
class Canvas:
    width: float
    height: float = 0
    focus: Box | None = None  # of a panel: its marks, without the labels around them
    scales: dict[tuple[str, str], Spec] = field(default_factory=dict)  # by Layer.axis and channel
    grid: list[Rule] = field(default_factory=list)  # drawn rightwards or downwards
    backdrop: list[Rule] = field(default_factory=list)  # behind the marks
    layers: list[Layer] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    labels: list[TextLabel] = field(default_factory=list)
    axis_labels: list[TextLabel] = field(default_factory=list)  # outside the plot
    notes: list[str] = field(default_factory=list)
    targets: Layer | None = None  # of a legend: what the reader clicks to isolate a series
    # What a label must keep clear of, besides other labels and rules.
    boxes: list[Box] = field(default_factory=list)
    lines: list[tuple[Pixel, Pixel]] = field(default_factory=list)

    def place(self, options: Iterable[TextLabel], within: Box) -> bool:
        """Add the first of the options that touches nothing. False if there is none."""
        for label in options:
            if within.holds(label.box) and self.is_clear(label):
                self.labels.append(label)
                return True
        return False

    def is_clear(self, label: TextLabel) -> bool:
        box = label.box
        boxes = chain(self.boxes, (other.box for other in self.labels))
        lines = chain(self.lines, ((rule.start, rule.end) for rule in self.rules))
        return not (any(map(box.overlaps, boxes)) or any(box.is_crossed(*line) for line in lines))

    def all_layers(self) -> list[Layer]:
        behind = rules_layer([*self.grid, *self._label_backgrounds(), *self.backdrop])
        text = labels_layer([*self.axis_labels, *self.labels])
        layers = (behind, *self.layers, rules_layer(self.rules), text)
        return [layer for layer in layers if layer.rows]

    def _label_backgrounds(self) -> Iterator[Rule]:
        """A stroke of paper under each label that a gridline would run through."""
        gridlines = [Box(*rule.start, *rule.end) for rule in self.grid]
        for label in self.labels:
            box = label.box
            if any(map(box.overlaps, gridlines)):
                right = min(box.right, self.width - LINE_HEIGHT)  # or Vega widens the view
                yield Rule((box.left, label.y), (right, label.y), PAPER, width=LINE_HEIGHT)
