import os
import subprocess
import sys
import time

import loky
import psutil
import pytest

from figurebook.pipeline import pool
from figurebook.pipeline.failure import Failure
from figurebook.pipeline.workers import Workers
from tests.sites import all_ended, eventually


def fragile():
    """A local function travels by value, so workers need not import this module."""

    def double(number):
        if number == 5:
            os.abort()
        if number == 20:
            raise KeyError("twenty")
        return 2 * number

    return double


@pytest.fixture
def workers():
    workers = Workers(jobs=2)
    yield workers
    workers.close()


def test_a_death_or_an_exception_costs_only_its_own_task(workers, capfd):
    results = list(workers.map(fragile(), range(30)))
    assert results[5] == Failure("its worker process died or stopped answering")
    assert results[20] == Failure("KeyError: 'twenty'")
    others = [n for n in range(30) if n not in (5, 20)]
    assert [results[n] for n in others] == [2 * n for n in others]
    assert capfd.readouterr().err == ""


def test_work_goes_on_when_a_death_breaks_the_callers_executor():
    with loky.ProcessPoolExecutor(1) as executor:
        workers = Workers(executor=executor)
        results = list(workers.map(fragile(), range(4, 8)))
        workers.close()
    assert [getattr(result, "reason", result) for result in results][2:] == [12, 14]
    assert (results[0], type(results[1])) == (8, Failure)


def test_a_task_that_hangs_is_ended(workers, monkeypatch):
    monkeypatch.setattr(pool, "TIME_LIMIT", 0.5)
    hung, quick = workers.map(time.sleep, [3600, 0])
    assert (type(hung), quick) == (Failure, None)


def test_the_pool_is_sized_to_the_work_and_ends_with_it(workers):
    earlier = psutil.Process().children()

    def running():
        started = (child for child in psutil.Process().children() if child not in earlier)
        return [child for child in started if "LokyProcess" in " ".join(child.cmdline())]

    assert list(workers.map(abs, [])) == running() == []
    assert list(workers.map(abs, [-1, -2])) == [1, 2]
    assert len(running()) == 1
    list(workers.map(abs, range(100)))
    assert len(running()) == 2
    workers.close()
    assert running() == []


BUSY_PARENT = """
import time
from figurebook.pipeline.workers import Workers

results = Workers(jobs=2).map(time.sleep, [0] + [3600] * 30)
print(next(results), flush=True)
next(results)
"""


def test_no_worker_outlives_a_parent_that_is_killed():
    command = [sys.executable, "-c", BUSY_PARENT]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        parent.stdout.readline()
        children = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
    assert len(children) >= 2
    assert eventually(lambda: all_ended(children))
