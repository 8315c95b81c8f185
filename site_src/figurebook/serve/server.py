"""Builds in this thread, which Ctrl-C reaches, and answers the browser in another."""

import socket
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import uvicorn
from starlette.applications import Starlette

from figurebook.model.diagnostic import UsageError
from figurebook.model.failure import refusing_on_failure
from figurebook.pipeline import steps
from figurebook.pipeline.account import BuildResult
from figurebook.pipeline.build import build_site
from figurebook.pipeline.runner import Runner
from figurebook.pipeline.skills import SKILLS
from figurebook.serve.app import preview_app
from figurebook.serve.lost_pages import LostPages
from figurebook.serve.status import Status
from figurebook.serve.watch import changes
from figurebook.sources.folder import refuse_missing

HOST = "127.0.0.1"

# Tells the user of a build, and returns the lines that open pages should show too.
ShowBuild = Callable[[BuildResult | UsageError], Sequence[str]]


def serve_site(
    source: Path, port: int, runner: Runner, show_url: Callable[[str], None], show: ShowBuild
) -> None:
    """Serve until interrupted."""
    refuse_missing(source)
    status = Status()
    with suppress(KeyboardInterrupt), _answering(source, port, status) as (site, url):

        def rebuild() -> None:
            try:
                with refusing_on_failure(source, "the site could not be built"):
                    result = build_site(source, site, runner)
            except UsageError as error:
                status.publish(show(error), site_changed=False)
            else:
                status.publish(show(result), site_changed=bool(result.written or result.removed))
            runner.cache.prune()

        watched = changes(source, runner.cache.folder)
        next(watched)
        show_url(url)
        rebuild()
        _warm_up(runner)
        for _ in watched:
            rebuild()


def _warm_up(runner: Runner) -> None:
    """The first build may all have come from the cache, and the first edit should not wait."""
    started = [runner.workers.start(steps.warm_up, None, skill) for skill in SKILLS]
    for pending in started:
        pending()


@contextmanager
def _answering(source: Path, port: int, status: Status) -> Iterator[tuple[Path, str]]:
    """Gives the folder that is served, and its address."""
    with tempfile.TemporaryDirectory(prefix="figurebook-") as temporary:
        site, copies = (Path(temporary).resolve() / name for name in ("site", "copies"))
        site.mkdir()
        lost = LostPages(site, copies, source if source.is_dir() else source.parent)
        with _running(preview_app(source, site, lost, status), port, status) as url:
            yield site, url


@contextmanager
def _running(app: Starlette, port: int, status: Status) -> Iterator[str]:
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise UsageError(f"cannot use port {port} ({error.strerror}); try --port 0") from error
    server = uvicorn.Server(uvicorn.Config(app, log_level="error", lifespan="off", ws="none"))
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    url = f"http://{HOST}:{listener.getsockname()[1]}/"
    thread.start()
    try:
        yield url
    finally:
        status.close()
        server.should_exit = True
        thread.join(timeout=2)
