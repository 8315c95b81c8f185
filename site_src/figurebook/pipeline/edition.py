"""The readers' edition. Its figures have no claims, so no page or file can show a verdict."""

from msgspec.structs import replace

from figurebook.model.changes import OldSite, Snapshot
from figurebook.model.report import Report


def without_verdicts(report: Report) -> Report:
    entries = tuple(
        replace(entry, figure=replace(entry.figure, claims=()), dismissed=())
        for entry in report.entries
    )
    chapters = tuple(replace(chapter, claims=(), dismissed=()) for chapter in report.chapters)
    return replace(report, entries=entries, chapters=chapters, verdicts=False)


def without_old_verdicts(old: OldSite) -> OldSite:
    def bare(figure: Snapshot) -> Snapshot:
        return replace(figure, claims=(), dismissed=())

    chapters = old.chapters and without_old_verdicts(old.chapters)
    return OldSite(tuple(map(bare, old.figures)), tuple(map(bare, old.private)), chapters)
