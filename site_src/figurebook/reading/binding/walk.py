"""Walk the lines, binding each sentence and table within the labels that it inherits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from figurebook.reading.binding.context import carried, within
from figurebook.reading.binding.datum import Datum, Tier
from figurebook.reading.binding.intervals import interval_after
from figurebook.reading.binding.memory import Memory
from figurebook.reading.binding.orders import declared_orders, orders_in
from figurebook.reading.binding.parse import Parse, parsed
from figurebook.reading.binding.records import record_names, sibling_positions
from figurebook.reading.binding.regrouping import regrouped
from figurebook.reading.binding.sentence import Bound, bound_in
from figurebook.reading.binding.tables import table_data
from figurebook.reading.description import Description
from figurebook.reading.frame.axis_clauses import axes_named, in_axis_field
from figurebook.reading.frame.guides import is_guide
from figurebook.reading.frame.kind import kinds_in
from figurebook.reading.grid import grid_of
from figurebook.reading.labels import PLACES, Labels, heading_layer
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import AUXILIARIES, VERBS
from figurebook.reading.lines import Line, Part

TIERS: dict[Part, Tier] = {
    "body": Tier.PROSE,
    "trend": Tier.TREND,
    "frame": Tier.COMMENTARY,
    "commentary": Tier.COMMENTARY,
}
AMPLE = 8  # values; commentary is read for values only where the rest of the text has fewer
SHORT_ENTRY = 12  # tokens
BARE_ENTRY = 7  # tokens; one shorter than this, under a position, is a single value or range


@dataclass
class _Scope:
    labels: Labels = ()  # for a line's own values, and its children's
    left: Labels = ()  # a series or record that a child named, for the siblings after it


def data_in(description: Description) -> list[Datum]:
    walk = _Walk(description)
    data: list[Datum] = []
    for line in description.lines:
        if line.part != "commentary" or line.block.kind == "table" or len(data) < AMPLE:
            data += walk.read(line)
        else:
            walk.pass_over(line)
    return [_estimated(d) if d.line in description.estimated_lines else d for d in data]


def _estimated(datum: Datum) -> Datum:
    return replace(datum, quantity=replace(datum.quantity, approximate=True))


class _Walk:
    def __init__(self, description: Description) -> None:
        self.description = description
        self.frame, self.scales = description.frame, description.scales
        self.in_grid = self.frame.form.kind == "heatmap"
        self.names = record_names(description)
        self.scopes: dict[Line | None, _Scope] = {None: _Scope()}
        self.positions = sibling_positions(description)
        self.memory = Memory()
        for order in declared_orders(self.frame):
            self.memory.keep(order)

    def read(self, line: Line) -> list[Datum]:
        above, heading = self.scopes[line.parent], self.description.headings[line]
        own = tuple(label.at(heading_layer(line.depth)) for label in heading.labels)
        if line.parent in self.positions:
            own = (self.positions[line.parent],)
        elif name := self.names.get(line):
            above.left = (*(label for label in above.left if label.layer != name.layer), name)
            self.scopes[line] = _Scope(within(above.labels, above.left))
            return []
        inherited = within(above.left, above.labels)
        scope = self.scopes[line] = _Scope(within(inherited, own, self.in_grid))
        if line.block.kind == "table":
            grid = grid_of(line.block)
            return list(table_data(grid, scope.labels, self.frame, self.scales, line))
        if in_axis_field(line) or not heading.holds_values:
            return []
        is_whole = line.parent in self.positions
        if line.label and not own:
            label = self._parsed(line.label, ())
            is_whole |= len(label.of(*PLACES)) > 1 and bool(line.body)  # "Days 1 and 2: 30 each"
            self._remember(label, [])
        phrases = line.sentences if is_whole else line.body
        found = list(self._sentences(line, phrases, scope, is_labelled=bool(own)))
        if not found and not line.block.children and line.block.kind == "item":
            above.left = tuple(label for label in own if label.channel == "series") or above.left
        return found

    def pass_over(self, line: Line) -> None:
        self.scopes[line] = _Scope(self.scopes[line.parent].labels)

    def _sentences(
        self, line: Line, phrases: Sequence[Phrase], scope: _Scope, is_labelled: bool
    ) -> Iterator[Datum]:
        held: Labels = ()
        for phrase in phrases:
            parse = self._parsed(phrase, scope.labels)
            is_frame = _is_frame(line, parse)
            if parse.of(*PLACES):
                held = tuple(label for label in held if label.channel not in PLACES)
            if any(mention.start < 2 for mention in parse.of("series")):
                held = tuple(label for label in held if label.channel != "subject")
            context = within(scope.labels, held)
            found = bound_in(parse, context, self.frame, self.scales, self.memory)
            bound = [] if is_frame else list(found)
            yield from _data(bound, context, line, parse.phrase, self.in_grid)
            self._remember(parse, bound)
            held = held if is_frame else carried(parse, bound[-1].labels if bound else (), held)
        if not is_labelled:  # "The blue line has these values:"
            scope.labels = within(scope.labels, tuple(x for x in held if x.channel != "position"))

    def _parsed(self, phrase: Phrase, context: Labels) -> Parse:
        frame, memory = self.frame, self.memory
        is_entry = len(phrase) < BARE_ENTRY and any(label.channel in PLACES for label in context)
        phrase = regrouped(phrase, frame.form.kind, frame.is_categorical or is_entry)
        is_paired = memory.is_paired and frame.is_categorical
        return parsed(phrase, frame, self.scales, is_paired, memory.position)

    def _remember(self, parse: Parse, bound: list[Bound]) -> None:
        memory = self.memory
        labels = [label for each in bound for label in each.labels]
        memory.names |= {x.key: x for x in labels if x.channel in ("name", "subject")}
        for channel, least in (("name", 2), ("position", 1), ("series", 1)):  # for the next list
            used = {x.key: x for x in labels if x.channel == channel and x.layer != "order"}
            memory.keep(tuple(used.values()) if len(used) == len(bound) > least else ())
        for order in orders_in(parse, self.frame, self.scales):
            memory.keep(order)
        if places := parse.of(*PLACES):
            memory.position = places[-1].label
            memory.positions.update((place.label.key, place.label) for place in places)


def _is_frame(line: Line, parse: Parse) -> bool:
    """Whether a sentence is about a reference line, or about axes and has only their ends."""
    axes = axes_named(parse.phrase)
    gives_points = parse.values and parse.of("series") and parse.of(*PLACES)
    is_about_axes = axes > 0 and len(parse.values) < 2 + 2 * axes and not gives_points
    with_label = line.sentences[0] if _opens(line, parse.phrase) else parse.phrase
    return is_about_axes or is_guide(with_label)


def _opens(line: Line, phrase: Phrase) -> bool:
    """Whether it is the line's first sentence, with or without the label."""
    return bool(line.body) and phrase.tokens[0].start <= line.body[0].tokens[0].start


def _data(
    bound: list[Bound], context: Labels, line: Line, phrase: Phrase, in_grid: bool
) -> Iterator[Datum]:
    tier = _tier(line, phrase, bound) if bound else Tier.PROSE
    for each in bound:
        if quantity := each.value.quantity:
            own = tuple(label if label.layer else label.at(label.channel) for label in each.labels)
            span = phrase.passage.span(quantity.start, quantity.end)
            bounds = interval_after(phrase, each.value)
            labels = within(context, own, in_grid)
            yield Datum(quantity, span, labels, tier, line, each.value.noun, each.borrowed, bounds)


def _tier(line: Line, phrase: Phrase, bound: list[Bound]) -> Tier:
    if line.part != "body":
        return TIERS[line.part]
    if len(bound) < 3 and (not line.label or line.is_first) and set(kinds_in(phrase)) - {"diagram"}:
        return Tier.COMMENTARY  # the introduction: "a histogram of 1,500 runners"
    is_item = line.block.kind == "item"
    is_terse = not phrase[: bound[0].value.start].bare().has(VERBS | AUXILIARIES)
    is_short = is_item and len(bound) == 1 and len(phrase) < SHORT_ENTRY
    is_entry = (is_item or bool(line.label)) and _opens(line, phrase)
    return Tier.LISTED if is_entry and (is_terse or is_short) else Tier.PROSE
