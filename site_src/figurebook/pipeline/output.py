"""Writes files into the user's folder without losing any of theirs.

A manifest in the folder lists what Figurebook wrote. Only those files are replaced or removed.
"""

import os
import posixpath
import secrets
import shutil
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from figurebook.model.diagnostic import UsageError
from figurebook.pipeline.files import refusing_unwritable
from figurebook.sources.manifest import (
    EXPORT_MANIFEST,
    SITE_MANIFEST,
    Manifest,
    Origin,
    content_of,
    digest,
    read_manifest,
    written_files,
)

LOCK = ".figurebook.lock"
STAGING = ".figurebook.tmp"


class Written(Struct, frozen=True):
    digests: dict[str, str]  # of every file given, by path
    changed: int
    removed: tuple[str, ...] = ()


class Output:
    """A site replaces the last one. Exports add up, and one that the user has edited is theirs."""

    def __init__(self, folder: Path, *, is_export: bool = False) -> None:
        self.folder = folder
        self._root = folder.resolve()
        self._manifest = self._root / (EXPORT_MANIFEST if is_export else SITE_MANIFEST)
        self._is_export = is_export
        if folder.exists() and not folder.is_dir():
            raise UsageError(f"{folder}: is a file; give --out a folder")

    def contains(self, path: Path) -> bool:
        """Whether this folder is or holds `path`, under any spelling or link."""
        inner = path.resolve()
        return self._root.exists() and any(
            folder.exists() and folder.samefile(self._root) for folder in (inner, *inner.parents)
        )

    def is_current(self, digests: Mapping[str, str]) -> bool:
        """Whether writing the files with these digests would change nothing."""
        return (
            written_files(self._manifest) == digests.keys()
            and not (self._root / STAGING).exists()
            and all(self.read(name, wanted) is not None for name, wanted in digests.items())
        )

    def read(self, name: str, wanted: str) -> bytes | None:
        """A file's content, if it has the wanted digest."""
        content = content_of(self._root / name)
        return content if content is not None and digest(content) == wanted else None

    def write(
        self,
        files: Iterable[tuple[str, bytes]],
        origins: Mapping[str, Origin] = {},
        is_stale: Callable[[Origin], bool] = lambda _: False,
    ) -> Written:
        """Stage every changed file, then move them in: a failure on the way changes nothing.

        An earlier export is removed if its origin is stale.
        """
        from filelock import FileLock

        staging = self._root / STAGING
        with refusing_unwritable(self.folder):
            self._root.mkdir(parents=True, exist_ok=True)
            with FileLock(self._root / LOCK):
                shutil.rmtree(staging, ignore_errors=True)
                staging.mkdir()
                try:
                    owned = written_files(self._manifest)
                    digests, staged = self._stage(files, owned)
                    known = read_manifest(self._manifest).origins | dict(origins)
                    stale = owned - digests.keys()
                    if self._is_export:
                        stale = {name for name in stale & known.keys() if is_stale(known[name])}
                    self._refuse_read_only([*staged, *stale])
                    self._commit(staged, owned | digests.keys(), stale, known)
                finally:
                    shutil.rmtree(staging, ignore_errors=True)
        return Written(digests, len(staged), tuple(sorted(stale)))

    def _stage(
        self, files: Iterable[tuple[str, bytes]], owned: set[str]
    ) -> tuple[dict[str, str], dict[str, str]]:
        digests: dict[str, str] = {}
        staged: dict[str, str] = {}  # each file's name in the staging folder
        for name, content in files:
            digests[name] = digest(content)
            if content_of(self._root / name) == content:
                continue
            if obstacle := self._obstacle(name, owned):
                raise UsageError(
                    f"{self.folder / obstacle}: Figurebook did not write this and will not replace "
                    "it; move it away, or give --out another name"
                )
            staged[name] = secrets.token_hex(8)
            self._root.joinpath(STAGING, staged[name]).write_bytes(content)
        return digests, staged

    def _commit(
        self, staged: dict[str, str], owned: set[str], stale: set[str], origins: dict[str, Origin]
    ) -> None:
        # Old and new files are both listed meanwhile, so that a killed build strands neither.
        self._record(owned, origins)
        for folder in set(map(posixpath.dirname, staged)):
            (self._root / folder).mkdir(parents=True, exist_ok=True)
        for name, draft in staged.items():
            self._root.joinpath(STAGING, draft).replace(self._root / name)
        for name in stale:
            self._remove(name)
        self._record(owned - stale, origins, is_final=True)

    def _refuse_read_only(self, names: Iterable[str]) -> None:
        for parent in map(self._root.joinpath, sorted(set(map(posixpath.dirname, names)))):
            folder = next(filter(os.path.lexists, (parent, *parent.parents)))
            if folder.is_dir() and not os.access(folder, os.W_OK | os.X_OK):
                raise UsageError(
                    f"{self.folder / folder.relative_to(self._root)}: this folder is read-only, so "
                    "nothing was changed; make it writable and run again"
                )

    def _obstacle(self, name: str, owned: set[str]) -> str | None:
        """The user's file, folder or link that stands where `name` belongs."""
        parts = name.split("/")
        for depth in range(1, len(parts)):
            parent = self._root.joinpath(*parts[:depth])
            if not os.path.lexists(parent):
                return None
            if parent.is_symlink() or not parent.is_dir():
                return "/".join(parts[:depth])
        path = self._root / name
        taken = os.path.lexists(path) and (name not in owned or path.is_dir())
        return name if taken else None

    def _remove(self, name: str) -> None:
        if self._obstacle(name, {name}):
            return
        (self._root / name).unlink(missing_ok=True)
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                with suppress(FileNotFoundError):
                    (self._root / parent).rmdir()

    def _record(self, names: set[str], origins: dict[str, Origin], is_final: bool = False) -> None:
        digested = sorted(names) if self._is_export and is_final else []
        digests = {name: digest(content_of(self._root / name) or b"") for name in digested}
        kept = {name: origins[name] for name in sorted(names & origins.keys())}
        manifest = Manifest(tuple(sorted(names)), digests, kept)
        content = msgspec.json.format(msgspec.json.encode(manifest)) + b"\n"
        if content_of(self._manifest) != content:
            draft = self._root / STAGING / "manifest"
            draft.write_bytes(content)
            draft.replace(self._manifest)
