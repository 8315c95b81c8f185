"""changes.html, after the old site is gone."""

import io
import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageStat
from playwright.sync_api import expect

import figurebook
from figurebook.cli import main
from tests.sites import BUSES, FERRIES, TRAMS, write

SCRIPT = "<script>console.error('ran')</script>"


@pytest.fixture(scope="module")
def compared(tmp_path_factory):
    """One figure is edited into a contradiction. The old site is tampered with, then moved."""
    root = tmp_path_factory.mktemp("compared")
    cache = tmp_path_factory.getbasetemp() / "c"
    source = write(root / "data", {"ferries.md": FERRIES, "trams.md": TRAMS, "buses.md": BUSES})
    figurebook.build(source, root / "old", cache_dir=cache)
    chart, record = root / "old/figures/ferries/chart.svg", root / "old/figures/buses/figure.json"
    chart.write_text(chart.read_text("utf-8").replace("</desc>", f"</desc>{SCRIPT}"), "utf-8")
    record.write_text(json.dumps(json.loads(record.read_bytes()) | {"title": SCRIPT}))

    write(source, {"ferries.md": FERRIES.replace("41", "19")})
    (source / "trams.md").unlink()
    (source / "buses.md").rename(source / "coaches.md")
    figurebook.build(source, root / "new", cache_dir=cache, compare=root / "old")
    (root / "old").rename(root / "moved")
    return root


def test_the_page_shows_the_edit_and_runs_none_of_the_old_site(visit, compared):
    page = visit((compared / "new").as_uri() + "/", "changes.html")
    edited, renamed, removed = page.locator(".change").all()
    expect(edited.locator("tbody tr > *")).to_have_text(
        ["North", "41 thousand", "19 thousand", "−22 thousand"]
    )
    expect(edited.locator(".contradicted")).to_contain_text("North has the most passengers")
    expect(edited.locator("del, ins")).to_have_text(["41", "19"])
    expect(edited.locator("img")).to_have_count(2)
    for image in edited.locator("img").all():
        assert image.evaluate("(image) => image.decode().then(() => image.naturalWidth)") > 300
    expect(renamed).to_contain_text("buses.md to coaches.md")
    expect(renamed).to_contain_text(f"The title changed from {SCRIPT} to")
    expect(removed.get_by_role("heading", level=2)).to_have_text("trams")


def test_the_mark_that_changed_is_outlined(visit, browser, compared):
    page = visit((compared / "new").as_uri() + "/", "changes.html")
    with browser.new_page() as image:
        image.goto(page.locator(".before-after img").nth(1).get_attribute("src"))
        outlined = "(all) => all.map((mark) => getComputedStyle(mark).strokeWidth === '6px')"
        assert image.locator("[data-point]").evaluate_all(outlined) == [True, False, False]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_page_is_accessible_themed_and_fits_a_phone(visit, compared, scheme):
    page = visit((compared / "new").as_uri() + "/", "changes.html", width=375, color_scheme=scheme)
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert page.locator(".before-after img").first.bounding_box()["width"] < 375
    chart = Image.open(io.BytesIO(page.locator(".before-after img").first.screenshot()))
    assert (ImageStat.Stat(chart.convert("L")).median[0] < 128) == (scheme == "dark")
    options = {"runOnly": ["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"], "preload": False}
    assert Axe().run(page, options=options).response["violations"] == []


def test_check_reports_only_the_new_contradiction(compared, capsys):
    assert main(["check", str(compared / "data"), "--compare", str(compared / "moved")]) == 1
    [line] = capsys.readouterr().out.splitlines()
    assert "ferries.md:11" in line
    assert main(["check", str(compared / "data"), "--compare", str(compared / "new")]) == 0
