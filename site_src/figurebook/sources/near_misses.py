"""Finds a pattern of `exclude` that matches nothing, though it means a file that is read."""

from collections.abc import Collection, Iterable
from pathlib import Path

from figurebook.model.diagnostic import UsageError
from figurebook.sources.exclusions import rule_of


def refuse_near_misses(
    root: Path, exclude: Iterable[str], files: Collection[str], skipped: Collection[str]
) -> None:
    for pattern in exclude:
        if pattern.startswith("!") or any(map(rule_of([pattern]), (*skipped, *files))):
            continue
        loose = rule_of(_loosened(pattern, root.name))
        if meant := next((name for name in files if loose(name.casefold())), None):
            problem = f'`exclude`: "{pattern}" matches nothing, so {meant} would be shown'
            advice = "write the path as it is spelled inside the source folder, with /"
            raise UsageError(f"site.toml: {problem}; {advice}")


def _loosened(pattern: str, folder: str) -> list[str]:
    r""" ".\Data\Pay" is "pay" or "pay.*", if the source folder is "data"."""
    path = pattern.casefold().replace("\\", "/").strip().removeprefix("./")
    path = path.removeprefix(f"{folder.casefold()}/") or path
    return [path] if path.endswith("/") else [path, f"{path}.*"]
