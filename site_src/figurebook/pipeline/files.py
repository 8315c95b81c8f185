"""Writes single files, each whole or not at all."""

import os
import secrets
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from figurebook.model.diagnostic import UsageError


def write_whole(path: Path, content: bytes, mode: int | None = None) -> None:
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.write_bytes(content)
        if mode is not None:
            draft.chmod(mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def rewrite(path: Path, content: bytes) -> None:
    """Write a file of the user's, through any link, and keep its permissions."""
    with path.open("ab"):  # which a read-only file refuses
        mode = stat.S_IMODE(path.stat().st_mode)
    write_whole(path.resolve(), content, mode)


def write_file(path: Path, content: bytes) -> None:
    """Write a file that the user named."""
    with refusing_unwritable(path):
        write_whole(path, content)


def write_missing(folder: Path, files: Mapping[str, bytes]) -> list[str]:
    """Write the files that do not exist yet, and name them."""
    missing = [name for name in files if not os.path.lexists(folder / name)]
    for name in missing:
        write_file(folder / name, files[name])
    return missing


@contextmanager
def refusing_unwritable(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror or str(error)
        raise UsageError(f"{path}: cannot write here ({cause}); fix that and run again") from error
