"""The summary's charts, as plain Vega-Lite: Altair's objects cost more than the render."""

from figurebook.model.chart import Chart
from figurebook.model.summary import MeasurePlot, Plot
from figurebook.summary.plots.measure import draw_measure
from figurebook.summary.plots.verdicts import draw_verdicts


def draw_plot(plot: Plot) -> Chart:
    return draw_measure(plot) if isinstance(plot, MeasurePlot) else draw_verdicts(plot)
