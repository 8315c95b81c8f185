"""Results of earlier builds, as compressed files named by the hash of what they depend on.

The cache can only save time. An entry that is damaged, or a folder that cannot be written, is a
miss; entries are plain data, so a cache restored from elsewhere cannot run code.
"""

import gzip
import os
import re
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from platformdirs import user_cache_path

from figurebook.pipeline.files import write_whole

T = TypeVar("T")

LIMIT = 512 * 2**20  # bytes
SHARDS = 256  # subfolders, named by a key's first two digits
# A key, or ".KEY.5f3a.tmp" on its way in.
OUR_FILE = re.compile(r"\.?[0-9a-f]{64}(\.[0-9a-f]+\.tmp)?")


def cache_folder(enabled: bool, given: str | os.PathLike[str] | None) -> Path | None:
    if not enabled:
        return None
    return Path(given or os.environ.get("FIGUREBOOK_CACHE_DIR") or user_cache_path("figurebook"))


class Cache:
    """With no folder, nothing is kept."""

    def __init__(self, folder: Path | None, limit: int = LIMIT) -> None:
        self.folder = folder
        self._limit = limit
        self._grown: set[Path] = set()
        self._since = time.time()

    def get(self, key: str, record: type[T]) -> T | None:
        if self.folder is None:
            return None
        path = self.folder / key[:2] / key
        try:
            found = msgspec.msgpack.decode(gzip.decompress(path.read_bytes()), type=record)
        except (OSError, EOFError, zlib.error, ValueError, msgspec.DecodeError):
            return None
        with suppress(OSError):
            self._mark_used(path)
        return found

    def put(self, key: str, encoded: bytes) -> None:
        if self.folder is None:
            return
        path = self.folder / key[:2] / key
        self._grown.add(path.parent)
        with suppress(OSError):
            write_whole(path, gzip.compress(encoded, compresslevel=1, mtime=0))
            self._mark_used(path)

    def prune(self) -> None:
        """Drop the least recently used entries, but none that was used since the last pruning.

        Each shard has an equal share of the limit, so a small build looks at only a few of them.
        """
        for shard in self._grown:
            with suppress(OSError):
                self._prune_shard(shard)
        self._grown.clear()
        self._since = time.time()

    def _prune_shard(self, shard: Path) -> None:
        files = [(path, path.stat()) for path in shard.iterdir() if OUR_FILE.fullmatch(path.name)]
        size = 0
        for path, stat in sorted(files, key=lambda file: file[1].st_mtime, reverse=True):
            size += stat.st_size
            if size > self._limit / SHARDS and stat.st_mtime < self._since:
                path.unlink(missing_ok=True)

    @staticmethod
    def _mark_used(path: Path) -> None:
        # The file system's own clock lags behind time.time(), which `prune` compares with.
        now = time.time()
        os.utime(path, (now, now))
