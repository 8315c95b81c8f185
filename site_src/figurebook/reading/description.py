"""A description, parsed as far as its frame. What every panel asks of it is worked out once."""

import dataclasses
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from figurebook.english.lexicon import words
from figurebook.english.names import name_key
from figurebook.english.titles import unit_in
from figurebook.english.tokens import Quantity
from figurebook.english.units import Unit
from figurebook.model.figure import Better, Dash, Kind
from figurebook.model.outline import Block
from figurebook.model.source import Source
from figurebook.reading.binding.headings import Heading, are_statistics, heading_of, sibling_labels
from figurebook.reading.frame.axis_clauses import field_side
from figurebook.reading.frame.frame import Frame, frame_of
from figurebook.reading.frame.gaps import NO_VALUE, says_gap
from figurebook.reading.frame.guides import StatedGuide, guides_in, separators_in, slope_in
from figurebook.reading.frame.title import title_of
from figurebook.reading.labels import label_for
from figurebook.reading.language.direction import stated_direction
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.lines import Line, lines_of
from figurebook.reading.prose.scales import Scales, scales_of
from figurebook.sources.tables.cells import is_missing

LONGEST_GAP = 12  # tokens
ESTIMATED = words("approximate approximated estimated estimates approximations approx. approx")
VALUE_NOUNS = words("values coordinates readings numbers points heights figures data")


@dataclass(frozen=True)
class Description:
    title: str | None
    lines: Sequence[Line]
    frame: Frame
    scales: Scales
    unit: Unit  # that its title or its opening names: "Sales by region (in thousands)"

    @classmethod
    def of(cls, source: Source, outline: Block) -> "Description":
        lines = lines_of(outline)
        hint = f"{source.kind_hint} chart" if source.kind_hint else None
        hints = [Phrase.plain(text) for text in (hint, source.caption) if text]
        title = title_of(source.caption, lines)
        frame = frame_of(lines, title, hints, source.overrides.kind)
        opening = (said.text.rstrip(".") for line in lines[:1] for said in line.sentences[:1])
        units = map(unit_in, filter(None, (source.overrides.title, title, *opening)))
        unit = next((unit for unit in units if unit.multiplier > 1), Unit())
        return cls(title, lines, frame, scales_of(frame, lines), unit)

    def of_kind(self, kind: Kind | None) -> "Description":
        frame = dataclasses.replace(
            self.frame, form=dataclasses.replace(self.frame.form, kind=kind)
        )
        return dataclasses.replace(self, frame=frame)

    @cached_property
    def headings(self) -> dict[Line, Heading]:
        headings = dict.fromkeys(self.lines, Heading())
        lists: dict[tuple[Line | None, bool], list[Line]] = defaultdict(list)
        for line in self.lines:
            if line.is_parallel or self.is_gap(line):
                lists[line.parent, line.is_entry or not line.is_parallel].append(line)
            elif not line.is_title:
                headings[line] = heading_of(line.label, self.frame, self.scales)
        for lines in lists.values():
            labels = sibling_labels([line.label for line in lines], self.frame, self.scales)
            headings |= zip(lines, map(Heading, labels), strict=True)
        return headings

    @cached_property
    def statements(self) -> list[tuple[Line, Phrase]]:
        """The sentences that describe the figure, as against those that comment on it."""
        describing = (line for line in self.lines if line.part != "commentary")
        return [(line, sentence) for line in describing for sentence in line.sentences]

    @cached_property
    def stated_direction(self) -> Better | None:
        return stated_direction(sentence for _, sentence in self.statements)

    @cached_property
    def guides(self) -> list[tuple[Line, StatedGuide]]:
        return [(line, guide) for line, said in self.statements for guide in guides_in(said)]

    @cached_property
    def slopes(self) -> list[tuple[Line, Quantity]]:
        return [(line, slope) for line, said in self.statements if (slope := slope_in(said))]

    @cached_property
    def gaps(self) -> list[Phrase]:
        prose = (line for line in self.lines if not self.is_gap(line))
        return [said for line in prose for said in line.sentences if says_gap(said)]

    def is_guide(self, line: Line) -> bool:
        """Whether an entry only gives a reference line again: "Target: 50"."""
        return line.is_entry and any(
            name_key(guide.label or "") == name_key(line.label.text)
            and [guide.quantity.value] == [number.value for number in line.body[0].quantities]
            and sum(other.label.text == line.label.text for other in self.lines) == 1
            for _, guide in self.guides
        )

    def is_gap(self, line: Line) -> bool:
        """Whether it stands among entries with words for its value: "2021: unreadable"."""
        if line.is_entry or line.parent not in self._lists or not (line.label and line.body):
            return False
        said = line.body[0]
        is_short = len(said) <= LONGEST_GAP and not said.quantities and line.own_part is None
        is_short = is_short and not is_missing(said.text) and not field_side(line)
        return is_short and (said.has(NO_VALUE) or label_for(line.label.text).is_ordinal)

    @cached_property
    def statistics(self) -> set[Line]:
        """The entries of a list that is only about the values: "Mean: 4", "Slope: 2", "R²: 0.9"."""
        about = (
            lines
            for lines in self._lists.values()
            if are_statistics([line.label for line in lines], self.frame, self.scales)
        )
        return {*chain(*about), *(line for line, _ in self.slopes if self.frame.has_numeric_x)}

    @cached_property
    def _lists(self) -> dict[Line | None, list[Line]]:
        lists: dict[Line | None, list[Line]] = {}
        for line in self.lines:
            if line.is_entry:
                lists.setdefault(line.parent, []).append(line)
        return lists

    @cached_property
    def separators(self) -> Dash | None:
        return next(filter(None, (separators_in(said) for _, said in self.statements)), None)

    @cached_property
    def estimated_lines(self) -> set[Line]:
        """Those under "Approximate values:", or all where the text says "Values are estimates"."""
        said = [(line, s) for line in self.lines for s in line.sentences if _says_estimated(s)]
        if any(not line.block.children and not s.quantities for line, s in said):
            return set(self.lines)
        heads = {line for line, _ in said}
        return {line for line in self.lines if not heads.isdisjoint(line.lineage())}

    def keys_above(self, line: Line) -> set[str]:
        """The labels that this line and its ancestors give."""
        return {label.key for above in line.lineage() for label in self.headings[above].labels}


def _says_estimated(sentence: Phrase) -> bool:
    spots = (i for i, key in enumerate(sentence.keys) if key in ESTIMATED)
    is_of_values = any(
        sentence[max(0, i - 3) : i + 3].has(VALUE_NOUNS) and not sentence.quantity(i + 1)
        for i in spots
    )
    return is_of_values and not sentence.has(("not", "exact", "except"))
