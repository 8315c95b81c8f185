"""The description on the page."""

import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from figurebook.model.claim import Claim
from figurebook.model.figure import Figure, Point
from figurebook.model.span import Span
from figurebook.site.links import resolve_link
from figurebook.site.mathml import mathml
from figurebook.site.prose import Prose
from figurebook.text.outline import parse_outline
from tests.sites import ROOT

EMPTY = Figure("", "diagram")
CORPUS = sorted((ROOT / "benchmarks/corpus/descriptions").glob("*.md"))


def rendered(text, figure=EMPTY):
    """As XML, which also proves that the elements nest."""

    def notes(claims):
        return "".join(f'<aside id="{index}"/>' for index, _ in claims)

    html = Prose(figure, lambda href: href, notes).render(parse_outline(text), level=3)
    return ElementTree.fromstring(f"<div>{str(html).replace('<hr>', '<hr/>')}</div>")


def text_of(node):
    return "".join(node.itertext())


def span_of(words, text):
    return Span(text.index(words), text.index(words) + len(words), 1)


def test_lost_nesting_is_restored():
    page = rendered((ROOT / "data/accuracy-by-layer.md").read_text())
    assert "Layer 1: ~32%" in [text_of(item) for item in page.findall(".//ol/li/ul/li/ul/li")]


def test_headings_skip_no_level_and_have_anchors_of_their_own():
    page = rendered("## Left\n\n##### Key Trends\n\nUp.\n\n## Right\n\n### Key Trends\n\nDown.")
    assert [(node.tag, node.get("id")) for node in page.findall(".//*[@id]")] == [
        ("h3", "text-left"),
        ("h4", "text-key-trends"),
        ("h3", "text-right"),
        ("h4", "text-key-trends.2"),
    ]


def test_a_clause_is_marked_across_styles_with_its_value_and_evidence():
    text = "Intro.\n\nSo **Ferry** peaks at 41 in May.\n\nEnd."
    figure = Figure(
        "",
        "line",
        points=(Point(None, "Ferry", "May", "May", 41, span=span_of("41", text)),),
        claims=(Claim("", span_of("Ferry** peaks at 41", text), "contradicted", "", (0,)),),
    )
    line = rendered(text, figure).find("div[aside]")
    assert text_of(line) == "So Ferry peaks at 41 in May."
    assert text_of(line.find(".//mark[@class='contradicted']")) == "Ferry peaks at 41"
    assert text_of(line.find(".//mark/a[@data-points='0']")) == "41"


OVERLAPPED = (
    "# A &amp; *b*\n\n- one **two** [three](https://a.example) $x^2$\n\n|p|q|\n|-|-|\n|4|5|\n"
)
SPANS = st.tuples(st.integers(0, len(OVERLAPPED)), st.integers(1, 30)).map(
    lambda pair: Span(pair[0], min(sum(pair), len(OVERLAPPED)), 1)
)


@given(st.lists(SPANS, max_size=5), st.lists(SPANS, max_size=5))
def test_any_spans_leave_the_text_whole_and_each_claim_with_one_note(values, clauses):
    figure = Figure(
        "",
        "bar",
        points=tuple(Point(None, None, 1, "1", 1, span=span) for span in values),
        claims=tuple(Claim("", span, "supported", "") for span in clauses),
    )
    page = rendered(OVERLAPPED, figure)
    assert text_of(page) == text_of(rendered(OVERLAPPED))
    assert sorted(int(note.get("id")) for note in page.iter("aside")) == list(range(len(clauses)))
    assert page.find(".//a//a") is None


def test_no_word_of_the_corpus_is_lost():
    for path in CORPUS:
        text = path.read_text()
        shown = text_of(rendered(text))
        runs = [run for block in parse_outline(text).walk() for run in block.runs if not run.tex]
        assert [run.text for run in runs if run.text not in shown] == [], path.name
    assert len(CORPUS) > 100


@pytest.mark.parametrize(
    "tex",
    [r"\text{<script>1</script>}", r"\href{javascript:1}{x}", r"\style{top:0}{x}", "{" * 5000],
    ids=["text", "href", "style", "deep"],
)
def test_a_formula_brings_no_markup_of_its_own(tex):
    for node in ElementTree.fromstring(mathml(tex)).iter():
        assert re.fullmatch("m[a-z]+|code", node.tag)
        assert not {"href", "style"} & set(node.attrib)


@pytest.mark.parametrize(
    ("href", "address"),
    [
        ("HTTPS://a.example/", "HTTPS://a.example/"),
        ("../sea/high%20tide.md#top", "../../figures/tide/index.html"),
        ("missing.md", None),
        (" JavaScript:alert(1)", None),
        ("data:text/html,x", None),
        ("//a.example/", None),
    ],
)
def test_links(href, address):
    pages = {"sea/high tide.md": "figures/tide/index.html"}
    assert resolve_link(href, path="land/a.md", pages=pages, root="../../") == address


def test_a_link_within_the_text_is_kept_only_if_it_has_that_heading():
    html = rendered(
        "## Año: Key Trends\n\n[a](#año-key-trends) [b](#Año%20Key%20Trends) [c](#gone)"
    )
    assert [(link.text, link.get("href")) for link in html.findall("p/a")] == [
        ("a", "#text-año-key-trends"),
        ("b", "#text-año-key-trends"),
    ]
