"""The whole report as one HTML file with no scripts, to email or print."""

from collections.abc import Mapping

from figurebook.model.chart import Chart
from figurebook.model.report import Report
from figurebook.site.assets import inline_style
from figurebook.site.chapter_page import ChapterPages
from figurebook.site.figure_page import FigurePages
from figurebook.site.overview import claim_groups, in_parts, totals_of
from figurebook.site.summary_page import SummaryView
from figurebook.site.theme import Theme


def render_single_file(report: Report, plots: Mapping[str, Chart]) -> bytes:
    theme = Theme(report, single_file=True)
    figures = FigurePages(theme)
    _, content = theme.page(
        "report.html",
        "single-file.html",
        introduction=figures.introduction(),
        chapter_views=list(map(ChapterPages(theme).view, theme.report.chapters)),
        totals=totals_of(report),
        claim_sections=in_parts(claim_groups(report)),
        cards=figures.cards.values(),
        overview=SummaryView(report, figures.cards, plots),
        views=map(figures.view, report.entries),
        **inline_style(theme),
    )
    return content
