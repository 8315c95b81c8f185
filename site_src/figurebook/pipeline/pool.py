"""Hands tasks to worker processes, and starts no more of them than pay for themselves.

Loading the reader or the renderer costs as much as dozens of tasks. So a worker keeps to the skill
that it has, and takes up another only when it is idle and enough of that work is waiting.
"""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeVar

from figurebook.pipeline.process import Process
from figurebook.pipeline.skills import SKILLS, Skill

A = TypeVar("A")
R = TypeVar("R")

IN_HAND = 3  # tasks for one worker at a time, so that it never waits for the next


class _Task(NamedTuple):
    function: Callable[[Any], Any]
    argument: Any
    future: Future[Any]


@dataclass(eq=False)
class _Worker:
    process: Process = field(default_factory=Process)
    skills: set[Skill] = field(default_factory=set)
    in_hand: int = 0
    alive: bool = True


class Pool:
    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._workers: list[_Worker] = []
        self._waiting: dict[Skill, deque[_Task]] = {skill: deque() for skill in SKILLS}
        self._lock = threading.RLock()  # each worker's results arrive in a thread of its own

    def submit(self, function: Callable[[A], R], argument: A, skill: Skill) -> Future[R]:
        future: Future[R] = Future()
        with self._lock:
            self._waiting[skill].append(_Task(function, argument, future))
            self._hand_out()
        return future

    def close(self) -> None:
        with self._lock:
            self._waiting.clear()
        for worker in self._workers:
            worker.process.close()

    def _hand_out(self) -> None:
        for skill, waiting in self._waiting.items():
            while waiting and (worker := self._worker_for(skill)):
                self._give(worker, skill, waiting.popleft())

    def _worker_for(self, skill: Skill) -> _Worker | None:
        living = [worker for worker in self._workers if worker.alive]
        skilled = [worker for worker in living if skill in worker.skills]
        if free := [worker for worker in skilled if worker.in_hand < IN_HAND]:
            return min(free, key=lambda worker: worker.in_hand)
        if len(self._waiting[skill]) <= skill.start_up * len(skilled):
            return None
        if idle := [worker for worker in living if not worker.in_hand]:
            return idle[0]
        if len(living) == self._limit:
            return None
        self._workers.append(_Worker())
        return self._workers[-1]

    def _give(self, worker: _Worker, skill: Skill, task: _Task) -> None:
        try:
            running = worker.process.submit(task.function, task.argument)
        except BrokenExecutor:  # it died before this task, which goes to another
            worker.alive = False
            self._waiting[skill].appendleft(task)
            return
        except OSError as error:  # the system refuses another process
            task.future.set_exception(error)
            return
        worker.skills.add(skill)
        worker.in_hand += 1
        running.add_done_callback(partial(self._finish, worker, task))

    def _finish(self, worker: _Worker, task: _Task, done: Future[Any]) -> None:
        with self._lock:
            worker.in_hand -= 1
            self._hand_out()
        if error := done.exception():
            task.future.set_exception(error)
        else:
            task.future.set_result(done.result())
