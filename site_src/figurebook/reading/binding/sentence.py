"""The values of one sentence, each with the labels that the sentence gives it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from figurebook.reading.binding import cues
from figurebook.reading.binding.alignment import Match, align, runs
from figurebook.reading.binding.elapsed import with_elapsed
from figurebook.reading.binding.items import candidates, is_field, item_names, subjects
from figurebook.reading.binding.numerals import Numerals, Value
from figurebook.reading.binding.orders import Order, orders_in
from figurebook.reading.binding.regrouping import regrouped
from figurebook.reading.binding.scales import Scales
from figurebook.reading.binding.statistics import settled, stat_mentions, with_ends_apart
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import Channel, Label, named
from figurebook.reading.language.names import Name
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.vocabulary import Mention

DECLARED: tuple[Channel, ...] = ("panel", "series", "category", "position", "stat")
PLACES = ("category", "position")


@dataclass
class Memory:
    """What earlier sentences leave for later ones."""

    orders: list[Order]
    position: Label | None = None
    subjects: dict[str, Label] = field(default_factory=dict)


@dataclass(frozen=True)
class Bound:
    value: Value
    labels: tuple[Label, ...]
    borrowed: bool


class Sentence:
    def __init__(
        self, phrase: Phrase, context: Sequence[Label], frame: Frame, scales: Scales, memory: Memory
    ) -> None:
        self.context, self.frame, self.scales, self.memory = context, frame, scales, memory
        is_box = frame.form.kind == "box"
        has_place = any(label.channel in (*PLACES, "name") for label in context)
        phrase = regrouped(
            phrase, not is_box and (frame.is_categorical or (has_place and len(phrase) < 7))
        )
        self.phrase = phrase = with_ends_apart(phrase) if is_box else phrase
        named_here = frame.vocabulary.mentions(phrase) + (stat_mentions(phrase) if is_box else [])
        paired = any(len(order) == 2 for order in memory.orders[-1:]) and frame.is_categorical
        numerals = Numerals(phrase, _tokens_of(named_here), frame, scales, paired)
        positions = with_elapsed(phrase, list(numerals.positions()), memory.position)
        self.mentions = sorted([*named_here, *map(self._known, positions)], key=lambda m: m.start)
        inside = _tokens_of(self.mentions)
        self.values = [value for value in numerals.values() if value.start not in inside]
        self.taken = inside | {i for value in self.values for i in range(value.start, value.stop)}
        self.taken |= set(numerals.roles)

    def _known(self, mention: Mention) -> Mention:
        return replace(mention, label=self.frame.vocabulary.known(mention.label))

    def remember(self) -> None:
        measures = self.scales.x_nouns | self.scales.y_nouns
        self.memory.orders += filter(
            None, orders_in(self.phrase, self.mentions, self.frame, measures)
        )
        places = [mention.label for mention in self.mentions if mention.label.channel in PLACES]
        self.memory.position = places[-1] if places else self.memory.position

    def bind(self) -> Iterator[Bound]:
        if not any(value.quantity for value in self.values):
            return
        columns = [self._column(channel) for channel in DECLARED]
        columns += self._undeclared(columns)
        for index, value in enumerate(self.values):
            matches = [match for column in columns if (match := column[index])]
            if value.quantity is None or self._is_sum(index) or not all(m.labels for m in matches):
                continue
            places = [m for m in matches if m.labels[0].channel in (*PLACES, "name")]
            borrowed = all(match.borrowed for match in places)
            if borrowed and self._has_own_moment(index):
                matches = [match for match in matches if match not in places]
            for labels in product(*(match.labels for match in matches)):
                yield Bound(value, labels, borrowed)

    def _clause_before(self, index: int) -> Phrase:
        since = self.values[index - 1].stop if index else 0
        return self.phrase[since : self.values[index].start]

    def _is_sum(self, index: int) -> bool:
        return self._clause_before(index).has(cues.SUMS)

    def _has_own_moment(self, index: int) -> bool:
        return (
            not self.frame.is_categorical
            and self._clause_before(index).has(cues.MOMENTS)
            and not self._is_fronted()
        )

    def _is_fronted(self) -> bool:
        """ "By 2020, A has risen to 5 and B has fallen to 3": one position for the whole sentence."""
        places = [mention for mention in self.mentions if mention.label.channel in PLACES]
        return (
            len(places) == 1
            and places[0].start < self.values[0].start
            and not self.phrase.has(("from", "then"))
        )

    def _column(self, channel: Channel) -> list[Match | None]:
        ours = [mention for mention in self.mentions if mention.label.channel == channel]
        if channel == "stat" and len(self.values) > 1:
            ours = [Mention(0, 0, label) for label in self.context if label.channel == "stat"][
                -1:
            ] + ours
        if not ours:
            return [None] * len(self.values)
        column = align(self.phrase, self.values, ours, self.taken - _tokens_of(ours))
        if channel != "stat":
            return column
        labels = [match.labels[0] if match and match.labels else None for match in column]
        numbers = [value.quantity.value if value.quantity else 0 for value in self.values]
        return [Match((label,) if label else ()) for label in settled(labels, numbers)]

    def _undeclared(self, columns: list[list[Match | None]]) -> list[list[Match | None]]:
        """Labels for values that the declared ones do not tell apart."""
        own = [
            tuple(column[i].labels if column[i] else () for column in columns)
            for i in range(len(self.values))
        ]  # type: ignore[union-attr]
        measures = self.scales.x_nouns | self.scales.y_nouns
        names = candidates(self.phrase, self.taken, measures)
        is_named = [
            bool(match) and not (match and match.borrowed)
            for match in map(_first, zip(*columns[1:4], strict=True))
        ]
        items = self._items(own, names, is_named)
        ordered = self._in_order(own, items)
        column = [
            ordered.get(index) or (Match((self._label(name, "name"),)) if name else None)
            for index, name in enumerate(items)
        ]
        used = [name for index, name in enumerate(items) if name and index not in ordered]
        rest = [n for n in names if not any(u.start < n.stop and n.start < u.stop for u in used)]
        return [self._subjects(rest), column]

    def _items(
        self, own: Sequence[object], names: list[Name], is_named: list[bool]
    ) -> list[Name | None]:
        found = item_names(self.phrase, self.values, names, self.taken)
        alike = len(set(own)) < len(own)
        has_place = any(label.channel in (*PLACES, "name") for label in self.context)
        kept: list[Name | None] = []
        for value, name, labelled in zip(self.values, found, is_named, strict=True):
            is_lost = not has_place and not labelled
            fits = name is not None and (
                name.marked or self.frame.is_categorical or self.frame.form.kind is None
            )
            is_entry = (
                name is not None
                and is_field(self.phrase, name, value)
                and not labelled
                and self.phrase.key(name.stop) != "("
            )
            kept.append(
                name
                if is_entry
                or (
                    fits
                    and (
                        is_lost
                        or (
                            alike
                            and not (
                                labelled and len(set(own)) > 1 and own.count(own[len(kept)]) == 1
                            )
                        )
                    )
                )
                else None
            )
        return kept

    def _in_order(self, own: Sequence[object], items: list[Name | None]) -> dict[int, Match]:
        """A bare list of values takes the labels of the last list that was as long."""
        ordered: dict[int, Match] = {}
        index = 0
        for run in runs(self.phrase, self.values):
            spots = range(index, index + len(run))
            index += len(run)
            is_bare = (
                len({own[i] for i in spots}) == 1 and sum(items[i] is not None for i in spots) <= 1
            )
            is_change = len(run) == 2 and self.phrase.key(run[0].stop) == "to"
            if len(run) < 2 or not is_bare or is_change:
                continue
            held = {label.channel for label in self.context} | {
                m.label.channel
                for m in self.mentions
                if m.stop <= run[0].start and len(self.mentions) < len(run)
            }
            fitting = [
                order
                for order in self.memory.orders
                if len(order) == len(run) and order[0].channel not in held - {"name", "position"}
            ]
            if fitting:
                ordered |= {
                    i: Match((label.at("order"),))
                    for i, label in zip(spots, fitting[-1], strict=True)
                }
        return ordered

    def _subjects(self, names: list[Name]) -> list[Match | None]:
        if sum(
            label.channel == "series" for label in self.frame.vocabulary.by_key.values()
        ) > 1 and self.frame.form.kind not in ("bar", "heatmap", "scatter"):
            return [None] * len(self.values)
        heads = subjects(self.phrase, names)
        seen = [
            n
            for n in names
            if n not in heads and self._label(n, "subject").key in self.memory.subjects
        ]
        chosen = sorted([*heads, *seen], key=lambda name: name.start)
        if any(name.marked for name in chosen):
            chosen = [
                name
                for name in chosen
                if name.marked or name in seen or (name is chosen[0] and name.start == 0)
            ]
        mentions = [Mention(name.start, name.stop, self._label(name, "subject")) for name in chosen]
        self.memory.subjects |= {mention.label.key: mention.label for mention in mentions}
        column = align(self.phrase, self.values, mentions, self.taken) if mentions else []
        return [match if match and match.labels else None for match in column] or [None] * len(
            self.values
        )

    def _label(self, name: Name, channel: Channel) -> Label:
        label = named(self.phrase[name.start : name.stop], channel)
        return self.frame.vocabulary.known(replace(label, layer=channel, is_marked=name.marked))


def _first(matches: Sequence[Match | None]) -> Match | None:
    return min(filter(None, matches), key=lambda match: match.borrowed, default=None)


def _tokens_of(mentions: Sequence[Mention]) -> set[int]:
    return {index for mention in mentions for index in range(mention.start, mention.stop)}
