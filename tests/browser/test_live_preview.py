from playwright.sync_api import expect

from tests.serving import serving
from tests.sites import FERRIES, NOT_UTF8, write

PATIENCE = 90_000  # ms; only to end a test that hangs


def test_an_open_page_follows_the_files_and_shows_their_errors(browser, tmp_path):
    data = write(tmp_path / "data", {"ferries.md": FERRIES, "site.toml": "titel = 'Boats'"})
    with serving(data, tmp_path / "cache") as (_, url), browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{url}figures/ferries/index.html")
        errors = page.locator(".figurebook-problems")
        expect(errors).to_contain_text("titel", timeout=PATIENCE)

        write(data, {"site.toml": "title = 'Boats'"})
        expect(page.locator("h1")).to_have_text("Ferry passengers by route", timeout=PATIENCE)
        expect(errors).to_have_count(0)

        write(data, {"ferries.md": FERRIES.replace("Ferry", "Boat"), "<b>.md": NOT_UTF8})
        expect(page.locator("h1")).to_have_text("Boat passengers by route", timeout=PATIENCE)
        expect(errors).to_contain_text("<b>.md", timeout=PATIENCE)
        expect(errors).to_have_css("position", "fixed")


def test_an_open_chapter_follows_its_text_and_its_data(browser, tmp_path):
    story = "North has the most passengers.\n\n![](ferries.md)"
    data = write(tmp_path / "data", {"ferries.md": FERRIES, "story.md": story})
    with serving(data, tmp_path / "cache") as (_, url), browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{url}chapters/story/index.html")
        expect(page.locator("mark.supported")).to_have_count(1, timeout=PATIENCE)

        write(data, {"ferries.md": FERRIES.replace("41", "4"), "story.md": f"{story} @fig-tram"})
        expect(page.locator("mark.contradicted")).to_have_count(1, timeout=PATIENCE)
        expect(page.locator(".figurebook-problems")).to_contain_text("story.md:3", timeout=PATIENCE)
