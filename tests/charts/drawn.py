"""Ways to look at a rendered chart."""

import json
import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from figurebook.charts.draw import draw_figure
from figurebook.charts.render import render_chart
from tests.charts.awkward import AWKWARD

ROOT = Path(__file__).parents[2]


@cache
def awkward_chart(name):
    return draw_figure(AWKWARD[name])


@cache
def corpus_charts():
    """Each figure of the corpus with its chart, by file name."""
    import figurebook

    paths = sorted((ROOT / "benchmarks/corpus/descriptions").iterdir())
    figures = {path.name: figurebook.read(path.read_text("utf-8"))[0] for path in paths}
    return {name: (figure, draw_figure(figure)) for name, figure in figures.items()}


def on_a_phone(chart):
    return render_chart(json.loads(chart.narrow_spec), title="", alt="")


def elements(chart, tag):
    """Of the chart proper, without its title and notes."""
    return ElementTree.fromstring(chart.svg).find("{*}svg").findall(f".//{{*}}{tag}")


def marks(chart):
    """The points' marks, in the order of Figure.points."""
    found = [each for each in elements(chart, "*") if "data-point" in each.attrib]
    return sorted(found, key=lambda mark: int(mark.get("data-point")))


def has_one_mark_for_each_point(figure, chart):
    return [int(mark.get("data-point")) for mark in marks(chart)] == [*range(len(figure.points))]


def words(element):
    return " ".join(element.itertext()).replace("\u200b", "")


def texts(chart):
    return [words(text) for text in elements(chart, "text")]


def ticks(chart):
    """The labels of each axis with their positions: x first, then y, panel by panel."""
    axes = (g for g in elements(chart, "g") if "role-axis-label" in g.get("class", ""))
    return [{words(text): at(text) for text in axis} for axis in axes]


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+(?:e-?\d+)?", text)]


def at(element):
    return tuple(numbers(element.get("transform"))[:2])


def box(bar):
    """The left, top, width and height of a rectangle."""
    return tuple(numbers(bar.get("d"))[:4])


def paths(chart, kind):
    """The corners of each line or area."""
    groups = (g for g in elements(chart, "g") if kind in g.get("class", ""))
    found = (numbers(path.get("d")) for group in groups for path in group)
    return [list(zip(each[::2], each[1::2], strict=True)) for each in found]


def look(mark):
    return mark.get("fill"), mark.get("d")


def dashed_lines(chart):
    """Each dashed rule's start and end."""
    lines = (line for line in elements(chart, "line") if line.get("stroke-dasharray"))
    return [
        (at(line), (at(line)[0] + float(line.get("x2")), at(line)[1] + float(line.get("y2"))))
        for line in lines
    ]
