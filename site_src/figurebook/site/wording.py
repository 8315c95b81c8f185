"""How numbers and kinds are spelled on the pages."""

import math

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


def counted(count: int, noun: str, plural: str = "") -> str:
    """ "1 value", "1,020 values"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def plain_number(value: float) -> int | float:
    """32 for 32.0, in files that programs read."""
    return int(value) if value % 1 == 0 and abs(value) < 1e16 else value


def written_number(value: float, precision: float = 1) -> str:
    """A value with the digits that the text gave it: "0.80", "150,000", "−5"."""
    decimals = max(0, -math.floor(math.log10(precision) + 1e-9)) if precision > 0 else 0
    if value and not 1e-6 <= abs(value) < 1e15:
        text = f"{value:.12g}"
    elif math.isclose(round(value, decimals), value, rel_tol=1e-12):
        text = f"{value:,.{min(decimals, 12)}f}"
    else:
        text = f"{value:,.12g}"
    return text.replace("-", "−")


def written_value(point: Point) -> str:
    """ "~32", "12 to 15", or with error bars "7.5 (7.1 to 7.9)"."""
    limits = (point.low, point.high)
    span = " to ".join("…" if v is None else written_number(v, point.precision) for v in limits)
    about = "~" if point.approximate else ""
    if point.y is None:
        return about + span
    centre = about + written_number(point.y, point.precision)
    return centre if limits == (None, None) else f"{centre} ({span})"
