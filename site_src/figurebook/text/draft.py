"""Text that can be rewritten while each character remembers its place in the source."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from figurebook.model.span import Span


@dataclass(frozen=True)
class Draft:
    text: str
    origins: Sequence[int]  # the source offset of each character, and of the end
    line_starts: Sequence[int]  # of the source
    file_lines: Sequence[int]

    @classmethod
    def of(cls, text: str, file_lines: Sequence[int] = ()) -> "Draft":
        return cls(text, range(len(text) + 1), line_starts(text), file_lines)

    def sub(
        self, pattern: re.Pattern[str], replacement: str | Callable[[re.Match[str]], str]
    ) -> "Draft":
        """Like `re.sub`. Whatever a replacement keeps of the match keeps its origin."""
        parts: list[str] = []
        origins: list[int] = []
        done = 0
        for match in pattern.finditer(self.text):
            new = match.expand(replacement) if isinstance(replacement, str) else replacement(match)
            parts += [self.text[done : match.start()], new]
            origins += self.origins[done : match.start()]
            origins += (self.origins[match.start() + i] for i in _align(new, match.group()))
            done = match.end()
        if not parts:
            return self
        origins += self.origins[done:]
        text = "".join(parts) + self.text[done:]
        return Draft(text, origins, self.line_starts, self.file_lines)

    def span(self, start: int, end: int) -> Span:
        """Where the characters `start:end` of this draft stand in the source."""
        first = self.origins[start]
        last = self.origins[end - 1] + 1 if end > start else first
        index = bisect_right(self.line_starts, first) - 1
        line = (
            self.file_lines[min(index, len(self.file_lines) - 1)] if self.file_lines else index + 1
        )
        return Span(first, max(first, min(last, self.origins[-1])), line)

    def stretches(self, start: int, end: int) -> list[tuple[int, int]]:
        """`start:end`, cut wherever its characters are not neighbours in the source."""
        origins = self.origins
        cuts = [] if isinstance(origins, range) else range(start + 1, end)
        edges = [start, *(i for i in cuts if origins[i] != origins[i - 1] + 1), end]
        return [(edges[i], edges[i + 1]) for i in range(len(edges) - 1)]


def line_starts(text: str) -> list[int]:
    return [0, *(match.end() for match in re.finditer("\n", text))]


def _align(new: str, old: str) -> list[int]:
    """For each character of `new`, its place in `old`; an added character takes its neighbour's."""
    if old and (at := new.find(old)) >= 0:
        return [0] * at + [*range(len(old))] + [len(old) - 1] * (len(new) - at - len(old))
    places, cursor = [], 0
    for char in new:
        found = old.find(char, cursor, cursor + _REACH)
        cursor = found + 1 if found >= 0 else cursor
        places.append(max(cursor - 1, 0))
    return places


_REACH = 24  # longer than any markup that a repair drops between two characters that it keeps
