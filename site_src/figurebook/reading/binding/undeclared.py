"""Labels for the values of a sentence that the frame's own names do not tell apart.

An *item* is the name beside one value. A *subject* holds for all the values of its clause. An
*order* is an earlier list of labels, which a bare list of values follows.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from figurebook.reading.binding.alignment import Column, Match, runs
from figurebook.reading.binding.candidates import candidates, subjects
from figurebook.reading.binding.items import is_field, item_names, sharers
from figurebook.reading.binding.memory import Memory, Order
from figurebook.reading.binding.numerals import Value
from figurebook.reading.binding.parse import Parse
from figurebook.reading.binding.scales import Scales
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import PLACES, Channel, Label, named
from figurebook.reading.language.names import Name
from figurebook.reading.vocabulary import Mention

STAGES = (["before", "after"], ["pre", "post"])
Given = tuple[tuple[Label, ...], ...]  # a value's declared labels, channel by channel


@dataclass(frozen=True)
class Undeclared:
    parse: Parse
    context: Sequence[Label]
    frame: Frame
    scales: Scales
    memory: Memory
    declared: dict[Channel, Column]

    def columns(self) -> list[Column]:
        names = candidates(self.parse, self.scales, self.memory)
        beside = item_names(self.parse, names)
        ordered = self._in_order(beside)
        items = {i: name for i, name in beside.items() if i not in ordered and self._needs(i, name)}
        if heads := self._clause_heads(items) or self._compared_on(beside):
            return [self._subjects(names, heads), ordered]
        spent = {index for name in items.values() for index in range(name.start, name.stop)}
        others = [name for name in names if name.start not in spent]
        return [self._subjects(others, []), self._items(items, names) | ordered]

    @cached_property
    def _given(self) -> list[Given]:
        return [
            tuple(column[index].labels for column in self.declared.values() if index in column)
            for index in range(len(self.parse.values))
        ]

    @cached_property
    def _counts(self) -> Counter[Given]:
        return Counter(self._given)

    @cached_property
    def _inherits_place(self) -> bool:
        return any(label.channel in (*PLACES, "name") for label in self.context)

    def _needs(self, index: int, name: Name) -> bool:
        """Whether a value takes the name beside it as its own."""
        own = (column.get(index) for part, column in self.declared.items() if part != "panel")
        is_labelled = any(match and not match.borrowed for match in own)
        is_alike = self._counts[self._given[index]] > 1
        if index in self.declared["stat"] or (is_labelled and not is_alike):
            return False
        is_aside = self.parse.phrase.key(name.stop) == "("
        if is_field(self.parse, name, self.parse.values[index]) and not (is_labelled or is_aside):
            return True
        may_be_category = self.frame.is_categorical or self.frame.form.kind in (None, "mixed")
        return (name.marked or may_be_category) and (is_alike or not self._inherits_place)

    def _clause_heads(self, items: dict[int, Name]) -> list[Name]:
        """In "A has 5 in May and 6 in June, B has 7 and 8", A and B each hold for two values."""
        is_two_way = len(self._counts) > 1 and max(self._counts.values()) > 1
        are_few = 1 < len(items) <= len(self.parse.values) / 2
        return list(items.values()) if is_two_way and are_few else []

    def _compared_on(self, beside: dict[int, Name]) -> list[Name]:
        """In "men give 5 hours to repairs, and women 1", repairs holds for both values."""
        parse = self.parse
        if len(beside) != 1 or self._inherits_place or parse.of(*PLACES):
            return []
        has_series_each = len(parse.of("series")) == len(self._counts) == len(parse.values) > 1
        return list(beside.values()) if has_series_each and self.frame.is_categorical else []

    def _in_order(self, beside: dict[int, Name]) -> Column:
        column, first = Column(), 0
        for run in runs(self.parse.phrase, self.parse.values):
            spots = range(first, first + len(run))
            is_alike = len({self._given[index] for index in spots}) == 1
            if is_alike and sum(index in beside for index in spots) <= 1:
                labels = (Match((label.at("order"),)) for label in self._order_for(run))
                column |= zip(spots, labels, strict=False)
            first = spots.stop
        return column

    def _order_for(self, run: list[Value]) -> Order:
        """The latest list that was as long. "From 5 to 6" needs a figure of just two positions."""
        if len(run) == 2 and self.parse.phrase.key(run[0].stop) == "to":
            series = self.frame.vocabulary.of("series")
            if self._inherits_place and [x.key for x in series] in STAGES:
                return tuple(series)
            has_two = len(self.memory.positions) == 2 and not self.parse.of(*PLACES)
            return tuple(self.memory.positions.values()) if has_two else ()
        if "between" in self.parse.phrase.before(run[0].start, 2):
            return ()
        earlier = [place.label for place in self.parse.of(*PLACES)[: len(run) + 1]]
        if len(earlier) == len(run) > 1 and self._follows_all_places(run):
            return tuple(earlier)  # "A was 5 in May and 7 in June, while B was 1 and 2"
        held = {label.channel for label in self.context} - {"name", "position"}
        latest = reversed(self.memory.orders.get(len(run), []))
        return next((order for order in latest if order[0].channel not in held), ())

    def _follows_all_places(self, run: list[Value]) -> bool:
        first, last = self.parse.values[0], self.parse.of(*PLACES)[-1]
        return first.start < last.start < run[0].start and self._given[0] != self._given[-1]

    def _items(self, items: dict[int, Name], names: list[Name]) -> Column:
        owners = {index: sharers(self.parse, name, index, names) for index, name in items.items()}
        return {
            index: Match(tuple(self._label(name, "name") for name in owners[index]))
            for index in owners
        }

    def _subjects(self, names: list[Name], sure: list[Name]) -> Column:
        if self.frame.declares_series and self.frame.form.kind not in ("bar", "heatmap", "scatter"):
            return {}
        heads = {*sure, *subjects(self.parse, names, self.frame, self.memory)}
        mentions = [
            Mention(name.start, name.stop, self._label(name, "subject"))
            for name in sorted(heads, key=lambda name: name.start)
        ]
        return {i: match for i, match in self.parse.aligned(mentions).items() if match.labels}

    def _label(self, name: Name, channel: Channel) -> Label:
        label = named(self.parse.phrase[name.start : name.stop], channel)
        return self.frame.vocabulary.known(replace(label, layer=channel, is_marked=name.marked))
