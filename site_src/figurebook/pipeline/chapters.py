"""The chapters of a report. One that has none never loads their parser."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from figurebook.claims.acceptances import ruled
from figurebook.model.changes import Withheld
from figurebook.model.chapter import Chapter, ChapterClaim
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.entry import Entry
from figurebook.model.failure import Failure
from figurebook.model.report import Report
from figurebook.pipeline import steps
from figurebook.pipeline.runner import Runner
from figurebook.pipeline.skills import READING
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
    """The chapters, resolved and with their claims, and each figure's number by its slug."""
    if not chapters:
        return [], {}
    from figurebook.chapters.references import resolve

    resolved, numbers = resolve(chapters, [entry.source for entry in entries])
    figures = {entry.source.slug: entry.figure for entry in entries}
    work = (
        (replace(chapter, pictures={}), {slug: figures[slug] for slug in chapter.figures})
        for chapter in resolved
    )
    return list(map(_ruled, resolved, runner.map(steps.chapter_claims, work, READING))), numbers


def _ruled(chapter: Chapter, found: list[ChapterClaim] | Failure) -> Chapter:
    if isinstance(found, Failure):
        error = found.diagnostic("error", chapter.source, "this chapter could not be checked")
        return replace(chapter, diagnostics=(*chapter.diagnostics, error))
    claims, remarks = cast(
        tuple[list[ChapterClaim], list[Diagnostic]], ruled(found, chapter.source)
    )
    return replace(
        chapter,
        claims=tuple(claim for claim in claims if not claim.dismissed),
        dismissed=tuple(claim for claim in claims if claim.dismissed),
        diagnostics=(*chapter.diagnostics, *remarks),
    )
