"""Exports add up, so one may outlive its figure's being hidden. The next export removes it."""

import os
from collections.abc import Callable, Iterable, Sequence
from itertools import starmap
from pathlib import Path

from figurebook.model.chapter import CHAPTER, Chapter
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.entry import Entry
from figurebook.model.source import Source
from figurebook.sources.folder import Folder
from figurebook.sources.manifest import Origin


def origin_of(entries: Iterable[Entry | Chapter], folder: Folder, out: Path) -> Origin:
    paths = {CHAPTER * isinstance(e, Chapter) + e.source.slug: e.source.path for e in entries}
    return Origin(_way(out, folder.root), paths)


def staleness(
    folder: Folder, found: Sequence[Source | Diagnostic], out: Path
) -> Callable[[Origin], bool]:
    """Whether an export shows what this source gives no more, unless through an error."""
    root = _way(out, folder.root)
    shown = {item.slug: item.path for item in found if isinstance(item, Source)}
    shown |= {CHAPTER + each.source.slug: each.source.path for each in folder.chapters}
    said = (*folder.diagnostics, *(item for item in found if isinstance(item, Diagnostic)))
    failed = {each.path for each in said if each.level == "error" and not each.private}
    unread = failed - set(shown.values())

    def is_gone(slug: str, path: str) -> bool:
        return shown.get(slug) != path and folder.only in (None, path) and path not in unread

    return lambda origin: origin.root == root and any(starmap(is_gone, origin.figures.items()))


def _way(out: Path, root: Path) -> str:
    """Relative, so that it holds in another checkout."""
    if out.resolve().drive != root.drive:
        return root.as_posix()
    return Path(os.path.relpath(root, out.resolve())).as_posix()
