"""Lists the files of a source folder that may be read. Nothing else is ever published."""

import os
import posixpath
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from natsort import natsort_keygen, ns

from figurebook.model.diagnostic import Diagnostic
from figurebook.sources.exclusions import Reason, composed

TEXT_SUFFIXES = (".md", ".markdown", ".txt")
BATCH_SUFFIXES = (".jsonl", ".ndjson")
DATA_SUFFIXES = (".csv", ".tsv", ".xlsx")
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
FIGURE_SUFFIXES = TEXT_SUFFIXES + BATCH_SUFFIXES + DATA_SUFFIXES

_HIDDEN = (".", "~$", "__MACOSX")  # "~$" marks the lock file of an open workbook
_natural = natsort_keygen(alg=ns.IGNORECASE)


def suffix_of(name: str) -> str:
    return posixpath.splitext(name)[1].lower()


def folded(name: str) -> str:
    return composed(name).casefold()


class Listing:
    """Paths are inside `root`, with "/", and that of a folder ends in one."""

    def __init__(self, root: Path, reason: Callable[[str], Reason | None] = lambda _: None) -> None:
        self._root = root
        self._reason = reason
        self._entries = cache(self._scan)
        self._by_folded = cache(lambda folder: {folded(n): n for n in self._entries(folder)})
        self.skipped: dict[str, Reason] = {}  # in the folders that have been looked at
        self.faults: list[Diagnostic] = []

    def files(self, within: str = "", *, deep: bool = True) -> Iterator[str]:
        """In natural order: a folder's own files, then those of its folders.

        Links to folders are not followed: what they lead to is outside, or listed under its name.
        """
        waiting = [within]
        while waiting:
            entries = self._entries(waiting.pop())
            waiting += [name for name in reversed(entries) if deep and name.endswith("/")]
            for name, is_link in entries.items():
                if not name.endswith("/") and (not is_link or self.target(name)):
                    yield name

    def target(self, path: str) -> str | None:
        """The file that a path leads to through any links, if that is one which may be read."""
        try:
            real = Path(os.path.realpath(self._root / path))
            *folders, file = real.relative_to(self._root).parts
            if not real.is_file():
                return None
        except (OSError, ValueError):  # outside, too long for a path, or with a NUL in it
            return None
        found = ""
        for part in (*(f"{folder}/" for folder in folders), file):
            if found + part in self._entries(found):
                found += part
            elif found + part in self.skipped:
                return None
            elif not (found := self._by_folded(found).get(folded(found + part), "")):
                return None  # on some disks a file answers to its name in any letter case
        return found

    def _scan(self, folder: str) -> dict[str, bool]:
        """A folder's entries that are not left out, and whether each is a link."""
        try:
            with os.scandir(self._root / folder) as found:
                visible = [entry for entry in found if not entry.name.startswith(_HIDDEN)]
        except OSError as error:
            message = f"cannot be read: {error.strerror}"
            self.faults.append(Diagnostic("error", folder or ".", None, message))
            return {}
        entries = {}
        for entry in sorted(visible, key=lambda each: (_natural(Path(each.name).stem), each.name)):
            name = folder + entry.name + ("/" if entry.is_dir(follow_symlinks=False) else "")
            if reason := self._reason(name):
                self.skipped[name] = reason
            elif name.endswith("/") or entry.is_symlink() or entry.is_file():
                entries[name] = entry.is_symlink()
        return entries
