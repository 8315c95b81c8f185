"""Walk the lines, binding each sentence and table within the labels that it inherits."""

from dataclasses import dataclass
from typing import cast

from msgspec.structs import replace

from figurebook.english.tokens import Quantity
from figurebook.reading.binding.context import carried, within
from figurebook.reading.binding.datum import BOUND, GAP, Datum, Tier, omitted
from figurebook.reading.binding.headings import field_mentions
from figurebook.reading.description import Description
from figurebook.reading.frame.axis_clauses import axes_named, in_axis_field
from figurebook.reading.frame.guides import is_guide
from figurebook.reading.frame.kind import kinds_in
from figurebook.reading.labels import PLACES, Labels, heading_layer
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import AUXILIARIES, VERBS
from figurebook.reading.lines import Line, Part
from figurebook.reading.listings.records import record_names, sibling_positions
from figurebook.reading.listings.tables import table_data
from figurebook.reading.prose.cells import ValueSentence
from figurebook.reading.prose.intervals import interval_after
from figurebook.reading.prose.memory import Memory
from figurebook.reading.prose.orders import declared_orders, orders_in
from figurebook.reading.prose.parse import Parse, parsed
from figurebook.reading.prose.regrouping import regrouped
from figurebook.reading.prose.sentence import Bound, bound_in
from figurebook.reading.prose.table import told_in_order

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
    for line in description.lines:
        if line.part != "commentary" or line.block.kind == "table" or walk.count < AMPLE:
            walk.read(line)
        else:
            walk.pass_over(line)
    data = sorted([*walk.data, *told_in_order(walk.prose, description)], key=lambda d: d.span)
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
        self.data: list[Datum] = []  # with all their labels
        self.prose: list[ValueSentence] = []  # with only those that the frame and the layout give
        for order in declared_orders(self.frame):
            self.memory.keep(order)

    @property
    def count(self) -> int:
        return len(self.data) + sum(len(statement.data) for statement in self.prose[:AMPLE])

    def read(self, line: Line) -> None:
        above, heading = self.scopes[line.parent], self.description.headings[line]
        own = tuple(label.at(heading_layer(line.depth)) for label in heading.labels)
        if line.parent in self.positions:
            own = (self.positions[line.parent],)
        elif name := self.names.get(line):
            above.left = (*(label for label in above.left if label.layer != name.layer), name)
            self.scopes[line] = _Scope(within(above.labels, above.left))
            return
        inherited = within(above.left, above.labels)
        scope = self.scopes[line] = _Scope(within(inherited, own, self.in_grid))
        if line.block.kind == "table":
            self.data += table_data(line, scope.labels, self.frame, self.scales)
        elif self.description.is_gap(line):
            self.data.append(omitted(line.body[0], scope.labels, Tier.LISTED, line, GAP))
        elif (
            (heading.holds_values or _lists_points(line))
            and not in_axis_field(line)
            and not self.description.is_guide(line)
        ):
            has_values = self._read_text(line, scope, is_labelled=bool(own))
            if not has_values and not line.block.children and line.block.kind == "item":
                above.left = tuple(x for x in own if x.channel == "series") or above.left

    def pass_over(self, line: Line) -> None:
        self.scopes[line] = _Scope(self.scopes[line.parent].labels)

    def _read_text(self, line: Line, scope: _Scope, is_labelled: bool) -> bool:
        """Whether it gives any values."""
        is_whole = line.parent in self.positions
        if line.label and not is_labelled:
            label = self._parsed(line.label, ())
            is_whole |= len(label.of(*PLACES)) > 1 and bool(line.body)  # "Days 1 and 2: 30 each"
            self._remember(label, [])
        held: Labels = ()
        has_values = False
        for index, phrase in enumerate(line.sentences if is_whole else line.body):
            is_entry = line.is_entry and not index and not is_whole
            parse = self._parsed(phrase, scope.labels, is_entry)
            if _is_frame(line, parse):
                self._remember(parse, [])
                continue
            if parse.of(*PLACES):
                held = tuple(label for label in held if label.channel not in PLACES)
            has_values |= self._bind(parse, within(scope.labels, held), line, is_entry)
            headed = {label.channel for label in scope.labels if label.is_heading}
            held = tuple(x for x in carried(parse, held) if x.channel not in headed - {"position"})
        if not is_labelled:  # "The blue line has these values:"
            scope.labels = within(scope.labels, tuple(x for x in held if x.channel != "position"))
        return has_values

    def _bind(self, parse: Parse, context: Labels, line: Line, is_entry: bool) -> bool:
        bound = list(bound_in(parse, context, self.frame, self.memory))
        self._remember(parse, bound)
        if not bound:
            return False
        is_listed = parse.is_list or (is_entry and len(bound) == 1)
        tier = _tier(line, parse, bound, is_listed, any(x.channel == "series" for x in context))
        tier = Tier.COMMENTARY if line in self.description.statistics else tier
        data = [(b.index, _datum(parse, b, context, line, tier, self.in_grid)) for b in bound]
        if is_listed or line.part == "frame":
            self.data += (datum for i, datum in data if parse.values[i].role != "aside")
        else:
            self.prose.append(ValueSentence(parse, data))
        return True

    def _parsed(self, phrase: Phrase, context: Labels, is_entry: bool = False) -> Parse:
        frame = self.frame
        is_bare = len(phrase) < BARE_ENTRY and any(label.is_heading for label in context[-1:])
        is_bare = is_bare and (frame.is_categorical or context[-1].channel in PLACES)
        is_range = is_bare and phrase.key(0) == "from" and not self.memory.is_paired
        is_range = is_range and len(self.memory.positions) != 2
        phrase = regrouped(phrase[is_range:], frame.form.kind, frame.is_categorical or is_bare)
        is_one = is_entry and len(phrase.bare().quantities) == 1
        fields = field_mentions(phrase, frame, self.scales)
        return parsed(phrase, frame, self.scales, self.memory, fields, is_one)

    def _remember(self, parse: Parse, bound: list[Bound]) -> None:
        memory = self.memory
        labels = [label for each in bound for label in each.labels]
        for channel, least in (("name", 2), ("position", 1), ("series", 1)):  # for the next list
            used = {x.key: x for x in labels if x.channel == channel and x.layer != "order"}
            memory.keep(tuple(used.values()) if len(used) == len(bound) > least else ())
        for order in orders_in(parse, self.frame, self.scales):
            memory.keep(order)
        if places := parse.of(*PLACES):
            memory.position = places[-1].label
            memory.positions.update((place.label.key, place.label) for place in places)


def _lists_points(line: Line) -> bool:
    """ "(1, 4), (2, 9), (3, 7)" is data, whatever its label says."""
    pairs = (aside for said in line.body for aside in said.asides() if len(aside) == 3)
    return sum(len(pair.quantities) == 2 and pair.keys[1] == "," for pair in pairs) > 2


def _is_frame(line: Line, parse: Parse) -> bool:
    """Whether a sentence is about a reference line, or about axes and has only their ends."""
    axes = axes_named(parse.phrase)
    gives_points = parse.values and parse.of("series") and parse.of(*PLACES)
    is_about_axes = axes > 0 and len(parse.values) < 2 + 2 * axes and not gives_points
    with_label = line.sentences[0] if _opens(line, parse.phrase) else parse.phrase
    gives_course = len(parse.values) > 1 and len(parse.of(*PLACES)) > 1
    return is_about_axes or (is_guide(with_label) and not gives_course)


def _opens(line: Line, phrase: Phrase) -> bool:
    """Whether it is the line's first sentence, with or without the label."""
    return bool(line.body and phrase) and phrase.tokens[0].start <= line.body[0].tokens[0].start


def _datum(
    parse: Parse, bound: Bound, context: Labels, line: Line, tier: Tier, in_grid: bool
) -> Datum:
    value, passage = parse.values[bound.index], parse.phrase.passage
    quantity = cast(Quantity, value.quantity)
    own = tuple(label if label.layer else label.at(label.channel) for label in bound.labels)
    has_sign = value.role == "bound" and not parse.phrase.key(value.start - 1).isalpha()  # ">2000"
    start = parse.phrase.tokens[value.start - has_sign].start
    return Datum(
        replace(quantity, text=passage.text[start : quantity.end]),
        passage.span(start, quantity.end),
        within(context, own, in_grid),
        tier,
        line,
        value.noun,
        bound.borrowed,
        interval_after(parse.phrase, value),
        omission=BOUND if value.role == "bound" else None,
    )


def _tier(line: Line, parse: Parse, bound: list[Bound], is_listed: bool, has_heading: bool) -> Tier:
    phrase = parse.phrase
    if line.part != "body" or is_listed:
        return Tier.LISTED if line.part == "body" else TIERS[line.part]
    if (
        len(bound) < 3
        and (not line.label or line.is_first)
        and not has_heading
        and {*kinds_in(phrase), *kinds_in(line.label)} - {"diagram"}
    ):
        return Tier.COMMENTARY  # the introduction: "a histogram of 1,500 runners"
    is_item = line.block.kind == "item"
    is_terse = not phrase[: parse.values[bound[0].index].start].bare().has(VERBS | AUXILIARIES)
    is_short = is_item and len(bound) == 1 and len(phrase) < SHORT_ENTRY
    is_entry = (is_item or bool(line.label)) and _opens(line, phrase)
    return Tier.LISTED if is_entry and (is_terse or is_short) else Tier.PROSE
