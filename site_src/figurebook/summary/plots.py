"""The summary's charts. Each has a row for a figure, which leads to that figure's page."""

from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import quote

import altair as alt
from msgspec import Struct

from figurebook.charts.lettering import drawable, wrap
from figurebook.charts.render import render_chart
from figurebook.charts.theme import GRID, INK, LINE_HEIGHT, PALETTE, Spec
from figurebook.model.chart import Chart
from figurebook.model.summary import MeasurePlot, Plot, Strip, Tally, VerdictPlot
from figurebook.summary.values import grouped
from figurebook.summary.wording import counted, listed

VERDICT_COLOURS = {"contradicted": "#c8402f", "supported": "#7fb8a0", "unverifiable": "#aab0b9"}
LOG_FROM = 1_000  # times the lowest value


class Layout(Struct, frozen=True):
    """In pixels. Without a `margin` for them, the titles stand above their rows."""

    width: int
    margin: int
    row: int

    def middle(self, row: int) -> float:
        return self.row * row + (self.row / 2 if self.margin else self.row - 14)


WIDE = Layout(width=620, margin=320, row=38)
NARROW = Layout(width=280, margin=0, row=46)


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


def _strips(plot: MeasurePlot, layout: Layout) -> alt.LayerChart:
    marks = [
        _row(strip, layout, row)
        | {"low": mark.low, "high": mark.high, "label": drawable(mark.label)}
        for row, strip in enumerate(plot.strips)
        for mark in strip.marks
    ]
    scale = alt.Scale(type="log" if _is_log(plot) else "linear", zero=False, nice=True, padding=8)
    x = alt.X("low:Q", scale=scale, axis=_axis(plot.measure, layout))
    rows = _rows([_row(strip, layout, row) for row, strip in enumerate(plot.strips)])
    layers = [rows.mark_rule(color=GRID)]
    if ranges := [mark for mark in marks if mark["low"] != mark["high"]]:
        bands = _linked(ranges).mark_rule(strokeWidth=8, opacity=0.45, color=PALETTE[0])
        layers.append(bands.encode(x=x, x2="high:Q"))
    if exact := [mark for mark in marks if mark["low"] == mark["high"]]:
        dots = _linked(exact).mark_circle(size=110, opacity=0.6, color=PALETTE[0])
        layers.append(dots.encode(x=x))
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


def _bars(plot: VerdictPlot, layout: Layout) -> alt.LayerChart:
    parts = []
    for row, tally in enumerate(plot.tallies):
        start = 0
        for verdict, count in _counts(tally).items():
            ends = {"low": start, "high": start + count, "verdict": verdict}
            parts.append(_row(tally, layout, row) | ends | {"label": f"{count} {verdict}"})
            start += count
    colour = alt.Color(
        "verdict:N",
        scale=alt.Scale(domain=list(VERDICT_COLOURS), range=list(VERDICT_COLOURS.values())),
        legend=alt.Legend(title=None, orient="top", symbolType="square", symbolStrokeWidth=0),
    )
    bars = _linked(parts).mark_bar(height=16, orient="horizontal")
    x = alt.X("low:Q", axis=_axis("Claims", layout, tickMinStep=1, format="d"))
    return _titled([bars.encode(x=x, x2="high:Q", color=colour)], plot.tallies, layout)


def _counts(tally: Tally) -> dict[str, int]:
    counts = (tally.contradicted, tally.supported, tally.unverifiable)
    return {name: count for name, count in zip(VERDICT_COLOURS, counts, strict=True) if count}


def _verdicts(tally: Tally) -> str:
    return listed([f"{count} {verdict}" for verdict, count in _counts(tally).items()])


def _axis(title: str, layout: Layout, **more: Any) -> alt.Axis:
    """Gridlines would cross titles that stand above their rows."""
    lines = wrap(title, layout.width)
    return alt.Axis(title=lines, tickCount=layout.width // 70, grid=bool(layout.margin), **more)


def _row(figure: Strip | Tally, layout: Layout, row: int) -> Spec:
    return {"y": layout.middle(row), "href": f"figures/{quote(figure.slug)}/index.html"}


def _rows(rows: list[Spec]) -> alt.Chart:
    chart: alt.Chart = alt.Chart({"values": rows}).encode(y=alt.Y("y:Q", scale=None))
    return chart


def _linked(rows: list[Spec]) -> alt.Chart:
    return _rows(rows).encode(href="href:N", tooltip="label:N", description="label:N")


def _titled(
    layers: Sequence[alt.Chart], figures: Sequence[Strip | Tally], layout: Layout
) -> alt.LayerChart:
    titles = []
    for row, figure in enumerate(figures):
        lines = wrap(
            figure.title,
            layout.margin - 16 if layout.margin else layout.width,
            2 if layout.margin else 1,
        )
        lift = (len(lines) - 1) * LINE_HEIGHT / 2 if layout.margin else 18
        place = {"y": layout.middle(row) - lift, "lines": lines, "label": drawable(figure.title)}
        titles.append(_row(figure, layout, row) | place)
    text = _linked(titles).mark_text(
        x=-14 if layout.margin else 0,
        align="right" if layout.margin else "left",
        lineHeight=LINE_HEIGHT,
        color=INK,
    )
    chart = alt.LayerChart(layer=[*layers, text.encode(text="lines:N")])
    return chart.properties(width=layout.width, height=layout.row * len(figures))
