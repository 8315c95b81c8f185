"""Text that can be rewritten while each character remembers its place in the source."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from figurebook.model.span import Span

_REACH = 24  # longer than any markup that a repair drops between two characters that it keeps
Replacement = str | Callable[[re.Match[str]], str]


@dataclass(frozen=True)
class BlockDraft:
    text: str
    origins: Sequence[int]  # the source offset of each character, and of the end
    line_starts: Sequence[int]  # of the source
    file_lines: Sequence[int]

    @classmethod
    def of(cls, text: str, file_lines: Sequence[int] = ()) -> "BlockDraft":
        return cls(text, range(len(text) + 1), line_starts(text), file_lines)

    def sub(self, pattern: re.Pattern[str], replacement: Replacement) -> "BlockDraft":
        """Like `re.sub`. Whatever a replacement keeps of the match keeps its origin."""
        parts: list[str] = []
        origins: list[int] = []
        done = 0
        for match in pattern.finditer(self.text):
            new = _expanded(replacement, match)
            parts += [self.text[done : match.start()], new]
            origins += self.origins[done : match.start()]
            origins += (self.origins[match.start() + i] for i in _align(new, match.group()))
            done = match.end()
        if not parts:
            return self
        origins += self.origins[done:]
        text = "".join(parts) + self.text[done:]
        return BlockDraft(text, origins, self.line_starts, self.file_lines)

    def sub_within(
        self, regions: Iterable[re.Match[str]], pattern: re.Pattern[str], replacement: Replacement
    ) -> "BlockDraft":
        """Like `sub`, for only those matches that start inside one of the regions."""
        inside = {at for region in regions for at in range(*region.span())}

        def replaced(match: re.Match[str]) -> str:
            return _expanded(replacement, match) if match.start() in inside else match[0]

        return self.sub(pattern, replaced) if inside else self

    def span(self, start: int, end: int) -> Span:
        """Where the characters `start:end` of this draft stand in the source."""
        first = self.origins[start]
        last = self.origins[end - 1] + 1 if end > start else first
        return Span(first, max(first, min(last, self.origins[-1])), self._file_line(first))

    def _file_line(self, offset: int) -> int:
        index = bisect_right(self.line_starts, offset) - 1
        if not self.file_lines:
            return index + 1
        return self.file_lines[min(index, len(self.file_lines) - 1)]

    def stretches(self, start: int, end: int) -> list[tuple[int, int]]:
        """`start:end`, cut wherever its characters are not neighbours in the source."""
        origins = self.origins
        cuts = [] if isinstance(origins, range) else range(start + 1, end)
        edges = [start, *(i for i in cuts if origins[i] != origins[i - 1] + 1), end]
        return list(pairwise(edges))


def _expanded(replacement: Replacement, match: re.Match[str]) -> str:
    return match.expand(replacement) if isinstance(replacement, str) else replacement(match)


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
