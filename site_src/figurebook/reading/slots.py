"""Decide which of a value's labels is its panel, which its series and which its position."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from figurebook.reading.binding.datum import Datum
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import Channel, Label

OPEN: tuple[Channel, ...] = ("position", "name", "subject")


@dataclass(frozen=True)
class Slotted:
    datum: Datum
    panel: Label | None
    series: Label | None
    x: Label | None
    stat: Label | None

    @property
    def place(self) -> tuple[str | None, ...]:
        return tuple(
            label.key if label else None for label in (self.panel, self.series, self.x, self.stat)
        )


def slotted(data: Sequence[Datum], frame: Frame) -> list[Slotted]:
    data = _without_idle_layers(_like_their_layer(_continued(data, frame)), frame)
    sizes = Counter(
        layer for layer, _ in {(label.layer, label.key) for d in data for label in d.labels}
    )
    return [_slots(datum, sizes, frame) for datum in data]


def _continued(data: Sequence[Datum], frame: Frame) -> list[Datum]:
    """A new subject that repeats none of the last one's positions is the same one, reworded."""
    places: dict[str, set[tuple[str, ...]]] = defaultdict(set)
    for datum in data:
        if subject := _subject(datum):
            places[subject.key].add(
                tuple(label.key for label in datum.labels if label is not subject)
            )
    same: dict[str, Label] = {}
    last = None
    for subject in filter(None, map(_subject, data)):
        if subject.key not in same:
            is_new = (
                last is None
                or subject.is_marked
                or not places[subject.key].isdisjoint(places[last.key])
            )
            same[subject.key] = subject if is_new or last is None else last
            places[same[subject.key].key] |= places[subject.key]
        last = same[subject.key]
    return [
        replace(d, labels=tuple(same[x.key] if x.channel == "subject" else x for x in d.labels))
        for d in data
    ]


def _subject(datum: Datum) -> Label | None:
    return next((label for label in datum.labels if label.channel == "subject"), None)


def _like_their_layer(data: Sequence[Datum]) -> list[Datum]:
    """A name that stands beside declared series is a series that the legend left out."""
    channels: dict[str, set[Channel]] = defaultdict(set)
    for label in (label for datum in data for label in datum.labels):
        if label.channel not in (*OPEN, "stat"):
            channels[label.layer].add(label.channel)

    def adopted(label: Label, datum: Datum) -> Label:
        beside = channels.get(label.layer, set()) - {other.channel for other in datum.labels}
        is_open = label.channel == "name" or (
            label.channel == "position" and beside == {"category"}
        )
        return (
            replace(label, channel=beside.pop())
            if is_open and len(beside) == 1 and len(channels[label.layer]) == 1
            else label
        )

    return [replace(d, labels=tuple(adopted(label, d) for label in d.labels)) for d in data]


def _without_idle_layers(data: list[Datum], frame: Frame) -> list[Datum]:
    """Drop the headings and subjects that tell no two values apart."""
    layers: dict[str, set[str]] = defaultdict(set)
    for label in (label for datum in data for label in datum.labels):
        layers[label.layer].add(label.key)
    clashes = _clashes(data)
    for layer, keys in sorted(
        layers.items(), key=lambda item: (item[0] != "subject", len(item[1]))
    ):
        without = [
            _without(datum, layer, len(keys) == 1 or layer == "subject", frame) for datum in data
        ]
        if without != data and _clashes(without) <= clashes:
            data = without
    return data


def _without(datum: Datum, layer: str, is_weak: bool, frame: Frame) -> Datum:
    """A weak layer goes unless it is all that places the value; any other, if it has no slot."""
    kept = tuple(
        label for label in datum.labels if label.layer != layer or label.channel not in OPEN
    )
    has_x = any(label.channel in (*OPEN, "category") for label in kept)
    was_position = any(label.channel == "position" for label in datum.labels) and not any(
        label.channel in ("position", "category") for label in kept
    )
    names_point = frame.form.kind == "scatter" and any(
        label.is_marked and label.layer == layer for label in datum.labels
    )
    is_crowded = sum(label.channel != "stat" for label in datum.labels) > 2 + frame.form.several - (
        frame.form.kind == "pie"
    )
    has_series = any(label.channel == "series" for label in kept)
    if (
        len(kept) == len(datum.labels)
        or not (has_x or (has_series and frame.is_categorical and is_weak))
        or (was_position and not frame.is_categorical)
    ):
        return datum
    return replace(datum, labels=kept) if is_crowded or (is_weak and not names_point) else datum


def _clashes(data: Sequence[Datum]) -> int:
    stated = {(frozenset(label.key for label in d.labels), d.quantity.key) for d in data}
    return len(stated) - len({labels for labels, _ in stated})


def _slots(datum: Datum, sizes: Counter[str], frame: Frame) -> Slotted:
    declared = {label.channel: label for label in datum.labels if label.channel not in OPEN}
    free = [label for label in datum.labels if label.channel in OPEN]
    panel, series, x = declared.get("panel"), declared.get("series"), declared.get("category")
    if x is None and (x := _position(free, sizes, frame, series is not None)):
        free.remove(x)
    if x is None and frame.is_categorical:
        x, series = series, None
    if frame.form.kind == "pie" and series and not panel:
        panel, series = series, None
    heads_panel = (
        frame.form.several
        and panel is None
        and len(free) == 1
        and free[0].layer.startswith("depth")
        and not frame.legend
    )
    if free and series is None and frame.form.kind != "pie" and not heads_panel:
        series = free.pop(_series_index(free))
    if free:
        parts = [*filter(None, [panel]), *free]
        panel = Label(", ".join(p.text for p in parts), " ".join(p.key for p in parts), "panel")
    return Slotted(datum, panel, series, x, declared.get("stat"))


def _series_index(free: list[Label]) -> int:
    return len(free) - 1


def _position(
    free: list[Label], sizes: Counter[str], frame: Frame, has_series: bool
) -> Label | None:
    """Of the labels whose part is open, the one that runs along the x axis."""
    kind = frame.form.kind
    options = [label for label in free if label.channel != "subject"][-2:] or (
        free if frame.is_categorical else []
    )
    ordinal = [label for label in options if label.is_ordinal]
    rows = [label for label in options if label.layer.startswith("rows")]
    is_wide = len(rows) == 1 and len(options) == 2
    if len(options) < 2 or (kind == "pie" and not is_wide) or (has_series and not ordinal):
        is_continuous = frame.axes.x.high is not None and not frame.is_categorical
        return options[-1] if options and (ordinal or not is_continuous) else None
    if kind == "heatmap":
        return options[-1]
    if len(ordinal) == 1 and kind not in ("bar", "pie", "radar", "box"):
        return ordinal[0]
    if is_wide and (len(ordinal) != 1 or ordinal == rows) and kind != "radar":
        return rows[0]
    return max(
        reversed(options) if kind != "bar" else options, key=lambda label: sizes[label.layer]
    )
