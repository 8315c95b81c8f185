"""The example report gives the same bytes however, wherever and by whatever it is built."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from distributed import Client

import figurebook
from tests.sites import ROOT, contents, run


@pytest.fixture(scope="module")
def example(tmp_path_factory, warm):
    folder = tmp_path_factory.mktemp("example")
    figurebook.build(ROOT / "data", folder / "site", warm, cache=False)
    return contents(folder / "site")


def test_in_another_folder_zone_and_locale_with_other_file_dates(example, tmp_path):
    source = shutil.copytree(ROOT / "data", tmp_path / "déjà vu")
    for path in source.iterdir():
        os.utime(path, (0, 0))
    surroundings = {"TZ": "Pacific/Kiritimati", "LC_ALL": "POSIX", "PYTHONHASHSEED": "7"}
    done = run("build", source, "--out", "site", "--no-cache", cwd=tmp_path, **surroundings)
    assert done.returncode == 0, done.stderr
    assert contents(tmp_path / "site") == example


def test_on_a_dask_cluster(example, tmp_path):
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with Client(n_workers=2, threads_per_worker=1, **loopback) as client:
        executor = client.get_executor(pure=False)
        figurebook.build(ROOT / "data", tmp_path / "site", executor, cache=False)
        done = client.run(lambda dask_worker: dask_worker.state.executed_count)
        rows = list(figurebook.check(ROOT / "data", executor, cache=False))
        later = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert sum(later.values()) - sum(done.values()) == len(rows) > 0
    assert rows == list(figurebook.check(ROOT / "data", cache=False))
    assert sum(done.values()) >= 8
    assert contents(tmp_path / "site") == example


PLAIN_SCRIPT = """
import sys
import figurebook

print(figurebook.__file__)
figurebook.build(sys.argv[1], "site", cache=False)
"""


def test_from_the_wheel_in_a_script_with_no_main_guard(example, tmp_path):
    packing = [sys.executable, "-P", "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(packing, cwd=ROOT, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path)
    (tmp_path / "script.py").write_text(PLAIN_SCRIPT)
    script = [sys.executable, "script.py", ROOT / "data"]
    done = subprocess.run(script, cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (f"{tmp_path / 'figurebook/__init__.py'}\n", "")
    assert contents(tmp_path / "site") == example
