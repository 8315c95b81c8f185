import tempfile
from concurrent.futures import Executor
from pathlib import Path

import loky
import pytest

import figurebook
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


class Project:
    def __init__(self, folder, executor):
        files = {"ferries.md": FERRIES, "trams.md": TRAMS, "road/buses.md": BUSES}
        self.source = write(folder / "data", files)
        self.out = folder / "dist"
        self.cache = folder / "cache"
        self.steps = []
        self._folder, self._executor = folder, executor

    def build(self, **options):
        recording = Recording(self._executor)
        self.steps = recording.steps
        options = {"executor": recording, "cache_dir": self.cache, **options}
        return figurebook.build(self.source, self.out, **options)

    def clean_site(self):
        elsewhere = Path(tempfile.mkdtemp(dir=self._folder))
        figurebook.build(self.source, elsewhere, self._executor, cache=False)
        return contents(elsewhere)


@pytest.fixture
def project(tmp_path, warm):
    return Project(tmp_path, warm)
