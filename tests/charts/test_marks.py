"""Each kind of chart shows its values where they belong."""

from itertools import pairwise

import pytest
from msgspec.structs import replace
from pytest import approx

from figurebook.charts.colours import luminance, on_dark, resolve
from figurebook.charts.draw import draw_figure
from figurebook.charts.inline import thumbnail_svg
from figurebook.charts.theme import PAPER, SHAPES
from figurebook.model.figure import Axis, Figure, Guide, Key, Look, Panel, Series, StatedTrend
from tests.charts.awkward import AWKWARD
from tests.charts.drawn import (
    at,
    awkward_chart,
    box,
    dashed_lines,
    elements,
    look,
    marks,
    numbers,
    on_a_phone,
    paths,
    texts,
    ticks,
)
from tests.charts.figures import figure, point

TWO_BY_TWO = {"Ferry": {"North": 2, "South": 4}, "Tram": {"North": 6, "South": 1}}


def draw(*arguments, **options):
    return draw_figure(figure(*arguments, **options))


def test_a_figure_without_values_has_no_chart():
    assert draw_figure(Figure("A photograph", "diagram")) is None


def test_grouped_bars_stand_side_by_side_in_proportion():
    ferry, _, tram, _ = map(box, marks(draw("bar", TWO_BY_TWO)))
    assert ferry[0] + ferry[2] < tram[0]
    assert tram[3] == approx(3 * ferry[3], abs=0.1)


def test_stacked_bars_rest_on_each_other():
    ferry, _, tram, _ = map(box, marks(draw("bar", TWO_BY_TWO, stacked=True)))
    assert ferry[0] == tram[0]
    assert tram[1] + tram[3] == approx(ferry[1], abs=0.1)


def test_horizontal_bars_run_both_ways_from_zero():
    gain, loss = map(box, marks(draw("bar", {None: {"Up": 4, "Down": -2}}, horizontal=True)))
    assert loss[0] + loss[2] == approx(gain[0], abs=0.1)
    assert gain[2] == approx(2 * loss[2], abs=0.1)
    assert gain[1] < loss[1]


def test_a_range_floats_between_its_ends():
    chart = draw("bar", {None: {"A": (10, 30), "B": (20, 50)}}, y=Axis(low=0, high=50))
    _, y = ticks(chart)
    _, top, _, height = box(marks(chart)[0])
    assert height == approx(y["10"][1] - y["30"][1], abs=1)
    assert top == approx(y["30"][1], abs=5)
    assert "10–30" in texts(chart)


def test_a_range_on_a_line_is_a_span_and_no_dot():
    span, dot, *_ = marks(awkward_chart("ranges"))
    assert span.tag.endswith("line") and abs(float(span.get("y2"))) > 50
    assert dot.tag.endswith("path")


def test_error_bars_reach_their_ends():
    chart = draw("bar", {None: {"A": (10, 8, 12)}}, y=Axis(low=0, high=20))
    upright = [float(line.get("y2")) for line in elements(chart, "line") if line.get("x2") == "0"]
    assert [abs(length) for length in upright] == [approx(box(marks(chart)[0])[3] * 0.4, abs=0.2)]


def test_two_values_for_one_position_do_not_hide_each_other():
    one = figure("bar", {None: {"A": 5, "B": 3}})
    first, _, second = map(
        box, marks(draw_figure(replace(one, points=(*one.points, point(None, "A", 4)))))
    )
    assert first[0] + first[2] <= second[0]


def test_equal_points_of_a_category_stand_side_by_side():
    first, second = map(at, marks(draw("scatter", {"A": {"North": 1}, "B": {"North": 1}})))
    assert first[1] == second[1] and second[0] - first[0] >= 12


def test_categories_keep_their_stated_order():
    chart = draw("bar", TWO_BY_TWO, x=Axis(scale="category", categories=("South", "Mid", "North")))
    assert list(ticks(chart)[0]) == ["South", "Mid", "North"]


def test_stated_colours_markers_and_dashes_are_used():
    looks = {"Ferry": Look("#ff8800", "square", "dashed"), "Tram": Look("dark green", "star")}
    chart = draw("line", TWO_BY_TWO, looks=looks)
    ferry, _, tram, _ = marks(chart)
    assert (ferry.get("fill"), tram.get("fill")) == ("#ff8800", resolve("dark green"))
    assert tram.get("d").count("L") == 9
    dashed = [path for path in elements(chart, "path") if path.get("stroke-dasharray")]
    assert [path.get("stroke") for path in dashed] == ["#ff8800"]


def test_lines_without_stated_looks_differ_in_greyscale_and_are_named_at_their_ends():
    chart = draw("line", TWO_BY_TWO)
    ferry, ferry_end, tram, _ = marks(chart)
    assert ferry.get("d") != tram.get("d")
    _, name = (at(text) for text in elements(chart, "text") if text.text == "Ferry")
    assert name == approx(at(ferry_end), abs=12)


def test_two_series_that_the_text_colours_alike_are_told_apart():
    chart = draw("bar", TWO_BY_TWO, looks=dict.fromkeys(TWO_BY_TWO, Look("blue")))
    assert len({mark.get("fill") for mark in marks(chart)}) == 2


def test_a_bar_can_have_a_colour_of_its_own():
    extra = {"category_looks": (Key("South", Look("#aa0000")),)}
    north, south = marks(draw("bar", {None: TWO_BY_TWO["Ferry"]}, extra=extra))
    assert south.get("fill") == "#aa0000" != north.get("fill")


def test_a_second_axis_has_its_own_scale():
    series = (Series("Rain", "bar"), Series("Heat", "line", "y2"))
    values = {"Rain": {"May": 100, "June": 400}, "Heat": {"May": 2, "June": 4}}
    chart = draw("mixed", values, series=series, y=Axis(low=0, high=400), y2=Axis(low=0, high=4))
    _, rain, _, heat = marks(chart)
    assert box(rain)[1] == approx(at(heat)[1], abs=0.1)
    assert "Heat (right axis)" in texts(chart)


def test_a_reference_line_is_never_drawn_against_the_wrong_axis():
    def lines_for(side):
        series, guides = (Series("Heat", "line", side),), (Guide("y2", 3),)
        chart = draw("line", {"Heat": {1: 2, 2: 4}}, series=series, y2=Axis(), guides=guides)
        return len(dashed_lines(chart)), "The line at 3 has no place on the axis." in chart.notes

    assert (lines_for("y2"), lines_for("y")) == ((1, False), (0, True))


def test_histogram_bins_touch_and_are_as_wide_as_their_edges():
    points = (point(None, "0–10", 4, bin=(0, 10)), point(None, "10–30", 2, bin=(10, 30)))
    panel = Panel(None, series=(Series(None, "histogram"),))
    narrow, wide = map(box, marks(draw_figure(Figure("Ages", "histogram", (panel,), points))))
    assert narrow[0] + narrow[2] == approx(wide[0], abs=0.1)
    assert wide[2] == approx(2 * narrow[2], abs=0.1)


def test_a_box_is_drawn_only_between_stated_quartiles():
    chart = awkward_chart("boxes")
    (body,) = (box(path) for path in elements(chart, "path") if path.get("fill-opacity"))
    q1, q3 = box(marks(chart)[1]), box(marks(chart)[4])
    assert (body[1], body[1] + body[3]) == approx((q3[1], q1[1]), abs=1)
    assert (
        "Not stated for Partial: lower whisker, lower quartile and upper quartile." in chart.notes
    )


def test_a_heatmap_prints_its_values_and_darkens_with_them():
    chart = draw("heatmap", {"Ferry": {"North": 1.5, "South": 8.5}, "Tram": {"North": 4.5}})
    low, high, middle = (sum(numbers(mark.get("fill"))) for mark in marks(chart))
    assert low > middle > high
    assert {"1.5", "8.5", "4.5", "–"} <= set(texts(chart))


def test_a_heatmap_takes_its_stated_colours():
    looks = dict.fromkeys(TWO_BY_TWO, Look("white to dark red"))
    red, green, blue = numbers(marks(draw("heatmap", TWO_BY_TWO, looks=looks))[2].get("fill"))
    assert red > 3 * max(green, blue)


def test_a_pie_that_falls_short_shows_the_gap():
    chart = awkward_chart("short pie")
    half = numbers(marks(chart)[0].get("d"))
    assert half[7:9] == approx([0, -half[1]], abs=0.1)  # 50% ends at the very bottom
    assert "Not stated: 20%" in texts(chart)
    assert chart.notes == ("The stated shares add up to 80%; the gap is not stated.",)


def test_a_pie_that_is_short_only_by_rounding_is_whole():
    assert not draw("pie", {None: {"A": 33, "B": 33, "C": 33}}, y=Axis(unit="%")).notes


def test_a_pie_with_a_negative_value_becomes_bars():
    chart = draw("pie", {None: {"A": 3, "B": -1}})
    assert chart.alt.startswith("Bar chart") and "Drawn as bars" in chart.notes[0]


def test_among_several_pies_one_of_nothing_but_zeros_becomes_bars():
    chart = draw("pie", {"Then": {"A": 3, "B": 1}, "Now": {"A": 0, "B": 0}}, stacked=True)
    assert "Then: Pie chart" in chart.alt and "Now: Bar chart" in chart.alt
    assert len(marks(chart)) == 4 and "Drawn as bars" in chart.notes[0]


def test_a_radar_puts_values_along_its_spokes():
    chart = draw("radar", {None: {"N": 4, "E": 2, "S": 4, "W": 1}}, y=Axis(low=0, high=4))
    north, east, south, west = map(at, marks(chart))
    assert east[1] == west[1] == approx((north[1] + south[1]) / 2, abs=0.1)
    assert east[0] - north[0] == approx(2 * (north[0] - west[0]), abs=0.3)


def test_stacked_areas_add_up():
    chart = draw("area", {"A": {1: 1, 2: 2}, "B": {1: 1, 2: 2}}, stacked=True)
    _, a_second, b_first, _ = map(at, marks(chart))
    assert a_second[1] == approx(b_first[1], abs=0.1)


def test_an_area_never_rests_on_a_missing_value():
    chart = awkward_chart("stack with gaps")
    a_first, _, _, _, _, _, b_third, _, _ = map(at, marks(chart))
    assert a_first[1] == b_third[1]
    assert any(note.startswith("Not stacked") for note in chart.notes)


def test_a_missing_value_is_named_and_not_drawn():
    chart = draw("bar", {"Ferry": {"North": 2, "South": 4}, "Tram": {"North": 6}})
    assert len(marks(chart)) == 3
    assert chart.notes == ("3 of 4 possible values are stated. Not stated: Tram at South.",)


def test_a_line_is_faint_where_it_passes_over_a_missing_value():
    chart = draw("line", {"A": {1: 1, 2: 2, 3: 2, 4: 3}, "B": {1: 4, 2: 4, 4: 5}})
    (faint,) = (line for line in elements(chart, "line") if line.get("stroke-opacity"))
    assert at(faint) == approx(at(marks(chart)[5]), abs=0.1)
    assert "7 of 8 possible values are stated. Not stated: B at 3." in chart.notes


def test_a_value_label_clears_a_reference_line():
    chart = draw("bar", {None: {"A": 97}}, guides=(Guide("y", 100),))
    ((start, _),) = dashed_lines(chart)
    (label,) = (at(text) for text in elements(chart, "text") if text.text == "97")
    assert label[1] < start[1]


def test_two_series_that_are_given_one_hatched_look_are_both_hatched():
    looks = dict.fromkeys("ab", Look("red", hatched=True))
    chart = draw("bar", {"a": {"A": 5}, "b": {"A": 6}}, looks=looks)
    assert len({mark.get("fill") for mark in marks(chart)}) == 2
    assert sum(path.get("d").count("M") > 9 for path in elements(chart, "path")) == 2


def test_a_hatched_bar_has_strokes_within_it():
    chart = draw("bar", {None: {"A": 5}}, looks={None: Look("red", hatched=True)})
    _, _, width, height = box(marks(chart)[0])
    (hatching,) = (path for path in elements(chart, "path") if path.get("d").count("M") > 9)
    corners = numbers(hatching.get("d"))
    assert (max(corners[::2]), max(corners[1::2])) == approx((width, height), abs=1)


def test_stated_ranges_and_ticks_are_kept():
    x, y = Axis(ticks=(1, 2, 3, 6, 12)), Axis(low=-15, high=25)
    across, up = ticks(draw("line", {None: {1: 2, 12: 4}}, x=x, y=y))
    assert list(across) == ["1", "2", "3", "6", "12"]
    assert (next(iter(up)), list(up)[-1]) == ("−15", "25")


def test_an_axis_grows_to_fit_a_value_and_says_so():
    chart = draw("line", {None: {1: 20, 2: 135}}, y=Axis("Depth", low=0, high=100))
    assert list(ticks(chart)[1])[-1] == "140"
    assert "The value axis is stated to end at 100, and grew to fit 135." in chart.notes


def test_an_axis_stated_from_high_to_low_runs_that_way():
    first, tenth = map(at, marks(draw("line", {None: {1: 1, 2: 10}}, y=Axis(low=10, high=1))))
    assert first[1] < tenth[1]


def test_large_numbers_get_short_ticks_and_years_no_separator():
    across, up = ticks(draw("line", {None: {2019: 1e6, 2020: 2e6, 2021: 5e6}}))
    assert list(across) == ["2019", "2020", "2021"]
    assert "5M" in up


def test_a_reference_line_lies_at_its_value_with_its_label():
    chart = draw("line", {None: {1: 2, 2: 8}}, guides=(Guide("y", 8, label="Target"),))
    ((start, end),) = dashed_lines(chart)
    assert start[1] == end[1] == approx(at(marks(chart)[1])[1], abs=0.1)
    assert "Target" in texts(chart)


@pytest.mark.parametrize(("intercept", "through"), [(None, (0.5, 0.5)), (3, (0, 0))])
def test_a_trend_has_its_intercept_or_passes_through_the_centroid(intercept, through):
    trends = (StatedTrend("A", 0.5, "0.5", intercept),)
    chart = draw("scatter", {"A": {2: 4, 6: 2}}, trends=trends, y=Axis(low=0, high=8))
    _, (start, end) = dashed_lines(chart)  # the first is in the legend
    first, last = map(at, marks(chart))
    on_line = start[1] + (end[1] - start[1]) * through[0]
    assert on_line == approx(first[1] + (last[1] - first[1]) * through[1], abs=0.2)
    assert end[1] - start[1] == approx(first[1] - last[1], abs=0.2)
    assert any("centroid" in note for note in chart.notes) == (intercept is None)
    assert "The stated slope of A rises while its stated points fall." in chart.notes


def test_panels_of_one_measure_share_their_axis_unless_it_would_flatten_one():
    def top_ticks(second):
        panels = tuple(Panel(n, y=Axis("Rain"), series=(Series(None, "line"),)) for n in "AB")
        values = {"A": (0, 100), "B": (0, second)}
        points = tuple(point(None, x, y, n) for n in values for x, y in enumerate(values[n]))
        chart = draw_figure(Figure("Rain", "line", panels, points))
        noted = "Each panel has its own range of values." in chart.notes
        return [list(axis)[-1] for axis in ticks(chart)[1::2]], noted

    assert top_ticks(50) == (["100", "100"], False)
    assert top_ticks(5) == (["100", "5"], True)


def test_white_and_yellow_have_an_outline_that_shows_on_white():
    white, yellow = marks(awkward_chart("colours"))[0:6:3]
    assert luminance(white.get("fill")) > 0.95 and luminance(yellow.get("fill")) > 0.6
    assert luminance(white.get("stroke")) < 0.46 > luminance(yellow.get("stroke"))


def test_every_marker_has_a_shape_of_its_own():
    looks = {marker: Look("blue", marker) for marker in SHAPES}
    chart = draw("scatter", {marker: {n: n} for n, marker in enumerate(SHAPES)}, looks=looks)
    assert len(set(map(look, marks(chart)))) == len(SHAPES)


def test_the_text_alternative_gives_kind_axes_series_and_extremes():
    chart = draw("bar", TWO_BY_TWO, x=Axis("Route", scale="category"), y=Axis("Share", "%"))
    assert chart.alt == (
        "Bar chart of Share by Route, for North and South. Series: Ferry and Tram. "
        "Highest: 6% (Tram, North). Lowest: 1% (Tram, South)."
    )


def test_markers_on_one_spot_both_show():
    looks = dict.fromkeys("AB", Look(marker="square"))
    chart = draw("line", {"A": {1: 1, 2: 5}, "B": {1: 3, 2: 5}}, looks=looks)
    usual, behind, _, in_front = (abs(numbers(mark.get("d"))[0]) for mark in marks(chart))
    assert at(marks(chart)[1]) == at(marks(chart)[3])
    assert behind > usual > in_front


def test_a_range_among_bars_is_the_pale_end_of_a_solid_bar():
    chart = draw("bar", {None: {"A": 10, "B": (10, 15)}})
    exact, ranged = marks(chart)
    _, top, _, height = box(ranged)
    assert top + height == approx(box(exact)[1], abs=0.1)
    assert float(ranged.get("fill-opacity")) < 0.5
    solid = [p for p in elements(chart, "path") if p.get("fill") == exact.get("fill")]
    assert [box(bar)[1::2] for bar in solid].count(box(exact)[1::2]) == 2


@pytest.mark.parametrize(
    ("bins", "edges"),
    [
        ([(40, 49), (50, 59), (60, 69)], ["40", "50", "60", "70"]),
        ([(80, 89), (90, 100)], ["80", "90", "100"]),
        ([(1, 5), (6, 10), (11, 15)], ["0", "5", "10", "15"]),
        ([(0, 10), (11, 20)], ["0", "10", "20"]),
    ],
)
def test_bins_of_whole_numbers_touch(bins, edges):
    points = tuple(point(None, f"{a}–{b}", 4, bin=(a, b)) for a, b in bins)
    panel = Panel(None, series=(Series(None, "histogram"),))
    chart = draw_figure(Figure("Scores", "histogram", (panel,), points))
    first, second, *_ = map(box, marks(chart))
    assert first[0] + first[2] == approx(second[0], abs=0.1)
    assert list(ticks(chart)[0]) == edges


def test_lines_that_end_close_together_are_all_named_in_order():
    ends = {"Low": 1, "Middle": 2, "High": 3}
    chart = draw("line", {name: {1: 500, 2: end} for name, end in ends.items()})
    named = {text.text: at(text) for text in elements(chart, "text") if at(text)[0] > 700}
    assert named["High"][1] < named["Middle"][1] < named["Low"][1]


def test_a_gridline_stops_for_a_label():
    chart = draw("scatter", {"Kettle": {2: 4}, "Urn": {8: 8}}, y=Axis(low=0, high=10))
    _, (x, y) = (at(text) for text in elements(chart, "text") if text.text == "Kettle")
    clearing, _ = (line for line in elements(chart, "line") if line.get("stroke") == PAPER)
    assert at(clearing) == approx((x, y), abs=5) and float(clearing.get("x2")) > 30
    assert 'stroke-width="14"' not in thumbnail_svg(chart)


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Walking", "bus", "light rail"], ["Walking", "Bus", "Light rail"]),
        (["numpy", "pandas"], None),
        (["Full", "w/o cache"], None),
        (["Apple", "apple"], None),
    ],
)
def test_names_from_prose_share_their_capitals(names, shown):
    assert list(ticks(draw("bar", {None: dict.fromkeys(names, 1)}))[0]) == (shown or names)


def test_value_labels_share_a_notation():
    assert {"3.2M", "790k"} <= set(texts(draw("bar", {None: {"A": 3.2e6, "B": 790_000}})))
    assert {"11,480", "9,000"} <= set(texts(draw("bar", {None: {"A": 11_480, "B": 9000}})))


def test_a_radar_numbers_its_rim():
    y = Axis(low=0, high=100, ticks=(20, 40, 60, 80))
    assert "100" in texts(draw("radar", {None: dict.fromkeys("NESW", 100)}, y=y))


def test_panels_one_above_another_line_up():
    rows = {"top": {0: 0.1, 500: 0.2, 2000: 0.3}, "bottom": {0: 100, 1000: 4000, 2000: 8000}}
    line = (Series(None, "line"),)
    panels = tuple(Panel(name, y=Axis(name), series=line, place=name) for name in rows)
    points = tuple(point(None, x, y, name) for name, row in rows.items() for x, y in row.items())
    upper, _, lower, _ = ticks(draw_figure(Figure("Training", "line", panels, points)))
    assert upper == lower


def test_pies_keep_one_order_of_slices():
    rows = {"Then": {"Food": 1, "Rent": 1}, "Now": {"Rent": 1, "Food": 1}}
    panels = tuple(Panel(name, series=(Series(None, "pie"),)) for name in rows)
    points = tuple(point(None, x, y, name) for name, row in rows.items() for x, y in row.items())
    food, _, _, food_now = marks(draw_figure(Figure("Spending", "pie", panels, points)))
    assert look(food) == look(food_now)


def test_a_line_over_bars_differs_from_them_in_greyscale():
    series = (Series("Ferry", "bar"), Series("Tram", "line"))
    bar, _, dot, _ = marks(draw("mixed", TWO_BY_TWO, series=series))
    assert luminance(bar.get("fill")) > 1.7 * luminance(dot.get("fill"))


def test_an_axis_of_counts_has_whole_ticks():
    assert list(ticks(draw("bar", {None: {"A": 1, "B": 3}}))[1]) == ["0", "1", "2", "3"]


def test_years_run_forwards_along_the_foot_of_a_chart():
    latest_first = {None: {"2022": 3, "2021": 2, "2020": 1}}
    assert list(ticks(draw("bar", latest_first))[0]) == ["2020", "2021", "2022"]
    assert list(ticks(draw("bar", latest_first, horizontal=True))[1]) == ["2022", "2021", "2020"]


def test_no_value_lies_above_the_top_gridline_of_a_free_axis():
    chart = draw("line", {None: {1: 33_600, 2: 42_100}})
    assert list(ticks(chart)[1])[-1] == "44k"


def test_the_longest_negative_bar_has_room_for_its_label():
    chart = draw("bar", {None: {"A": -99, "B": -20}})
    _, top, _, height = box(marks(chart)[0])
    (label,) = (at(text) for text in elements(chart, "text") if text.text == "−99")
    assert label[1] > top + height


def test_a_series_without_a_name_is_in_the_legend_with_the_others():
    assert "Not named" in texts(draw("bar", {None: {"A": 1}, "Tram": {"A": 2}}))


def test_a_free_second_axis_shares_the_gridlines_and_lifts_its_line_off_the_foot():
    series = (Series("Rain", "bar"), Series("Heat", "line", "y2"))
    values = {"Rain": {"May": 320, "June": 910}, "Heat": {"May": 18, "June": 31}}
    _, left, right = ticks(draw("mixed", values, series=series, y2=Axis()))
    assert [y for _, y in left.values()] == [y for _, y in right.values()]
    assert float(next(iter(right))) < 18


def test_bar_panels_of_one_measure_share_their_axis_though_their_values_are_close():
    panels = tuple(Panel(name, y=Axis("Rain"), series=(Series(None, "bar"),)) for name in "AB")
    points = (point(None, "May", 50, "A"), point(None, "May", 100, "B"))
    half, whole = map(box, marks(draw_figure(Figure("Rain", "bar", panels, points))))
    assert whole[3] == approx(2 * half[3], abs=0.1)


def test_a_heatmap_prints_all_of_its_values_or_none():
    row = {f"C{n}": 7 if n else 123456.5 for n in range(24)}
    assert "7" not in texts(draw("heatmap", {"A": row}))


def test_labelled_dots_keep_a_look_that_the_text_gives_them_all():
    dots = {"Urn": {1: 1}, "Kettle": {5: 3}, "Pan": {9: 2}}
    chart = draw("scatter", dots, looks=dict.fromkeys(dots, Look("dark red", "diamond")))
    assert {mark.get("fill") for mark in marks(chart)} == {resolve("dark red")}
    assert [texts(chart).count(name) for name in dots] == [1, 1, 1]


def test_a_dot_with_neither_a_label_nor_a_look_of_its_own_is_named_in_a_note():
    dots = {f"Pot {n}": {1 + n / 100: 1} for n in range(8)} | {"Far": {9: 9}}
    chart = draw("scatter", dots, looks=dict.fromkeys(dots, Look("red")))
    unlabelled = [name for name in dots if name not in texts(chart)]
    assert unlabelled and [note.split(" is ")[1] for note in chart.notes] == [
        f"{name}." for name in unlabelled
    ]


def test_bands_that_change_sign_stay_on_their_side_of_zero_and_never_cross():
    flows = {"A": (5, 6, 5), "B": (2, -3, 2), "C": (-1, 2, -2)}
    chart = draw("area", {name: dict(enumerate(ys)) for name, ys in flows.items()}, stacked=True)
    bands = paths(chart, "mark-area")
    zero = max(y for _, y in bands[0])
    assert all(len({y < zero for _, y in band if y != zero}) == 1 for band in bands)
    for x in {x for x, _ in bands[0]}:
        spans = sorted(sorted(y for at_x, y in band if at_x == x) for band in bands)
        assert all(upper[1] <= lower[0] + 0.02 for upper, lower in pairwise(spans))


def default_fills(count):
    chart = draw("bar", {str(n): {"A": 1} for n in range(count)})
    return [mark.get("fill") for mark in marks(chart)]


def test_default_bars_stand_out_from_a_light_and_a_dark_page():
    series = (Series("Ferry", "bar"), Series("Tram", "line"))
    under_a_line = marks(draw("mixed", TWO_BY_TWO, series=series))[0].get("fill")
    for fill in [*default_fills(24), under_a_line]:
        assert 1.05 / (luminance(fill) + 0.05) >= 3
        assert (luminance(on_dark(fill)) + 0.05) / (luminance("#15181d") + 0.05) >= 3


def test_default_bars_differ_in_greyscale():
    greys = [luminance(fill) + 0.05 for fill in default_fills(10)]
    assert all(lighter / darker > 1.2 for darker, lighter in pairwise(sorted(greys[:5])))
    assert all(max(pair) / min(pair) > 1.5 for pair in pairwise(greys))


def test_whiskers_are_the_minimum_and_maximum_only_without_an_outlier():
    def tips(**stats):
        points = tuple(point(None, "A", y, stat=stat) for stat, y in stats.items())
        panel = Panel(None, Axis(scale="category"), series=(Series(None, "box"),))
        return draw_figure(Figure("Boxes", "box", (panel,), points)).spec

    assert "A · maximum: 9" in tips(min=1, max=9)
    assert "A · upper whisker: 9" in tips(min=1, max=9, outlier=14)
    assert "imum" not in tips(min=1, max=9, outlier=14)


def test_a_median_has_its_stated_colour():
    keys = (Key("median", Look("#cc5500")),)
    chart = draw_figure(replace(AWKWARD["boxes"], shape_keys=keys))
    assert marks(chart)[2].get("stroke") == "#cc5500"
    assert "Shapes" not in texts(chart)


def test_on_a_phone_a_wide_heatmap_keeps_its_values_and_a_radar_its_size():
    assert texts(on_a_phone(awkward_chart("wide heatmap"))).count("12.5") >= 27
    radar = on_a_phone(awkward_chart("wordy radar"))
    assert {"I", "I: September-afternoon walks"} <= set(texts(radar))
    spokes = [float(line.get("y2")) for line in elements(radar, "line") if line.get("x2") == "0"]
    assert min(spokes) < -100
