"""Charts, values or the whole report as files to use elsewhere."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from figurebook.model.changes import Withheld
from figurebook.model.chapter import Chapter
from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.model.entry import Entry
from figurebook.model.failure import Failure, refusing_on_failure
from figurebook.model.report import Report
from figurebook.model.source import Source
from figurebook.pipeline import steps
from figurebook.pipeline.assemble import read_report, whole_report
from figurebook.pipeline.chapters import open_chapters, with_chapters
from figurebook.pipeline.drawings import Drawings
from figurebook.pipeline.edition import without_verdicts
from figurebook.pipeline.entries import with_slugs
from figurebook.pipeline.files import write_file
from figurebook.pipeline.formats import ExportFormat, named_format
from figurebook.pipeline.output import Output
from figurebook.pipeline.runner import Runner
from figurebook.pipeline.skills import DRAWING
from figurebook.pipeline.stale_exports import origin_of, staleness
from figurebook.site.single_file import render_single_file
from figurebook.site.tidy_csv import report_csv
from figurebook.sources.folder import Folder, open_folder
from figurebook.splitting.split import find_sources

CONVERTERS = {"png": steps.convert_to_png, "pdf": steps.convert_to_pdf}


class Exported(Struct, frozen=True):
    root: Path  # the folder in which the paths of diagnostics start
    paths: tuple[Path, ...]
    diagnostics: tuple[Diagnostic, ...]
    removed: tuple[Path, ...] = ()  # earlier exports of figures that are now hidden or gone


class File(Struct, frozen=True):
    content: bytes
    entries: Sequence[Entry | Chapter]  # those that it shows


ExportFiles = tuple[dict[str, File], tuple[Diagnostic, ...]]


def export_files(
    source: Path,
    out: Path,
    form: ExportFormat,
    runner: Runner,
    slugs: Sequence[str] = (),
    verdicts: bool = True,
) -> Exported:
    """`out` is a folder, or with the format's suffix the name of the one file to write."""
    named = named_format(out) == form
    output = Output(out.parent if named else out, is_export=True)
    folder = open_folder(source)
    withheld = Withheld()
    found = list(find_sources(folder, withheld))
    chapters = open_chapters(folder, withheld) if form == "html" and not slugs else ()
    chosen = with_slugs(slugs, found) if slugs else found
    files, diagnostics = _files(source, folder, chosen, chapters, runner, form, verdicts)
    if not files:
        raise UsageError(f"{source}: no figure has values, so there is no chart to export")
    if named:
        if len(files) > 1:
            advice = "name a folder, or one --figure"
            raise UsageError(f"{out}: there are {len(files)} charts; {advice}")
        files = {out.name: next(iter(files.values()))}
        # In the source it is listed as an export: it replaces no file there, and is never read.
        if not Output(folder.root).contains(output.folder):
            write_file(out, files[out.name].content)
            return Exported(folder.root, (out,), diagnostics)
    written = output.write(
        ((name, file.content) for name, file in files.items()),
        {name: origin_of(file.entries, folder, output.folder) for name, file in files.items()},
        staleness(folder, found, output.folder),
    )
    paths, removed = (tuple(output.folder / n for n in names) for names in (files, written.removed))
    return Exported(folder.root, paths, diagnostics, removed)


def _files(
    source: Path,
    folder: Folder,
    found: Sequence[Source | Diagnostic],
    chapters: Sequence[Chapter],
    runner: Runner,
    form: ExportFormat,
    verdicts: bool,
) -> ExportFiles:
    if form == "csv":
        report = read_report(source, folder, found, runner)
        return {"values.csv": File(report_csv(report.entries), report.entries)}, report.diagnostics
    drawings = Drawings(runner)
    report = read_report(source, folder, found, runner, drawings)
    if form != "html":
        return _chart_files(drawings.added_to(report), form, runner)
    report = with_chapters(report, chapters, runner)
    edition = report if verdicts else without_verdicts(report)
    report, plots = whole_report(edition, folder, runner, drawings)
    diagnostics = list(report.diagnostics)
    charts = plots.collect(diagnostics)
    with refusing_on_failure(source, "the report could not be exported"):
        page = render_single_file(replace(report, diagnostics=tuple(diagnostics)), charts)
    return {"report.html": File(page, report.texts)}, tuple(diagnostics)


def _chart_files(report: Report, form: ExportFormat, runner: Runner) -> ExportFiles:
    drawn = [entry for entry in report.entries if entry.chart]
    charts = [entry.chart for entry in drawn if entry.chart]
    contents: Iterable[bytes | Failure] = (chart.svg.encode() for chart in charts)
    if form != "svg":
        converted = runner.map(CONVERTERS[form], charts, DRAWING)
        contents = runner.counting("Converting", converted, len(charts))
    files, diagnostics = {}, list(report.diagnostics)
    for entry, content in zip(drawn, contents, strict=True):
        if isinstance(content, Failure):
            loss = "the chart was not converted"
            diagnostics.append(content.diagnostic("warning", entry.source, loss))
        else:
            files[f"{entry.source.slug}.{form}"] = File(content, [entry])
    return files, tuple(diagnostics)
