"""The outline as lines, each with its label, its ancestors and the part that it plays."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from figurebook.model.outline import Block
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import AUXILIARIES, stem, words
from figurebook.text.data_blocks import unpack
from figurebook.text.sentences import Passage, sentences

Part = Literal["body", "trend", "frame", "commentary"]

PART_WORDS: tuple[tuple[Part, frozenset[str]], ...] = (
    ("body", words("data value reading coordinate listing detail detailed content breakdown")),
    ("commentary", words("""
        observation interpretation summary conclusion takeaway insight note finding implication remark
        comparison highlight outlier anomaly statistic commentary discussion caveat explanation
        significance context stand change
    """)),
    ("trend", words("trend pattern shape behavior behaviour trajectory")),
    ("frame", words("""
        component axe axis legend annotation caption title subtitle source footer footnote element
        layout metadata
    """)),
)  # fmt: skip
HEADING_FILLERS = words("""
    key main notable general overall visual additional other and of the in what out a likely
    statistical important analysis chart graph figure description verification point extraction
    approximate estimated label / & comparative final further information per by
""")
LABEL_ENDS = (":", "-", "→", "=")
LONGEST_LABEL = 12  # tokens outside brackets


@dataclass(frozen=True, eq=False)
class Line:
    block: Block
    parent: "Line | None"
    label: Phrase  # "GSM8K (blue)" of "GSM8K (blue): rises…"; a heading is all label
    body: tuple[Phrase, ...]  # its sentences after the label
    sentences: tuple[Phrase, ...]  # its sentences whole
    depth: int

    @cached_property
    def part(self) -> Part:
        inherited = self.parent.part if self.parent else "body"
        own = _part(self.label)
        if own == "commentary" and self.label.has(("outlier", "outliers")):
            return inherited  # a box plot lists them
        return inherited if own is None or (inherited == "commentary" and own != "body") else own

    def lineage(self) -> Iterator["Line"]:
        """This line, then its ancestors."""
        line: Line | None = self
        while line:
            yield line
            line = line.parent


def lines_of(outline: Block) -> list[Line]:
    return [line for child in outline.children for line in _lines(child, None)]


def _lines(block: Block, parent: Line | None) -> Iterator[Line]:
    if block.kind == "code":
        for unpacked in unpack(block):
            yield from _lines(unpacked, parent)
        return
    line = _line(block, parent)
    yield line
    if block.kind != "table":
        for child in block.children:
            yield from _lines(child, line)


def _line(block: Block, parent: Line | None) -> Line:
    whole = tuple(Phrase(sentence.passage, sentence.tokens) for sentence in sentences(block))
    depth = parent.depth + 1 if parent else 0
    if not whole:
        return Line(block, parent, Phrase(Passage(()), ()), (), (), depth)
    if len(whole) > 1 and len(whole[0]) == 2 and whole[0].quantity(0):  # "**2. Results**"
        whole = whole[1:]
    first = whole[0]
    cut = _label_end(block, first, len(whole) == 1)
    rest = first[cut + 1 :] if first.key(cut) in LABEL_ENDS else first[cut:]
    body = (rest, *whole[1:]) if rest else whole[1:]
    return Line(block, parent, first[:cut], body, whole, depth)


def _label_end(block: Block, first: Phrase, alone: bool) -> int:
    is_title = bool(block.children) and alone and first.keys[-1] != "." and block.kind != "table"
    cut = _first_stop(first)
    if block.kind == "heading" or (is_title and (cut is None or _is_all_bold(first))):
        return len(first) - (first.keys[-1] == ":")
    if cut is None:
        return 0
    label = first[:cut].bare()
    is_clause = len(label) > 4 and label.has(AUXILIARIES - {"'s"})
    return 0 if len(label) > LONGEST_LABEL or is_clause else cut


def _first_stop(first: Phrase) -> int | None:
    """A colon, or a dash with spaces round it. Arrows and "=" join fields within a line."""
    index = first.find((":", "-"))
    while index is not None and first.keys[index] == "-" and not _is_spaced_dash(first, index):
        index = first.find((":", "-"), index + 1)
    if index and any(first[:index].find((sign,)) for sign in (";", "|")):
        return None
    return index or None


def _is_spaced_dash(phrase: Phrase, index: int) -> bool:
    spaced = index > 0 and phrase.tokens[index - 1].end < phrase.tokens[index].start
    in_bold = phrase.is_emphasised(index)
    return (spaced or phrase.tokens[index].text == "—") and not in_bold


def _is_all_bold(phrase: Phrase) -> bool:
    return all(phrase.is_emphasised(i) or phrase.depths[i] for i in range(len(phrase) - 1))


def _part(label: Phrase) -> Part | None:
    stems = {stem(token.key) for token in label.bare().tokens if token.text[0].isalpha()}
    known = HEADING_FILLERS.union(*(cues for _, cues in PART_WORDS))
    if len(stems - known) > (len(stems) > 2):
        return None
    return next((part for part, cues in PART_WORDS if stems & cues), None)
