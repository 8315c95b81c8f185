"""The one-file report on a phone and on paper."""

import pytest

from figurebook.cli import main
from tests.sites import BUSES, write

A4 = 673  # px between the margins
OUTSIDE = """(all) => all.filter((each) => {
    const { left, right } = each.getBoundingClientRect();
    return left < 0 || right > innerWidth + 1;
}).length"""


def heatmap(columns):
    rows = [
        ["Dock", *(f"Landing{column}" for column in range(columns - 1))],
        ["---"] * columns,
        *([f"Dock {r}", *(f"1{r},{100 + c}" for c in range(columns - 1))] for r in range(columns)),
    ]
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return f"A heatmap of crates. See [below](#nowhere).\n\n{table}\n\nDock 1 has the most crates."


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    files = {f"docks-{columns}.md": heatmap(columns) for columns in (4, 7, 10, 12, 25)}
    files |= {"buses.md": BUSES, "pie.md": "# Pie chart: Grants\n\n- Roads: 70\n- Parks: 30\n"}
    folder = write(tmp_path_factory.mktemp("one file"), files)
    assert main(["export", str(folder), "--out", str(folder / "report.html")]) == 0
    return (folder / "report.html").as_uri()


def test_a_phone_shows_each_whole_chart(visit, report):
    charts = visit(report, "", width=390).locator(".chart > svg")
    assert charts.count() >= 7
    assert charts.evaluate_all(OUTSIDE) == 0


def test_paper_cuts_off_no_column_and_breaks_no_number(visit, report):
    page = visit(report, "", width=A4)
    page.emulate_media(media="print")
    assert page.locator("tr > :nth-child(25)").count() > 25
    assert page.locator("th, td").evaluate_all(OUTSIDE) == 0
    lines = "(all) => Math.max(...all.map((link) => link.getClientRects().length))"
    assert page.locator("td > a").evaluate_all(lines) == 1


def test_every_link_has_its_anchor(visit, report):
    page = visit(report, "")
    ids = page.locator("[id]").evaluate_all("(all) => all.map((each) => '#' + each.id)")
    target = "(all) => all.map((a) => a.getAttribute('href') ?? a.getAttribute('xlink:href'))"
    links = page.locator("a").evaluate_all(target)
    assert links and set(links) <= set(ids)
