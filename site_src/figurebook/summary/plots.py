"""The summary's charts. A measure's has a strip of dots for each figure, leading to its page."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from msgspec.structs import replace

from figurebook.charts.draw import draw_figure
from figurebook.charts.lettering import drawable, widest, wrap
from figurebook.charts.render import render_chart
from figurebook.charts.theme import LINE_HEIGHT, MUTED, PALETTE, Spec
from figurebook.english.notation import written
from figurebook.english.wording import counted, listed
from figurebook.model.chart import Chart, packed
from figurebook.model.summary import MeasurePlot, SummaryPlot
from figurebook.summary.grouping import grouped

LOG_FROM = 1_000  # times the lowest value
# In pixels: the chart's width, a row's height and a title's width.
WIDE, NARROW = (580, 38, 300), (280, 46, 280)
ROW: Spec = {"field": "y", "type": "quantitative", "scale": None}
LABEL: Spec = {"field": "label", "type": "nominal"}
LINK: Spec = {"href": LABEL | {"field": "href"}, "tooltip": LABEL, "description": LABEL}
DOT: Spec = {"type": "circle", "size": 110, "opacity": 0.6}
BAND: Spec = {"type": "rule", "strokeWidth": 8, "opacity": 0.45, "color": PALETTE[0]}
# These two repeat what the chart's alternative text says.
SPAN: Spec = BAND | {"strokeWidth": 2, "opacity": 0.25, "aria": False}
END: Spec = {"type": "text", "color": MUTED, "aria": False}
MARK_LINK = re.compile(r"<a (?=[^<>]*><(?:path|line) )")  # <a xlink:href="..."><path d="...


def draw_plot(plot: SummaryPlot) -> Chart | None:
    if not isinstance(plot, MeasurePlot):
        return draw_figure(plot.figure)
    spans = "; ".join(f"{strip.title}, {strip.range}" for strip in plot.strips)
    alt = f"Each figure's values of {plot.measure} on one scale: {spans}."
    wide, narrow, notes = _spec(plot, True), _spec(plot, False), list(_notes(plot))
    chart = render_chart(wide, narrow=narrow, title=plot.measure, alt=alt, notes=notes)
    # A mark leads where its row's title does, so the Tab key and screen readers pass it by.
    svg = MARK_LINK.sub('<a tabindex="-1" aria-hidden="true" ', chart.svg)
    return replace(chart, packed_svg=packed(svg))


def _spec(plot: MeasurePlot, is_wide: bool) -> Spec:
    """The titles stand beside their rows if it is wide, and else above them."""
    width, height, title_width = WIDE if is_wide else NARROW
    dots, lows, highs, titles = [], [], [], []
    for number, strip in enumerate(plot.strips):
        y = height * number + (height / 2 if is_wide else height - 14)
        row: Spec = {"y": y, "href": f"figures/{quote(strip.slug)}/index.html"}
        low, high = min(dot.low for dot in strip.dots), max(dot.high for dot in strip.dots)
        dots += [
            row | {"low": d.low, "high": d.high, "label": drawable(d.label)} for d in strip.dots
        ]
        lows.append(row | {"low": low, "high": high, "label": written(low) if low < high else ""})
        highs.append(row | {"low": high, "label": written(high)})
        lines = wrap(strip.title, title_width, 2 if is_wide else 1)
        lift = (len(lines) - 1) * LINE_HEIGHT / 2 if is_wide else 18
        titles.append(row | {"y": y - lift, "lines": lines, "label": drawable(strip.title)})

    room = widest([str(end["label"]) for end in (*lows, *highs)]) + 12
    scale = {"type": "log" if _is_log(plot) else "linear", "zero": False, "padding": room}
    # Gridlines would cross titles that stand above their rows.
    ticks = {"tickCount": width // 70, "labelFlush": False, "grid": is_wide}
    axis = {"title": wrap(plot.measure, width), "titlePadding": 8, **ticks}
    x = {"x": {"field": "low", "type": "quantitative", "axis": axis, "scale": scale}}
    x2 = x | {"x2": {"field": "high"}}
    side = {"x": -14, "align": "right"} if is_wide else {"x": 0, "align": "left"}
    title = {"type": "text", "lineHeight": LINE_HEIGHT, **side}
    layers: list[tuple[list[Spec], Spec, Spec]] = [
        (lows, SPAN, x2),
        (lows, END | {"align": "right", "dx": -9}, x | {"text": LABEL}),
        (highs, END | {"align": "left", "dx": 9}, x | {"text": LABEL}),
        ([dot for dot in dots if dot["low"] != dot["high"]], BAND, LINK | x2),
        ([dot for dot in dots if dot["low"] == dot["high"]], DOT, LINK | x),
        (titles, title, LINK | {"text": LABEL | {"field": "lines"}}),
    ]
    drawn = [
        {"data": {"values": rows}, "mark": mark, "encoding": {"y": ROW, **encoding}}
        for rows, mark, encoding in layers
        if rows
    ]
    return {"width": width, "height": height * len(plot.strips), "layer": drawn}


def _is_log(plot: MeasurePlot) -> bool:
    dots = [dot for strip in plot.strips for dot in strip.dots]
    return 0 < min(dot.low for dot in dots) * LOG_FROM < max(dot.high for dot in dots)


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
