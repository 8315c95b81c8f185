"""Planted links, and planted look-alikes that must not be joined."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from figurebook.english.names import name_key
from tests.summary.figures import axis, claim, entry, summary_of

RAIN = axis("Rainfall (mm)", "mm")
RIDERS = axis("Riders")
RENT = axis("Rent (€)", "€")


def shared(first, second, aliases=None):
    summary = summary_of(
        entry("a", RAIN, {first: {1: 5, 2: 6}}),
        entry("b", RIDERS, {None: {second: 7, "Elsewhere": 8}}),
        aliases=aliases,
    )
    return [name.name for name in summary.names]


def test_a_name_links_figures_whatever_its_role():
    summary = summary_of(
        entry("rain", RAIN, {"Port Alder": {2019: 80, 2020: 95}}),
        entry("riders", RIDERS, {None: {"port  alder": 1200, "Lund": 900}}),
        entry("rent", RENT, panels={"PORT ALDER": {None: {2019: 700}}, "Umeå": {None: {2019: 5}}}),
        entry("moths", axis("Moths"), {None: {"Birch": 3}}),
    )
    [name] = summary.names
    assert [(slug, each.role, each.range) for slug, [each] in name.appearances.items()] == [
        ("rain", "series", "80–95 mm"),
        ("riders", "category", "1,200"),
        ("rent", "panel", "€700"),
    ]
    assert [(each.slug, each.reason) for each in summary.related["rain"]] == [
        ("riders", "Also shows Port Alder."),
        ("rent", "Also shows Port Alder."),
    ]
    assert "moths" not in summary.related
    assert (
        "Port Alder appears in three figures under different measures" in summary.findings[0].text
    )


@pytest.mark.parametrize("pair", [("Ti-64", "ti 64"), ("Sea Kale", "seakale"), ("東京", "東京")])
def test_case_and_spacing_are_ignored(pair):
    assert shared(*pair) == [pair[0]]


@pytest.mark.parametrize(
    "pair",
    [
        ("Steel", "Steel316"),
        ("Oslo", "Oslo (west)"),
        ("Mark 3 8", "Mark 38"),
        ("Alloy 2.5", "Alloy 25"),
        ("CD4+", "CD4-"),
        ("Guinea", "Guinea-Bissau"),
    ],
)
def test_similar_is_not_the_same(pair):
    assert shared(*pair) == []


@pytest.mark.parametrize(
    "label",
    [
        "2019",
        "4K",
        "18–24",
        "March",
        "Sep 2021",
        "Q3",
        "Total",
        "Other",
        "Ours",
        "Baseline",
        "Group A",
    ],
)
def test_common_labels_link_nothing(label):
    assert shared(label, label) == []


def test_aliases_join_names_and_make_a_common_word_a_name():
    assert shared("NYC", "Big Apple", {"New York": ("nyc", "big apple")}) == ["New York"]
    assert shared("Ours", "Kestrel", {"Kestrel": ("Ours",)}) == ["Kestrel"]


def test_a_qualified_name_is_only_possibly_related_to_its_parts():
    summary = summary_of(
        entry("a", RAIN, {"Oslo (Fjord)": {1: 5}, "Oslo2": {1: 6}}),
        entry("b", RIDERS, {None: {"Oslo": 7, "FJORD": 8}}),
    )
    [alike] = summary.look_alikes
    assert (alike.whole, list(alike.parts)) == (
        "Oslo (Fjord)",
        ["Oslo", "FJORD"],
    )
    assert not summary.names
    assert not summary.related


def test_a_chance_link_in_a_large_report_is_no_finding():
    pair = [entry(slug, axis(), {None: {"Water": 1}}) for slug in "ab"]
    rest = [
        entry(f"f{n}", RAIN, {None: {2019: n, 2020: 2 * n}}, claims=[claim("c")]) for n in range(90)
    ]
    assert "Water appears" in " ".join(each.text for each in summary_of(*pair).findings)
    assert "Water appears" not in " ".join(each.text for each in summary_of(*pair, *rest).findings)


def test_figures_with_nothing_in_common_say_so():
    summary = summary_of(entry("a", RAIN, {"Oslo": {1: 5}}), entry("b", RENT, {"Lund": {1: 5}}))
    assert summary.findings[0].text.startswith("No two figures share a name or a measure")


def test_figures_with_only_chance_links_say_so():
    figures = [entry(f"f{n}", axis(), {None: {f"Oslo{max(n, 1)}": 1}}) for n in range(90)]
    assert summary_of(*figures).findings[0].text == (
        "The figures have little in common: no two share a measure, and one name recurs."
    )


def test_names_in_the_same_figures_make_one_finding():
    towns = {"Oslo": {None: {2020: 1}}, "Lund": {None: {2020: 2}}}
    figures = [entry(slug, axis(), panels=towns) for slug in "ab"]
    found = [each.text for each in summary_of(*figures).findings if "appear" in each.text]
    assert found == ["Oslo and Lund appear together in two figures."]


def test_the_rarer_link_ranks_first():
    crowd = [entry(f"f{n}", axis(), {None: {"Oslo": n}}) for n in range(4)]
    pair = [entry(slug, axis(), {None: {"Oslo": 1, "Lund": 2}}) for slug in "ab"]
    assert summary_of(*crowd, *pair).related["b"][0].slug == "a"


def test_a_name_in_every_figure_relates_each_to_a_few():
    summary = summary_of(*(entry(f"f{n}", axis(), {None: {"Oslo": n}}) for n in range(300)))
    assert {len(related) for related in summary.related.values()} == {4}


@given(
    st.lists(st.text("abcdefé", min_size=1), min_size=1), st.sampled_from([" ", "  ", "-", "_", ""])
)
def test_folding_ignores_how_words_are_joined(words, joint):
    assert name_key(joint.join(words).upper()) == name_key(" ".join(words))
