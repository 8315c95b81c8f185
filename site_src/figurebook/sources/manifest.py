"""The list, kept in a folder, of the files that Figurebook wrote there."""

import hashlib
import re
from pathlib import Path

import msgspec
from msgspec import Struct

SITE_MANIFEST = ".figurebook-site.json"
EXPORT_MANIFEST = ".figurebook-export.json"

# "chart.svg" or ".nojekyll"; not "..", "" or "C:"
_PLAIN_NAME = re.compile(r"\.?[^.\\:\0][^\\:\0]*")


class Origin(Struct, frozen=True):
    """What an exported file shows."""

    root: str  # the source folder, as seen from the export's
    figures: dict[str, str]  # each one's file, by its slug


class Manifest(Struct, frozen=True, omit_defaults=True):
    files: tuple[str, ...]
    digests: dict[str, str] = {}  # of exports, which become the user's once they are edited
    origins: dict[str, Origin] = {}


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def content_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.is_file() else None
    except OSError:
        return None


def read_manifest(path: Path) -> Manifest:
    try:
        return msgspec.json.decode(content_of(path) or b"", type=Manifest)
    except (ValueError, RecursionError):
        return Manifest(())


def written_files(path: Path) -> set[str]:
    """The files of the manifest at `path` that are still Figurebook's."""
    manifest = read_manifest(path)

    def is_unedited(name: str) -> bool:
        wanted = manifest.digests.get(name)
        return wanted is None or wanted == digest(content_of(path.parent / name) or b"")

    # The manifest may have come from elsewhere, and must not reach outside the folder.
    plain = (name for name in manifest.files if all(map(_PLAIN_NAME.fullmatch, name.split("/"))))
    return set(filter(is_unedited, plain))
