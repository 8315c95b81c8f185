"""Each production supports a true sentence and contradicts a false one, which no other would."""

import pytest

from figurebook.claims import verdicts
from tests.claims.checking import claims_of, source_of

EXAMPLES = {  # a figure, and a sentence with a true and a false ending
    "value": ("transit", "Ferry carried {} million in 2019.", "47", "57"),
    "extent": ("transit", "Ferry ranges from {} million.", "21 to 47", "28 to 47"),
    "polarity": ("changes", "{} is negative.", "Mixers", "Toasters"),
    "parts": ("spending", "The pie has {} slices.", "six", "five"),
    "comparison": ("transit", "In 2022, Bus leads Tram by {} million.", "14", "19"),
    "ratio": ("spending", "Transport is {} times Clothing.", "three", "four"),
    "change_against": ("latency", "At 16 threads, Ring {} by 67% versus Mutex.", "falls", "rises"),
    "against_peak": ("transit", "In 2022, Ferry is {} million below its peak.", "12", "17"),
    "chain": ("transit", "In 2022, {}.", "Bus > Tram > Ferry", "Bus > Ferry > Tram"),
    "comparison_of_two": ("index", "In 2022, Ashby leads by {}.", "23", "31"),
    "difference": ("transit", "In 2022, Bus and Tram differ by {} million.", "14", "19"),
    "likeness": ("transit", "Ferry and Tram are similar in {}.", "2020", "2017"),
    "crossing": ("transit", "Tram overtakes Ferry in {}.", "2021", "2019"),
    "correlation": ("scatter", "Range is {} correlated with price.", "positively", "negatively"),
    "greatest_change": ("transit", "{} shows the largest increase.", "Tram", "Bus"),
    "spread": ("transit", "Bus and Tram are furthest apart in {}.", "2017", "2022"),
    "superlative": ("transit", "In 2022, {} is the lowest.", "Ferry", "Tram"),
    "peak": ("transit", "Ferry peaks in {}.", "2019", "2018"),
    "leader": ("models", "{} leads on Trivia.", "Kestrel", "Heron-2B"),
    "placing": ("models", "On Trivia, {} ranks second.", "Heron-9B", "Heron-2B"),
    "follower": ("spending", "Housing is the largest, followed by {}.", "Food", "Leisure"),
    "likewise": ("transit", "Ferry peaks in 2019, Tram in {}.", "2022", "2021"),
    "trend": ("transit", "Tram {} from 2020 to 2022.", "rises", "falls"),
    "shape": ("transit", "{} is stable.", "Bus", "Tram"),
    "passage": ("transit", "Tram rose from 12 in 2017 to {} in 2022.", "48", "42"),
    "arrival": ("transit", "Ferry drops to {} million in 2020.", "21", "25"),
    "change": ("transit", "Tram grew by {} million in 2022.", "15", "19"),
}


def last_verdict(figure, sentence):
    return [claim.verdict for claim in claims_of(sentence, source_of(figure))][-1:]


@pytest.mark.parametrize("production", verdicts.PRODUCTIONS, ids=lambda p: p.read.__name__)
def test_a_production_decides_both_ways(production, monkeypatch):
    figure, sentence, true, false = EXAMPLES[production.read.__name__]
    assert last_verdict(figure, sentence.format(true)) == ["supported"]
    assert last_verdict(figure, sentence.format(false)) == ["contradicted"]
    others = [other for other in verdicts.PRODUCTIONS if other is not production]
    monkeypatch.setattr(verdicts, "PRODUCTIONS", others)
    assert last_verdict(figure, sentence.format(false)) != ["contradicted"]
