"""Runs a step over many records: from the cache where it can, in workers where it must."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from functools import cache, partial
from pathlib import Path
from types import GenericAlias
from typing import Any, Self, TypeVar, get_type_hints

import msgspec

from figurebook.model.failure import Failure
from figurebook.pipeline.cache import Cache
from figurebook.pipeline.fingerprint import fingerprint
from figurebook.pipeline.skills import Skill
from figurebook.pipeline.workers import Pending, Workers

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

    def start(self, step: Callable[[A], R], record: A, skill: Skill) -> Pending[R]:
        """`step` must declare what it returns: that is how its results are read back."""
        key, kept = fingerprint(step.__name__, record), _kept_type(step)
        if hit := self.cache.get(key, kept):
            return lambda: hit[0]
        encoded = self.workers.start(partial(_encoded, step), record, skill)
        return lambda: self._keep(key, encoded(), kept)

    def map(
        self, step: Callable[[A], R], records: Iterable[A], skill: Skill
    ) -> Iterator[R | Failure]:
        """Start all the work now, and give the results in order."""
        started = deque(self.start(step, record, skill) for record in records)
        return (started.popleft()() for _ in range(len(started)))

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


@cache
def _kept_type(step: Callable[[Any], object]) -> Any:
    """A result is kept in a tuple of one, which tells a result of None from a miss."""
    return GenericAlias(tuple, get_type_hints(step)["return"])


def _encoded(step: Callable[[A], object], record: A) -> bytes:
    return msgspec.msgpack.encode((step(record),))
