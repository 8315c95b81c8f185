"""Find what the text says of each axis, in fields ("X-axis: …") or in prose."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Literal

from figurebook.english.lexicon import words
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.lines import Line

# As drawn: `across` is the horizontal axis, which in a horizontal bar chart holds the values.
AxisSide = Literal["across", "up", "second", "colour"]

SIDE_WORDS: dict[str, AxisSide] = {
    "x": "across", "horizontal": "across", "bottom": "across", "category": "across",
    "y": "up", "vertical": "up", "left": "up", "primary": "up", "value": "up", "radial": "up",
    "right": "second", "secondary": "second", "second": "second", "right-hand": "second",
    "left-hand": "up", "color": "colour", "colour": "colour",
}  # fmt: skip
AXIS_NAMES: dict[str, AxisSide] = {
    "x-axis": "across", "x-axes": "across", "xaxis": "across", "abscissa": "across",
    "y-axis": "up", "y-axes": "up", "yaxis": "up", "ordinate": "up", "colorbar": "colour",
    "colourbar": "colour", "xlabel": "across", "ylabel": "up",
}  # fmt: skip
FIELD_NAMES: dict[str, AxisSide] = {  # only as a field's label
    "x": "across", "y": "up", "horizontal": "across", "vertical": "up", "columns": "across",
    "rows": "up", "spokes": "across", "categories": "across", "x label": "across", "y label": "up",
    "labels": "across", "x values": "across", "x title": "across", "y title": "up", "unit": "up",
    "units": "up", "bins": "across",
}  # fmt: skip
EDGES: dict[tuple[str, ...], AxisSide] = {
    ("along", "the", "bottom"): "across", ("across", "the", "bottom"): "across",
    ("up", "the", "side"): "up", ("down", "the", "left"): "up",
}  # fmt: skip
CUE_WORDS = words("axis axes bar scale").union(AXIS_NAMES, (edge[0] for edge in EDGES))
CLAUSE_JOINS = words("; and while whereas with against versus vs. , :")
PLOTS = words("plot plots show shows has combines relate relates compares to")
PLACING = words("on along against up down across the is are read plotted shown listed runs")
ENTRY = re.compile(r"[:=] ?\W?\d[\d,.]*\W{0,2}$")  # "Tea: 40"
MOST_AXES = 8  # in one sentence
PUTS_ON = words("on along against")
PANEL_WORDS = words("panel chart plot subplot graph")


@dataclass(frozen=True)
class AxisClause:
    side: AxisSide
    line: Line
    said: Phrase  # what is said of the axis, without the words that name it
    qualifier: Phrase  # the field's whole label, which may name a panel
    details: tuple[Line, ...] = ()  # fields under it: "Title: …", "Range: …"
    place: str | None = None  # of the one panel that it speaks of: "0–12 in the top chart"


def axis_clauses(lines: Sequence[Line]) -> Iterator[AxisClause]:
    below: dict[Line, list[Line]] = {}
    for line in lines:
        if line.parent:
            below.setdefault(line.parent, []).append(line)
    for line in lines:
        if line.part == "commentary" or (line.parent and in_axis_field(line.parent)):
            continue
        yield from _both_logarithmic(line)
        has_more_fields = any(
            axes_named(s) and s.has((":",)) and s.has((";", "|", ",")) for s in line.body
        )
        if (side := field_side(line)) and not has_more_fields:
            details = tuple(below.get(line, ()))
            for index, said in enumerate(line.body or (line.label[:0],)):
                yield AxisClause(side, line, said, line.label, () if index else details)
        else:
            for sentence in line.sentences:
                yield from _in_prose(line, sentence)


def _both_logarithmic(line: Line) -> Iterator[AxisClause]:
    """What makes both axes logarithmic at once: "a log-log plot", "Both axes are logarithmic"."""
    for sentence in line.sentences:
        logs = [index for index, key in enumerate(sentence.keys) if key.startswith("log")]
        for said in (sentence[index : index + 1] for index in logs):
            if said.key(0) == "log-log" or {"both", "axes"} <= set(sentence.keys):
                yield from (AxisClause(side, line, said, said[:0]) for side in ("across", "up"))


@lru_cache(maxsize=256)
def field_side(line: Line) -> AxisSide | None:
    """The axis that this line is the field of."""
    label = line.label.bare().stripped()
    cues = list(_cues(label))
    if len(cues) != 1 or cues[0][0] > 2 or len(label) > 7 or label.key(0) == "the":
        return _side_by_name(line, label)
    side = cues[0][2]
    is_second = any(SIDE_WORDS.get(key) == "second" for key in line.label.keys)
    in_panel = line.label.has(PANEL_WORDS)
    return "second" if side == "up" and is_second and not in_panel else side


def _side_by_name(line: Line, label: Phrase) -> AxisSide | None:
    """A field such as "Rows:" is an axis's, but "x: 4" is a point's."""
    is_coordinate = label.keys in (("x",), ("y",)) and sum(map(len, line.body)) == 1
    is_series = label.keys == ("y",) and _lists_values(line)
    has_entries = any(ENTRY.search(child.text) for child in line.block.children)
    is_section = not line.body and (label.key(0) == "labels" or has_entries)
    is_listed = (
        line.is_entry and len(line.body[0].quantities) == 1 and not line.body[0].quantities[0].high
    )
    if is_coordinate or is_series or is_section or is_listed:
        return None
    return FIELD_NAMES.get(" ".join(label.keys))


def _lists_values(line: Line) -> bool:
    """A series's "y: 4, 9, 2"."""
    said = line.body[0] if line.body else line.label
    is_bare = not any(key.isalpha() for key in said.keys)
    return line.parent is not None and is_bare and len(said.quantities) > 2


def in_axis_field(line: Line) -> bool:
    return any(field_side(above) for above in line.lineage())


def axes_named(sentence: Phrase) -> int:
    return sum(not sentence.depths[start] for start, _, _ in _cues(sentence))


def _cues(phrase: Phrase) -> Iterator[tuple[int, int, AxisSide]]:
    """The words that name an axis, as their start, their stop and its side."""
    for index, key in enumerate(phrase.keys):
        if key not in CUE_WORDS:
            continue
        before = SIDE_WORDS.get(phrase.key(index - 1))
        if key in AXIS_NAMES:
            second = before == "second" and AXIS_NAMES[key] == "up"
            yield index - bool(before), index + 1, "second" if second else AXIS_NAMES[key]
        elif before and (
            key in ("axis", "axes") or (before == "colour" and key in ("bar", "scale"))
        ):
            second = SIDE_WORDS.get(phrase.key(index - 2)) == "second" and before == "up"
            yield index - 1 - second, index + 1, "second" if second else before
        elif key in ("axis", "axes") and phrase.key(index - 1) == "-":  # "$x$-axis"
            yield index - 2, index + 1, SIDE_WORDS.get(phrase.key(index - 2), "up")
        elif key == "scale" and phrase.key(index - 1) == "radial":
            yield index - 1, index + 1, "up"
        elif edge := EDGES.get(phrase.keys[index : index + 3]):
            yield index + 1, index + 3, edge


def _in_prose(line: Line, sentence: Phrase) -> Iterator[AxisClause]:
    cues = list(islice(_cues(sentence), MOST_AXES))
    ends = [start for start, _, _ in cues[1:]] + [len(sentence)]
    previous = 0
    for (start, stop, side), end in zip(cues, ends, strict=False):
        if PUTS_ON.intersection(sentence.before(start, 2)) or sentence.key(start - 1) == "up":
            yield AxisClause(side, line, _put_on(sentence[previous:start]), sentence[:0])
            if sentence.key(stop) in ("(", "from"):
                yield AxisClause(side, line, sentence[stop:end], sentence[:0])
        elif sentence.key(start - 1) == "(" or sentence.depths[start]:
            yield from _after_title(line, sentence, start, side, previous)
            stop = next((end for at, end in sentence.brackets() if at < start < end), stop)
        else:
            said = _until_next(sentence[stop:end], end < len(sentence))
            yield AxisClause(side, line, said, sentence[:0])
            if sentence.key(start - 1).startswith("log"):  # "a logarithmic x-axis"
                yield AxisClause(side, line, sentence[start - 1 : start], sentence[:0])
        previous = stop
    if not cues:
        yield from _by_direction(line, sentence)


def _by_direction(line: Line, sentence: Phrase) -> Iterator[AxisClause]:
    """Axes that only a bracket's last word names: "price (horizontal) and demand (vertical)"."""
    previous = 0
    for start, stop in sentence.brackets():
        direction = sentence.key(stop - 2)
        if direction in ("horizontal", "vertical") and stop - start <= 6:
            yield from _after_title(line, sentence, start + 1, SIDE_WORDS[direction], previous)
            previous = stop


def _after_title(
    line: Line, sentence: Phrase, inside: int, side: AxisSide, previous: int
) -> Iterator[AxisClause]:
    """An axis that is named in brackets after its title: "plots accuracy (y-axis)"."""
    opener = next((i for i in range(inside, -1, -1) if sentence.keys[i] in "(["), 0)
    aside = next(iter(sentence[opener:].asides()), sentence[:0])
    field = aside.split((":",))[1:2]  # "(y-axis: Loss)"
    remarks = aside.split((",",))[1:]  # "(horizontal axis, US dollars)"
    for said in field or (_put_on(sentence[previous:opener]), *remarks):
        yield AxisClause(side, line, said, sentence[:0])


def _put_on(before: Phrase) -> Phrase:
    """The last thing named before "on the x-axis"."""
    parts = before.stripped(PLACING).split(CLAUSE_JOINS | PLOTS)
    return parts[-1].stripped(("the", "of")) if parts else before[:0]


def _until_next(said: Phrase, another_follows: bool) -> Phrase:
    cuts = [i for i, key in enumerate(said.keys) if key in ("and", "while", "whereas", ";")]
    return said[: cuts[-1]] if another_follows and cuts and cuts[-1] >= len(said) - 3 else said
