"""A source folder that uses every setting of the first release, and the site that it built.

Of that site, only the files that `--compare` reads are kept. Neither folder is ever edited.
"""

import json
from pathlib import Path

import pytest

import figurebook

STORED = Path(__file__).with_name("format-1")
SLUGS = sorted(folder.name for folder in (STORED / "site/figures").iterdir())


@pytest.fixture(scope="module")
def result(tmp_path_factory):
    out = tmp_path_factory.mktemp("site")
    return figurebook.build(STORED / "source", out, cache=False, compare=STORED / "site")


def record(site, slug):
    return json.loads((site / "figures" / slug / "figure.json").read_text("utf-8"))


def like(old, new):
    """`new` without the keys that were added since."""
    if isinstance(old, dict):
        return {key: like(value, new[key]) for key, value in old.items()}
    if isinstance(old, list):
        return [like(*pair) for pair in zip(old, new, strict=True)]
    return new


def test_it_builds_with_no_message_and_the_same_addresses(result):
    assert result.diagnostics == ()
    assert sorted(path.name for path in result.index.parent.glob("figures/*")) == SLUGS


@pytest.mark.parametrize("slug", SLUGS)
def test_each_figure_keeps_its_settings_values_and_verdicts(result, slug):
    old, new = record(STORED / "site", slug), record(result.index.parent, slug)
    assert new.keys() >= old.keys()
    for key in ("format", "title", "kind", "credit", "data_file", "panels", "points", "text"):
        assert like(old[key], new[key]) == old[key]
    verdicts = [[(c["verdict"], c["accepted"]) for c in each["claims"]] for each in (old, new)]
    assert verdicts[0] == verdicts[1]


def test_the_old_site_compares_as_unchanged(result):
    digest = result.index.with_name("changes.md").read_text("utf-8")
    assert "Nothing changed in 10 figures" in digest


def test_the_templates_still_apply_and_the_hidden_stays_hidden(result):
    site = result.index.parent
    page = (site / "figures/journeys/index.html").read_text("utf-8")
    assert "Harbour report has 10 figures." in page
    assert "journeys: Journeys by ferry and tram, drawn True, before berths" in page
    assert "10 cards of 10" in result.index.read_text("utf-8")
    assert [p for p in site.rglob("*") if p.is_file() and b"Unpublished" in p.read_bytes()] == []
