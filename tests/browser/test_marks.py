"""Every mark can be reached: by mouse, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

LAYERS = "figures/accuracy-by-layer/index.html"
FOUR_PANELS = "figures/accuracy-by-response-length/index.html"
PHONE = {"width": 375, "height": 700, "has_touch": True, "is_mobile": True}


def live(visit, site, path, **options):
    page = visit(site, path if "/" in path else f"figures/{path}/index.html", **options)
    page.locator(".chart").scroll_into_view_if_needed()
    page.wait_for_selector(".chart.live")
    return page


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def mark(page, tip):
    return page.locator(f".chart [data-tip*='{tip}']")


def current(page):
    return page.locator(".chart .current").get_attribute("data-point")


def tab_to_chart(page):
    page.locator(".downloads a").last.press("Tab")
    expect(page.locator(".chart")).to_be_focused()


@pytest.mark.parametrize("slug", ["boxes", "cells", "errors", "slices"])
def test_the_arrows_reach_every_mark_and_say_its_value(visit, kinds, slug):
    page = live(visit, kinds, slug)
    tips = page.locator("[data-point]").evaluate_all("(all) => all.map((m) => m.dataset.tip)")
    tab_to_chart(page)
    said = []
    for _ in tips:
        said.append(page.locator(".tooltip[role=status]").inner_text())
        page.keyboard.press("ArrowRight")
    assert len(tips) > 1 and sorted(said) == sorted(tips)


def test_up_and_down_change_series_at_one_position(visit, kinds):
    page = live(visit, kinds, "cells")
    tab_to_chart(page)
    for key in ("ArrowRight", "ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    expect(page.locator(".tooltip")).to_have_text("Qwen2.5-7B · Evening: 12,400")


@pytest.mark.parametrize("way_back", ["Enter", "Back"])
def test_enter_leads_to_the_words_and_back_to_the_same_mark(visit, example, way_back):
    page = live(visit, example, LAYERS)
    tab_to_chart(page)
    for key in ("ArrowDown", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    point = current(page)
    page.keyboard.press("Enter")
    words = page.locator(f".value[data-points='{point}']")
    expect(words).to_be_focused()
    expect(words).to_be_in_viewport()
    page.go_back() if way_back == "Back" else page.keyboard.press("Enter")
    expect(page.locator(".chart")).to_be_focused()
    expect(page.locator(f".chart .current[data-point='{point}']")).to_be_in_viewport()
    page.keyboard.press("ArrowRight")
    assert int(current(page)) == int(point) + 1


def test_a_cell_of_the_table_leads_to_its_words(visit, kinds):
    page = visit(kinds, "figures/slices/index.html", java_script_enabled=False)
    page.locator("table.values").get_by_role("link", name="2.4M").press("Enter")
    expect(page.locator(".prose :target")).to_have_text("2.4M")


def test_the_first_tap_near_a_median_shows_it_and_the_second_leads_to_its_words(visit, kinds):
    page = live(visit, kinds, "boxes", **PHONE)
    x, y = middle(mark(page, "Łódź · median"))
    page.touchscreen.tap(x, y + 15)
    expect(page.locator(".tooltip")).to_have_text("Łódź · median: 9 kg")
    expect(page.locator(".tooltip")).to_be_in_viewport(ratio=1)
    assert "#" not in page.url
    page.touchscreen.tap(x, y + 15)
    expect(page.locator(":target")).to_have_text("9")


def test_a_tap_near_a_thin_slice_takes_it_and_one_far_from_any_mark_takes_none(visit, kinds):
    page = live(visit, kinds, "slices", **PHONE)
    x, y = middle(mark(page, "Clocks"))
    page.touchscreen.tap(x + 4, y)
    expect(page.locator(".tooltip")).to_contain_text("Clocks")
    corner = page.locator(".chart").bounding_box()
    page.touchscreen.tap(corner["x"] + 8, corner["y"] + corner["height"] - 8)
    expect(page.locator(".tooltip")).to_be_empty()


def test_the_first_tap_on_a_summarys_mark_stays_on_the_page(visit, example):
    page = visit(example, "summary.html#measures", **PHONE)
    page.touchscreen.tap(*middle(page.locator("#measures [data-tip]").last))
    expect(page.locator(".tooltip")).not_to_be_empty()
    assert "summary.html" in page.url


def test_labels_and_error_bars_let_the_pointer_through(visit, kinds):
    page = live(visit, kinds, "cells")
    page.mouse.click(*middle(page.locator(".chart text").get_by_text("760")))
    expect(page.locator(":target")).to_have_text("760")

    page = live(visit, kinds, "errors")
    x, _ = middle(mark(page, "Shade"))
    page.mouse.move(x, mark(page, "Shade").bounding_box()["y"] + 12)
    expect(page.locator(".tooltip")).to_contain_text("Shade: 12")


@pytest.mark.parametrize("how", ["Escape", "click"])
def test_a_highlight_and_an_isolated_series_are_cleared(visit, example, how):
    page = live(visit, example, LAYERS)
    page.locator(".chart text").get_by_text("MMLU", exact=True).first.click(force=True)
    page.locator(".value", has_text="73").click()
    marked = page.locator(".chart :is(.lit, [data-point][opacity='0.15'])")
    assert marked.count() > 20
    if how == "click":
        box = page.locator(".chart svg").bounding_box()
        page.locator(".chart svg").click(position={"x": box["width"] - 9, "y": box["height"] - 9})
    else:
        page.keyboard.press("Escape")
    expect(marked).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_numbers_on_dimmed_cells_are_set_in_ink_on_paper(visit, kinds, scheme):
    page = live(visit, kinds, "cells", color_scheme=scheme)
    page.locator(".value", has_text="760").hover()
    body = "() => getComputedStyle(document.body)"
    ink, paper = (page.evaluate(f"{body}.{name}") for name in ("color", "backgroundColor"))
    for number in ("12,400", "40"):
        label = page.locator(".chart text").get_by_text(number, exact=True)
        expect(label).to_have_css("fill", ink)
        expect(label).to_have_css("stroke", paper)


def test_a_jump_lands_on_its_mark_after_the_panels_have_restacked(visit, example):
    page = visit(example, FOUR_PANELS, **PHONE)
    page.get_by_role("tab", name="Table").tap()
    page.reload()
    expect(page.locator(".chart.live")).to_have_count(0)
    page.locator(".value").last.tap()
    expect(page.locator(".chart.narrow .lit")).to_be_in_viewport()


def test_print_ignores_highlights(visit, example):
    page = live(visit, example, LAYERS)
    page.locator(".chart text").get_by_text("MMLU", exact=True).first.click(force=True)
    page.locator(".value", has_text="73").click()
    looks = """(all) => new Set(all.map((m) => getComputedStyle(m))
        .map(({opacity, strokeWidth}) => opacity + strokeWidth)).size"""
    assert page.locator(".chart [data-point]").evaluate_all(looks) > 1
    page.emulate_media(media="print")
    assert page.locator(".chart [data-point]").evaluate_all(looks) == 1
