"""Breaks and repairs the description whose page is open."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.serving import serving
from tests.sites import FERRIES, TRAMS, eventually, write

PATIENCE = 90_000  # ms; only to end a test that hangs
LONG = FERRIES + "\nThe chart has a plain frame.\n" * 60
TITLE = "Ferry passengers by route"


@pytest.fixture(scope="module")
def preview(tmp_path_factory):
    data = write(tmp_path_factory.mktemp("preview"), {"ferries.md": LONG, "trams.md": TRAMS})
    with serving(data, tmp_path_factory.getbasetemp() / "c") as (server, url):
        server.stdout.readline()
        yield data, url


def open_table(context, url):
    page = context.new_page()
    page.goto(f"{url}figures/ferries/index.html")
    page.get_by_role("tab", name="Table").click(timeout=PATIENCE)
    page.evaluate("scrollTo({ top: 700, behavior: 'instant' })")
    return page


def expect_its_place(page):
    expect(page.get_by_role("tab", name="Table")).to_have_attribute("aria-selected", "true")
    page.wait_for_load_state()
    assert eventually(lambda: page.evaluate("scrollY") == 700, seconds=20)


def expect_repair(page, data, word):
    write(data, {".saving": f"{LONG}\n{word}"})
    (data / ".saving").replace(data / "ferries.md")
    expect(page.locator("main")).to_contain_text(word, timeout=PATIENCE)
    expect(page.get_by_role("alert")).to_have_count(0)


def front(line):
    return lambda file: file.write_text(f"---\n{line}\n---\n{LONG}")


BREAKS = {
    "typo": (front("title: Journeys: ferry and tram"), "ferries.md:2: error: the front matter"),
    "deleted": (lambda file: file.unlink(), "ferries.md is gone"),
    "saved by renaming": (lambda file: file.rename(f"{file}~"), "ferries.md is gone"),
    "hidden": (front("hidden: true"), "ferries.md no longer gives this figure"),
}


@pytest.mark.parametrize("way", BREAKS)
def test_the_cause_shows_over_the_last_good_page_until_it_is_repaired(browser, preview, way):
    (data, url), (damage, cause) = preview, BREAKS[way]
    with browser.new_context() as context:
        page = open_table(context, url)
        damage(data / "ferries.md")
        for _ in range(2):
            expect(page.get_by_role("alert")).to_contain_text(cause, timeout=PATIENCE)
            expect(page.locator("h1")).to_have_text(TITLE)
            expect_its_place(page)
            page.reload()
        expect_repair(page, data, f"Mended after {way}.")
        expect_its_place(page)


def test_the_page_follows_its_figure_to_a_new_slug_or_file_and_back(browser, preview):
    data, url = preview
    with browser.new_context() as context:
        page = open_table(context, url)
        front("slug: båter")(data / "ferries.md")
        expect(page).to_have_url(f"{url}figures/b%C3%A5ter/index.html", timeout=PATIENCE)
        expect_its_place(page)
        expect_repair(page, data, "Back again.")
        for old, new in (("ferries", "boats"), ("boats", "ferries")):
            (data / f"{old}.md").rename(data / f"{new}.md")
            expect(page).to_have_url(f"{url}figures/{new}/index.html", timeout=PATIENCE)
            expect_its_place(page)


def test_a_page_that_was_never_built_shows_the_cause_and_then_itself(browser, preview):
    data, url = preview
    with browser.new_context() as context:
        page = context.new_page()
        assert page.goto(f"{url}figures/buses/").status == 404
        write(data, {"buses.md": f"---\ntitle: a: b\n---\n{TRAMS}"})
        expect(page.get_by_role("alert")).to_contain_text("buses.md:2", timeout=PATIENCE)
        expect(page.get_by_role("alert")).to_have_css("position", "fixed")
        write(data, {"buses.md": f"---\ntitle: Buses\n---\n{TRAMS}"})
        expect(page.locator("h1")).to_have_text("Buses", timeout=PATIENCE)


def test_a_page_says_that_the_server_has_stopped_and_returns_with_it(browser, tmp_path):
    data, cache = write(tmp_path / "data", {"ferries.md": LONG}), tmp_path / "cache"
    with browser.new_context() as context:
        with serving(data, cache) as (server, url):
            server.stdout.readline()
            page = open_table(context, url)
        expect(page.get_by_role("alert")).to_contain_text("has stopped", timeout=PATIENCE)
        with serving(data, cache, port=urlsplit(url).port):
            expect_repair(page, data, "Served again.")
            expect_its_place(page)
