"""Trend lines, from their stated slopes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import covariance, fmean

from msgspec import Struct

from figurebook.charts.canvas import Canvas
from figurebook.charts.geometry import Box
from figurebook.charts.layers import Align, Rule, TextLabel
from figurebook.charts.lettering import name_list, short_name, shorten
from figurebook.charts.plot import PlotArea
from figurebook.charts.scales import NumberScale
from figurebook.charts.scene import Scene, ScenePoint, Trace, ValueChannel
from figurebook.charts.theme import MUTED
from figurebook.model.figure import StatedTrend

_CENTROID = (
    "No intercept is stated, so each dashed trend line has its stated slope and passes through "
    "the centroid of its stated points."
)


class TrendLine(Struct, frozen=True):
    trend: StatedTrend
    trace: Trace | None  # None for a trend through all of a panel's series
    data: list[ScenePoint]
    intercept: float
    first: float
    last: float

    @property
    def side(self) -> ValueChannel:
        return self.trace.series.axis if self.trace else "y"

    def at(self, x: float) -> float:
        return self.intercept + self.trend.slope * x


def trend_lines(scene: Scene) -> list[TrendLine]:
    """The trends that can be drawn, each across the positions that the panel's points span."""
    panel = scene.panel
    if scene.categories or panel.x.scale != "linear" or panel.y.scale == "log":
        return []
    positions = [float(datum.x) for datum in scene.data]
    lines = []
    for trend in panel.trends:
        trace = next((t for t in scene.traces if t.series.name == trend.series), None)
        data = list(trace.data) if trace else scene.data
        if data and min(positions) < max(positions):
            x, y = fmean(float(d.x) for d in data), fmean(d.middle for d in data)
            intercept = y - trend.slope * x if trend.intercept is None else trend.intercept
            lines.append(TrendLine(trend, trace, data, intercept, min(positions), max(positions)))
    return lines


def draw_trends(canvas: Canvas, scene: Scene, plot: PlotArea) -> None:
    lines = trend_lines(scene)
    rules = {line.trend: rule for line in lines if (rule := _rule(plot, line))}
    canvas.backdrop += rules.values()
    canvas.lines += ((rule.start, rule.end) for rule in rules.values())
    within = Box(plot.area.left, plot.area.top - 14, canvas.width, plot.area.bottom)
    for line in (line for line in lines if line.trend in rules):
        if line.trend.intercept is None:
            canvas.notes.append(_CENTROID)
        text = f"slope {shorten(line.trend.slope_text, 120)}"
        colour = line.trace.style.text if line.trace else MUTED
        if not canvas.place(_beside(text, rules[line.trend], colour), within):
            canvas.notes.append(f"The trend line{_whose(scene, line.trend)} has {text}.")

    canvas.notes += (
        f"The trend{_whose(scene, trend)}, with slope {short_name(trend.slope_text)}, "
        "is not drawn: the text does not say where it lies on these axes."
        for trend in scene.panel.trends
        if trend not in rules
    )


def room_for_slopes(scene: Scene, width: float) -> float:
    """A margin for the slopes' labels, unless the stated x axis leaves room after the points."""
    lines, high = trend_lines(scene), scene.panel.x.high
    if not lines or width < 400:
        return 0
    spare = high is not None and high - lines[0].last > (high - lines[0].first) / 4.5
    return 0 if spare else 84


def _rule(plot: PlotArea, line: TrendLine) -> Rule | None:
    """The part of the line that lies inside the value axis."""
    scale: NumberScale = plot.values[line.side]
    first, last = line.first, line.last
    if line.trend.slope:
        exits = sorted((end - line.intercept) / line.trend.slope for end in (scale.low, scale.high))
        first, last = max(first, exits[0]), min(last, exits[1])
    if first >= last or scale.kind != "linear" or not scale.holds(line.at((first + last) / 2)):
        return None
    start, end = (plot.pixel(x, line.at(x), line.side) for x in (first, last))
    colour, key = (line.trace.style.stroke, line.trace.name) if line.trace else (MUTED, None)
    return Rule(start, end, colour, "dashed", 1.5, 0.55, key)


def _beside(text: str, rule: Rule, colour: str) -> Iterator[TextLabel]:
    (x1, y1), (x2, y2) = rule.start, rule.end
    for dy in (0, -5, 5, -10, 10, -15, 15):
        yield TextLabel(text, x2 + 9, y2 + dy, "left", colour, key=rule.key)
    for gap in (10, 18, 28):
        for share in (1, 0.75, 0.5, 0.25, 0):
            x, y = x1 + (x2 - x1) * share, y1 + (y2 - y1) * share
            sides: tuple[Align, Align] = ("right", "left") if y2 < y1 else ("left", "right")
            yield TextLabel(text, x, y - gap, sides[0], colour, key=rule.key)
            yield TextLabel(text, x, y + gap, sides[1], colour, key=rule.key)


def contrary_slopes(scenes: Sequence[Scene]) -> Iterator[str]:
    """A note for each series whose stated slope runs against its stated points, in any panel."""
    panels = defaultdict(list)
    for scene in scenes:
        for line in trend_lines(scene):
            xs, ys = [float(d.x) for d in line.data], [d.middle for d in line.data]
            if len(set(xs)) > 1 and len(set(ys)) > 1 and covariance(xs, ys) * line.trend.slope < 0:
                panels[line.trend.series, line.trend.slope > 0].append(scene.panel.name)
    for (series, rises), names in panels.items():
        whose = f" of {short_name(series)}" if series else ""
        stated, seen = ("rises", "fall") if rises else ("falls", "rise")
        where = f", in {name_list(list(filter(None, names)))}" if any(names) else ""
        yield f"The stated slope{whose} {stated} while its stated points {seen}{where}."


def _whose(scene: Scene, trend: StatedTrend) -> str:
    return (f" of {short_name(trend.series)}" if trend.series else "") + scene.where
