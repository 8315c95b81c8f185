"""Gathers everything that the pages are filled from.

Work is started as early, and collected as late, as it can be, so that the workers draw while this
process summarises.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from figurebook.model.diagnostic import Diagnostic
from figurebook.model.entry import Entry
from figurebook.model.failure import Failure
from figurebook.model.report import Report
from figurebook.model.source import Source
from figurebook.model.summary import Summary
from figurebook.pipeline import steps
from figurebook.pipeline.account import NothingReadError
from figurebook.pipeline.drawings import Drawings, SummaryDrawings
from figurebook.pipeline.entries import diagnostics_of, in_reading_order, read_entries
from figurebook.pipeline.runner import Runner
from figurebook.pipeline.skills import READING
from figurebook.sources.folder import Folder

T = TypeVar("T")


def read_report(
    source: Path,
    folder: Folder,
    found: Sequence[Source | Diagnostic],
    runner: Runner,
    drawings: Drawings | None = None,
    has_pages: bool = False,
) -> Report:
    """The report's figures with their claims. Their charts are started, if `drawings` is given."""
    report = Report(
        settings=folder.settings, entries=(), summary=Summary(), templates=folder.templates
    )
    items, readings = [], read_entries(found, runner)
    if has_pages:
        _prepare_pages(report)
    for item in runner.counting("Reading", readings, len(found)):
        items.append(item)
        if drawings and isinstance(item, Entry):
            drawings.start(item)
    diagnostics = (*folder.diagnostics, *(d for item in items for d in diagnostics_of(item)))
    entries = in_reading_order(item for item in items if isinstance(item, Entry))
    if not entries:
        failed = any(diagnostic.level == "error" for diagnostic in diagnostics)
        raise NothingReadError(source, folder.root, diagnostics, failed)
    return replace(report, entries=tuple(entries), diagnostics=diagnostics)


def whole_report(
    report: Report, folder: Folder, runner: Runner, drawings: Drawings
) -> tuple[Report, SummaryDrawings]:
    """What `read_report` gave, with its charts, the summary and the introduction.

    The summary's charts come last from the workers, and most pages can be filled without them.
    """
    losses: list[Diagnostic] = []

    def unless_failed(result: T | Failure, part: str) -> T | None:
        if isinstance(result, Failure):
            losses.append(result.diagnostic("warning", ".", f"{part} was left out"))
            return None
        return result

    introductions = [folder.introduction] if folder.introduction else []
    outlines = runner.map(steps.read_introduction, introductions, READING)
    summary = unless_failed(_summarise(report), "the summary") or Summary()
    plots = SummaryDrawings(runner, summary.plots)

    report = drawings.added_to(report)
    outline = unless_failed(next(outlines, None), "the introduction")
    diagnostics = (*report.diagnostics, *losses)
    return replace(report, summary=summary, introduction=outline, diagnostics=diagnostics), plots


def _prepare_pages(report: Report) -> None:
    """This process would otherwise wait for the workers to start, and do this afterwards."""
    from figurebook.site.theme import Theme

    Theme(report).compile()


def _summarise(report: Report) -> Summary | Failure:
    from figurebook.summary.summarise import summarise

    try:
        return summarise(report.entries, report.settings, report.chapters)
    except Exception as error:
        return Failure.of(error)
