"""Runs a step over many records: from the cache where it can, in workers where it must."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from types import GenericAlias
from typing import Any, Self, TypeVar, get_type_hints

import msgspec

from figurebook.pipeline.cache import Cache
from figurebook.pipeline.failure import Failure
from figurebook.pipeline.fingerprint import fingerprint
from figurebook.pipeline.workers import Workers

A = TypeVar("A")
R = TypeVar("R")

Progress = Callable[[str, int, int | None], None]  # "Reading", how many are done, of how many


class Runner:
    """The workers and the cache. One runner can serve many builds, and stays warm between them."""

    def __init__(
        self,
        cache_dir: Path | None,
        jobs: int | None = None,
        executor: Executor | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.cache = Cache(cache_dir)
        self.workers = Workers(jobs, executor)
        self.progress: Progress = progress or (lambda stage, done, total: None)
        self.failures = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.workers.close()
        self.cache.prune()

    def map(self, step: Callable[[A], R], records: Sequence[A]) -> Iterator[R | Failure]:
        """Start the work now and give the results in order. `step` must declare what it returns."""
        # A result is kept in a tuple of one, which tells a result of None from a miss.
        kept: Any = GenericAlias(tuple, get_type_hints(step)["return"])
        keys = [fingerprint(step.__name__, record) for record in records]
        hits = [self.cache.get(key, kept) for key in keys]
        missed = [record for record, hit in zip(records, hits, strict=True) if hit is None]
        fresh = self.workers.map(partial(_encoded, step), missed)
        return (
            self._keep(key, next(fresh), kept) if hit is None else hit[0]
            for key, hit in zip(keys, hits, strict=True)
        )

    def counting(self, stage: str, results: Iterable[R], total: int | None) -> Iterator[R]:
        for done, result in enumerate(results, 1):
            self.progress(stage, done, total)
            yield result

    def _keep(self, key: str, encoded: bytes | Failure, kept: type[tuple[R]]) -> R | Failure:
        if isinstance(encoded, Failure):
            self.failures += 1
            return encoded
        # A fresh result is decoded just as a cached one is, so the two cannot differ (3 and 3.0).
        try:
            (result,) = msgspec.msgpack.decode(encoded, type=kept)
        except (msgspec.DecodeError, RecursionError) as error:
            return Failure.of(error)
        self.cache.put(key, encoded)
        return result


def _encoded(step: Callable[[A], object], record: A) -> bytes:
    return msgspec.msgpack.encode((step(record),))
