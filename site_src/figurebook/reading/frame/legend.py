"""The names that the text pairs with a look, or lists as its legend."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from figurebook.english.lexicon import words
from figurebook.model.figure import Look, Mark
from figurebook.model.outline import Block
from figurebook.reading.frame.axis_clauses import in_axis_field
from figurebook.reading.frame.guides import is_guide
from figurebook.reading.frame.legend_prose import DRAWN_AS, STANDS_FOR, pairings
from figurebook.reading.labels import is_unit, names_side, without_remarks
from figurebook.reading.language.looks import (
    is_look,
    is_look_word,
    look_of,
    look_stretches,
    mark_of,
)
from figurebook.reading.language.names import enumeration, is_generic
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import (
    AXIS_WORDS,
    DETERMINERS,
    PREPOSITIONS,
    SECOND_SIDE,
    SURE_AUXILIARIES,
)
from figurebook.reading.lines import Line

SERIES_NOUNS = words("lines curves series legend")
FIELD_WORDS = AXIS_WORDS | words("""
    bars lines markers slices colors colours color colour style marks background gridlines grid
    trend points legend entries position location located positioned bands boxes annotation
    annotations dots marker chart figure
""")

Pairing = tuple[Phrase, Phrase]  # a name, and what is said of its look
LONGEST_ENTRY = 7  # tokens outside brackets


@dataclass(frozen=True)
class LegendEntry:
    name: Phrase
    look: Look
    mark: Mark | None = None
    on_second_axis: bool = False
    declared: bool = False  # it stands in the legend itself


def legend_entries(lines: Sequence[Line]) -> Iterator[LegendEntry]:
    for line in lines:
        declared = _in_legend(line)
        if line.part != "commentary" and (declared or not in_axis_field(line)):
            for name, said in _pairings(line, declared):
                second = said.has(("rhs",)) or (
                    said.has(SECOND_SIDE) and said.has(AXIS_WORDS | {"scale"})
                )
                look, mark = look_of(said), mark_of(said)
                yield LegendEntry(without_remarks(name), look, mark, second, declared)


def entries_by_mark(sentence: Phrase) -> Iterator[LegendEntry]:
    """Series told apart by their marks: "The bars give rainfall, and the line temperature"."""
    for name, said in pairings(sentence, bare_marks=True):
        if _is_name(name, in_prose=True):
            yield LegendEntry(name, Look(), mark_of(said), said.has(SECOND_SIDE))


def _in_legend(line: Line) -> bool:
    """Whether it stands under "Legend". "Axes / Legends / Labels" is about more than that."""
    leads = (
        [line.parent.sentences[-1]]
        if line.parent and line.parent.sentences and line.block.kind == "item"
        else []
    )
    labels = [
        *(above.label.bare() for above in line.lineage()),
        *(s for s in leads if s.last_key == ":"),
    ]
    return any(
        label.has(("legend", "legends")) and not label.has(("/", "and", "&")) for label in labels
    )


def _pairings(line: Line, declared: bool) -> Iterator[Pairing]:
    if line.block.kind == "table":
        cells = (Phrase.of(cell) for cell in line.block.walk() if "(" in cell.text)
        yield from filter(None, map(_bracketed, cells))
        yield from _colour_column(line.block)
    elif line.sentences and is_guide(line.sentences[0]) and len(line.sentences) == 1:
        return
    elif pairing := next(filter(None, (rule(line, declared) for rule in FIELD_RULES)), None):
        yield pairing
    elif line.block.kind != "heading":
        for sentence in line.body:
            found = _each_bracketed(sentence) if declared or line.part == "frame" else []
            colon = sentence.find((":",))
            found = found or (_each_bracketed(sentence[colon + 1 :]) if colon else [])
            found = found or [p for p in pairings(sentence) if _is_name(p[0], in_prose=True)]
            yield from found or _listed(line, sentence, declared)


def _colour_column(table: Block) -> Iterator[Pairing]:
    header, *rows = table.children or (table,)
    titles = [cell.text.lower() for cell in header.children]
    at = next((i for i, title in enumerate(titles) if title.endswith(("color", "colour"))), 0)
    for row in rows if at else ():
        name, *said = (Phrase.of(cell) for cell in (row.children[:1] + row.children[at : at + 1]))
        if said and name and is_look(said[0]):
            yield name, said[0]


def _first(line: Line) -> Phrase:
    return line.body[0] if line.body else line.label[:0]


def _whole_item(line: Line, declared: bool) -> Pairing | None:
    """A list item that is all entry: "Coastal (blue)" or, in the legend, just "Coastal"."""
    said = _first(line).stripped()
    if line.label or len(line.body) != 1 or line.block.kind != "item" or len(said.asides()) > 2:
        return None
    if said.last_key == ")" and (pairing := _bracketed(said)):
        return pairing
    parts = said.split((",", "-"))
    if declared and len(parts) > 1 and _is_name(parts[0]) and all(map(is_look, parts[1:])):
        return parts[0], said[len(parts[0]) :]  # "Coastal, solid green"
    is_bare = declared and _is_name(said) and not said.has((",",)) and not any(look_stretches(said))
    return (said, said[:0]) if is_bare else None


def _colour_field(line: Line, declared: bool) -> Pairing | None:
    """The field "Colour: blue", under a name."""
    is_colour = line.label.keys in (("color",), ("colour",))
    if is_colour and line.parent and _is_name(line.parent.label):
        return line.parent.label, _first(line)
    return None


def _label_with_aside(line: Line, declared: bool) -> Pairing | None:
    """A label with its look in brackets: "Coastal (blue line, circles):"."""
    return None if line.is_title else _bracketed(line.label)


def _look_then_name(line: Line, declared: bool) -> Pairing | None:
    """A look for a label: "Red line: Coastal", but not "Red line: also straight"."""
    if not is_look(line.label.bare()) or (line.is_entry and not declared):
        return None
    said = _first(line)
    name = without_remarks(said[: said.find((",", ";", "-"))]).stripped(STANDS_FOR)
    is_short = len(name) <= 4 and not name.quantities
    is_prose = name.text.islower() or said.text.endswith(".")
    is_named = declared or line.part == "frame" or (is_short and not is_prose)
    return (name, line.label) if _is_name(name) and is_named else None


def _name_then_look(line: Line, declared: bool) -> Pairing | None:
    """A name for a label: "Coastal: Blue line with circle markers"."""
    said = _first(line)
    start, _ = next(look_stretches(said), (None, None))
    opens_with_look = start is not None and set(said.keys[:start]) <= DRAWN_AS
    is_entry = opens_with_look and _is_name(line.label) and (declared or not said.quantities)
    return (line.label, said) if is_entry else None


FIELD_RULES: tuple[Callable[[Line, bool], Pairing | None], ...] = (
    _whole_item,
    _colour_field,
    _label_with_aside,
    _look_then_name,
    _name_then_look,
)


def _bracketed(phrase: Phrase) -> Pairing | None:
    """A name and a look, one in brackets: "Name (blue)", "Blue line (Name)", "Bars: Name (left
    axis)".
    """
    for start, stop in phrase.brackets():
        before, aside = phrase[:start].stripped(), phrase[start + 1 : stop - 1]
        colon = before.find((":",))
        if (equals := before.find(("=",))) and all(map(is_look_word, before.keys[:equals])):
            colon = equals  # "Line = Snowfall", but not "k = 5"
        name = before[colon + 1 :] if colon else before
        if is_look(name) and _is_name(aside) and not is_unit(aside):
            return aside, name
        opening = aside[: aside.find((",", ";"))]
        is_drawing = (
            opening.has(AXIS_WORDS)
            or names_side(opening)
            or all(map(is_look_word, opening.keys[:2]))
            or is_look(aside[-2:])
        )
        is_drawing = is_drawing and not (opening.has(AXIS_WORDS) and opening.has((":",)))
        if is_drawing and _is_name(name) and not opening.has(PREPOSITIONS - {"with", "in", "on"}):
            return name, phrase[:stop] if colon else aside
    return None


def _each_bracketed(sentence: Phrase) -> list[Pairing]:
    """A list of such entries, whatever their words: "Warm start (green), Cold start (purple)"."""
    members = enumeration(sentence.stripped())
    found = [pairing for member in members if (pairing := _bracketed(member))]
    if 2 * len(found) >= len(members) and all(member.last_key == ")" for member in members):
        found = [_bracketed(member) or (member.head(), member.asides()[-1]) for member in members]
    is_plain = len(found) == len(members) and not any(name.has((":",)) for name, _ in found)
    return found if is_plain and sentence.key(0) not in DETERMINERS else []


def _is_name(phrase: Phrase, in_prose: bool = False) -> bool:
    bare = phrase.bare().stripped()
    if not 0 < len(bare) <= LONGEST_ENTRY:
        return False
    if bare.has(SURE_AUXILIARIES) or bare.has(FIELD_WORDS) or is_look(bare):
        return False
    if in_prose or not is_generic(bare):
        return True
    has_capitals = all(token.text[0].isupper() for token in bare.tokens)
    is_numbered = len(bare) == 2 and bool(bare.quantities)  # "Series 1"
    return (has_capitals or is_numbered) and not bare.has(("data", "line", "bar"))


def _listed(line: Line, sentence: Phrase, declared: bool) -> Iterator[Pairing]:
    """Names with no looks: "Legend: North and South", "There are three lines: A, B and C"."""
    colon = sentence.find((":",))
    is_introduced = colon is not None and sentence[:colon].has(SERIES_NOUNS)
    is_field = line.label.keys == ("series",) or (
        declared and not line.label.has(("position", "location", "title", "placement"))
    )
    if not (is_introduced or is_field):
        return
    members = enumeration(sentence[colon + 1 :] if colon else sentence)
    if all(_is_name(member) and (is_introduced or not member.text.islower()) for member in members):
        yield from ((member, member[:0]) for member in members)
