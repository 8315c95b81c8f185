"""A build from top to bottom: gather everything, then write."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import asdict, replace

from figurebook.model.changes import OldSite, Withheld
from figurebook.model.chapter import Chapter
from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.model.report import Report
from figurebook.model.source import Source
from figurebook.pipeline.account import Account, BuildResult
from figurebook.pipeline.assemble import read_report, whole_report
from figurebook.pipeline.chapters import open_chapters, with_chapters
from figurebook.pipeline.drawings import Drawings, SummaryDrawings
from figurebook.pipeline.edition import without_old_verdicts, without_verdicts
from figurebook.pipeline.fingerprint import fingerprint
from figurebook.pipeline.output import Output, Written
from figurebook.pipeline.overlap import refuse_to_hide_sources
from figurebook.pipeline.receipts import Files, Receipts
from figurebook.pipeline.runner import Runner
from figurebook.site.location import builtin_templates
from figurebook.sources.folder import Folder, open_folder
from figurebook.sources.old_site import load_old_site
from figurebook.sources.skipped import every_file
from figurebook.splitting.split import find_sources
from figurebook.summary.changes.privacy import without_private


def build_site(
    source: Path, out: Path, runner: Runner, compare: Path | None = None, verdicts: bool = True
) -> BuildResult:
    started = time.perf_counter()
    output = Output(out)
    if output.contains(source):
        raise UsageError(f"{out}: is or holds the source, {source}; give --out another folder")
    refuse_to_hide_sources(source, out)
    old = load_old_site(compare) if compare else None  # first, since it may be `out` itself
    folder = open_folder(source, skip=[path for path in (out, compare) if path])
    withheld = Withheld()
    found = list(find_sources(folder, withheld))
    chapters = open_chapters(folder, withheld)
    if old:
        sources = [item for item in found if isinstance(item, Source)]
        sources += (chapter.source for chapter in chapters)
        files_there = every_file(folder.root, deep=not folder.only)
        old = without_private(old, sources, withheld, files_there)
        old = old if verdicts else without_old_verdicts(old)

    key = _input_key(folder, found, chapters, old, verdicts)
    receipts = Receipts(runner.cache, output)
    account, written = receipts.current_site(key), Written({}, changed=0)
    if account is None:
        failures, drawings = runner.failures, Drawings(runner)
        checked = read_report(source, folder, found, runner, drawings, has_pages=True)
        checked = with_chapters(checked, chapters, runner)
        edition = checked if verdicts else without_verdicts(checked)
        report, plots = whole_report(edition, folder, runner, drawings)
        faults: list[Diagnostic] = []
        files = _site_files(report, plots, old, faults, receipts)
        written = output.write(runner.counting("Writing", files, None))
        account = Account.of(replace(report, diagnostics=(*report.diagnostics, *faults)), checked)
        if runner.failures == failures:  # a failure may pass, so the next build tries again
            receipts.keep_site(key, account, written.digests)

    return BuildResult(
        **asdict(account),
        root=folder.root,
        index=out / "index.html",
        written=written.changed,
        removed=len(written.removed),
        seconds=time.perf_counter() - started,
    )


def _input_key(
    folder: Folder,
    found: Sequence[Source | Diagnostic],
    chapters: Sequence[Chapter],
    old: OldSite | None,
    verdicts: bool,
) -> str:
    shared = folder.settings, folder.introduction, chapters, folder.diagnostics, verdicts
    return fingerprint("site", shared, builtin_templates(), folder.templates, found, old)


def _site_files(
    report: Report,
    plots: SummaryDrawings,
    old: OldSite | None,
    faults: list[Diagnostic],
    receipts: Receipts,
) -> Files:
    from figurebook.site.pages import render_site
    from figurebook.summary.changes.compare import compare

    if old:
        changes = compare(old, report.entries, report.diagnostics, report.chapters)
        report = replace(report, changes=changes)
    return render_site(report, faults, receipts.reuse, partial(plots.collect, faults))
