"""Inputs that other tools get wrong, and what must hold for any figure at all."""

import json
import os
import subprocess
import sys
from functools import cache

import altair as alt
import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from figurebook.charts.draw import draw_figure
from figurebook.charts.panel import ON_AXES, WHOLE_PANEL
from figurebook.model.figure import Axis, Figure, Gap, Guide, Look, Panel, Series, StatedTrend
from tests.charts.awkward import AWKWARD, ODD_LABELS
from tests.charts.drawn import (
    ROOT,
    at,
    awkward_chart,
    box,
    has_one_mark_for_each_point,
    look,
    marks,
    texts,
    ticks,
)
from tests.charts.figures import figure, point


@pytest.mark.parametrize("name", AWKWARD)
def test_each_point_has_one_mark(name):
    assert has_one_mark_for_each_point(AWKWARD[name], awkward_chart(name))


@cache
def validator():
    return jsonschema.Draft7Validator(alt.vegalite.v6.schema.core.load_schema())


@pytest.mark.parametrize("name", AWKWARD)
def test_the_spec_is_valid_vega_lite(name):
    validator().validate(json.loads(awkward_chart(name).spec))


@pytest.mark.parametrize("name", ["five panels", "odd bar"])
def test_the_narrow_spec_is_valid_vega_lite(name):
    validator().validate(json.loads(awkward_chart(name).narrow_spec))


def test_14_series_all_differ_and_are_all_in_the_legend():
    lines, bars = awkward_chart("14 lines"), awkward_chart("14 bars")
    assert len(set(map(look, marks(lines)))) == len({m.get("fill") for m in marks(bars)}) == 14
    assert {f"Model {n}" for n in range(14)} <= set(texts(lines)) & set(texts(bars))


def test_bars_on_a_log_axis_have_height():
    five, ten = (box(mark)[3] for mark in marks(awkward_chart("log bars")))
    assert 100 < five < ten


def test_zero_on_a_log_axis_flattens_nothing_and_is_explained():
    chart = awkward_chart("log zero")
    zero, ten, hundred, thousand, negative = (at(mark)[1] for mark in marks(chart))
    assert negative > zero > ten
    assert ten - hundred == pytest.approx(hundred - thousand, rel=0.1) and ten - hundred > 50
    assert "linear near zero" in chart.notes[0]


@pytest.mark.parametrize("mark", ["bar", "line", "heatmap", "radar"])
def test_odd_labels_are_drawn_as_written(mark):
    shown = texts(awkward_chart(f"odd {mark}"))
    for label in [*ODD_LABELS[:-1], "bell"]:
        assert shown.count(label) >= 2  # as a category and as a series


def test_a_label_that_is_a_keyword_of_vega_is_drawn():
    chart = draw_figure(figure("bar", {"if": {"if": 1, "else": 2}}, y=Axis("if")))
    assert list(ticks(chart)[0]) == ["if", "else"]


def test_a_date_is_the_same_day_in_every_time_zone():
    script = "from tests.charts.drawn import *; print(ascii(awkward_chart('dates').svg))"
    environment = os.environ | {"TZ": "America/Los_Angeles"}
    run = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT, env=environment
    )
    chart = awkward_chart("dates")
    assert run.stdout.strip() == ascii(chart.svg)
    assert ticks(chart)[0]["2024-01-01"][0] == pytest.approx(at(marks(chart)[0])[0], abs=1)


def test_many_dates_get_the_calendars_ticks():
    assert next(iter(ticks(awkward_chart("daily"))[0])) == "Jan 2024"


@pytest.mark.parametrize("name", ["one point", "all equal", "all zero"])
def test_values_without_spread_still_get_an_axis(name):
    assert len(ticks(awkward_chart(name))[1]) >= 3


def test_a_300_character_label_is_cut_short_but_keeps_its_own_bar():
    chart = awkward_chart("long label")
    assert max(map(len, texts(chart))) < 200
    assert len({box(mark)[1] for mark in marks(chart)}) == 4


def test_a_value_that_is_no_number_is_left_out_with_a_note():
    chart = draw_figure(figure("line", {None: {1: 2, 2: float("inf"), 3: 10**30}}))
    assert [mark.get("data-point") for mark in marks(chart)] == ["0", "2"]
    assert any("cannot be drawn" in note for note in chart.notes)


values = st.integers(-5, 120) | st.floats(-1e30, 1e30) | st.floats(1e-9, 1)
labels = st.sampled_from(["A", "B", "valueOf", ""]) | st.text(max_size=12)
scales = st.sampled_from(["linear", "log", "time", "category"])
maybe = st.none() | values
axes = st.builds(
    Axis,
    st.none() | labels,
    st.sampled_from([None, "%", "$"]),
    scales,
    maybe,
    maybe,
    st.lists(values, max_size=3).map(tuple),
    multiplier=st.sampled_from([1, 1e6]),
)
looks = st.builds(Look, st.sampled_from([None, "white", "dark blue", "plaid"]))


@st.composite
def figures(draw):
    names = draw(st.lists(st.none() | labels, min_size=1, max_size=3, unique=True))
    kinds = st.sampled_from(
        draw(st.lists(st.sampled_from([*ON_AXES, *WHOLE_PANEL]), min_size=1, max_size=2))
    )
    sides = st.sampled_from(["y", "y2"])
    panel = st.builds(
        Panel,
        st.none(),
        axes,
        axes,
        st.none() | axes,
        st.tuples(*(st.builds(Series, st.just(name), kinds, sides, looks) for name in names)),
        guides=st.lists(
            st.builds(Guide, sides | st.just("x"), values, maybe, labels), max_size=2
        ).map(tuple),
        trends=st.lists(
            st.builds(StatedTrend, st.sampled_from(names), values, labels), max_size=1
        ).map(tuple),
        horizontal=st.booleans(),
        stacked=st.booleans(),
    )
    positions = draw(st.sampled_from([labels, values, st.dates().map(str)]))
    amounts = values | st.tuples(values, values) | st.tuples(values, values, values)
    stats = st.sampled_from([None, "min", "q1", "median", "q3", "outlier"])
    bins = draw(st.sampled_from([st.none(), st.tuples(values, values)]))
    places = draw(st.sampled_from([[None], ["A", "B"], ["A", "B", "C", "D"]]))
    whose, where = st.sampled_from(names), st.sampled_from(places)
    points = st.builds(point, whose, positions, amounts, where, stat=stats, bin=bins)
    frame = draw(panel)
    panels = tuple(replace(frame, name=place) for place in places)
    gaps = st.builds(Gap, labels, st.just(1), positions.map(str), whose)
    stated, unstated = st.lists(points, min_size=1, max_size=8), st.lists(gaps, max_size=2)
    return Figure("Any", "mixed", panels, tuple(draw(stated)), gaps=tuple(draw(unstated)))


@settings(max_examples=40)
@given(figures())
def test_any_figure_is_drawn_whole(any_figure):
    chart = draw_figure(any_figure)
    assert has_one_mark_for_each_point(any_figure, chart)
    assert "NaN" not in "".join(str(mark.attrib) for mark in marks(chart))
