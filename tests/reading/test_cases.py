"""Each case in cases/ is a name, a text and, below the arrow, what is read from it."""

from pathlib import Path

import pytest

from tests.reading.reading import figure_of

CASES = Path(__file__).parent / "cases"


def cases(*files):
    found = []
    for file in files:
        for case in (CASES / file).read_text("utf-8").split("\n=== ")[1:]:
            name, rest = case.split("\n", 1)
            text, expected = rest.split("\n-->>\n")
            found.append(pytest.param(text, expected.strip().splitlines(), id=name))
    return found


def number(value):
    return f"{value:.12g}" if isinstance(value, float) else value


def written(point):
    ends = "" if point.low is None else f"[{number(point.low)} {number(point.high)}]"
    value = "~" * point.approximate + ("" if point.y is None else number(point.y)) + ends
    return " ".join(filter(None, (number(point.x), point.stat))) + "=" + value


def value_lines(figure):
    rows = {}
    for point in figure.points:
        owner = " / ".join(filter(None, (point.panel, point.series))) or "-"
        rows.setdefault(owner, []).append(written(point))
    lines = [f"{owner}: {', '.join(values)}" for owner, values in rows.items()]
    lines += [f"not placed: {value.text} on line {value.span.line}" for value in figure.unplaced]
    return lines or ["nothing"]


def axis_line(axis):
    ends = axis.low is not None and f"{number(axis.low)} to {number(axis.high)}"
    parts = (axis.title, axis.unit and f"in {axis.unit}", ends, axis.scale == "log" and "log")
    return ", ".join(filter(None, parts))


def look_line(look):
    return ", ".join(filter(None, (look.colour, look.marker, look.dash)))


def frame_facts(figure):
    facts = {"title": figure.title, "kind": figure.kind}
    facts |= {key.name: look_line(key.look) for key in figure.category_looks}
    for panel in figure.panels:
        own = {side: axis_line(a) for side in ("x", "y", "y2") if (a := getattr(panel, side))}
        own |= {series.name or "series": look_line(series.look) for series in panel.series}
        own["marks"] = ", ".join(f"{series.mark} on {series.axis}" for series in panel.series)
        own["form"] = ", ".join(f for f in ("horizontal", "stacked", "donut") if getattr(panel, f))
        own["guides"] = ", ".join(f"{g.axis}={number(g.value)} {g.label}" for g in panel.guides)
        own["trends"] = ", ".join(f"{t.series} {number(t.slope)}" for t in panel.trends)
        facts |= {" / ".join(filter(None, (panel.name, name))): own[name] for name in own}
    return facts


@pytest.mark.parametrize(("text", "expected"), cases("lists.txt", "prose.txt", "tables.txt"))
def test_values(text, expected):
    assert value_lines(figure_of(text)) == expected


@pytest.mark.parametrize(("text", "expected"), cases("frames.txt"))
def test_frames(text, expected):
    facts = frame_facts(figure_of(text))
    names = [line.partition(":")[0] for line in expected]
    assert [f"{name}: {facts.get(name)}".strip() for name in names] == expected
