"""What is hidden, excluded or ignored gives no figure, table or image."""

import pytest

from figurebook.model.diagnostic import UsageError
from figurebook.sources.folder import open_folder
from tests.finding import find, picture
from tests.sites import FERRIES, write

TABLE = "Who,Pay\nAnn,1\nBob,2\n"
TWO = "## Figure 1\nMay is 4.\n\n## Figure 2\nMay is 2.\n"


@pytest.mark.parametrize(
    ("description", "text", "data_file"),
    [
        ("pay.md", FERRIES, "Pay.csv"),
        ("pay.md", b"\xff", "pay.csv"),
        ("pay.md", TWO, "pay-2.csv"),
        ("pay.md", b"\xff", "pay-2.csv"),
        ("pay.md", b"\xff", "data.csv"),
        ("pay.md", TWO, "pay.csv"),
        ("pay.md", f"---\nslug: staff\n---\n{TWO}", "staff-2.csv"),
        ("pay.jsonl", '{"id": "q3", "text": "x"}', "pay-q3.csv"),
        ("pay.md", FERRIES, "data.csv"),
    ],
)
@pytest.mark.parametrize(
    "hiding",
    [
        {"site.toml": 'exclude = ["*.md", "*.jsonl"]'},
        {".gitignore": "*.md\n*.jsonl"},
        {"site.toml": "[figures.pay]\nHidden = true"},
    ],
)
def test_a_description_takes_its_data_file_with_it(tmp_path, description, text, data_file, hiding):
    found = find(tmp_path, {description: text, data_file: TABLE, "pay-gap.csv": TABLE} | hiding)
    assert found.slugs == ["pay-gap"]
    assert all(diagnostic.private for diagnostic in found.diagnostics)


def test_a_data_file_stays_with_a_namesake_that_is_published(tmp_path):
    files = {"a.txt": "notes", "a.md": FERRIES, "a.csv": TABLE, "site.toml": 'exclude = ["*.txt"]'}
    assert find(tmp_path, files).sources[0].table.path == "a.csv"


@pytest.mark.parametrize("source", [".", "a.md"])
@pytest.mark.parametrize(
    "link", ["drafts/b.png", "pay.png", "pics/../pay.png", "alias.png", "via/b.png", "tmp/c.png"]
)
def test_no_link_leads_to_an_excluded_image(tmp_path, source, link):
    images = dict.fromkeys(["drafts/b.png", "pay.png", "pics/d.png", "tmp/c.png"], picture())
    settings = {"site.toml": 'exclude = ["drafts/", "pay.md"]', ".gitignore": "tmp"}
    write(tmp_path, images | settings | {"a.md": f"![]({link})", "pay.md": FERRIES})
    (tmp_path / "alias.png").symlink_to("pay.png")
    (tmp_path / "via").symlink_to("drafts")
    assert [each.image for each in find(tmp_path / source).sources] == [None]
    assert find(write(tmp_path, {"a.md": "![](pics/d.png)"}) / source).sources[0].image


def test_no_symlink_leads_to_an_excluded_file(tmp_path):
    settings = 'exclude = ["drafts/", "pay.md"]\ntemplates = "look"'
    files = {"drafts/b.md": FERRIES, "drafts/b.css": "", "pay.md": "", "pay.csv": TABLE}
    write(tmp_path, files | {"a.md": FERRIES, "look/a.css": "", "site.toml": settings})
    links = {"b.md": "drafts/b.md", "a.csv": "pay.csv", "c.csv": "pay.csv"}
    for name, target in (links | {"look/b.css": "../drafts/b.css"}).items():
        (tmp_path / name).symlink_to(target)
    assert [(source.slug, source.table) for source in find(tmp_path).sources] == [("a", None)]
    assert list(open_folder(tmp_path).templates) == ["a.css"]


def test_what_git_ignores_and_installed_packages_get_one_notice(tmp_path):
    names = "a.md b.txt x/b.txt x/c.md x/y/c.md env/l.txt node_modules/p/README.md d.txt".split()
    ignores = {".gitignore": "*.txt\n*.pyc\n!\n", "x/.gitignore": "!b.txt\n/c.md"}
    others = {"env/pyvenv.cfg": "", "e.pyc": "", "site.toml": 'exclude = ["!d.txt"]'}
    found = find(tmp_path, dict.fromkeys(names, FERRIES) | ignores | others)
    assert found.slugs == ["a", "d", "x-b", "x-y-c"]
    (notice,) = found.said
    assert notice.startswith("notice b.txt: skipped")
    assert notice.endswith("(likewise env/, node_modules/, x/c.md)")


@pytest.mark.parametrize(
    "front", ["Hidden: TRUE", "Author: Ann\nHIDDEN: yes", "hidden: ture", "hiden: true"]
)
def test_any_try_at_hidden_leaves_a_file_out(tmp_path, front):
    text = f"---\n{front}\n---\n{FERRIES}"
    found = find(tmp_path, {"README.md": text, "a.md": text, "a.csv": TABLE, "b.md": FERRIES})
    assert (found.slugs, open_folder(tmp_path).introduction) == (["b"], "")
    assert all(diagnostic.private for diagnostic in found.diagnostics)


def test_site_toml_can_hide_the_introduction(tmp_path):
    files = {"README.md": "Hello", "a.md": FERRIES, "site.toml": "figures.README.hidden = true"}
    assert (find(tmp_path, files).said, open_folder(tmp_path).introduction) == ([], "")


@pytest.mark.parametrize("key", ['"README.md"', "readme-md", "welcome"])
@pytest.mark.parametrize("text", ["Hello", "Hello\n\n![](a.md)"])
def test_the_introduction_is_hidden_under_any_name_that_a_chapter_is(tmp_path, key, text):
    files = {"README.md": f"---\nslug: welcome\n---\n{text}", "a.md": FERRIES}
    folder = open_folder(write(tmp_path, files | {"site.toml": f"figures.{key}.hidden = true"}))
    assert (folder.introduction, folder.chapters) == ("", ())


def test_a_mistyped_slug_that_starts_like_an_introduction_stops_the_build(tmp_path):
    files = {"index-of-pay.md": FERRIES, "site.toml": "figures.index-of-pai.hidden = true"}
    with pytest.raises(UsageError, match="`index-of-pay` would be shown"):
        find(tmp_path, files)


@pytest.mark.parametrize("slug", ["staff-salries", "salaries", '"data/staff-salaries.md"'])
@pytest.mark.parametrize("source", [".", "staff-salaries.md"])
def test_hidden_under_a_mistyped_slug_stops_the_build(tmp_path, slug, source):
    write(tmp_path, {"staff-salaries.md": FERRIES, "site.toml": f"figures.{slug}.hidden = true"})
    with pytest.raises(UsageError, match="`staff-salaries` would be shown"):
        find(tmp_path / source)


def test_hidden_for_an_excluded_or_distant_figure_stops_nothing(tmp_path):
    settings = 'exclude = ["fig-2.md"]\nfigures.fig-2.hidden = true\nfigures.rain.hidden = true'
    assert find(tmp_path, {"fig-1.md": "", "fig-2.md": "", "site.toml": settings}).slugs == [
        "fig-1"
    ]


def test_settings_that_cannot_count_stop_the_build_if_they_hide(tmp_path):
    write(tmp_path, {"data/site.toml": 'exclude = ["pay.md"]', "data/pay.md": "", "b/a.md": ""})
    with pytest.raises(UsageError, match=r"data/site\.toml: what it hides"):
        open_folder(tmp_path)
    (tmp_path / "b/site.toml").symlink_to("../data/site.toml")
    with pytest.raises(UsageError, match="not a file inside the source"):
        open_folder(tmp_path / "b")


@pytest.mark.parametrize(
    "opening",
    [
        "<!-- draft -->\n---\nhidden: true\n---",
        "---\nhidden: true\n",
        "—\nHiden: yes\n—",
        "+++\nhidden = true\n+++",
        '---\n  "hidden": true\n---',
        "---\ny:\n  unit: m\n  hidden: true\n---",
    ],
)
def test_hidden_in_the_wrong_place_leaves_its_file_out(tmp_path, opening):
    found = find(tmp_path, {"pay.md": f"{opening}\n{FERRIES}", "pay.csv": TABLE})
    assert found.slugs == []
    assert [(said.level, said.private) for said in found.diagnostics] == [("error", True)]


def test_hidden_in_a_block_of_code_is_no_setting(tmp_path):
    assert find(tmp_path, {"a.md": f"{FERRIES}\n```js\nhidden: true\n```\n"}).slugs == ["a"]


@pytest.mark.parametrize("pattern", ["./hr/", "data/hr/", "HR/", "hr\\pay.md", "pay"])
def test_an_exclusion_that_just_misses_its_file_stops_the_build(tmp_path, pattern):
    with pytest.raises(UsageError, match=r"matches nothing, so hr/pay\.md would be shown"):
        find(tmp_path / "data", {"hr/pay.md": FERRIES, "site.toml": f"exclude = ['{pattern}']"})


def test_an_exclusion_may_match_nothing_or_only_what_it_spells(tmp_path):
    files = {"pay.md": FERRIES, "pay/a.md": FERRIES, "site.toml": "exclude = ['pay', 'drafts/']"}
    assert find(tmp_path, files).slugs == ["pay"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("site.toml", "[aliases]\nUK = ['GB']\nexclude = ['pay.md']"),
        ("site.toml.txt", "exclude = ['pay.md']"),
        ("hr/site.toml", "titel = 'Pay'\nfigures.pay.hidden = true"),
    ],
)
def test_settings_that_would_hide_nothing_where_they_stand_stop_the_build(tmp_path, name, text):
    with pytest.raises(UsageError, match=name):
        find(tmp_path, {"hr/pay.md": FERRIES, name: text})


def test_two_tables_for_one_slug_both_apply(tmp_path):
    settings = 'figures.my-pay.hidden = true\nfigures."My Pay".order = 1'
    assert find(tmp_path, {"My Pay.md": FERRIES, "site.toml": settings}).slugs == []


def test_a_title_loses_its_comment(tmp_path):
    found = find(tmp_path, {"a.md": f"---\ntitle: Boats <!-- ask Ann -->\n---\n{FERRIES}"})
    assert found.sources[0].overrides.title == "Boats"


def test_a_mistyped_slug_that_starts_like_an_excluded_file_stops_the_build(tmp_path):
    settings = 'exclude = ["/pay.md"]\nfigures.pay-scael.hidden = true'
    with pytest.raises(UsageError, match="`pay-scale` would be shown"):
        find(tmp_path, {"pay.md": FERRIES, "pay-scale.md": FERRIES, "site.toml": settings})
