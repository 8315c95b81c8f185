"""What open pages are told: which build is current, and what is wrong with it."""

import secrets
import threading
from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct

HEARTBEAT = 10  # seconds; writing to a closed connection is how the server learns of it


class BuildState(Struct, frozen=True):
    version: str = ""  # until there is a site
    problems: tuple[str, ...] = ()


class Status:
    def __init__(self) -> None:
        self.state = BuildState()
        self._changed = threading.Condition()
        self._closed = False

    def publish(self, problems: Sequence[str], site_changed: bool) -> None:
        version = secrets.token_hex(8) if site_changed else self.state.version
        with self._changed:
            self.state = BuildState(version, tuple(problems))
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def events(self) -> Iterator[bytes]:
        """The state now and after each build, as server-sent events."""
        while not self._closed:
            sent = self.state
            yield b"data: " + msgspec.json.encode(sent) + b"\n\n"
            with self._changed:
                if self.state is sent and not self._closed:
                    self._changed.wait(HEARTBEAT)
