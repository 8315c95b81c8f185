"""A shared measure's chart: a strip of dots for each figure, placed in per cent of any width."""

from collections.abc import Iterator

from msgspec.structs import replace

from figurebook.charts.scales import NumberScale, fit, round_ticks
from figurebook.charts.ticks import labelled
from figurebook.english.wording import counted, listed
from figurebook.model.figure import Axis
from figurebook.model.summary import SharedMeasure
from figurebook.summary.grouping import grouped
from figurebook.summary.measures import MOST_STRIPS

LOG_FROM = 1_000  # times the lowest value
STEPS = 4  # between ticks: as many as fit on a phone


def common_scale(measure: SharedMeasure) -> NumberScale:
    ends = [end for s in measure.strips for dot in s.dots for end in (dot.low, dot.high)] or [0]
    axis = Axis(scale="log" if 0 < min(ends) * LOG_FROM < max(ends) else "linear")
    scale = replace(fit(axis, ends, STEPS), end=100)
    return replace(scale, ticks=tuple(labelled(round_ticks(scale, STEPS), scale, axis)))


def notes_on(measure: SharedMeasure) -> Iterator[str]:
    shown = measure.strips[:MOST_STRIPS]
    for unit, strips in grouped(shown, lambda strip: strip.converted_from).items():
        if unit:
            example = " (0.5 is 50%)" if unit == "fractions" else ""
            yield f"Converted from {unit}{example}: {listed([strip.name for strip in strips])}."
    if common_scale(measure).kind == "log":
        yield "The scale is logarithmic."
    if any(len(strip.dots) < strip.count for strip in shown):
        yield "A crowded row shows its lowest and highest values, and some evenly ranked between."
    if left_out := len(measure.strips) - len(shown):
        yield f"The table lists {counted(left_out, 'more figure')}."
