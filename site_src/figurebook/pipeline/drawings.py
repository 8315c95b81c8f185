"""Charts in the making: each is started as soon as it can be, and waited for when it is needed."""

from collections.abc import Iterable

from msgspec.structs import replace

from figurebook.model.chart import Chart
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.entry import Entry
from figurebook.model.failure import Failure
from figurebook.model.report import Report
from figurebook.model.summary import SummaryPlot
from figurebook.pipeline import steps
from figurebook.pipeline.runner import Runner
from figurebook.pipeline.skills import DRAWING
from figurebook.pipeline.workers import Pending


class Drawings:
    """The figures' charts."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._started: dict[str, Pending[Chart | None]] = {}  # by slug
        runner.workers.expect(DRAWING, steps.start_renderer)

    def start(self, entry: Entry) -> None:
        if entry.figure.points:
            figure = steps.drawn_part(entry.figure)
            self._started[entry.source.slug] = self._runner.start(steps.draw_chart, figure, DRAWING)

    def added_to(self, report: Report) -> Report:
        """Wait for the charts. One that fails leaves a warning, on its figure and on the report."""
        entries, diagnostics = [], list(report.diagnostics)
        for entry in self._runner.counting("Drawing", report.entries, len(report.entries)):
            pending = self._started.pop(entry.source.slug, None)
            chart = pending() if pending else None
            if isinstance(chart, Failure):
                warning = chart.diagnostic("warning", entry.source, "the chart could not be drawn")
                figure = replace(entry.figure, diagnostics=(*entry.figure.diagnostics, warning))
                entries.append(replace(entry, figure=figure))
                diagnostics.append(warning)
            else:
                entries.append(replace(entry, chart=chart))
        return replace(report, entries=tuple(entries), diagnostics=tuple(diagnostics))


class SummaryDrawings:
    """The summary's charts."""

    def __init__(self, runner: Runner, plots: Iterable[SummaryPlot]) -> None:
        self._started = {
            plot.key: runner.start(steps.draw_summary_chart, plot, DRAWING) for plot in plots
        }

    def collect(self, faults: list[Diagnostic]) -> dict[str, Chart]:
        """Wait for the charts, by key. One that fails adds a warning to `faults`."""
        charts = {}
        for key, pending in self._started.items():
            chart = pending()
            if isinstance(chart, Failure):
                loss = "a chart of the summary was left out"
                faults.append(chart.diagnostic("warning", ".", loss))
            elif chart:
                charts[key] = chart
        return charts
