"""Every file of the site."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

from figurebook.model.chart import Chart
from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.model.failure import Failure
from figurebook.model.report import Report
from figurebook.site.assets import asset_files, inline_style
from figurebook.site.changes_page import render_changes
from figurebook.site.chapter_page import ChapterPages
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
Plots = Callable[[], Mapping[str, Chart]]  # by key


def render_site(
    report: Report,
    failures: list[Diagnostic] | None = None,
    reuse: Reuse | None = None,
    plots: Plots = dict,
) -> Files:
    """Yields each file's path and bytes.

    Given a list for `failures`, a part that cannot be filled is reported there and on the index,
    and the others are still yielded. Without one, the exception is raised.

    `reuse` is called for each figure's folder with a record of all that the folder depends on, and
    its files, which are not filled until they are iterated. It returns them, or an earlier copy.

    `plots` waits for the summary's charts, so it is called as late as it can be.
    """
    theme = Theme(report)
    pages = []
    for where, files in _parts(theme, failures, reuse, plots):
        with _reporting(where, failures):
            for path, content in files:
                if path.endswith(".html"):
                    pages.append(path)
                yield path, content
    with _reporting(".", failures):
        yield ".nojekyll", b""
        yield theme.page("404.html", "404.html", **inline_style(theme))
        if report.settings.url:
            yield theme.page("sitemap.xml", "sitemap.xml", pages=sorted(pages))


def _parts(
    theme: Theme, failures: list[Diagnostic] | None, reuse: Reuse | None, plots: Plots
) -> Iterator[tuple[str, Files]]:
    """Each part's files, yet to be filled, with the name under which a failure is reported."""
    report, figures = theme.report, FigurePages(theme)
    yield "assets", asset_files(theme)
    for number, entry in enumerate(report.entries):
        yield entry.source.path, _figure_folder(figures, number, reuse)
    chapters = ChapterPages(theme)
    for chapter in report.chapters:
        yield chapter.source.path, chapters.files(chapter)
    if report.verdicts:
        yield "claims.html", _claims_pages(theme)
    yield "changes.html", render_changes(theme)
    failed = {failure.path for failure in failures or ()}
    yield "assets/search", search_files(report, list(figures.cards.values()), failed)
    yield "values.csv", _all_values(report)
    yield "summary.html", render_summary(theme, figures.cards, plots())
    diagnostics = [*report.diagnostics, *(failures or ())]
    yield "index.html", _index_pages(theme, figures, chapters, diagnostics)


@contextmanager
def _reporting(where: str, failures: list[Diagnostic] | None) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if failures is None or isinstance(error, UsageError):
            raise
        loss = "this part of the site could not be written"
        failures.append(Failure.of(error).diagnostic("error", where, loss))


def _figure_folder(figures: FigurePages, number: int, reuse: Reuse | None) -> Files:
    """All of its files or, if one fails, none."""
    files = figures.files(number)
    yield from list(reuse(figures.dependencies(number), files) if reuse else files)


def _all_values(report: Report) -> Files:
    yield "values.csv", report_csv(report.entries)


def _index_pages(
    theme: Theme, figures: FigurePages, chapters: ChapterPages, diagnostics: list[Diagnostic]
) -> Files:
    gallery = [card for card in figures.cards.values() if not card.incidental]
    shared = {
        "introduction": figures.introduction(),
        "opening": chapters.introduction(),
        "totals": totals_of(theme.report),
        "diagnostics": diagnostics,
        "kinds": sorted({card.kind for card in gallery}),
        "sections": list(dict.fromkeys(card.section for card in gallery if card.section)),
        "any_incomplete": any(card.incomplete for card in gallery),
        "incidental": [card for card in figures.cards.values() if card.incidental],
    }
    for page in paginate("index", gallery):
        yield theme.page(page.path, "index.html", page=page, **shared)


def _claims_pages(theme: Theme) -> Files:
    totals = totals_of(theme.report)
    for page in paginate("claims", claim_groups(theme.report), CLAIM_GROUPS):
        sections = in_parts(page.items)
        yield theme.page(page.path, "claims.html", page=page, sections=sections, totals=totals)
