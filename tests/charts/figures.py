"""Figures built by hand, so that these tests do not depend on the reader."""

from figurebook.model.figure import Axis, Figure, Look, Panel, Point, Series


def figure(mark, values, *, looks=None, title="A figure", extra=None, **panel):
    """`values` is {series: {x: y}}. A y may be (low, high), or (y, low, high) for error bars."""
    points = [point(name, x, y) for name, row in values.items() for x, y in row.items()]
    if any(isinstance(each.x, str) for each in points):
        panel.setdefault("x", Axis(scale="category"))
    series = tuple(Series(name, mark, look=(looks or {}).get(name, Look())) for name in values)
    panel.setdefault("series", series)
    return Figure(title, mark, (Panel(None, **panel),), tuple(points), **(extra or {}))


def measures(mark, values, x=Axis(scale="category")):
    """A panel for each measure, as a data file gives them. `values` is {measure: {x: y}}."""
    panels = tuple(Panel(name, x, Axis(name), series=(Series(name, mark),)) for name in values)
    points = (point(name, at, y, name) for name, row in values.items() for at, y in row.items())
    return Figure("Measures", mark, panels, tuple(points))


def point(series, x, value, panel=None, **rest):
    numbers = value if isinstance(value, tuple) else (value,)
    y, low, high = (None, *numbers) if len(numbers) == 2 else (*numbers, None, None)[:3]
    return Point(panel, series, x, x if isinstance(x, str) else f"{x:g}", y, low, high, **rest)
