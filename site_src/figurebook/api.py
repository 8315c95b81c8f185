"""What `import figurebook` offers."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.model.figure import Figure
from figurebook.model.source import Source
from figurebook.pipeline.account import BuildResult
from figurebook.pipeline.build import build_site
from figurebook.pipeline.cache import cache_folder
from figurebook.pipeline.check import check_folder, open_for_checking
from figurebook.pipeline.rows import row_of
from figurebook.pipeline.runner import Runner
from figurebook.pipeline.steps import Reading, read_source
from figurebook.splitting.split import GIVEN_TABLE, sources_of_text

__all__ = ["BuildResult", "Figure", "UsageError", "build", "check", "read"]


def build(
    source: str | PathLike[str] = "data",
    out: str | PathLike[str] = "dist",
    executor: Executor | None = None,
    *,
    jobs: int | None = None,
    cache: bool = True,
    cache_dir: str | PathLike[str] | None = None,
    compare: str | PathLike[str] | None = None,
    verdicts: bool = True,
) -> BuildResult:
    """Build the site of a folder or file into `out`, and report on it. Nothing is printed.

    Figures are read and drawn by `executor`, which is left running, or else by up to `jobs`
    processes. A source that cannot be read is in the result's `errors`; `UsageError` is raised only
    when nothing can be built. With `verdicts=False` the site is the readers' edition.
    """
    with Runner(cache_folder(cache, cache_dir), jobs, executor) as runner:
        old = Path(compare) if compare else None
        return build_site(Path(source), Path(out), runner, old, verdicts)


def check(
    source: str | PathLike[str] = "data",
    executor: Executor | None = None,
    *,
    jobs: int | None = None,
    cache: bool = True,
    cache_dir: str | PathLike[str] | None = None,
) -> Iterator[dict[str, Any]]:
    """The rows of `figurebook check --format jsonl`, each as soon as it is ready.

    The other arguments are those of `build`.
    """
    folder = open_for_checking(Path(source))

    def rows() -> Iterator[dict[str, Any]]:
        with Runner(cache_folder(cache, cache_dir), jobs, executor) as runner:
            yield from (row_of(each) for each in check_folder(folder, runner) if each.has_row)

    return rows()


def read(text: str, table: str | Sequence[Sequence[object]] | None = None) -> list[Figure]:
    """The figures that a text describes, with their values and checked claims.

    `table` is one figure's true values: rows of cells with the header first, CSV or Markdown.
    A part that cannot be read gives a Figure with no values, whose `diagnostics` say why.
    """
    figures: list[Figure] = []
    remarks: list[Diagnostic] = []
    for item in sources_of_text(text, table):
        if isinstance(item, Diagnostic) and (item.level != "error" or item.path == GIVEN_TABLE):
            remarks.append(item)
            continue
        figure = _read(item) if isinstance(item, Source) else _unread(item)
        figures.append(replace(figure, diagnostics=(*remarks, *figure.diagnostics)))
        remarks.clear()
    return figures


def _read(source: Source) -> Figure:
    reading = read_source(source, for_summary=False)
    return reading.figure if isinstance(reading, Reading) else _unread(reading.diagnostic)


def _unread(error: Diagnostic) -> Figure:
    return Figure(title="", kind="diagram", diagnostics=(error,))
