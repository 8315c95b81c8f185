"""No run of words makes the checker raise, or mark something that is not there."""

from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from figurebook.claims.language import lexicon
from figurebook.english.phrases import entries
from figurebook.model.source import Source
from figurebook.pipeline.steps import read_source
from tests.claims.checking import HERE, cases, source_of

FIGURES = sorted(path.stem for path in HERE.glob("figures/*.md"))
NUMBERS = (
    "0|1|2|-3|0.5|40%|~12|1e308|1e-320|2020|10–20|3×|$4M|+7|0%|half|twice|three|,|.|\n- |**:**"
)
KNOWN = st.one_of([st.sampled_from(entries(words)) for words, _ in lexicon.ENTRIES])
EXTRAS = st.one_of(KNOWN, st.sampled_from(NUMBERS.split("|")), st.text(max_size=4))


@cache
def sentences_about(figure):
    return [case.sentence.split(" ") for case in cases() if case.figure == figure]


@st.composite
def garbled(draw):
    """The halves of two real sentences, with words thrown in."""
    figure = draw(st.sampled_from(FIGURES))
    first, second = (draw(st.sampled_from(sentences_about(figure))) for _ in range(2))
    words = first[: draw(st.integers(0, len(first)))] + second[draw(st.integers(0, len(second))) :]
    for extra in draw(st.lists(EXTRAS, max_size=4)):
        words.insert(draw(st.integers(0, len(words))), extra)
    return figure, " ".join(words)


@settings(max_examples=100)
@given(garbled())
def test_garbled_sentences_give_sound_claims(garble):
    base = source_of(garble[0])
    source = Source(f"{base.text}\n{garble[1]}\n", table=base.table)
    figure = read_source(source).figure
    for claim in figure.claims:
        assert 0 <= claim.span.start < claim.span.end <= len(source.text)
        assert claim.text
        assert claim.evidence.endswith(".")
        assert all(0 <= index < len(figure.points) for index in claim.points)
        assert claim.points or claim.verdict == "unverifiable"
    spans = [claim.span for claim in figure.claims]
    assert spans == sorted(spans)
