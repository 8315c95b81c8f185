"""A claim with enough of its surroundings to be understood away from its description."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from figurebook.model.claim import Claim
from figurebook.model.outline import Block, Run
from figurebook.model.span import Span

CONTEXT = 90  # characters on either side of the clause
LONGEST_HEADING = 70
SENTENCE_GAP = re.compile(r"(?<=[.!?])\s+(?![a-z\d])|\n")  # in "fell. Then", not in "vs. rye"


class Quote(NamedTuple):
    """The rest of the clause's sentence, and the line that it stands under."""

    before: str = ""
    after: str = ""
    under: str = ""


def quotes(outline: Block, claims: Sequence[Claim]) -> list[Quote]:
    lines = list(_lines(outline, ""))
    return [_quote(lines, claim.span) for claim in claims]


def _lines(block: Block, under: str) -> Iterator[tuple[Span, Block, str]]:
    """Each block that has text, with its extent and the text of the block that introduces it."""
    if block.runs:
        first, last = block.runs[0].span, block.runs[-1].span
        yield Span(first.start, last.end, first.line), block, under
    if block.children:
        heading = block.text.strip().rstrip(":")
        for child in block.children:
            yield from _lines(child, heading if len(heading) <= LONGEST_HEADING else "")


def _quote(lines: Sequence[tuple[Span, Block, str]], clause: Span) -> Quote:
    for extent, block, under in lines:
        if extent.holds(clause):
            before = SENTENCE_GAP.split(_text(block.runs, extent.start, clause.start))[-1]
            after = SENTENCE_GAP.split(_text(block.runs, clause.end, extent.end))[0]
            if len(before) > CONTEXT:
                before = "…" + before[-CONTEXT:].partition(" ")[2]
            if len(after) > CONTEXT:
                after = after[:CONTEXT].rpartition(" ")[0] + "…"
            return Quote(before, after, under)
    return Quote()


def _text(runs: Sequence[Run], start: int, end: int) -> str:
    """How the source reads from `start` to `end`. A formula is taken whole or not at all."""
    parts = []
    for run in runs:
        if run.divisible:
            parts.append(run.text[max(start - run.span.start, 0) : max(end - run.span.start, 0)])
        elif start <= run.span.start and run.span.end <= end:
            parts.append(run.text)
    return "".join(parts)
