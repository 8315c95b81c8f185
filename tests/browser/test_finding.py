"""Search, the gallery's filters and its pages."""

import json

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


def results(page, query):
    """The slugs that the dialog lists for the query."""
    page.get_by_role("textbox").fill("")
    expect(page.locator(".search-dialog [role=status]")).to_contain_text("Find a figure")
    page.get_by_role("textbox").fill(query)
    expect(page.locator(".search-dialog [role=status]")).not_to_contain_text("Find a figure")
    links = page.locator(".search-dialog li a").evaluate_all("(all) => all.map((a) => a.href)")
    return [link.split("/")[-2] for link in links]


SPELLINGS = {  # a query, the figure that it finds, and the words that are marked there
    "1,842": ("cells", "1,842"),
    "1842": ("cells", "1,842"),
    "12,400": ("cells", "12400"),
    "125000": ("errors", "1,25,000"),
    "790k": ("slices", "(790k);"),
    "2,400,000": ("slices", "(2400000);"),
    "Qwen 2.5": ("cells", "Qwen2.5-7B"),
    "gpt4o": ("cells", "GPT-4o"),
    "GPT 4o": ("cells", "GPT-4o"),
    "llama3.1": ("errors", "Llama 3.1"),
    "deep seek": ("errors", "DeepSeek,"),
    "lodz": ("boxes", "Łódź"),
    "GROSSENHAIN": ("boxes", "Großenhain"),
    "दिल्ली": ("cells", "दिल्ली"),
    "दाल": ("errors", "दाल"),
}


def test_search_finds_any_spelling_and_shows_the_words(visit, kinds):
    page = visit(kinds)
    page.keyboard.press("/")
    for query, (slug, words) in SPELLINGS.items():
        assert results(page, query) == [slug], query
        expect(page.locator(".passage mark")).to_have_text(words.split())


def test_each_figure_of_the_corpus_is_found_by_its_largest_value(visit, corpus_folder):
    page = visit(corpus_folder.as_uri() + "/")
    page.keyboard.press("/")
    figures = [json.loads(path.read_bytes()) for path in corpus_folder.glob("figures/*/*re.json")]
    values = {f["slug"]: [p["y"] or p["high"] or 0 for p in f["points"]] for f in figures}
    largest = {slug: max(own) for slug, own in values.items() if own}
    assert len(largest) > 90 and sum(value >= 1000 for value in largest.values()) > 10
    for slug, value in largest.items():
        for spelling in {f"{value:.15g}", f"{value:,.15g}"}:
            assert slug in results(page, spelling), spelling


def test_the_query_survives_back(visit, kinds):
    page = visit(kinds)
    page.keyboard.type("/gpt4o")
    page.locator(".search-dialog li a").click()
    expect(page.locator("h1")).to_contain_text("Calls")
    page.go_back()
    expect(page.get_by_role("textbox")).to_have_value("gpt4o")
    expect(page.locator(".search-dialog li")).to_have_count(1)
    page.get_by_role("button", name="Close").click()
    page.wait_for_function("() => !history.state.query")
    page.reload()
    expect(page.locator(".search-dialog")).to_be_hidden()


def test_show_more_and_the_place_in_the_gallery_survive_back(visit, mixed):
    page = visit(mixed, "index.html?section=plates")
    page.get_by_role("button", name="Show more").click()
    card = page.locator("#filtered").get_by_role("link", name="Plate 129")
    card.click()
    expect(page.locator("h1")).to_have_text("Plate 129")
    page.go_back()
    expect(card).to_be_in_viewport()


def test_a_sort_and_an_open_group_survive_back(visit, example):
    page = visit(example, "summary.html")
    table = page.locator("table[data-sortable]").last
    before = table.locator("tbody tr").all_inner_texts()
    table.get_by_role("button").first.dblclick()
    after = table.locator("tbody tr").all_inner_texts()
    page.locator("details summary").first.click()
    page.get_by_role("link", name="Claims", exact=True).click()
    page.wait_for_url("**/claims.html")
    page.go_back()
    assert table.locator("tbody tr").all_inner_texts() == after != before
    expect(page.locator("details").first).to_have_attribute("open", "")


def test_incomplete_figures_are_marked_and_can_be_filtered(visit, kinds):
    page = visit(kinds)
    expect(page.locator(".card:visible .incomplete")).to_have_count(1)
    page.get_by_label("Incomplete").check()
    expect(page.locator(".card:visible")).to_have_count(1)
    expect(page.locator(".card:visible")).to_contain_text("Tide height")
    expect(page.locator(".card:visible")).to_contain_text("Incomplete: no values")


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
