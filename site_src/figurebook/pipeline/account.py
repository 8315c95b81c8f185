"""What a build or a check has to report."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from msgspec import Struct, structs

from figurebook.model.chapter import Chapter
from figurebook.model.claim import Claim
from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.model.entry import Entry
from figurebook.model.report import Report


class Contradiction(Struct, frozen=True):
    """A clause that the values contradict, and that the user has not accepted."""

    path: str
    line: int
    text: str
    evidence: str
    kind: str | None
    start: int  # in the text of its record, or else in that of its figure
    end: int

    @classmethod
    def of(cls, entry: Entry | Chapter, claim: Claim) -> Self:
        source, (start, end, line) = entry.source, structs.astuple(claim.span)
        if source.record:
            start, end = source.record.offset(start), source.record.offset(end - 1) + 1
        return cls(source.path, line, claim.text, claim.evidence, claim.kind, start, end)


class Checked(Struct, frozen=True):
    """One figure or chapter; or, with no entry, one diagnostic about what gave neither."""

    entry: Entry | Chapter | None
    findings: tuple[Contradiction, ...]
    diagnostics: tuple[Diagnostic, ...]

    @property
    def has_row(self) -> bool:
        """Whether this stands for a description, read or unreadable, and not for a remark."""
        return self.entry is not None or self.diagnostics[0].level == "error"


class Account(Struct, frozen=True):
    """The part that follows from the input alone."""

    figures: int
    chapters: int
    charts: int
    values: int
    contradictions: tuple[Contradiction, ...]
    diagnostics: tuple[Diagnostic, ...]

    @classmethod
    def of(cls, report: Report, checked: Report) -> Self:
        """`checked` is the report with its claims, which a readers' edition lacks."""
        return cls(
            figures=len(report.entries),
            chapters=len(report.chapters),
            charts=sum(entry.chart is not None for entry in report.entries),
            values=sum(len(entry.figure.points) for entry in report.entries),
            contradictions=tuple(
                Contradiction.of(entry, claim)
                for entry in checked.texts
                for claim in entry.claims
                if claim.is_finding
            ),
            diagnostics=report.diagnostics,
        )

    @property
    def errors(self) -> tuple[Diagnostic, ...]:
        return tuple(d for d in self.diagnostics if d.level == "error")

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        return tuple(d for d in self.diagnostics if d.level == "warning")

    def passed(self, strict: bool = False) -> bool:
        """Whether every source was read and, if `strict`, nothing needs a second look."""
        return not self.errors and not (strict and (self.warnings or self.contradictions))


class BuildResult(Account, frozen=True):
    root: Path  # the folder in which the paths of contradictions and diagnostics start
    index: Path  # the page to open
    written: int  # files that are new or changed
    removed: int
    seconds: float


class NothingReadError(UsageError):
    """The source holds no figure that could be read. The diagnostics, if any, say why."""

    def __init__(
        self, source: Path, root: Path, diagnostics: Sequence[Diagnostic], failed: bool
    ) -> None:
        problem = (
            "no figure could be read"
            if failed
            else "no figure found; add a description, as a .md or .txt file"
        )
        super().__init__(f"{source}: {problem}")
        self.root = root
        self.diagnostics = tuple(diagnostics)
