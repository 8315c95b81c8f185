"""Checks descriptions as a stream, drawing nothing, in memory that does not grow with the input."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from figurebook.model.changes import OldSite, Withheld
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.entry import Entry
from figurebook.model.source import Source
from figurebook.pipeline.account import Checked, Contradiction
from figurebook.pipeline.chapters import checked_chapters, open_chapters
from figurebook.pipeline.entries import diagnostics_of, read_entries
from figurebook.pipeline.runner import Runner
from figurebook.sources.folder import Folder, open_folder
from figurebook.sources.old_site import load_old_site
from figurebook.splitting.split import find_sources
from figurebook.summary.changes.findings import KnownFindings

BATCH = 256


def open_for_checking(source: Path, keep: Iterable[str] = ()) -> Folder:
    """Nothing is published, so records' tables and titles are taken unasked."""
    folder = open_folder(source)
    batch = folder.settings.batch
    batch = replace(
        batch,
        table=batch.table or "table",
        title=batch.title or "title",
        keep=(*batch.keep, *keep),
    )
    return replace(folder, settings=replace(folder.settings, batch=batch))


def check_folder(folder: Folder, runner: Runner, compare: Path | None = None) -> Iterator[Checked]:
    old = load_old_site(compare, charts=False) if compare else OldSite(())
    known = KnownFindings(old, folder.files)
    for diagnostic in folder.diagnostics:
        yield Checked(None, (), (diagnostic,))
    withheld, entries = Withheld(), []  # only chapters, which come last, need these kept
    found = find_sources(folder, withheld if folder.chapters else None)
    for item in runner.counting("Checking", _stream(found, runner), None):
        diagnostics = diagnostics_of(item)
        if isinstance(item, Diagnostic):
            yield Checked(None, (), diagnostics)
        else:
            claims = known.new_claims(item.source, item.figure)
            yield Checked(item, tuple(Contradiction.of(item, c) for c in claims), diagnostics)
            entries += [item] if folder.chapters else []
    known = KnownFindings(old.chapters or OldSite(()), [c.source.path for c in folder.chapters])
    for chapter in checked_chapters(open_chapters(folder, withheld), entries, runner)[0]:
        claims = known.new_claims(chapter.source, chapter)
        findings = tuple(Contradiction.of(chapter, claim) for claim in claims)
        yield Checked(chapter, findings, chapter.diagnostics)


def _stream(found: Iterator[Source | Diagnostic], runner: Runner) -> Iterator[Entry | Diagnostic]:
    """Each batch is started before the last is handed on, so that the workers never wait."""
    previous: Iterable[Entry | Diagnostic] = ()
    while batch := list(islice(found, BATCH)):
        current = read_entries(batch, runner)
        yield from previous
        previous = current
    yield from previous
