"""What changes.html and changes.md say after an edit to the source."""

import re

import pytest

from tests.sites import BUSES, FERRIES, write

RAIN = """# Rain

A line chart of rainfall by year.

- Y-axis: Rainfall (mm), from 0 to 100

| Year | Oslo | Lund |
|---|---|---|
| 2020 | 80 | 61 |
| 2021 | 70 | 62 |
| 2022 | 75 | 63 |
"""
FALSE = "Island has the most passengers"
ROUTES = "Route,Passengers\nNorth,{}\nSouth,27\nIsland,12\n"


@pytest.fixture
def said(project):
    """The words of the page and of the digest, after the files were first `before`."""

    def compared(before, after):
        write(project.source, before)
        project.build()
        for name, text in after.items():
            write(project.source, {name: text}) if text else (project.source / name).unlink()
        project.build(compare=project.out)
        main = (project.out / "changes.html").read_text().partition("<main")[2]
        page = " ".join(re.sub(r"<[^>]*>", "", main.replace("</li>", " ")).split())
        return page, (project.out / "changes.md").read_text()

    return compared


def accepting(slug, reason):
    return {"site.toml": f'[[figures.{slug}.accept]]\nclaim = "{FALSE}"\nreason = "{reason}"'}


def test_a_file_that_fails_is_shown_with_its_cause_and_resolves_nothing(said):
    page, digest = said({}, {"road/buses.md": f"---\ntitle: Buses: all\n---\n{BUSES}"})
    assert "1 file failed to build road/buses.md:2 the front matter is not valid YAML" in page
    assert "1 failed, 2 unchanged. Contradictions: none introduced, none resolved." in digest
    assert "**Failed:** `road/buses.md`, line 2: `the front matter is not valid YAML" in digest


def test_a_data_file_that_fails_resolves_nothing(said):
    page, digest = said({"ferries.csv": ROUTES.format(5)}, {"ferries.csv": b"Route\n\xff"})
    assert "1 file failed to build ferries.csv:2 not UTF-8" in page
    assert "none resolved" in digest


def test_a_deleted_figure_resolves_nothing(said):
    page, digest = said({}, {"road/buses.md": None})
    assert "1 removed 2 unchanged 0 contradictions introduced 0 resolved" in page
    assert "none resolved" in digest


def test_a_contradiction_that_lost_its_values_is_not_resolved(said):
    _, digest = said({}, {"road/buses.md": f"---\nkind: diagram\n---\n{BUSES}"})
    assert "none resolved" in digest
    assert "- 1 contradiction no longer checked" in digest


@pytest.mark.parametrize(
    "mending",
    [{"ferries.csv": ROUTES.format(41)}, {"ferries.md": FERRIES.replace("41", "45")}],
    ids=["file", "text"],
)
def test_mending_either_side_resolves_a_listed_value(said, mending):
    _, digest = said({"ferries.csv": ROUTES.format(45)}, mending)
    assert "none introduced, 1 resolved" in digest


def test_a_false_sentence_that_comes_with_its_acceptance_is_introduced(said):
    page, digest = said({}, {"ferries.md": f"{FERRIES}\n{FALSE}."} | accepting("ferries", "Known"))
    assert "1 contradiction introduced 0 resolved 1 ruling to review" in page
    assert f"{FALSE} New: accepted, with the reason Known" in page
    assert f"**New ruling:** `{FALSE}` is accepted: `Known`" in digest


def test_a_changed_ruling_is_listed(said):
    page, _ = said(accepting("road-buses", "Old"), accepting("road-buses", "New"))
    assert "Changed: accepted, with the reason New; it was accepted, with the reason Old" in page
    assert "0 contradictions introduced" in page


def test_a_removed_ruling_is_listed(said):
    _, digest = said(accepting("road-buses", "Old"), {"site.toml": None})
    assert f"**Removed ruling:** `{FALSE}` was accepted: `Old`" in digest


def test_a_renamed_series_is_one_change_beside_its_edited_value(said):
    edited = RAIN.replace("Oslo", "Bergen").replace("70", "71")
    page, digest = said({"rain.md": RAIN}, {"rain.md": edited})
    assert "The name of a series changed from Oslo to Bergen." in page
    assert "1 value changed" in page
    assert "`Bergen, Year = 2021`: `70 mm` → `71 mm`" in digest


def test_a_series_that_is_replaced_is_not_renamed(said):
    edited = RAIN.replace("Lund", "Bergen").replace("| 6", "| 9")
    page, _ = said({"rain.md": RAIN}, {"rain.md": edited})
    assert ("6 values changed" in page, "name of" in page) == (True, False)


def test_a_renamed_category_is_one_change(said):
    page, _ = said({}, {"ferries.md": FERRIES.replace("South", "Harbour")})
    assert "The name of a category changed from South to Harbour." in page
    assert "values changed" not in page


def test_a_unit_a_range_and_a_title_are_put_in_words(said):
    front = "---\ntitle: Wet years\ny: {unit: cm, range: [50, 90]}\n---\n"
    page, digest = said({"rain.md": RAIN}, {"rain.md": front + RAIN})
    assert "The title changed from Rain to Wet years." in page
    assert "The unit of the y axis changed from mm to cm." in page
    assert "The range of the y axis changed from 0–100 to 50–90." in page
    assert "- The title changed from `Rain` to `Wet years`" in digest


def test_a_new_colour_is_a_change_and_a_new_renderer_is_none(project, said):
    _, digest = said({"rain.md": RAIN}, {"site.toml": 'figures.rain.colours.Oslo = "purple"'})
    assert "The chart is drawn differently" in digest
    write(project.out, {"figures/rain/chart.svg": "<svg></svg>"})
    project.build(compare=project.out)
    assert "Nothing changed" in (project.out / "changes.md").read_text()
