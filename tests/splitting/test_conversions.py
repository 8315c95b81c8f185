"""Converters' forms. docling/ holds one invented report, as docling-core 2.108 exports it."""

import base64
import json

import pytest

from figurebook.pipeline.steps import read_source
from tests.finding import find, picture
from tests.sites import FERRIES, ROOT, contents

FORMS = ROOT / "tests/splitting/forms"
EXPECTED = json.loads((FORMS / "expected.json").read_text("utf-8"))
DOCLING = {name: data.decode() for name, data in contents(ROOT / "tests/splitting/docling").items()}
MARKDOWN, JSON = DOCLING["meta.md"], DOCLING["meta.json"]
SLUGS = ["a-picture-1", "a-1", "a-2", "a-3"]
TABLE = "| Month | Bees |\n|---|---|\n| May | 4 |\n| June | 9 |"


def values(source):
    return [point.y for point in read_source(source).figure.points]


@pytest.mark.parametrize("name", EXPECTED)
def test_each_form_gives_its_figures(name):
    figures = filter(None, map(values, find(FORMS / "inputs" / name).sources))
    assert list(map(sorted, figures)) == list(map(sorted, EXPECTED[name]["figures"]))


@pytest.mark.parametrize("name", sorted(DOCLING))
def test_docling_gives_the_same_figures_in_every_form(tmp_path, name):
    found = find(tmp_path, {f"a.{name.partition('.')[2]}": DOCLING[name]})
    assert found.slugs == SLUGS
    assert [(s.label, s.caption, s.overrides.credit, values(s)) for s in found.sources] == [
        ("Figure", None, None, []),
        ("Figure", "Crop by vegetable.", "the plot holders' diaries.", [31, 58, 12]),
        ("Exhibit", "Water used by month.", None, [210, 340, 505]),
        ("Figure", "Plots by use.", None, [70, 20, 10]),
    ]
    assert {source.document for source in found.sources} == {"Allotment yields"}
    assert not any("Leeks may" in source.text or "Slugs" in source.text for source in found.sources)


def spans(text):
    return [{"type": "text", "content": text}]


URL = "data:image/png;base64," + base64.b64encode(picture()).decode()
CAPTION, BODY, ANCHOR = "Figure 2: Bees", "We opened 3 hives.", f"<a id='{'a' * 36}'></a>\n\n"
CHART = {"type": "chart", "sub_type": "bar"}
MISTRAL_PAGE = {
    "index": 4,
    "markdown": f"{BODY}\n\n![img-0.jpeg](img-0.jpeg)\n\n{CAPTION}\n\nSource: Ann",
    "images": [
        {
            "id": "img-0.jpeg",
            "image_base64": URL,
            "image_annotation": json.dumps({"image_type": "bar", "values": TABLE}),
        }
    ],
}
OTHERS = {
    "a_content_list.json": [
        {"type": "text", "text": BODY, "page_idx": 0},
        {"type": "table", "table_body": TABLE, "table_caption": ["Table 1"], "page_idx": 1},
        CHART | {"content": TABLE, "img_path": "images/b.png", "page_idx": 4}
        | {"chart_caption": [CAPTION], "chart_footnote": ["Source: Ann"]},
    ],
    "a_content_list_v2.json": [
        [{"type": "paragraph", "content": {"paragraph_content": spans(BODY)}}], [], [], [],
        [CHART | {"content": {
            "content": TABLE, "image_source": {"path": "images/b.png"},
            "chart_caption": spans(CAPTION), "chart_footnote": spans("Source: Ann"),
        }}],
    ],
    "a_parse_output.json": {"chunks": [
        {"markdown": ANCHOR + text, "grounding": {"page": 4}}
        for text in (BODY, f"<::{TABLE}\n: bar chart::>", f"{CAPTION}. Source: Ann")
    ]},
    "a.json": {"pages": [MISTRAL_PAGE]},
}  # fmt: skip


@pytest.mark.parametrize("name", OTHERS)
def test_json_gives_a_figure_its_caption_page_credit_and_image(tmp_path, name):
    files = {name: json.dumps(OTHERS[name], indent=1), "images/b.png": picture()}
    (source,), _ = find(tmp_path, files)
    assert (source.slug, source.caption[:4], source.page) == ("a-2", "Bees", 5)
    assert (source.overrides.credit, source.kind_hint[:3], values(source)) == ("Ann", "bar", [4, 9])
    assert bool(source.image) == ("parse" not in name)
    assert "| May | 4 |" in files[name].split("\n")[source.first_line - 1] or name == "a.json"


def test_both_forms_are_built_once_from_the_markdown_as_it_was_edited(tmp_path):
    edited = MARKDOWN.replace("Kale: 12", "Kale: 14").replace("The image is a pie", "A round pie")
    last = edited.index("Figure 3"), edited.index("## References")
    found = find(tmp_path, {"a.md": edited[: last[0]] + edited[last[1] :], "a.json": JSON})
    assert [(s.slug, s.path, s.page) for s in found.sources] == [
        (slug, "a.md", page) for page, slug in enumerate(SLUGS[:3], 1)
    ]
    assert values(found.sources[1]) == [31, 58, 14]


def test_json_finds_what_the_markdown_leaves_unmarked(tmp_path):
    texts = {"a.md": MARKDOWN.replace("Pie chart\n", ""), "a.json": JSON}
    files = {
        name: text.replace("The image is a pie", "It is a pie") for name, text in texts.items()
    }
    assert find(tmp_path, {"a.md": files["a.md"]}).slugs == SLUGS[:3]
    *_, source = find(tmp_path, files).sources
    assert (source.slug, values(source)) == ("a-3", [70, 20, 10])
    assert files["a.md"].split("\n")[source.first_line - 1] == source.text.strip()


def test_markdown_with_no_descriptions_takes_those_of_its_json(tmp_path):
    files = {"a.md": MISTRAL_PAGE["markdown"], "a.json": json.dumps(OTHERS["a.json"])}
    found = find(tmp_path, files)
    assert ([values(source) for source in found.sources], found.said) == ([[4, 9]], [])


@pytest.mark.parametrize(
    "hiding",
    [
        {"site.toml": 'exclude = ["a.md"]'},
        {"site.toml": 'exclude = ["*.json"]'},
        {"site.toml": "figures.a.hidden = true"},
        {".gitignore": "a.md"},
        {"a.md": f"---\nhidden: true\n---\n{MARKDOWN}"},
        {"a.md": f"<!--\n{MARKDOWN.replace('<!-- image -->', '')}-->"},
    ],
)
def test_hiding_either_form_hides_both(tmp_path, hiding):
    found = find(tmp_path, {"a.md": MARKDOWN, "a.json": JSON, "b.md": FERRIES} | hiding)
    assert [source.slug for source in found.sources if source.text.strip()] == ["b"]


def test_other_json_is_not_read_and_takes_no_slug(tmp_path):
    files = {"a.json": '[{"text": "A bar chart."}]', "b.json": "{broken", "a.csv": "k,v\np,1"}
    found = find(tmp_path, files)
    assert (found.slugs, found.said) == (["a"], [])


@pytest.mark.parametrize(
    ("broken", "says"),
    [
        (JSON[:-50], "not valid JSON"),
        (JSON.replace('"furniture":', '"x":' + "[" * 100_000), "too deeply nested"),
        (JSON.replace("#/pictures/1", "#/pictures/99"), "a field is missing"),
        (JSON.replace('"page_no":2', '"page_no":"two"'), "of another type"),
        (JSON.replace('"num_rows":4', '"num_rows":4000000000'), "over the limit"),
    ],
    ids=range(5),
)
def test_bad_json_costs_only_itself(tmp_path, broken, says):
    found = find(tmp_path, {"a.json": broken, "b.md": FERRIES})
    (said,) = found.said
    assert (found.slugs, said.startswith("error a.json"), says in said) == (["b"], True, True)


def test_chart_js_gives_titles_and_pairs(tmp_path):
    scales = {"x": {"title": {"text": "Age"}}, "y": {"title": {"text": "Mass (g)"}}}
    pairs = [{"x": 1, "y": 4}, {"x": 1, "y": 5}, {"x": 3, "y": 9}]
    chart = {
        "type": "scatter",
        "data": {"datasets": [{"data": pairs}]},
        "options": {"scales": scales},
    }
    text = f"# Bees\n\n## 1 Mass\n\n![1 3](figures/1.1)\n```chart\n{json.dumps(chart)}\n```"
    figure = read_source(find(tmp_path, {"a.md": text}).sources[0]).figure
    assert [(point.x, point.y) for point in figure.points] == [(1, 4), (1, 5), (3, 9)]
    assert (figure.kind, figure.panels[0].y.title) == ("scatter", "Mass (g)")


def test_chart_js_values_that_have_no_name_are_called_value(tmp_path):
    chart = {"type": "bar", "data": {"labels": ["Oak", "Ash"], "datasets": [{"data": [4, 6]}]}}
    text = f"# Woods\n\n## 1 Trees\n\n![4 6](figures/1.1)\n```chart\n{json.dumps(chart)}\n```"
    assert "|  | Value |" in find(tmp_path, {"a.md": text}).sources[0].text
