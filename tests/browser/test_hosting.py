"""One build works from a folder and from a server's sub-path, and asks for nothing outside."""

import csv
import io
import json
from urllib.parse import unquote, urldefrag
from urllib.request import urlopen
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.sites import ROOT

LAYERS = "figures/accuracy-by-layer/index.html"
ADDRESSES = """() => [...document.querySelectorAll("[href], [src]")]
    .map((each) => new URL(each.getAttribute("href") ?? each.getAttribute("src"), location).href)"""


def crawl(page, site):
    """Follows every link inside the site, and returns the addresses that it found."""
    waiting, found, ids = [site + "index.html"], set(), {}
    while waiting:
        address = waiting.pop()
        page.goto(address)
        ids[address] = page.evaluate("[...document.querySelectorAll('[id]')].map((e) => e.id)")
        found |= {link for link in page.evaluate(ADDRESSES) if not link.startswith("data:")}
        targets = {urldefrag(link).url for link in found}
        waiting = sorted(link for link in targets - set(ids) if link.endswith(".html"))
    for link in found:
        target, fragment = urldefrag(link)
        assert target.startswith(site)
        assert not fragment or unquote(fragment) in ids[target], link
    for target in targets:
        with urlopen(target) as response:
            assert response.read()
    return targets


def test_every_link_resolves(visit, either_example):
    found = crawl(visit(either_example), either_example)
    assert {either_example + name for name in ("summary.html", "claims.html", LAYERS)} <= found


def test_downloads(visit, either_example):
    page = visit(either_example, LAYERS)

    def download(label):
        with page.expect_download() as started:
            page.locator(".downloads").get_by_text(label, exact=True).click()
        return started.value.path().read_bytes()

    assert "GSM8K" in "".join(ElementTree.fromstring(download("SVG")).itertext())
    assert "vega-lite" in json.loads(download("Vega-Lite"))["$schema"]
    assert len(list(csv.DictReader(io.StringIO(download("CSV").decode("utf-8-sig"))))) == 28
    picture = Image.open(io.BytesIO(download("PNG")))
    assert picture.width > 1000
    assert len(picture.getcolors(1 << 24)) > 20
    assert page.url == either_example + LAYERS


def test_downloads_need_no_script_but_the_sites_own(browser, hosted_example):
    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/{chart,vega}.js", lambda route: route.abort())
        page.goto(hosted_example + LAYERS)
        for label, start in {"SVG": b"<svg", "PNG": b"\x89PNG", "Vega-Lite": b'{"$s'}.items():
            with page.expect_download() as started:
                page.locator(".downloads").get_by_text(label, exact=True).click()
            assert started.value.path().read_bytes().startswith(start)


def test_on_a_disk_a_script_that_is_lost_shows(browser, example):
    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/{chart,catalogue}.js", lambda route: route.abort())
        page.goto(example + "index.html?contradicted=on")
        expect(page.locator(".filters")).to_contain_text("could not be loaded")
        page.goto(example + LAYERS)
        page.get_by_role("button", name="PNG").click()
        expect(page.locator(".downloads")).to_contain_text("could not be made")
        page.get_by_role("link", name="SVG").click()
        expect(page).to_have_url(example + LAYERS.replace("index.html", "chart.svg"))


def test_search_finds(visit, either_example):
    page = visit(either_example, LAYERS)
    page.keyboard.press("/")
    page.keyboard.type("think@n")
    expect(page.locator(".search-dialog li")).to_contain_text(["Scatter plot", "Chapter"])
    expect(page.locator(".search-dialog li")).to_have_count(2)
    page.keyboard.press("Enter")
    expect(page).to_have_url(either_example + "figures/accuracy-and-cost/index.html")


def test_a_tooltip_shows(visit, either_example):
    page = visit(either_example, LAYERS)
    page.locator(".chart.live [data-point='3']").hover()
    expect(page.locator(".tooltip")).to_be_visible()
    expect(page.locator(".tooltip")).to_contain_text("GSM8K")


@pytest.mark.parametrize("path", ["index.html", "claims.html", "404.html"])
def test_pages_without_charts_do_not_load_vega(visit, hosted_example, path):
    page = visit(hosted_example, path)
    page.wait_for_load_state("networkidle")
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert not [name for name in loaded if "vega" in name]


@pytest.mark.parametrize("slug", [path.stem for path in sorted((ROOT / "data").glob("*.md"))])
def test_a_figure_page_is_under_100_kb_before_vega(visit, hosted_example, slug):
    page = visit(hosted_example, f"figures/{slug}/index.html")
    page.wait_for_selector(".chart.live")
    loaded = page.evaluate(
        """performance.getEntries().filter((each) => each.decodedBodySize)
            .map((each) => [each.name, each.decodedBodySize])"""
    )
    vega = [name for name, _ in loaded].index(hosted_example + "assets/vega.js")
    assert 30_000 < sum(size for _, size in loaded[:vega]) < 100_000


def test_a_description_cannot_run_or_load_anything(visit, mixed):
    page = visit(mixed, "figures/hostile/index.html")
    point = page.locator("tr", has_text="<img src=x").locator("td[data-points]")
    page.locator(f".chart.live [data-point='{point.get_attribute('data-points')}']").hover()
    expect(page.locator(".tooltip")).to_contain_text("<img src=x")
    expect(page.locator(".prose")).to_contain_text('<script>document.title = "broken"</script>')
    assert page.title().endswith("Harbour <b>notes</b> & trials")
    assert page.locator("main :is(script, .prose img), .tooltip img").count() == 0
    links = page.locator(".prose [href]").evaluate_all(
        "(all) => all.map((each) => each.getAttribute('href'))"
    )
    assert [link for link in links if link[0] != "#"] == ["https://docs.example/a?b=1&c=2"]


def test_the_policy_stops_a_script_that_gets_into_a_page(browser, example):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(example + "index.html")
        with page.expect_console_message(lambda message: "Content Security" in message.text):
            page.evaluate(
                """() => { document.body.append(
                    Object.assign(document.createElement("script"), {text: "window.ran = 1"})) }"""
            )
        assert page.evaluate("() => window.ran") is None
