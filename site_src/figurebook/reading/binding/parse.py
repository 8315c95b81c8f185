"""A sentence as its mentions of labels and its values."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from figurebook.reading.binding.alignment import Column, align
from figurebook.reading.binding.elapsed import with_elapsed
from figurebook.reading.binding.numeral import Setting
from figurebook.reading.binding.numerals import Value, positions, roles_in, values
from figurebook.reading.binding.scales import Scales
from figurebook.reading.binding.signs import signed
from figurebook.reading.binding.statistics import stat_mentions
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import Channel, Label
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.vocabulary import Mention


@dataclass(frozen=True)
class Parse:
    phrase: Phrase
    mentions: list[Mention]  # of declared names, positions and statistics, in order
    values: list[Value]
    numbers: set[int]  # the tokens that are numbers in their own right, not parts of names

    @cached_property
    def taken(self) -> set[int]:
        return self.numbers | tokens_of(self.mentions) | tokens_of(self.values)

    def of(self, *channels: Channel) -> list[Mention]:
        return [mention for mention in self.mentions if mention.label.channel in channels]

    def aligned(self, mentions: list[Mention]) -> Column:
        if not mentions:
            return {}
        return align(self.phrase, self.values, mentions, self.taken - tokens_of(mentions))


def parsed(
    phrase: Phrase, frame: Frame, scales: Scales, paired: bool = False, last: Label | None = None
) -> Parse:
    """`last` is the position that the text last gave, from which "a year later" counts."""
    vocabulary = frame.vocabulary
    stats = stat_mentions(phrase) if frame.form.kind == "box" else []
    named = vocabulary.mentions(phrase)
    declared = tokens_of(named)
    named += [stat for stat in stats if stat.start not in declared]
    setting = Setting(phrase, tokens_of(named), frame, scales, paired)
    roles = roles_in(setting)
    placed = with_elapsed(phrase, list(positions(setting, roles)), last)
    named += (replace(mention, label=vocabulary.known(mention.label)) for mention in placed)
    inside = tokens_of(named)
    free = [value for value in signed(values(setting, roles), setting) if value.start not in inside]
    return Parse(phrase, sorted(named, key=lambda mention: mention.start), free, set(roles))


def tokens_of(stretches: Iterable[Mention | Value]) -> set[int]:
    return {index for stretch in stretches for index in range(stretch.start, stretch.stop)}
