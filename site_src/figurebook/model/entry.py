"""A figure with all that the report knows of it."""

from msgspec import Struct

from figurebook.model.chart import Chart
from figurebook.model.figure import Figure
from figurebook.model.outline import Block
from figurebook.model.source import Source


class Entry(Struct, frozen=True):
    source: Source
    outline: Block
    figure: Figure
    chart: Chart | None = None
