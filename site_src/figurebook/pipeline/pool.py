"""Figurebook's own worker processes.

They come from loky, which neither forks (that hangs after a render) nor imports the caller's
script again (that needs a `__main__` guard).
"""

import faulthandler
import gc
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from typing import TypeVar

import loky
import psutil

A = TypeVar("A")
R = TypeVar("R")

TIME_LIMIT = 300  # seconds for one task, which usually takes a tenth of one
ENVIRONMENT = {
    "TZ": "UTC",
    "PYTHONHASHSEED": "0",
    "PYTHONFAULTHANDLER": "",  # a worker that dies gets a message, not a traceback
}


@cache
def cores() -> int:
    """The cores that this process may use, within its affinity and its container's quota."""
    return int(loky.cpu_count())


class Pool:
    def __init__(self, size: int) -> None:
        self.size = size
        self._executor = loky.ProcessPoolExecutor(
            size, initializer=_start_worker, initargs=(os.getpid(),), env=ENVIRONMENT
        )

    def submit(self, function: Callable[[A], R], argument: A) -> Future[R]:
        future: Future[R] = self._executor.submit(_within_limit, function, argument, TIME_LIMIT)
        return future

    def close(self) -> None:
        self._executor.shutdown(wait=True, kill_workers=True)


def _start_worker(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then ends us
    gc.set_threshold(50_000)  # at the default of 700, collecting is a sixth of reading's time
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
