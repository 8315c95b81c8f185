"""Decide which of a value's labels is its panel, which its series and which its position."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from figurebook.english.lexicon import words
from figurebook.reading.binding.datum import Datum, Tier
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import OPEN, PROSE_LAYERS, Label, key_for, name_label
from figurebook.reading.reconciling.layers import simplified

CONTENDERS = words("method model system approach algorithm variant configuration")


class Slotted(Struct, frozen=True):
    datum: Datum
    panel: Label | None
    series: Label | None
    x: Label | None
    stat: Label | None

    @property
    def place(self) -> tuple[str | None, ...]:
        labels = (self.panel, self.series, self.x, self.stat)
        return tuple([label.key if label else None for label in labels])


def slotted(data: Sequence[Datum], frame: Frame) -> list[Slotted]:
    data = simplified(data, frame)
    distinct = {(label.layer, label.key) for datum in data for label in datum.labels}
    sizes = Counter(layer for layer, _ in distinct)
    slots = [_slots(datum, sizes, frame) for datum in data]
    return _with_bar_panels(slots) if frame.form.kind in (None, "mixed") else slots


def _with_bar_panels(slots: list[Slotted]) -> list[Slotted]:
    """A panel that lists one value for each series, and no positions, has a bar for each."""
    placed = {slot.panel for slot in slots if slot.x}
    return [
        replace(slot, x=slot.series, series=None)
        if slot.panel not in placed and slot.datum.tier == Tier.LISTED
        else slot
        for slot in slots
    ]


def _slots(datum: Datum, sizes: Counter[str], frame: Frame) -> Slotted:
    """Declared labels keep their parts. Open ones fill x, then the series, then the panel."""
    declared = {label.channel: label for label in datum.labels if label.channel not in OPEN}
    free = [label for label in datum.labels if label.channel in OPEN]
    panel, series, x = (declared.get(part) for part in ("panel", "series", "category"))
    if x is None and (x := _position(free, sizes, frame, series is not None)):
        free.remove(x)
    if x is None and frame.is_categorical:  # bars with a colour each
        x, series = series, None
    if frame.form.kind == "pie":
        free, series = [*free, *filter(None, [series])], None
    elif free and series is None and not _heads_panel(free, panel, frame):
        series = free.pop()
    if free and series and frame.form.kind == "scatter" and datum.line and not frame.form.several:
        series = _in_group(series, free.pop())
    if free:
        parts = [*filter(None, [panel]), *free]
        panel = Label(", ".join(p.text for p in parts), " ".join(p.key for p in parts), "panel")
    return Slotted(datum, panel, series, x, declared.get("stat"))


def _in_group(first: Label, second: Label) -> Label:
    """A scatter's point with a name of its own, under a heading or in a legend's group."""
    name, group = (second, first) if first.channel == "series" else (first, second)
    return replace(name_label(f"{name.text} ({group.text})"), channel="series")


def _heads_panel(free: list[Label], panel: Label | None, frame: Frame) -> bool:
    """Of several charts with no legend, each heading stands over a chart of its own."""
    is_heading = len(free) == 1 and free[0].is_heading
    return is_heading and panel is None and frame.form.several and not frame.legend


def _position(
    free: list[Label], sizes: Counter[str], frame: Frame, has_series: bool
) -> Label | None:
    """Of the labels whose part is open, the one that runs along the x axis."""
    options = free[-2:]
    ordinal = [label for label in options if label.is_ordinal]
    if frame.has_numeric_x and not ordinal:
        return None  # a name is no position on a numeric axis
    if len(options) < 2:
        return next(iter(options), None)
    is_under_panel = frame.form.several and not ordinal and options[0].is_heading
    if (
        frame.form.kind == "heatmap"
        or (has_series and not ordinal)
        or (is_under_panel and len(free) == 2)
    ):
        return options[-1]
    return _of_two(options, ordinal, sizes, frame)


def _of_two(options: list[Label], ordinal: list[Label], sizes: Counter[str], frame: Frame) -> Label:
    """Numbers and dates run along a line; a table's rows are positions; else the longer list is."""
    kind = frame.form.kind
    fewer, more = sorted(options, key=lambda label: sizes[label.layer])
    is_pair_among_more = sizes[fewer.layer] == 2 and sizes[more.layer] > 2
    if kind in (None, "bar") and ordinal == [fewer] and is_pair_among_more:
        return more  # two years, side by side in each group
    if len(ordinal) == 1 and kind not in ("bar", "pie", "radar", "box"):
        return ordinal[0]
    rows = [label for label in options if label.layer.startswith("rows")]
    if kind in (None, "table") and len(rows) == 1 and key_for(rows[0].title or "") in CONTENDERS:
        return next(label for label in options if label not in rows)  # a table of results
    has_no_rival = len(ordinal) != 1 or ordinal == rows or kind == "pie"
    if len(rows) == 1 and kind != "radar" and has_no_rival:
        return rows[0]
    if kind == "pie":
        return options[-1]
    outer_first = kind == "bar" and not any(label.layer in PROSE_LAYERS for label in options)
    ranked = options if outer_first else options[::-1]
    return max(ranked, key=lambda label: (sizes[label.layer], label.is_ordinal))
