"""Like with like, and where figures disagree."""

import pytest

from figurebook.model.figure import Axis
from figurebook.summary.strips import common_scale, notes_on
from tests.summary.figures import axis, entry, summary_of

PERCENT = axis("Germination (%)", "%")
RAIN = axis("Rainfall (mm)", "mm")


def pair(first, first_value, second, second_value):
    return summary_of(
        entry("a", first, {"Rye": {"Clay": first_value}}),
        entry("b", second, {"Rye": {"Clay": second_value}}),
    )


def test_fractions_join_percentages_and_say_so():
    summary = pair(Axis("germination", low=0, high=1), 0.84, PERCENT, 84)
    [comparison] = summary.comparisons
    assert comparison.measure == "Germination (%)"
    assert [(s.converted_from, s.dots[0].low) for s in comparison.strips] == [
        ("fractions", 84),
        (None, 84),
    ]
    assert not summary.disagreements
    assert summary.related["a"][0].reason.endswith("agrees on 1 value.")


def test_units_of_one_quantity_are_converted():
    [comparison] = pair(axis("Delay (ms)", "ms"), 900, axis("Delay in s", "s"), 1.5).comparisons
    assert (comparison.range, comparison.strips[1].converted_from) == ("900–1,500 ms", "s")


def test_small_values_are_not_fractions_without_a_percentage():
    [comparison] = pair(axis("Drag"), 0.4, axis("Drag"), 3.5).comparisons
    assert comparison.range == "0.4–3.5"


def test_notes_on_an_axis_are_not_part_of_its_measure():
    noted = axis("Rainfall (mm, log scale), lower is better", "mm")
    assert pair(noted, 5, RAIN, 5).comparisons[0].measure == "Rainfall (mm)"


@pytest.mark.parametrize(
    ("other", "value"),
    [
        (axis("Δ Germination (%)", "%"), 4),
        (axis("Germination (Δ%)", "%"), 4),
        (axis("Change in germination (%)", "%"), 4),
        (axis("Germination (days)", "days"), 0.5),
        (axis("Germination"), 300),
    ],
)
def test_another_measure_stays_apart(other, value):
    summary = pair(PERCENT, 84, other, value)
    assert not summary.comparisons
    assert not summary.disagreements


@pytest.mark.parametrize("bare", [axis("Inflation"), Axis("Inflation", low=0, high=1)])
def test_small_bare_numbers_are_not_guessed_to_be_fractions(bare):
    stated = entry("a", axis("Inflation (%)", "%"), {"Oslo": {2019: 0.2, 2020: 8.4}})
    assert not summary_of(stated, entry("b", bare, {None: {"Lund": 0.5}})).comparisons


def test_a_measure_that_is_a_proportion_needs_no_axis_to_be_a_fraction():
    assert pair(axis("Recall"), 0.5, axis("Recall (%)", "%"), 70).comparisons[0].range == "50–70%"


@pytest.mark.parametrize(
    ("titles", "differs"),
    [
        (["Rainfall on the coast", "Rainfall in the hills"], False),
        (["Rainfall at site A", "Rainfall at site B"], False),
        (["Rainfall with seeding", "Rainfall without seeding"], False),
        (["Rainfall, seeding", "Rainfall, no seeding"], False),
        (["Gauge RG", "Gauge RG-2"], False),
        (["Rainfall at 0.5 km", "Rainfall at 5.0 km"], False),
        (["Rainfall", "Rainfall on the coast", "Rainfall in the hills"], False),
        (["Rainfall", "Rainfall, checked again"], True),
        (["Coast rainfall", "Comparison of rainfall on the coast"], True),
    ],
)
def test_titles_that_each_name_something_are_different_conditions(titles, differs):
    figures = [
        entry(f"f{n}", RAIN, {"Rye": {"Clay": 10 * n}}, title=t) for n, t in enumerate(titles)
    ]
    assert bool(summary_of(*figures).disagreements) == differs


def test_a_longer_title_is_another_condition_when_every_value_differs():
    first = entry("a", RAIN, {None: {"Oslo": 1, "Lund": 2, "Umeå": 3}}, title="Rainfall")
    second = {None: {"Oslo": 5, "Lund": 6, "Umeå": 7}}
    assert not summary_of(first, entry("b", RAIN, second, title="Rainfall at night")).disagreements
    assert summary_of(first, entry("b", RAIN, second, title="Rainfall")).disagreements


def test_a_panel_meets_the_figure_whose_title_names_it():
    panels = {"Coast": {None: {"Oslo": 1}}, "Hills": {None: {"Oslo": 5}}}
    hills = entry("b", RAIN, {None: {"Oslo": 9}}, title="Rainfall in the hills")
    [found] = summary_of(entry("a", RAIN, panels=panels), hills).disagreements
    assert [version.amount for version in found.versions] == ["5 mm", "9 mm"]


def test_a_tiny_percentage_leaves_a_bare_number_in_doubt():
    assert not pair(PERCENT, 0.4, Axis("Germination", low=0, high=1), 0.5).comparisons


@pytest.mark.parametrize("title", [None, "Value", "Count", "Score", "Δ%", "Percentage (%)"])
def test_a_vague_title_is_no_measure(title):
    assert not pair(axis(title), 4, axis(title), 9).comparisons


def test_a_planted_disagreement_is_found_in_a_transposed_chart():
    summary = summary_of(
        entry("a", RAIN, {"Oslo": {2019: 80, 2020: 95}, "Lund": {2019: 60, 2020: 61}}),
        entry("b", RAIN, {"2020": {"Oslo": 59, "Lund": 61}}),
    )
    [found] = summary.disagreements
    assert found.where == "Oslo, 2020"
    assert [(v.amount, v.slugs) for v in found.versions] == [("59 mm", ("b",)), ("95 mm", ("a",))]
    assert summary.findings[0].text == (
        "Figures disagree on 1 of 2 values that they share: "
        "rainfall for Oslo, 2020 is given as 59 mm in “Results” (b) "
        "and as 95 mm in “Results” (a)."
    )


@pytest.mark.parametrize(
    ("first", "second", "differs"),
    [
        (84, 84.4, False),
        (84, 85, True),
        (84.1, 84.4, True),
        ("~84", 85, False),
        ("~84", 90, True),
        ((80, 90), 85, False),
        ((80, 90), 95, True),
    ],
)
def test_rounding_is_no_disagreement(first, second, differs):
    assert bool(pair(RAIN, first, RAIN, second).disagreements) == differs


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"series": {"Ours": {"Clay": 1}}}, {"series": {"Ours": {"Clay": 9}}}),
        ({"series": {None: {"March": 1}}}, {"series": {None: {"March": 9}}}),
        (
            {"series": {"Rye": {3: 1}}, "x": axis("Week")},
            {"series": {"Rye": {3: 9}}, "x": axis("Plot")},
        ),
        (
            {"panels": {"Oslo": {"Rye": {"Clay": 1}}, "Lund": {"Rye": {"Clay": 2}}}},
            {"series": {"Rye": {"Clay": 9}}},
        ),
    ],
)
def test_values_under_other_conditions_do_not_disagree(first, second):
    assert not summary_of(entry("a", RAIN, **first), entry("b", RAIN, **second)).disagreements


def test_a_crowded_plot_keeps_each_figures_extremes():
    values = {None: {n: n * 7 % 500 for n in range(500)}}
    [measure] = summary_of(*(entry(f"f{n}", RAIN, values) for n in range(25))).comparisons
    drawn = [strip.dots for strip in measure.strips if strip.dots]
    assert (len(drawn), list(notes_on(measure))[-1]) == (20, "The table lists 5 more figures.")
    assert {(len(dots), dots[0].low, dots[-1].low) for dots in drawn} == {(8, 0, 499)}


def test_values_a_thousand_times_apart_get_a_logarithmic_scale():
    [measure] = pair(RAIN, 1, RAIN, 10_000).comparisons
    assert [common_scale(measure).pixel(value) for value in (1, 100, 10_000)] == [0, 50, 100]
    assert list(notes_on(measure)) == ["The scale is logarithmic."]


@pytest.mark.parametrize(("figures", "places"), [(2, []), (3, [-1])])
def test_a_measures_span_is_the_last_finding_and_none_for_two_figures(figures, places):
    towns = [{"Oslo": 1, "Lund": 2}, {"Bern": 3, "Graz": 4}, {"Cork": 5, "Gent": 6}][:figures]
    found = summary_of(*(entry(min(own), RAIN, {None: own}) for own in towns)).findings
    assert [n - len(found) for n, each in enumerate(found) if "span" in each.text] == places
    assert not any("No two figures" in each.text for each in found)
