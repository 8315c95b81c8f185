"""A chart with a row for each figure, which leads to that figure's page."""

import re
from collections.abc import Callable, Sequence
from urllib.parse import quote

from msgspec import Struct
from msgspec.structs import replace

from figurebook.charts.lettering import drawable, wrap
from figurebook.charts.render import render_chart
from figurebook.charts.theme import LINE_HEIGHT, MUTED, Spec
from figurebook.model.chart import Chart, packed
from figurebook.model.summary import Strip

ROW: Spec = {"field": "y", "type": "quantitative", "scale": None}
MARK_LINK = re.compile(r"<a (?=[^<>]*><(?:path|line) )")  # <a xlink:href="..."><path d="...


class RowLayout(Struct, frozen=True):
    """In pixels. The titles stand `beside` their rows, or else above them."""

    width: int
    row: int
    title_width: int
    beside: bool

    def middle(self, row: int) -> float:
        return self.row * row + (self.row / 2 if self.beside else self.row - 14)


WIDE = RowLayout(width=580, row=38, title_width=300, beside=True)
NARROW = RowLayout(width=280, row=46, title_width=280, beside=False)


def draw_rows(
    spec: Callable[[RowLayout], Spec], title: str, alt: str, notes: Sequence[str]
) -> Chart:
    """A mark leads where its row's title does, so the Tab key and screen readers pass it by."""
    chart = render_chart(spec(WIDE), narrow=spec(NARROW), title=title, alt=alt, notes=notes)
    svg = MARK_LINK.sub('<a tabindex="-1" aria-hidden="true" ', chart.svg)
    return replace(chart, packed_svg=packed(svg))


def across(title: str, layout: RowLayout) -> Spec:
    """The x channel. Gridlines would cross titles that stand above their rows."""
    ticks = {"tickCount": layout.width // 70, "labelFlush": False, "grid": layout.beside}
    axis = {"title": wrap(title, layout.width), "titlePadding": 8, **ticks}
    return {"field": "low", "type": "quantitative", "axis": axis}


def words_of(field: str) -> Spec:
    return {"field": field, "type": "nominal"}


def row_of(figure: Strip, layout: RowLayout, row: int) -> Spec:
    return {"y": layout.middle(row), "href": f"figures/{quote(figure.slug)}/index.html"}


def linked(rows: list[Spec], mark: Spec, **encoding: Spec) -> Spec:
    """A layer whose marks are links, with their `label` as a tooltip."""
    label = words_of("label")
    link = {"href": words_of("href"), "tooltip": label, "description": label}
    return {"data": {"values": rows}, "mark": mark, "encoding": {"y": ROW, **link, **encoding}}


def decoration(rows: list[Spec], mark: Spec, **encoding: Spec) -> Spec:
    """A layer that repeats what the chart's alternative text says."""
    mark = mark | {"aria": False}
    return {"data": {"values": rows}, "mark": mark, "encoding": {"y": ROW, **encoding}}


def end_labels(rows: list[Spec], x: Spec, *, before: bool = False) -> Spec:
    """Each row's `label`, just after its `low` or just before it."""
    side = {"align": "right", "dx": -9} if before else {"align": "left", "dx": 9}
    return decoration(rows, {"type": "text", "color": MUTED, **side}, x=x, text=words_of("label"))


def titled(layers: Sequence[Spec], figures: Sequence[Strip], layout: RowLayout) -> Spec:
    titles = []
    for row, figure in enumerate(figures):
        lines = wrap(figure.title, layout.title_width, 2 if layout.beside else 1)
        lift = (len(lines) - 1) * LINE_HEIGHT / 2 if layout.beside else 18
        place = {"y": layout.middle(row) - lift, "lines": lines, "label": drawable(figure.title)}
        titles.append(row_of(figure, layout, row) | place)
    side = {"x": -14, "align": "right"} if layout.beside else {"x": 0, "align": "left"}
    mark = {"type": "text", "lineHeight": LINE_HEIGHT, **side}
    layers = [*layers, linked(titles, mark, text=words_of("lines"))]
    return {"width": layout.width, "height": layout.row * len(figures), "layer": layers}
