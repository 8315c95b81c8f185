import os
import subprocess
import sys
import time

import loky
import psutil
import pytest

from figurebook.model.failure import Failure
from figurebook.pipeline import process
from figurebook.pipeline.skills import DRAWING, READING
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


def results_of(workers, function, arguments, skill=READING):
    started = [workers.start(function, argument, skill) for argument in arguments]
    return [pending() for pending in started]


def pid_once(signal_file):
    """A task that tells which worker ran it, and lasts until the file exists."""

    def pid(_):
        while not signal_file.exists():
            time.sleep(0.01)
        return os.getpid()

    return pid


@pytest.fixture
def workers():
    workers = Workers(jobs=2)
    yield workers
    workers.close()


def test_a_death_or_an_exception_costs_only_its_own_task(workers, capfd):
    results = results_of(workers, fragile(), range(30))
    assert results[5] == Failure("its worker process died or stopped answering")
    assert results[20] == Failure("KeyError: 'twenty'")
    others = [n for n in range(30) if n not in (5, 20)]
    assert [results[n] for n in others] == [2 * n for n in others]
    assert capfd.readouterr().err == ""


def test_work_goes_on_when_a_death_breaks_the_callers_executor():
    with loky.ProcessPoolExecutor(1) as executor:
        workers = Workers(executor=executor)
        results = results_of(workers, fragile(), range(4, 8))
        workers.close()
    assert [getattr(result, "reason", result) for result in results][2:] == [12, 14]
    assert (results[0], type(results[1])) == (8, Failure)


def test_a_task_that_hangs_is_ended(workers, monkeypatch):
    monkeypatch.setattr(process, "TIME_LIMIT", 0.5)
    hung, quick = results_of(workers, time.sleep, [3600, 0])
    assert (type(hung), quick) == (Failure, None)


@pytest.mark.parametrize(("tasks", "processes"), [(1, 1), (10, 1), (100, 2)])
def test_the_pool_is_sized_to_the_work_and_ends_with_it(workers, tmp_path, tasks, processes):
    started = [workers.start(pid_once(tmp_path / "go"), n, READING) for n in range(tasks)]
    (tmp_path / "go").touch()
    pids = {pending() for pending in started}
    assert len(pids) == processes
    workers.close()
    assert not any(map(psutil.pid_exists, pids))


def test_a_spare_core_is_kept_for_the_skill_that_is_expected(workers, tmp_path):
    task = pid_once(tmp_path / "go")
    workers.expect(DRAWING, task)
    started = [workers.start(task, n, READING) for n in range(10)]
    (tmp_path / "go").touch()
    (reader,) = {pending() for pending in started}
    (renderer,) = set(results_of(workers, task, range(10), DRAWING))
    assert reader != renderer


def test_one_job_is_one_process_for_every_skill(tmp_path):
    workers, task = Workers(jobs=1), pid_once(tmp_path)
    workers.expect(DRAWING, task)
    started = [workers.start(task, None, skill) for skill in (READING, DRAWING) * 50]
    assert len({pending() for pending in started}) == 1
    workers.close()


def test_a_worker_that_dies_while_idle_is_replaced(workers, tmp_path):
    (first,) = results_of(workers, pid_once(tmp_path), [None])
    psutil.Process(first).kill()
    assert results_of(workers, abs, [-1, -2]) == [1, 2]


BUSY_PARENT = """
import time
from figurebook.pipeline.skills import READING
from figurebook.pipeline.workers import Workers

workers = Workers(jobs=2)
quick, *slow = [workers.start(time.sleep, seconds, READING) for seconds in [0] + [3600] * 30]
print(quick(), flush=True)
slow[0]()
"""


def test_a_parent_that_is_killed_leaves_no_worker_and_no_warning(capfd):
    command = [sys.executable, "-c", BUSY_PARENT]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        children = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
    assert len(children) >= 2
    assert eventually(lambda: all_ended(children))
    assert capfd.readouterr().err == ""
