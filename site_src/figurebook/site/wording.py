"""How numbers and kinds are spelled on the pages."""

from figurebook.english.notation import written
from figurebook.model.figure import Kind, Point

KIND_NAMES: dict[Kind, str] = {
    "line": "Line chart",
    "bar": "Bar chart",
    "scatter": "Scatter plot",
    "area": "Area chart",
    "heatmap": "Heatmap",
    "pie": "Pie chart",
    "histogram": "Histogram",
    "box": "Box plot",
    "radar": "Radar chart",
    "table": "Table",
    "mixed": "Combined chart",
    "diagram": "Diagram",
}


def plain_number(value: float) -> int | float:
    """32 for 32.0, in files that programs read."""
    return int(value) if value % 1 == 0 and abs(value) < 1e16 else value


def written_value(point: Point) -> str:
    """ "~32", "12 to 15", or with error bars "7.5 (7.1 to 7.9)"."""
    limits = (point.low, point.high)
    span = " to ".join("…" if v is None else written(v, point.precision) for v in limits)
    about = "~" if point.approximate else ""
    if point.y is None:
        return about + span
    centre = about + written(point.y, point.precision)
    return centre if limits == (None, None) else f"{centre} ({span})"
