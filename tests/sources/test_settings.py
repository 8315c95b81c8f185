import re

import pytest

from figurebook.model.diagnostic import UsageError
from figurebook.model.settings import AxisOverride, BatchFields, Overrides, Settings
from figurebook.sources.folder import open_folder
from tests.finding import find
from tests.sites import FERRIES, ROOT, write


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('titel = "x"', "site.toml:1: unknown key `titel`; the nearest valid key is `title`"),
        ("\n[figures.a]\nhiden = true", "site.toml:3: unknown key `figures.a.hiden`; .* `hidden`"),
        ("[figures.a.y]\nrnage = [0, 1]", "site.toml:2: unknown key `figures.a.y.rnage`.*`range`"),
        ("title = 2024", "site.toml:1: `title`: expected text, got a number"),
        ('exclude = "drafts"', "`exclude`: expected a list, got text"),
        ('[figures.a]\nkind = "lines"', "site.toml:2: .*'lines' is not one of .*line, "),
        ("[figures.a]\ny.range = [5, 1]", "the low end and then the high end"),
        ('[figures.a]\naccept = ["x"]', "`claim` and `reason`"),
        ('accent = "red;}"', "`accent`: expected a colour"),
        ('url = "javascript:x"', "`url`: expected an address"),
        ('templates = ".."', "not a folder inside the source"),
        ("\ntitle = “x”", "site.toml:2: not valid TOML .*straight quotes"),
    ],
)
def test_a_fault_in_site_toml_is_named(tmp_path, text, message):
    with pytest.raises(UsageError, match=message):
        open_folder(write(tmp_path, {"site.toml": text, "a.md": FERRIES}))


def test_the_url_and_accent_are_normalised(tmp_path):
    text = '\ufeffurl = "https://example.org/r"\r\naccent = "Dark Red"\r\n'
    settings = open_folder(write(tmp_path, {"site.toml": text, "a.md": FERRIES})).settings
    assert (settings.url, settings.accent) == ("https://example.org/r/", "#8b0000")


def test_front_matter_is_taken_off_and_lines_stay_true(tmp_path):
    text = "---\ntitle: 2024\norder: 2\ncolours: {NO: red}\ny: {range: [0, 50]}\n---\nFirst\nSecond"
    (source,), said = find(tmp_path, {"a.md": text})
    assert (source.text, source.lines, said) == ("First\nSecond", (7, 8), [])
    assert source.overrides == Overrides(
        title="2024", order=2, colours={"NO": "red"}, y=AxisOverride(range=(0, 50))
    )


def test_what_is_valid_in_front_matter_still_applies(tmp_path):
    found = find(tmp_path, {"a.md": "---\ncolors: {a: red}\norder: soon\ntitle: Kept\n---\nText"})
    assert found.sources[0].overrides == Overrides(title="Kept")
    assert found.said == [
        "warning a.md:2: unknown key `colors`; the nearest valid key is `colours`",
        "error a.md:3: `order`: expected a number, got text",
    ]


def test_broken_yaml_is_refused_on_its_line(tmp_path):
    found = find(tmp_path, {"a.md": "---\nslug: a\ntitle: Sales: 2024\n---\n", "a.csv": "k,v\np,1"})
    assert found.sources == []
    assert found.said[0].startswith("error a.md:3: the front matter is not valid YAML")


@pytest.mark.parametrize("between", ["Title: Sales\nType: bar chart", "## Sales\n\nUp by 5."])
def test_text_between_two_rules_is_no_front_matter(tmp_path, between):
    text = f"---\n{between}\n---\nMore."
    assert find(tmp_path, {"a.md": text}).sources[0].text == text


def test_site_toml_has_the_last_word_and_hides(tmp_path):
    settings = """
    [figures.new]
    title = "Late"
    y.unit = "kg"
    [figures.b]
    hidden = true
    [figures.neww]
    order = 1
    """
    first = "---\nslug: New\ntitle: Early\ny: {title: Mass}\n---\n"
    found = find(tmp_path, {"a.md": first, "b.md": "", "b.csv": "k,v\np,1", "site.toml": settings})
    assert found.slugs == ["new"]
    assert found.sources[0].overrides.title == "Late"
    assert found.sources[0].overrides.y == AxisOverride(title="Mass", unit="kg")
    assert found.said == [
        "warning site.toml: [figures.neww] matches no figure; the nearest slug is `new`"
    ]


@pytest.mark.parametrize("record", [Settings, Overrides, AxisOverride, BatchFields])
def test_the_manual_lists_every_setting(record):
    manual = (ROOT / "docs" / "settings.md").read_text("utf-8")
    assert [
        key for key in record.__struct_fields__ if not re.search(rf"[`.\[]{key}\b", manual)
    ] == []


def test_hidden_takes_yes_for_true(tmp_path):
    assert find(tmp_path, {"a.md": "---\nhidden: yes\n---\nA bar chart."}) == ([], [])


def test_a_value_swollen_by_aliases_gets_a_short_message(tmp_path):
    lists = "".join(f"  - &n{n + 1} [{', '.join([f'*n{n}'] * 9)}]\n" for n in range(12))
    (said,) = find(tmp_path, {"a.md": f"---\nkind:\n  - &n0 x\n{lists}---\nA bar chart."}).said
    assert said.startswith("error a.md:2: `kind`")
    assert len(said) < 300
