"""Tells when the report's files change."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from figurebook.site.location import templates_folder
from figurebook.sources.exclusions import GITIGNORE


def changes(source: Path, cache: Path | None) -> Iterator[None]:
    """Yields as soon as the source is being watched, and then after each change."""
    # One file is watched through its folder: editors save by renaming, and its data lies there too.
    recursive = source.is_dir()
    folder = (source if recursive else source.parent).resolve()
    while True:
        with suppress(FileNotFoundError):
            yield from _until_replaced(folder, recursive, cache)
        while not folder.is_dir():
            time.sleep(0.1)


def _until_replaced(folder: Path, recursive: bool, cache: Path | None) -> Iterator[None]:
    """A watch is lost with its folder, which a script or a git checkout may remove and remake."""
    batches = watchfiles.watch(
        folder,
        templates_folder(),  # in a checkout, these are edited too
        watch_filter=lambda _, path: _matters(Path(path), folder, cache),
        recursive=recursive,
        step=20,
        rust_timeout=100,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    next(batches)
    yield
    for batch in filter(None, batches):
        yield
        if any(Path(path) == folder for _, path in batch):
            return


def _matters(changed: Path, folder: Path, cache: Path | None) -> bool:
    """Not the cache, and not hidden, as .git and an editor's swap files are."""
    if cache and changed.is_relative_to(cache.resolve()):
        return False
    parts = changed.relative_to(folder).parts if changed.is_relative_to(folder) else ()
    return not any(part.startswith(".") and part != GITIGNORE for part in parts)
