"""Pages filled from a few descriptions, without the cost of drawing their charts."""

import pytest

from figurebook.claims.check import check_claims, with_rulings
from figurebook.model.entry import Entry
from figurebook.model.report import Report
from figurebook.model.settings import Settings
from figurebook.model.source import Source
from figurebook.model.summary import Summary
from figurebook.reading.figure import read_figure
from figurebook.site.pages import render_site
from figurebook.text.outline import parse_outline


@pytest.fixture(scope="session")
def entry_of():
    def read(text, slug="a", **fields):
        source = Source(text, path=f"{slug}.md", slug=slug, data_name=f"{slug}.csv", **fields)
        outline = parse_outline(text)
        figure = check_claims(source, outline, read_figure(source, outline))
        return Entry(source, outline, with_rulings(source, figure))

    return read


@pytest.fixture(scope="session")
def site_of():
    def render(*entries, failures=None, **fields):
        fields = {"settings": Settings(), "summary": Summary()} | fields
        return dict(render_site(Report(entries=entries, **fields), failures))

    return render
