import shutil
import signal
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest

from figurebook.pipeline.runner import Runner
from figurebook.serve.server import serve_site
from tests.serving import serving
from tests.sites import FERRIES, all_ended, eventually, run, write


def get(url, path, **headers):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=60)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    answer = response.status, response.read().decode()
    connection.close()
    return answer


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write(tmp_path_factory.mktemp("serve"), {"data/ferries.md": FERRIES, "diary": "private"})


@pytest.fixture(scope="module")
def served(folder):
    with serving(folder / "data", folder / "cache", TMPDIR=str(folder)) as (server, url):
        server.stdout.readline()
        yield server, url


def test_it_listens_on_loopback_only(served):
    server, _ = served
    sockets = psutil.Process(server.pid).net_connections()
    assert [s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN] == ["127.0.0.1"]


@pytest.mark.parametrize(
    "path", ["/../diary", "/%2e%2e/diary", "/_figurebook/../status.py", "/.figurebook-site.json"]
)
def test_it_serves_only_the_site(served, path):
    assert get(served[1], "/figures/ferries/")[0] == 200
    assert get(served[1], path)[0] == 404


def test_it_answers_only_to_its_own_name(served):
    assert get(served[1], "/", Host="localhost")[0] == 200
    assert get(served[1], "/", Host="report.example")[0] == 400


def test_a_port_in_use_is_a_usage_error(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", folder / "data", "--port", taken.getsockname()[1], "--no-cache")
    assert done.returncode == 2
    assert "--port 0" in done.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_one_file_is_watched_through_a_rename_and_stopping_leaves_nothing(
    served, folder, tmp_path, stop
):
    source = write(tmp_path / "data", {"ferries.md": FERRIES}) / "ferries.md"
    with serving(source, folder / "cache", TMPDIR=str(tmp_path)) as (server, url):
        write(source.parent, {".saving": FERRIES.replace("A bar", "Revised. A bar")})
        (source.parent / ".saving").replace(source)
        eventually(lambda: "Revised." in get(url, "/figures/ferries/index.html")[1])
        workers = psutil.Process(server.pid).children(recursive=True)
        server.send_signal(stop)
        assert server.wait() == 0
    assert eventually(lambda: all_ended(workers))
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_a_source_that_is_removed_and_made_again_is_still_watched(served, folder):
    def shows(word):
        return eventually(lambda: word in get(served[1], "/figures/ferries/")[1])

    shutil.rmtree(folder / "data")
    for word in ("Remade.", "Edited."):
        write(folder / "data", {"ferries.md": FERRIES.replace("A bar", f"{word} A bar")})
        assert shows(word)


def test_a_fault_in_one_build_is_shown_and_the_next_is_still_made(folder, monkeypatch):
    monkeypatch.setattr("figurebook.serve.server.changes", lambda *_: iter([None, None]))
    monkeypatch.setattr("figurebook.serve.server._warm_up", lambda _: None)
    monkeypatch.setattr("figurebook.serve.server.build_site", lambda *_: 1 / 0)
    shown = []
    with Runner(None) as runner:
        serve_site(folder, 0, runner, print, lambda outcome: shown.append(str(outcome)) or ())
    assert len(shown) == 2
    assert "the site could not be built (ZeroDivisionError" in shown[1]
