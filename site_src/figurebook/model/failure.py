"""A step that did not finish, for a reason that is Figurebook's fault and not the user's."""

import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from msgspec import Struct

from figurebook.model.diagnostic import Diagnostic, Level, UsageError
from figurebook.model.source import Source


class Failure(Struct, frozen=True):
    reason: str

    @classmethod
    def of(cls, error: Exception) -> Self:
        return cls(textwrap.shorten(f"{type(error).__name__}: {error}", 200, placeholder=" …"))

    def diagnostic(self, level: Level, where: Source | str, loss: str) -> Diagnostic:
        message = f"{loss} ({self.reason}); this is a fault in Figurebook, so please report it"
        if isinstance(where, str):
            return Diagnostic(level, where, None, message)
        return Diagnostic(level, where.path, where.first_line, message)


@contextmanager
def refusing_on_failure(source: Path, loss: str) -> Iterator[None]:
    """For work of which no part can be saved: any exception becomes one message."""
    try:
        yield
    except UsageError:
        raise
    except Exception as error:
        raise UsageError(str(Failure.of(error).diagnostic("error", str(source), loss))) from error
