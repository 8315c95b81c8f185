"""Embedding, numbering and linking."""

import pytest

from tests.sites import BUSES, FERRIES, TRAMS

EMBED = "![](journeys.csv)\n"


def test_figures_are_numbered_in_reading_order(build):
    site = build(
        {
            "site.toml": 'chapters = ["b.md", "a.md"]',
            "ferries.md": FERRIES,
            "b.md": "See [](ferries.md), @fig-journeys and [these](complaints.csv).\n\n"
            "![Grumbles](complaints.csv)\n\n![Again](complaints.csv)\n\nAs in [](complaints.csv).",
            "a.md": "![](figure:journeys)\n\n![](complaints.csv){#fig-grumbles}",
        }
    )
    assert site.said == []
    assert site.embeds("b") == [("fig-complaints", "Figure 1"), ("fig-complaints.2", "Figure 1")]
    assert site.embeds("a") == [("fig-journeys", "Figure 2"), ("fig-complaints", "Figure 1")]
    assert site.links("b") == [
        ("Figure 3", "../../figures/ferries/index.html"),
        ("Figure 2", "../../chapters/a/index.html#fig-journeys"),
        ("these", "#fig-complaints"),
        ("Figure 1", "#fig-complaints.2"),
    ]
    assert "grumbles}" not in site.html("a")


def test_a_figures_page_lists_its_chapters(build):
    site = build(
        {"a.md": f"# Demand\n\n{EMBED}", "b.md": "# Plans\n\n@fig-journeys ![](complaints.csv)"}
    )
    page = (site.out / "figures/journeys/index.html").read_text()
    assert (
        'Figure 1 of the report, in <a href="../../chapters/a/index.html#fig-journeys">Demand</a>'
        ' · <a href="../../chapters/b/index.html">Plans</a>'
    ) in page


@pytest.mark.parametrize(
    "target",
    [
        "../my data/Zürich (2).csv",
        "<../my data/Zürich (2).csv>",
        "../my%20data/Z%C3%BCrich%20%282%29.csv",
        "..\\my data\\zu\u0308rich (2).CSV",
        "/my data/Zürich (2).md",
        "figure:my-data-zürich-2",
    ],
)
def test_a_path_may_be_written_as_people_do(build, target):
    files = {
        "my data/Zürich (2).csv": "Stop,Riders\nA,1\nB,2\n",
        "my data/Zürich (2).md": "Riders.",
    }
    site = build(files | {"chapters/story.md": f"![]({target})"})
    assert (site.said, site.embeds()) == ([], [("fig-my-data-zürich-2", "Figure 1")])


def test_chapters_link_to_each_other(build):
    site = build(
        {
            "README.md": "Read [this](story.md).",
            "plans.md": f"# Plans\n\n## New depot\n\n{EMBED}",
            "story.md": "[](plans.md), [it](plans.md#new-depot), [](#end), [home](README.md)\n\n"
            f"## End\n\n{EMBED}",
        }
    )
    assert site.links()[:4] == [
        ("Plans", "../../chapters/plans/index.html"),
        ("it", "../../chapters/plans/index.html#text-new-depot"),
        ("End", "#text-end"),
        ("home", "../../index.html"),
    ]
    assert '<a href="chapters/story/index.html">this</a>' in (site.out / "index.html").read_text()


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("![](jurneys.csv)", 'or it is hidden; the nearest is "journeys.csv"'),
        ("[](complains.csv)", 'the nearest is "complaints.csv"'),
        (
            "See\t@fig-journey.",
            'no figure has this slug, or it is hidden; the nearest is "journeys"',
        ),
        ("![](secret.md)", 'or it is hidden; the nearest is "story.md"'),
        ("[next](plan.md)", 'the nearest is "plans.md"'),
        ("[next](plans.md#depo)", 'plans.md has no such heading; the nearest is "depot"'),
        ("![](plans.md)", 'a chapter cannot be embedded; remove the "!" to link to it'),
        ("![](both.md)", "holds several figures; name one, such as figure:both-1"),
        ("![](map.svg)", "not a figure, nor a PNG, JPEG or WebP; save a picture as one"),
    ],
)
def test_a_broken_reference_is_an_error_on_its_line(build, text, ending):
    files = {
        "plans.md": f"## Depot\n\n{EMBED}",
        "secret.md": f"---\nhidden: true\n---\n{BUSES}",
        "both.md": f"## Figure 1\n\n{FERRIES}\n## Figure 2\n\n{TRAMS}".replace("\n# ", "\n### "),
        "story.md": f"---\ntitle: A\n---\n<!-- one\ntwo -->\n{EMBED}\nSome\nwords {text}\n",
    }
    site = build(files)
    (said,) = site.said
    assert said.startswith("error story.md:9: ")
    assert said.endswith(ending)
    assert site.embeds() == [("fig-journeys", "Figure 1")]


def test_what_only_looks_like_a_reference_is_text(build):
    site = build(f"Ask ann@fig-tree.org, type `@fig-a` or `![](a b.csv)`, or \\@fig-b.\n\n{EMBED}")
    assert site.said == []
    assert "ann@fig-tree.org, type <code>@fig-a</code> or <code>![](a b.csv)</code>" in site.html()
