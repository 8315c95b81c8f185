"""Data that a page loads later. It travels as a script, because `file://` allows no `fetch`."""

import hashlib

import msgspec

from figurebook.charts.inline import live_specs
from figurebook.model.chart import Chart


def data_script(data: object) -> bytes:
    """`loadData` in templates/js/load.js picks the value up from the script's element."""
    return b"document.currentScript.data=" + msgspec.json.encode(data) + b";\n"


def figure_data(chart: Chart, values: bytes) -> bytes:
    """The live view's specs, and the downloads that a browser will not save or name from `file://`."""
    downloads = {"chart.svg": chart.svg, "chart.vl.json": chart.spec, "data.csv": values.decode()}
    return data_script({"specs": msgspec.Raw(live_specs(chart)), "downloads": downloads})


def plot_data(chart: Chart) -> bytes:
    return data_script({"specs": msgspec.Raw(live_specs(chart))})


def plot_script(chart: Chart) -> str:
    """The path of `plot_data` for one of the summary's charts."""
    return f"assets/plots/{hashlib.sha256(chart.spec.encode()).hexdigest()[:16]}.js"
