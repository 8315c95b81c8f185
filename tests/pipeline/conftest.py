import shutil
import tempfile
from concurrent.futures import Executor
from pathlib import Path

import loky
import pytest

import figurebook
from figurebook.pipeline import steps
from figurebook.pipeline.runner import Runner
from tests.sites import BUSES, FERRIES, TRAMS, contents, write


class Recording(Executor):
    """A caller's executor that notes which steps it was given."""

    def __init__(self, executor):
        self._executor = executor
        self.steps = []

    def submit(self, function, *arguments):
        self.steps.append(function.args[0].__name__)
        return self._executor.submit(function, *arguments)


@pytest.fixture(scope="session")
def warm():
    """One worker for all tests, since starting the renderer costs more than any of them."""
    with loky.ProcessPoolExecutor(1) as executor:
        yield executor


@pytest.fixture(scope="session")
def bundle_only(tmp_path_factory, warm):
    """A cache that holds the Vega script, which is slow to make, and nothing about any report."""
    folder = tmp_path_factory.mktemp("bundle")
    with Runner(folder, executor=warm) as runner:
        list(runner.map(steps.bundle_vega, [None]))
    return folder


class Project:
    def __init__(self, folder, executor, bundle_only):
        files = {"ferries.md": FERRIES, "trams.md": TRAMS, "road/buses.md": BUSES}
        self.source = write(folder / "data", files)
        self.out = folder / "dist"
        self.cache = shutil.copytree(bundle_only, folder / "cache")
        self.steps = []
        self._folder, self._executor, self._bundle_only = folder, executor, bundle_only

    def build(self, **options):
        recording = Recording(self._executor)
        self.steps = recording.steps
        options = {"executor": recording, "cache_dir": self.cache, **options}
        return figurebook.build(self.source, self.out, **options)

    def clean_site(self):
        elsewhere = Path(tempfile.mkdtemp(dir=self._folder))
        cache = shutil.copytree(self._bundle_only, elsewhere / "cache")
        figurebook.build(self.source, elsewhere / "site", self._executor, cache_dir=cache)
        return contents(elsewhere / "site")


@pytest.fixture
def project(tmp_path, warm, bundle_only):
    return Project(tmp_path, warm, bundle_only)
