"""How a run of requests is going."""

from collections.abc import Callable
from dataclasses import dataclass

from figurebook.model.diagnostic import Diagnostic


@dataclass
class RequestTally:
    tell: Callable[[Diagnostic], None]
    progress: Callable[[int], None]  # gets the number of requests that are over
    saved: int = 0
    failed: int = 0
    tokens: int = 0

    def succeed(self, tokens: int) -> None:
        self.saved += 1
        self.tokens += tokens
        self.progress(self.saved + self.failed)

    def fail(self, error: Diagnostic) -> None:
        self.failed += 1
        self.tell(error)
        self.progress(self.saved + self.failed)
