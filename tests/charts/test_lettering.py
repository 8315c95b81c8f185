"""Text, numbers and colour words."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from figurebook.charts.colours import resolve
from figurebook.charts.lettering import name_list, text_width, wrap
from figurebook.charts.numbers import tick_labels
from figurebook.english.notation import short_number, written


@given(st.text(), st.integers(30, 300))
def test_wrapped_text_fits(text, width):
    lines = wrap(text, width)
    assert 1 <= len(lines) <= 3
    assert all(text_width(line) <= width + 1e-3 for line in lines)


def test_lines_break_between_words_and_after_hyphens():
    assert wrap("Self-service check-in desks", 70) == ["Self-service", "check-in", "desks"]
    assert wrap("Since 2024-08-06", 85) == ["Since", "2024-08-06"]
    assert wrap("東京の人口", 40) == ["東京の", "人口"]


def test_a_long_list_of_names_is_cut_short():
    assert name_list(["A", "B", "C"]) == "A, B and C"
    assert name_list(list("ABCDE"), most=3) == "A, B and 3 others"


@pytest.mark.parametrize(
    ("value", "text"),
    [(150000, "150k"), (2500, "2.5k"), (-2.3e6, "−2.3M"), (2e-5, "2×10⁻⁵"), (0.1 + 0.2, "0.3")],
)
def test_short_numbers(value, text):
    assert short_number(value) == text


def test_an_axis_has_one_notation():
    assert tick_labels([0, 0.5, 1]) == ["0.0", "0.5", "1.0"]
    assert tick_labels([0, 5000, 10000]) == ["0", "5k", "10k"]
    assert tick_labels([1e-6, 1e-3, 1], log=True) == ["10⁻⁶", "10⁻³", "10⁰"]


def test_a_value_keeps_its_written_digits():
    assert [written(0.5, 0.01), written(1234567), written(2.3e6)] == ["0.50", "1,234,567", "2.3M"]


def test_colour_words():
    assert resolve("#F80") == "#ff8800"
    assert resolve("steel blue") == "#4682b4"
    assert resolve("plaid") is None
    shades = ["blue", "dark blue", "light blue", "pale blue", "blue-green", "brick red", "red"]
    assert len(set(filter(None, map(resolve, shades)))) == len(shades)
