"""Which files are chapters, in what order, and what of them stays private."""

import io

import pytest
from PIL import Image, PngImagePlugin

from figurebook.model.diagnostic import UsageError
from figurebook.sources.folder import open_folder
from tests.finding import find, picture
from tests.sites import FERRIES, write

EMBED = "![](journeys.csv)\n"


def chapters_of(source, files):
    return [chapter.source.path for chapter in open_folder(write(source, files)).chapters]


@pytest.mark.parametrize(
    ("text", "is_chapter"),
    [
        ("![](journeys.csv)", True),
        ('Text.\r\n\r\n![A [1]\r\ncaption](<my file (2).CSV> "title")', True),
        ("![](figure:journeys)", True),
        ("![](missing.md)", True),
        ("[](journeys.csv) and @fig-journeys", False),
        ("![](original.png)", False),
        ("![](https://example.org/a.csv)", False),
        ("Write `![](journeys.csv)`.", False),
        ("```\n![](journeys.csv)\n```", False),
        ("<!-- ![](journeys.csv) -->", False),
    ],
)
def test_a_file_that_embeds_a_figure_is_a_chapter(source, text, is_chapter):
    assert chapters_of(source, {"a.md": text}) == ["a.md"] * is_chapter


def test_the_setting_names_chapters_and_orders_them(source):
    files = dict.fromkeys(["parts/10.md", "parts/9.md", "z [old].md", "deep/z [old].md"], "Text.")
    files |= {"a.md": EMBED, "README.md": EMBED}
    files["site.toml"] = "chapters = ['./z [old].md', 'parts\\*.md']"
    order = ["README.md", "z [old].md", "parts/9.md", "parts/10.md", "a.md"]
    assert chapters_of(source, files) == order


def test_a_pattern_that_names_no_file_is_an_error(source):
    files = {"intro.md": "Text.", "site.toml": 'chapters = ["inrto.md"]'}
    assert find(source, files).said == [
        'error site.toml: `chapters`: "inrto.md" matches no Markdown file; '
        'the nearest is "intro.md"'
    ]


def test_a_chapter_is_not_drawn_and_leaves_its_name_to_a_data_file(build):
    site = build({"journeys.md": f"Ferry: 5\nTram: 7\n\n{EMBED}"})
    assert (site.slugs("figures"), site.slugs("chapters")) == (
        ["complaints", "journeys"],
        ["journeys"],
    )
    assert site.result.values == 11


def test_a_chapter_alone_asks_for_its_folder(source):
    with pytest.raises(UsageError, match="is a chapter, which needs its figures"):
        open_folder(write(source, {"a.md": EMBED}) / "a.md")


@pytest.mark.parametrize(
    "files",
    [
        {"story.md": f"---\nhidden: true\n---\nSECRET\n\n{EMBED}"},
        {"story.md": f"---\nhiden: true\n---\nSECRET\n\n{EMBED}"},
        {"story.md": f"SECRET\n\n{EMBED}", "site.toml": "figures.story.hidden = true"},
        {"story.md": "SECRET", "site.toml": 'chapters = ["story.md"]\nexclude = ["story.md"]'},
        {"README.md": f"SECRET\n\n{EMBED}", "site.toml": "figures.readme.hidden = true"},
        {"story.md": f"Text <!-- SECRET -->\n\n[//]: # (SECRET)\n\n{EMBED}<!-- SECRET"},
        {"story.md": f"{EMBED}\n![SECRET](SECRET.md)", "SECRET.md": "---\nhidden: true\n---\nA: 1"},
    ],
)
def test_what_is_private_reaches_no_file(build, files):
    assert build(files).files_with(b"SECRET") == []


def test_hiding_a_chapter_under_a_slug_that_just_misses_stops_the_build(build):
    with pytest.raises(UsageError, match="`chapters-pay` would be shown"):
        build({"chapters/pay.md": "![](../journeys.csv)", "site.toml": "figures.pay.hidden = true"})


def test_a_picture_is_published_without_its_metadata(build):
    content, text = io.BytesIO(), PngImagePlugin.PngInfo()
    text.add_text("Author", "SECRET")
    Image.new("RGB", (4, 3)).save(content, "PNG", pnginfo=text)
    site = build(
        {
            "story.md": f"{EMBED}\n![The quay](my photos/Käi.png)",
            "my photos/Käi.png": content.getvalue(),
        }
    )
    assert '<img src="../../chapters/story/picture-1.png" alt="The quay">' in site.html()
    assert Image.open(site.out / "chapters/story/picture-1.png").size == (4, 3)
    assert (site.said, site.files_with(b"SECRET")) == ([], [])


@pytest.mark.parametrize(
    "target", ["../outside.png", "link.png", "drafts/a.png", "hidden.png", "excluded.png"]
)
def test_a_picture_that_is_not_public_is_refused(build, source, target):
    write(source.parent, {"outside.png": picture()})
    (source / "link.png").symlink_to(source.parent / "outside.png")
    files = dict.fromkeys(["drafts/a.png", "hidden.png", "excluded.png"], picture())
    files |= {"hidden.md": f"---\nhidden: true\n---\n{FERRIES}", "excluded.md": FERRIES}
    files |= {"site.toml": 'exclude = ["drafts/", "excluded.md"]'}
    site = build(files | {"story.md": f"{EMBED}\n![]({target})"})
    assert site.said[-1].startswith(f'error story.md:3: "{target}": no such picture')
    assert list(site.out.rglob("*.png")) == []


def test_a_comparison_shows_nothing_of_a_chapter_on_a_figure_that_is_now_hidden(build):
    old = build(f"{EMBED}\n## Complaints\n\nSECRET words on them.\n\n![](complaints.csv)\n")
    files = {"story.md": EMBED, "site.toml": "figures.complaints.hidden = true"}
    assert build(files, compare=old.out).files_with(b"SECRET") == []


@pytest.mark.parametrize("now", ["<!-- SECRET words. -->", "---\nhidden: true\n---\nSECRET words."])
def test_a_comparison_shows_no_words_that_are_now_private(build, now):
    old = build(f"SECRET words.\n\n{EMBED}")
    assert build(f"{now}\n\n{EMBED}", compare=old.out).files_with(b"SECRET") == []
