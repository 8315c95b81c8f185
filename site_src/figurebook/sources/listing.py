"""Lists the files of a source folder that may be read, in natural order."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePosixPath

from natsort import natsort_keygen, ns

from figurebook.model.diagnostic import Diagnostic

TEXT_SUFFIXES = (".md", ".markdown", ".txt")
BATCH_SUFFIXES = (".jsonl", ".ndjson")
DATA_SUFFIXES = (".csv", ".tsv", ".xlsx")
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")

_HIDDEN = (".", "~$", "__MACOSX")  # "~$" marks the lock file of an open workbook
_natural = natsort_keygen(alg=ns.IGNORECASE)


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def is_inside(path: Path, root: Path) -> bool:
    """Whether a path, with its links followed, is in `root` and not hidden there."""
    target = Path(os.path.realpath(path))
    return target.is_relative_to(root) and not any(
        part.startswith(_HIDDEN) for part in target.relative_to(root).parts
    )


def list_files(
    root: Path, skipped: Callable[[str], bool], within: str = ""
) -> Iterator[str | Diagnostic]:
    """Paths inside `root`: a folder's own files, then those of its folders.

    `skipped` is asked about each path, which for a folder ends in "/". Links to folders are not
    followed: what they lead to is either outside, or listed under its own name.
    """
    waiting = [within]
    while waiting:
        folder = waiting.pop()
        try:
            entries = _visible_entries(root / folder)
        except OSError as error:
            yield Diagnostic("error", folder or ".", None, f"cannot be read: {error.strerror}")
            continue
        inner = [f"{folder}{entry.name}/" for entry in entries if _is_folder(entry)]
        waiting += [name for name in reversed(inner) if not skipped(name)]
        files = [folder + entry.name for entry in entries if _is_file(entry, root)]
        yield from (name for name in files if not skipped(name))


def _visible_entries(folder: Path) -> Sequence[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        visible = [entry for entry in entries if not entry.name.startswith(_HIDDEN)]
    return sorted(visible, key=lambda entry: (_natural(Path(entry.name).stem), entry.name))


def _is_folder(entry: os.DirEntry[str]) -> bool:
    return entry.is_dir(follow_symlinks=False)


def _is_file(entry: os.DirEntry[str], root: Path) -> bool:
    if entry.is_symlink():
        return is_inside(Path(entry), root) and Path(entry).is_file()
    return entry.is_file()
