"""A chapter in the browser."""

import re

import pytest
from playwright.sync_api import expect

import figurebook
from figurebook.cli import main
from tests.browser.test_appearance import overflow, violations
from tests.chapters.conftest import COMPLAINTS, JOURNEYS
from tests.finding import picture
from tests.sites import write

DEMAND = "chapters/demand/index.html"
FILES = {
    "site.toml": 'chapters = ["chapters/*.md"]',
    "journeys.csv": JOURNEYS,
    "complaints.csv": COMPLAINTS,
    "quay.png": picture(size=(900, 200)),
    "README.md": "# Transport\n\nSee [](chapters/demand.md#grumbles).\n\n![](journeys.csv)",
    "chapters/demand.md": """# Demand

Tram carried 90 million journeys in 2023.[^1] Ferry carried 37 million journeys in 2023.

![Journeys by mode](../journeys.csv)

## Grumbles

Quay had the most complaints, which the harbourmaster regrets.[^1]

![](../complaints.csv)

![The quay](../quay.png)

| District | Opened |
| --- | ---: |
| Quay | 1911 |

$$ r = \\frac{c}{j} $$

[^1]: Counted by hand.
""",
    "chapters/many.md": "# Many\n\n" + "![](../journeys.csv)\n\n![](../complaints.csv)\n\n" * 15,
}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return write(tmp_path_factory.mktemp("chapters") / "data", FILES)


@pytest.fixture(scope="module")
def site(source):
    figurebook.build(source, source.with_name("site"))
    return source.with_name("site").as_uri() + "/"


@pytest.mark.parametrize("path", ["index.html", DEMAND])
def test_a_chapter_is_accessible_at_any_width(visit, site, path):
    page = visit(site, path)
    page.wait_for_selector(".chart.live")
    assert violations(page) == []
    page.emulate_media(color_scheme="dark")
    for width in (1280, 1000, 800, 375):
        page.set_viewport_size({"width": width, "height": 700})
        assert overflow(page) == 0
    page.locator("details").evaluate_all("(all) => all.forEach((each) => (each.open = true))")
    assert violations(page) == []


def test_a_verdict_stands_in_the_margin_and_lights_its_own_chart(visit, site):
    page = visit(site, DEMAND)
    page.wait_for_selector(".chart.live")
    text, note = (page.locator(s).first.bounding_box() for s in (".checked > p", ".note"))
    assert note["x"] > text["x"] + text["width"] and abs(note["y"] - text["y"]) < 20
    page.locator("mark.contradicted").hover()
    expect(page.locator("#fig-journeys [data-point].lit")).to_have_count(1)
    expect(page.locator("#fig-journeys .lit")).to_have_attribute("data-tip", re.compile("Tram.*52"))
    page.locator(".note", has_text="Quay").get_by_role("link", name="Supported").click()
    expect(page.locator("#fig-complaints .lit").first).to_be_in_viewport()
    expect(page.locator("#fig-journeys .lit")).to_have_count(0)


def test_thirty_charts_come_alive_as_they_near_the_screen(visit, site):
    page = visit(site, "chapters/many/index.html")
    charts = page.locator(".chart")
    expect(charts).to_have_count(30)
    expect(charts.first).to_contain_class("live")
    assert page.locator(".chart.live").count() <= 4
    charts.last.scroll_into_view_if_needed()
    expect(charts.last).to_contain_class("live")
    expect(charts.nth(15)).not_to_contain_class("live")


def test_search_finds_a_chapter(visit, site):
    page = visit(site)
    page.keyboard.type("/harbourmaster")
    expect(page.locator(".search-dialog .passage")).to_contain_text("the harbourmaster regrets")
    page.keyboard.press("Enter")
    page.wait_for_url(site + DEMAND)


def test_the_contents_and_the_neighbours_lead_through_the_report(visit, site):
    page = visit(site, DEMAND)
    page.get_by_role("navigation", name="Contents").get_by_text("Grumbles").click()
    expect(page.locator(":target")).to_have_text("Grumbles")
    page.locator("[rel=next]").click()
    expect(page.locator("h1")).to_have_text("Many")


def test_the_one_file_report_has_its_chapters_and_prints_their_figures(visit, source, tmp_path):
    report = tmp_path / "report.html"
    assert main(["export", str(source), "--out", str(report)]) == 0
    page = visit(report.as_uri(), "", width=375)
    ids = page.locator("[id]").evaluate_all("(all) => all.map((each) => '#' + each.id)")
    links = page.locator("a[href]").evaluate_all("(all) => all.map((a) => a.getAttribute('href'))")
    assert len(ids) == len(set(ids))
    assert set(links) <= set(ids)
    expect(page.locator(".picture img")).to_have_js_property("naturalWidth", 900)
    assert overflow(page) == 0
    page.set_viewport_size({"width": 673, "height": 900})  # A4, within its margins
    page.emulate_media(media="print")
    numbers = page.locator(".embed figcaption > b:visible").all_inner_texts()
    assert numbers[:3] == ["Figure 1", "Figure 1", "Figure 2"]
    assert overflow(page) == 0
