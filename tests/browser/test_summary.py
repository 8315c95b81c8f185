"""The summary of the example report."""

from playwright.sync_api import expect


def test_the_findings_say_what_no_single_figure_does(visit, example):
    findings = visit(example, "summary.html", java_script_enabled=False).locator(".findings")
    for words in (
        "contradict 6 claims, in all four descriptions",
        "Three figures measure accuracy",
        "Think@n is the best trade-off in both panels",
        "GSM8K appears in two figures under different measures",
    ):
        expect(findings).to_contain_text(words)


def test_look_alikes_are_not_joined(visit, example):
    page = visit(example, "summary.html", java_script_enabled=False)
    expect(page.locator(".shared-name h3")).to_have_text(["GSM8K"])
    expect(page.locator(".look-alikes")).to_contain_text(
        "MATH (Aqua) is possibly related to MATH and AQUA"
    )


def test_a_live_mark_leads_to_its_figure(visit, either_example):
    page = visit(either_example, "summary.html")
    page.locator(".findings").get_by_role("link", name="Like with like").click()
    marks = page.locator("#measures [data-tip]")
    expect(marks).to_have_count(12 + 28 + 17)
    marks.last.click(force=True)
    page.wait_for_url(either_example + "figures/accuracy-by-response-length/index.html")


def test_the_keyboard_reaches_a_mark_and_its_figure(visit, example):
    page = visit(example, "summary.html")
    page.locator(".strips").focus()
    page.keyboard.press("End")
    expect(page.locator(".tooltip")).to_contain_text("tokens")
    page.keyboard.press("Enter")
    page.wait_for_url(example + "figures/accuracy-by-response-length/index.html")


def test_a_phone_shows_every_dot_and_leader_without_a_script(visit, example):
    page = visit(example, "summary.html", java_script_enabled=False, width=375)
    for selector in ("#measures [data-tip]", ".scoreboard th b"):
        boxes = [each.bounding_box() for each in page.locator(selector).all()]
        assert boxes and all(0 <= box["x"] <= 375 - box["width"] for box in boxes)


def test_the_table_sorts_by_values_stated(visit, example):
    page = visit(example, "summary.html")
    page.locator(".profiles").get_by_role("button", name="Values").click()
    expect(page.locator(".profiles tbody tr > :nth-child(7)")).to_have_text(
        ["12", "17", "22", "28"]
    )


def test_the_chart_of_who_leads_where_comes_alive(visit, example):
    page = visit(example, "summary.html")
    board = page.locator("#conditions")
    expect(board.locator("table").first.locator("td.leads")).to_have_text(["~84%", "~79%"])
    board.locator(".chart").first.scroll_into_view_if_needed()
    bars = board.locator(".chart.live").first.locator(".mark-rect > path")
    expect(bars).to_have_count(12)
    bars.first.hover()
    expect(page.locator(".tooltip")).to_contain_text("Think@n")
    bars.first.click()
