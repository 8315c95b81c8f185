"""Written descriptions, through the real reader. Their links and look-alikes are planted."""

from pathlib import Path

import pytest

import figurebook
from figurebook.model.entry import Entry
from figurebook.model.outline import Block
from figurebook.model.source import Source
from tests.summary.figures import summary_of


@pytest.fixture(scope="module")
def summary():
    entries = []
    for path in sorted(Path(__file__).with_name("report").iterdir()):
        [figure] = figurebook.read(path.read_text("utf-8"))
        entries.append(Entry(Source("", slug=path.stem), Block("root"), figure))
    return summary_of(*entries)


def test_names_link_figures_and_look_alikes_do_not(summary):
    names = {name.name: len(name.slugs) for name in summary.names}
    assert names == {"Red Orache": 3, "Sea Kale": 3}
    assert [each.whole.name for each in summary.look_alikes] == ["Skirret (coastal)"]
    assert "museum-visitors" not in summary.related


def test_a_fraction_joins_its_percentage_and_a_change_does_not(summary):
    [comparison] = summary.comparisons
    assert [(strip.slug, strip.range) for strip in comparison.strips] == [
        ("germination-in-the-field", "25–84%"),
        ("germination-in-the-lab", "40–84%"),
    ]


def test_the_disagreement_comes_first(summary):
    assert summary.findings[0].text == (
        "Figures disagree on 1 of 2 values that they share: "
        "germination for Red Orache (52% against 71%)."
    )


def test_a_name_that_leads_in_several_figures_is_a_finding(summary):
    [finding] = [each for each in summary.findings if "ranked first" in each.text]
    assert finding.text == "Of the stated values, Sea Kale ranked first in three figures."
