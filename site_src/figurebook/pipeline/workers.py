"""Runs tasks in other processes, so that one that dies costs only its own task."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from figurebook.model.diagnostic import UsageError
from figurebook.model.failure import Failure
from figurebook.pipeline.skills import Skill

if TYPE_CHECKING:
    from figurebook.pipeline.pool import Pool

A = TypeVar("A")
R = TypeVar("R")

Pending = Callable[[], R | Failure]  # waits for work that has started, and gives its result


@dataclass(eq=False)
class _Job(Generic[R]):
    function: Callable[[Any], R]
    argument: Any
    skill: Skill
    future: Future[R] = field(init=False)

    @property
    def lost(self) -> bool:
        return self.future.done() and isinstance(self.future.exception(), BrokenExecutor)


class Workers:
    """The caller's executor, or else a pool that starts on first use."""

    def __init__(self, jobs: int | None = None, executor: Executor | None = None) -> None:
        if jobs is not None and jobs < 1:
            raise UsageError(f"jobs must be 1 or more, not {jobs}")
        self._jobs = jobs
        self._executor = executor
        self._pool: Pool | None = None
        self._head_starts: dict[Skill, Callable[[None], None]] = {}
        self._uncollected: set[_Job[Any]] = set()

    def close(self) -> None:
        if self._pool:
            self._pool.close()
        elif self._executor:
            for job in self._uncollected:
                job.future.cancel()

    def expect(self, skill: Skill, load: Callable[[None], None]) -> None:
        """If a pool starts and has a core to spare, one worker loads this skill from the first."""
        self._head_starts[skill] = load

    def start(self, function: Callable[[A], R], argument: A, skill: Skill) -> Pending[R]:
        job = _Job(function, argument, skill)
        self._submit(job)
        self._uncollected.add(job)
        return partial(self._collect, job)

    def _collect(self, job: _Job[R]) -> R | Failure:
        self._uncollected.discard(job)
        try:
            return job.future.result()
        except BrokenExecutor:
            # One death fails other tasks too, so only a task that dies alone is to blame.
            for other in self._uncollected:
                if other.lost:
                    self._submit(other)
            return _run_alone(job)
        except Exception as error:
            return Failure.of(error)

    def _submit(self, job: _Job[R]) -> None:
        if self._executor:
            try:
                job.future = self._executor.submit(job.function, job.argument)
                return
            except BrokenExecutor:  # we cannot start it again, so its work moves to our own pool
                self._executor = None
        self._pool = self._pool or self._new_pool()
        job.future = self._pool.submit(job.function, job.argument, job.skill)

    def _new_pool(self) -> "Pool":
        from figurebook.pipeline.pool import Pool
        from figurebook.pipeline.process import cores

        limit = self._jobs or cores()
        pool = Pool(limit)
        if limit > 1:
            for skill, load in self._head_starts.items():
                pool.submit(load, None, skill)
        return pool


def _run_alone(job: _Job[R]) -> R | Failure:
    from figurebook.pipeline.process import Process

    process = Process()
    try:
        return process.submit(job.function, job.argument).result()
    except BrokenExecutor:
        return Failure("its worker process died or stopped answering")
    except Exception as error:
        return Failure.of(error)
    finally:
        process.close()
