"""Comparing with an old site, which is written to disk and read back as a build would."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from figurebook.model.diagnostic import UsageError
from figurebook.site.figure_json import FORMAT, figure_json
from figurebook.sources.old_site import load_old_site
from figurebook.summary.changes.compare import compare
from figurebook.summary.changes.findings import KnownFindings
from figurebook.summary.changes.text import text_changes
from tests.summary.figures import axis, claim, entry

RAIN = axis("Rainfall (mm)", "mm")
TEXT = "# Rain in two towns\nThe chart has a bar for each town.\n- Oslo: 80 mm\n- Lund: 60 mm\n"
WETTEST = claim("Lund is the wettest", line=5)


def rain(slug="rain", oslo=80, text=TEXT, title="Rain", **options):
    return entry(slug, RAIN, {None: {"Oslo": oslo, "Lund": 60}}, text=text, title=title, **options)


def moths(slug="moths", **options):
    text = "Moths caught on birch: 3"
    return entry(slug, axis("Moths"), {None: {"Birch": 3}}, text=text, title="Moths", **options)


@pytest.fixture
def saved(tmp_path):
    def save(*entries):
        for each in entries:
            folder = tmp_path / "old" / "figures" / each.source.slug
            folder.mkdir(parents=True)
            (folder / "figure.json").write_bytes(figure_json(each))
        return load_old_site(tmp_path / "old")

    return save


def statuses(changes):
    return {change.figure.slug: change.statuses for change in changes.figures}


def test_no_edits_no_changes(saved):
    entries = [rain(claims=[WETTEST]), moths()]
    changes = compare(saved(*entries), entries)
    assert (changes.figures, changes.unchanged) == ((), 2)


def test_an_edited_value_gives_old_new_and_difference(saved):
    edited = rain(oslo=55.5, text=TEXT.replace("80", "55.5"), claims=[WETTEST])
    [change] = compare(saved(rain()), [edited]).figures
    [value] = change.values
    assert (value.where, value.old, value.new, value.difference) == (
        "Oslo",
        "80 mm",
        "55.5 mm",
        "−24.5 mm",
    )
    assert [(p.text, p.edit) for p in change.text[0]] == [
        ("- Oslo: ", "kept"),
        ("80", "removed"),
        ("55.5", "added"),
        (" mm", "kept"),
    ]
    assert [each.text for each in change.introduced] == ["Lund is the wettest"]


def test_a_respelled_value_is_the_same_value(saved):
    assert not compare(saved(rain()), [rain(oslo="80.0")]).figures


def test_a_labelled_point_that_moves_is_one_change(saved):
    def crop(price):
        return entry("crop", RAIN, {"Rye": {price: 70}}, x=axis("Price"), kind="scatter")

    [value] = compare(saved(crop(10)), [crop(12)]).figures[0].values
    assert (value.where, value.old, value.new) == (
        "Rye",
        "70 mm at Price = 10",
        "70 mm at Price = 12",
    )


def test_added_removed_and_renamed(saved):
    fresh = entry("tides", axis("Height"), {None: {"Neap": 2}}, text="Tides")
    changes = compare(saved(rain(), moths()), [rain("showers"), fresh])
    assert statuses(changes) == {
        "showers": ("renamed",),
        "tides": ("added",),
        "moths": ("removed",),
    }


def test_a_figure_is_followed_when_renamed_and_edited_at_once(saved):
    edited = rain("showers", 85, TEXT.replace("80", "85"), "Showers")
    [change] = compare(saved(rain()), [edited]).figures
    assert change.statuses == ("renamed", "changed")
    assert [(each.name, each.old, each.new) for each in change.details] == [
        ("title", "Rain", "Showers")
    ]


def test_a_figure_put_first_in_a_file_does_not_change_the_next(saved):
    old = saved(rain("all-1", path="all.md", claims=[WETTEST]))
    moved = rain("all-2", path="all.md", claims=[WETTEST])
    changes = compare(old, [moths("all-1", path="all.md"), moved])
    assert statuses(changes) == {"all-1": ("added",), "all-2": ("renamed",)}
    assert not KnownFindings(old, ["all.md"]).new_claims(moved.source, moved.figure)


def test_accepting_a_contradiction_resolves_it(saved):
    accepted = rain(claims=[claim(WETTEST.text, accepted="It means per day.")])
    [change] = compare(saved(rain(claims=[WETTEST])), [accepted]).figures
    assert [each.accepted for each in change.resolved] == ["It means per day."]


@pytest.mark.parametrize(
    ("now", "paths", "new"),
    [
        (rain(text="\n\n" + TEXT, claims=[claim("Lund  is the Wettest.", line=9)]), ["rain.md"], 0),
        (rain("showers", 85, TEXT.replace("80", "85"), claims=[WETTEST]), ["showers.md"], 0),
        (rain(claims=[WETTEST, claim("Oslo is the driest")]), ["rain.md"], 1),
        (rain(claims=[WETTEST, WETTEST]), ["rain.md"], 1),
        (rain("copy", claims=[WETTEST]), ["copy.md", "rain.md"], 1),
        (moths(claims=[WETTEST]), ["moths.md"], 1),
    ],
    ids=["moved line", "renamed file", "another clause", "twice", "copied file", "other figure"],
)
def test_only_new_findings_are_kept(saved, now, paths, new):
    known = KnownFindings(saved(rain(claims=[WETTEST])), paths)
    assert len(known.new_claims(now.source, now.figure)) == new


def test_a_finding_is_new_when_its_acceptance_is_taken_away(saved):
    known = KnownFindings(saved(rain(claims=[claim(WETTEST.text, accepted="Known.")])))
    now = rain(claims=[WETTEST])
    assert known.new_claims(now.source, now.figure) == (WETTEST,)


@given(*[st.lists(st.sampled_from(["Oslo", "80", "8.5", "mm", "*"]), min_size=1).map(" ".join)] * 2)
def test_an_edit_holds_both_versions_of_its_line(old, new):
    edits = list(text_changes(old, new))
    assert len(edits) == (old != new)
    for passages in edits:
        assert "".join(p.text for p in passages if p.edit != "added").strip() == old
        assert "".join(p.text for p in passages if p.edit != "removed").strip() == new


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (json.dumps({"format": FORMAT + 1}).encode(), "upgrade Figurebook"),
        (b'{"data": [], "layout": {}}', "not Figurebook's figure.json"),
        (b'{"format": 1, "source": "a", "title": 5, "kind": "bar"}', r"\$\.title"),
        (b'{"format": 1, "sour', "not Figurebook's figure.json"),
        (b'{"x": ' + b"[" * 100_000, "not Figurebook's figure.json"),
        (b"\xff\xfe", "not UTF-8"),
    ],
    ids=["newer", "foreign", "wrong type", "cut short", "deep", "bytes"],
)
def test_a_bad_figure_file_is_named(tmp_path, content, message):
    (tmp_path / "figures/a").mkdir(parents=True)
    (tmp_path / "figures/a/figure.json").write_bytes(content)
    with pytest.raises(UsageError, match=f"figure.json.*{message}"):
        load_old_site(tmp_path)


def test_a_missing_or_foreign_folder_is_named(tmp_path):
    with pytest.raises(UsageError, match="gone: no such folder"):
        load_old_site(tmp_path / "gone")
    with pytest.raises(UsageError, match="not a Figurebook site"):
        load_old_site(tmp_path)


def test_a_link_brings_in_no_file_from_elsewhere(saved, tmp_path):
    saved(rain())
    (tmp_path / "private.txt").write_text("private")
    (tmp_path / "old/figures/rain/chart.svg").symlink_to(tmp_path / "private.txt")
    with pytest.raises(UsageError, match="not a plain file inside the old site"):
        load_old_site(tmp_path / "old")
