"""Maps a function over worker processes, so that one that dies costs only its own task."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import TYPE_CHECKING, Any, TypeVar

from figurebook.model.diagnostic import UsageError
from figurebook.pipeline.failure import Failure

if TYPE_CHECKING:
    from figurebook.pipeline.pool import Pool

A = TypeVar("A")
R = TypeVar("R")

# A worker takes about as long to start as this many figures take to read and draw.
TASKS_PER_WORKER = 12


class Workers:
    """The caller's executor, or else a pool that starts on first use and is sized to the work."""

    def __init__(self, jobs: int | None = None, executor: Executor | None = None) -> None:
        if jobs is not None and jobs < 1:
            raise UsageError(f"jobs must be 1 or more, not {jobs}")
        self._jobs = jobs
        self._executor = executor
        self._pools: list[Pool] = []  # the last is in use; earlier ones are finishing their tasks
        self._unfinished: set[Future[Any]] = set()

    def close(self) -> None:
        for pool in self._pools:
            pool.close()
        for future in self._unfinished if self._executor else ():
            future.cancel()

    def map(self, function: Callable[[A], R], arguments: Sequence[A]) -> Iterator[R | Failure]:
        """Start every task now, and give the results in order."""
        tasks = deque((item, self._submit(function, item, len(arguments))) for item in arguments)
        return self._collect(function, tasks)

    def _collect(
        self, function: Callable[[A], R], tasks: deque[tuple[A, Future[R]]]
    ) -> Iterator[R | Failure]:
        while tasks:
            argument, future = tasks.popleft()
            result: R | Failure
            try:
                result = future.result()
            except BrokenExecutor:
                # One death fails every waiting task, so only a task that dies alone is to blame.
                result = _run_alone(function, argument)
                tasks = deque(self._restart(function, *task, len(tasks)) for task in tasks)
            except Exception as error:
                result = Failure.of(error)
            self._unfinished.discard(future)
            yield result

    def _restart(
        self, function: Callable[[A], R], argument: A, future: Future[R], waiting: int
    ) -> tuple[A, Future[R]]:
        if future.done() and isinstance(future.exception(), BrokenExecutor):
            self._unfinished.discard(future)
            return argument, self._submit(function, argument, waiting)
        return argument, future

    def _submit(self, function: Callable[[A], R], argument: A, waiting: int) -> Future[R]:
        try:
            future = (self._executor or self._pool_for(waiting)).submit(function, argument)
        except BrokenExecutor:
            # A caller's executor cannot be started again, so its work moves to a pool of ours.
            self._executor = None
            future = self._pool_for(waiting, fresh=True).submit(function, argument)
        self._unfinished.add(future)
        return future

    def _pool_for(self, waiting: int, fresh: bool = False) -> "Pool":
        from figurebook.pipeline.pool import Pool, cores

        size = min(self._jobs or cores(), math.ceil(waiting / TASKS_PER_WORKER))
        if fresh or not self._pools or self._pools[-1].size < size:
            while self._pools and not self._unfinished:
                self._pools.pop().close()
            self._pools.append(Pool(size))
        return self._pools[-1]


def _run_alone(function: Callable[[A], R], argument: A) -> R | Failure:
    from figurebook.pipeline.pool import Pool

    pool = Pool(1)
    try:
        return pool.submit(function, argument).result()
    except BrokenExecutor:
        return Failure("its worker process died or stopped answering")
    except Exception as error:
        return Failure.of(error)
    finally:
        pool.close()
