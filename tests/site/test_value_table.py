from hypothesis import given
from hypothesis import strategies as st

from figurebook.model.figure import Axis, Figure, Panel, Point, Series
from figurebook.site.value_table import value_tables


def grid(*points, panel=None):
    (table,) = value_tables(Figure("", "line", (panel or Panel(None),), points))
    rows = [[*labels, *(cell and cell.text for cell in cells)] for labels, cells in table.rows]
    return [[*table.labels, *table.columns], *rows]


def point(series, x, y, **fields):
    return Point(None, series, x, str(x), y, **fields)


def test_series_are_columns_and_values_keep_their_digits():
    assert grid(
        point("Tram", 10, 0.8, precision=0.01),
        point("Ferry", 10, -15000, approximate=True),
        point("Ferry", 2, None, low=12, high=15),
        panel=Panel(None, Axis("Day"), series=(Series("Ferry", "line"), Series("Tram", "line"))),
    ) == [["Day", "Ferry", "Tram"], ["2", "12 to 15", None], ["10", "~−15,000", "0.80"]]


def test_labelled_points_have_a_row_each():
    assert grid(
        point("A", 1, 5), point("B", 2, 6, low=5, high=7), panel=Panel(None, Axis("Cost"))
    ) == [["Series", "Cost", "Value"], ["A", "1", "5"], ["B", "2", "6 (5 to 7)"]]


def test_a_box_has_a_column_for_each_statistic():
    stated = [(9, "outlier"), (4, "median"), (1, "min"), (11, "outlier")]
    assert grid(*(point(None, "May", y, stat=stat) for y, stat in stated)) == [
        ["Position", "Lower whisker", "Median", "Outliers"],
        ["May", "1", "4", "9; 11"],
    ]


POINTS = st.builds(
    Point,
    panel=st.sampled_from([None, "Left"]),
    series=st.sampled_from([None, *"ABC"]),
    x=st.sampled_from([1, 2, "a"]),
    x_text=st.sampled_from("12a"),
    y=st.floats(-1e20, 1e20),
    stat=st.sampled_from([None] * 20 + ["median"]),
)


@given(st.lists(POINTS))
def test_every_value_is_in_exactly_one_cell(points):
    tables = value_tables(Figure("", "line", points=tuple(points)))
    cells = [cell for table in tables for row in table.rows for cell in row.cells if cell]
    assert sorted(int(n) for cell in cells for n in cell.points.split()) == list(range(len(points)))
