import pytest

import figurebook
from tests.sites import BUSES, FERRIES


def test_read_gives_values_and_claims():
    (figure,) = figurebook.read(BUSES)
    assert [(point.x, point.y) for point in figure.points] == [
        ("North", 41),
        ("South", 27),
        ("Island", 12),
    ]
    assert [(claim.span.line, claim.verdict) for claim in figure.claims] == [(11, "contradicted")]


def test_read_takes_text_as_windows_saves_it():
    assert figurebook.read("\ufeff" + FERRIES.replace("\n", "\r\n")) == figurebook.read(FERRIES)


def test_read_finds_each_figure_of_a_text():
    text = FERRIES.replace("# ", "# Figure 1: ") + BUSES.replace("# ", "\n# Figure 2: ")
    assert [len(figure.points) for figure in figurebook.read(text)] == [3, 3]


def test_read_says_why_it_could_not():
    (figure,) = figurebook.read(f"---\nkind: [\n---\n{FERRIES}")
    assert not figure.points
    assert [diagnostic.level for diagnostic in figure.diagnostics] == ["error"]


@pytest.mark.parametrize(
    "table",
    [
        [["Route", "Riders"], ["North", 41], ("South", "27")],
        [{"Route": "North", "Riders": 41}, {"Route": "South", "Riders": 27.0}],
        "Route;Riders\r\nNorth;41\r\nSouth;27",
        "| Route | Riders |\n|:--|--:|\n| North | 41 |\n| South | **27** |",
        '[["Route", "Riders"], ["North", 41], ["South", 27]]',
    ],
)
def test_read_checks_a_text_against_its_table(table):
    (figure,) = figurebook.read("A bar chart of riders. South has the most riders.", table=table)
    assert [(point.x, point.y) for point in figure.points] == [("North", 41), ("South", 27)]
    assert [claim.verdict for claim in figure.claims] == ["contradicted"]


def test_read_gives_one_figure_and_the_cause_for_a_broken_table():
    (figure,) = figurebook.read("A bar chart of riders.", table=[1, 2])
    assert "not a table" in figure.diagnostics[0].message


@pytest.mark.parametrize(
    ("sentence", "verdict"),
    [
        ("Passengers were 197.3 million.", "supported"),
        ("Passengers were 150 million.", "contradicted"),
        ("Turnaround was 2 hours.", "supported"),
    ],
)
def test_a_row_that_names_its_own_unit_is_converted_once(sentence, verdict):
    table = [["Item", "Value"], ["Aircraft", "983"], ["Passengers (in millions)", "197.3"]]
    table += [["Turnaround (hours)", "2"], ["Boarding (min)", "25"], ["Taxiing (min)", "12"]]
    (figure,) = figurebook.read(sentence, table=table)
    assert [claim.verdict for claim in figure.claims] == [verdict]
    assert figure.points[0].y == 983
