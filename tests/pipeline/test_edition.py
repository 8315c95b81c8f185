"""The readers' edition."""

import re

from figurebook.pipeline.export import export_files
from figurebook.pipeline.runner import Runner
from tests.sites import BUSES, contents, write

VERDICT = re.compile(
    r"contradict|supported|unverifiable|verdict|ruling|<mark|claims?\b(?!\": \[\])|checked|zebra",
    re.I,
)
UNSEEN = re.compile(r"<(style|template)\b.*?</\1>", re.S)
RULINGS = """
figures.road-buses.accept = [{claim = "the most", reason = "Zebra"}, {claim = "Zebra", reason = ""}]
figures.coaches.dismiss = [{claim = "the most"}]
"""


def verdicts_in(folder):
    pages = {
        name: UNSEEN.sub("", content.decode())
        for name, content in contents(folder).items()
        if name.endswith((".html", ".md", "figure.json")) or name.startswith("assets/search/")
    }
    return {name: found[0] for name, page in pages.items() if (found := VERDICT.search(page))}


def test_no_file_holds_a_verdict_or_a_reason(project, warm):
    write(project.source, {"coaches.md": BUSES, "vans.md": BUSES, "site.toml": RULINGS})
    project.build()
    assert {"claims.html", "figures/ferries/index.html"} <= verdicts_in(project.out).keys()
    write(project.source, {"vans.md": BUSES.replace("12", "13")})
    result = project.build(verdicts=False, compare=project.out)
    with Runner(project.cache, executor=warm) as runner:
        export_files(project.source, project.out / "export", "html", runner, verdicts=False)
    assert verdicts_in(project.out) == {}
    for name in ("figures/vans/index.html", "export/report.html"):
        page = (project.out / name).read_text()
        assert "Island has the most passengers" in page and "data-point" in page
    assert [each.path for each in result.contradictions] == ["vans.md"]


def test_one_edition_is_never_taken_for_the_other(project):
    project.build(verdicts=False)
    project.build()
    assert contents(project.out) == project.clean_site()
