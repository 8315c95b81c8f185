"""An editor's work, done with nothing but what the pages offer."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import figurebook
from figurebook.cli import main
from tests.serving import serving
from tests.sites import BUSES, FERRIES, write

PATIENCE = 90_000  # ms; only to end a test that hangs
AWKWARD = """A bar chart of profit by shop.

| Shop | Profit |
|---|---|
| Joe's "Bay" $(touch hacked) | 4 |
| Quay | 9 |
| Pier | -3 |

Joe's "Bay" $(touch hacked) has the highest profit.
"""
TRUE_PROFITS = 'Shop,Profit\n"Joe\'s ""Bay"" $(touch hacked)",4\nQuay,9\nPier,-5\n'


def build(source):
    out = source.parent / "dist"
    figurebook.build(source, out)
    return out.as_uri() + "/"


def offered(page):
    page.get_by_text("Accept or dismiss").click(timeout=PATIENCE)
    return page.locator(".rulings-advice pre").all_inner_texts()


def paste(command, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["sh", "-c", command], cwd=folder, env=os.environ | {"PATH": path}, check=True)


@pytest.mark.parametrize("ruling", ["accept", "dismiss"])
def test_pasted_commands_sign_a_report_off_until_a_new_false_sentence(visit, tmp_path, ruling):
    files = {"shops.md": AWKWARD, "shops.csv": TRUE_PROFITS, "by road/buses.md": BUSES}
    data = write(tmp_path / "data", files | {"site.toml": "# Ours\ntitle = 'Town'\n"})
    page, commands = visit(build(data), "claims.html"), []
    links = page.locator(".claim-group h3 a").evaluate_all("(all) => all.map((a) => a.href)")
    for link in links:
        page.goto(link)
        commands += [each for each in offered(page) if each.startswith(f"figurebook {ruling} ")]
    assert [sum(part in each for each in commands) for part in ("$(", "=-3", "Island")] == [1] * 3

    for command in commands:
        paste(command, tmp_path)
    assert not (tmp_path / "hacked").exists()
    assert (data / "site.toml").read_text().startswith("# Ours\ntitle = 'Town'\n")
    assert main(["check", str(data), "--strict"]) == 0
    write(data, {"by road/buses.md": BUSES + "\nIsland has more passengers than North."})
    assert main(["check", str(data), "--strict"]) == 1


def test_the_preview_gives_commands_that_name_its_source(browser, tmp_path):
    source = write(tmp_path / "my report", {"buses.md": BUSES})
    with serving(source, tmp_path / "cache") as (_, url), browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{url}figures/buses/index.html")
        paste(offered(page)[0], tmp_path)
        expect(page.locator(".note")).to_contain_text("Reason: Left as", timeout=PATIENCE)


@pytest.mark.parametrize("button", [".downloads a[href='data.csv']", ".fix a"])
def test_a_value_is_corrected_by_one_download_and_one_save(visit, tmp_path, button):
    data = write(tmp_path / "data", {"by sea/Ferry 2.5.md": FERRIES})
    for old, new in (("27", "28"), ("28", "29")):
        page = visit(build(data), "figures/by-sea-ferry-2-5/index.html")
        page.locator(".fix summary").click()
        expect(page.locator(".fix")).to_contain_text("save it in by sea/ as Ferry 2.5.csv")
        with page.expect_download() as started:
            page.locator(button).click()
        text = started.value.path().read_text("utf-8")
        assert f",{old}," in text
        write(data / "by sea", {started.value.suggested_filename: text.replace(old, new)})
    expect(
        visit(build(data), "figures/by-sea-ferry-2-5/index.html").locator(".values")
    ).to_contain_text("29")
