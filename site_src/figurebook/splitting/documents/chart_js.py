"""Turns a block of Chart.js settings, as Azure writes for a chart, into its axes and a table."""

import re
from collections import Counter
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from figurebook.splitting.documents.pipe_table import pipe_table
from figurebook.splitting.excerpt import Excerpt

Scalar = int | float | str | None

_BLOCK = re.compile(r"\s*```chart\n(.*?)(?:```)?\s*", re.S)
_ON_THE_RIGHT = " (right axis)"
_MARKS = {"doughnut": "donut", "polarArea": "pie", "horizontalBar": "horizontal bar"}


class _Title(Struct):
    text: str | list[str] = ""

    def __str__(self) -> str:
        return " ".join((self.text if isinstance(self.text, str) else " ".join(self.text)).split())


class _Titled(Struct):
    """An axis, or the chart's plugins."""

    title: _Title = msgspec.field(default_factory=_Title)
    position: str = ""
    stacked: bool = False


class _Options(Struct, rename="camel"):
    scales: dict[str, _Titled] = {}
    plugins: _Titled = msgspec.field(default_factory=_Titled)
    index_axis: str = "x"


class _Pair(Struct):
    x: Scalar = None
    y: Scalar = None


class _Dataset(Struct):
    data: list[Scalar | _Pair | tuple[Scalar, Scalar]]
    label: Scalar = None
    axis: str = msgspec.field(default="y", name="yAxisID")


class _Data(Struct):
    datasets: list[_Dataset]
    labels: list[Scalar | list[str]] = []


class _Chart(Struct):
    type: str
    data: _Data
    options: _Options = msgspec.field(default_factory=_Options)


def as_table(excerpt: Excerpt) -> Excerpt:
    """Any other text, and settings that are not understood, stay as they are."""
    if not (block := _BLOCK.fullmatch(excerpt.text)):
        return excerpt
    try:
        chart = msgspec.json.decode(block[1], type=_Chart)
    except (msgspec.DecodeError, RecursionError):
        return excerpt
    return Excerpt.on_line("\n\n".join(_paragraphs(chart)), excerpt.lines[0])


def _paragraphs(chart: _Chart) -> Iterator[str]:
    options, is_turned = chart.options, chart.options.index_axis == "y"
    along, across = (options.scales.get(name, _Titled()) for name in ("yx" if is_turned else "xy"))
    right = {name: axis for name, axis in options.scales.items() if axis.position == "right"}
    looks = "horizontal " * is_turned + "stacked " * across.stacked
    yield f"Chart type: {looks}{_MARKS.get(chart.type, chart.type)} chart"
    named = {"Title": options.plugins, "X-axis": options.scales.get("x")}
    named |= {
        "Right y-axis" if name in right else "Y-axis": axis
        for name, axis in options.scales.items()
        if name != "x"
    }
    yield from (f"{name}: {each.title}" for name, each in named.items() if each and str(each.title))
    columns = [dict(_values(dataset, chart.data)) for dataset in chart.data.datasets]
    names = [
        str(dataset.label or str(across.title) or "Value") + _ON_THE_RIGHT * (dataset.axis in right)
        for dataset in chart.data.datasets
    ]
    places = dict.fromkeys(place for column in columns for place in column)
    rows = ([place[0], *(column.get(place) for column in columns)] for place in places)
    yield pipe_table([[along.title, *names], *rows])


def _values(dataset: _Dataset, data: _Data) -> Iterator[tuple[tuple[Scalar, int], Scalar]]:
    """Each with its position, and how often the dataset has had that position."""
    seen: Counter[Scalar] = Counter()
    for index, value in enumerate(dataset.data):
        label = data.labels[index] if index < len(data.labels) else None
        position = " ".join(label) if isinstance(label, list) else label
        if isinstance(value, _Pair):
            position, value = position if value.x is None else value.x, value.y
        seen[position] += 1
        cell = "–".join(map(str, value)) if isinstance(value, tuple) else value
        yield (position, seen[position]), cell
