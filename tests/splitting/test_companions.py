import base64
import json

import pytest

from tests.finding import find, picture
from tests.sites import FERRIES, write

TABLE = "k,v\na,1\n"
TWO = "## Figure 1: A\nText\n## Figure 2: B\nText\n"


def tables(found):
    return {source.slug: source.table and source.table.path for source in found.sources}


def test_a_data_file_goes_to_its_description_or_is_a_figure(tmp_path):
    data = dict.fromkeys(["Fig1.CSV", "fig2.csv", "fig1-more.csv", "x/x-paper-2.csv"], TABLE)
    found = find(tmp_path, data | {"fig1.md": "", "fig3.md": "", "x/paper.md": TWO})
    assert list(tables(found).items()) == [
        ("fig1", "Fig1.CSV"),
        ("fig2", "fig2.csv"),
        ("fig3", None),
        ("fig1-more", "fig1-more.csv"),
        ("x-paper-1", None),
        ("x-paper-2", "x/x-paper-2.csv"),
    ]
    assert found.sources[-1].data_name == "x/x-paper-2.csv"


def test_a_download_needs_no_renaming_beside_a_lone_description(tmp_path):
    assert tables(find(tmp_path, {"ferries.md": "", "data.csv": TABLE})) == {"ferries": "data.csv"}


def test_a_description_outlives_its_broken_data_file(tmp_path):
    found = find(tmp_path, {"a.md": FERRIES, "a.csv": "k,v", "b.csv": ""})
    assert tables(found) == {"a": None}
    assert [said.split(":")[0] for said in found.said] == ["error a.csv", "error b.csv"]


@pytest.mark.parametrize(
    ("text", "name", "format", "suffix"),
    [
        ("", "x/a.PNG", "PNG", ".png"),
        ("", "x/a.png", "JPEG", ".jpg"),
        ('See ![it](../pics/my%20chart.webp "Title")', "pics/my chart.webp", "WEBP", ".webp"),
        ("![](<my chart.jpeg>)", "x/my chart.jpeg", "JPEG", ".jpg"),
    ],
)
def test_the_original_lies_beside_or_is_linked(tmp_path, text, name, format, suffix):
    (source,), _ = find(tmp_path, {"x/a.md": text, name: picture(format)})
    assert (source.image.suffix, source.image.content) == (suffix, picture(format))


def test_an_embedded_image_leaves_the_text(tmp_path):
    url = "data:image/png;base64," + base64.b64encode(picture()).decode()
    (source,), _ = find(tmp_path, {"a.md": f"![]({url})\nText"})
    assert (source.text, source.image.content) == ("![](embedded-image-1)\nText", picture())


def test_nothing_outside_and_nothing_but_a_picture_is_taken(tmp_path):
    write(tmp_path, {"private.png": picture()})
    links = ["../private.png", tmp_path / "private.png", "https://example.org/a.png", "fake.png"]
    files = {f"{number}.md": f"![]({link})" for number, link in enumerate(links)}
    found = find(tmp_path / "in", files | {"fake.png": "<script>"})
    assert [source.image for source in found.sources] == [None] * 4
    assert [said.split(":")[0] for said in found.said] == ["warning fake.png"]


def test_a_data_file_beside_a_document_may_leave_the_folder_out_of_the_slug(tmp_path):
    notes = "## Figure 1\nMay is 4.\n\n## Figure 2\nMay is 2.\n"
    found = find(tmp_path, {"papers/Bees.md": notes, "papers/bees-2.csv": "k,v\nMay,3"})
    tables = [(source.slug, source.table and source.table.path) for source in found.sources]
    assert tables == [("papers-bees-1", None), ("papers-bees-2", "papers/bees-2.csv")]


@pytest.mark.parametrize(
    "link",
    [
        '<img width=300 src="pics/b.png">',
        "![[pics/b.png|300]]",
        "![][original]\n\n[original]: <pics/b.png>",
        "![badge](https://example.org/badge.png) ![](pics/b.png)",
    ],
)
def test_the_original_is_the_first_link_that_leads_to_an_image(tmp_path, link):
    text = f"A bar chart.\n\n{link}\n"
    files = {"a.md": text, "b.jsonl": json.dumps({"text": text}), "pics/b.png": picture()}
    assert [source.image.content for source in find(tmp_path, files).sources] == [picture()] * 2
