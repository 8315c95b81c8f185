"""True statements about random values are never contradicted, and false ones never supported."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from figurebook.model.source import Source
from tests.claims.checking import claims_of, outcome_of

NAMES = ("Ferry", "Tram", "Orbit-7B", "Night bus")
YEARS = (2018, 2019, 2020, 2021, 2022)
DECIDED = 0.9  # of the statements of each kind, so that silence cannot pass


@st.composite
def scenes(draw):
    """Some series with distinct values by year; two of them; and two of the years, in order."""
    names = draw(st.permutations(NAMES))[: draw(st.integers(2, 4))]
    size = len(names) * len(YEARS)
    numbers = draw(st.lists(st.integers(100, 999), min_size=size, max_size=size, unique=True))
    lines = [numbers[start :: len(names)] for start in range(len(names))]
    lines = [sorted(line) if draw(st.booleans()) else line for line in lines]
    rows = {n: dict(zip(YEARS, line, strict=True)) for n, line in zip(names, lines, strict=True)}
    return rows, *names[:2], *sorted(draw(st.permutations(YEARS))[:2])


def description(rows):
    table = [["Year", *rows], ["---"] * (len(rows) + 1)]
    table += [[year, *(row[year] for row in rows.values())] for year in YEARS]
    lines = ["| " + " | ".join(map(str, cells)) + " |" for cells in table]
    opening = "# Journeys by Service\n\nA line chart.\n\n- X-axis: Year\n- Y-axis: Journeys\n\n"
    return Source(opening + "\n".join(lines) + "\n")


def value(rows, a, b, early, late):
    for number in (rows[a][late], round(rows[a][late] * 1.3)):
        for wording in (
            "{a} is {n} in {x}.",
            "In {x}, {a} reaches {n}.",
            "{a} stood at {n} in {x}.",
        ):
            yield wording.format(a=a, n=number, x=late), number == rows[a][late]


def bound(rows, a, b, early, late):
    limit = rows[b][late]
    yield f"{a} stays below {limit} throughout.", max(rows[a].values()) < limit
    yield f"{a} never exceeds {limit}.", max(rows[a].values()) < limit
    yield f"{a} is above {limit} in every year.", min(rows[a].values()) > limit


def extreme(rows, a, b, early, late):
    order = sorted(rows, key=lambda name: -rows[name][late])
    yield f"{a} has the most journeys in {late}.", order[0] == a
    yield f"In {late}, {a} is the lowest.", order[-1] == a
    yield f"{a} is the second highest in {late}.", order[1] == a
    yield f"{a} peaks in {late}.", rows[a][late] == max(rows[a].values())
    yield f"{a} is at its lowest in {early}.", rows[a][early] == min(rows[a].values())


def comparison(rows, a, b, early, late):
    leads = [rows[a][year] > rows[b][year] for year in YEARS]
    yield f"{a} is higher than {b} in {late}.", rows[a][late] > rows[b][late]
    yield f"In {early}, {a} is below {b}.", rows[a][early] < rows[b][early]
    yield f"{a} is exceeded by {b} in {late}.", rows[a][late] < rows[b][late]
    yield f"{a} consistently exceeds {b}.", all(leads)
    yield f"{a} is above {b} in most years.", sum(leads) > len(YEARS) / 2
    yield f"{a} is not always above {b}.", not all(leads)


def difference(rows, a, b, early, late):
    high, low = sorted((a, b), key=lambda name: -rows[name][late])
    gap = rows[high][late] - rows[low][late]
    for number in (gap, round(gap * 1.4) + 2):
        yield f"In {late}, {high} exceeds {low} by {number}.", number == gap
        yield f"{low} is {number} lower than {high} in {late}.", number == gap


def ratio(rows, a, b, early, late):
    high, low = sorted((a, b), key=lambda name: -rows[name][late])
    times = rows[high][late] / rows[low][late]
    for factor in (1, 1.5):
        yield f"In {late}, {high} is {times * factor:.1f} times as high as {low}.", factor == 1


def trend(rows, a, b, early, late):
    rises = rows[a][late] > rows[a][early]
    always = all(before < after for before, after in pairwise(rows[a].values()))
    yield f"{a} rises from {early} to {late}.", rises
    yield f"Between {early} and {late}, {a} fell.", not rises
    yield f"{a} increases every year.", always
    yield f"{a} grows monotonically.", always


def count(rows, a, b, early, late):
    wins = sum(rows[a][year] > rows[b][year] for year in YEARS)
    for number, word in ((2, "two"), (3, "three"), (4, "four")):
        yield f"{a} is higher than {b} in {word} of the five years.", wins == number


def total(rows, a, b, early, late):
    both = rows[a][late] + rows[b][late]
    for number in (both, round(both * 1.3)):
        yield f"In {late}, {a} and {b} together come to {number}.", number == both


@pytest.mark.parametrize(
    "statements", [value, bound, extreme, comparison, difference, ratio, trend, count, total]
)
def test_a_verdict_never_goes_against_the_truth(statements):
    decided = []

    @settings(max_examples=15)
    @given(scenes())
    def check(scene):
        source = description(scene[0])
        for sentence, is_true in statements(*scene):
            outcome = outcome_of(claims_of(sentence, source))
            assert outcome != ("contradicted" if is_true else "supported"), sentence
            decided.append(outcome in ("supported", "contradicted"))

    check()
    assert sum(decided) >= DECIDED * len(decided)
