"""Nothing that is private shows in a site, a comparison or an export."""

import io
import json

import openpyxl
import pytest

from figurebook.pipeline.export import export_files
from figurebook.pipeline.runner import Runner
from tests.sites import FERRIES, contents, write

SECRET = FERRIES.replace("Ferry", "Zebra").replace("North", "Zebra")
PAPER = "## Figure 1\n\n- Oak: 4\n- Ash: 6\n\n## Figure 2\n\n- Zebra: 2\n- Elm: 3\n"


def leaks(folder):
    files = contents(folder)
    return [name for name in files if b"zebra" in name.encode() + files[name].lower()]


def test_a_site_and_its_exports_show_nothing_private(project, tmp_path, warm):
    files = {
        "README.md": "Welcome. <!-- Zebra -->",
        "ferries.md": f"<think>Zebra: 4</think>\n{FERRIES}<!-- Zebra -->",
        "zebra-1.md": f"---\nhidden: true\ntags: zebra\n---\n{SECRET}",
        "zebra-2.md": SECRET,
        "zebra-2.csv": "Who,Pay\nZebra,1\nBob,2",
        "zebra-3.md": SECRET,
        "zebra-4.md": f"---\nhidden: surely\n---\n{SECRET}",
        ".gitignore": "zebra-3.md",
        "site.toml": 'exclude = ["zebra-2.md"]\nfigures.zebra.order = 1',
    }
    write(project.source, files)
    assert project.build().figures == 3
    with Runner(project.cache, executor=warm) as runner:
        for form in ("html", "csv", "svg"):
            export_files(project.source, project.out / "export", form, runner)
    assert leaks(project.out) == []


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in (("Who", "Pay"), *rows):
        book.active.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


DRAFTS = {"site.toml": 'exclude = ["drafts/", "ferries.csv"]'}
HIDINGS = {  # the files before, and what becomes of them
    "hidden": ({"a.md": SECRET}, {"a.md": f"---\nhidden: true\n---\n{SECRET}"}),
    "moved": ({"a.md": SECRET}, {"a.md": None, "drafts/a.md": SECRET} | DRAFTS),
    "dotted": ({"a.md": SECRET}, {"a.md": None, ".a.md": SECRET}),
    "in a document": ({"a.md": PAPER}, {"site.toml": "figures.a-2.hidden = true"}),
    "commented out": ({"a.md": PAPER}, {"a.md": PAPER.replace("## Figure 2", "<!--") + "-->"}),
    "within a line": ({"a.md": FERRIES + "By Zebra."}, {"a.md": FERRIES + "By <!-- Zebra-->."}),
    "its data file": ({"ferries.csv": "Who,Pay\nZebra,1\nBob,2"}, DRAFTS),
    "a workbook's row": (
        {"a.xlsx": workbook(("Ann", 1), ("Bob", 2), ("Zebra", 9))},
        {"a.xlsx": workbook(("Ann", 1), ("Bob", 2))},
    ),
}


@pytest.mark.parametrize("hiding", HIDINGS)
def test_a_comparison_shows_nothing_that_is_now_private(project, hiding):
    before, after = HIDINGS[hiding]
    write(project.source, before)
    project.build()
    assert leaks(project.out)
    for name, content in (after | {"trams.md": None}).items():
        write(project.source, {name: content}) if content else (project.source / name).unlink()
    project.build(compare=project.out)
    assert leaks(project.out) == []
    digest = (project.out / "changes.md").read_text()
    assert "**Removed:** `trams` in `trams.md`" in digest
    assert "no longer published" in digest or "earlier version is not shown" in digest


def test_a_figure_moved_out_of_sight_under_another_name_shows_none_of_its_content(project):
    write(project.source, {"a.md": SECRET + "Island has the most zebras."})
    project.build()
    write(project.source, DRAFTS | {"drafts/b.md": (project.source / "a.md").read_text()})
    (project.source / "a.md").unlink()
    project.build(compare=project.out)
    assert leaks(project.out) == []
    assert "data:image" not in (project.out / "changes.html").read_text()


def test_a_comment_that_an_old_site_published_is_not_shown_as_an_edit(project):
    project.build()
    record = project.out / "figures/ferries/figure.json"
    saved = json.loads(record.read_text())
    record.write_text(json.dumps(saved | {"text": saved["text"] + "<!-- Zebra -->"}))
    project.build(compare=project.out)
    assert leaks(project.out) == []
