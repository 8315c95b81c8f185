"""Charts, values or the whole report as files to use elsewhere."""

import difflib
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.model.failure import Failure, refusing_on_failure
from figurebook.model.report import Report
from figurebook.model.source import Source
from figurebook.pipeline import steps
from figurebook.pipeline.assemble import read_report, whole_report
from figurebook.pipeline.drawings import Drawings
from figurebook.pipeline.files import write_file
from figurebook.pipeline.formats import ExportFormat, named_format
from figurebook.pipeline.output import Output
from figurebook.pipeline.runner import Runner
from figurebook.pipeline.skills import DRAWING
from figurebook.site.single_file import render_single_file
from figurebook.site.tidy_csv import report_csv
from figurebook.sources.folder import Folder, open_folder
from figurebook.splitting.split import find_sources

CONVERTERS = {"png": steps.convert_to_png, "pdf": steps.convert_to_pdf}


class Exported(Struct, frozen=True):
    root: Path  # the folder in which the paths of diagnostics start
    paths: tuple[Path, ...]
    diagnostics: tuple[Diagnostic, ...]


def export_files(
    source: Path, out: Path, form: ExportFormat, runner: Runner, slugs: Sequence[str] = ()
) -> Exported:
    """`out` is a folder, or with the format's suffix the name of the one file to write."""
    named = named_format(out) == form
    output = None if named else Output(out, is_export=True)
    folder = open_folder(source)
    found = list(find_sources(folder))
    chosen = _only(slugs, found) if slugs else found
    files, diagnostics = _files(source, folder, chosen, runner, form)
    if not files:
        raise UsageError(f"{source}: no figure has values, so there is no chart to export")
    if output:
        output.write(files.items())
        return Exported(folder.root, tuple(out / name for name in files), diagnostics)
    if len(files) > 1:
        raise UsageError(f"{out}: there are {len(files)} charts; name a folder, or one --figure")
    (content,) = files.values()
    if Output(folder.root).contains(out.parent):
        # Listed as an export, it replaces none of the user's files, and is never read as one.
        Output(out.parent, is_export=True).write([(out.name, content)])
    else:
        write_file(out, content)
    return Exported(folder.root, (out,), diagnostics)


def _only(slugs: Sequence[str], found: Sequence[Source | Diagnostic]) -> list[Source]:
    sources = {item.slug: item for item in found if isinstance(item, Source)}
    for slug in slugs:
        if slug not in sources:
            nearest = difflib.get_close_matches(slug, sources, n=1, cutoff=0)
            hint = f'; the nearest is "{nearest[0]}"' if nearest else ""
            raise UsageError(f'--figure: no figure has the slug "{slug}"{hint}')
    return [source for slug, source in sources.items() if slug in slugs]


def _files(
    source: Path,
    folder: Folder,
    found: Sequence[Source | Diagnostic],
    runner: Runner,
    form: ExportFormat,
) -> tuple[dict[str, bytes], tuple[Diagnostic, ...]]:
    if form == "csv":
        report = read_report(source, folder, found, runner)
        return {"values.csv": report_csv(report.entries)}, report.diagnostics
    if form == "html":
        return _single_file(source, folder, found, runner)
    drawings = Drawings(runner)
    report = drawings.added_to(read_report(source, folder, found, runner, drawings))
    files, failures = _chart_files(report, form, runner)
    return files, (*report.diagnostics, *failures)


def _single_file(
    source: Path, folder: Folder, found: Sequence[Source | Diagnostic], runner: Runner
) -> tuple[dict[str, bytes], tuple[Diagnostic, ...]]:
    report, plots = whole_report(source, folder, found, runner, single_file=True)
    diagnostics = list(report.diagnostics)
    charts = plots.collect(diagnostics)
    with refusing_on_failure(source, "the report could not be exported"):
        page = render_single_file(replace(report, diagnostics=tuple(diagnostics)), charts)
    return {"report.html": page}, tuple(diagnostics)


def _chart_files(
    report: Report, form: ExportFormat, runner: Runner
) -> tuple[dict[str, bytes], list[Diagnostic]]:
    drawn = [(entry.source, entry.chart) for entry in report.entries if entry.chart]
    if form == "svg":
        return {f"{source.slug}.svg": chart.svg.encode() for source, chart in drawn}, []
    files, failures = {}, []
    converted = runner.map(CONVERTERS[form], [chart for _, chart in drawn], DRAWING)
    results = runner.counting("Converting", converted, len(drawn))
    for (source, _), content in zip(drawn, results, strict=True):
        if isinstance(content, Failure):
            failures.append(content.diagnostic("warning", source, "the chart was not converted"))
        else:
            files[f"{source.slug}.{form}"] = content
    return files, failures
