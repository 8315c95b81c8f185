"""Times a command as a whole process, and samples the memory of it and its children."""

import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

SAMPLE_EVERY = 0.25  # seconds


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu: float  # seconds, of all processes together
    memory: list[float]  # MB resident in all processes together, at each sample
    lines: int  # printed on standard output

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s (CPU {self.cpu:.1f} s)"


def middle(runs: Iterable[Run]) -> Run:
    """The run of median time."""
    in_order = sorted(runs, key=lambda run: run.seconds)
    return in_order[len(in_order) // 2]


def measure(command: Sequence[str | Path], statuses: Sequence[int] = (0,)) -> Run:
    memory: list[float] = []
    ended = threading.Event()
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        started, cpu_before = time.perf_counter(), _children_cpu()
        process = subprocess.Popen(command, stdout=output, stderr=errors)
        sampler = threading.Thread(target=_sample, args=(process.pid, memory, ended))
        sampler.start()
        status = process.wait()
        seconds = time.perf_counter() - started
        ended.set()
        sampler.join()
        output.seek(0)
        errors.seek(0)
        if status not in statuses:
            raise SystemExit(f"{command} exited {status}:\n{errors.read().decode()[-2000:]}")
        return Run(seconds, _children_cpu() - cpu_before, memory, sum(1 for _ in output))


def _children_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _sample(pid: int, memory: list[float], ended: threading.Event) -> None:
    while not ended.wait(SAMPLE_EVERY):
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(pid)
            family = [parent, *parent.children(recursive=True)]
            memory.append(sum(process.memory_info().rss for process in family) / 1e6)
