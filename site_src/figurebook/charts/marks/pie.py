"""Pies and donuts, clockwise from the top. Shares that fall short of 100% leave a gap."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

from msgspec import Struct

from figurebook.charts.canvas import Canvas
from figurebook.charts.geometry import Box, Pixel, spread
from figurebook.charts.layers import Align, Layer, Rule, TextLabel, literal, mark_def
from figurebook.charts.lettering import drawable, text_width, widest, wrap
from figurebook.charts.numbers import affix, value_labels, value_text
from figurebook.charts.plot import PanelLayout
from figurebook.charts.rows import point_row
from figurebook.charts.scene import Scene
from figurebook.charts.theme import INK, LINE_HEIGHT, MUTED, PAPER
from figurebook.english.notation import with_unit, written
from figurebook.model.figure import Axis, Point

_NAMED_FROM = 440  # a narrower pie leaves its names to the legend
_MOST_NAMED = 14
_LEADER = 26  # from the rim to a label


class Slice(Struct, frozen=True):
    name: str
    value: str
    angle: float  # of its middle
    colour: str = INK


def names_its_slices(scene: Scene, width: float) -> bool:
    return width >= _NAMED_FROM and len(scene.data) <= _MOST_NAMED


def draw(canvas: Canvas, scene: Scene, layout: PanelLayout) -> None:
    # The styles are in the figure's order, so a name keeps its place from one pie to the next.
    rank = {name: place for place, name in enumerate(scene.category_styles)}
    pairs = sorted(((t, d) for t in scene.drawn for d in t.data), key=lambda p: rank[str(p[1].x)])
    edges = [0, *accumulate(float(datum.middle) for _, datum in pairs)]
    whole = _whole(canvas, scene, edges[-1])
    named = names_its_slices(scene, canvas.width)
    values = _value_texts([datum.point for _, datum in pairs], scene.panel.y)
    margin = 130 if named else min(widest(values), 70) + _LEADER + 1
    radius = min(layout.height / 2, canvas.width / 2 - margin)
    centre = (canvas.width / 2, layout.top + radius + 18)
    canvas.height = centre[1] + radius + 26
    canvas.focus = Box.around(centre, radius)
    rows, slices = [], []
    for (trace, datum), value, (start, end) in zip(pairs, values, pairwise(edges), strict=True):
        row = point_row(scene, trace, datum) | {"from": start, "to": end, "key": datum.x}
        rows.append(row | ({"stroke": PAPER} if row["fill"] == row["stroke"] else {}))
        slices.append(Slice(str(datum.x) if named else "", value, (start + end) / whole * math.pi))
    ring = {"x": centre[0], "y": centre[1], "outerRadius": radius}
    ring["innerRadius"] = radius * 0.56 if scene.panel.donut else 0
    scale = {"domain": [0, whole]}
    theta = {"field": "from", "type": "quantitative", "stack": None, "scale": scale}
    encoding = {"theta": theta, "theta2": {"field": "to"}} | literal(fill="fill", stroke="stroke")
    if whole > edges[-1]:
        gap = [{"from": edges[-1], "to": whole, "fill": PAPER, "stroke": MUTED}]
        canvas.layers.append(
            Layer(gap, mark_def("arc", **ring, strokeWidth=1, strokeDash=[4, 3]), encoding)
        )
        share, angle = f"{written(round(whole - edges[-1], 6))}%", (edges[-1] / whole + 1) * math.pi
        slices.append(Slice("Not stated" if named else "", share, angle, MUTED))
    canvas.layers.append(
        Layer(rows, mark_def("arc", **ring, strokeWidth=1.5, strokeJoin="round"), encoding)
    )
    for side in (1, -1):
        own = [each for each in slices if (each.angle <= math.pi) == (side == 1)]
        _label_side(canvas, own[::side], side, centre, radius, layout.top)


def _value_texts(points: Sequence[Point], axis: Axis) -> list[str]:
    """A pie has no axis to give the unit, so each value carries it."""
    if axis.multiplier != 1:
        return [value_text(point, axis).removeprefix("~") for point in points]
    unit = None if affix(axis) else axis.unit
    return [with_unit(text, unit) for text in value_labels(points, axis)]


def _whole(canvas: Canvas, scene: Scene, total: float) -> float:
    """What the full circle stands for: 100 when percentages fall short by more than rounding."""
    rounding = min(sum(datum.point.precision for datum in scene.data) / 2, 1.5)
    if scene.panel.y.unit != "%" or abs(total - 100) <= rounding:
        return total
    ending = "the gap is not stated" if total < 100 else "the slices are in proportion to that"
    canvas.notes.append(
        f"The stated shares{scene.where} add up to {written(round(total, 6))}%; {ending}."
    )
    return max(total, 100)


def _label_side(
    canvas: Canvas, slices: Sequence[Slice], side: int, centre: Pixel, radius: float, top: float
) -> None:
    """Label one half from top to bottom, moving labels apart and leading a line to each."""
    width = canvas.width / 2 - radius - _LEADER
    texts = [_lines(each, width) for each in slices]
    wanted = [centre[1] - math.cos(each.angle) * (radius + 12) for each in slices]
    heights = [len(lines) * LINE_HEIGHT + 2 for lines in texts]
    crowded = sum(heights) > canvas.height - top
    middles = (
        _thinned(wanted, max(heights))
        if crowded
        else dict(enumerate(spread(wanted, heights, top, canvas.height)))
    )
    align: Align = "left" if side == 1 else "right"
    for place, middle in middles.items():
        each, lines = slices[place], texts[place]
        across, up = math.sin(each.angle), math.cos(each.angle)
        # The label's nearest corner clears the circle, and is no further in than its slice.
        nearest = max(abs(middle - centre[1]) - len(lines) * LINE_HEIGHT / 2, 0)
        clear = math.sqrt(max((radius + 10) ** 2 - nearest**2, 0))
        x = centre[0] + side * (max(clear, abs(across) * radius) + 8)
        rim = (centre[0] + across * (radius + 2), centre[1] - up * (radius + 2))
        canvas.rules.append(Rule(rim, (x, middle), opacity=0.6))
        for number, line in enumerate(lines):
            y = middle + (number - (len(lines) - 1) / 2) * LINE_HEIGHT
            canvas.labels.append(TextLabel(line, x + side * 4, y, align, each.colour))


def _thinned(wanted: Sequence[float], height: float) -> dict[int, float]:
    """By their places, the labels that have room of their own."""
    kept, last = {}, -math.inf
    for place, y in enumerate(wanted):
        if y - last > height:
            kept[place] = last = y
    return kept


def _lines(each: Slice, width: float) -> list[str]:
    one = f"{each.name}: {each.value}" if each.name else each.value
    if text_width(one) <= width:
        return [drawable(one)]
    return [*(wrap(each.name, width, 2) if each.name else ()), *wrap(each.value, width, 2)]
