"""A chapter's page, and where else a chapter appears."""

import re

from hypothesis import given
from hypothesis import strategies as st

from figurebook.chapters.markdown import parse_chapter
from figurebook.cli import main
from figurebook.model.chapter import ChapterFile
from figurebook.model.source import Source

EMBED = "![](journeys.csv)\n"
PIECES = [
    *(
        "\n",
        "\n\n",
        " ",
        "word",
        "5",
        "# ",
        "## ",
        "- ",
        "1. ",
        "> ",
        "    ",
        "```",
        "`",
        "**",
        "_",
    ),
    *("![", "[", "]", "](a b.csv)", "](a.png)", "[^1]", "[^1]: ", "[a]: b.md", "[a]", "@fig-a"),
    *("$$", "$x^2$", "|", "|-|", "---", "&amp;", "\\", "<b>", "<https://a.org>", "\t"),
]


def test_markdown_is_read_as_its_author_wrote_it(build):
    site = build(
        "Title\n=====\n\nOne sentence to a line.\nAnother: here.  \n"
        "Broken, with a [link][r].[^n]\n\n"
        "3. Three\n\n   more\n   - inner\n\n| Stop | Riders |\n|---|--:|\n| Quay | 5 |\n\n"
        f"$$\na\n- b\n$$\n\n{EMBED}\n[^n]: A *note*.\n\n[r]: https://example.org/\n"
    )
    html = site.html()
    assert "<h1>Title</h1>" in html
    assert "<p>One sentence to a line. Another: here.<br>Broken, with a <a href=" in html
    assert '<li value="3"><p>Three</p><p>more</p><ul><li><p>inner</p></li></ul></li>' in html
    assert '<td class="right">5</td>' in html
    assert re.search(r'class="formula.*<mi>a</mi><mo>−</mo><mi>b</mi>', html)
    assert '<sup><a href="#footnote-1" id="cite-1"' in html
    assert '<li id="footnote-1">A <em>note</em>.' in html


def test_users_text_stays_text(build):
    attack = '<script>x</script> "onload="'
    site = build(
        f"# {attack}\n\n## {attack}\n\n{attack}[^1] [go](javascript:x) [go](vbscript:x)\n\n"
        f"![{attack}](journeys.csv)\n\n![far](https://example.org/a.png)\n\n[^1]: {attack}\n"
    )
    for page in site.out.rglob("*.html"):
        html = page.read_text()
        assert "<script>x" not in html
        assert not re.search(r'<[^>]*("onload=|href="\w+script:|src="http)', html)
    assert site.said[0].startswith('warning story.md:9: "https://example.org/a.png": a page loads')


def test_an_introduction_that_embeds_is_the_index(build):
    site = build({"README.md": f"# Transport\n\n{EMBED}", "story.md": "![](complaints.csv)"})
    index = (site.out / "index.html").read_text()
    assert "<h1>Transport</h1>" in index
    assert 'id="fig-journeys"' in index
    assert site.record("readme")["source"] == "README.md"
    assert '<a rel="prev" href="../../index.html">' in site.html()


def test_chapters_are_in_the_sitemap(build):
    site = build({"Año 1.md": EMBED, "site.toml": 'url = "https://example.org"'})
    address = "https://example.org/chapters/a%C3%B1o-1/index.html"
    assert f"<loc>{address}</loc>" in (site.out / "sitemap.xml").read_text()


def test_a_comparison_shows_a_chapters_edits(build):
    old = build(f"# Demand\n\nIt is brisk.\n\n{EMBED}")
    site = build(f"# Demand\n\nIt is slack.\n\n{EMBED}", compare=old.out)
    page = (site.out / "changes.html").read_text()
    assert '<a href="chapters/story/index.html">Demand</a>' in page
    assert re.search("<del>brisk.?</del>.*<ins>slack", page)
    assert "Nothing changed" in (build(compare=site.out).out / "changes.md").read_text()


def test_an_export_of_a_chapter_that_is_now_hidden_is_removed(build, source, tmp_path):
    build(EMBED)
    export = ["export", str(source), "--out", str(tmp_path / "export"), "--format"]
    main([*export, "html"])
    assert (tmp_path / "export/report.html").exists()
    build(f"---\nhidden: true\n---\n{EMBED}")
    main([*export, "csv"])
    assert not (tmp_path / "export/report.html").exists()


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_parses_and_its_runs_know_their_place(text):
    chapter = parse_chapter(ChapterFile(Source(text)))
    for block in chapter.blocks:
        for run in block.runs:
            if run.divisible and run.text.strip() and block.kind != "code":
                assert text[run.span.start : run.span.end] == run.text
