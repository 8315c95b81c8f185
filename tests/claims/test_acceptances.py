import pytest

from figurebook.model.settings import Acceptance, Overrides
from figurebook.model.source import Source
from figurebook.pipeline.steps import read_source
from tests.claims.checking import source_of

SENTENCES = "Ferry peaks in 2018. Tram rises every year. Bus is always above Ferry."


def accepting(quote):
    overrides = Overrides(accept=(Acceptance(quote, "As in the paper."),))
    text = f"{source_of('transit').text}\n{SENTENCES}\n"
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


@pytest.mark.parametrize("quote", ["Ferry sinks", "Bus is always above Ferry", "ises ever", "..."])
def test_an_acceptance_that_matches_no_contradiction_is_a_warning(quote):
    figure = accepting(quote)
    (warning,) = figure.diagnostics
    assert (warning.level, warning.path) == ("warning", "transit.md")
    assert f'"{quote}" matches no contradiction' in warning.message
    assert not any(claim.accepted for claim in figure.claims)


def test_a_figure_without_values_still_warns_of_its_acceptance():
    overrides = Overrides(accept=(Acceptance("is highest", "Known."),))
    figure = read_source(Source("A photograph of a ferry.\n", overrides=overrides)).figure
    assert any("matches no contradiction" in remark.message for remark in figure.diagnostics)
