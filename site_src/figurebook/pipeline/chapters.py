"""The chapters of a report. One that has none never loads their parser."""

from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.model.changes import Withheld
from figurebook.model.chapter import Chapter
from figurebook.model.entry import Entry
from figurebook.model.report import Report
from figurebook.pipeline.runner import Runner
from figurebook.sources.folder import Folder


def open_chapters(folder: Folder, withheld: Withheld) -> tuple[Chapter, ...]:
    """`withheld` is as the search for the folder's figures left it."""
    if not folder.chapters:
        return ()
    from figurebook.chapters.loading import load_chapters

    return load_chapters(folder, withheld.stems)


def with_chapters(report: Report, chapters: Sequence[Chapter], runner: Runner) -> Report:
    checked, numbers = checked_chapters(chapters, report.entries, runner)
    said = (*report.diagnostics, *(each for chapter in checked for each in chapter.diagnostics))
    return replace(report, chapters=tuple(checked), numbers=numbers, diagnostics=said)


def checked_chapters(
    chapters: Sequence[Chapter], entries: Sequence[Entry], runner: Runner
) -> tuple[list[Chapter], dict[str, int]]:
    """The chapters with their references resolved, and each figure's number by its slug."""
    if not chapters:
        return [], {}
    from figurebook.chapters.references import resolve

    return resolve(chapters, [entry.source for entry in entries])
