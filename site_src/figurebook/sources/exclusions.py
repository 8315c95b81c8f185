"""Says which files and folders of a source are left out, and why."""

import os
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

from figurebook.model.diagnostic import UsageError
from figurebook.sources.manifest import EXPORT_MANIFEST, SITE_MANIFEST, content_of, written_files

Reason = Literal["templates", "site", "exported", "excluded", "installed", "ignored"]
ExclusionRule = Callable[[str], bool | None]  # whether it leaves a path out; None for no match

GITIGNORE = ".gitignore"
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")


class Exclusions:
    """`exclude` is the setting. `reserved` are folders in use as something else than a source."""

    def __init__(self, root: Path, exclude: Iterable[str], reserved: dict[Path, Reason]) -> None:
        self._root = root
        self._reserved = reserved
        self._gitignore = cache(lambda folder: _gitignore(root / folder / GITIGNORE))
        self._exported = cache(lambda folder: written_files(root / folder / EXPORT_MANIFEST))
        try:
            self._exclude = rule_of(list(exclude))
        except ValueError as error:
            raise UsageError(f"site.toml: `exclude`: {error}; write it as in .gitignore") from error

    def reason(self, name: str) -> Reason | None:
        """`name` is a path in a folder that is itself read. That of a folder ends in "/"."""
        path, is_folder = self._root / name, name.endswith("/")
        if is_folder and path in self._reserved:
            return self._reserved[path]
        if not is_folder and path.name in self._exported(name.removesuffix(path.name)):
            return "exported"
        if excluded := self._exclude(name):
            return "excluded"
        if is_folder and os.path.lexists(path / SITE_MANIFEST):
            return "site"
        if excluded is False:  # "!*.csv" takes back what would be skipped below
            return None
        if is_folder and is_installed(path):
            return "installed"
        return "ignored" if self._is_ignored(name) else None

    def _is_ignored(self, name: str) -> bool:
        """As in git, the nearest .gitignore that speaks of a path decides."""
        starts = [0, *(at + 1 for at, character in enumerate(name[:-1]) if character == "/")]
        verdicts = (self._gitignore(name[:start])(name[start:]) for start in reversed(starts))
        return next((verdict for verdict in verdicts if verdict is not None), False)


def is_installed(folder: Path) -> bool:
    """Whether it is a virtual environment, or holds JavaScript's packages."""
    marks = (folder / mark for mark in _ENVIRONMENT_MARKS)
    return folder.name == "node_modules" or any(map(os.path.lexists, marks))


def _gitignore(path: Path) -> ExclusionRule:
    valid = []
    for line in (content_of(path) or b"").decode("utf-8-sig", "replace").splitlines():
        with suppress(ValueError):  # git passes over such a line too
            rule_of([line])
            valid.append(line)
    return rule_of(valid)


def rule_of(patterns: list[str]) -> ExclusionRule:
    if not patterns:
        return lambda name: None
    from pathspec import GitIgnoreSpec

    spec = GitIgnoreSpec.from_lines(map(composed, patterns))
    return lambda name: spec.check_file(composed(name)).include


def composed(name: str) -> str:
    """macOS may store "é" as two characters, where people type one."""
    return unicodedata.normalize("NFC", name)
