"""Written descriptions, through the real reader."""

from pathlib import Path

import pytest

from figurebook.model.entry import Entry
from figurebook.model.source import Source
from figurebook.pipeline.steps import read_source
from tests.summary.figures import summary_of


def summary_from(texts):
    entries = []
    for slug, text in texts.items():
        source = Source(text, slug=slug)
        reading = read_source(source)
        entries.append(Entry(source, reading.outline, reading.figure, digest=reading.digest))
    return summary_of(*entries)


def summary_in(folder):
    paths = sorted((Path(__file__).with_name("reports") / folder).iterdir())
    return summary_from({path.stem: path.read_text("utf-8") for path in paths})


def bars(opening, values, measure="Accuracy (%)"):
    rows = "".join(f"| {name} | {value} |\n" for name, value in values.items())
    return f"{opening}\n\n| Model | {measure} |\n|---|---|\n{rows}"


@pytest.fixture(scope="module")
def summary():
    return summary_in("germination")


def test_names_link_figures_and_look_alikes_do_not(summary):
    names = {name.name: len(name.slugs) for name in summary.names}
    assert names == {"Red Orache": 3, "Sea Kale": 3}
    assert [each.whole for each in summary.look_alikes] == ["Skirret (coastal)"]
    assert "museum-visitors" not in summary.related


def test_a_fraction_joins_its_percentage_and_a_change_does_not(summary):
    [comparison] = summary.comparisons
    assert [(strip.slug, strip.range) for strip in comparison.strips] == [
        ("germination-in-the-field", "25–84%"),
        ("germination-in-the-lab", "40–84%"),
    ]


def test_the_field_and_the_lab_are_two_conditions(summary):
    assert not summary.disagreements
    [board] = summary.scoreboards
    assert [(each.slug, each.amounts[:2]) for each in board.conditions] == [
        ("germination-in-the-field", ("84%", "52%")),
        ("germination-in-the-lab", ("84%", "71%")),
    ]


def test_nothing_is_ranked_without_a_direction(summary):
    assert not any(each.leaders for each in summary.scoreboards[0].conditions)
    assert not any(" led " in each.text or "first" in each.text for each in summary.findings)


def test_benchmarks_are_conditions_with_a_leader_each():
    summary = summary_in("benchmarks")
    assert not summary.disagreements
    assert summary.findings[0].text == (
        "Four figures compare Falcon-7B, Heron-13B and Kite-70B. "
        "In “Accuracy on ARC”, Kite-70B led (82.5%); "
        "in “Accuracy on HellaSwag”, Heron-13B led (88.1%). "
        "For the other two comparisons, it is not known whether higher is better."
    )
    [board] = summary.scoreboards
    assert [(each.amounts, each.leaders) for each in board.conditions] == [
        (("61.2%", "70.4%", "82.5%"), ("Kite-70B",)),
        (("76.3%", "88.1%", "85.0%"), ("Heron-13B",)),
        (("31%", "12%", "6%"), ()),
        (("9.4%", "3.1%", "1.2%"), ()),
    ]


def test_a_mixed_report_has_one_disagreement_and_guesses_no_unit():
    summary = summary_in("mixed")
    assert summary.findings[0].text == (
        "Figures disagree on 1 of 3 values that they share: latency for Boreas is given as "
        "340 ms in “Latency by Engine” and as 430 ms in “Latency by Engine, repeated”."
    )
    assert [each.measure for each in summary.comparisons] == ["Latency (ms)"]
    assert not summary.scoreboards
    assert summary.facts["01"].endswith("ended at 900 against 20 in 2022.")
    assert "a peak of 3.4 at epoch 3" in summary.facts["02"]
    assert summary.facts["03"].startswith("Apart from Others, Acme had the highest")


def test_a_condition_that_only_the_opening_words_name_still_counts():
    summary = summary_from(
        {
            "a": bars("A bar chart. It is on the Riddle benchmark.", {"Elk": 81, "Yak": 75}),
            "b": bars("A bar chart. It is on the Maze benchmark.", {"Elk": 71, "Yak": 78}),
        }
    )
    assert not summary.disagreements
    assert [(each.where, each.leaders) for each in summary.scoreboards[0].conditions] == [
        ("Riddle", ("Elk",)),
        ("Maze", ("Yak",)),
    ]


def test_a_number_in_a_title_is_a_condition_even_if_the_axis_has_it():
    text = "# Speed at batch size {}\n\nA line chart of speed.\n\n{}"
    table = (
        "| Threads | Elk | Yak |\n|---|---|---|\n| 1 | 5 | 6 |\n| 8 | 7 | {} |\n| 16 | 9 | 8 |\n"
    )
    texts = {str(size): text.format(size, table.format(size)) for size in (8, 16)}
    summary = summary_from(texts)
    assert summary.comparisons
    assert not summary.disagreements


def test_series_that_are_measures_are_conditions_and_not_rivals():
    table = (
        "| Model | Precision | Recall |\n|---|---|---|\n| Elk | 0.9 | 0.5 |\n| Yak | 0.8 | 0.6 |\n"
    )
    texts = {
        s: f'# Scores, {s}\n\nA bar chart. The y-axis is "Score".\n\n{table}'
        for s in ("day", "night")
    }
    [board] = summary_from(texts).scoreboards
    assert [(each.where, each.leaders) for each in board.conditions[:2]] == [
        ("Precision", ("Elk",)),
        ("Recall", ("Yak",)),
    ]


def test_a_whisker_beside_an_outlier_is_no_maximum():
    text = """# Delay by depot

A box plot. The y-axis is "Delay (min)".

- Alder: min 1, Q1 2, median 3, Q3 4, max {}, outlier 12
- Birch: min 2, Q1 3, median 5, Q3 6, max 8
"""
    summary = summary_from({"a": text.format(6), "b": text.format(7)})
    assert [each.where for each in summary.disagreements] == ["Alder, upper whisker"]
    assert not any("imum" in dot.label for dot in summary.comparisons[0].strips[0].dots)


@pytest.mark.parametrize(
    ("title", "positions", "expected"),
    [
        ("Mass (kg)", ("0-2", "2-4"), "2–4 kg had"),
        ("Age", ("20-30", "30-40"), "Age 30–40 had"),
        ("Built", ("1950-1960", "1960-1970"), "Count rose by 5, from 3 in 1950-1960"),
        ("Pump", ("5 kW", "20 kW"), "20 kW had"),
    ],
)
def test_a_position_keeps_its_unit_or_its_noun(title, positions, expected):
    rows = "".join(f"| {x} | {count} |\n" for x, count in zip(positions, (3, 8), strict=True))
    text = f"A bar chart.\n\n| {title} | Count |\n|---|---|\n{rows}"
    assert summary_from({"a": text}).facts["a"].startswith(expected)


def test_figures_of_one_title_are_told_apart_and_the_title_is_said_once():
    opening = "# Accuracy\n\nA bar chart."
    summary = summary_from(
        {
            "draft": bars(opening, {"Elk": 81, "Yak": 75}),
            "audit": bars(opening, {"Elk": 81, "Yak": 85}),
            "heights": bars("# Heights", {"Elk": 2, "Yak": 1, "Emu": 3}, "Height (m)"),
        }
    )
    disagreement, leads = (each.text for each in summary.findings[:2])
    assert disagreement.endswith("75% in “Accuracy” (draft) and as 85% in “Accuracy” (audit).")
    assert leads.startswith(
        "Three figures compare two or more of Elk, Yak and Emu. "
        "In “Accuracy”, Elk led (draft, 81%) and Yak led (audit, 85%). "
    )
