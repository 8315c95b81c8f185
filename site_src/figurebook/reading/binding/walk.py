"""Walk the lines, handing each sentence the labels of its ancestors and of what came before it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from figurebook.reading.binding.datum import Datum, Tier
from figurebook.reading.binding.headings import Heading, sole_labels
from figurebook.reading.binding.orders import declared_orders
from figurebook.reading.binding.sentence import PLACES, Bound, Memory, Sentence
from figurebook.reading.binding.tables import table_data
from figurebook.reading.description import Description
from figurebook.reading.frame.axis_clauses import in_axis_field, speaks_of_axis
from figurebook.reading.frame.guides import is_guide
from figurebook.reading.frame.kind import kinds_in
from figurebook.reading.grid import grid_of
from figurebook.reading.labels import Label
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import AUXILIARIES, VERBS
from figurebook.reading.lines import Line, Part

TIERS: dict[Part, Tier] = {
    "body": Tier.PROSE,
    "trend": Tier.TREND,
    "frame": Tier.COMMENTARY,
    "commentary": Tier.COMMENTARY,
}
ONE_AT_A_TIME = ("panel", "series", "category", "stat", "subject")
Labels = tuple[Label, ...]


@dataclass
class _Scope:
    """What a line hands to its children, and what the children so far leave for the next."""

    labels: Labels = ()
    holds_values: bool = True
    left: Labels = ()
    lone_positions: list[Label] = field(default_factory=list)


def data_in(description: Description) -> list[Datum]:
    return list(_Walk(description).data())


def within(outer: Labels, inner: Labels) -> Labels:
    """An inner series replaces an outer one; names and positions add up."""
    replaced = {label.channel for label in inner if label.channel in ONE_AT_A_TIME}
    keys = {label.key for label in inner}
    return (
        *(label for label in outer if label.channel not in replaced and label.key not in keys),
        *inner,
    )


class _Walk:
    def __init__(self, description: Description) -> None:
        self.lines, self.frame = description.lines, description.frame
        self.scales, self.headings = description.scales, description.headings
        self.memory = Memory(declared_orders(self.frame))
        self.scopes: dict[Line | None, _Scope] = {None: _Scope()}
        self.coordinates = self._lone_coordinates()

    def data(self) -> Iterator[Datum]:
        for line in self.lines:
            above, heading = self.scopes[line.parent], self.headings[line]
            is_title = line is self.lines[0] and line.block.kind == "heading"
            own = (
                ()
                if is_title
                else tuple(label.at(f"depth {line.depth}") for label in heading.labels)
            )
            labels = within(
                within(above.left, above.labels), (*self.coordinates.get(line.parent, ()), *own)
            )
            scope = self.scopes[line] = _Scope(
                labels,
                heading.holds_values
                and not in_axis_field(line)
                and (above.holds_values or line.parent is self.lines[0]),
            )
            if line.block.kind == "table":
                yield from table_data(grid_of(line.block), labels, self.frame, self.scales, line)
            elif scope.holds_values:
                found = list(self._in_line(line, heading, scope))
                yield from found
                if (
                    not found
                    and line.part != "commentary"
                    and not line.block.children
                    and line.block.kind == "item"
                ):
                    above.left = (
                        tuple(label for label in own if label.channel == "series") or above.left
                    )

    def _lone_coordinates(self) -> dict[Line | None, Labels]:
        """A point given as fields under its name: "Cost: 5", then "Accuracy: 0.8"."""
        found: dict[Line | None, list[Label]] = {}
        for line in self.lines if not self.frame.is_categorical else ():
            if (
                (line.label
                and len(line.sentences) == 1
                and not line.block.children
                and line.part == "body"
                and not self.headings[line].labels[:1] == ())
                or line.label.keys == ("x",)
            ):
                places = [label for label in self.headings[line].labels if label.channel != "name"]
                sentence = (
                    self._sentence(line.sentences[0], ())
                    if not places and len(line.sentences[0].quantities) == 1
                    else None
                )
                if sentence and not sentence.values:
                    found.setdefault(line.parent, []).extend(
                        m.label for m in sentence.mentions if m.label.channel == "position"
                    )
        return {
            parent: tuple(labels) for parent, labels in found.items() if len(labels) == 1 and parent
        }

    def _sentence(self, phrase: Phrase, context: Labels) -> Sentence:
        return Sentence(phrase, context, self.frame, self.scales, self.memory)

    def _in_line(self, line: Line, heading: Heading, scope: _Scope) -> Iterator[Datum]:
        if line.label and (heading.is_prose or not heading.labels):
            self._sentence(line.label, scope.labels).remember()
        is_coordinate = line.parent in self.coordinates and len(line.sentences) == 1
        carried: Labels = ()
        for phrase in line.sentences if heading.is_prose or is_coordinate else line.body:
            context = within(scope.labels, carried)
            if is_coordinate:
                context = tuple(label for label in context if label.layer != f"depth {line.depth}")
            sentence = self._sentence(phrase, context)
            is_frame = (
                speaks_of_axis(phrase)
                or is_guide(phrase)
                or (is_guide(line.sentences[0])
                and phrase is line.body[0])
            )
            bound = (
                []
                if (is_frame
                and len(sentence.values) < 4)
                or (phrase is line.sentences[0]
                and in_axis_field(line))
                else list(sentence.bind())
            )
            tier = self._tier(line, phrase, bound)
            for each in bound:
                if quantity := each.value.quantity:
                    span = phrase.passage.span(quantity.start, quantity.end)
                    labels = within(
                        context,
                        tuple(
                            label if label.layer else label.at(label.channel)
                            for label in each.labels
                        ),
                    )
                    yield Datum(quantity, span, labels, tier, line, each.value.noun, each.borrowed)
            sentence.remember()
            carried = self._carried(sentence, bound, carried) if not is_frame else carried
        if line.block.children and not heading.labels:
            scope.labels = within(
                scope.labels, tuple(label for label in carried if label.channel != "position")
            )

    def _carried(self, sentence: Sentence, bound: list[Bound], before: Labels) -> Labels:
        """A paragraph stays with its subject, and with a position that opened a sentence."""
        subjects = tuple(
            label for each in bound[-1:] for label in each.labels if label.channel == "subject"
        )
        mentioned = sole_labels(sentence.mentions)
        series = [m.label for m in sentence.mentions if m.label.channel == "series"]
        places = [m for m in sentence.mentions if m.label.channel in PLACES]
        is_fronted = bool(places) and places[0].start <= 2
        kept = tuple(
            label
            for label in mentioned
            if label.channel in ("panel", "series") or (is_fronted and label.channel in PLACES)
        )
        ended = {"series"} if len(set(series)) > 1 else set()
        ended |= set(PLACES) if places else set()
        return within(
            tuple(label for label in before if label.channel not in ended), (*subjects, *kept)
        )

    def _tier(self, line: Line, phrase: Phrase, bound: list[Bound]) -> Tier:
        tier = TIERS[line.part]
        if tier != Tier.PROSE or not bound:
            return tier
        if kinds_in(phrase) and len(bound) < 3 and not line.label:
            return Tier.COMMENTARY  # the introduction: "a histogram of 1,500 runners"
        opening = phrase[: bound[0].value.start].bare()
        is_entry = line.block.kind == "item" or bool(line.label)
        is_terse = not opening.has(VERBS | AUXILIARIES) or (
            len(bound) == 1 and line.block.kind == "item" and len(phrase) < 12
        )
        return (
            Tier.LISTED if is_entry and is_terse and phrase is next(iter(line.body), None) else tier
        )
