import re

import pytest

from tests.claims.checking import HERE, claims_of, source_of

MANUAL = (HERE.parents[1] / "docs" / "claims.md").read_text("utf-8")
EXAMPLE = re.compile(r"^\| \w+ \| (.+\.) \| (supported|contradicted) \| (.+) \|$", re.MULTILINE)
EXAMPLES = EXAMPLE.findall(MANUAL)


def test_the_manual_shows_the_values_that_its_examples_are_tried_on():
    text = source_of("transit").text
    assert text[text.index("| Year") :] in MANUAL
    assert EXAMPLES


@pytest.mark.parametrize(("sentence", "verdict", "evidence"), EXAMPLES)
def test_each_example_in_the_manual_is_what_a_user_gets(sentence, verdict, evidence):
    (claim,) = claims_of(sentence, source_of("transit"))
    assert (claim.verdict, claim.evidence) == (verdict, evidence)
