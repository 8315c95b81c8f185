"""One worker process, which ends with its parent and gives up on a task that hangs.

It comes from loky, which neither forks (that hangs after a render) nor imports the caller's
script again (that needs a `__main__` guard).
"""

import faulthandler
import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import cache
from multiprocessing import resource_tracker
from typing import TypeVar

import loky
import psutil
from loky.backend import resource_tracker as loky_tracker

from figurebook.pipeline.garbage import collect_rarely

A = TypeVar("A")
R = TypeVar("R")

TIME_LIMIT = 300  # seconds for one task, which usually takes a tenth of one
ENVIRONMENT = {
    "TZ": "UTC",
    "PYTHONHASHSEED": "0",
    "PYTHONSAFEPATH": "1",  # a random.py in the working folder is not the standard library's
    "PYTHONFAULTHANDLER": "",  # a worker that dies gets a message, not a traceback
}

# loky replaces a worker that has grown, as one does for a large PNG, and no task is lost.
warnings.filterwarnings("ignore", "A worker (stopped|was restarted) while", module="loky")


@cache
def cores() -> int:
    """The cores that this process may use, within its affinity and its container's quota."""
    return int(loky.cpu_count())


class Process:
    def __init__(self) -> None:
        _start_tracker()
        self._executor = loky.ProcessPoolExecutor(
            1, initializer=_start_worker, initargs=(os.getpid(),), env=ENVIRONMENT
        )

    def submit(self, function: Callable[[A], R], argument: A) -> Future[R]:
        with _ctrl_c_held_back():
            future: Future[R] = self._executor.submit(_within_limit, function, argument, TIME_LIMIT)
        return future

    def close(self) -> None:
        self._executor.shutdown(wait=True, kill_workers=True)


def _start_tracker() -> None:
    """After `kill -9`, loky's tracker frees what is left. It need not warn the user that it did."""
    sys.warnoptions.append("ignore:resource_tracker")  # it starts with this process's -W options
    try:
        loky_tracker.ensure_running()
    finally:
        sys.warnoptions.pop()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, so Ctrl-C cannot break into its imports."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting it later would let signals through again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then ends us
    collect_rarely()
    threading.Thread(target=_exit_with, args=(parent,), daemon=True).start()


def _exit_with(pid: int) -> None:
    """End this worker when its parent is killed, which gives the parent no chance to."""
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(pid)
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.25)
    os._exit(1)


def _within_limit(function: Callable[[A], R], argument: A, seconds: float) -> R:
    # faulthandler's timer ends the process even while native code holds the interpreter's lock.
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
        try:
            return function(argument)
        finally:
            faulthandler.cancel_dump_traceback_later()
