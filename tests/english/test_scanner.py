import pytest
from hypothesis import given
from hypothesis import strategies as st

from figurebook.english.scanner import scan
from figurebook.english.tokens import Date, Quantity, Word


@pytest.mark.parametrize(
    ("written", "value", "unit", "precision"),
    [
        ("42", 42, None, 1),
        ("−3.50", -3.5, None, 0.01),
        ("+.5", 0.5, None, 0.1),
        ("12,400", 12400, None, 1),
        ("12\u202f400", 12400, None, 1),
        ("4,5 %", 4.5, "%", 0.1),
        ("2.3M", 2300000, None, 100000),
        ("1.2 billion", 1200000000, None, 100000000),
        ("£5m", 5000000, "£", 1000000),
        ("-$4k", -4000, "$", 1000),
        ("3.33e-05", 0.0000333, None, 0.0000001),
        ("1.5×10⁵", 150000, None, 10000),
        ("10^-3", 0.001, None, 0.001),
        ("30 ms", 30, "ms", 1),
        ("8 µg/m³", 8, "µg/m³", 1),
        ("21°C", 21, "°C", 1),
        ("7 per cent", 7, "%", 1),
        ("4x", 4, "×", 1),
    ],
)
def test_a_number_is_one_quantity(written, value, unit, precision):
    (token,) = scan(written)
    assert (token.value, token.unit, token.precision) == (value, unit, precision)


@pytest.mark.parametrize(
    ("written", "value", "high", "error"),
    [
        ("17-18%", 17, 18, None),
        ("1.8–2.2M", 1800000, 2200000, None),
        ("800–1.2k", 800, 1200, None),
        ("$5–$7", 5, 7, None),
        ("12.4 ± 0.6", 12.4, None, 0.6),
        ("9 +/- 2", 9, None, 2),
    ],
)
def test_ranges_and_errors(written, value, high, error):
    (token,) = scan(written)
    assert (token.value, token.high, token.error) == (value, high, error)


@pytest.mark.parametrize("written", ["~5", "≈ 5", "about 5", "just over 5", "approx. 5"])
def test_a_hedge_makes_an_estimate(written):
    assert (scan(written)[-1].value, scan(written)[-1].approximate) == (5, True)
    assert not scan("exactly 5")[-1].approximate


@pytest.mark.parametrize("name", ["GPT-4o", "Qwen2.5-7B", "MATH500", "3D", "75+", "1990s", "F@10"])
def test_digits_in_a_name_are_no_number(name):
    assert [(type(token), token.text) for token in scan(name)] == [(Word, name)]


@pytest.mark.parametrize(
    "spellings",
    [
        ("2024-03-04", "March 4, 2024", "4th March 2024"),
        ("Q1 2023", "2023 Q1", "2023-Q1"),
        ("Sept", "September", "Sep"),
        ("2018/19", "2018-19", "2018/2019"),
    ],
)
def test_spellings_of_one_moment_share_a_key(spellings):
    tokens = [token for spelling in spellings for token in scan(spelling)]
    assert [type(token) for token in tokens] == [Date] * len(spellings)
    assert len({token.key for token in tokens}) == 1


@given(st.integers(-(10**12), 10**12), st.integers(0, 4), st.sampled_from(["f", ",f", "e"]))
def test_a_formatted_number_is_read_back(digits, places, style):
    written = format(digits / 10**places, f"{style[:-1]}.{places}{style[-1]}")
    (token,) = scan(written)
    assert isinstance(token, Quantity)
    assert token.value == float(written.replace(",", ""))


@given(st.text(st.sampled_from("0123456789 .,-–−+~±%$×^eEkMQ:/()a⁵\n")) | st.text())
def test_tokens_cover_the_text_in_order(text):
    tokens = scan(text)
    assert all(text[token.start : token.end] == token.text for token in tokens)
    assert "".join("".join(token.text for token in tokens).split()) == "".join(text.split())
