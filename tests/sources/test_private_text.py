import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import figurebook
from figurebook.sources.private_text import public_part
from tests.finding import find

CHART = "A bar chart of eggs.\n\n- Hens: 40\n- Ducks: 12\n"
GUESS = "The image is a pie chart, I think.\n\n- Hens: 99\n- Geese: 3\n\nDucks lay most.\n"


@pytest.mark.parametrize(
    "text",
    [
        f"<think>\n{GUESS}</think>\n{CHART}",
        f"<think>{GUESS}</think>{CHART}",
        f"<Thinking>{GUESS}</Thinking>\n{CHART}",
        f"&lt;think&gt;{GUESS}&lt;/think&gt;\n{CHART}",
        f"{GUESS}</think>\n{CHART}",
        f"<!-- a note -->\n{GUESS}Done. </think> {CHART}".replace("> A", ">A"),
        f"{CHART}<!--\n## Figure 2: Geese\n{GUESS}-->\n",
        CHART.replace("- Ducks", "<!-- - Geese: 3 -->\n[//]: # (ask Ann)\n- Ducks"),
        CHART.replace("40", "40<!-- or\n99? -->"),
    ],
)
def test_comments_and_reasoning_are_gone_and_lines_stay_true(tmp_path, text):
    found = find(tmp_path, {"a.md": text, "b.jsonl": json.dumps({"text": text})})
    assert ([source.text for source in found.sources], found.said) == ([CHART] * 2, [])
    (figure,) = figurebook.read(text)
    assert [(p.y, f"{p.y:g}" in text.split("\n")[p.line - 1]) for p in figure.points] == [
        (40, True),
        (12, True),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "The reply is wrapped in <think> and </think>\ntags.",
        "Each step ends with `</think>`, and a comment opens with `<!--`, not `-->`.",
        'The box is labelled "</think>".',
        "Input <!-- feedback",
    ],
)
def test_a_text_may_speak_of_the_marks(text):
    assert public_part(text).text == text


@pytest.mark.parametrize("opening", ["<think>", "<!--"])
def test_what_is_never_closed_is_left_out_and_reported(tmp_path, opening):
    found = find(tmp_path, {"a.md": f"{CHART}{opening}\n{GUESS}"})
    assert found.sources[0].text == CHART
    assert found.said[0].startswith("warning a.md:5: this comment or <think> is never closed")


def test_an_introduction_that_is_cut_short_by_a_comment_says_so(tmp_path):
    (said,) = find(tmp_path, {"README.md": "Hello\n<!-- draft\nGoodbye", "a.md": CHART}).said
    assert said.startswith("warning README.md:2: this comment or <think> is never closed")


def test_a_comment_in_a_files_title_stays_out_of_its_section(tmp_path):
    figures = "## Figure 1\n\n- Oak: 4\n\n## Figure 2\n\n- Elm: 3\n"
    found = find(tmp_path, {"a.md": f"---\ntitle: Trees <!-- ask Ann -->\n---\n{figures}"})
    assert {(source.section, source.document) for source in found.sources} == {("Trees", "Trees")}


@pytest.mark.parametrize("above", ["## Figure {0}", "Figure {0}: Eggs\n\n<!-- image -->", "---"])
def test_reasoning_without_an_opening_costs_no_other_figure(above):
    answer = "This is a bar chart.\n\n- Hens: 4{0}\n- Ducks: 1{0}\n"
    parts = (f"{above}\n\n{GUESS}</think>\n\n{answer}\n".format(n) for n in (1, 2))
    figures = figurebook.read("".join(parts))
    assert [[point.y for point in figure.points] for figure in figures] == [[41, 11], [42, 12]]


@given(st.lists(st.sampled_from(["<!--", "-->", "<think>", "</think>", "\n", "\n", "word"])))
def test_every_word_that_is_kept_knows_its_line(parts):
    text = "".join(f"w{n};" if part == "word" else part for n, part in enumerate(parts))
    public = public_part(text)
    for number, line in zip(public.lines, public.text.split("\n"), strict=True):
        assert not line.startswith("w") or line.split(";")[0] in text.split("\n")[number]
