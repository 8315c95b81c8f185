"""Assertions are plain data, and are judged without a sentence."""

import msgspec
import pytest

from figurebook import read
from figurebook.arithmetic.assertions import Assertion
from figurebook.arithmetic.judging import judge
from figurebook.arithmetic.tabulating import table_of

TEXT = """A line chart of passengers (millions).

| Year | Ferry | Tram | Total |
| --- | --- | --- | --- |
| 2019 | 47 | 26 | 80 |
| 2020 | 21 | 20 | 45 |
| 2021 | 28 | 33 | 70 |
"""
FERRY, TRAM = {"series": ["Ferry"]}, {"series": ["Tram"]}
TRAM_IN_2021 = {**TRAM, "x": ["2021"]}


def judged(text=TEXT, **fields):
    (figure,) = read(text)
    assertion = msgspec.json.decode(msgspec.json.encode(fields), type=Assertion)
    assert msgspec.json.decode(msgspec.json.encode(assertion), type=Assertion) == assertion
    return judge(table_of(figure), assertion), figure


@pytest.mark.parametrize(
    ("fields", "false_if"),
    [
        ({"type": "value", "of": TRAM_IN_2021, "amount": {"value": 33}}, {"amount": {"value": 35}}),
        ({"type": "rank", "of": TRAM_IN_2021, "among": ["x"], "sign": 1}, {"sign": -1}),
        ({"type": "turn", "of": {**TRAM, "x": ["2020"]}, "sign": -1}, {"sign": 1}),
        ({"type": "trend", "of": TRAM, "sign": 1}, {"manner": "every step"}),
        ({"type": "count", "of": TRAM, "count": 3}, {"count": 2}),
        ({"type": "crossing", "of": TRAM, "than": FERRY, "sign": 1}, {"sign": -1}),
        (
            {"type": "comparison", "of": TRAM_IN_2021, "than": {**FERRY, "x": ["2021"]}, "sign": 1},
            {"by": {"value": 9}},
        ),
        (
            {"type": "likeness", "of": {**TRAM, "x": ["2020"]}, "than": {**FERRY, "x": ["2020"]}},
            {"than": {**FERRY, "x": ["2019"]}},
        ),
        ({"type": "correlation", "of": TRAM, "sign": 1}, {"sign": -1}),
    ],
)
def test_an_assertion_in_json_holds_and_its_opposite_fails(fields, false_if):
    assert judged(**fields)[0].holds is True
    assert judged(**fields | false_if)[0].holds is False


def test_the_schema_names_each_type_of_assertion():
    schema = msgspec.json.schema(Assertion)
    assert {"value", "rank", "comparison", "trend"} <= set(schema["discriminator"]["mapping"])


def test_a_label_that_the_figure_lacks_gets_no_judgement():
    assert judged(type="trend", of={"series": ["Bus"]}, sign=1)[0] is None


def test_a_total_is_no_rival():
    assert judged(type="rank", of=TRAM_IN_2021, among=["series"], sign=1)[0].holds


def test_a_judgement_cites_only_the_points_that_break_the_assertion():
    judgement, figure = judged(type="trend", of=TRAM, sign=1, manner="monotonic")
    assert [figure.points[index].y for index in judgement.points] == [26, 20]


def test_a_value_that_could_not_be_read_leaves_a_ranking_open():
    text = TEXT.replace("| 20 |", "| unreadable |")
    assert judged(text, type="rank", of=TRAM_IN_2021, among=["x"], sign=1)[0].holds is None
    assert judged(text, type="rank", of=TRAM_IN_2021, among=["x"], sign=-1)[0].holds is False
