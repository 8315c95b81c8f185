"""Builds in this thread, which Ctrl-C reaches, and answers the browser in another."""

import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import uvicorn
import watchfiles

from figurebook.model.diagnostic import UsageError
from figurebook.pipeline import steps
from figurebook.pipeline.account import BuildResult
from figurebook.pipeline.build import build_site
from figurebook.pipeline.runner import Runner
from figurebook.pipeline.skills import SKILLS
from figurebook.serve.app import preview_app
from figurebook.serve.status import Status

HOST = "127.0.0.1"

# Tells the user of a build, and returns the lines that open pages should show too.
ShowBuild = Callable[[BuildResult | UsageError], Sequence[str]]


def serve_site(
    source: Path, port: int, runner: Runner, show_url: Callable[[str], None], show: ShowBuild
) -> None:
    """Serve until interrupted."""
    if not source.exists():
        raise UsageError(f"{source}: no such folder or file; `figurebook init` starts a report")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # so that the folder below is removed
    status = Status()
    with (
        suppress(KeyboardInterrupt),
        tempfile.TemporaryDirectory(prefix="figurebook-") as site,
        _answering(Path(site), port, status) as url,
    ):
        for count, _ in enumerate(_changes(source, runner.cache.folder)):
            if count == 0:
                show_url(url)
            try:
                result = build_site(source, Path(site), runner)
            except UsageError as error:
                status.publish(show(error), site_changed=False)
            else:
                status.publish(show(result), site_changed=bool(result.written or result.removed))
            runner.cache.prune()
            if count == 0:  # it may all have come from the cache
                _warm_up(runner)


def _warm_up(runner: Runner) -> None:
    for pending in [runner.workers.start(steps.warm_up, None, skill) for skill in SKILLS]:
        pending()


def _changes(source: Path, cache: Path | None) -> Iterator[None]:
    """Yields as soon as the source is being watched, and then after each change."""
    # One file is watched through its folder: editors save by renaming, and its data lies there too.
    folder = (source if source.is_dir() else source.parent).resolve()
    batches = watchfiles.watch(
        folder,
        watch_filter=lambda _, path: _matters(Path(path), folder, cache),
        recursive=source.is_dir(),
        step=20,
        rust_timeout=100,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    next(batches)
    yield
    yield from (None for batch in batches if batch)


def _matters(changed: Path, folder: Path, cache: Path | None) -> bool:
    """Not the cache, and not hidden, as .git and an editor's swap files are."""
    if cache and changed.is_relative_to(cache.resolve()):
        return False
    parts = changed.relative_to(folder).parts if changed.is_relative_to(folder) else ()
    return not any(part.startswith(".") for part in parts)


@contextmanager
def _answering(site: Path, port: int, status: Status) -> Iterator[str]:
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise UsageError(f"cannot use port {port} ({error.strerror}); try --port 0") from error
    app = preview_app(site, status)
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
