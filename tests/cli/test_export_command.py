import csv

import pytest

from tests.finding import find
from tests.sites import FERRIES, NOT_UTF8, TRAMS, contents, write


@pytest.mark.parametrize(
    ("form", "start"), [("svg", b"<svg"), ("png", b"\x89PNG"), ("pdf", b"%PDF")]
)
def test_each_chart_is_a_file(figurebook, data, tmp_path, form, start):
    assert figurebook("export", "--format", form)[:2] == (0, ["Wrote 2 files to export"])
    files = contents(tmp_path / "export")
    assert all(files[f"{slug}.{form}"].startswith(start) for slug in ("buses", "ferries"))


def test_csv_holds_every_value(figurebook, data, tmp_path):
    assert figurebook("export", "--format", "csv").out == ["Wrote export/values.csv"]
    rows = csv.DictReader((tmp_path / "export/values.csv").read_text("utf-8-sig").splitlines())
    assert [(row["figure"], row["y"]) for row in rows] == [
        (slug, y) for slug in ("buses", "ferries") for y in ("41", "27", "12")
    ]


def test_html_is_one_file_with_charts_and_no_script(figurebook, data, tmp_path):
    assert figurebook("export", "--out", "mail/transport.html").status == 0
    ((name, page),) = contents(tmp_path / "mail").items()
    assert name == "transport.html"
    assert b"Ferry passengers" in page and b"data-point" in page and b"<script" not in page


def test_one_figure_can_be_picked_and_earlier_exports_stay(figurebook, data, tmp_path):
    assert figurebook("export", "--figure", "buses").out == ["Wrote export/buses.svg"]
    assert figurebook("export", "--figure", "ferries").out == ["Wrote export/ferries.svg"]
    assert figurebook("export", "--figure", "buses", "--out", "fig1.svg").status == 0
    assert (tmp_path / "fig1.svg").read_bytes() == (tmp_path / "export/buses.svg").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["--figure", "busses"], 'the nearest is "buses"'),
        (["--out", "all.svg"], "there are 2 charts"),
        (["--format", "png", "--out", "all.pdf"], "is no name for --format png"),
        (["--out", "paper"], "paper/buses.svg: Figurebook did not write this"),
        (
            ["--format", "csv", "--out", "data/buses.csv"],
            "data/buses.csv: Figurebook did not write this",
        ),
    ],
)
def test_no_file_of_the_users_is_replaced(figurebook, data, tmp_path, arguments, says):
    theirs = {"paper/buses.svg": b"mine", "data/buses.csv": b"Route,Passengers\nNorth,5\nSouth,9"}
    write(tmp_path, theirs)
    status, _, (line,) = figurebook("export", *arguments)
    assert status == 2
    assert says in line
    assert contents(tmp_path).items() >= theirs.items()


@pytest.mark.parametrize("name", ["broken.csv", "look/index.html", "ferries.png", "drafts/a.csv"])
def test_no_file_in_the_source_is_replaced_whatever_it_holds(figurebook, data, name):
    settings = 'templates = "look"\nexclude = ["drafts/"]'
    before = contents(write(data, {"site.toml": settings, "look/a.css": "", name: "k,v"}))
    status, _, (line,) = figurebook("export", "--figure", "buses", "--out", data / name)
    assert (status, "did not write this" in line) == (2, True)
    assert contents(data).items() >= before.items()


@pytest.mark.parametrize(
    "arguments",
    [
        ["--out", "data/all.csv"],
        ["--out", "data/buses.csv", "--figure", "ferries"],
        ["--out", "data/buses.png", "--figure", "ferries"],
        ["--out", "data", "--format", "png"],
        ["--out", "data/road", "--format", "csv"],
    ],
)
def test_an_export_into_the_source_changes_no_figure(figurebook, data, arguments):
    before = find(data, {"road/rain.csv": "Month,Rain\nMay,4\nJune,9"})
    assert [figurebook("export", *arguments).status for _ in range(2)] == [0, 0]
    assert find(data) == before


def test_an_export_that_was_edited_is_the_users(figurebook, data):
    figurebook("export", "--out", "data/all.csv")
    write(data, {"all.csv": "Month,Rain\nMay,4\nJune,9"})
    assert figurebook("export", "--out", "data/all.csv").status == 2
    assert find(data).slugs == ["all", "buses", "ferries"]


@pytest.mark.parametrize(
    "hiding",
    [
        {"site.toml": "figures.buses.hidden = true"},
        {"site.toml": 'exclude = ["buses.md"]'},
        {"buses.md": "---\nhidden: surely\n---\nText"},
    ],
    ids=["hidden", "excluded", "mistyped"],
)
def test_earlier_exports_of_a_figure_go_when_it_is_hidden(figurebook, data, tmp_path, hiding):
    for form in ("svg", "csv", "html"):
        figurebook("export", "--format", form)
    write(data, hiding)
    lines = figurebook("export", "--figure", "ferries").out
    removed = [line.split()[1] for line in lines if line.startswith("Removed")]
    assert removed == ["export/buses.svg,", "export/report.html,", "export/values.csv,"]
    assert not any(b"bus" in content.lower() for content in contents(tmp_path / "export").values())


def test_an_export_stays_if_it_was_edited_or_its_figure_is_not_gone(figurebook, data, tmp_path):
    write(tmp_path, {"data/trams.md": TRAMS, "other/boats.md": FERRIES})
    figurebook("export")
    figurebook("export", "other")
    figurebook("export", "data/ferries.md")
    write(tmp_path, {"export/trams.svg": "mine", "data/buses.md": NOT_UTF8})
    (data / "trams.md").unlink()
    assert figurebook("export").out == ["Wrote export/ferries.svg"]
    assert len(list(tmp_path.glob("export/*.svg"))) == 4
