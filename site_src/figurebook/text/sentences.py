"""A block's text as sentences of tokens, which can say where in the source they stand."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from figurebook.english.scanner import scan
from figurebook.english.tokens import Token, Word
from figurebook.model.outline import Block, Run
from figurebook.model.span import Span

CLOSERS = ('"', "'", ")")


@dataclass(frozen=True)
class Passage:
    """A block's text, with the way back from its offsets to the source."""

    runs: Sequence[Run]

    @cached_property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(len(run.text) for run in self.runs)][:-1]

    def run_at(self, offset: int) -> Run:
        return self.runs[bisect_right(self._starts, offset) - 1]

    def span(self, start: int, end: int) -> Span:
        """A formula or an escape is never cut: the span takes all of it."""
        i = bisect_right(self._starts, start) - 1
        j = max(i, bisect_left(self._starts, end) - 1)
        first, last = self.runs[i], self.runs[j]
        begins = first.span.start + (start - self._starts[i] if first.divisible else 0)
        ends = last.span.start + end - self._starts[j] if last.divisible else last.span.end
        return Span(begins, max(begins, ends), first.span.line)


@dataclass(frozen=True)
class Sentence:
    passage: Passage
    tokens: tuple[Token, ...]  # never empty; their offsets are into `passage.text`

    @property
    def text(self) -> str:
        return self.passage.text[self.tokens[0].start : self.tokens[-1].end]

    def span(self, start: int, end: int) -> Span:
        """The source span from one token's `start` to another's `end`."""
        return self.passage.span(start, end)


def sentences(block: Block) -> tuple[Sentence, ...]:
    passage = Passage(block.runs)
    tokens = scan(passage.text)
    ends = [index + 1 for index in range(len(tokens) - 1) if _ends_sentence(tokens, index)]
    edges = pairwise([0, *ends, len(tokens)])
    return tuple(Sentence(passage, tokens[start:end]) for start, end in edges if end > start)


def _ends_sentence(tokens: Sequence[Token], index: int) -> bool:
    token, following = tokens[index], tokens[index + 1]
    stop = tokens[index - 1] if token.key in CLOSERS and index else token
    spaced = following.start > token.end
    is_stop = stop.key in (".", "!", "?", "。") and spaced and not following.text[0].islower()
    return is_stop and not (stop is token and _is_in_short_quote(tokens, index))


def _is_in_short_quote(tokens: Sequence[Token], index: int) -> bool:
    """The full stop of "Val. Loss", between its quotation marks."""
    opens = any(
        token.key == '"' and token.end == following.start
        for token, following in pairwise(tokens[max(0, index - 3) : index + 1])
        if isinstance(following, Word)
    )
    closes = any(token.key == '"' for token in tokens[index + 2 : index + 8])
    return opens and closes and tokens[index - 1].key != '"'
