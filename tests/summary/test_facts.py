import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.summary.figures import axis, entry, summary_of

RAIN = axis("Rainfall (mm)", "mm")
WAIT = axis("Waiting time (min)", "min", "low")
YIELD = axis("Yield (%)", "%", "high")
PRICE = axis("Price ($)", "$", "low")


def fact(*arguments, **options):
    return summary_of(entry("a", *arguments, **options)).facts.get("a")


CASES = {
    "leader and margin": (
        fact(RAIN, {None: {"Oslo": 80, "Bergen": 225, "Lund": 60}}),
        "The highest rainfall is 225 mm, for Bergen, 145 mm above Oslo.",
    ),
    "lower is better": (
        fact(WAIT, {None: {"Tram": 7, "Bus": 4}}),
        "The lowest waiting time is 4 min, for Bus, 3 min below Tram.",
    ),
    "a total does not compete": (
        fact(RAIN, {None: {"Oslo": 80, "Lund": 60, "Total": 140}}),
        "The highest rainfall is 80 mm, for Oslo, 20 mm above Lund.",
    ),
    "a tie has no leader": (
        fact(RAIN, {None: {"Oslo": 80, "Lund": 80, "Umeå": 20}}),
        "The highest rainfall is 80 mm, shared by Oslo and Lund.",
    ),
    "a partial listing": (
        fact(RAIN, {"Wet": {"Oslo": 80, "Lund": 60}, "Dry": {"Oslo": 9}}),
        "The highest of the stated values of rainfall is 80 mm, for Wet at Oslo, "
        "20 mm above Wet at Lund.",
    ),
    "overlapping ranges have no leader": (
        fact(RAIN, {None: {"Oslo": (70, 90), "Lund": (60, 85)}}),
        "The description states 2 values of rainfall: 60–90 mm.",
    ),
    "a leader at most positions": (
        fact(
            YIELD,
            {
                "Rye": {"Clay": 60, "Sand": 50, "Peat": 30},
                "Oat": {"Clay": 58, "Sand": 45, "Peat": 31},
            },
        ),
        "Rye has the highest yield in 2 of 3 categories, by 2–5 points.",
    ),
    "the largest change": (
        fact(
            RAIN, {"Oslo": {2019: 80, 2020: 85, 2021: 90}, "Lund": {2019: 60, 2020: 40, 2021: 10}}
        ),
        "Rainfall for Lund falls by 50 mm, from 60 mm in 2019 to 10 mm in 2021, "
        "the largest change of any series.",
    ),
    "a peak between the ends": (
        fact(RAIN, {None: {1: 10, 2: 90, 3: 20}}, x=axis("Week")),
        "Rainfall rises by 10 mm, from 10 mm at week 1 to 20 mm at week 3. "
        "On the way it reaches 90 mm at week 2.",
    ),
    "a crossover": (
        fact(
            RAIN, {"Oslo": {2019: 80, 2020: 70, 2021: 60}, "Lund": {2019: 50, 2020: 65, 2021: 72}}
        ),
        "Lund overtakes Oslo in rainfall between 2020 and 2021, where it has 72 mm against 60 mm.",
    ),
    "one best trade-off": (
        fact(YIELD, {"Rye": {10: 70}, "Oat": {12: 60}}, x=PRICE, kind="scatter"),
        "Rye is the best trade-off, with the highest yield and the lowest price: 70% at $10.",
    ),
    "a front of trade-offs": (
        fact(YIELD, {"Rye": {10: 60}, "Oat": {12: 55}, "Spelt": {20: 70}}, x=PRICE, kind="scatter"),
        "The best trade-offs between yield and price belong to Rye and Spelt, "
        "from 60% at $10 to 70% at $20.",
    ),
    "a line over categories runs in their order": (
        fact(RAIN, {None: {"Sep": 90, "Oct": 70, "Nov": 30}}, kind="line"),
        "Rainfall falls by 60 mm, from 90 mm at Sep to 30 mm at Nov.",
    ),
    "a change is no finer than its values": (
        fact(axis("Leak"), {None: {2: "0.000001", 8: "0.24"}}, x=axis("Bolts")),
        "Leak rises by 0.24, from 10⁻⁶ at 2 bolts to 0.24 at 8 bolts.",
    ),
    "a matrix's diagonal does not compete": (
        fact(
            axis("Affinity"),
            {"Rye": {"Rye": 1, "Oat": 0.7}, "Oat": {"Rye": 0.4, "Oat": 1}},
            kind="heatmap",
        ),
        "The highest affinity is 0.7, for Rye at Oat, 0.3 above Oat at Rye.",
    ),
    "no values": (fact(RAIN), None),
}


@pytest.mark.parametrize("case", CASES)
def test_main_fact(case):
    found, expected = CASES[case]
    assert found == expected


def test_no_trade_off_without_a_better_direction_on_both_axes():
    found = fact(YIELD, {"Rye": {10: 70}, "Oat": {12: 60}}, x=axis("Depth"), kind="scatter")
    assert "trade-off" not in found


@given(st.lists(st.tuples(st.integers(1, 6), st.integers(1, 6)), min_size=2, max_size=5))
def test_the_front_is_what_nothing_dominates(pairs):
    options = dict(zip(["Rye", "Oat", "Spelt", "Teff", "Millet"], pairs, strict=False))
    found = fact(YIELD, {name: {x: y} for name, (x, y) in options.items()}, x=PRICE, kind="scatter")
    for name, (x, y) in options.items():
        dominated = any(a <= x and b >= y and (a, b) != (x, y) for a, b in pairs)
        assert (name in found) != dominated


@given(
    st.lists(
        st.tuples(st.floats(), st.sampled_from([1e-320, 0.1, 1, 1e300])), min_size=4, max_size=4
    ),
    st.sampled_from(["line", "bar", "scatter"]),
)
def test_any_numbers_give_a_summary(values, kind):
    shape = entry("a", YIELD, {"Rye": {1: 0, 2: 0}, "Oat": {1: 0, 2: 0}}, x=PRICE, kind=kind)
    other = entry("b", YIELD, {"Rye": {1: 50, 2: 60}}, x=PRICE, kind=kind)
    points = [
        replace(p, y=y, precision=step)
        for p, (y, step) in zip(shape.figure.points, values, strict=True)
    ]
    summary = summary_of(replace(shape, figure=replace(shape.figure, points=tuple(points))), other)
    assert not any(word in fact for fact in summary.facts.values() for word in ("nan", "inf"))
