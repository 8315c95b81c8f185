import json
import stat

import pytest

from tests.sites import BUSES, FERRIES, contents, write

FALSE = "Island has the most passengers"
BUSES_CLAIM = ("--figure", "buses", "--claim")


def saved(figurebook, data, slug="buses"):
    assert figurebook("build", "--strict").status == 0
    return json.loads((data.parent / f"dist/figures/{slug}/figure.json").read_bytes())


def test_accepting_writes_the_whole_clause_and_publishes_the_reason(figurebook, data):
    done = figurebook("accept", *BUSES_CLAIM, "the most", "--reason", "- Sundays only")
    assert done[:2] == (0, [f'Accepted "{FALSE}" in data/site.toml'])
    assert (data / "site.toml").read_text() == (
        f'[[figures.buses.accept]]\nclaim = "{FALSE}"\nreason = "- Sundays only"\n'
    )
    assert [claim["accepted"] for claim in saved(figurebook, data)["claims"]] == ["- Sundays only"]


def test_a_dismissed_clause_has_no_mark_and_is_listed_among_the_changes(figurebook, data, tmp_path):
    figurebook("build", "--out", "old")
    assert figurebook("dismiss", *BUSES_CLAIM, FALSE).status == 0
    assert saved(figurebook, data)["claims"] == []
    assert b"<mark" not in (tmp_path / "dist/figures/buses/index.html").read_bytes()
    assert FALSE not in (tmp_path / "dist/claims.html").read_text()
    assert figurebook("check", "--strict").status == 0
    figurebook("build", "--compare", "old")
    digest = (tmp_path / "dist/changes.md").read_text()
    assert f"**New ruling:** `{FALSE}` is dismissed" in digest
    assert "none resolved" in digest
    figurebook("build", "--compare", "dist")
    assert "Nothing changed" in (tmp_path / "dist/changes.md").read_text()


def test_a_later_ruling_replaces_an_earlier_one(figurebook, data):
    figurebook("dismiss", *BUSES_CLAIM, FALSE)
    for reason in ("First", "Second"):
        figurebook("accept", *BUSES_CLAIM, FALSE, "--reason", reason)
    assert (data / "site.toml").read_text().count(FALSE) == 1
    assert saved(figurebook, data)["claims"][0]["accepted"] == "Second"


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_the_file_keeps_its_name_its_bytes_and_its_permissions(figurebook, data, end):
    before = f'\ufeff# Ours{end}[figures.Buses]   # by road{end}slug = "coaches"{end}'.encode()
    file = write(data, {"Site.TOML": before}) / "Site.TOML"
    file.chmod(0o640)
    assert figurebook("dismiss", "--figure", "coaches", "--claim", FALSE).status == 0
    added = f'{end}[[figures.coaches.dismiss]]{end}claim = "{FALSE}"{end}'
    assert file.read_bytes() == before + added.encode()
    assert stat.S_IMODE(file.stat().st_mode) == 0o640
    assert saved(figurebook, data, "coaches")["claims"] == []


def test_a_figure_whose_file_is_broken_is_refused_with_that_cause(figurebook, data):
    write(data, {"buses.md": f"---\ntitle: a: b\n---\n{BUSES}"})
    status, _, (line,) = figurebook("dismiss", *BUSES_CLAIM, FALSE)
    assert (status, "buses.md:2: the front matter is not valid" in line) == (2, True)


def test_without_a_data_folder_the_source_is_the_current_one(figurebook, data, monkeypatch):
    monkeypatch.chdir(data)
    assert figurebook("dismiss", *BUSES_CLAIM, FALSE).out == [f'Dismissed "{FALSE}" in site.toml']


@pytest.mark.parametrize(
    ("slug", "words", "reason", "says"),
    [
        ("busses", FALSE, "Why", 'the nearest is "buses"'),
        ("ferries", "North", "Why", "ferries has no contradiction"),
        ("buses", "Harbour", "Why", f'no contradiction of buses; quote one of "{FALSE}" and'),
        ("buses", "passengers", "Why", f'several contradictions of buses; quote one of "{FALSE}"'),
        ("buses", FALSE, " ", "--reason: is empty"),
        ("buses", "North has", "Why", "dismissed in front matter"),
    ],
)
def test_a_ruling_that_would_not_hold_changes_nothing(figurebook, data, slug, words, reason, says):
    front = "---\ndismiss:\n  - claim: the fewest\n---\n"
    before = contents(write(data, {"buses.md": f"{front}{BUSES}North has the fewest passengers."}))
    status, _, (line,) = figurebook(
        "accept", "--figure", slug, "--claim", words, "--reason", reason
    )
    assert (status, says in line) == (2, True)
    assert contents(data) == before


@pytest.mark.parametrize(
    ("words", "warnings"), [(FALSE, 0), ("the most passengers", 0), ("Harbour", 1)]
)
def test_a_ruling_in_a_file_of_several_figures_is_for_one_of_them(
    figurebook, data, words, warnings
):
    front = f"---\naccept:\n  - claim: {words}\n    reason: Known\n---\n"
    parts = (f"# Figure {n}\n\n#{text}" for n, text in enumerate((FERRIES, BUSES, FERRIES), 1))
    write(data, {"all.md": front + "\n".join(parts)})
    done = figurebook("check", "data/all.md", "--strict")
    assert "Checked 3 figures" in done.err[-1]
    assert (done.status, sum("accepted claim" in line for line in done.out)) == (warnings,) * 2
