"""Figures that are hard to draw. Every one must meet the rules in tests/browser/test_charts.py."""

from figurebook.model.figure import Axis, Figure, Guide, Look, Panel, Series, StatedTrend
from tests.charts.figures import figure, measures, point

ODD_LABELS = ["y.1", "Cost [ms]", '"A" \\ B', "constructor", "<b>", "東京の人口", "bell\x07\x00"]
LONG = "A name that goes on and on without ever coming to the point " * 5
MONTHS = ["January", "February", "March", "April", "May", "June", "July", "August", "September"]
COLOURS = ("white", "yellow", "black", "dark blue", "blue")
LOG = Axis("Count", scale="log")


def odd(mark):
    row = dict(zip(ODD_LABELS, range(1, 8), strict=True))
    names = ODD_LABELS[:1] if mark == "pie" else ODD_LABELS
    values = {name: {x: y + n for x, y in row.items()} for n, name in enumerate(names)}
    x = Axis("toString", scale="category")
    return figure(mark, values, title="</svg>\x1b", x=x, y=Axis('a\\b\n"c"\u2028'))


def boxes(**panel):
    stats = {"min": 1, "q1": 3, "median": 4, "mean": 4.6, "q3": 6, "max": 9, "outlier": 12}
    points = [point(None, "Whole", y, stat=stat) for stat, y in stats.items()]
    points += [point(None, "Partial", stats[stat], stat=stat) for stat in ("median", "max")]
    panels = (Panel(None, Axis(scale="category"), series=(Series(None, "box"),), **panel),)
    return Figure("Boxes", "box", panels, tuple(points))


def grid(count):
    names = [f"Site {number}" for number in range(count)]
    series = (Series("Wet", "bar"), Series("Dry", "line"))
    panels = tuple(Panel(n, Axis(scale="category"), Axis("Rain"), series=series) for n in names)
    points = [
        point(each.name, month, 3 + m + n, name)
        for n, name in enumerate(names)
        for each in series
        for m, month in enumerate(MONTHS[:4])
    ]
    return Figure("Sites", "mixed", panels, tuple(points))


AWKWARD = {
    "14 lines": figure("line", {f"Model {n}": {x: n + x for x in range(4)} for n in range(14)}),
    "14 bars": figure("bar", {f"Model {n}": {"A": n + 1, "B": 15 - n} for n in range(14)}),
    "log bars": figure("bar", {None: {"A": 5, "B": 10}}, y=LOG),
    "log zero": figure("line", {None: {1: 0, 2: 10, 3: 100, 4: 1000, 5: -5}}, y=LOG),
    **{f"odd {mark}": odd(mark) for mark in ("bar", "line", "heatmap", "pie", "radar")},
    "dates": figure(
        "line", {None: {"2024-01-01": 1, "2024-02-01": 3, "2024-06-01": 2}}, x=Axis(scale="time")
    ),
    "daily": figure(
        "area",
        {None: {f"2024-{m:02}-{d:02}": m + d for m in range(1, 13) for d in (1, 9, 17, 25)}},
        x=Axis(scale="time"),
    ),
    "one point": figure("scatter", {"Only": {3: 7}}),
    "all equal": figure("line", {"A": {1: 5, 2: 5}, "B": {1: 5, 2: 5}}),
    "all zero": figure("bar", {None: {"A": 0, "B": 0}}),
    "1000 points": figure("line", {None: {x: x * 7 % 101 + x / 5 for x in range(1000)}}),
    "200 bars": figure("bar", {None: {f"Item {n}": n % 17 + 1 for n in range(200)}}),
    "long label": figure(
        "bar",
        {LONG: {LONG: 1, LONG + "!": 2, "Short": 3}, "B": {"Short": 2}},
        title=LONG,
        x=Axis(LONG, scale="category"),
        y=Axis(LONG),
    ),
    "slanted": figure(
        "line", {None: {f"{m} afternoons": 1 for m in MONTHS + [m.upper() for m in MONTHS]}}
    ),
    "colours": figure(
        "line",
        {name: {1: n, 2: n + 2, 3: n + 1} for n, name in enumerate(COLOURS)},
        looks={name: Look(name) for name in COLOURS},
    ),
    "tiny and huge": figure("scatter", {None: {2e-9: 3e18, 5e-9: 8e18, 7e-9: 1e19}}),
    "ranges": figure(
        "line",
        {"Spans": {1: (2, 4), 2: 5, 3: (5, 8)}, "Errors": {1: (1, 0.5, 1.5), 3: (3, 2, 4)}},
        guides=(Guide("y", 6, label="Target"), Guide("x", 1.5, 2, "Closed", Look("red"))),
    ),
    "stack with gaps": figure(
        "area",
        {"A": {1: 2, 2: 3, 4: 2, 5: 2}, "B": {1: 1, 2: 1, 3: 2, 4: 2, 5: 3}},
        stacked=True,
    ),
    "signed stack": figure(
        "bar",
        {"In": {"A": 5, "B": 7}, "Out": {"A": -3, "B": -8}, "Other": {"A": 1}},
        stacked=True,
        horizontal=True,
    ),
    "pie of large sums": figure(
        "pie", {None: {"A": 2_140_500, "B": 720_250, "C": 240_125}}, y=Axis(unit="$")
    ),
    "short pie": figure("pie", {None: {"A": 50, "B": 30}}, y=Axis(unit="%"), donut=True),
    "crowded pie": figure("pie", {None: {f"Part {n}": 1 + 40 // n for n in range(1, 31)}}),
    "open radar": figure(
        "radar", {"A": dict.fromkeys(MONTHS[:5], 4), "B": {"January": 2, "February": (2, 3)}}
    ),
    "signed heatmap": figure("heatmap", {"R1": {"A": -1, "B": 0.2}, "R2": {"B": 0.7}}),
    "crowded names": figure(
        "scatter", {f"Place {n}": {n % 3: n // 3 / 50 + n // 11} for n in range(12)}
    ),
    "wild trend": figure(
        "scatter", {"A": {1: 1, 2: 2, 3: 2}}, trends=(StatedTrend("A", 500, "500"),)
    ),
    "boxes": boxes(),
    "turned boxes": boxes(horizontal=True),
    "five panels": grid(5),
    "eight measures": measures(
        "bar",
        {
            name: {f"{month} Farm": 7**n + m for m, month in enumerate(MONTHS)}
            for n, name in enumerate(["Yield per hectare sown, all crops (tonnes)", *"BCDEFGH"])
        },
    ),
    "50 names": figure("bar", {None: {f"{m} {c}": 5 for m in MONTHS[:5] for c in "ABCDEFGHIJ"}}),
    "wide heatmap": figure("heatmap", {row: dict.fromkeys(MONTHS, 12.5) for row in "ABC"}),
    "wordy radar": figure("radar", {None: {f"{month}-afternoon walks": 3 for month in MONTHS}}),
    "millions": figure("pie", {None: {"A": 17.5, "B": 4}}, y=Axis(unit="$", multiplier=1e6)),
}
