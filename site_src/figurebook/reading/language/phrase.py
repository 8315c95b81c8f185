"""A stretch of a sentence's tokens."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cached_property

from figurebook.english.scanner import scan
from figurebook.english.tokens import Quantity, Sign, Token
from figurebook.english.units import CURRENCIES
from figurebook.model.outline import Block, Run
from figurebook.model.span import Span
from figurebook.text.sentences import Passage

OPENERS = ("(", "[")
CLOSERS = (")", "]")
KEPT_AT_START = "([<>≤≥#+" + "".join(CURRENCIES)  # of a name: "<18", "# of runs"
KEPT_AT_END = ")]%+#'s?"


@dataclass(eq=False)
class Phrase:
    """Never changed once made. It is not frozen only because many thousands are made."""

    passage: Passage
    tokens: tuple[Token, ...]
    keys: tuple[str, ...] = ()  # each token's

    def __post_init__(self) -> None:
        self.keys = self.keys or tuple([token.key for token in self.tokens])

    @classmethod
    def of(cls, block: Block) -> "Phrase":
        passage = Passage(block.runs)
        return cls(passage, scan(passage.text))

    @classmethod
    def plain(cls, text: str, line: int = 1) -> "Phrase":
        """Text from outside the description, such as a caption or a data file's cell."""
        return cls.of(Block("cell", (Run(text, Span(0, 0, line)),)))

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, part: slice) -> "Phrase":
        return Phrase(self.passage, self.tokens[part], self.keys[part])

    @cached_property
    def depths(self) -> tuple[int, ...]:
        """How many brackets stand around each token; a bracket counts as inside itself."""
        if "(" not in self.keys and "[" not in self.keys:
            return (0,) * len(self.keys)
        depths, depth = [], 0
        for key in self.keys:
            depth += key in OPENERS
            depths.append(depth)
            depth = max(0, depth - (key in CLOSERS))
        return tuple(depths)

    @cached_property
    def quoted(self) -> tuple[bool, ...]:
        """A quotation that runs on past the phrase is the text itself, and no name in it."""
        marks = [index for index, key in enumerate(self.keys) if key == '"']
        pairs = zip(marks[::2], marks[1::2], strict=False)
        inside = {index for start, stop in pairs for index in range(start + 1, stop)}
        return tuple([index in inside for index in range(len(self.keys))])

    @property
    def text(self) -> str:
        return self.passage.text[self.tokens[0].start : self.tokens[-1].end] if self.tokens else ""

    @property
    def last_key(self) -> str:
        return self.keys[-1] if self.keys else ""

    @property
    def span(self) -> Span:
        return self.passage.span(self.tokens[0].start, self.tokens[-1].end)

    @cached_property
    def quantities(self) -> list[Quantity]:
        return [token for token in self.tokens if isinstance(token, Quantity)]

    def key(self, index: int) -> str:
        """The key of a token, or "" beyond either end."""
        return self.keys[index] if 0 <= index < len(self.tokens) else ""

    def quantity(self, index: int) -> Quantity | None:
        token = self.tokens[index] if 0 <= index < len(self.tokens) else None
        return token if isinstance(token, Quantity) else None

    def before(self, index: int, count: int) -> tuple[str, ...]:
        return self.keys[max(0, index - count) : index]

    def has(self, keys: Container[str]) -> bool:
        return any(map(keys.__contains__, self.keys))

    def find(self, keys: Container[str], start: int = 0) -> int | None:
        """The first such token outside brackets and quotes."""
        for index in range(start, len(self.tokens)):
            if self.keys[index] in keys and not self.depths[index] and not self.quoted[index]:
                return index
        return None

    def is_emphasised(self, index: int) -> bool:
        return bool(self.passage.run_at(self.tokens[index].start).styles)

    def split(self, keys: Container[str]) -> list["Phrase"]:
        """The parts between such tokens outside brackets and quotes, but for empty ones."""
        parts, start = [], 0
        while (cut := self.find(keys, start)) is not None:
            parts.append(self[start:cut])
            start = cut + 1
        return [part for part in (*parts, self[start:]) if part]

    def brackets(self) -> Iterator[tuple[int, int]]:
        """Each outermost bracket: the index of its opener, and that after its closer."""
        if ")" not in self.keys and "]" not in self.keys:
            return
        start = 0
        for index, (key, depth) in enumerate(zip(self.keys, self.depths, strict=True)):
            if depth == 1 and key in OPENERS:
                start = index
            elif depth == 1 and key in CLOSERS:
                yield start, index + 1

    def head(self) -> "Phrase":
        """What stands before its first bracket."""
        return self[: next((start for start, _ in self.brackets() if start), None)]

    def asides(self) -> list["Phrase"]:
        return [self[start + 1 : stop - 1] for start, stop in self.brackets()]

    def first_quoted(self) -> "Phrase":
        flags = (*self.quoted, True, False)
        start = flags.index(True)
        return self[start : flags.index(False, start)]

    def bare(self) -> "Phrase":
        """Without its asides. Its `text` still holds any that stood in its middle."""
        if not self.has(OPENERS):
            return self
        kept = (token for token, depth in zip(self.tokens, self.depths, strict=True) if not depth)
        return Phrase(self.passage, tuple(kept))

    def stripped(self, keys: Container[str] = ()) -> "Phrase":
        """Without punctuation, or these words, at either end."""
        ends = self.tokens[:1] + self.tokens[-1:]
        if not any(isinstance(token, Sign) or token.key in keys for token in ends):
            return self
        start, stop = 0, len(self.tokens)
        bar = "|" if self.keys.count("|") == 2 else ""  # "|m|"
        formula = "=@" if self.text[1:2].isalpha() and self.tokens[0].start == 0 else ""  # "=SUM"
        while start < stop and _is_trim(self.tokens[start], keys, KEPT_AT_START + bar + formula):
            start += 1
        while start < stop and _is_trim(self.tokens[stop - 1], keys, KEPT_AT_END + bar):
            stop -= 1
        return self[start:stop]


def _is_trim(token: Token, keys: Container[str], kept_signs: str) -> bool:
    if isinstance(token, Sign):
        return token.key not in kept_signs or token.key == "'"
    return token.key in keys
