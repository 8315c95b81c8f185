"""What the pages say, and the files beside them."""

import html
import json
import re

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from figurebook.model.claim import Claim
from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.model.figure import Gap, Point, Unplaced
from figurebook.model.report import Report
from figurebook.model.settings import Overrides, Settings
from figurebook.model.span import Span
from figurebook.model.summary import Related, Summary
from figurebook.site.cards import card_of
from figurebook.site.pages import render_site
from figurebook.text.outline import parse_outline
from tests.sites import BUSES, FERRIES, ROOT, TRAMS
from tests.summary.figures import axis, claim, entry

PAGE = "figures/a/index.html"
LOGO = "The logo of the harbour office: an anchor in a circle."


def words(content):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", content.decode())).split())


def with_figure(entry, **fields):
    return replace(entry, figure=replace(entry.figure, **fields))


def test_figure_json_keeps_the_contract(entry_of, site_of):
    figure = json.loads(site_of(entry_of(BUSES))["figures/a/figure.json"])
    head = {"format": 1, "source": "a.md", "position": 1, "kind": "bar", "text": BUSES}
    point = {"panel": None, "x": "North", "y": 41, "low": None, "approximate": False, "line": 7}
    assert figure.items() >= head.items()
    assert figure["points"][0].items() >= point.items()
    assert figure["claims"][0].items() >= {"line": 11, "verdict": "contradicted"}.items()


def test_every_key_of_figure_json_is_documented(entry_of, site_of):
    keys = re.findall(rb'^ *"(\w+)":', site_of(entry_of(BUSES))["figures/a/figure.json"], re.M)
    manual = (ROOT / "docs/figure-json.md").read_bytes()
    assert len(keys) > 30
    assert {key for key in keys if b"`%s`" % key not in manual} == set()


def test_a_description_without_values_has_a_page_and_a_notice(entry_of, site_of):
    site = site_of(entry_of(LOGO))
    assert {path for path in site if "figures/" in path} == {PAGE, "figures/a/figure.json"}
    assert "No values were found" in words(site[PAGE])
    assert LOGO in words(site[PAGE])


def test_a_page_names_what_was_not_placed_and_how_to_fix_it(entry_of, site_of):
    entry = with_figure(
        entry_of(FERRIES),
        unplaced=(Unplaced("Ferry", Span(2, 7, 1), "it has no position"),),
        diagnostics=(Diagnostic("warning", "a.md", 8, "27 is off its axis"),),
    )
    page = words(site_of(entry)[PAGE])
    assert 'a.md:1 "Ferry" was not placed on the chart: it has no position a.md:8 27 is off' in page
    assert "save it beside the description as a.csv" in page


def test_a_document_is_a_section_and_is_cited(entry_of, site_of):
    paper = {"section": "Tides", "document": "Tides"}
    credit = Overrides(credit="Harbour Office")
    site = site_of(
        entry_of(BUSES, **paper, number="3", caption="Buses in May.", overrides=credit),
        entry_of(LOGO, "logo", **paper, incidental=True),
    )
    for part in ("Tides · Figure 3", "Buses in May", "Source: Harbour Office."):
        assert part in words(site[PAGE])
    assert "Figure 3 of Tides" in words(site["claims.html"])
    gallery, _, appendix = site["index.html"].partition(b"not in the gallery")
    assert b">Tides</h2>" in gallery
    assert b"figures/logo/" in appendix and b"figures/logo/" not in gallery


def test_a_claim_worth_checking_is_said_to_be_in_doubt(entry_of, site_of):
    claim = Claim("North has 4.1", Span(2, 7, 1), "unverifiable", "North: 41.", doubtful=True)
    page = words(site_of(with_figure(entry_of(FERRIES), claims=(claim,)))["claims.html"])
    assert re.search("Worth checking.*values disagree.*slight doubt.*North has 4.1", page)


def test_claims_are_listed_most_serious_first(entry_of, site_of):
    span = Span(2, 7, 1)
    claims = (
        Claim("fourth", span, "supported", "Yes."),
        Claim("third", span, "unverifiable", "2 of 22.", doubtful=True),
        Claim("second", span, "contradicted", "No.", accepted="A known slip."),
        Claim("first", span, "contradicted", "No."),
    )
    site = site_of(with_figure(entry_of(FERRIES), claims=claims))
    assert re.search("first.*second.*A known slip.*third.*fourth", words(site["claims.html"]))
    assert "A known slip." in words(site[PAGE])
    assert "1 contradiction " in words(site["index.html"])
    caveats = [path for path, page in site.items() if b"not with the original image" in page]
    assert caveats == ["claims.html"]


def test_related_figures_say_why(entry_of, site_of):
    summary = Summary(related={"a": (Related("b", "Both show North."),)})
    site = site_of(entry_of(FERRIES), entry_of(TRAMS, "b"), summary=summary)
    assert "Related figures Tram passengers by route Both show North." in words(site[PAGE])


def test_the_index_has_the_introduction_and_the_errors(entry_of, site_of):
    index = site_of(
        entry_of(FERRIES),
        settings=Settings(title="Harbour"),
        introduction=parse_outline("# Harbour\n\nStart with [the ferries](a.md)."),
        diagnostics=(Diagnostic("error", "b.jsonl", 4, "is not <JSON>"),),
    )["index.html"]
    assert b'<a href="figures/a/index.html">the ferries</a>' in index
    assert b"<h2 id=" not in index
    assert "b.jsonl:4 is not <JSON>" in words(index)


def test_a_url_adds_a_sitemap_and_canonical_links(entry_of, site_of):
    entry, url = entry_of(FERRIES, "図"), "https://a.example/r/"
    site = site_of(entry, settings=Settings(url=url))
    address = f"{url}figures/%E5%9B%B3/index.html".encode()
    assert b"<loc>%s</loc>" % address in site["sitemap.xml"]
    assert b'rel="canonical" href="%s"' % address in site["figures/図/index.html"]
    assert b'property="og:title" content="Ferry passengers' in site["figures/図/index.html"]
    assert f'href="{url}index.html"'.encode() in site["404.html"]
    assert set(site) - set(site_of(entry)) == {"sitemap.xml"}


def test_overrides_extend_templates_and_add_styles(entry_of, site_of):
    base = '{% extends "figurebook/base.html" %}{% block footer %}Harbour Office{% endblock %}'
    templates = {"base.html": base, "css/custom.css": "h1 { color: teal }"}
    site = site_of(entry_of(FERRIES), templates=templates, settings=Settings(accent="#0b7a75"))
    assert words(site[PAGE]).endswith("Harbour Office")
    assert b"color: teal" in site["assets/custom.css"]
    assert b"assets/custom.css" in site[PAGE]
    assert b"--brand: #0b7a75" in site["assets/site.css"]


@pytest.mark.parametrize("fault", ["{% if %}", "{{ no_such_name }}", '{% include "gone.html" %}'])
def test_a_broken_override_is_named_with_its_line(entry_of, site_of, fault):
    templates = {"partials/footer.html": f"<p>\n{fault}"}
    with pytest.raises(UsageError, match=r"^theme/partials/footer\.html:2: [^\n]+$"):
        site_of(entry_of(FERRIES), templates=templates, settings=Settings(templates="theme"))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("base.html", '{% extends "base.html" %}', ':1: it leads back .* "figurebook/base.html"'),
        ("macros/ui.html", "", ": the pages call .*it has no attribute"),
        ("macros/claims.html", "", ": the pages call .*'notes'"),
        ("macros/claims.html", "{% macro notes() %}{% endmacro %}", ": .*'notes' takes"),
        ("macros/claims.html", "{% macro notes(a, b) %}\n{{ c }}{% endmacro %}", ":2: 'c' is"),
    ],
)
def test_an_override_that_breaks_other_templates_is_named(entry_of, site_of, name, text, cause):
    with pytest.raises(UsageError, match=f"^templates/{name}{cause}"):
        site_of(entry_of(BUSES), templates={name: text}, failures=[])


def test_a_site_wide_page_that_fails_costs_only_itself(entry_of, site_of, monkeypatch):
    whole, failures = site_of(entry_of(BUSES)), []
    monkeypatch.setattr("figurebook.site.pages.claim_groups", lambda _: 1 / 0)
    site = site_of(entry_of(BUSES), failures=failures)
    assert set(whole) - set(site) == {"claims.html"}
    assert [(each.level, each.path) for each in failures] == [("error", "claims.html")]
    assert "could not be written (ZeroDivisionError" in words(site["index.html"])


def test_a_page_that_fails_costs_only_its_figure(entry_of, site_of):
    broken = with_figure(entry_of(FERRIES), points=(Point(None, None, "a", "a", "no number"),))
    failures = []
    site = site_of(broken, entry_of(TRAMS, "b"), failures=failures)
    assert [(each.level, each.path) for each in failures] == [("error", "a.md")]
    assert "figures/b/index.html" in site
    assert "a.md this part of the site could not be written" in words(site["index.html"])


def test_a_folder_is_reused_only_while_nothing_that_it_shows_has_changed(entry_of):
    kept = {}

    def reuse(dependencies, files):
        key = msgpack.encode(dependencies)
        kept[key] = kept.get(key) or list(files)
        return kept[key]

    def refilled(report):
        before = len(kept)
        assert dict(render_site(report, reuse=reuse)) == dict(render_site(report))
        return len(kept) - before

    a, b, c = (entry_of(FERRIES, slug) for slug in "abc")
    report = Report(settings=Settings(), entries=(a, b, c), summary=Summary())
    assert [refilled(report), refilled(report)] == [3, 0]
    assert refilled(replace(report, entries=(a, b, entry_of(FERRIES + "\nNice.", "c")))) == 1
    assert refilled(replace(report, entries=(a, b, entry_of(TRAMS, "c")))) == 2
    assert refilled(replace(report, summary=Summary(facts={"a": "North leads."}))) == 1
    assert refilled(replace(report, summary=Summary(related={"a": (Related("c", "."),)}))) == 1
    assert refilled(replace(report, settings=Settings(title="Harbour"))) == 3
    footer = {"partials/footer.html": "{{ report.entries[-1].figure.title }}"}
    assert refilled(replace(report, templates=footer)) == 3
    assert refilled(replace(report, templates=footer, entries=(a, b, entry_of(TRAMS, "c")))) == 3


def test_previous_and_next_pass_over_logos_and_photos(entry_of, site_of):
    site = site_of(*(entry_of("A picture.", slug, incidental=slug == "b") for slug in "abc"))
    assert b'rel="next" href="../../figures/c/index.html"' in site["figures/a/index.html"]
    assert b'rel="prev" href="../../figures/a/index.html"' in site["figures/b/index.html"]


def test_many_contradictions_run_over_pages_before_any_other_claim(site_of):
    claims = [claim("It rises", "supported"), claim("It falls")]
    site = site_of(*(entry(f"f{n}", axis(), claims=claims) for n in range(201)))
    pages = [site[name].decode() for name in ("claims.html", "claims-2.html", "claims-3.html")]
    assert [(page.count("It falls"), page.count("It rises")) for page in pages] == [
        (200, 0),
        (1, 199),
        (0, 2),
    ]


def test_the_404_page_links_home_only_by_a_full_address(entry_of, site_of):
    hosted = site_of(entry_of(FERRIES), settings=Settings(url="https://report.example/a/"))
    assert b'href="https://report.example/a/index.html"' in hosted["404.html"]
    assert b"<a " not in site_of(entry_of(FERRIES))["404.html"]


def test_what_is_missing_or_left_out_shows_even_without_a_chart(entry_of, site_of):
    gaps, left_out = (Gap("the rest are blurred", 3),), ("“All” is a total.",)
    site = site_of(with_figure(entry_of(FERRIES), gaps=gaps, left_out=left_out))
    assert "“the rest are blurred”. “All” is a total." in words(site["figures/a/index.html"])
    assert "Incomplete: values missing" in words(site["index.html"])


def test_a_figure_is_cited_by_its_own_label_and_page(entry_of):
    entry = entry_of(FERRIES, document="Annual report", label="Exhibit", number="4", page=12)
    assert card_of(entry).citation == "Exhibit 4 of Annual report, page 12"
