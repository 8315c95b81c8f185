"""The values of one sentence, each with the labels that the sentence gives it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from figurebook.reading.binding import cues
from figurebook.reading.binding.alignment import Match, align, runs
from figurebook.reading.binding.candidates import candidates, subjects
from figurebook.reading.binding.items import is_field, item_names, sharers
from figurebook.reading.binding.memory import Memory
from figurebook.reading.binding.numerals import Value
from figurebook.reading.binding.parse import Parse, tokens_of
from figurebook.reading.binding.scales import Scales
from figurebook.reading.binding.statistics import settled
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import PLACES, Channel, Label, named
from figurebook.reading.language.names import Name, is_capital
from figurebook.reading.vocabulary import Mention
from figurebook.text.numbers import NUMBER_WORDS

DECLARED: tuple[Channel, ...] = ("panel", "series", "category", "position")
Given = tuple[tuple[Label, ...], ...]  # a value's declared labels, channel by channel
Column = dict[int, Match]  # one channel's label for each value that has one, by the value's index


@dataclass(frozen=True)
class Bound:
    value: Value
    labels: tuple[Label, ...]
    borrowed: bool  # nothing beside it gives its position


@dataclass(frozen=True)
class Binder:
    parse: Parse
    context: Sequence[Label]
    frame: Frame
    scales: Scales
    memory: Memory

    def bound(self) -> Iterator[Bound]:
        if not any(value.quantity for value in self.parse.values):
            return
        columns = [self._aligned(self.parse.of(channel)) for channel in DECLARED]
        columns[DECLARED.index("series")] |= self._for_every_series()
        columns.append(self._statistics())
        columns += self._undeclared(columns)
        for index, value in enumerate(self.parse.values):
            matches = [column[index] for column in columns if index in column]
            if value.quantity and not self._led_by(index, cues.SUMS):
                yield from self._with(index, matches)

    def _with(self, index: int, matches: list[Match]) -> Iterator[Bound]:
        ordered = {
            m.labels[0].channel for m in matches if m.labels and m.labels[0].layer == "order"
        }
        matches = [
            m for m in matches if not (m.borrowed and m.labels and m.labels[0].channel in ordered)
        ]
        places = [m for m in matches if m.labels and m.labels[0].channel in (*PLACES, "name")]
        borrowed = all(match.borrowed for match in places)
        if borrowed and self._has_own_moment(index):
            matches = [match for match in matches if match not in places]
        for labels in product(*(match.labels for match in matches)):
            yield Bound(self.parse.values[index], labels, borrowed)

    def _led_by(self, index: int, cue: frozenset[str]) -> bool:
        values = self.parse.values
        return self.parse.phrase[values[index - 1].stop if index else 0 : values[index].start].has(
            cue
        )

    def _has_own_moment(self, index: int) -> bool:
        """ "starts at 19" is not on the day of "peaks at 68 on day 8"; "By 2020, …" covers all."""
        if self.frame.is_categorical or not self._led_by(index, cues.MOMENTS):
            return False
        places = self.parse.of(*PLACES)
        is_fronted = len(places) == 1 and places[0].start < self.parse.values[0].start
        return not is_fronted or self.parse.phrase.has(("from", "then"))

    def _aligned(self, mentions: list[Mention]) -> Column:
        parse = self.parse
        return align(parse.phrase, parse.values, mentions, parse.taken - tokens_of(mentions))

    def _for_every_series(self) -> Column:
        """ "All three lines start at 0 at step 0"."""
        phrase, series = self.parse.phrase, tuple(self.frame.vocabulary.of("series"))
        count = 2 if phrase.key(0) == "both" else NUMBER_WORDS.get(phrase.key(1), len(series))
        is_of_all = phrase.key(0) in ("both", "all") and count == len(series) > 1
        is_shared = len(self.parse.values) == 1 and phrase.has(cues.STARTS)
        if not is_of_all or not is_shared or self.parse.of("series"):
            return {}
        return {0: Match(series)}

    def _statistics(self) -> Column:
        inherited = [Mention(0, 0, label) for label in self.context if label.channel == "stat"]
        return settled(self._aligned(inherited + self.parse.of("stat")), self.parse.values)

    def _undeclared(self, declared: list[Column]) -> list[Column]:
        """Subjects, items and orders, for values that declared labels do not tell apart."""
        parse = self.parse
        names = candidates(parse, self.scales, self.memory)
        given = [
            tuple(column[index].labels for column in declared if index in column)
            for index in range(len(parse.values))
        ]
        counts = Counter(given)
        found = _marked_alike(item_names(parse, names), parse)
        ordered = self._in_order(given, found)
        items = {
            index: name
            for index, name in found.items()
            if index not in ordered and self._needs(index, name, counts[given[index]] > 1, declared)
        }
        if self._head_clauses(items, counts):
            return [self._subjects(names, list(items.values())), ordered]
        spent = {index for name in items.values() for index in range(name.start, name.stop)}
        column = {
            index: Match(
                tuple(self._label(each, "name") for each in sharers(parse, name, index, names))
            )
            for index, name in items.items()
        }
        return [
            self._subjects([name for name in names if name.start not in spent]),
            column | ordered,
        ]

    def _head_clauses(self, items: dict[int, Name], counts: Counter[Given]) -> bool:
        """In "A has 5 in May and 6 in June, B has 7 and 8", A and B each hold for two values."""
        repeats = max(counts.values()) > 1 and len(items) > 1
        compares_series = self.frame.is_categorical and len(self.parse.of("series")) > 1
        is_two_way = len(counts) > 1 and (repeats or (compares_series and len(items) == 1))
        return is_two_way and len(items) * 2 <= len(self.parse.values)

    def _needs(self, index: int, name: Name, is_alike: bool, declared: list[Column]) -> bool:
        """Whether a value takes the name beside it as its own."""
        is_labelled = any(index in column and not column[index].borrowed for column in declared[1:])
        has_stat = self.frame.form.kind == "box" and index in declared[-1]
        if has_stat or (is_labelled and not is_alike):
            return False
        is_aside = self.parse.phrase.key(name.stop) == "("
        if is_field(self.parse, name, self.parse.values[index]) and not (is_labelled or is_aside):
            return True
        is_placed = any(label.channel in (*PLACES, "name") for label in self.context)
        may_be_category = self.frame.is_categorical or self.frame.form.kind in (None, "mixed")
        return (name.marked or may_be_category) and (is_alike or not is_placed)

    def _in_order(self, given: Sequence[Given], names: dict[int, Name]) -> Column:
        """A bare list of values takes the labels of the latest list that was as long."""
        parse, column, first = self.parse, Column(), 0
        held = {label.channel for label in self.context} - {"name", "position"}
        for run in runs(parse.phrase, parse.values):
            spots = range(first, first := first + len(run))
            is_bare = len({given[i] for i in spots}) == 1 and sum(i in names for i in spots) <= 1
            is_change = len(run) == 2 and parse.phrase.key(run[0].stop) == "to"
            orders = [o for o in self.memory.orders.get(len(run), ()) if o[0].channel not in held]
            if is_change:  # "from 5 to 6" has positions only where the figure has just two
                ends = (
                    tuple(self.memory.positions.values()) if len(self.memory.positions) == 2 else ()
                )
                orders = [ends] if ends and not self.parse.of(*PLACES) else []
            if orders and is_bare:
                labels = (Match((label.at("order"),)) for label in orders[-1])
                column |= zip(spots, labels, strict=True)
        return column

    def _subjects(self, names: list[Name], sure: Sequence[Name] = ()) -> Column:
        if self.frame.declares_series and self.frame.form.kind not in ("bar", "heatmap", "scatter"):
            return {}
        heads = subjects(self.parse, names, self.frame, self.memory)
        heads = sorted({*heads, *sure}, key=lambda name: name.start)
        mentions = [Mention(name.start, name.stop, self._label(name, "subject")) for name in heads]
        return {index: match for index, match in self._aligned(mentions).items() if match.labels}

    def _label(self, name: Name, channel: Channel) -> Label:
        label = named(self.parse.phrase[name.start : name.stop], channel)
        return self.frame.vocabulary.known(replace(label, layer=channel, is_marked=name.marked))


def _marked_alike(found: dict[int, Name], parse: Parse) -> dict[int, Name]:
    """The capital that opens a sentence marks a name, if every other name has one too."""
    rest = [name.marked for name in found.values() if name.start > 0]
    if len(rest) < 2 or not all(rest) or not is_capital(parse.phrase, 0):
        return found
    return {index: replace(name, marked=True) for index, name in found.items()}
