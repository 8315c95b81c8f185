"""Every page gives the same counts of contradictions, and of incomplete figures."""

import re
from html import unescape

from tests.sites import BUSES, ROOT, write

RULINGS = """
chapters = ["story.md"]
figures.coaches.accept = [{claim = "the most", reason = "Known"}]
figures.vans.dismiss = [{claim = "the most"}]
"""
STORY = "# Story\n\n![](ferries.md)\n\nSouth has the most passengers.\n"
FLOW = """# River flow

A line chart.

| Year | Flow |
|---|---|
| 2019 | 10 |
| 2020 | unreadable |
| 2021 | 9 |
"""


def words(project, page):
    html = (project.out / page).read_text().partition("<main")[2]
    return " ".join(unescape(re.sub("<[^>]+>", " ", html)).split())


def test_contradictions_are_counted_alike(project):
    files = {"coaches.md": BUSES, "vans.md": BUSES, "story.md": STORY, "site.toml": RULINGS}
    write(project.source, files)
    assert len(project.build().contradictions) == 2
    summary = words(project, "summary.html")
    assert (
        "The stated values contradict 2 claims, in one of five descriptions and the chapter, "
        "and support 2. The author has accepted 1 more contradiction."
    ) in summary
    assert "The whole report 2 contradicted 1 accepted 2 supported" in summary
    assert "2 contradicted 1 accepted 2 supported" in words(project, "claims.html")
    assert " 2 contradicted" in words(project, "index.html")
    pages = {
        slug: words(project, f"figures/{slug}/index.html")
        for slug in ("road-buses", "coaches", "vans")
    }
    assert [slug for slug, page in pages.items() if "1 claim contradicted" in page] == [
        "road-buses"
    ]


def test_the_summary_lists_the_figures_that_the_gallery_marks_incomplete(project):
    corpus = ROOT / "benchmarks/corpus/descriptions"
    texts = {
        f"{n}.md": next(corpus.glob(f"{n}-*")).read_bytes() for n in "b12 b15 b29 b35 c01".split()
    }
    write(project.source, texts | {"flow.md": FLOW})
    write(project.source, {"ragged.md": (ROOT / "data/change-by-dataset.md").read_bytes()})
    project.build(verdicts=False)
    table = (project.out / "summary.html").read_text().partition('id="gaps"')[2]
    assert re.findall(r'figures/(\w+)/index.html">.*?<td>(.*?)</td>', table, re.S) == [
        ("b15", "no values"),
        ("b35", "no values"),
        ("c01", "values missing"),
        ("flow", "values missing"),
        ("ragged", "values missing"),
    ]
    assert "Five of 10 figures are incomplete" in words(project, "summary.html")
    gallery = re.sub(
        "<template.*?</template>", "", (project.out / "index.html").read_text(), flags=re.S
    )
    assert gallery.count("badge incomplete") == 5
