"""The summary as a reader sees it, with its charts really drawn."""

import json
import re
from html import unescape

import altair as alt
import pytest

from figurebook.model.figure import Axis
from figurebook.model.report import Report
from figurebook.model.settings import Settings
from figurebook.pipeline.steps import draw_summary_chart
from figurebook.site.cards import card_of
from figurebook.site.single_file import render_single_file
from figurebook.site.summary_page import render_summary
from figurebook.site.theme import Theme
from tests.summary.figures import axis, claim, entry, summary_of

RAIN = axis("Rainfall (mm)", "mm")
SPROUTED = [
    entry(
        "lab", axis("Germination (%)", "%"), {"Rye": {"Clay": 84, "Sand": (60, 70)}}, title="Lab"
    ),
    entry(
        "field",
        Axis("Germination", low=0, high=1),
        {"Rye": {"Clay": 0.48}},
        claims=[claim("Rye failed")],
        title="Lab, again",
    ),
]

TRIALS = [
    entry("wet", axis("Yield (t)", "t", "high"), {None: {"Rye": 9, "Oat": 7}}, title="Wet year"),
    entry(
        "dry", axis("Height (m)", "m"), {None: {"Oat": 2, "Rye": 1, "Teff": 3}}, title="Dry year"
    ),
]


def report_of(entries):
    return Report(settings=Settings(), entries=tuple(entries), summary=summary_of(*entries))


def plots_of(entries):
    return {plot.key: draw_summary_chart(plot) for plot in summary_of(*entries).plots}


def pages_of(entries):
    cards = {each.source.slug: card_of(each) for each in entries}
    pages = render_summary(Theme(report_of(entries)), cards, plots_of(entries))
    return {path: content.decode() for path, content in pages if path.endswith(".html")}


def headings(page):
    return re.findall(r"<h2[^>]*>(.*?)</h2>", page)


def text_of(page):
    return " ".join(unescape(re.sub("<[^>]+>", " ", page)).split())


def test_a_planted_disagreement_and_a_conversion_are_shown():
    page = pages_of(SPROUTED)["summary.html"]
    assert headings(page)[1:] == ["Shared names", "Like with like", "Disagreements", "Trust"]
    assert "Rye, Clay Germination 48% (stated as 0.48) Lab, again 84% Lab" in text_of(page)
    assert "Converted from fractions (0.5 is 50%): “Lab, again”." in text_of(page)
    assert "conditions may differ" in page


def test_names_are_set_against_conditions_in_a_table_and_a_chart():
    section = (
        pages_of(TRIALS)["summary.html"].partition('id="conditions"')[2].partition("</section")[0]
    )
    table, _, chart = section.partition("<svg")
    assert text_of(table).endswith(
        "Condition Rye Oat Teff "
        "Wet year Yield · higher is better Leader: Rye 9 t 7 t – "
        "Dry year Height · not ranked 1 m 2 m 3 m"
    )
    assert all(words in text_of(chart) for words in ("Wet year", "Dry year", "Teff", "Height (m)"))


def test_a_figure_from_a_document_cites_it():
    cut = entry("a", RAIN, {None: {"Oslo": 1, "Lund": 2}}, document="Annual Report", number="3")
    assert "Results Figure 3 of Annual Report Bar chart" in text_of(pages_of([cut])["summary.html"])


def test_each_mark_of_a_comparison_leads_to_its_figure():
    page = pages_of(SPROUTED)["summary.html"]
    rows = re.findall(r'<a href="([^"]*)" tabindex="-1"[^>]*>(.*?)</a>', page)
    dot = re.compile(r'x1="([\d.]+)%" x2="([\d.]+)%"[^>]* data-tip="(.*?)"')
    assert {href: dot.findall(row) for href, row in rows} == {
        "figures/lab/index.html": [
            ("33.33", "50.0", "Rye, Sand: 60–70%"),
            ("73.33", "73.33", "Rye, Clay: 84%"),
        ],
        "figures/field/index.html": [("13.33", "13.33", "Rye, Clay: 48% (stated as 0.48)")],
    }
    assert re.findall(r'<text x="(0|100).0%"[^>]*>(\d+)', page) == [("0", "40"), ("100", "100")]


def test_a_shared_measure_needs_no_renderer():
    assert summary_of(*SPROUTED).comparisons
    assert not plots_of(SPROUTED)


def test_both_layouts_of_a_chart_are_valid_vega_lite():
    [chart] = plots_of(TRIALS).values()
    for spec in (chart.spec, chart.narrow_spec):
        alt.Root.validate(json.loads(spec))


def test_conditions_of_one_measure_are_drawn_on_one_scale():
    seasons = {"Wet": {"Oslo": 900, "Lund": 700}, "Dry": {"Oslo": 40, "Lund": 30}}
    entries = [entry(name, RAIN, {None: own}, title=name) for name, own in seasons.items()]
    [chart] = plots_of([*entries, entry("c", axis("Moths"), {None: seasons["Dry"]})]).values()
    domains = re.findall(r'"type":"linear","domain":\[0(?:.0)?,(\d+)', chart.spec)
    assert domains == ["1000", "1000", "40"]


def test_links_tell_apart_figures_of_one_title():
    entries = [entry(slug, RAIN, {None: {"Oslo": n}}) for n, slug in enumerate(("old", "new"))]
    assert "0 mm Results (old) 1 mm Results (new)" in text_of(pages_of(entries)["summary.html"])


def test_in_one_file_every_link_stays_in_the_file():
    page = render_single_file(report_of(SPROUTED), plots_of(SPROUTED)).decode()
    summary = page[page.index('id="summary"') : page.index('id="claims"')]
    targets = set(re.findall(r'href="([^"]*)"', summary))
    assert "#figure-lab" in targets
    assert all(target[0] == "#" and f'id="{target[1:]}"' in page for target in targets)


@pytest.mark.parametrize(
    ("entries", "heading"),
    [
        ([entry("a", RAIN, {None: {"Oslo": 1, "Lund": 2}})], "The figure at a glance"),
        ([entry("a", RAIN, kind="diagram")], "The figure at a glance"),
        (
            [entry("a", RAIN, {None: {"Oslo": 1}}), entry("b", axis("Moths"), {None: {"Elm": 3}})],
            "The figures side by side",
        ),
    ],
)
def test_empty_sections_are_left_out(entries, heading):
    pages = pages_of(entries)
    assert list(pages) == ["summary.html"]
    assert headings(pages["summary.html"]) == [heading]


def test_users_text_stays_text():
    label = '<img src=x onerror="y">\x1b\\'
    figures = [
        entry(
            slug, axis(f"{label} z"), {label: {"constructor": n}}, title=label, claims=[claim("c")]
        )
        for n, slug in enumerate("ab")
    ]
    page = pages_of(figures)["summary.html"]
    assert page.count("data-tip") == 2
    assert "<img src=x" not in page


def test_a_thousand_figures_give_a_short_page_that_links_to_the_rest():
    entries = [
        entry(
            f"f{n}",
            axis(f"Weight of crop{n % 4} (kg)", "kg"),
            {f"Farm{n % 150}": {year: n + year for year in range(2000, 2012)}, "Oslo": {2000: n}},
            claims=[claim("It rises")],
        )
        for n in range(1_000)
    ]
    pages = pages_of(entries)
    assert len(pages["summary.html"].encode()) < 1_000_000
    rests = set(re.findall(r'href="(summary-[^"#]+)', pages["summary.html"]))
    assert {"summary-figures.html", "summary-names.html", "summary-disagreements.html"} <= rests
    assert rests <= set(pages)
    assert pages["summary-figures.html"].count('href="figures/') == 1_000
    for page, anchor in re.findall(r'href="(summary[^"#]*|)#([^"]+)"', pages["summary.html"]):
        assert f'id="{anchor}"' in pages[page or "summary.html"]
