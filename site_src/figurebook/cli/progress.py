"""Shows how a long run is going: as a bar on a terminal, and as plain lines in a log."""

import sys
import time
from typing import TYPE_CHECKING, Self

from figurebook.cli.messages import complain

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID

BAR_AFTER = 0.7  # seconds: a quicker run shows nothing
LINE_EVERY = 5.0


class ProgressDisplay:
    def __init__(self) -> None:
        self._as_bar = sys.stderr.isatty()
        self._due = time.monotonic() + (BAR_AFTER if self._as_bar else LINE_EVERY)
        self._bar: Progress | None = None
        self._tasks: dict[str, TaskID] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._bar:
            self._bar.stop()

    def __call__(self, stage: str, done: int, total: int | None) -> None:
        if time.monotonic() < self._due:
            return
        if self._as_bar:
            self._draw(stage, done, total)
        else:
            complain(f"{stage}: {done:,}" + (f" of {total:,}" if total else ""))
            self._due = time.monotonic() + LINE_EVERY

    def _draw(self, stage: str, done: int, total: int | None) -> None:
        if self._bar is None:
            self._bar = _start_bar()
        if stage not in self._tasks:
            self._tasks[stage] = self._bar.add_task(stage, total=total, completed=done)
        self._bar.update(self._tasks[stage], completed=done)


def _start_bar() -> "Progress":
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        # Lines for the same terminal go above the bar; those for a file or pipe must get there.
        redirect_stdout=sys.stdout.isatty(),
    )
    bar.start()
    return bar
