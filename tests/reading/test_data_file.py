import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from figurebook.model.figure import Figure, Point
from figurebook.pipeline.steps import read_source
from figurebook.site.tidy_csv import figure_csv
from tests.finding import find
from tests.sites import FERRIES, ROOT, write

LINES = "A line chart of journeys by year.\n\n- Ferry: 17 in 2023, 18 in 2024\n"


def read(folder, files=()):
    found = find(folder, files)
    assert found.said == []
    return [read_source(source).figure for source in found.sources]


def values(figure):
    return sorted((point.series, point.x, point.y) for point in figure.points)


def placeless(points):
    return [replace(point, span=None, line=0, basis="file") for point in points]


def test_every_corpus_figure_is_read_back_exactly_from_its_data_csv(tmp_path):
    corpus = ROOT / "benchmarks" / "corpus" / "descriptions"
    write(tmp_path, {path.name: path.read_bytes() for path in corpus.iterdir()})
    sources = find(tmp_path).sources
    described = [read_source(source).figure for source in sources]
    pairs = zip(sources, described, strict=True)
    exports = {source.data_name: figure_csv(figure) for source, figure in pairs if figure.points}
    assert len(exports) > 90
    for before, after in zip(described, read(tmp_path, exports), strict=True):
        assert bool(after.data_file) == bool(before.points)
        assert placeless(after.points) == placeless(before.points)
        assert after.kind == before.kind


LABELS = st.text("=+-@'\",;\t a1Δ", min_size=1, max_size=5).map(lambda text: f"{text}x".lstrip(" "))


@given(st.dictionaries(LABELS, st.floats(-1e30, 1e30), min_size=1, max_size=4), LABELS)
def test_any_label_and_value_survives_the_export(tmp_path_factory, listed, series):
    points = tuple(Point(None, series, label, label, y) for label, y in listed.items())
    export = figure_csv(Figure("", "bar", points=points))
    (figure,) = read(tmp_path_factory.mktemp("export"), {"a.csv": export})
    assert [(p.series, p.x, p.y) for p in figure.points] == [(p.series, p.x, p.y) for p in points]


@pytest.mark.parametrize("german", [False, True])
def test_a_corrected_export_mends_the_figure(tmp_path, german):
    (before,) = read(tmp_path, {"a.md": FERRIES})
    saved = (
        figure_csv(before).decode().replace("41", "41.25").replace(",South,South", ",West,South")
    )
    saved += ",,Bay,,3\r\n"
    if german:
        saved = saved.replace(",", ";").replace(".", ",").replace("false", "FALSCH")
    (after,) = read(tmp_path, {"a.csv": saved})
    assert [(p.x, p.x_text, p.y, p.precision) for p in after.points] == [
        ("North", "North", 41.25, 0.01),
        ("West", "West", 27, 1),
        ("Island", "Island", 12, 1),
        ("Bay", "Bay", 3, 1),
    ]
    assert after.panels[0].x.categories == ("North", "West", "Island", "Bay")


@pytest.mark.parametrize(
    "table",
    [
        "Year,Ferry,Tram\n2023,17,21\n2024,18,26",
        "Mode,2023,2024\nFerry,17,18\nTram,21,26",
        "Year,Mode,Journeys\n2023,Ferry,17\n2023,Tram,21\n2024,Ferry,18\n2024,Tram,26",
        "Mode,Year,Journeys\nFerry,2023,17\nFerry,2024,18\nTram,2023,21\nTram,2024,26",
        "Journeys,Mode,Year\n17,Ferry,2023\n18,Ferry,2024\n21,Tram,2023\n26,Tram,2024",
        "Tram,Ferry,Year\n21,17,2023\n26,18,2024",
    ],
)
def test_long_and_wide_tables_give_the_same_values(tmp_path, table):
    (figure,) = read(tmp_path, {"a.md": LINES, "a.csv": table})
    assert values(figure) == [
        ("Ferry", 2023, 17),
        ("Ferry", 2024, 18),
        ("Tram", 2023, 21),
        ("Tram", 2024, 26),
    ]
    assert figure.diagnostics == ()


def test_a_series_retyped_in_an_export_is_still_one_series(tmp_path):
    table = "series,x,x_label,y\nFerry,1,1,5\nferry ,2,2,6"
    assert values(read(tmp_path, {"a.csv": table})[0]) == [("Ferry", 1, 5), ("Ferry", 2, 6)]


def test_the_listing_is_checked_against_the_file(tmp_path):
    table = "Route,Passengers (thousands)\nNorth,41\nSouth,35\nIsland,12"
    (figure,) = read(tmp_path, {"a.md": FERRIES, "a.csv": table})
    assert [claim.span.line for claim in figure.claims if claim.is_finding] == [8]


def test_a_data_file_alone_is_a_figure_under_its_title(tmp_path):
    (figure,) = read(tmp_path, {"a.csv": "Rain\n\nSite;Rain (mm)\nHill;12,5\nVale;8"})
    assert (figure.title, values(figure)) == ("Rain", [(None, "Hill", 12.5), (None, "Vale", 8)])


@pytest.mark.parametrize(
    ("table", "kind", "drawn"),
    [
        ("Year,Gross,Net\n2020,10,8\n2021,12,9", "bar", [10, 8, 12, 9]),
        ("Shop,In,Out,Total\nA,1,2,3\nB,4,5,9", "bar", [1, 2, 4, 5]),
        ("Shop,Online,Total\nA,1,3\nB,4,9", "bar", [1, 3, 4, 9]),
        ("Apples,Pears\n10,20", "bar", [10, 20]),
        ("Step,Loss\n1,9\n2,7\n3,6\n4,5", "line", [9, 7, 6, 5]),
        ("Height,Mass\n170,65\n170,72\n160,55", "scatter", [65, 72, 55]),
    ],
)
def test_a_data_file_alone_is_drawn_whole_in_a_way_that_suits_it(tmp_path, table, kind, drawn):
    (figure,) = read(tmp_path, {"a.csv": table})
    assert (figure.kind, [point.y for point in figure.points]) == (kind, drawn)
    assert figure.diagnostics == ()


def test_timestamps_lie_on_a_time_scale_also_when_read_back(tmp_path):
    log = "".join(f"2024-03-01T0{hour}:00:00Z,{hour + 5}\n" for hour in range(4))
    (figure,) = read(tmp_path, {"a.csv": f"Time,Load\n{log}"})
    assert (figure.kind, figure.panels[0].x.scale) == ("line", "time")
    assert [point.x for point in figure.points[:2]] == ["2024-03-01", "2024-03-01 01:00"]
    (again,) = read(tmp_path, {"a.md": "A line chart.", "a.csv": figure_csv(figure)})
    assert (values(again), again.panels[0].x.scale) == (values(figure), "time")


def test_the_description_says_which_column_is_x(tmp_path):
    text = "A scatter plot.\n\n- X-axis: Cost\n- Y-axis: Score\n"
    (figure,) = read(tmp_path, {"a.md": text, "a.csv": "Model,Score,Cost\nA,20,1\nB,30,2"})
    assert values(figure) == [("A", 1, 20), ("B", 2, 30)]


def test_a_data_file_gives_a_chart_to_a_text_that_names_none(tmp_path):
    (figure,) = read(tmp_path, {"a.md": "A map of stops.", "a.csv": "Stop,Trips\nQuay,5\nMill,3"})
    assert (figure.kind, len(figure.points)) == ("bar", 2)


def test_a_column_that_the_description_does_not_draw_is_named(tmp_path):
    table = "Year,Ferry,Change\n2023,17,2\n2024,18,1"
    (figure,) = read(tmp_path, {"a.md": LINES, "a.csv": table})
    assert figure.left_out == ("“Change” is left out, as it is worked out from the others.",)
    (figure,) = read(tmp_path, {"a.md": f"{LINES}\nLegend: Ferry (blue), Change (red)\n"})
    assert {point.series for point in figure.points} == {"Ferry", "Change"}


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("k,v\np,1\nq,soon\nr,3", 'a.csv:3: "soon" is not on the chart: it is not a number'),
        ("k,v,v\np,1,2\nq,3,4", 'a.csv:2: "2" is not on the chart, like 1 more'),
        ("series,x,x_label,y\n,p,p,1\n,q,q,soon", "a.csv:3: row left out"),
    ],
)
def test_no_row_is_lost_silently(tmp_path, table, said):
    (figure,) = read(tmp_path, {"a.csv": table})
    assert [str(diagnostic)[: len(said)] for diagnostic in figure.diagnostics] == [said]
