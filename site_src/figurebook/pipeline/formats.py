"""The formats of `figurebook export`."""

from pathlib import Path
from typing import Literal, get_args

from figurebook.model.diagnostic import UsageError

ExportFormat = Literal["svg", "png", "pdf", "csv", "html"]


def named_format(out: Path) -> ExportFormat | None:
    """The format of the one file that `out` names, as "report.html" does; None for a folder."""
    suffixes: dict[str, ExportFormat] = {f".{form}": form for form in get_args(ExportFormat)}
    return None if out.is_dir() else suffixes.get(out.suffix.lower())


def export_format(asked: ExportFormat | None, out: Path) -> ExportFormat:
    named = named_format(out)
    if asked and named and asked != named:
        raise UsageError(f"{out}: is no name for --format {asked}; change one of the two")
    return asked or named or "svg"
