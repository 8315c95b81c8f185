"""The live chart, and how it is tied to the text."""

import json
import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

LAYERS = "figures/accuracy-by-layer/index.html"


@pytest.fixture
def page(visit, example):
    page = visit(example, LAYERS)
    page.wait_for_selector(".chart.live")
    return page


@pytest.fixture
def figure(example_folder):
    return json.loads((example_folder / LAYERS).with_name("figure.json").read_text())


def lit_points(page):
    return sorted(
        page.locator(".chart .lit").evaluate_all("(all) => all.map((m) => +m.dataset.point)")
    )


def peak_of(figure):
    return next(index for index, point in enumerate(figure["points"]) if point["y"] == 73)


def test_a_value_lights_its_mark(page, figure):
    value = page.locator(".value", has_text="73")
    value.hover()
    assert lit_points(page) == [peak_of(figure)]
    page.mouse.move(0, 0)
    assert lit_points(page) == []
    value.focus()
    assert lit_points(page) == [peak_of(figure)]


def test_the_chart_comes_into_view_for_a_value_far_below_it(page):
    page.locator(".value", has_text="73").hover()
    expect(page.locator(".chart .lit")).not_to_be_in_viewport()
    expect(page.locator(".peek .lit")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(page.locator(".peek")).to_have_count(0)


def test_a_value_leads_to_its_mark_even_from_the_table_tab(page):
    page.get_by_role("tab", name="Table").click()
    page.locator(".value", has_text="73").click()
    expect(page.locator(".chart .lit")).to_be_in_viewport()


def test_a_mark_leads_to_its_sentence(page, figure):
    page.locator(f".chart [data-point='{peak_of(figure)}']").click()
    expect(page.locator(":target")).to_contain_text("73")
    expect(page.locator(":target")).to_be_in_viewport()


def test_a_claim_lights_its_evidence(page, figure):
    claim = next(claim for claim in figure["claims"] if claim["verdict"] == "contradicted")
    page.locator("mark.contradicted").first.hover()
    assert lit_points(page) == sorted(set(claim["points"])) != []
    expect(page.locator(".note.lit")).to_contain_text(claim["evidence"])


def test_the_live_chart_takes_the_place_of_the_static_one(page, visit, example):
    still = visit(example, LAYERS, java_script_enabled=False).locator(".chart svg").bounding_box()
    assert page.locator(".chart svg").bounding_box() == pytest.approx(still, abs=2)


def test_the_legend_isolates_a_series(page, figure):
    # An invisible, larger target lies over the name.
    page.locator(".chart text").get_by_text("MMLU", exact=True).first.click(force=True)
    for index, point in enumerate(figure["points"][::7]):
        mark = page.locator(f".chart [data-point='{index * 7}']")
        expect(mark).to_have_css("opacity", "1" if point["series"] == "MMLU" else re.compile("^0"))


def test_the_keyboard_picks_out_a_series(page, figure):
    page.get_by_role("tab", name="Chart").press("Tab")
    page.keyboard.type("MMLU")
    mmlu = [index for index, point in enumerate(figure["points"]) if point["series"] == "MMLU"]
    assert lit_points(page) == mmlu
    assert page.get_by_label("Highlight a series").bounding_box()["width"] > 50
    page.keyboard.press("Tab")
    assert lit_points(page) == []


def test_the_wheel_scrolls_the_page(page):
    page.locator(".chart").hover()
    page.mouse.wheel(0, 300)
    expect(page.locator("h1")).not_to_be_in_viewport()


@pytest.mark.parametrize("slug", ["accuracy-and-cost", "change-by-dataset"])
def test_evidence_stands_level_with_its_line_and_nothing_overlaps(visit, example, slug):
    page = visit(example, f"figures/{slug}/index.html")
    page.wait_for_selector(".chart.live")
    boxes = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    for column in (".prose p:not(.note)", ".note"):
        found = page.locator(column).evaluate_all(boxes)
        assert all(above["bottom"] <= below["top"] + 1 for above, below in pairwise(found))
    lines = page.locator(".checked > :first-child").evaluate_all(boxes)
    for line, notes in zip(lines, page.locator(".notes").evaluate_all(boxes), strict=True):
        assert line["right"] < notes["left"]
        assert line["top"] == pytest.approx(notes["top"], abs=4)


def test_tabs_by_keyboard(page):
    expect(page.locator("table.values")).to_be_hidden()
    page.get_by_role("tab", name="Chart").press("ArrowRight")
    expect(page.get_by_role("tab", name="Table")).to_be_focused()
    expect(page.get_by_role("row", name="8 30 73 70 45")).to_be_visible()
    expect(page.locator("table.values caption")).to_have_text("Accuracy (%), approximate")
    expect(page.locator(".chart")).to_be_hidden()


def test_a_table_figure_shows_its_table_first(visit, mixed):
    page = visit(mixed, "figures/harbour-scores/index.html")
    expect(page.locator("table.values")).to_be_visible()
    page.get_by_role("tab", name="Chart").click()
    expect(page.locator(".chart.live svg")).to_be_visible()


def test_the_original_image_and_a_formula_show(visit, mixed):
    page = visit(mixed, "figures/harbour-ferries/index.html")
    expect(page.locator(".original img")).to_have_js_property("naturalWidth", 320)
    expect(page.locator("math mfrac")).to_be_visible()


def test_everything_is_there_without_javascript(visit, example, example_folder):
    page = visit(example, java_script_enabled=False)
    expect(page.locator(".card")).to_have_count(4)
    expect(page.get_by_role("button")).to_have_count(0)
    for path in sorted(example_folder.glob("figures/*/figure.json")):
        figure = json.loads(path.read_text())
        page.goto(path.with_name("index.html").as_uri())
        expect(page.locator(".chart svg")).to_be_visible()
        expect(page.locator(".chart [data-point]")).to_have_count(len(figure["points"]))
        expect(page.locator("td[data-points]:visible")).to_have_count(len(figure["points"]))
        expect(page.locator(".note:visible")).to_have_count(len(figure["claims"]))
        expect(page.locator("mark.contradicted").first).to_be_visible()
