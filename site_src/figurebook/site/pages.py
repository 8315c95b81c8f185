"""Every file of the site."""

from collections.abc import Callable, Iterable, Iterator

from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.model.report import Report
from figurebook.site.assets import asset_files, inline_style
from figurebook.site.changes_page import render_changes
from figurebook.site.chart_data import plot_data, plot_script
from figurebook.site.figure_page import FigurePages
from figurebook.site.overview import claim_groups, in_parts, totals_of
from figurebook.site.pager import paginate
from figurebook.site.search import search_files
from figurebook.site.summary_page import render_summary
from figurebook.site.theme import Theme
from figurebook.site.tidy_csv import report_csv

CLAIM_GROUPS = 200  # to a page

Files = Iterator[tuple[str, bytes]]
Reuse = Callable[[object, Files], Iterable[tuple[str, bytes]]]


def render_site(
    report: Report, failures: list[Diagnostic] | None = None, reuse: Reuse | None = None
) -> Files:
    """Yields each file's path and bytes.

    Given a list for `failures`, a figure whose page cannot be filled is reported there and on the
    index, and the others are still yielded. Without one, the exception is raised.

    `reuse` is called for each figure's folder with a record of all that the folder depends on, and
    its files, which are not filled until they are iterated. It returns them, or an earlier copy.
    """
    theme = Theme(report)
    pages = []
    for path, content in _files(theme, failures, reuse):
        if path.endswith(".html"):
            pages.append(path)
        yield path, content
    yield theme.page("404.html", "404.html", **inline_style(theme))
    yield ".nojekyll", b""
    if report.settings.url:
        yield theme.page("sitemap.xml", "sitemap.xml", pages=sorted(pages))


def _files(theme: Theme, failures: list[Diagnostic] | None, reuse: Reuse | None) -> Files:
    report = theme.report
    figures = FigurePages(theme)
    yield from asset_files(theme)
    yield from _figure_files(figures, report, failures, reuse)
    yield from _index_pages(theme, figures, [*report.diagnostics, *(failures or ())])
    yield from render_summary(theme, figures.cards)
    yield from _claims_pages(theme)
    yield from render_changes(theme)
    yield from {plot_script(chart): plot_data(chart) for chart in report.plots.values()}.items()
    yield from search_files(report.entries, list(figures.cards.values()))
    yield "values.csv", report_csv(report.entries)


def _figure_files(
    figures: FigurePages, report: Report, failures: list[Diagnostic] | None, reuse: Reuse | None
) -> Files:
    for number, entry in enumerate(report.entries):
        files = figures.files(number)
        try:
            yield from list(reuse(figures.dependencies(number), files) if reuse else files)
        except Exception as error:
            if failures is None or isinstance(error, UsageError):
                raise
            message = f"Figurebook failed to write this page ({error!r}). Please report it."
            failures.append(Diagnostic("error", entry.source.path, None, message))


def _index_pages(theme: Theme, figures: FigurePages, diagnostics: list[Diagnostic]) -> Files:
    gallery = [card for card in figures.cards.values() if not card.incidental]
    shared = {
        "introduction": figures.introduction(),
        "totals": totals_of(theme.report),
        "diagnostics": diagnostics,
        "kinds": sorted({card.kind for card in gallery}),
        "sections": list(dict.fromkeys(card.section for card in gallery if card.section)),
        "incidental": [card for card in figures.cards.values() if card.incidental],
    }
    for page in paginate("index", gallery):
        yield theme.page(page.path, "index.html", page=page, **shared)


def _claims_pages(theme: Theme) -> Files:
    totals = totals_of(theme.report)
    for page in paginate("claims", claim_groups(theme.report), CLAIM_GROUPS):
        sections = in_parts(page.items)
        yield theme.page(page.path, "claims.html", page=page, sections=sections, totals=totals)
