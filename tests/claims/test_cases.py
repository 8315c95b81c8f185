import pytest

from tests.claims.checking import OUTCOMES, cases, claims_of, outcome_of, source_of


@pytest.mark.parametrize("case", cases(), ids=lambda case: f"{case.figure}.txt:{case.line}")
def test_a_sentence_gets_its_verdict(case):
    claims = claims_of(case.sentence, source_of(case.figure))
    assert outcome_of(claims) in OUTCOMES[case.outcome], claims
    if case.evidence:
        assert case.evidence in [claim.evidence for claim in claims]
