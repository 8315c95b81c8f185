"""Names figures for their URLs: stable, distinct on any disk, and in the script of their files."""

import posixpath
import re
import unicodedata
from collections.abc import Iterable

from figurebook.sources.exclusions import composed
from figurebook.sources.manifest import digest

_MOST_BYTES = 120  # file systems allow 255 in a name
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def slugify(text: str) -> str:
    """ "Sales/Año 2.5" gives "sales-año-2-5". The result may be empty."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    kept = "".join(c if c == "_" or unicodedata.category(c)[0] in "LMN" else " " for c in folded)
    return "-".join(kept.split())


def without_suffix(path: str) -> str:
    return posixpath.splitext(path)[0]


class Slugs:
    """Hands out slugs. Those of files are settled first, so none depends on what a file holds."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._taken: set[str] = set()
        self._of_file: dict[str, str] = {}
        # Of two files with one slug, that which is already named like it wins.
        for path in sorted(paths, key=lambda p: slugify(without_suffix(p)) != without_suffix(p)):
            self._of_file[path] = self.take(without_suffix(path), path)

    def of_file(self, path: str) -> str:
        return self._of_file[path]

    def is_free(self, slug: str) -> bool:
        return slug not in self._taken

    def take(self, name: str, identity: str) -> str:
        """The slug for `name`, with a hash of `identity` added if it is taken or unusable."""
        slug = wanted = slugify(name)
        while not self.is_free(slug) or not _is_usable(slug):
            identity = digest(composed(identity).encode())
            start = wanted.encode()[: _MOST_BYTES - 7].decode(errors="ignore").strip("-")
            slug = f"{start or 'figure'}-{identity[:6]}"
        self._taken.add(slug)
        return slug


def _is_usable(slug: str) -> bool:
    return 0 < len(slug.encode()) <= _MOST_BYTES and not _WINDOWS_DEVICE.fullmatch(slug)
