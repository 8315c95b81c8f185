"""The names that the text pairs with a look, or lists as its legend."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from figurebook.model.figure import Look, Mark
from figurebook.reading.frame.axis_clauses import in_axis_field
from figurebook.reading.frame.guides import GUIDE_WORDS, is_guide
from figurebook.reading.labels import is_unit, without_remarks
from figurebook.reading.language.looks import is_look, is_style, look_of, look_stretches, mark_of
from figurebook.reading.language.names import Name, enumeration, is_generic, names_in
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import AUXILIARIES, inflected, words
from figurebook.reading.lines import Line

STANDS_FOR = inflected(
    "represent denote indicate show mark correspond give track depict label"
) | words('is are for : = - → , ( " to the')
DRAWN_AS = words(
    'in is are as by with a an the shown drawn plotted represented marked depicted uses , : - = "'
)
SERIES_NOUNS = words("lines curves series")
SECOND_AXIS = words("right secondary right-hand")


@dataclass(frozen=True)
class LegendEntry:
    name: Phrase
    line: Line
    look: Look = Look()
    mark: Mark | None = None
    on_second_axis: bool = False
    declared: bool = False  # it stands in the legend itself


def legend_entries(lines: Sequence[Line]) -> Iterator[LegendEntry]:
    for line in lines:
        if line.part == "commentary" or (in_axis_field(line) and not _in_legend(line)):
            continue
        field = _field_entry(line)
        if field:
            yield field
        elif line.block.kind != "heading":
            for sentence in line.body:
                yield from list(_paired(line, sentence)) or _plain(line, sentence)
        for cell in line.block.walk() if line.block.kind == "table" else ():
            if (
                cell.kind == "cell"
                and "(" in cell.text
                and (entry := _bracketed(line, Phrase.of(cell)))
            ):
                yield entry


def _in_legend(line: Line) -> bool:
    return any(above.label.has(("legend", "legends", "key")) and above.part != "commentary" and not above.label.has(("/", "data", "trends", "points"))
               for above in line.lineage() if above.block.kind != "heading" or len(above.label) == 1)  # fmt: skip


def _entry(name: Phrase, said: Phrase, line: Line) -> LegendEntry:
    second = said.has(SECOND_AXIS) and said.has(("axis", "y-axis"))
    return LegendEntry(
        without_remarks(name), line, look_of(said), mark_of(said), second, _in_legend(line)
    )


def _field_entry(line: Line) -> LegendEntry | None:
    """One entry to a line: "Name (blue)", "Name: blue line", "Blue: Name", "Color: blue"."""
    label, said = line.label, line.body[0] if line.body else line.label[:0]
    if not label:
        alone = (
            len(line.body) == 1 and line.block.kind == "item" and len(list(said.brackets())) <= 2
        )
        entry = (
            _bracketed(line, said)
            if alone and said.stripped().key(len(said.stripped()) - 1) == ")"
            else None
        )
        is_bare = alone and _in_legend(line) and _is_name(said) and not said.has((",",))
        return entry or (
            _entry(said, said[:0], line) if is_bare and not list(look_stretches(said)) else None
        )
    if label.keys in (("color",), ("colour",)) and line.parent and _is_name(line.parent.label):
        return _entry(line.parent.label, said, line)
    if entry := _bracketed(line, label):
        return entry
    if is_look(label.bare()):
        name = said[: said.find((",", ";", "-"))].stripped(STANDS_FOR)
        return (
            _entry(name, label, line)
            if _is_name(name) and (_in_legend(line) or not name.quantities)
            else None
        )
    stretch = next(look_stretches(said), None)
    opens_with_look = stretch and set(said.keys[: stretch[0]]) <= DRAWN_AS
    return (
        _entry(label, said, line)
        if opens_with_look and _is_name(label) and not said.quantities
        else None
    )


def _bracketed(line: Line, phrase: Phrase) -> LegendEntry | None:
    for start, stop in phrase.brackets():
        before, aside = phrase[:start].stripped(), phrase[start + 1 : stop - 1]
        before = before[(before.find((":",)) or -1) + 1 :]
        if is_look(before) and _is_name(aside) and not is_unit(aside):
            return _entry(aside, before, line)
        styled = any(map(is_style, aside.keys)) or aside.has(("axis", "y-axis")) or mark_of(aside)
        if styled and _is_name(before) and len(aside) < 14:
            return _entry(
                before, phrase[:stop] if is_look(phrase[:1]) and phrase.has((":",)) else aside, line
            )
    return None


def _is_name(phrase: Phrase) -> bool:
    bare = phrase.bare().stripped()
    is_prose = bare.has(AUXILIARIES - {"'s"}) or bare.has(("axis", "x-axis", "y-axis", "legend"))
    is_plain = is_generic(bare) and not (
        len(bare) == 1 and bare.text[0].isupper() and bare.key(0) not in FIELD_WORDS
    )
    return (
        0 < len(bare) <= 7
        and not is_prose
        and not is_plain
        and not is_look(bare)
        and not bare.has(FIELD_WORDS)
    )


FIELD_WORDS = words("""
    bars lines markers slices colors colours color colour style marks background gridlines grid trend
    points legend data entries position location bands boxes annotation annotations dots line bar
    marker
""")


def _paired(line: Line, sentence: Phrase) -> Iterator[LegendEntry]:
    """ "Coastal (blue)", "Yes in green", "the red line shows exports"."""
    stretches = [(a, b) for a, b in look_stretches(sentence) if not _in_name(sentence, a, b)]
    if not stretches:
        return
    taken = {index for start, stop in stretches for index in range(start, stop)}
    names = names_in(sentence, taken) + _years(sentence)
    used: set[Name] = set()
    for start, stop in stretches:
        name = _owner(sentence, start, stop, [name for name in names if name not in used])
        if name and not sentence[max(0, start - 2) : stop + 1].has(GUIDE_WORDS):
            used.add(name)
            said = sentence[start : _end_of_look(sentence, start, stop)]
            yield _entry(sentence[name.start : name.stop], said, line)


def _in_name(sentence: Phrase, start: int, stop: int) -> bool:
    """ "Gold Cap" and "Black Sea" are names."""
    capitals = [token.text[0].isupper() for token in sentence.tokens[start : stop + 1]]
    return len(capitals) == 2 and all(capitals)


def _years(sentence: Phrase) -> list[Name]:
    return [
        Name(i, i + 1, True)
        for i in range(len(sentence))
        if (q := sentence.quantity(i)) and q.is_year
    ]


def _end_of_look(sentence: Phrase, start: int, stop: int) -> int:
    closer = next((b for a, b in sentence.brackets() if a < start < b), None)
    axis = next(
        (
            i + 1
            for i in range(stop, min(stop + 12, len(sentence)))
            if sentence.keys[i] in ("axis", "y-axis")
        ),
        stop,
    )
    return closer or axis


def _owner(sentence: Phrase, start: int, stop: int, names: list[Name]) -> Name | None:
    before = max((n for n in names if n.stop <= start), key=lambda n: n.stop, default=None)
    after = min((n for n in names if n.start >= stop), key=lambda n: n.start, default=None)
    gap_before = set(sentence.keys[before.stop : start]) if before else {"?"}
    gap_after = set(sentence.keys[stop : after.start]) if after else {"?"}
    if sentence.depths[start]:
        return before if gap_before - {'"'} == {"("} else None
    if gap_before <= DRAWN_AS and gap_before & {"in", "by", "as"}:
        return before
    if after and gap_after <= STANDS_FOR and gap_after - {",", '"', "the"}:
        return after
    return before if gap_before <= DRAWN_AS and gap_before - {",", "the", "a", "with"} else None


def _plain(line: Line, sentence: Phrase) -> Iterator[LegendEntry]:
    """ "Legend: North, South and East", "There are three lines: A, B and C"."""
    colon = sentence.find((":",))
    in_legend = _in_legend(line) and not line.label.has(
        ("position", "location", "title", "placement")
    )
    introduces = colon and (sentence[:colon].has(SERIES_NOUNS) or sentence[:colon].has(("legend",)))
    if not introduces and not in_legend and line.label.keys != ("series",):
        return
    members = enumeration(sentence[(colon or -1) + 1 :].stripped())
    if all(_is_name(member) and (introduces or not member.text[0].islower()) for member in members):
        yield from (_entry(member, member[:0], line) for member in members)


def only_look(sentences: Sequence[Phrase]) -> Look:
    """ "A single red line", "The bars are dark teal"."""
    for sentence in sentences:
        stretches = [] if is_guide(sentence) else list(look_stretches(sentence))
        for start, stop in stretches if len(stretches) == 1 else ():
            is_mark = mark_of(sentence[max(0, start - 3) : stop]) or sentence[:stop].has(
                ("markers",)
            )
            if is_mark and not sentence.has(
                ("error", "grid", "gridlines", "fit", "trend", "separated")
            ):
                return look_of(sentence[start:stop])
    return Look()
