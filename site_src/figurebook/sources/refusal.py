"""The one way in which a file, or a part of one, is turned down."""

from collections.abc import Iterator
from contextlib import contextmanager

from figurebook.model.diagnostic import Diagnostic


class RefusalError(Exception):
    """Says what is wrong and what to do. Whoever catches it knows the file, and carries on."""

    def __init__(self, message: str, line: int | None = None, *, private: bool = False) -> None:
        super().__init__(message)
        self.line = line
        self.private = private

    def diagnostic(self, path: str) -> Diagnostic:
        return Diagnostic("error", path, self.line, str(self), self.private)


@contextmanager
def refusing_unreadable() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RefusalError(f"cannot be read: {error.strerror}") from error
