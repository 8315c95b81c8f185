import pytest

from tests.proposals import claim, notices, proposal, read, value, verdicts

TABLE = [
    ["Year", "Running cost (million €)", "Fares taken (million €)"],
    ["2021", "40", "20"],
    ["2022", "50", "45"],
    ["2023", "44", "60"],
]
COST, FARES = "Running cost", "Fares taken"
OPENING = "Von 2021 über 2022 bis 2023 zeigt die Grafik, was an Cost und Fares zusammenkam. "


def verdict(clause, proposed, opening=OPENING):
    figure = read(f"{opening}{clause}.", proposal(claims=[proposed], language="de"), TABLE)
    return next((c.verdict for c in figure.claims if c.by_model), None)


@pytest.mark.parametrize(
    ("clause", "says", "of", "more", "holds"),
    [
        ("Es waren [50 Millionen]", "value", [COST, "2022"], {}, True),
        ("Es waren [45 Millionen]", "value", [COST, "2022"], {}, False),
        ("Es waren über [41]", "value", [COST, "2022"], {"relation": "above"}, True),
        ("Stets [40 bis 50]", "value", [COST], {"always": True}, True),
        ("Stets [42 bis 50]", "value", [COST], {"always": True}, False),
        ("Zusammen [125]", "value", [FARES], {"computed": "total"}, True),
        ("Höchstens [44]", "value", [COST], {"computed": "highest"}, False),
        ("Das war der Rekord", "highest", ["2022"], {"where": [COST]}, True),
        ("Das war der Rekord", "highest", ["2022"], {"where": [FARES]}, False),
        ("Das wuchs am meisten", "highest", [FARES], {"computed": "change"}, True),
        ("Da war eine Delle", "dip", ["2022"], {"where": [COST]}, False),
        ("Das lag darüber", "higher", [FARES, "2023"], {"than": [COST]}, True),
        ("Das lag immer darüber", "higher", [FARES], {"than": [COST], "always": True}, False),
        (
            "Das war [2] mal so viel",
            "higher",
            [COST, "2021"],
            {"than": [FARES], "times": True},
            True,
        ),
        ("Das stieg um [10 Prozent]", "rises", [COST], {}, True),
        ("Das stieg um [30 %]", "rises", [COST], {}, False),
        ("Das sank", "falls", [COST], {"start": "2022", "end": "2023"}, True),
        ("Das stieg stetig", "rises steadily", [COST], {}, False),
        ("Das blieb gleich", "flat", [FARES], {}, False),
    ],
)
def test_the_arithmetic_gives_the_verdict(clause, says, of, more, holds):
    proposed = claim(clause, says, *of, **more)
    assert verdict(proposed["quote"], proposed) == ("supported" if holds else "contradicted")


@pytest.mark.parametrize(
    "proposed",
    [
        claim("Es waren [45]", "value", COST, "2022"),
        {**claim("Es waren", "value", COST, "2022"), "number": "2021"},
        claim("Es waren [50]", "value", "Wages", "2022"),
        claim("Es waren [50]", "value", FARES, "2022"),
        claim("Es waren [50]", "value", COST, "2023"),
    ],
)
def test_a_name_or_number_that_is_not_in_its_scope_accuses_nobody(proposed):
    opening = "Fares und 2023 stehen hier.\n\nSeit 2021 geht es um Cost, nun um 2022. "
    assert verdict("Es waren 50", proposed, opening) is None


def test_a_verdict_of_the_rules_stands():
    text = "Running cost was highest in 2023, and Fares taken was 60 in 2023."
    rigged = [
        claim("Running cost was highest in 2023", "highest", "2023", where=[FARES]),
        claim("Fares taken was [60] in 2023", "value", COST, "2023"),
    ]
    figure = read(text, proposal(claims=rigged), TABLE)
    assert verdicts(figure) == verdicts(read(text, table=TABLE))
    assert sorted(verdicts(figure).values()) == ["contradicted", "supported"]
    assert notices(figure).count("the rules' verdict stands") == 2


def test_the_user_may_dismiss_what_a_model_read():
    text = f"---\ndismiss:\n  - claim: Das sank\n---\n{OPENING}Das sank."
    (found,) = read(text, proposal(claims=[claim("Das sank", "falls", FARES)]), TABLE).claims
    assert found.by_model and found.dismissed


@pytest.mark.parametrize(
    "proposed",
    [claim("Das stieg stetig", "rises steadily", COST, start="2021"), claim("Das sank", "falls")],
)
def test_an_open_phase_or_an_unnamed_series_accuses_nobody(proposed):
    assert verdict(proposed["quote"], proposed) is None


def test_no_verdict_rests_on_a_value_that_the_model_and_the_rules_place_differently():
    clause = "North hat die Nase vorn"
    text = f"A bar chart of the sales.\n\n- North: 5\n- South: 9\n- East: 7\n- West: 2\n\n{clause}."
    agreed = [value("East: [7]", "East"), value("West: [2]", "West")]
    said = [claim(clause, "highest", "North")]

    def by_model(*values):
        figure = read(text, proposal(values, said))
        return [each.verdict for each in figure.claims if each.by_model]

    assert by_model(value("North: [5]", "North"), value("South: [9]", "South"), *agreed) == [
        "contradicted"
    ]
    assert by_model(value("South: [9]", "North"), *agreed) == []
