"""Figures as data files give them: a panel for each measure, long series, and millions."""

import json

import pytest
from msgspec.structs import replace

from figurebook.charts.draw import draw_figure
from figurebook.charts.inline import thumbnail_svg
from figurebook.model.figure import Axis, Series
from tests.charts.awkward import AWKWARD
from tests.charts.drawn import awkward_chart, box, marks, numbers, texts, ticks
from tests.charts.figures import figure, measures

FARMS = {"Output (t)": {"Hill": 310, "Vale": 520}, "Staff": {"Hill": 4, "Vale": 9}}


def test_a_measure_is_named_once_and_needs_no_colour_of_its_own():
    chart = draw_figure(measures("bar", FARMS))
    assert [texts(chart).count(name) for name in FARMS] == [1, 1]
    assert len({mark.get("fill") for mark in marks(chart)}) == 1


def test_a_heading_takes_the_unit_of_the_axis_that_it_stands_for():
    stated = measures("bar", FARMS)
    output, staff = stated.panels
    panels = (output, replace(staff, y=Axis("staff", multiplier=1e3)))
    assert "Staff (thousands)" in texts(draw_figure(replace(stated, panels=panels)))


def test_panels_of_turned_bars_share_their_names_and_their_rows():
    chart = awkward_chart("eight measures")
    assert texts(chart).count("March Farm") == 2  # once for each row of four panels
    points = zip(AWKWARD["eight measures"].points, marks(chart), strict=True)
    tops = [box(mark)[1] for point, mark in points if point.x == "March Farm"]
    assert len(set(tops[:4])) == len(set(tops[4:])) == 1


def test_rows_stay_level_beside_a_panel_of_grouped_bars():
    stated = AWKWARD["eight measures"]
    first, *others = stated.panels
    grouped = replace(first, series=(*first.series, Series("Last year", "bar")))
    more = [replace(p, series="Last year") for p in stated.points if p.panel == first.name]
    bars = marks(
        draw_figure(replace(stated, panels=(grouped, *others), points=(*stated.points, *more)))
    )
    upper, lower, beside = (box(bars[index]) for index in (8, -1, 17))  # in the last row
    assert beside[1] + beside[3] / 2 == pytest.approx((upper[1] + lower[1] + lower[3]) / 2, abs=1)


def test_a_common_x_axis_is_titled_under_the_last_panel_only():
    row = {x: x % 7 for x in range(150)}
    chart = draw_figure(measures("line", dict.fromkeys("ABC", row), Axis("Day")))
    assert texts(chart).count("Day") == 1


def test_fifty_bars_all_have_their_names_and_values():
    shown = texts(awkward_chart("50 names"))
    assert {point.x for point in AWKWARD["50 names"].points} <= set(shown)
    assert shown.count("5") >= 50


def test_a_long_series_is_a_line_without_markers():
    chart = awkward_chart("1000 points")
    assert {size for mark in marks(chart) for size in numbers(mark.get("d"))} == {0}
    assert thumbnail_svg(chart).count("<path") < 5


@pytest.mark.parametrize(
    ("axis", "title", "value"),
    [
        (Axis("Revenue", "$"), "Revenue ($ million)", "$17,500 million"),
        (Axis("Revenue ($M)", "$"), "Revenue ($M)", "$17,500 million"),
        (Axis("Output (t)", "t"), "Output (t) (millions)", "17,500 million t"),
        (Axis("Revenue", "$ million"), "Revenue ($ million)", "$17,500 million"),
        (Axis("Users (million)", "millions"), "Users (million)", "17,500 million"),
        (Axis("Visits", "millions"), "Visits (millions)", "17,500 million"),
        (Axis(), "Millions", "17,500 million"),
    ],
)
def test_values_in_millions_say_so_once(axis, title, value):
    y = replace(axis, multiplier=1e6)
    chart = draw_figure(figure("bar", {None: {"A": 17_500, "B": 40_000}}, y=y))
    assert {title, "17,500"} <= set(texts(chart))
    assert list(ticks(chart)[1])[-1] == "40,000"
    rows = [row for rows in json.loads(chart.spec)["datasets"].values() for row in rows]
    assert f"A: {value}" in [row.get("tip") for row in rows]
    assert f"Lowest: {value} (A)" in chart.alt


def test_a_chart_without_a_value_axis_still_says_millions():
    assert "A: $17.5 million" in texts(awkward_chart("millions"))
    radar = figure("radar", {None: dict.fromkeys("NESW", 3)}, y=Axis(unit="t", multiplier=1e6))
    assert draw_figure(radar).notes == ("Unit: million t.",)
