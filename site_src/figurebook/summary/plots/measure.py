"""One measure on a common scale: a strip of dots for each figure."""

from collections.abc import Iterator
from functools import partial

from figurebook.charts.lettering import drawable, widest
from figurebook.charts.theme import PALETTE, Spec
from figurebook.english.notation import written
from figurebook.english.wording import counted, listed
from figurebook.model.chart import Chart
from figurebook.model.summary import MeasurePlot
from figurebook.summary.grouping import grouped
from figurebook.summary.plots import rows
from figurebook.summary.plots.rows import RowLayout

LOG_FROM = 1_000  # times the lowest value
DOT: Spec = {"type": "circle", "size": 110, "opacity": 0.6}
BAND: Spec = {"type": "rule", "strokeWidth": 8, "opacity": 0.45, "color": PALETTE[0]}
SPAN: Spec = {"type": "rule", "strokeWidth": 2, "opacity": 0.25, "color": PALETTE[0]}


def draw_measure(plot: MeasurePlot) -> Chart:
    spans = "; ".join(f"{strip.title}, {strip.range}" for strip in plot.strips)
    alt = f"Each figure's values of {plot.measure} on one scale: {spans}."
    return rows.draw_rows(partial(_spec, plot), plot.measure, alt, list(_notes(plot)))


def _spec(plot: MeasurePlot, layout: RowLayout) -> Spec:
    marks, spans, lows, highs = [], [], [], []
    for number, strip in enumerate(plot.strips):
        row = rows.row_of(strip, layout, number)
        low, high = strip.dots[0].low, max(mark.high for mark in strip.dots)
        marks += [
            row | {"low": mark.low, "high": mark.high, "label": drawable(mark.label)}
            for mark in strip.dots
        ]
        spans.append(row | {"low": low, "high": high})
        lows.append(row | {"low": low, "label": written(low) if low < high else ""})
        highs.append(row | {"low": high, "label": written(high)})

    room = widest([written(span[end]) for span in spans for end in ("low", "high")]) + 12
    scale = {"type": "log" if _is_log(plot) else "linear", "zero": False, "padding": room}
    x, x2 = rows.across(plot.measure, layout) | {"scale": scale}, {"field": "high"}
    layers = [
        rows.decoration(spans, SPAN, x=x, x2=x2),
        rows.end_labels(lows, x, before=True),
        rows.end_labels(highs, x),
    ]
    if ranges := [mark for mark in marks if mark["low"] != mark["high"]]:
        layers.append(rows.linked(ranges, BAND, x=x, x2=x2))
    if exact := [mark for mark in marks if mark["low"] == mark["high"]]:
        layers.append(rows.linked(exact, DOT, x=x))
    return rows.titled(layers, plot.strips, layout)


def _is_log(plot: MeasurePlot) -> bool:
    marks = [mark for strip in plot.strips for mark in strip.dots]
    return 0 < min(mark.low for mark in marks) * LOG_FROM < max(mark.high for mark in marks)


def _notes(plot: MeasurePlot) -> Iterator[str]:
    for unit, strips in grouped(plot.strips, lambda strip: strip.converted_from).items():
        if unit:
            titles = listed([f"“{strip.title}”" for strip in strips])
            example = " (0.5 is 50%)" if unit == "fractions" else ""
            yield f"Converted from {unit}{example}: {titles}."
    if _is_log(plot):
        yield "The scale is logarithmic."
    if any(len(strip.dots) < strip.count for strip in plot.strips):
        yield "A crowded row shows its lowest and highest values, and some evenly ranked between."
    if plot.left_out:
        yield f"The table lists {counted(plot.left_out, 'more figure')}."
