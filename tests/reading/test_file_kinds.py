"""Tables as people export them, from the file to the chart's values."""

import csv
import io
import re
import zipfile
from datetime import timedelta

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from figurebook.pipeline.steps import read_source
from tests.finding import find
from tests.reading.test_cases import value_lines


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    def read(table, text=None, name="a.csv"):
        found = find(tmp_path_factory.mktemp("a"), {name: table} | ({"a.md": text} if text else {}))
        return read_source(found.sources[0]).figure if found.sources else None, found.said

    return read


def saved(book):
    book.save(content := io.BytesIO())
    return content.getvalue()


def sheet_of(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book.active


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("Entity,Code,Year,Catch\nPeru,PER,2001,7\nPeru,PER,2002,9", ["-: 2001=7, 2002=9"]),
        (
            "Rooms,Beds,Inn\n9,20,Swan\n4,7,Crown",
            ["Rooms: Swan=9, Crown=4", "Beds: Swan=20, Crown=7"],
        ),
        ("Rank,Tree,Height\n1,Fir,60\n2,Oak,40\n3,Yew,20", ["-: Fir=60, Oak=40, Yew=20"]),
        (",k,v\n0,a,5\n1,b,7", ["-: a=5, b=7"]),
        (",epoch,loss\n0,1,5\n1,2,7", ["-: 1=5, 2=7"]),
        ("Land,Code,v\nFrance,FRA,5\nEurope,,7", ["-: France=5, Europe=7"]),
        ("Film,Year,Takings\nFog,1999,5\nIce,1984,7\nMud,2003,2", ["-: Fog=5, Ice=7, Mud=2"]),
        ("Net,Batch,Loss\nA,8,3\nA,16,2\nB,8,5\nB,16,4", ["A: 8=3, 16=2", "B: 8=5, 16=4"]),
        ("Mark,Pupils\nB+,4\nB,9\nB-,6\nB*,1\n- Bias,2", ["-: B+=4, B=9, B-=6, B*=1, - Bias=2"]),
        ("Area,Homes\n00501,3\n10115,8", ["-: 00501=3, 10115=8"]),
        ("Release,Bugs\n2.1,9\n2.10,4", ["-: 2.1=9, 2.10=4"]),
        ("Job,Took\nA,900 ms\nB,1.5 s\nC,70 ms", ["-: A=900, B=1500, C=70"]),
        ("Job,Took\nA,1h 30m\nB,2h 05m", ["-: A=90, B=125"]),
        ("Rider,Lap\nA,1:30\nB,2:15", ["-: A=1.5, B=2.25"]),
        ("k,v\na,- 3\nb,\u20114\nc,+ 5", ["-: a=-3, b=-4, c=5"]),
        ("Shop,Fee\nA,£4\nB,€6\nC,£5", ["Values in £: A=4, C=5", "Values in €: B=6"]),
        (
            "Geo,Year,v,Flag\nDE,2020,3,\nDE,2021,4,b\nFR,2020,8,\nFR,2021,7,",
            ["DE: 2020=3, 2021=4", "FR: 2020=8, 2021=7"],
        ),
        ("Part,Amount,Unit\nFat,8,g\nSalt,480,mg\nOats,9,g", ["-: Fat=8, Salt=0.48, Oats=9"]),
        (
            "Line,Sum\nSales,5000\nCosts,3000\nMargin,40%",
            ["Values up to 5k: Sales=5000, Costs=3000", "Values in %: Margin=40"],
        ),
        ("Share,Fuel\n38,Tarn\n27,Brill\n15,76", ["-: Tarn=38, Brill=27, 76=15"]),
        ("Team,Spent\nA, $ 5 \nB, $ -  ", ["-: A=5, B=0"]),
        ("Road,2022,2023 [p]\nA,5,7\nB,[x],9", ["A: 2022=5, 2023=7", "B: 2023=9"]),
        ("Day,v\n28/02/50,1\n28/02/49,2", ["-: 1950-02-28=1, 2049-02-28=2"]),
        ("Month,v\n12.2019,1\n01.2020,2", ["-: 2019-12=1, 2020-01=2"]),
        ("Date,v\n45660.25,1\n45660.5,2", ["-: 2025-01-03 06:00=1, 2025-01-03 12:00=2"]),
        (
            "At,v\n2023-11-05T01:30-04:00,1\n2023-11-05T01:30-05:00,2",
            ["-: 2023-11-05 01:30=1, 2023-11-05 02:30=2"],
        ),
        (
            "At,v\n2023-05-01 08:00:00.25 UTC,1\n2023-05-01 08:00:00.5 UTC,2",
            ["-: 2023-05-01 08:00:00.25=1, 2023-05-01 08:00:00.5=2"],
        ),
        (
            'Plot,Min,Median,Max,Outlier\nA,1,4,9,"[12,150]"\nB,2,5,8,[]',
            [
                "-: A min=1, A median=4, A max=9, A outlier=12, A outlier=150, "
                "B min=2, B median=5, B max=8"
            ],
        ),
    ],
)
def test_a_table_gives_its_values_under_their_names(read, table, expected):
    figure, said = read(table)
    assert (value_lines(figure), said, figure.diagnostics) == (expected, [], ())


def test_each_measure_keeps_its_unit_on_an_axis_of_its_own(read):
    figure, _ = read("Mill,Staff,Sales (1000$),Costs ($M),Wait [ms]\nA,9,800,0.5,3\nB,7,950,0.7,4")
    axes = {s.name: (p.y.unit, p.y.multiplier) for p in figure.panels for s in p.series}
    money = ("$ thousand", 1000)
    assert axes == {"Staff": (None, 1), "Sales": money, "Costs": money, "Wait": ("ms", 1)}
    assert [point.y for point in figure.points if point.series == "Costs"] == [500, 700]


@pytest.mark.parametrize(
    ("table", "cell", "kept"),
    [
        ("k,v\na,4\nb,l2\nc,6", "l2", [4, 6]),
        ("k,v\na,3.o\nb,5\nc,6", "3.o", [5, 6]),
        ("k,v\na,pending\nb,5\nc,6", "pending", [5, 6]),
        ("k,v\na,4 in\nb,5 out\nc,6", "4 in", [6]),
    ],
)
def test_a_cell_that_is_not_wholly_a_number_is_reported(read, table, cell, kept):
    figure, _ = read(table)
    assert [point.y for point in figure.points] == kept
    assert figure.panels[0].y.title.lower() == "v"
    assert figure.diagnostics[0].message.startswith(f'"{cell}" is not on the chart')


@pytest.mark.parametrize("table", ["k,v\na,1.250\nb,980", 'k,v\na,"1,250"\nb,"2,500"\nc,7'])
def test_a_mark_is_not_guessed_where_the_guess_would_change_the_chart(read, table):
    figure, (said,) = read(table)
    assert figure is None
    assert "set `decimal`" in said


@pytest.mark.parametrize(
    ("text", "table", "expected"),
    [
        ("A bar chart.\n- Oak: 62%\n- Ash: 38%", "Tree,Cover\nOak,0.62\nAsh,0.38", [62, 38]),
        (
            "A bar chart. The y-axis shows Rate (%). Oak is at 0.6%.",
            "Tree,Rate\nOak,0.6\nAsh,0.3",
            [0.6, 0.3],
        ),
        (
            "A bar chart. The y-axis shows Trees (thousands).\n- Oak: 12\n- Ash: 7",
            "Tree,Count\nOak,12100\nAsh,6900",
            [12.1, 6.9],
        ),
        (
            "A bar chart.\n- Oak: 2 s\n- Ash: 3 s",
            "Tree,Time (ms)\nOak,2000\nAsh,3000",
            [2000, 3000],
        ),
    ],
)
def test_a_file_and_its_text_agree_across_scales(read, text, table, expected):
    figure, _ = read(table, text)
    assert [point.y for point in figure.points] == expected
    assert not [claim for claim in figure.claims if claim.is_finding]


def test_the_columns_setting_gives_the_roles(read):
    table = "Crew,Shift,Boxes,Breaks\nA,1,9,2\nA,2,7,1\nB,1,5,3\nB,2,6,2"
    text = "---\ncolumns: {{x: {}, series: Shift, values: [Boxes]}}\n---\nA bar chart."
    figure, _ = read(table, text.format("Crew"))
    assert value_lines(figure) == ["1: A=9, B=5", "2: A=7, B=6"]
    assert figure.left_out == ("The column “Breaks” is not drawn.",)
    figure, _ = read(table, text.format("Crow"))
    assert 'no column is headed "Crow"; the nearest is "Crew"' in figure.diagnostics[0].message


def test_what_is_left_out_is_named(read):
    figure, _ = read("Port,Fish,Tonnes\nWick,Cod,4\nWick,Ling,6\nWick,Hake,1\n,Total,11")
    assert figure.left_out == (
        "The row “Total” is left out, as a total.",
        "Port is “Wick” in every row.",
    )


def test_a_workbook_gives_only_what_it_shows(read):
    hours = [timedelta(hours=30, minutes=30), timedelta(hours=1), timedelta(hours=2)]
    sheet = sheet_of(
        [("Crew", "Pay", "Worked"), *zip(["A_x000D_\n1", "B", "C"], [7, 8, 9], hours, strict=True)]
    )
    sheet.column_dimensions["B"].hidden = sheet.row_dimensions[3].hidden = True
    figure, (said,) = read(saved(sheet.parent), name="a.xlsx")
    assert (value_lines(figure), figure.panels[0].y.unit) == (["-: A 1=30.5, C=2"], "h")
    assert said.startswith("notice a.xlsx: hidden rows and columns are left out")


def test_padding_in_a_number_format_is_no_unit(read):
    sheet = sheet_of([("k", "v"), ("a", 3), ("b", 4)])
    sheet["B2"].number_format = sheet["B3"].number_format = "0_%_€"
    figure, _ = read(saved(sheet.parent), name="a.xlsx")
    assert (value_lines(figure), figure.panels[0].y.unit) == (["-: a=3, b=4"], None)


def test_formulas_with_zero_for_a_result_that_was_never_worked_out_are_refused(read):
    written = zipfile.ZipFile(
        io.BytesIO(saved(sheet_of([("k", "v"), ("a", "=2*3"), ("b", 4)]).parent))
    )
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name in written.namelist():
            archive.writestr(name, re.sub(rb"<v ?/>|<v></v>", b"<v>0</v>", written.read(name)))
    figure, (said,) = read(content.getvalue(), name="a.xlsx")
    assert figure is None
    assert "no stored results" in said


@st.composite
def columns(draw):
    """Of a wide or a long table, by header."""
    keys = draw(st.sampled_from([["Town"], ["Year"], ["Town", "Year"], ["Town", "Crop"]]))
    labels = {"Town": ["Ely", "Rye", "Wye"], "Year": [2001, 2002, 2004], "Crop": ["Oats", "Beans"]}
    rows = [()]
    for key in keys:
        rows = [(*row, label) for row in rows for label in labels[key]]
    table = dict(zip(keys, zip(*rows, strict=True), strict=True))
    values = st.lists(st.integers(-99, 999), min_size=len(rows), max_size=len(rows), unique=True)
    names = st.sampled_from(["Yield (t)", "Price ($)", "Farms", "Rain (mm)"])
    return table | {name: draw(values) for name in draw(st.sets(names, min_size=1).map(sorted))}


@given(table=columns(), constant=st.sampled_from(["Kent", "KEN", 2020, 7]), data=st.data())
def test_the_order_of_columns_and_a_constant_one_change_nothing(read, table, constant, data):
    def points(table):
        csv.writer(text := io.StringIO()).writerows([table, *zip(*table.values(), strict=True)])
        return sorted(
            (str(p.panel), str(p.series), p.x_text, p.y) for p in read(text.getvalue())[0].points
        )

    size = len(next(iter(table.values())))
    changed = data.draw(st.permutations([*table.items(), ("Edition", [constant] * size)]))
    assert points(dict(changed)) == points(table)
    assert len(points(table)) == size * len(table.keys() - {"Town", "Year", "Crop"})


def test_years_may_head_groups_of_columns(read):
    rows = [["Hall", 2022, None, 2023], [None, "In", "Out", "In", "Out"], ["Oak", 1, 2, 3, 4]]
    figure, said = read(saved(sheet_of([*rows, ["Elm", 5, 6, 7, 8]]).parent), name="a.xlsx")
    assert value_lines(figure)[:2] == ["2022 In: Oak=1, Elm=5", "2022 Out: Oak=2, Elm=6"]
    assert not said


def test_a_sheet_that_numbers_the_contents_is_passed_over(read):
    book = sheet_of([["Table", "Title"], [1, "Boats"], [2, "Trams"]]).parent
    for row in [["Port", "Boats"], ["Ely", 4], ["Rye", 9]]:
        (book["Boats"] if "Boats" in book else book.create_sheet("Boats")).append(row)
    assert value_lines(read(saved(book), name="a.xlsx")[0]) == ["-: Ely=4, Rye=9"]
