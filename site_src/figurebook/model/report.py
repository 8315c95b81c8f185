"""What the pages are filled from."""

from msgspec import Struct, field

from figurebook.model.changes import Changes
from figurebook.model.chapter import Chapter
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.entry import Entry
from figurebook.model.outline import Block
from figurebook.model.settings import Settings
from figurebook.model.summary import Summary


class Report(Struct, frozen=True, kw_only=True):
    settings: Settings
    entries: tuple[Entry, ...]  # in reading order
    summary: Summary
    introduction: Block | None = None  # unless it is the first of the chapters
    chapters: tuple[Chapter, ...] = ()
    numbers: dict[str, int] = field(default_factory=dict)  # of the chapters' figures, by slug
    diagnostics: tuple[Diagnostic, ...] = ()  # all of the build's, the figures' own included
    templates: dict[str, str] = field(default_factory=dict)  # the user's overrides, by name
    changes: Changes | None = None  # only with --compare
    verdicts: bool = True  # False in the readers' edition, whose figures have no claims

    @property
    def texts(self) -> tuple[Chapter | Entry, ...]:
        """All that makes claims."""
        return (*self.chapters, *self.entries)
