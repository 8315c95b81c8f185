"""Read a figure from its description: frame, binding, reconciling, and the result as a Figure."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from figurebook.model.diagnostic import Diagnostic
from figurebook.model.figure import Figure
from figurebook.model.outline import Block
from figurebook.model.source import Source
from figurebook.reading.assemble import layout_of
from figurebook.reading.binding.datum import Datum, Tier
from figurebook.reading.binding.scales import scales_of
from figurebook.reading.binding.tables import table_data
from figurebook.reading.binding.walk import data_in
from figurebook.reading.frame.frame import Frame, frame_of
from figurebook.reading.frame.title import title_of
from figurebook.reading.grid import grid_of_file
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.lines import Line, lines_of
from figurebook.reading.overrides import with_overrides
from figurebook.reading.points import points_of
from figurebook.reading.reconcile import reconciled


def read_figure(source: Source, outline: Block) -> Figure:
    lines = lines_of(outline)
    hint = f"{source.kind_hint} chart" if source.kind_hint else None
    hints = [Phrase.plain(text) for text in (hint, source.caption) if text]
    frame = frame_of(lines, hints, source.overrides.kind)
    title = title_of(source, lines)
    figure = _figure(
        title, [] if frame.form.kind == "diagram" else data_in(lines, frame), frame, lines
    )
    if source.table:
        cells = table_data(
            grid_of_file(source.table), (), frame, scales_of(frame, lines), Tier.LISTED, None
        )
        supplied = _figure(title, list(cells), frame, lines)
        figure = replace(supplied, listed=figure.points, data_file=source.table.path, unplaced=())
    figure = with_overrides(figure, source)
    return replace(figure, diagnostics=(*figure.diagnostics, *_diagnostics(figure, source)))


def _figure(title: str, data: Sequence[Datum], frame: Frame, lines: Sequence[Line]) -> Figure:
    result = reconciled(data, frame)
    points = points_of(result.placed, frame)
    layout = layout_of(list(zip(result.placed, points, strict=True)), frame, lines, title)
    return Figure(
        title,
        layout.kind,
        layout.panels,
        tuple(points),
        layout.category_looks,
        layout.shape_keys,
        tuple(result.unplaced),
    )


def _diagnostics(figure: Figure, source: Source) -> Iterator[Diagnostic]:
    if not figure.points and figure.kind != "diagram":
        advice = (
            f"no values could be read; list them in the text, or save them as {source.data_name}"
        )
        yield Diagnostic("notice", source.path, None, advice)
    panels = {panel.name: panel for panel in figure.panels}
    second = {(p.name, s.name) for p in figure.panels for s in p.series if s.axis == "y2"}
    for point in figure.points:
        panel = panels[point.panel]
        y = panel.y2 if panel.y2 and (point.panel, point.series) in second else panel.y
        for value, axis in ((point.y, y), (point.x, panel.x)):
            if (
                isinstance(value, float)
                and axis.low is not None
                and axis.high is not None
                and not axis.low <= value <= axis.high
            ):
                message = f"{value:,.12g} lies outside its axis's stated range of {axis.low:,.12g} to {axis.high:,.12g}; check the value or the range"
                yield Diagnostic("warning", figure.data_file or source.path, point.line, message)
