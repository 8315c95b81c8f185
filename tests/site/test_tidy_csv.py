import codecs
import csv
import io

from figurebook.model.figure import Axis, Figure, Panel, Point, Series
from figurebook.site.tidy_csv import figure_csv, report_csv
from tests.sites import FERRIES, TRAMS


def rows(content):
    assert content.startswith(codecs.BOM_UTF8)
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_labels_stay_text_and_numbers_stay_numbers():
    labels = ["Δ ×10⁵", 'a, "b"\nc', "=SUM(A1)", "-5 to 0", "@n", "'90s"]
    points = tuple(Point(None, label, -1.0, "−1", -2.5) for label in labels)
    read = rows(figure_csv(Figure("", "bar", points=points)))
    assert [row["series"] for row in read] == [*labels[:2], *("'" + each for each in labels[2:])]
    assert {(row["x"], row["y"], row["low"]) for row in read} == {("-1", "-2.5", "")}


def test_all_values_name_their_figure_and_measure(entry_of):
    read = rows(report_csv([entry_of(FERRIES, "ferries"), entry_of(TRAMS, "trams")]))
    assert [(row["figure"], row["y"]) for row in read if row["x"] == "North"] == [
        ("ferries", "41"),
        ("trams", "35"),
    ]
    assert (read[0]["x_title"], read[0]["y_title"]) == ("Route", "Passengers (thousands)")


def test_a_figures_own_file_says_its_units():
    series = (Series("Sales", "bar"), Series("Margin", "line", "y2"))
    panel = Panel(
        None, Axis("Age", "h"), Axis("Sales", "€", multiplier=1e6), Axis(unit="%"), series
    )
    points = tuple(Point(None, each.name, 1, "1", 17) for each in series)
    read = rows(figure_csv(Figure("", "mixed", (panel,), points)))
    assert [(row["y_unit"], row["y_multiplier"], row["x_unit"]) for row in read] == [
        ("€", "1000000", "h"),
        ("%", "1", "h"),
    ]
