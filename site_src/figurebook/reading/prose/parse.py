"""A sentence as its mentions of labels and its values."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import Channel
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.listings.entries import value_index
from figurebook.reading.prose.alignment import Matches, align
from figurebook.reading.prose.elapsed import with_elapsed
from figurebook.reading.prose.memory import Memory
from figurebook.reading.prose.numeral import Surroundings
from figurebook.reading.prose.numerals import ProseValue, positions, roles_in, values
from figurebook.reading.prose.scales import Scales
from figurebook.reading.prose.signs import signed
from figurebook.reading.prose.statistics import stat_mentions
from figurebook.reading.vocabulary import LabelMention


@dataclass(frozen=True)
class Parse:
    phrase: Phrase
    mentions: list[LabelMention]  # of declared names, positions and statistics, in order
    values: list[ProseValue]
    numbers: set[int]  # the tokens that are numbers in their own right, not parts of names
    is_list: bool  # it is nothing but fields: "Tea: 40, Coffee: 55"

    @cached_property
    def mentioned(self) -> set[int]:
        return tokens_of(self.mentions)

    @cached_property
    def taken(self) -> set[int]:
        return self.numbers | self.mentioned | tokens_of(self.values)

    def of(self, *channels: Channel) -> list[LabelMention]:
        return [mention for mention in self.mentions if mention.label.channel in channels]

    def aligned(self, mentions: list[LabelMention]) -> Matches:
        if not mentions:
            return {}
        return align(self.phrase, self.values, mentions, self.taken - tokens_of(mentions))


def parsed(
    phrase: Phrase,
    frame: Frame,
    scales: Scales,
    memory: Memory | None = None,
    fields: Sequence[LabelMention] = (),
    is_entry: bool = False,
) -> Parse:
    """`fields` are the labels of a list on one line. An entry opens with its value."""
    listed = _listed_values(phrase, fields, is_entry)
    named = _declared(phrase, frame, fields, listed)
    paired = bool(memory and memory.is_paired and frame.is_categorical)
    around = Surroundings(phrase, tokens_of(named), frame, scales, listed, paired)
    roles = roles_in(around)
    placed = with_elapsed(
        phrase, list(positions(around, roles)), memory.position if memory else None
    )
    named += (replace(mention, label=frame.vocabulary.known(mention.label)) for mention in placed)
    inside = tokens_of(named)
    free = [value for value in signed(values(around, roles), around) if value.start not in inside]
    return Parse(
        phrase, sorted(named, key=lambda mention: mention.start), free, set(roles), bool(fields)
    )


def _listed_values(
    phrase: Phrase, fields: Sequence[LabelMention], is_entry: bool
) -> frozenset[int]:
    do_values_lead = bool(fields and fields[0].start == 1 and phrase.quantity(0))
    starts = [0] * is_entry + [f.start - 1 if do_values_lead else f.stop + 1 for f in fields]
    return frozenset(i + at for i in starts if (at := value_index(phrase[i:])) is not None)


def _declared(
    phrase: Phrase, frame: Frame, fields: Sequence[LabelMention], listed: frozenset[int]
) -> list[LabelMention]:
    taken = tokens_of(fields) | listed
    free = (m for m in frame.vocabulary.mentions(phrase) if taken.isdisjoint(tokens_of([m])))
    named = [*fields, *free]
    inside = tokens_of(named)
    stats = stat_mentions(phrase) if frame.form.kind == "box" else []
    return [*named, *(stat for stat in stats if stat.start not in inside)]


def tokens_of(stretches: Iterable[LabelMention | ProseValue]) -> set[int]:
    return {index for stretch in stretches for index in range(stretch.start, stretch.stop)}
