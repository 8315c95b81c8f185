"""Written descriptions, through the real reader. Their links and look-alikes are planted."""

from pathlib import Path

import pytest

import figurebook
from figurebook.model.entry import Entry
from figurebook.model.outline import Block
from figurebook.model.source import Source
from figurebook.summary.digest import digest_of
from tests.summary.figures import summary_of


@pytest.fixture(scope="module")
def summary():
    entries = []
    for path in sorted(Path(__file__).with_name("report").iterdir()):
        [figure] = figurebook.read(path.read_text("utf-8"))
        entries.append(
            Entry(Source("", slug=path.stem), Block("root"), figure, digest=digest_of(figure))
        )
    return summary_of(*entries)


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
