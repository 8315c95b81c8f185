"""The outline as lines, each with its label, its ancestors and the part that it plays."""

import dataclasses
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from figurebook.english.lexicon import HEDGE_WORDS, words
from figurebook.english.stems import singular
from figurebook.english.tokens import Date, Quantity, Word
from figurebook.model.outline import Block
from figurebook.reading.language.looks import is_look
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import AXIS_WORDS, FUNCTION_WORDS, SURE_AUXILIARIES, VERBS
from figurebook.reading.listings.entries import ListEntry, entries_among, value_index
from figurebook.reading.listings.field_tables import fields_of, with_record_tables
from figurebook.text.data_blocks import unpack
from figurebook.text.sentences import sentences

Part = Literal["body", "trend", "frame", "commentary"]

PART_WORDS: dict[Part, frozenset[str]] = {
    "body": words("data value reading coordinate listing detail detailed content breakdown"),
    "commentary": words("""
        observation interpretation summary conclusion takeaway insight note finding implication
        remark comparison highlight anomaly statistic commentary discussion caveat explanation
        significance context stand change
    """),
    "trend": words("trend pattern shape behavior behaviour trajectory"),
    "frame": words("""
        component ax axis legend annotation caption title subtitle source footer footnote element
        layout metadata
    """),
}
HEADING_WORDS = words("""
    key main notable general overall visual additional other and of the in what out a likely
    secondary statistical important analysis chart graph figure description verification point
    extraction approximate estimated label comparative final further information per by outlier
""").union(*PART_WORDS.values())
AXIS_FIELDS = words("title label labels range scale ticks markers marks values min max categories")
CAPTION_WORDS = ("figure", "fig.", "fig", "table", "exhibit")
LABEL_ENDS = (":", "-", "→")
LONGEST_LABEL = 12  # tokens outside brackets
CLAUSE_WORDS = words("the a it this i we you there here each")  # which labels do without


@dataclass(frozen=True, eq=False)
class Line:
    block: Block
    parent: "Line | None"
    label: Phrase  # "GSM8K (blue)" of "GSM8K (blue): rises…"; a heading is all label
    body: tuple[Phrase, ...]  # its sentences after the label
    sentences: tuple[Phrase, ...]  # its sentences whole
    depth: int
    is_first: bool = False
    is_entry: bool = False  # it is "label: value", as its siblings are
    is_parallel: bool = False  # it gives its values in the way that its siblings do

    @cached_property
    def own_part(self) -> Part | None:
        """What its label says that it is: "Key Observations", "Legend", "Figure 3"."""
        if _is_caption(self):
            return "frame"
        part = None if self.is_parallel else _part_named(self.label)
        return "body" if self.is_first and part == "commentary" else part  # it opens with a summary

    @cached_property
    def part(self) -> Part:
        inherited = self.parent.part if self.parent else "body"
        is_bound = inherited == "commentary" and self.own_part != "body"
        return inherited if is_bound else self.own_part or inherited

    @property
    def is_title(self) -> bool:
        """Whether its label heads the figure or a part of the text, and so names no data."""
        heads_figure = self.is_first and self.block.kind == "heading"
        return heads_figure or self.own_part not in (None, "body")

    def lineage(self) -> Iterator["Line"]:
        """This line, then its ancestors."""
        line: Line | None = self
        while line:
            yield line
            line = line.parent


def _part_named(label: Phrase) -> Part | None:
    nouns = {singular(t.key) for t in label.bare().tokens if isinstance(t, Word)}
    strangers_allowed = 1 if len(nouns) > 2 else 0
    if len(nouns - HEADING_WORDS) > strangers_allowed or label.bare().quantities:
        return None
    return next((part for part, cues in PART_WORDS.items() if nouns & cues), None)


def lines_of(outline: Block) -> list[Line]:
    lines: list[Line] = []
    _add(outline.children, None, lines)
    return lines


def _add(blocks: Sequence[Block], parent: Line | None, lines: list[Line]) -> None:
    for line in _compared([_line(block, parent) for block in _unpacked(blocks)]):
        if not lines:
            line = dataclasses.replace(line, is_first=True)
        elif parent and _only_follows(line, parent):
            line = dataclasses.replace(line, parent=parent.parent, depth=parent.depth)
        lines.append(line)
        _add(line.block.children if line.block.kind != "table" else (), line, lines)


def _unpacked(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in with_record_tables(blocks):
        fields = fields_of(block) if block.kind == "table" else []
        yield from _unpacked(fields or unpack(block)) if block.kind == "code" or fields else [block]


def _compared(siblings: list[Line]) -> list[Line]:
    """Layout comes before words: lines of one shape are data, whatever their labels say."""
    leaves = [line for line in siblings if _may_be_entry(line)]
    entries = dict(zip(leaves, entries_among([line.sentences[0] for line in leaves]), strict=True))
    entries = _without_lone_fields(entries)
    shapes = {line: _shape(line) for line in siblings if line.label}
    counts = Counter(shapes.values())
    counted = {line: _counted(line) for line in shapes}
    nouns = Counter(noun for line, noun in counted.items() if not _part_named(line.label))
    named = {shape for line, shape in shapes.items() if shape and not _part_named(line.label)}

    def marked(line: Line) -> Line:
        if entry := entries.get(line):
            body = (entry.said, *line.sentences[1:])
            line = dataclasses.replace(line, label=entry.label, body=body, is_entry=True)
            return dataclasses.replace(line, is_parallel=True)
        is_parallel = shapes.get(line) in named and counts[shapes[line]] > 1
        is_parallel = is_parallel or (bool(counted.get(line)) and nouns[counted[line]] > 2)
        return dataclasses.replace(line, is_parallel=True) if is_parallel else line

    return [marked(line) for line in siblings]


def _without_lone_fields(entries: dict[Line, ListEntry | None]) -> dict[Line, ListEntry | None]:
    """Among records ("Name: Oak", "Value: 4"), a field that stands once ("Total: 9") is none."""
    counts = Counter(entry.label.keys for entry in entries.values() if entry)
    repeated = sum(count for count in counts.values() if count > 2)
    naming = Counter(line.label.keys for line, entry in entries.items() if line.label and not entry)
    if 2 * repeated <= counts.total() or max(naming.values(), default=0) < max(counts.values()):
        return entries
    return {line: e for line, e in entries.items() if e and counts[e.label.keys] > 1}


def _may_be_entry(line: Line) -> bool:
    if not line.sentences or line.block.kind not in ("item", "paragraph"):
        return False
    is_prose = line.block.kind == "paragraph" and not line.label
    is_of_axis = line.label.has(AXIS_WORDS) and line.label.keys != ("axis",)  # it says not which
    return not is_prose and not is_of_axis and not _is_caption(line)


def _is_caption(line: Line) -> bool:
    is_numbered = line.label.key(0) in CAPTION_WORDS and line.label.quantity(1) is not None
    return is_numbered and bool(line.body) and value_index(line.body[0]) is None


def _shape(line: Line) -> tuple[str, ...]:
    """What a line lists its values by: its dates, its children's labels, or its very words."""
    below = [child.text.partition(":") for child in line.block.children[:2]]
    if len(below) > 1 and all(any(map(str.isdigit, rest)) for _, _, rest in below):
        return tuple(label for label, _, _ in below)
    said = [token for sentence in line.body for token in sentence.tokens]
    times = [t.key for t in said if isinstance(t, Date) or (isinstance(t, Quantity) and t.is_year)]
    if sum(isinstance(token, Quantity) for token in said) < 2 or line.label.has(AXIS_WORDS):
        return ()
    skeleton = ("#" if isinstance(t, Quantity) else t.key for t in said if t.key not in HEDGE_WORDS)
    return (times[0], times[-1]) if len(times) > 1 else tuple(skeleton)


def _counted(line: Line) -> str | None:
    """What an item's first number counts: the "entrants" of "Final: It has 20 entrants"."""
    said = line.body[0] if line.body and line.block.kind == "item" else line.label[:0]
    first = next((index for index in range(len(said)) if said.quantity(index)), None)
    noun = "" if first is None else said.key(first + 1)
    return noun if noun.isalpha() and noun not in FUNCTION_WORDS else None


def _only_follows(line: Line, parent: Line) -> bool:
    """Values that come straight after "Legend: A (red), B (blue)" are no part of the legend."""
    is_field = parent.own_part == "frame" or parent.label.has(("x-axis", "y-axis"))
    if not (is_field and parent.body and parent.block.kind == "paragraph"):
        return False
    is_entry = line.label and not line.label.has(AXIS_FIELDS) and not is_look(line.label)
    has_values = line.block.children or any(said.bare().quantities for said in line.body)
    return line.block.kind == "table" or bool(is_entry and has_values)


def _line(block: Block, parent: Line | None) -> Line:
    whole = tuple(Phrase(sentence.passage, sentence.tokens) for sentence in sentences(block))
    if len(whole) > 1 and len(whole[0]) == 2 and whole[0].quantity(0):  # "**2. Results**"
        whole = whole[1:]
    first = whole[0] if whole else Phrase.plain("")
    cut = _label_end(block, first, is_alone=len(whole) == 1) if first else 0
    rest = first[cut + (cut > 0 and first.key(cut) in LABEL_ENDS) :]
    body = (rest, *whole[1:]) if rest else whole[1:]
    depth = parent.depth + 1 if parent else 0
    return Line(block, parent, first[:cut], body, whole, depth)


def _label_end(block: Block, first: Phrase, is_alone: bool) -> int:
    cut = _first_stop(first)
    opens = bool(block.children) and is_alone and first.keys[-1] != "." and block.kind != "table"
    if block.kind == "heading" or (opens and _is_all_bold(first)):
        return len(first) - (first.keys[-1] == ":")
    if opens and cut is None:
        cut = len(first)
    is_quoted = first.key(0) == '"' == first.key((cut or 0) - 1)
    if (
        not cut
        or (_is_clause(first[:cut].bare()) and not is_quoted)
        or _is_first_of_fields(first, cut)
    ):
        return 0
    return cut


def _is_clause(label: Phrase) -> bool:
    """Whether it is prose that happens to end in a colon: "The outbreak builds quickly:"."""
    lower = [token.key for token in label.tokens if token.text.islower()]
    inner = lower[:-1] if lower[-1:] == [label.last_key] and len(lower) > 1 else lower
    has_verb = any(key in SURE_AUXILIARIES or (key in VERBS and key.endswith("s")) for key in inner)
    reads_as_prose = len(label) > 3 and label.has(CLAUSE_WORDS) and (has_verb or len(lower) > 3)
    return len(label) > LONGEST_LABEL or reads_as_prose


def _is_first_of_fields(first: Phrase, cut: int) -> bool:
    """In "Jan: 5, Feb: 6", January does not head February."""
    value = cut + 1 + (first.key(cut + 1) in HEDGE_WORDS)
    again = first.find((first.key(cut),), cut + 1)
    if again is None or not first.quantity(value):
        return False
    return first[value:again].has((",", ";", "|"))


def _first_stop(first: Phrase) -> int | None:
    """A colon, a dash with spaces round it, or an arrow after a name."""
    bold = next((i for i in range(len(first)) if not first.is_emphasised(i)), 0)
    if bold and first.key(bold) in LABEL_ENDS and first[:bold].has((":",)):
        return bold  # "**True: Cat** → 88"
    index = first.find(LABEL_ENDS)
    while index and not _ends_label(first, index):
        index = first.find(LABEL_ENDS, index + 1)
    cut = first[: index or 0].find((";", "|"))
    return index if cut is None or first.is_emphasised(cut) else None


def _ends_label(phrase: Phrase, index: int) -> bool:
    token, previous = phrase.tokens[index], phrase.tokens[index - 1]
    if token.key == "→":
        return not phrase[:index].quantities and not phrase[index + 1 :].has(("→",))
    is_spaced = previous.end < token.start or token.text == "—"
    return token.key == ":" or (is_spaced and not phrase.is_emphasised(index))


def _is_all_bold(phrase: Phrase) -> bool:
    size = len(phrase.stripped())
    return all(phrase.is_emphasised(i) or phrase.depths[i] for i in range(size))
