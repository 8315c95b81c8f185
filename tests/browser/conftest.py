"""A real Chromium, and the sites that it is pointed at."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
import warnings
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

import figurebook

HERE = Path(__file__).parent
BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
SUB_PATH = "repo/pr-preview/pr-7"


def pytest_collection_modifyitems(items):
    for item in items:
        if HERE in item.path.parents:
            item.add_marker(pytest.mark.browser)


def find_chromium(playwright):
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, (*BROWSER_NAMES, own))), None)


def installers():
    """Ways to install Chromium, each a list of commands."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        install = ["apt-get", "install", "-y", "--no-install-recommends"]
        yield [["apt-get", "update"], [*install, "chromium", "fonts-liberation"]]
    yield [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]


def provide_chromium(playwright):
    # Parallel test processes take turns, so that only the first one installs.
    with FileLock(Path(tempfile.gettempdir(), f"figurebook-chromium-{Path.home().name}.lock")):
        for commands in installers():
            if find_chromium(playwright):
                break
            for command in commands:
                subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
    return find_chromium(playwright)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        path = provide_chromium(playwright)
        if path is None:
            reason = "Chromium is not on PATH and could not be installed"
            if os.environ.get("CI"):
                pytest.fail(reason)
            warnings.warn(f"{reason}, so the browser tests are skipped", stacklevel=1)
            pytest.skip(reason)
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser):
    """Opens a page. The test fails if it logs an error or asks for anything outside its site."""
    contexts, faults = [], []

    def open_page(site, path="index.html", width=1280, height=900, **options):
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        context.set_default_timeout(20_000)
        page = context.new_page()
        inside = (site, "data:", "blob:")
        page.on("console", lambda m: m.type == "error" and faults.append(m.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda r: r.url.startswith(inside) or faults.append(r.url))
        page.goto(site + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="session")
def example_folder(tmp_path_factory):
    """The example report, built."""
    out = tmp_path_factory.mktemp("host") / SUB_PATH
    figurebook.build(HERE.parents[1] / "data", out, cache_dir=tmp_path_factory.getbasetemp() / "c")
    return out


@pytest.fixture(scope="session")
def example(example_folder):
    return example_folder.as_uri() + "/"


@pytest.fixture(scope="session")
def planted(tmp_path_factory):
    """A report whose figures share names and a measure, and disagree."""
    out = tmp_path_factory.mktemp("planted")
    source = HERE.parent / "summary/reports/mixed"
    figurebook.build(source, out, cache_dir=tmp_path_factory.getbasetemp() / "c")
    return out.as_uri() + "/"


@pytest.fixture(scope="session")
def corpus_folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("corpus")
    source = HERE.parents[1] / "benchmarks/corpus/descriptions"
    figurebook.build(source, out, cache_dir=tmp_path_factory.getbasetemp() / "c")
    return out


@pytest.fixture(scope="session")
def kinds(tmp_path_factory):
    """A figure for each kind of mark that is hard to reach, and for each that is hard to find."""
    out = tmp_path_factory.mktemp("kinds")
    figurebook.build(HERE / "kinds", out, cache_dir=tmp_path_factory.getbasetemp() / "c")
    return out.as_uri() + "/"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving(root):
    """The address of the site that lies at SUB_PATH in `root`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{SUB_PATH}/"
        finally:
            server.shutdown()


@pytest.fixture(scope="session")
def hosted_example(example_folder):
    with serving(example_folder.parents[SUB_PATH.count("/")]) as site:
        yield site


@pytest.fixture(params=["example", "hosted_example"])
def either_example(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def mixed_source(tmp_path_factory):
    """The awkward files in report/, among enough plain ones to fill a second page."""
    source = shutil.copytree(HERE / "report", tmp_path_factory.mktemp("mixed") / "source")
    (source / "plates").mkdir()
    for number in range(1, 131):
        text = f"# Plate {number}\n\nA flowchart of the kiln, with arrows between its stages.\n"
        (source / "plates" / f"plate{number}.md").write_text(text)
    (source / "latin1.md").write_bytes("Café prices".encode("latin-1"))
    return source


@pytest.fixture(scope="session")
def mixed(mixed_source, tmp_path_factory):
    out = mixed_source.with_name("site")
    figurebook.build(mixed_source, out, cache_dir=tmp_path_factory.getbasetemp() / "c")
    return out.as_uri() + "/"
