import pytest

from figurebook.model.claim import Claim
from figurebook.model.span import Span
from figurebook.site.quotes import quotes
from figurebook.text.outline import parse_outline


def quote(text, clause):
    span = Span(text.index(clause), text.index(clause) + len(clause), 1)
    [found] = quotes(parse_outline(text), [Claim(clause, span, "supported", "")])
    return found


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Oat is flat. Rye **dips**, then recovers in May. So it ends.",
            ("Rye dips, then ", " in May.", ""),
        ),
        ("Rye vs. oat: it recovers", ("Rye vs. oat: it ", "", "")),
        ("- **Rye (blue):**\n  - It recovers.\n- Oat", ("It ", ".", "Rye (blue)")),
        ("# Trends\n\nAt $x^2$ it recovers!", ("At x² it ", "!", "Trends")),
    ],
)
def test_a_clause_is_quoted_in_its_sentence(text, expected):
    assert quote(text, "recovers") == expected


def test_a_long_sentence_is_cut_between_words():
    found = quote("slowly " * 40 + "recovers" + " again" * 40, "recovers")
    assert (found.before, found.after) == ("…" + "slowly " * 12, " again" * 14 + "…")
