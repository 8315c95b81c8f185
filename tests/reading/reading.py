from figurebook.model.source import Source
from figurebook.reading.figure import read_figure
from figurebook.text.outline import parse_outline


def figure_of(text):
    return read_figure(Source(text), parse_outline(text))


def values_of(text):
    return [(p.panel, p.series, p.x, p.y, p.low, p.high, p.stat) for p in figure_of(text).points]
