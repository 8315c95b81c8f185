"""A description, parsed as far as its frame. What every panel asks of it is worked out once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from figurebook.english.lexicon import words
from figurebook.english.tokens import Quantity
from figurebook.model.figure import Better, Dash
from figurebook.model.outline import Block
from figurebook.model.source import Source
from figurebook.reading.binding.headings import Heading, heading_of, told_apart
from figurebook.reading.binding.scales import Scales, scales_of
from figurebook.reading.frame.frame import Frame, frame_of
from figurebook.reading.frame.guides import StatedGuide, guides_in, separators_in, slope_in
from figurebook.reading.frame.title import title_of
from figurebook.reading.language.direction import stated_direction
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.lines import Line, lines_of

ESTIMATED = words("approximate approximated estimated estimates approximations approx. approx")
VALUE_NOUNS = words("values coordinates readings numbers points heights figures data")


@dataclass(frozen=True)
class Description:
    title: str | None
    lines: Sequence[Line]
    frame: Frame
    scales: Scales

    @classmethod
    def of(cls, source: Source, outline: Block) -> "Description":
        lines = lines_of(outline)
        hint = f"{source.kind_hint} chart" if source.kind_hint else None
        hints = [Phrase.plain(text) for text in (hint, source.caption) if text]
        title = title_of(source.caption, lines)
        frame = frame_of(lines, title, hints, source.overrides.kind)
        return cls(title, lines, frame, scales_of(frame, lines))

    @cached_property
    def headings(self) -> dict[Line, Heading]:
        named = {
            line: heading_of(line.label, self.frame, self.scales)
            for line in self.lines
            if not line.is_title
        }
        return dict.fromkeys(self.lines, Heading()) | told_apart(named)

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
