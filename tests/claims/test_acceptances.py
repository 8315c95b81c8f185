import pytest

from figurebook.model.settings import Acceptance, Dismissal, Overrides
from figurebook.model.source import Source
from figurebook.pipeline.steps import read_source
from tests.claims.checking import source_of

SENTENCES = "Ferry peaks in 2018. Tram rises every year. Bus is always above Ferry."


def accepting(quote, sentences=SENTENCES, dismiss=()):
    overrides = Overrides(accept=(Acceptance(quote, "As in the paper."),), dismiss=dismiss)
    text = f"{source_of('transit').text}\n{sentences}\n"
    return read_source(Source(text, "transit.md", overrides=overrides)).figure


@pytest.mark.parametrize(
    "quote", ["rises every year", "TRAM  rises\nevery year.", "“Tram rises every year”, they say"]
)
def test_an_accepted_contradiction_keeps_its_verdict_and_is_no_finding(quote):
    figure = accepting(quote)
    (accepted,) = [claim for claim in figure.claims if claim.accepted]
    assert (accepted.text, accepted.verdict) == ("Tram rises every year", "contradicted")
    assert accepted.accepted == "As in the paper."
    assert not accepted.is_finding
    assert not figure.diagnostics


@pytest.mark.parametrize("quote", ["Ferry sinks", "ises ever", "..."])
def test_an_acceptance_that_matches_no_contradiction_is_a_warning(quote):
    figure = accepting(quote)
    (warning,) = figure.diagnostics
    assert (warning.level, warning.path, warning.private) == ("warning", "transit.md", True)
    assert f'"{quote}" matches no contradiction' in warning.message
    assert not any(claim.accepted for claim in figure.claims)


def test_a_figure_without_values_still_warns_of_its_acceptance():
    overrides = Overrides(accept=(Acceptance("is highest", "Known."),))
    figure = read_source(Source("A photograph of a ferry.\n", overrides=overrides)).figure
    assert any("matches no contradiction" in remark.message for remark in figure.diagnostics)


def findings(figure):
    return [claim.text for claim in figure.claims if claim.is_finding]


def test_an_acceptance_whose_words_are_no_longer_contradicted_is_a_notice():
    (notice,) = accepting("Bus is always above Ferry").diagnostics
    assert notice.level == "notice"
    assert "is not contradicted" in notice.message


def test_words_that_match_several_contradictions_cover_none_and_list_them():
    figure = accepting("Tram", "Tram rises every year. Tram peaks in 2018.")
    assert findings(figure) == ["Tram rises every year", "Tram peaks in 2018"]
    (warning,) = figure.diagnostics
    assert warning.level == "warning"
    assert all(f'"{clause}"' in warning.message for clause in findings(figure))


def test_a_whole_clause_covers_its_repeats_and_no_longer_clause():
    sentences = (
        "Tram rises every year. Tram rises every year from 2018 to 2021.\n\nTram rises every year."
    )
    figure = accepting("Tram rises every year", sentences)
    assert sum(bool(claim.accepted) for claim in figure.claims) == 2
    assert findings(figure) == ["Tram rises every year from 2018 to 2021"]
    assert not figure.diagnostics


def test_a_sign_is_part_of_the_words():
    figure = accepting("Tram is always below -5", "Tram is always below 5.")
    assert findings(figure) == ["Tram is always below 5"]


def test_a_dismissal_beats_an_acceptance_and_is_no_finding():
    figure = accepting("rises every year", "Tram rises every year.", (Dismissal("Tram rises"),))
    (claim,) = [claim for claim in figure.claims if claim.dismissed]
    assert (claim.accepted, claim.is_finding) == (None, False)
