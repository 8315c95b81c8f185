"""A description as a model is shown it, without Markdown, and where given words stand in it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple
from unicodedata import combining, normalize

from figurebook.model.outline import Block
from figurebook.model.source import Source
from figurebook.model.span import Span
from figurebook.text.data_blocks import unpack
from figurebook.text.sentences import Passage, sentences

# Thai, Lao, Burmese, Khmer, kana and Chinese characters; and Korean, whose particles join a word.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
COMPARED = re.compile(r"[^\s*_`#|\\]")  # all but white space and Markdown
# Between two letters, or inside a number: "fe|male", "12|0", "12|.5", "12.|5"
INSIDE_WORD = re.compile(
    rf"(?<=[^\W\d_{UNSPACED}])[^\W\d_{UNSPACED}]|(?<=\d)[.,]?\d|(?<=\d[.,])\d(?!\d{{3}})"
)


class TextRange(NamedTuple):
    """Characters of the plain text."""

    start: int
    end: int

    def holds(self, other: "TextRange") -> bool:
        return self.start <= other.start and other.end <= self.end

    def gap_to(self, other: "TextRange") -> int:
        """Negative where they overlap."""
        return max(self.start - other.end, other.start - self.end)


class _Piece(NamedTuple):
    """One block's own text."""

    start: int
    block: Block
    line_start: int  # that of its row, for a cell
    above: tuple[TextRange, ...]  # the lines that it stands under, the nearest first


def compared(words: str) -> str:
    """What is left to compare: no space, Markdown or capitals, and each accent stored apart."""
    return "".join(normalize("NFD", char.casefold()) for char in COMPARED.findall(words))


class PlainText:
    def __init__(self, source: Source, outline: Block) -> None:
        titles = dict.fromkeys(filter(None, (source.overrides.title, source.caption)))
        self.text = "".join(f"# {title}\n" for title in titles)
        self._pieces: list[_Piece] = []
        self._write(outline, (TextRange(0, len(self.text)),), depth=0)
        self._starts = [piece.start for piece in self._pieces]
        self._offsets = [at for at, char in enumerate(self.text) for _ in compared(char)]
        self._compared = compared(self.text)
        self.places = cache(lambda words: list(self._find(compared(words))))
        self._sentence_ends = cache(self._find_sentence_ends)

    def __getitem__(self, stretch: TextRange) -> str:
        return self.text[stretch.start : stretch.end]

    def span(self, stretch: TextRange) -> Span | None:
        """Its place in the source, if it lies in one block."""
        piece = self._pieces[self._index(stretch.start)]
        start, end = stretch.start - piece.start, stretch.end - piece.start
        passage = Passage(piece.block.runs)
        return passage.span(start, end) if 0 <= start < end <= len(passage.text) else None

    def scope(self, stretch: TextRange) -> tuple[TextRange, ...]:
        """Its own line as far as its sentence goes, and then the lines that it stands under."""
        index = self._index(stretch.start)
        piece, ends = self._pieces[index], self._sentence_ends(index)
        end = next(iter(ends[bisect_left(ends, stretch.end) :]), stretch.end)
        return (TextRange(piece.line_start, end), *piece.above)

    def nearest(self, words: str, to: TextRange, within: TextRange) -> TextRange | None:
        """Where the words stand closest to a stretch, without touching it."""
        places = self.places(words)
        at = bisect_left(places, (min(to.start, within.end), 0))
        near = (p for p in places[max(at - 2, 0) : at + 2] if within.holds(p) and p.gap_to(to) >= 0)
        return min(near, key=to.gap_to, default=None)

    def _find(self, wanted: str) -> Iterator[TextRange]:
        """Each place where it stands as whole words."""
        at = -1
        while wanted and (at := self._compared.find(wanted, at + 1)) >= 0:
            place = TextRange(self._offsets[at], self._offsets[at + len(wanted) - 1] + 1)
            is_cut = compared(self[place]) != wanted or combining(self.text[place.end])
            if not (is_cut or any(INSIDE_WORD.match(self.text, edge) for edge in place)):
                yield place

    def _index(self, offset: int) -> int:
        return max(bisect_right(self._starts, offset) - 1, 0)

    def _find_sentence_ends(self, index: int) -> list[int]:
        start, block, *_ = self._pieces[index]
        if block.kind == "cell":
            return [self.text.find("\n", start + len(block.text))]
        return [start + sentence.tokens[-1].end for sentence in sentences(block)]

    def _write(self, block: Block, above: tuple[TextRange, ...], depth: int) -> None:
        start = len(self.text)
        if block.runs:
            marker = {"heading": "#" * block.level + " ", "item": "  " * depth + "- "}
            self._write_line([block], marker.get(block.kind, ""), above)
            above = (TextRange(start, len(self.text)), *above)
        for child in block.children:
            if child.kind == "row":  # any row before it may head its column
                self._write_line(child.children, "| ", (TextRange(start, len(self.text)), *above))
                continue
            for each in unpack(child) if child.kind == "code" else [child]:
                self._write(each, above, depth + (block.kind == "item"))

    def _write_line(
        self, blocks: Sequence[Block], marker: str, above: tuple[TextRange, ...]
    ) -> None:
        line = marker
        for block in blocks:
            self._pieces.append(_Piece(len(self.text) + len(line), block, len(self.text), above))
            line += block.text + " | " * block.colspan * (block.kind == "cell")
        self.text += f"{line}\n"
