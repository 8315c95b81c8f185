import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from figurebook.summary.digest import digest_of
from tests.summary.figures import axis, entry, summary_of

RAIN = axis("Rainfall (mm)", "mm")
WAIT = axis("Waiting time (min)", "min", "low")
YIELD = axis("Yield (%)", "%", "high")
PRICE = axis("Price ($)", "$", "low")


def fact(*arguments, **options):
    return summary_of(entry("a", *arguments, **options)).facts.get("a")


SOILS = {"Rye": {"Clay": 60, "Sand": 50, "Peat": 30}, "Oat": {"Clay": 58, "Sand": 45, "Peat": 31}}
CASES = {
    "leader and margin": (
        fact(RAIN, {None: {"Oslo": 80, "Bergen": 225, "Lund": 60}}),
        "Bergen had the highest rainfall (225 mm), 145 mm above Oslo (80 mm).",
    ),
    "lower is better, and a rough margin": (
        fact(WAIT, {None: {"trams": "~7", "buses": 4}}),
        "Buses had the lowest waiting time (4 min), about 3 min below trams (~7 min).",
    ),
    "a total does not compete": (
        fact(RAIN, {None: {"Oslo": 8000, "Lund": 6000, "Total": 14000}}),
        "Apart from Total, Oslo had the highest rainfall (8,000 mm), "
        "2,000 mm above Lund (6,000 mm).",
    ),
    "a measure in the plural": (
        fact(axis("Ship calls"), {None: {"Oslo": 8, "Lund": 6}}),
        "Oslo had the highest value for ship calls (8), 2 above Lund (6).",
    ),
    "a tie has no leader": (
        fact(RAIN, {None: {"Oslo": 80, "Lund": 80, "Umeå": 20}}),
        "Oslo and Lund shared the highest rainfall (80 mm).",
    ),
    "a partial listing, whose leader is not set against itself": (
        fact(RAIN, {"Wet": {"Oslo": 80, "Lund": 60}, "Dry": {"Oslo": 9}}),
        "Among the stated values, Wet had the highest rainfall (80 mm for Oslo), "
        "71 mm above Dry (9 mm for Oslo).",
    ),
    "overlapping ranges have no leader": (
        fact(RAIN, {None: {"Oslo": (70, 90), "Lund": (60, 85)}}),
        "The stated values of rainfall run from 60–85 mm (Lund) to 70–90 mm (Oslo).",
    ),
    "the better of two at most positions": (
        fact(YIELD, SOILS),
        "Rye had the higher yield in 2 of 3 categories (all but Peat), 2–5 points above Oat.",
    ),
    "a leader in one of two panels": (
        fact(axis(), panels={"Upland": SOILS, "Valley": {"Rye": {"Clay": 5}, "Oat": {"Clay": 5}}}),
        "In the Upland panel, Rye had the higher value in 2 of 3 categories (all but Peat), "
        "2–5 above Oat.",
    ),
    "a leader in every year": (
        fact(
            YIELD,
            {"Rye": {2020: 9, 2021: 9}, "Oat": {2020: 8, 2021: 8}, "Teff": {2020: 1, 2021: 1}},
        ),
        "Rye had the highest yield in both years, by 1 point.",
    ),
    "a category that leads in each panel": (
        fact(
            RAIN, panels={p: {None: {"Oslo": 9, "Lund": 5, "Umeå": n}} for n, p in enumerate("AB")}
        ),
        "Oslo had the highest rainfall in both panels, by 4 mm.",
    ),
    "the largest change": (
        fact(
            RAIN, {"Oslo": {2019: 80, 2020: 85, 2021: 90}, "Lund": {2019: 60, 2020: 40, 2021: 10}}
        ),
        "Rainfall for Lund fell by 50 mm, from 60 mm in 2019 to 10 mm in 2021: "
        "the largest fall of any series.",
    ),
    "a peak between equal ends": (
        fact(RAIN, {None: {1: 10, 2: 90, 3: 10}}, x=axis("Week")),
        "Rainfall went from 10 mm at week 1 to 10 mm at week 3, with a peak of 90 mm at week 2.",
    ),
    "a low in one panel, by days": (
        fact(
            RAIN,
            panels={"Oslo": {None: {"3 May": 9, "4 May": 2, "5 May": 8}}, "Lund": {}},
            kind="line",
        ),
        "In the Oslo panel, rainfall went from 9 mm on 3 May to 8 mm on 5 May, "
        "with a low of 2 mm on 4 May.",
    ),
    "a crossover": (
        fact(
            RAIN, {"Oslo": {2019: 80, 2020: 70, 2021: 60}, "Lund": {2019: 50, 2020: 65, 2021: 72}}
        ),
        "Lund overtook Oslo in rainfall between 2020 and 2021, and ended at 72 mm against 60 mm.",
    ),
    "a crossover where both get worse": (
        fact(WAIT, {"Bus": {2020: 7, 2021: 8}, "Tram": {2020: 6, 2021: 9}}),
        "Bus moved below Tram in waiting time between 2020 and 2021, "
        "and ended at 8 min against 9 min.",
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
    "a cloud along a line": (
        fact(RAIN, {None: {1: 9, 2: 7, 3: 8, 4: 4, 5: 2}}, x=axis("Altitude"), kind="scatter"),
        "Rainfall tended to fall with altitude: "
        "the rank correlation over the 5 stated values is −0.90.",
    ),
    "a shapeless cloud": (
        fact(RAIN, {None: {1: 9, 2: 1, 3: 8, 4: 4, 5: 9}}, x=axis("Plot"), kind="scatter"),
        "The stated values of rainfall run from 1 mm (plot 2) to 9 mm (in 2 places).",
    ),
    "a line over categories runs in their order": (
        fact(RAIN, {None: {"Sep": 90, "Oct": 70, "Nov": 30}}, kind="line"),
        "Rainfall fell by 60 mm, from 90 mm in Sep to 30 mm in Nov.",
    ),
    "a change is no finer than its values, and a symbol keeps its case": (
        fact(axis("κ"), {None: {2: "0.000001", 8: "0.24"}}, x=axis("Bolts")),
        "κ rose by 0.24, from 10⁻⁶ at 2 bolts to 0.24 at 8 bolts.",
    ),
    "a matrix's diagonal does not compete": (
        fact(
            axis("Affinity"),
            {"Rye": {"Rye": 1, "Oat": 0.7}, "Oat": {"Rye": 0.4, "Oat": 1}},
            kind="heatmap",
        ),
        "The stated values of affinity run from 0.4 (Oat, Rye) to 0.7 (Rye, Oat).",
    ),
    "one value": (
        fact(axis("Year built"), {None: {"Oslo": 1998}}),
        "The one stated value of year built is 1998 (Oslo).",
    ),
    "a crossover is told to the end of the chart": (
        fact(
            RAIN, {"Oslo": {2019: 80, 2020: 70, 2021: 5}, "Lund": {2019: 50, 2020: 72, 2021: 900}}
        ),
        "Lund overtook Oslo in rainfall between 2019 and 2020, "
        "and ended at 900 mm against 5 mm in 2021.",
    ),
    "a course has its peak as well as its low": (
        fact(RAIN, {None: {1: 20, 2: 5, 3: 34, 4: 2, 5: 19}}, x=axis("Week")),
        "Rainfall went from 20 mm at week 1 to 19 mm at week 5, "
        "with a peak of 34 mm at week 3 and a low of 2 mm at week 4.",
    ),
    "the rest do not compete": (
        fact(RAIN, {None: {"Oslo": 22, "Lund": 18, "Other towns": 48}}),
        "Apart from Other towns, Oslo had the highest rainfall (22 mm), 4 mm above Lund (18 mm).",
    ),
    "a line over names has no course": (
        fact(RAIN, {None: {"Oslo": 90, "Lund": 70, "Umeå": 30}}, kind="line"),
        "Oslo had the highest rainfall (90 mm), 20 mm above Lund (70 mm).",
    ),
    "series with no common measure are not compared, and the fact names its own": (
        fact(axis(), {"Staff": {"Oslo": 9, "Lund": 3}, "Sales": {"Oslo": 800, "Lund": 700}}),
        "Oslo had the highest value for Staff (9), 6 above Lund (3).",
    ),
    "a measure that is named after one series is not the other's": (
        fact(
            axis("Number of cats"), {"Cats": {"Oslo": 3, "Lund": 4}, "Dogs": {"Oslo": 5, "Lund": 9}}
        ),
        "Dogs had the higher value in both categories, 2–5 above Cats.",
    ),
    "a position that all share is a condition": (
        fact(RAIN, {"Oslo": {8: 30}, "Lund": {8: 20}}, x=axis("Week")),
        "Oslo had the highest rainfall at week 8 (30 mm), 10 mm above Lund (20 mm).",
    ),
    "a tied start is no loss": (
        fact(YIELD, {"Rye": {2019: 9, 2020: 9, 2021: 9}, "Oat": {2019: 9, 2020: 8, 2021: 8}}),
        "Rye had the higher yield in 2 of 3 years (and tied in 2019), 1 point above Oat.",
    ),
    "named steps of a course": (
        fact(RAIN, {None: {"Small": 9, "Medium": 5, "Large": 2}}, kind="line"),
        "Rainfall fell by 7 mm, from 9 mm (Small) to 2 mm (Large).",
    ),
    "the high and the low of one thing are no rivals": (
        fact(RAIN, {"Max rainfall": {2020: 90, 2021: 92}, "Min rainfall": {2020: 9, 2021: 8}}),
        "Min rainfall fell by 1 mm, from 9 mm in 2020 to 8 mm in 2021.",
    ),
    "but a high and a low dose are": (
        fact(YIELD, {"High dose": {"Clay": 9, "Sand": 8}, "Low dose": {"Clay": 7, "Sand": 6}}),
        "High dose had the higher yield in both categories, 2 points above Low dose.",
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
    figure = replace(shape.figure, points=tuple(points))
    summary = summary_of(replace(shape, figure=figure, digest=digest_of(figure)), other)
    assert not any(word in fact for fact in summary.facts.values() for word in ("nan", "inf"))
