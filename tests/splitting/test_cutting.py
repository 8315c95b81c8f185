import base64
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from figurebook.model.source import Source
from figurebook.splitting.split import sources_of_text
from tests.finding import find, picture
from tests.sites import ROOT

DOCUMENTS = ROOT / "benchmarks" / "documents"
EXPECTED = json.loads((DOCUMENTS / "expected.json").read_text("utf-8"))
CASES = (ROOT / "tests" / "splitting" / "cases.txt").read_text("utf-8").split("\n=== ")[1:]


def sources_of(text):
    return [item for item in sources_of_text(text) if isinstance(item, Source)]


def assert_true_lines(source, text):
    lines = text.split("\n")
    for number, line in zip(source.lines, source.text.split("\n"), strict=False):
        assert not line or line in lines[number - 1]


@pytest.mark.parametrize("folder", ["data", "benchmarks/corpus/descriptions"])
def test_a_single_description_stays_whole(folder):
    paths = list((ROOT / folder).glob("*.md"))
    texts = {path.name: re.sub(r"<!-- Page.*\n?", "", path.read_text("utf-8")) for path in paths}
    found = find(ROOT / folder).sources
    assert sorted((source.path, source.text) for source in found) == sorted(texts.items())
    for source in found:
        assert_true_lines(source, (ROOT / folder / source.path).read_text("utf-8"))


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.endswith(".md")])
def test_a_document_gives_its_figures_in_order(name):
    sources = find(DOCUMENTS / name).sources
    for position, (source, expected) in enumerate(zip(sources, EXPECTED[name], strict=True), 1):
        assert source.position == position
        assert expected["title_has"].lower() in (source.caption or source.text).lower()
        assert source.incidental == (expected["kind"] == "diagram")
        assert_true_lines(source, (DOCUMENTS / name).read_text("utf-8"))


def test_a_document_is_a_section_and_reports_undescribed_pictures():
    found = find(DOCUMENTS / "docling.md")
    assert found.slugs == ["docling-picture-1", "docling-1", "docling-2"]
    title = "Runoff and Surface Temperature on Four Experimental Roofs"
    assert {(source.section, source.document) for source in found.sources} == {(title, title)}
    assert found.said == [
        "notice docling.md:41: this picture has no description; "
        "Docling adds them with --enrich-picture-description"
    ]


@pytest.mark.parametrize(
    ("name", "description", "option"),
    [
        ("docling.md", r"<!--<annotation.*?<annotation/>-->", "--enrich-picture-description"),
        ("marker.md", r"<!-- Image.*?-->|Image /page[^\n]*", "--use_llm"),
        ("mineru.md", r"<details>.*?</details>", "--tier advanced"),
        ("azure.md", r"<!-- FigureContent.*?-->", "vision model"),
    ],
)
def test_a_document_without_descriptions_gives_only_advice(name, description, option):
    text = re.sub(description, "", (DOCUMENTS / name).read_text("utf-8"), flags=re.S)
    (warning,) = sources_of_text(text)
    assert (warning.level, option in warning.message) == ("warning", True)


def test_docling_by_default_marks_nothing_and_embeds_megabytes(tmp_path):
    image = picture() + bytes(4_000_000)
    link = f"![Image](data:image/png;base64,{base64.b64encode(image).decode()})"
    text = re.sub(r"<!--<annotation.*?>-->", "", (DOCUMENTS / "docling.md").read_text("utf-8"))
    found = find(tmp_path, {"docling.md": text.replace("<!-- image -->", link)})
    marked = find(DOCUMENTS / "docling.md")
    assert found.said == marked.said
    for source, wanted in zip(found.sources, marked.sources, strict=True):
        assert (source.text, source.lines) == (wanted.text, wanted.lines)
        assert source.caption == wanted.caption
    assert found.sources[2].image.content == picture()


@pytest.mark.parametrize("case", CASES, ids=[case.split("\n")[0] for case in CASES])
def test_cases(case):
    text, expected = case.split("\n", 1)[1].rsplit("\n-->>\n", 1)
    found = []
    for item in sources_of_text(text):
        if not isinstance(item, Source):
            found.append(f"{item.level} {item.line}: {item.message}")
        elif item.text == text:
            found.append("whole")
        else:
            assert_true_lines(item, text)
            words = item.text.split()
            name = item.slug.removeprefix("description-")
            found.append(f"{name} | {item.caption} | {' '.join(words[:3])} ... {words[-1]}")
    assert found == expected.strip().split("\n")


FRAGMENTS = [
    *("<::", "::>", "> Image description.", "| a | 1 |\n|---|---|", "Source: F", "Table 1: G"),
    *(
        "<figure>",
        "</figure>",
        "<!-- image -->",
        "![](_page_1_Figure_2.jpeg)",
        "![a](b.png)",
        "---",
    ),
    *('<!--<annotation kind="description">-->', "<!--<annotation/>-->", "<!-- Image Description:"),
    *(
        "-->",
        "<figcaption>Figure 1: A</figcaption>",
        "Figure 2: B",
        "# Abstract",
        "## Bar Chart: C",
    ),
    *(
        "## Pie Chart: D",
        "### Overview",
        "The image is a chart.",
        "bar chart",
        "This is a pie chart of 3 and 5",
        "Image /page/1/Figure/2 description: 7",
        "(a) E",
        "```",
        "",
        "",
        "- a",
    ),
]


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("\n".join))
def test_any_mix_of_markup_keeps_its_lines(text):
    sources = sources_of(text)
    assert len({source.slug for source in sources}) == len(sources)
    for source in sources:
        assert_true_lines(source, text)
