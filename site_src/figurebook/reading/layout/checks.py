"""What the user should hear of a figure as it was read."""

from collections.abc import Iterator

from figurebook.model.diagnostic import Diagnostic
from figurebook.model.figure import Axis, Figure
from figurebook.model.source import Source


def checks(figure: Figure, source: Source) -> Iterator[Diagnostic]:
    if not figure.points and figure.kind != "diagram" and not source.table_refusal:
        advice = f"list them in the text, or save them as {source.data_name}"
        yield Diagnostic("notice", source.path, None, f"no values could be read; {advice}")
    axes = {
        (panel.name, series.name): (panel.x, panel.y2 if series.axis == "y2" else panel.y)
        for panel in figure.panels
        for series in panel.series
    }
    for point in figure.points:
        x, y = axes[point.panel, point.series]
        ends = (point.low, point.high) if point.y is None else (point.y,)
        for value, axis in ((point.x, x), *((end, y) for end in ends)):
            if isinstance(value, float) and axis and (message := _outside(value, axis)):
                yield Diagnostic("warning", figure.data_file or source.path, point.line, message)


def _outside(value: float, axis: Axis) -> str | None:
    if axis.low is None or axis.high is None or axis.low <= value <= axis.high:
        return None
    return (
        f"{value:.12g} lies outside its axis's stated range of {axis.low:.12g} to {axis.high:.12g};"
        " check the value or the range"
    )
