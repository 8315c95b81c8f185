"""Good proposals, spoilt at random. Nothing that is not in the text is ever drawn or accused."""

from pathlib import Path

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from figurebook.model.proposal import Proposal
from figurebook.sources.proposals import read_answers
from tests.grounding.test_values import FERRY, HIVES, LISTED, TRAM, WEIGHED
from tests.proposals import claim, proposal, read, verdicts

GOOD = [
    (file.with_suffix("").read_text("utf-8"), read_answers(file)[0].proposal)
    for file in sorted(Path(__file__).with_name("languages").glob("*.proposals"))
]
GOOD += [
    (text, msgspec.convert(proposal(values, claims), Proposal))
    for text, values, claims in [
        (
            f"{HIVES} Nobody beat Linden.",
            WEIGHED,
            [claim("Nobody beat Linden", "highest", "Linden")],
        ),
        (f"{LISTED}\nThe tram was highest in 2021.", TRAM + FERRY, []),
    ]
]
QUOTES = [(text, item.quote) for text, good in GOOD for item in (*good.values, *good.claims)]


@st.composite
def spoilt(draw):
    """A text; its proposal with one item spoilt; and the same without that item."""
    text, good = draw(st.sampled_from(GOOD))
    field = draw(st.sampled_from([name for name in ("values", "claims") if getattr(good, name)]))
    items = list(getattr(good, field))
    at = draw(st.integers(0, len(items) - 1))
    item = items[at]
    invented = st.text("qxzjk<>&1 ", min_size=3, max_size=9).map(lambda word: f"q{word}x")
    other_number = st.integers(1, 99_999).map(str).filter(lambda number: number not in item.quote)
    changes = [
        st.fixed_dictionaries({"quote": invented}),
        st.fixed_dictionaries(
            {"quote": st.sampled_from([q for own, q in QUOTES if own != text and q not in text])}
        ),
        st.fixed_dictionaries({"number": other_number}),
        other_number.map(lambda number: {"number": number, "quote": f"{item.quote}0{number}"}),
        *(st.fixed_dictionaries({key: invented}) for key in ("x", "series") if field == "values"),
        *(
            st.fixed_dictionaries({key: st.tuples(invented)})
            for key in ("of", "where")
            if field == "claims"
        ),
    ]
    wrong = msgspec.structs.replace(item, **draw(st.one_of(changes)))
    versions = ([*items[:at], *middle, *items[at + 1 :]] for middle in ([wrong], []))
    return text, *(msgspec.to_builtins(good) | {field: msgspec.to_builtins(v)} for v in versions)


@settings(max_examples=150)
@given(spoilt())
def test_a_spoilt_item_counts_for_nothing(case):
    text, wrong, without = case
    figure, allowed = read(text, wrong), (read(text, without), read(text))
    same = [each for each in allowed if each.points == figure.points]
    if any(each.unplaced == figure.unplaced for each in same):
        assert figure.claims in [each.claims for each in same]
    else:  # it left a known gap, and a verdict that the gap could change is withheld
        assert any(verdicts(figure).items() <= verdicts(each).items() for each in same)


@settings(max_examples=100)
@given(st.sampled_from(GOOD), st.data())
def test_shuffled_words_publish_only_the_text_and_remove_nothing(case, data):
    text, good = case
    shuffled = msgspec.to_builtins(good)
    for item in shuffled["values"]:
        key = data.draw(st.sampled_from(["quote", "number", "x", "kept", "kept too"]))
        item[key] = data.draw(st.sampled_from(shuffled["values"])).get(key)
    figure, by_rules = read(text, shuffled), read(text)
    for point in (point for point in figure.points if point.basis == "model"):
        assert point.x_text in text and (point.series or "") in text
        assert any(char.isdigit() for char in text[point.span.start : point.span.end])
    assert all(claim.text in text for claim in figure.claims)
    assert {claim for claim in by_rules.claims if claim.is_finding} <= {*figure.claims}
    if good.language == "en":
        assert {(p.span, p.x, p.y) for p in by_rules.points} <= {
            (p.span, p.x, p.y) for p in figure.points
        }
