"""Phones, dark pages, paper, and readers who use a keyboard or a screen reader."""

import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageStat
from playwright.sync_api import expect

from figurebook.cli import main

LAYERS = "figures/accuracy-by-layer/index.html"
FOUR_PANELS = "figures/accuracy-by-response-length/index.html"
PAGES = [
    *(("example", path) for path in ("index.html", "summary.html", "404.html", FOUR_PANELS)),
    *(("mixed", path) for path in ("index-2.html", "claims.html", "summary-figures.html")),
    ("mixed", "figures/hostile/index.html"),
    ("planted", "summary.html"),
    *(("mixed", f"figures/harbour-{name}/index.html") for name in ("ferries", "scores")),
]
WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "preload": False}
SMALLEST_LABEL = """(labels) => Math.min(...labels.map((label) => {
    const { a, b } = label.getScreenCTM();
    return parseFloat(getComputedStyle(label).fontSize) * Math.hypot(a, b);
}))"""


def overflow(page):
    return page.evaluate("() => document.documentElement.scrollWidth - innerWidth")


def violations(page):
    found = Axe().run(page, options=WCAG).response["violations"]
    return [(each["id"], node["html"]) for each in found for node in each["nodes"]]


def brightness(locator):
    return ImageStat.Stat(Image.open(io.BytesIO(locator.screenshot())).convert("L")).median[0]


@pytest.mark.parametrize(("site", "path"), PAGES)
def test_a_page_is_accessible_and_fits_a_phone(visit, request, site, path):
    page = visit(request.getfixturevalue(site), path)
    if page.locator(".pane:not(.behind) .chart").count():
        page.wait_for_selector(".chart.live")
    page.locator("details").evaluate_all("(all) => all.forEach((each) => (each.open = true))")
    assert violations(page) == []
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 375, "height": 700})
    assert violations(page) == []
    assert overflow(page) == 0


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_search_is_accessible(visit, example, scheme):
    page = visit(example, color_scheme=scheme)
    page.keyboard.type("/accuracy")
    page.wait_for_selector(".search-dialog li")
    assert violations(page) == []


@pytest.mark.parametrize("path", [LAYERS, FOUR_PANELS])
@pytest.mark.parametrize("scripted", [True, False])
def test_chart_labels_keep_their_size_on_a_phone(visit, example, path, scripted):
    page = visit(example, path, width=375, java_script_enabled=scripted)
    if scripted:
        page.wait_for_selector(".chart.narrow")
        assert page.locator(".chart svg").bounding_box()["width"] < 375
    assert page.locator(".chart text").evaluate_all(SMALLEST_LABEL) >= 10
    assert overflow(page) == 0


def test_the_theme_follows_the_system_until_it_is_switched(visit, example):
    page = visit(example, LAYERS, color_scheme="dark")
    page.wait_for_selector(".chart.live")
    assert brightness(page.locator(".chart")) < 50
    page.get_by_role("button", name="Dark theme").press("Enter")
    assert brightness(page.locator(".chart")) > 240

    # The choice is applied before there is a body to paint.
    page.add_init_script(
        """new MutationObserver(() => {
            if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? "";
        }).observe(document, {childList: true, subtree: true})"""
    )
    page.goto(example + "claims.html")
    assert page.evaluate("() => window.firstTheme") == "light"


def test_print_is_light_and_has_no_navigation(visit, example):
    page = visit(example, LAYERS)
    page.get_by_role("button", name="Dark theme").click()
    page.emulate_media(media="print")
    assert brightness(page.locator(".chart")) > 240
    expect(page.locator(":is(nav, button):visible")).to_have_count(0)
    expect(page.locator("table.values")).to_be_visible()


def test_the_tab_key_reaches_every_control(visit, mixed):
    page = visit(mixed, "figures/harbour-ferries/index.html")
    page.wait_for_selector(".chart.live")
    controls = page.locator(":is(a, button, summary):not([tabindex='-1']):visible")
    page.evaluate("() => addEventListener('focusin', (e) => (e.target.dataset.reached = ''))")
    for _ in range(controls.count() + 5):
        page.keyboard.press("Tab")
    assert controls.count() > 20
    assert controls.and_(page.locator(":not([data-reached])")).all_inner_texts() == []


def test_the_one_file_report_stands_alone(visit, mixed_source, tmp_path):
    report = tmp_path / "report.html"
    source = mixed_source / "harbour"
    main(["export", str(source), "--format", "html", "--out", str(report), "--no-cache"])
    page = visit(report.as_uri(), "", width=375)
    expect(page.locator("script")).to_have_count(0)
    expect(page.locator("article .chart svg")).to_have_count(2)
    expect(page.locator(".original img")).to_have_js_property("naturalWidth", 320)
    ids = page.locator("[id]").evaluate_all("(all) => all.map((each) => '#' + each.id)")
    links = page.locator("a[href]").evaluate_all("(all) => all.map((a) => a.getAttribute('href'))")
    assert len(ids) == len(set(ids))
    assert links and set(links) <= set(ids)
    assert overflow(page) == 0
    assert violations(page) == []
