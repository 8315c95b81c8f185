"""changes.md, which goes into a pull request's comment."""

from markdown_it import MarkdownIt
from msgspec.structs import replace

from figurebook.model.changes import OldSite
from figurebook.model.report import Report
from figurebook.model.settings import Settings
from figurebook.model.summary import Summary
from figurebook.site.changes_page import render_changes
from figurebook.site.theme import Theme
from figurebook.summary.changes.compare import compare
from tests.summary.figures import axis, claim, entry


def files_of(before, after):
    old = OldSite(tuple(change.new for change in compare(OldSite(()), before).figures))
    report = Report(settings=Settings(), entries=tuple(after), summary=Summary())
    theme = Theme(replace(report, changes=compare(old, after)))
    return {path: content.decode() for path, content in render_changes(theme)}


def rain(oslo, **options):
    return entry("rain", axis("Rainfall (mm)", "mm"), {None: {"Oslo": oslo}}, **options)


def test_with_no_edits_both_say_that_nothing_changed():
    files = files_of([rain(80)], [rain(80)])
    assert ["Nothing changed" in files[name] for name in ("changes.html", "changes.md")] == [
        True
    ] * 2


def test_the_digest_gives_the_value_and_the_contradiction():
    digest = files_of([rain(80)], [rain(55, claims=[claim("Oslo is wet", line=7)])])["changes.md"]
    assert "Figures: 1 changed, 0 unchanged. Contradictions: **1 introduced**, none" in digest
    assert "- `Oslo`: `80 mm` → `55 mm` (`−25 mm`)" in digest
    assert "on line 7: `Oslo is wet`" in digest


def test_users_text_is_only_ever_code():
    hostile = "`` @everyone [a](https://example.org) <img src=x>\n\n# b `"
    digest = files_of([rain(80)], [rain(55, title=hostile, claims=[claim(hostile)])])["changes.md"]
    tokens = [child for token in MarkdownIt().parse(digest) for child in token.children or ()]
    assert [token.type for token in tokens if "@everyone" in token.content] == ["code_inline"] * 3
    assert not {"link_open", "html_inline"} & {token.type for token in tokens}


def test_the_digest_fits_a_comment_whatever_the_change():
    long = "𝔵" * 5_000

    def figures(value):
        values = {long: {f"{n}{long}": value for n in range(10)}}
        claims = [claim(f"{value} {n} {long}") for n in range(10)]
        claims += [claim(f"{n} {long}", accepted=f"{value}{long}") for n in range(10)]
        y = axis(f"{value}{long}", f"{value}{long}")
        return [entry(f"f{n}", y, values, title=long, path=long, claims=claims) for n in range(30)]

    digest = files_of(figures(1), figures(2))["changes.md"]
    assert len(digest.encode()) < 65_536
    assert "And 22 more figures." in digest
