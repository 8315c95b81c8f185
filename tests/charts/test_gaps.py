"""What the text says that it cannot give, and what is left out."""

import pytest
from msgspec.structs import replace

from figurebook.charts.draw import draw_figure
from figurebook.charts.gaps import why_incomplete
from figurebook.model.figure import Axis, Gap
from tests.charts.drawn import at, elements, marks, paths, ticks
from tests.charts.figures import figure

MONTHS = ("May", "June", "July", "August", "September")
DAYS = tuple(f"2024-03-0{day}" for day in range(1, 6))


def with_gap(mark, positions, x, series=None, others=()):
    """The middle one of five positions is unreadable."""
    row = {position: 3 + n for n, position in enumerate(positions) if n != 2}
    gap = Gap("unreadable", 1, str(positions[2]), series)
    return draw_figure(figure(mark, {series: row, **dict(others)}, x=x, extra={"gaps": (gap,)}))


@pytest.mark.parametrize("mark", ["line", "area"])
@pytest.mark.parametrize(
    ("positions", "x"),
    [
        (range(2019, 2024), Axis()),
        (DAYS, Axis(scale="time")),
        (MONTHS, Axis(scale="category", categories=MONTHS)),
    ],
)
def test_a_line_breaks_at_a_gap(mark, positions, x):
    chart = with_gap(mark, positions, x)
    spots = [pytest.approx(at(each), abs=0.1) for each in marks(chart)]
    assert paths(chart, "mark-line") == [spots[:2], spots[2:]]
    assert not [line for line in elements(chart, "line") if line.get("stroke-opacity")]
    assert chart.notes == (f"4 of 5 possible values are stated. Not stated: {positions[2]}.",)


def test_a_gap_breaks_only_its_own_series():
    chart = with_gap("line", range(5), Axis(), "Tram", {"Bus": {0: 1, 1: 1, 3: 2, 4: 2}})
    assert len([line for line in elements(chart, "line") if line.get("stroke-opacity")]) == 1


def test_a_bar_keeps_its_place_at_a_gap():
    across, _ = ticks(with_gap("bar", range(2019, 2024), Axis()))
    assert list(across) == ["2019", "2020", "2021", "2022", "2023"]


def test_a_gap_with_no_position_is_quoted_and_no_total_is_claimed():
    whole = figure("bar", {"A": {"North": 1, "South": 2}, "B": {"North": 3}})
    gaps, left_out = (Gap("the other six are illegible", 4),), ("“Total” is the sum of the rest.",)
    assert draw_figure(replace(whole, gaps=gaps, left_out=left_out)).notes == (
        "3 values are stated. Not stated: B at South.",
        "The text leaves values out: “the other six are illegible”.",
        "“Total” is the sum of the rest.",
    )


WHOLE = {1: 1, 2: 2, 3: 3, 4: 4}


@pytest.mark.parametrize(
    ("mark", "other", "is_short"),
    [
        ("bar", {1: 1, 2: 2, 3: 3}, True),
        ("line", {1: 1, 2: 2, 4: 4}, True),
        ("line", {}, True),
        ("line", {3: 3, 4: 4}, False),
        ("line", {1.5: 1, 3.5: 2}, False),
        ("bar", {5: 1, 6: 2}, False),
        ("scatter", {1: 1, 4: 4}, False),
    ],
)
def test_a_hole_in_the_grid_makes_a_figure_incomplete(mark, other, is_short):
    made = figure(mark, {"Bus": WHOLE, "Tram": other})
    assert why_incomplete(made) == "values missing" * is_short
    assert not is_short or any("possible values" in note for note in draw_figure(made).notes)
