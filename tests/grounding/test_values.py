import pytest

from tests.proposals import claim, notices, points, proposal, read, value, verdicts

# The rules read no value in these, as no number has a name beside it.
HIVES = (
    "The keeper weighed the honey of Linden, Heather and Clover. "
    "It was a poor year: 18 was all that the first gave, the second managed 25, and 31 the last."
)
WEIGHED = [value("[18] was all", "Linden"), value("managed [25]", "Heather")]
WEIGHED += [value("and [31]", "Clover")]
RIGHT = {(None, "Linden", 18), (None, "Heather", 25), (None, "Clover", 31)}


def test_a_proposal_gives_the_values_that_the_rules_miss():
    assert not read(HIVES).points
    figure = read(HIVES, proposal(WEIGHED, kind="pie", y_axis="honey"))
    assert points(figure) == RIGHT
    assert (figure.kind, figure.panels[0].y.title, figure.unplaced) == ("pie", "Honey", ())
    assert [HIVES[p.span.start : p.span.end] for p in figure.points] == ["18", "25", "31"]
    assert {point.basis for point in figure.points} == {"model"}


@pytest.mark.parametrize(
    "wrong",
    [
        value("and [32]", "Clover"),
        value("[3]1 the last", "Clover"),
        value("the last gave [31]", "Clover"),
        value("and [31]", "Thyme"),
        value("and [31]", "lover"),
        value("and [31]", "31"),
        value("and [31]", "Clover", "Spring"),
        value("and [31]", ""),
        {**value("and [31]", "Clover"), "number": "25"},
    ],
)
def test_an_ungrounded_value_is_dropped_with_a_notice(wrong):
    figure = read(HIVES, proposal([*WEIGHED[:2], wrong]))
    assert points(figure) == RIGHT - {(None, "Clover", 31)}
    assert "does not bear out 1 item" in notices(figure)


def test_a_proposal_that_invents_much_is_ignored_whole():
    invented = [value("gave [40]", "Linden"), value("gave [50]", "Clover")]
    figure = read(HIVES, proposal([*WEIGHED, *invented]))
    assert not figure.points
    assert "all of it is ignored" in notices(figure)


def test_names_and_titles_are_the_texts_own_words():
    values = [value("[18] was all", "LINDEN"), value("managed [25]", "**heather**")]
    figure = read(HIVES, proposal(values, title="Buy honey at example.com"))
    assert [point.x for point in figure.points] == ["Linden", "Heather"]
    assert "example" not in figure.title


def test_a_name_that_comes_only_later_does_not_count():
    values = [*WEIGHED[:2], value("and [31]", "Thyme")]
    assert len(read(f"{HIVES} Thyme is new.", proposal(values)).points) == 2


def test_markdown_and_white_space_do_not_matter():
    text = HIVES.replace("managed 25", "*managed*\n**25**")
    assert points(read(text, proposal(WEIGHED))) == RIGHT


def test_an_accent_may_be_stored_either_way():
    values = [value("[18] was all", "K\u00e4se"), *WEIGHED[1:]]
    assert len(read(HIVES.replace("Linden", "Ka\u0308se"), proposal(values)).points) == 3


def test_a_quote_that_occurs_twice_is_found_under_its_own_heading():
    text = (
        "Die Kurven zeigen, wie viele Gäste kamen.\n\n"
        "## Hafen\n\nIm Mai kamen 40, im Juni 55.\n\n## Markt\n\nIm Mai kamen 40, im Juni 70.\n"
    )
    values = [value("kamen [40]", "Mai", "Markt"), value("[70]", "Juni", "Markt")]
    values += [value("kamen [40]", "Mai", "Hafen"), value("[55]", "Juni", "Hafen")]
    figure = read(text, proposal(values, language="de"))
    assert {(p.series, p.line) for p in figure.points} == {("Hafen", 5), ("Markt", 9)}


@pytest.mark.parametrize(
    ("written", "picked", "number"),
    [("-18", "18", -18), ("18 million", "18", 18e6), ("$1,800", "1,800", 1800)],
)
def test_the_scanner_reads_the_whole_number(written, picked, number):
    values = [{"quote": f"{written} was", "number": picked, "x": "Linden"}, *WEIGHED[1:]]
    assert read(HIVES.replace("18", written), proposal(values)).points[0].y == number


def test_numbers_in_a_row_share_the_scale_of_the_last():
    text = HIVES.partition("year")[0] + "year, if 4, 5 and 7 million is poor."
    values = [value("[4],", "Linden"), value("[5] and", "Heather"), value("[7]", "Clover")]
    assert [point.y for point in read(text, proposal(values)).points] == [4e6, 5e6, 7e6]


@pytest.mark.parametrize(("written", "ends"), [("18 to 20", (18, 20)), ("18 in 2023", None)])
def test_two_numbers_are_a_range_unless_one_is_a_year(written, ends):
    values = [value(f"[{written}] was", "Linden"), *WEIGHED[1:]]
    figure = read(HIVES.replace("18", written), proposal(values))
    ranges = [(point.low, point.high) for point in figure.points if point.y is None]
    assert ranges == ([ends] if ends else [])


def test_a_false_language_cannot_change_an_english_number():
    values = [value("[1,800] was all", "Linden"), *WEIGHED[1:]]
    figure = read(HIVES.replace("18", "1,800"), proposal(values, language="de"))
    assert figure.points[0].y == 1800


LISTED = """A line chart of the tram.

- 2021: 12
- 2022: 15
- 2023: 19

The ferry is there too. Of 2021 it is enough to say that 30 was reached, and in 2022 hardly 28.
"""
TRAM = [value(f"{x}: [{y}]", x, "tram") for x, y in (("2021", 12), ("2022", 15), ("2023", 19))]
FERRY = [value("[30] was", "2021", "ferry"), value("hardly [28]", "2022", "ferry")]


def test_a_model_adds_a_series_beside_the_rules_own():
    by_rules, figure = read(LISTED), read(LISTED, proposal(TRAM + FERRY))
    assert [(p.span, p.y, p.basis) for p in figure.points[:3]] == [
        (p.span, p.y, p.basis) for p in by_rules.points
    ]
    assert points(figure) >= {("tram", "2021", 12), ("ferry", "2021", 30), ("ferry", "2022", 28)}


def test_a_model_that_misses_the_rules_values_adds_none():
    assert read(LISTED, proposal(FERRY)).points == read(LISTED).points


def test_a_value_of_the_rules_stays_where_a_model_disagrees():
    text = LISTED.replace("of the tram", "of the tram, from 2021 to 2023")
    figure = read(text, proposal([*TRAM[:2], value("2023: [19]", "2021", "tram")]))
    assert figure.points == read(text).points
    assert 'a model reads "19" otherwise' in notices(figure)


def test_a_models_names_give_way_to_the_rules():
    text = (
        "A bar chart of boats by harbour, with sailing boats and motor boats.\n\n"
        "| Harbour | Sail | Motor |\n|---|---|---|\n| Quay | 4 | 9 |\n| Cove | 6 | 2 |\n\n"
        "Add Pier: whoever counts sailing boats there gets as far as 11.\n"
    )
    cells = [("Quay | [4]", "sailing boats", "Quay"), ("4 | [9]", "motor boats", "Quay")]
    cells += [("Cove | [6]", "sailing boats", "Cove"), ("as [11]", "sailing boats", "Pier")]
    figure = read(text, proposal([value(*cell) for cell in cells]))
    assert points(figure) - points(read(text)) == {("Sail", "Pier", 11)}


def test_a_value_that_is_not_borne_out_is_a_gap_and_no_ranking_rests_on_the_rest():
    text = "图表显示销量。东城售出32辆，西城售出27辆，南城售出41辆，北城售出9辆。东城的销量最高。"
    values = [value("售出[32]辆", "东城"), value("售出[27]辆", "西城"), value("售出[9]辆", "北城")]
    wrong = {**value("售出[41]辆", "南城"), "number": "11"}
    said = [claim("东城的销量最高", "highest", "东城")]
    figure = read(text, proposal([*values, wrong], said, language="zh"))
    assert len(figure.points) == 3 and verdicts(figure) == {}
    assert [each.text for each in figure.unplaced] == ["售出41辆"]
