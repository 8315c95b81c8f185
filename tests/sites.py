"""Small reports to build, and ways to look at what was built."""

import os
import subprocess
import sys
import time
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[1]
# Tests that run as a shell's background job ignore Ctrl-C, and would pass that on to the command.
ENTRY_POINT = """
import signal, sys
from figurebook.cli import main

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(main())
"""
COMMAND = [sys.executable, "-c", ENTRY_POINT]

FERRIES = """# Ferry passengers by route

A bar chart of passengers (thousands) by route.

| Route | Passengers (thousands) |
|---|---|
| North | 41 |
| South | 27 |
| Island | 12 |

North has the most passengers.
"""
TRAMS = FERRIES.replace("Ferry", "Tram").replace("41", "35")
# Its last line, the 11th, is at odds with its table.
BUSES = FERRIES.replace("Ferry", "Bus").replace("North has", "Island has")
NOT_UTF8 = "Caf\u00e9 sales: 41".encode("latin-1")


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def run(*arguments, cwd=None, **environment):
    """`figurebook` as a process of its own."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        text=True,
        cwd=cwd,
        env={**os.environ, **environment},
    )


def eventually(condition, seconds=90):
    """The condition's first true value. The deadline is there only to end a test that hangs."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return value


def all_ended(processes):
    def ended(process):
        try:
            return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return all(map(ended, processes))
