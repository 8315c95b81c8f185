"""A Chart as PNG or PDF, made from its SVG."""

import vl_convert

from figurebook.model.chart import Chart


def to_png(chart: Chart, scale: float = 2) -> bytes:
    return vl_convert.svg_to_png(chart.svg, scale=scale)


def to_pdf(chart: Chart) -> bytes:
    return vl_convert.svg_to_pdf(chart.svg)
