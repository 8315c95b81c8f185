import pytest
from hypothesis import given
from hypothesis import strategies as st

from figurebook.text.outline import parse_outline
from figurebook.text.sentences import sentences


def drawn(block, depth=-1):
    own = ["  " * depth + block.text] if block.text else []
    return own + [line for child in block.children for line in drawn(child, depth + 1)]


@pytest.mark.parametrize(
    ("text", "outline"),
    [
        ("# A\nOne.\n## B\nTwo.\n# C", ["A", "  One.", "  B", "    Two.", "C"]),
        ("- **A**:\n- x: 1\n- **B**:\n- x: 2", ["A:", "  x: 1", "B:", "  x: 2"]),
        ("**Left**\n• x: 1\n\n**Right**\n• x: 2", ["Left", "  x: 1", "Right", "  x: 2"]),
        ("### Data Values: - a: 1 - b: 2", ["Data Values:", "  a: 1", "  b: 2"]),
        ("```markdown\n# A\n- x: 1\n```", ["A", "  x: 1"]),
        ("It is $5 \\times 10^{-3}$, or $5 to $7.", ["It is 5 × 10⁻³, or $5 to $7."]),
        ("<figure>\nA `<figure>` tag.\n</figure>", ["A <figure> tag."]),
        (
            "This sentence was wrapped by an editor at the\nmargin of its window.",
            ["This sentence was wrapped by an editor at the margin of its window."],
        ),
    ],
)
def test_outline(text, outline):
    assert drawn(parse_outline(text)) == outline


def test_sentences_do_not_end_at_abbreviations_decimals_or_in_names():
    (block,) = parse_outline('It is approx. 2.5, vs. 3. The "Val. Loss" line falls. Done').children
    assert [sentence.text for sentence in sentences(block)] == [
        "It is approx. 2.5, vs. 3.",
        'The "Val. Loss" line falls.',
        "Done",
    ]


def test_lines_are_those_of_the_file():
    first, second = parse_outline("- a\n- b", lines=(40, 47)).children
    assert (first.runs[0].span.line, second.runs[0].span.line) == (40, 47)


WORDS = st.sampled_from(
    ["oak", "12.5", "**elm**", "*ash*", "`yew`", "[fir](u)", "é", "a: 1", "(b)"]
)
LINES = st.tuples(
    st.sampled_from(["", "- ", "  - ", "# ", "> ", "1. "]), st.lists(WORDS, min_size=1)
)


@given(st.lists(LINES, max_size=8))
def test_each_run_knows_where_it_stood(lines):
    text = "\n".join(margin + " ".join(words) for margin, words in lines)
    runs = [run for block in parse_outline(text).walk() for run in block.runs if run.text.strip()]
    assert [text[run.span.start : run.span.end] for run in runs] == [run.text for run in runs]
    assert [text.count("\n", 0, r.span.start) + 1 for r in runs] == [r.span.line for r in runs]
    assert "".join(run.text for run in runs).count("oak") == text.count("oak")


def test_indented_lines_under_a_key_and_then_prose_are_not_yaml():
    text = "chart:\n" + "    one line of several words\n" * 40 + "\nThe end."
    blocks = list(parse_outline(text).walk())
    assert "code" not in {block.kind for block in blocks}
    assert blocks[-1].text == "The end."
