import csv
import io
from datetime import date
from decimal import Decimal

import openpyxl
import pytest
from babel.numbers import format_decimal
from hypothesis import given
from hypothesis import strategies as st

from figurebook.model.settings import Overrides
from figurebook.sources.refusal import RefusalError
from figurebook.sources.tables.load import read_table
from tests.sites import write

CLEAN = "Day,Sales\n2025-01-03,1234.5\n2025-02-14,-12\n2025-03-25,980.25\n"


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")

    def load(content, name="t.csv", **settings):
        return read_table(write(folder, {name: content}), name, Overrides(**settings))

    return load


def text_of(loaded):
    return "".join(",".join(row.cells) + "\n" for row in loaded[0].rows)


def workbook(*sheets, formats=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet(f"Sheet {len(book.sheetnames) + 1}")
        for row in rows:
            sheet.append(row)
    for cell, number_format in formats:
        sheet[cell].number_format = number_format
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", ").replace("\n", ",\n"),
        f"```csv\n{CLEAN}```\n",
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Day;Sales\n03.01.2025;1.234,5\n14.02.2025;-12\n25.03.2025;980,25\n",
        "Day;Sales\n03/01/2025;1\u202f234,5\n14/02/2025;−12\n25/03/2025;980,25\n",
        'Day,Sales\n1/3/25,"1,234.5"\n2/14/25,(12)\n3/25/25,980.25\n',
        'Day,Sales\n3 Jan 2025,1\'234.5\n14-Feb-25,12-\n"March 25th, 2025",9.8025E+02\n',
        CLEAN.replace("1234.5", "１２３４．５").replace("-03,", "-03 00:00:00,"),
        "Shop sales\n\n" + CLEAN + "\nSource: tills\n",
        "Exported,Monday\nRows,3\n\n" + CLEAN,
        "# Exported: Monday\n" + CLEAN.replace("\n2025-02", "\n\n,\n2025-02"),
        CLEAN + "Total,2202.75\n",
        CLEAN + ",2202.75\n",
        CLEAN.replace("\n2025-03", "\nDay,Sales\n2025-03"),
        "".join(f",{line}\n" for line in CLEAN.splitlines()),
    ],
)
def test_a_table_as_people_save_it_is_the_clean_one(load, saved):
    assert text_of(load(saved)) == CLEAN


@pytest.mark.parametrize(
    ("saved", "tidy"),
    [
        ("k;v\na;45,5 %\nb;7 %", "k,v\na,45.5%\nb,7%\n"),
        ("k;v\na;1.200,50 €\nb;-3,10 €", "k,v\na,€1200.50\nb,-€3.10\n"),
        ('k,v\na,"$1,200"\nb,($5)', "k,v\na,$1200\nb,-$5\n"),
        ('k,v\na,"1,234"\nb,950', "k,v\na,1234\nb,950\n"),
        ("k,v\na,1.234\nb,2.345", "k,v\na,1.234\nb,2.345\n"),
        ("k;v;w\na;1,234;0,5", "k,v,w\na,1.234,0.5\n"),
        ('k,v\na,"12,34,567"', "k,v\na,1234567\n"),
        ("k;v\na;3,1 ± 0,2\nb;n/a", "k,v\na,3.1 ± 0.2\nb,\n"),
        ("k,v\na,n/a\nb,2", "k,v\na,\nb,2\n"),
        ("Year,Mass\n,kg\n2020,5", "Year,Mass (kg)\n2020,5\n"),
        (
            ",In,,Out,\nk,2020,2021,2020,2021\na,1,2,3,4",
            "k,In 2020,In 2021,Out 2020,Out 2021\na,1,2,3,4\n",
        ),
        ("Title\nLand,2020,2021\na,9,8", "Land,2020,2021\na,9,8\n"),
        ("Size,1,2,4\na,9,8,7", "Size,1,2,4\na,9,8,7\n"),
        ("a,5\nb,3", ",\na,5\nb,3\n"),
        ("Age,Rate\nyoung,10\nold,30\nTotal,22", "Age,Rate\nyoung,10\nold,30\nTotal,22\n"),
        ("k,x,v\na,1,5\n,2,7\n,3,4", "k,x,v\na,1,5\n,2,7\n,3,4\n"),
        ("k,v\nTotal,30\na,10\nb,20", "k,v\na,10\nb,20\n"),
        ("k,v\na,10\nb,20\nTotal,30\nAverage,15", "k,v\na,10\nb,20\n"),
        ("k,v\na,10\nb,20\nAverage,15", "k,v\na,10\nb,20\nAverage,15\n"),
        ("Year,v\n2020,10\n2021,20\nMean,15", "Year,v\n2020,10\n2021,20\n"),
        ("g,k,v\nN,a,1\n,b,2\nN Total,,3\nS,c,4", "g,k,v\nN,a,1\n,b,2\nS,c,4\n"),
        ("k,v\na,12.5*\nb,13 (p)", "k,v\na,12.5\nb,13\n"),
        (",In,Out\n1,5,6\n2,7,8", ",In,Out\n1,5,6\n2,7,8\n"),
        ("k,v,,w\na,1,,2\nb,3,,4", "k,v,w\na,1,2\nb,3,4\n"),
        ("ID,v\n101,5\n102,7", "ID,v\n101,5\n102,7\n"),
        ("Date,v\n45660,1\n45661,2", "Date,v\n2025-01-03,1\n2025-01-04,2\n"),
        ("Version,v\n1.10,1\n1.2.3,2\n007,3", "Version,v\n1.10,1\n1.2.3,2\n007,3\n"),
    ],
)
def test_cells_are_tidied_and_nothing_is_lost(load, saved, tidy):
    assert text_of(load(saved)) == tidy


def test_the_title_and_lines_are_kept(load):
    table, _ = load("Shop sales,\n\n" + CLEAN)
    assert (table.title, [row.line for row in table.rows]) == ("Shop sales", [3, 4, 5, 6])


@pytest.mark.parametrize(
    ("saved", "setting", "readings"),
    [
        ('k,v\na,"1,234"', "decimal", {"point": "1234", "comma": "1.234"}),
        ("k;v\na;1.234", "decimal", {"point": "1.234", "comma": "1234"}),
        (
            "k,when,v\na,03/04/2025,1",
            "dates",
            {"day-first": "2025-04-03", "month-first": "2025-03-04"},
        ),
    ],
)
def test_an_ambiguous_value_names_the_setting_that_decides_it(load, saved, setting, readings):
    with pytest.raises(RefusalError, match=f"could .* set `{setting}`") as refusal:
        load(saved)
    assert refusal.value.line == 2
    for choice, value in readings.items():
        assert load(saved, **{setting: choice})[0].rows[1].cells[1] == value


def test_a_spreadsheet_error_is_left_out_with_a_warning(load):
    loaded = load("k,Inflation\na,#DIV/0!\nb,2")
    assert text_of(loaded) == "k,Inflation\na,\nb,2\n"
    assert str(loaded[1][0]).startswith('t.csv:2: "#DIV/0!" is left out')


def test_a_column_of_likely_thousands_is_read_with_a_warning(load):
    table, (warning,) = load('k,v\na,"12,400"\nb,"8,750"')
    assert [row.cells[1] for row in table.rows] == ["v", "12400", "8750"]
    assert (warning.level, "`decimal`" in warning.message) == ("warning", True)


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("", "no values found"),
        ("k,v\n", "no values found"),
        ("k,v\na,1,234\nb,5", "more cells than the header"),
        ("k,v\na,1,234\nb,5,678", "more cells than the header"),
        ('k,v\n"a,1\nb,2\n', "never closed"),
        ("k,v\na,1\nb,2\n\nk,w\na,3\nb,4", "a second table"),
        ("k,v,,j,w\na,1,,x,9\nb,3,,y,8", "beside the first"),
        ("Year,v,,Year,w\n2020,1,,2018,9\n2021,3,,2019,8", "beside the first"),
        ("a,5,2\nb,3,1", "no header row"),
        ("k,v\n2025-02-30,1", "is not a date"),
        ("k,v\n2025-02-03 10:00+02:00,1\n2025-02-04 10:00+25:00,2", "is not a date"),
        ("k,v\n2025-02-03 10:00+02:00,1\n0001-01-01 00:00+09:00,2", "is not a date"),
    ],
)
def test_what_cannot_be_read_rightly_is_refused(load, saved, cause):
    with pytest.raises(RefusalError, match=cause):
        load(saved)


@given(
    st.lists(st.decimals(-(10**9), 10**9, places=2), min_size=1, max_size=6),
    st.sampled_from(["en_US", "de_DE", "fr_FR", "de_CH", "sv_SE"]),
    st.sampled_from(",;\t"),
)
def test_numbers_survive_any_locale_and_delimiter(load, values, locale, delimiter):
    rows = [(f"row {i}", format_decimal(v, "#,##0.00", locale)) for i, v in enumerate(values)]
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows([("Name", "Value"), *rows])
    assert [Decimal(row.cells[1]) for row in load(text.getvalue())[0].rows[1:]] == values


@given(st.text(',;\t"\n 12.-a%/(e', max_size=40))
def test_any_text_gives_a_table_or_a_message(load, text):
    try:
        table, _ = load(text)
    except RefusalError as refusal:
        assert str(refusal)
    else:
        assert len(table.rows) > 1
        assert len({len(row.cells) for row in table.rows}) == 1


def test_a_workbook_gives_what_its_cells_show(load):
    rows = [
        ("Day", "Share", "Cost"),
        (date(2025, 1, 3), 0.43, 1.234),
        (date(2025, 1, 4), 0.07, 0.1 + 0.2),
    ]
    formats = [("B2", "0%"), ("B3", "0.0%"), ("C2", "[$€-407] 0.00")]
    saved = workbook([("About this file",)], rows, formats=formats)
    tidy = "Day,Share,Cost\n2025-01-03,43%,€1.234\n2025-01-04,7%,0.3\n"
    assert text_of(load(saved, "t.xlsx", decimal="comma")) == tidy


def test_a_setting_picks_the_sheet(load):
    saved = workbook([("k", "v"), ("a", 1), ("b", 2)], [("k", "v"), ("c", 3), ("d", 4)])
    assert 'set `sheet` to read "Sheet 2"' in load(saved, "t.xlsx")[1][0].message
    assert text_of(load(saved, "t.xlsx", sheet="Sheet 2")) == "k,v\nc,3\nd,4\n"
    with pytest.raises(RefusalError, match='no sheet "Other"'):
        load(saved, "t.xlsx", sheet="Other")


@pytest.mark.parametrize(
    ("saved", "cause"),
    [(b"k,v", "not a workbook"), (workbook([("k", "v"), ("a", "=1+1")]), "no stored results")],
    ids=["damaged", "formulas"],
)
def test_an_unusable_workbook_says_why(load, saved, cause):
    with pytest.raises(RefusalError, match=cause):
        load(saved, "t.xlsx")
