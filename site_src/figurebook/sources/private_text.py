"""Takes comments and a model's reasoning out of a text, before anything else reads it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from figurebook.model.diagnostic import Diagnostic

PrivateRange = tuple[int, int]

UNCLOSED = "this comment or <think> is never closed, so what follows it is left out; close it"

_OPENING = re.compile(
    r"(?P<comment><!--)"
    r"|(?:<|&lt;)(?P<closing>/)?think(?:ing)?(?:>|&gt;)"  # Docling escapes the brackets
    r"|(?P<aside>^\[(?://|comment)\]: .*)",  # "[//]: # (a comment in Markdown)"
    re.I | re.M,
)
_COMMENT_END = re.compile(r"-->")
_REASONING_END = re.compile(r"(?:<|&lt;)/think(?:ing)?(?:>|&gt;)", re.I)
_IN_A_SENTENCE = re.compile(r"[\w,] \0(?: [a-z]|[.,])")  # "wrapped in <think> tags"
_QUOTED = re.compile(r"`\0|\0`|[\"'“*]\0[\"'”*]")
_ANSWER_BREAK = re.compile(r"^(?:---+|===+.*|#+ .*)$", re.M)  # between two answers in one file
_NOTHING = re.compile(r"(?!)")


class PublicPart(Struct, frozen=True):
    text: str
    lines: tuple[int, ...]  # for each of its lines, that of the whole text, from 0
    removed: tuple[PrivateRange, ...] = ()  # of the whole text
    touched: str = ""  # its lines from which something was removed, whole
    unclosed: int | None = None  # the line, from 0, of an opening that takes all that follows

    def warnings(self, path: str, first_line: int) -> list[Diagnostic]:
        if self.unclosed is None:
            return []
        return [Diagnostic("warning", path, first_line + self.unclosed, UNCLOSED)]


def public_part(
    text: str, kept: re.Pattern[str] = _NOTHING, edges: re.Pattern[str] = _NOTHING
) -> PublicPart:
    """`kept` matches the comments that are a converter's markup, and not somebody's remark.

    `edges` matches what parts one figure from the next, and so ends reasoning that lacks a tag.
    """
    removed: list[PrivateRange] = []
    unclosed = None
    for start, end, is_closed in _private(text, kept, edges):
        if not is_closed and unclosed is None:
            unclosed = text.count("\n", 0, start)
        while removed and start <= removed[-1][1]:
            start = min(start, removed.pop()[0])
        removed.append((start, end))
    removed = [_with_its_line(text, *stretch) for stretch in removed]
    ends = [0, *(edge for stretch in removed for edge in stretch), len(text)]
    parts = [text[start:end] for start, end in pairwise(ends)]  # kept and removed, in turn
    public = "".join(parts[::2])
    unchanged = set(public.split("\n"))
    touched = "\n".join(line for line in text.split("\n") if line not in unchanged)
    return PublicPart(public, tuple(_lines(parts)), tuple(removed), touched, unclosed)


def _private(
    text: str, kept: re.Pattern[str], edges: re.Pattern[str]
) -> Iterator[tuple[int, int, bool]]:
    """Each stretch to remove, and whether its end is marked."""
    position = answer = 0  # `answer` is where the last reasoning ended
    last_end = {
        ending: max((found.start() for found in ending.finditer(text)), default=-1)
        for ending in (_COMMENT_END, _REASONING_END)
    }
    while tag := _OPENING.search(text, position):
        start, position = tag.span()
        if tag["aside"]:
            yield start, position, True
        elif kept.match(text, start) or _is_mention(text, tag):
            continue
        elif tag["closing"]:
            yield _reasoning_start(text, answer, start, edges), position, True
            answer = position
        else:
            ending = _COMMENT_END if tag["comment"] else _REASONING_END
            end = ending.search(text, position) if position <= last_end[ending] else None
            position, is_closed = _end(text, tag, end, _NOTHING if tag["comment"] else edges)
            answer = answer if tag["comment"] else position
            if position > tag.end():
                yield start, position, is_closed


def _is_mention(text: str, tag: re.Match[str]) -> bool:
    """A description of a language model's output may well speak of these tags."""
    around = f"{text[max(0, tag.start() - 2) : tag.start()]}\0{text[tag.end() : tag.end() + 2]}"
    if tag["comment"]:
        return around[1:3] == "`\0"
    before = text[max(0, tag.start() - 30) : tag.start()].rpartition("\n")[2]
    is_pair = tag["closing"] and "<think>" in before  # whose opening was a mention
    return bool(is_pair or _QUOTED.search(around) or _IN_A_SENTENCE.search(around))


def _end(
    text: str, tag: re.Match[str], end: re.Match[str] | None, edges: re.Pattern[str]
) -> tuple[int, bool]:
    """Reasoning that was cut off runs up to the next figure."""
    if end:
        reopened = tag["comment"] is None and text.find(tag[0], tag.end(), end.start()) >= 0
        edge = edges.search(text, tag.end(), end.start()) if reopened else None
        return (edge.start(), False) if edge else (end.end(), True)
    if tag["comment"] and text[tag.start() - 1 : tag.start()] not in ("", "\n"):
        return tag.end(), True  # in the middle of a line, it is an arrow
    edge = edges.search(text, tag.end())
    return edge.start() if edge else len(text), False


def _reasoning_start(text: str, answer: int, end: int, edges: re.Pattern[str]) -> int:
    """A chat template writes the opening tag itself, so the model's output lacks it."""
    breaks = _ANSWER_BREAK.finditer(text, answer, end) if answer else ()
    start = max((edge.end() for edge in edges.finditer(text, answer, end)), default=None)
    if start is None:
        start = next((found.end() for found in breaks), answer)
    return end - len(text[start:end].lstrip("\n"))


def _with_its_line(text: str, start: int, end: int) -> PrivateRange:
    """A line that is left empty would cut a table or a list in two."""
    if (start == 0 or text[start - 1] == "\n") and text[end : end + 1] == "\n":
        return start, end + 1
    return start, end


def _lines(parts: list[str]) -> Iterator[int]:
    line, at_start = 0, True
    for index, part in enumerate(parts):
        breaks = part.count("\n")
        if part and index % 2 == 0:
            at_start, first = part.endswith("\n"), line + (not at_start)
            yield from range(first, line + breaks + (not at_start))
        line += breaks
    if at_start:
        yield line
