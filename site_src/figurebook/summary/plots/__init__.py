"""The summary's charts."""

from figurebook.charts.draw import draw_figure
from figurebook.model.chart import Chart
from figurebook.model.summary import MeasurePlot, SummaryPlot
from figurebook.summary.plots.measure import draw_measure


def draw_plot(plot: SummaryPlot) -> Chart | None:
    return draw_measure(plot) if isinstance(plot, MeasurePlot) else draw_figure(plot.figure)
