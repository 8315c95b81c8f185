"""What a stage has to tell the user. Stages return these; only the command line prints them."""

from typing import Literal

from msgspec import Struct

Level = Literal["error", "warning", "notice"]


class Diagnostic(Struct, frozen=True, omit_defaults=True):
    """An error sets exit status 1, a warning does so under `--strict`, and a notice never does."""

    level: Level
    path: str
    line: int | None
    message: str
    private: bool = False  # it names what is left out of the site, so the site does not show it

    def __str__(self) -> str:
        place = self.path if self.line is None else f"{self.path}:{self.line}"
        return f"{place}: {self.message}"


class UsageError(Exception):
    """Nothing can be built. The message is one line that says what to do; the exit status is 2."""
