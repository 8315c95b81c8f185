import os

import pytest

from figurebook.model.diagnostic import UsageError
from figurebook.sources.folder import open_folder
from tests.finding import find, picture
from tests.sites import FERRIES, NOT_UTF8, write


def test_files_of_any_case_and_depth_come_in_natural_order(tmp_path):
    names = ["fig2.md", "Fig3.TXT", "fig10.Markdown", "année 1/a.md", "année 1/深/b.md", "z/c.md"]
    found = find(tmp_path, dict.fromkeys(reversed(names), FERRIES))
    assert [source.path for source in found.sources] == names
    assert [source.section for source in found.sources][2:] == [None, "année 1", "année 1/深", "z"]


def test_hidden_excluded_and_built_files_are_skipped(tmp_path):
    skipped = [
        ".a.md",
        ".git/b.md",
        "~$c.xlsx",
        "out/d.md",
        "drafts/e.md",
        "x/f.old.md",
        "old/g.md",
    ]
    files = dict.fromkeys([*skipped, "kept.md", "old/.figurebook-site.json"], FERRIES)
    files["site.toml"] = 'exclude = ["drafts/", "*.old.md"]'
    assert find(tmp_path, files, skip=[tmp_path / "out"]).slugs == ["kept"]


def test_only_links_that_stay_inside_are_followed(tmp_path):
    write(tmp_path, {"outside/secret.md": FERRIES, "in/a.md": FERRIES, "in/.env": "key"})
    links = {"b.md": "a.md", "c.md": "../outside/secret.md", "d": "../outside", "e.md": ".env"}
    for name, target in (links | {"loop": ".", "self.md": "self.md", "gone.md": "no"}).items():
        (tmp_path / "in" / name).symlink_to(target)
    os.mkfifo(tmp_path / "in" / "pipe.md")
    found = find(tmp_path / "in")
    assert (found.slugs, found.said) == (["a", "b"], [])


@pytest.mark.parametrize("name", ["README.md", "index.md", "Readme.MD"])
def test_the_top_readme_is_the_introduction(tmp_path, name):
    found = find(tmp_path, {name: "---\ntitle: x\n---\nWelcome.", "a.md": FERRIES})
    assert found.slugs == ["a"]
    assert open_folder(tmp_path).introduction == "Welcome."


def test_an_embedded_image_does_not_make_the_introduction_too_long(tmp_path):
    text = f"Welcome. ![Logo](data:image/png;base64,{'A' * 120_000})"
    assert find(tmp_path, {"README.md": text, "a.md": FERRIES}).said == []
    assert open_folder(tmp_path).introduction.startswith("Welcome.")


def test_a_conversion_whose_name_is_not_utf8_is_refused(tmp_path):
    name = os.fsdecode(b"caf\xe9.json")
    try:
        write(tmp_path, {name: '{"schema_name": "DoclingDocument"}', "a.md": FERRIES})
    except OSError:
        pytest.skip("this disk allows no such name")
    assert find(tmp_path).said == ["error caf?.json: the file's name is not UTF-8; rename it"]


def test_template_overrides_are_loaded_and_are_no_figures(tmp_path):
    files = {"site.toml": 'templates = "look"', "look/css/a.css": "b{}", "look/notes.md": "x"}
    assert find(tmp_path, files | {"a.md": FERRIES}).slugs == ["a"]
    assert open_folder(tmp_path).templates == {"css/a.css": "b{}"}


def test_one_file_keeps_what_lies_beside_it(tmp_path):
    settings = '[figures.a]\ntitle = "Mine"\n[figures.b]\nhidden = true'
    write(tmp_path, {"a.md": "x", "a.csv": "k,v\np,1", "b.md": "y", "site.toml": settings})
    (source,), said = find(tmp_path / "a.md")
    assert (source.table.path, source.overrides.title, said) == ("a.csv", "Mine", [])


def test_a_missing_or_empty_folder_is_one_line(tmp_path):
    with pytest.raises(UsageError, match="no such folder"):
        open_folder(tmp_path / "gone")
    with pytest.raises(UsageError, match="nothing to build"):
        open_folder(write(tmp_path, {"README.md": "Hello", "paper.tex": "x"}))
    with pytest.raises(UsageError, match=r"paper\.pdf: not read; convert it first"):
        open_folder(write(tmp_path, {"paper.pdf": "x"}))


def test_a_bad_file_is_named_and_the_rest_are_found(tmp_path):
    files = {"a.md": b"ok\n" + NOT_UTF8, "b.md": FERRIES.encode("utf-16"), "c.md": FERRIES}
    found = find(tmp_path, files | {"d.xls": b"x"})
    assert found.slugs == ["c"]
    assert [line.split(";")[0] for line in found.said] == [
        "warning d.xls: not read",
        "error a.md:2: not UTF-8 text",
        "error b.md:1: not UTF-8 text",
    ]


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_line_ends_and_a_bom_change_nothing(tmp_path, ending):
    (source,), _ = find(tmp_path, {"a.md": "\ufeff" + FERRIES.replace("\n", ending)})
    assert source.text == FERRIES


def test_settings_in_a_subfolder_are_not_passed_over_in_silence(tmp_path):
    write(tmp_path, {"data/site.toml": 'title = "Harbour"', "data/ferries.md": "A bar chart."})
    (warning,) = open_folder(tmp_path).diagnostics
    assert str(warning).startswith("data/site.toml: not read, as it is in a subfolder")
    assert not open_folder(tmp_path / "data").diagnostics


def test_a_pdf_a_notebook_and_a_lone_picture_each_get_one_notice(tmp_path):
    used = {"a.md": "![](pics/b.png)", "a.pdf": "", "a.png": picture(), "pics/b.png": picture()}
    found = find(tmp_path, used | dict.fromkeys(["c.pdf", "d.pdf", "e.ipynb", "f.jpg"], ""))
    assert [said.split(": ")[0] for said in found.said] == [
        "notice c.pdf",
        "notice e.ipynb",
        "notice f.jpg",
    ]
    assert found.said[0].endswith("(likewise d.pdf)")
