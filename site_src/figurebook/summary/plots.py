"""The summary's charts. Each has a row for a figure, which leads to that figure's page.

They are written as plain Vega-Lite: going through Altair's objects costs more than the render.
"""

from collections.abc import Iterator, Sequence
from urllib.parse import quote

from msgspec import Struct

from figurebook.charts.lettering import drawable, wrap
from figurebook.charts.render import render_chart
from figurebook.charts.theme import GRID, LINE_HEIGHT, PALETTE, Spec
from figurebook.model.chart import Chart
from figurebook.model.summary import MeasurePlot, Plot, Strip, Tally, VerdictPlot
from figurebook.summary.values import grouped
from figurebook.summary.wording import counted, listed

VERDICT_COLOURS = {"contradicted": "#c8402f", "supported": "#7fb8a0", "unverifiable": "#aab0b9"}
ROW: Spec = {"field": "y", "type": "quantitative", "scale": None}
LOG_FROM = 1_000  # times the lowest value


class Layout(Struct, frozen=True):
    """In pixels. The titles stand `beside` their rows, or else above them."""

    width: int
    row: int
    title_width: int
    beside: bool

    def middle(self, row: int) -> float:
        return self.row * row + (self.row / 2 if self.beside else self.row - 14)


WIDE = Layout(width=620, row=38, title_width=304, beside=True)
NARROW = Layout(width=280, row=46, title_width=280, beside=False)


def draw_plot(plot: Plot) -> Chart:
    if isinstance(plot, MeasurePlot):
        spans = "; ".join(f"{strip.title}, {strip.range}" for strip in plot.strips)
        return render_chart(
            _strips(plot, WIDE),
            narrow=_strips(plot, NARROW),
            title=plot.measure,
            alt=f"Each figure's values of {plot.measure} on one scale: {spans}.",
            notes=list(_strip_notes(plot)),
        )
    counts = "; ".join(f"{tally.title}, {_verdicts(tally)}" for tally in plot.tallies)
    more = f"The most contradicted are shown, and {counted(plot.left_out, 'figure')} left out."
    return render_chart(
        _bars(plot, WIDE),
        narrow=_bars(plot, NARROW),
        title="Verdicts by figure",
        alt=f"The verdicts on each figure's claims: {counts}.",
        notes=[more] if plot.left_out else [],
    )


def _strips(plot: MeasurePlot, layout: Layout) -> Spec:
    marks = [
        _row(strip, layout, row) | {"low": m.low, "high": m.high, "label": drawable(m.label)}
        for row, strip in enumerate(plot.strips)
        for m in strip.marks
    ]
    scale = {"type": "log" if _is_log(plot) else "linear", "zero": False, "padding": 8}
    x = _x(plot.measure, layout) | {"scale": scale}
    rows = [_row(strip, layout, row) for row, strip in enumerate(plot.strips)]
    layers: list[Spec] = [
        {"data": {"values": rows}, "mark": {"type": "rule", "color": GRID}, "encoding": {"y": ROW}}
    ]
    if ranges := [mark for mark in marks if mark["low"] != mark["high"]]:
        band = {"type": "rule", "strokeWidth": 8, "opacity": 0.45, "color": PALETTE[0]}
        layers.append(_linked(ranges, band, x=x, x2={"field": "high"}))
    if exact := [mark for mark in marks if mark["low"] == mark["high"]]:
        layers.append(_linked(exact, {"type": "circle", "size": 110, "opacity": 0.6}, x=x))
    return _titled(layers, plot.strips, layout)


def _is_log(plot: MeasurePlot) -> bool:
    marks = [mark for strip in plot.strips for mark in strip.marks]
    return 0 < min(mark.low for mark in marks) * LOG_FROM < max(mark.high for mark in marks)


def _strip_notes(plot: MeasurePlot) -> Iterator[str]:
    for unit, strips in grouped(plot.strips, lambda strip: strip.converted_from).items():
        if unit:
            titles = listed([f"“{strip.title}”" for strip in strips])
            example = " (0.5 is 50%)" if unit == "fractions" else ""
            yield f"Converted from {unit}{example}: {titles}."
    if _is_log(plot):
        yield "The scale is logarithmic."
    if any(len(strip.marks) < strip.count for strip in plot.strips):
        yield "A crowded row shows its lowest and highest values, and some evenly ranked between."
    if plot.left_out:
        yield f"The table lists {counted(plot.left_out, 'more figure')}."


def _bars(plot: VerdictPlot, layout: Layout) -> Spec:
    parts = []
    for row, tally in enumerate(plot.tallies):
        start = 0
        for verdict, count in _counts(tally).items():
            ends = {"low": start, "high": start + count, "verdict": verdict}
            parts.append(_row(tally, layout, row) | ends | {"label": f"{count} {verdict}"})
            start += count
    colour = _text("verdict") | {
        "scale": {"domain": list(VERDICT_COLOURS), "range": list(VERDICT_COLOURS.values())},
        "legend": {"title": None, "orient": "top", "symbolType": "square", "symbolStrokeWidth": 0},
    }
    x = _x("Claims", layout, tickMinStep=1, format="d")
    bar = {"type": "bar", "height": 16, "orient": "horizontal"}
    bars = _linked(parts, bar, x=x, x2={"field": "high"}, color=colour)
    return _titled([bars], plot.tallies, layout)


def _counts(tally: Tally) -> dict[str, int]:
    counts = (tally.contradicted, tally.supported, tally.unverifiable)
    return {name: count for name, count in zip(VERDICT_COLOURS, counts, strict=True) if count}


def _verdicts(tally: Tally) -> str:
    return listed([f"{count} {verdict}" for verdict, count in _counts(tally).items()])


def _x(title: str, layout: Layout, **more: object) -> Spec:
    """Gridlines would cross titles that stand above their rows."""
    axis = {"title": wrap(title, layout.width), "tickCount": layout.width // 70, **more}
    return {"field": "low", "type": "quantitative", "axis": axis | {"grid": layout.beside}}


def _text(field: str) -> Spec:
    return {"field": field, "type": "nominal"}


def _row(figure: Strip | Tally, layout: Layout, row: int) -> Spec:
    return {"y": layout.middle(row), "href": f"figures/{quote(figure.slug)}/index.html"}


def _linked(rows: list[Spec], mark: Spec, **encoding: Spec) -> Spec:
    link = {"href": _text("href"), "tooltip": _text("label"), "description": _text("label")}
    return {"data": {"values": rows}, "mark": mark, "encoding": {"y": ROW, **link, **encoding}}


def _titled(layers: Sequence[Spec], figures: Sequence[Strip | Tally], layout: Layout) -> Spec:
    titles = []
    for row, figure in enumerate(figures):
        lines = wrap(figure.title, layout.title_width, 2 if layout.beside else 1)
        lift = (len(lines) - 1) * LINE_HEIGHT / 2 if layout.beside else 18
        place = {"y": layout.middle(row) - lift, "lines": lines, "label": drawable(figure.title)}
        titles.append(_row(figure, layout, row) | place)
    side = {"x": -14, "align": "right"} if layout.beside else {"x": 0, "align": "left"}
    text = _linked(titles, {"type": "text", "lineHeight": LINE_HEIGHT, **side}, text=_text("lines"))
    return {"width": layout.width, "height": layout.row * len(figures), "layer": [*layers, text]}
