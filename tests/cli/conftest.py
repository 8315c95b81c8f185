from typing import NamedTuple

import pytest

from figurebook.cli import main
from tests.sites import BUSES, FERRIES, write


class Outcome(NamedTuple):
    status: int
    out: list[str]
    err: list[str]


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def data(tmp_path):
    return write(tmp_path / "data", {"ferries.md": FERRIES, "buses.md": BUSES})


@pytest.fixture
def figurebook(tmp_path, shared_cache, monkeypatch, capsys):
    """Runs a command in the test's folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FIGUREBOOK_CACHE_DIR", str(shared_cache))
    monkeypatch.setattr("figurebook.cli.progress.LINE_EVERY", 3600)

    def command(*arguments):
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *(text.splitlines() for text in capsys.readouterr()))

    return command
