"""A layer is a Vega-Lite mark with its rows. Labels, rules and boxes are placed by pixel."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from figurebook.charts.geometry import Box, Pixel
from figurebook.charts.lettering import text_width
from figurebook.charts.theme import DASHES, INK, LINE_HEIGHT, MIDDLE, MUTED, TEXT_SIZE, Spec
from figurebook.model.figure import Dash

Align = Literal["left", "center", "right"]


class TextLabel(Struct, frozen=True):
    """One line of text, with `y` at its middle."""

    text: str
    x: float
    y: float
    align: Align = "left"
    colour: str = INK
    bold: bool = False
    size: int = TEXT_SIZE
    key: str | None = None  # the legend entry that it fades with
    angle: int = 0  # clockwise, about the end or middle of its baseline
    axis: str | None = None  # of a tick: "x", "y" or "y2"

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
    mark: Spec
    encoding: Spec
    axis: Literal["y", "y2"] | None = None  # None when it is placed by pixel


def literal(**fields: str) -> Spec:
    """Channels whose fields hold pixels, colours or shapes, which need no scale."""
    kinds = {"fill": "nominal", "stroke": "nominal", "shape": "nominal", "strokeDash": "nominal"}
    return {
        channel: {"field": name, "type": kinds.get(channel, "quantitative"), "scale": None}
        for channel, name in fields.items()
    }


def from_row(name: str) -> Spec:
    return {"expr": f"datum.{name}"}


# Position channels for the rows of `pixel_row` and of `span_row`.
AT_PIXEL = {"x": {"value": from_row("px")}, "y": {"value": from_row("py")}}
BETWEEN_PIXELS = AT_PIXEL | {"x2": {"value": from_row("px2")}, "y2": {"value": from_row("py2")}}


def mark_def(kind: str, **look: object) -> Spec:
    return {"type": kind, **look}


def pixel_row(at: Pixel) -> Spec:
    return {"px": round(at[0], 1), "py": round(at[1], 1)}


def span_row(start: Pixel, end: Pixel) -> Spec:
    return pixel_row(start) | {"px2": round(end[0], 1), "py2": round(end[1], 1)}


def boxes_layer(boxes: Sequence[tuple[Box, Spec]], mark: Spec) -> Layer:
    rows = [span_row((b.left, b.top), (b.right, b.bottom)) | rest for b, rest in boxes]
    return Layer(rows, mark, BETWEEN_PIXELS | literal(fill="fill"))


def rules_layer(rules: Sequence[Rule]) -> Layer:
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
    mark = mark_def(
        "rule",
        strokeDash=from_row("dash"),
        strokeWidth=from_row("width"),
        strokeOpacity=from_row("opacity"),
    )
    return Layer(rows, mark, BETWEEN_PIXELS | literal(stroke="stroke"))


def labels_layer(labels: Sequence[TextLabel]) -> Layer:
    rows = [
        {
            **pixel_row((label.x, label.y + MIDDLE)),
            "text": label.text,
            "align": label.align,
            "fill": label.colour,
            "weight": "bold" if label.bold else "normal",
            "size": label.size,
            **({"key": label.key} if label.key else {}),
            **({"angle": label.angle} if label.angle else {}),
            **({"axis": label.axis} if label.axis else {}),
        }
        for label in labels
    ]
    mark = mark_def(
        "text",
        align=from_row("align"),
        angle=from_row("angle"),
        baseline="alphabetic",
        fontSize=from_row("size"),
        fontWeight=from_row("weight"),
    )
    text = {"text": {"field": "text", "type": "nominal"}}
    return Layer(rows, mark, AT_PIXEL | literal(fill="fill") | text)
