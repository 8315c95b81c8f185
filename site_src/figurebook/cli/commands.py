"""The commands. Each returns its exit status, and its docstring is its `--help`.

They import their work when they run, so that no command pays for another's libraries.
"""

import shlex
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators

from figurebook.cli import findings
from figurebook.cli.messages import (
    account_line,
    complain,
    complain_of,
    contents,
    contradiction_line,
    say,
    show_preview,
    shown,
    tally,
)
from figurebook.cli.progress import ProgressDisplay
from figurebook.model.diagnostic import UsageError
from figurebook.model.entry import Entry
from figurebook.pipeline.account import NothingReadError
from figurebook.pipeline.cache import cache_folder
from figurebook.pipeline.formats import ExportFormat, export_format
from figurebook.pipeline.rows import row_of
from figurebook.pipeline.runner import Runner

DATA = Path("data")

SourcePath = Annotated[
    Path, Parameter(help="A folder, one file, or - for a batch on standard input.")
]
NoVerdicts = Annotated[
    bool, Parameter(help="The readers' edition: no marks, claims page or reasons.")
]


@Parameter(name="*", group="Workers and cache")
@dataclass(frozen=True, kw_only=True)
class WorkOptions:
    jobs: Annotated[
        int | None,
        Parameter(validator=validators.Number(gte=1), help="At most this many worker processes."),
    ] = None
    cache_dir: Annotated[
        Path | None, Parameter(help="Where to keep results, in place of your cache folder.")
    ] = None
    no_cache: Annotated[bool, Parameter(help="Neither use nor keep earlier results.")] = False

    @contextmanager
    def runner(self) -> Iterator[Runner]:
        folder = cache_folder(not self.no_cache, self.cache_dir)
        with ProgressDisplay() as progress, Runner(folder, self.jobs, progress=progress) as runner:
            yield runner


DEFAULT_WORK = WorkOptions()


def build(
    source: SourcePath = DATA,
    /,
    *,
    out: Path = Path("dist"),
    strict: bool = False,
    compare: Path | None = None,
    no_verdicts: NoVerdicts = False,
    work: WorkOptions = DEFAULT_WORK,
) -> int:
    """Build the report site.

    Parameters
    ----------
    out
        The site's folder. Files there that Figurebook did not write are left alone.
    strict
        Exit 1 on a warning, or on a contradiction that is not accepted.
    compare
        An earlier build of the site: also write changes.html and changes.md.
    """
    from figurebook.pipeline.build import build_site

    with work.runner() as runner:
        result = build_site(source, out, runner, compare, verdicts=not no_verdicts)
    complain_of(result.root, result.diagnostics)
    if strict:
        for contradiction in result.contradictions:
            complain(contradiction_line(result.root, contradiction))
    say(account_line(result))
    say(f"Open {shown(result.index)}")
    if result.passed() and not result.passed(strict):
        complain(
            "Failed under --strict: fix the lines above, or accept or dismiss a contradiction."
        )
    return 0 if result.passed(strict) else 1


def check(
    source: SourcePath = DATA,
    /,
    *,
    format: findings.Format = "text",
    group_by: str | None = None,
    strict: bool = False,
    compare: Path | None = None,
    work: WorkOptions = DEFAULT_WORK,
) -> int:
    """List the claims that the values contradict, and exit 1 if there are any. Writes no site.

    Parameters
    ----------
    format
        Lines to read, a JSON row for each figure, or GitHub annotations.
    group_by
        A field of a batch's records: also print each group's share of contradicted claims.
    strict
        Exit 1 on a warning too.
    compare
        An earlier build of the site: leave out the contradictions that it already has.
    """
    from figurebook.cli.groups import Groups
    from figurebook.pipeline.check import check_folder, open_for_checking

    started = time.perf_counter()
    folder = open_for_checking(source, [group_by] if group_by else [])
    groups = Groups(group_by) if group_by else None
    totals: Counter[str] = Counter()
    with work.runner() as runner:
        for checked in check_folder(folder, runner, compare):
            for line in findings.FORMATS[format](folder.root, checked):
                print(line, flush=True)
            if format == "jsonl" and not checked.has_row:
                complain_of(folder.root, checked.diagnostics)
            totals.update(diagnostic.level for diagnostic in checked.diagnostics)
            totals.update(findings=len(checked.findings))
            if isinstance(checked.entry, Entry):
                totals.update(figures=1, values=len(checked.entry.figure.points))
                if groups:
                    groups.add(row_of(checked))
    if not totals["figures"]:
        raise NothingReadError(source, folder.root, (), failed=totals["error"] > 0)
    if groups:
        if groups.is_ungrouped:
            raise UsageError(f"--group-by: no record of {shown(source)} has the field `{group_by}`")
        for line in groups.lines():
            (say if format == "text" else complain)(line)
    figures = contents(totals["figures"], len(folder.chapters))
    seconds = time.perf_counter() - started
    found = tally(totals["values"], totals["findings"], totals["warning"], totals["error"])
    note = f" Contradictions that {shown(compare)} has are left out." if compare else ""
    complain(f"Checked {figures} in {seconds:.1f} s: {found}.{note}")
    return 1 if totals["findings"] or totals["error"] or (strict and totals["warning"]) else 0


def serve(
    source: SourcePath = DATA,
    /,
    *,
    port: Annotated[int, Parameter(validator=validators.Number(gte=0, lte=65535))] = 8000,
    work: WorkOptions = DEFAULT_WORK,
) -> int:
    """Preview the site on this computer. It is rebuilt, and the page reloaded, when a file changes.

    Parameters
    ----------
    port
        The port on 127.0.0.1; 0 takes any that is free.
    """
    from figurebook.serve.server import serve_site

    def show_address(url: str) -> None:
        say(f"Serving {shown(source)} at {url} (Ctrl-C stops)")

    with Runner(cache_folder(not work.no_cache, work.cache_dir), work.jobs) as runner:
        serve_site(source, port, runner, show_address, show_preview)
    return 0


def export(
    source: SourcePath = DATA,
    /,
    *,
    format: ExportFormat | None = None,
    out: Path = Path("export"),
    figure: Annotated[tuple[str, ...], Parameter(show_default=False)] = (),
    no_verdicts: NoVerdicts = False,
    work: WorkOptions = DEFAULT_WORK,
) -> int:
    """Write each chart as a picture, all values as one CSV, or the whole report as one HTML file.

    Parameters
    ----------
    format
        svg, png and pdf give a file for each chart; csv and html give one file. The default is
        the suffix of --out, or else svg.
    out
        A folder, or the name of the one file to write, such as report.html.
    figure
        Only the figure with this slug. Repeat it for several.
    """
    from figurebook.pipeline.export import export_files

    with work.runner() as runner:
        form = export_format(format, out)
        exported = export_files(source, out, form, runner, figure, verdicts=not no_verdicts)
    complain_of(exported.root, exported.diagnostics)
    for path in exported.removed:
        say(f"Removed {shown(path)}, which showed a figure that is now hidden or gone")
    first, *others = exported.paths
    say(
        f"Wrote {len(exported.paths):,} files to {shown(out)}"
        if others
        else f"Wrote {shown(first)}"
    )
    return 1 if any(diagnostic.level == "error" for diagnostic in exported.diagnostics) else 0


def init(folder: Path = Path(), /, *, github: bool = False) -> int:
    """Write a small report to start from. No file is overwritten.

    Parameters
    ----------
    folder
        Where to start the report.
    github
        Also write workflows that publish it to GitHub Pages, and preview pull requests.
    """
    from figurebook.pipeline.files import write_missing
    from figurebook.sources.starter import REQUIREMENT_FILE, installed_from, starter_files

    has_report = any((folder / DATA).glob("[!.]*"))
    if has_report:
        say(f"{shown(folder / DATA)} holds files already, so no example is added.")
    files = starter_files(github=github, example=not has_report)
    written = write_missing(folder, files)
    for name in files:
        say(f"{'Wrote' if name in written else 'Kept your'} {shown(folder / name)}")
    if REQUIREMENT_FILE in written and installed_from() is None:
        say(f"Put Figurebook's git URL in {shown(folder / REQUIREMENT_FILE)}.")
    if github:
        say("On GitHub, set Settings > Pages to deploy from the branch gh-pages.")
    say(f"To see the report: figurebook serve {shlex.quote(shown(folder / DATA))}")
    return 0
