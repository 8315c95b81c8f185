"""Search, the gallery's filters and its pages."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("query", "titles"),
    [
        ("CS-QA", ["Scores", "CS-QA-hard", "Passengers"]),
        ("Qwen2.5-7B", ["Scores"]),
        ("0.84", ["Scores", "Passengers"]),
        ("meteo", ["Scores"]),
        ("潮位", ["Scores"]),
        ("passeng tram", ["Passengers"]),
        ("plate 130", ["Plate 130"]),
        ("constructor", []),
    ],
)
def test_search_puts_exact_matches_first(visit, mixed, query, titles):
    page = visit(mixed)
    page.keyboard.press("/")
    page.get_by_role("textbox").fill(query)
    status = page.locator(".search-dialog [role=status]")
    expect(status).to_contain_text(f"{len(titles)} figure" if titles else "No figure")
    expect(page.locator(".search-dialog li")).to_contain_text(titles)


def test_search_by_keyboard(visit, mixed):
    page = visit(mixed)
    page.get_by_role("button", name="Search").press("Enter")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Search")).to_be_focused()
    page.keyboard.type("/CS-QA")
    expect(page.locator(".search-dialog li")).to_have_count(3)
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("h1")).to_contain_text("CS-QA-hard")


def test_the_gallery_is_in_pages_and_in_natural_order(visit, mixed):
    page = visit(mixed, java_script_enabled=False)
    expect(page.locator(".card")).to_have_count(120)
    page.get_by_role("link", name="Next", exact=True).click()
    expect(page.locator(".card")).to_have_count(14)
    page.goto(mixed + "figures/plates-plate9/index.html")
    expect(page.locator(".neighbours a")).to_contain_text(["Plate 8", "Plate 10"])


def test_filters_cover_every_page_and_survive_a_reload(visit, mixed):
    page = visit(mixed, "index-2.html")
    shown = page.locator(".card:visible")
    page.get_by_label("Section").select_option("plates")
    expect(page.locator(".filters")).to_contain_text("130 of 134 figures")
    page.get_by_role("button", name="Show more").click()
    expect(shown).to_have_count(130)

    page.get_by_label("Section").select_option("harbour")
    page.get_by_label("Kind").select_option("Table")
    expect(shown).to_have_count(1)
    page.reload()
    expect(shown).to_have_count(1)
    shown.click()
    expect(page.locator("h1")).to_contain_text("Scores")


def test_the_filter_for_contradictions(visit, mixed):
    page = visit(mixed)
    page.get_by_label("Has contradictions").press("Space")
    expect(page.locator(".card:visible")).to_have_count(1)
    expect(page.locator(".card:visible")).to_contain_text("1 contradiction")
    page.get_by_label("Has contradictions").press("Space")
    expect(page.locator(".card:visible")).to_have_count(120)


def test_a_table_sorts_by_a_column(visit, example):
    table = visit(example, "summary.html").locator("table[data-sortable]").first
    titles = table.locator("tbody tr > :first-child")
    table.get_by_role("button").first.press("Enter")
    ascending = titles.all_inner_texts()
    assert ascending == sorted(ascending, key=str.casefold)
    table.get_by_role("button").first.press("Enter")
    assert titles.all_inner_texts() == ascending[::-1]
