"""Simplify the labels of a whole figure, layer by layer, before their parts are decided.

A *layer* is all the labels at one level of the text: one depth of the outline, one column of a
table, or the subjects of sentences.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from figurebook.english.numbers import NUMBER_SCALE
from figurebook.reading.binding.datum import Datum, Tier
from figurebook.reading.binding.headings import ABOUT_THE_FIGURE, MOMENT_WORDS
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import (
    OPEN,
    PLACES,
    PROSE_LAYERS,
    Channel,
    Label,
    label_for,
    nouns_of,
)


def simplified(data: Sequence[Datum], frame: Frame) -> list[Datum]:
    data = _like_their_layer(_among_positions(_in_one_scale(data, frame), frame))
    return _without_idle_layers(data, frame)


def _relabelled(data: Sequence[Datum], change: Callable[[Label, Datum], Label]) -> list[Datum]:
    return [replace(d, labels=tuple(change(label, d) for label in d.labels)) for d in data]


def _in_one_scale(data: Sequence[Datum], frame: Frame) -> Sequence[Datum]:
    """Where some positions are 7 and 14, and others "7B" and "30B", all count in billions."""
    labels = {x.text: x for datum in data for x in datum.labels if x.number is not None}
    bare = {text: label_for(NUMBER_SCALE.sub("", text)) for text in labels}
    plain = [label.number or 0 for text, label in labels.items() if bare[text].text == text]
    top = max(*plain, *frame.axes.x.ticks, frame.axes.x.high or 0, 0)
    scaled = {text: bare[text] for text in labels if bare[text].text != text}
    fits = all((scaled[t].number or 0) <= top < (labels[t].number or 0) / 10 for t in scaled)
    if len(plain) < 2 or not fits or not frame.has_numeric_x:
        return data
    return _relabelled(data, lambda x, _: scaled[x.text].at(x.layer) if x.text in scaled else x)


def _among_positions(data: Sequence[Datum], frame: Frame) -> Sequence[Datum]:
    """A listed name that stands among numbers or dates is a position too: "Control", 5, 10."""
    listed = {x for d in data if d.tier == Tier.LISTED for x in d.labels if x.channel in OPEN}
    balance: Counter[str] = Counter()
    for label in listed:
        balance[label.layer] += 1 if label.is_ordinal else -1
    names = {x for x in listed if not x.is_ordinal and balance[x.layer] > 0}
    if frame.has_numeric_x:  # "Peak: 9" is about the line, and has no place on its axis
        names = {x for x in names if not nouns_of(x.text) & (ABOUT_THE_FIGURE | MOMENT_WORDS)}
    placed = {name: replace(name, channel="position", is_ordinal=True) for name in names}
    return _relabelled(data, lambda x, _: placed.get(x, x)) if names else data


def _like_their_layer(data: Sequence[Datum]) -> list[Datum]:
    """A name that stands beside declared series is a series that the legend left out."""
    channels: dict[str, set[Channel]] = defaultdict(set)
    for label in (label for datum in data for label in datum.labels):
        if label.channel not in (*OPEN, "stat"):
            channels[label.layer].add(label.channel)

    def adopted(label: Label, datum: Datum) -> Label:
        if len(channels[label.layer]) != 1:
            return label
        (channel,) = channels[label.layer]
        is_open = label.channel == "name" or (label.channel, channel) == ("position", "category")
        is_free = all(other.channel != channel for other in datum.labels)
        return replace(label, channel=channel) if is_open and is_free else label

    return _relabelled(data, adopted)


def _without_idle_layers(data: list[Datum], frame: Frame) -> list[Datum]:
    """Drop the headings that tell no two values apart."""
    layers: dict[str, set[str]] = defaultdict(set)
    for label in (label for datum in data for label in datum.labels):
        layers[label.layer].add(label.key)
    clashes = _clashes(data)
    for layer in sorted(layers, key=lambda name: len(layers[name]) > 1):
        without = [_without(datum, layer, len(layers[layer]), frame) for datum in data]
        is_changed = any(a is not b for a, b in zip(data, without, strict=True))
        if is_changed and _clashes(without) <= clashes:
            data = without
    return data


def _without(datum: Datum, layer: str, size: int, frame: Frame) -> Datum:
    """A layer of one label goes unless it alone places the value; any other, if it has no slot."""
    dropped = [label for label in datum.labels if label.layer == layer and label.channel in OPEN]
    if not dropped or (layer == PROSE_LAYERS[0] and datum.labels[-1].layer == PROSE_LAYERS[1]):
        return datum
    if len(dropped) > 1:  # "Early phase (round 20)" keeps its position
        dropped = [label for label in dropped if not label.is_ordinal] or dropped
    kept = tuple(label for label in datum.labels if label not in dropped)
    if not _has_place(kept, frame):
        return datum
    slots = 2 + frame.form.several - (frame.form.kind == "pie") + (frame.form.kind == "scatter")
    is_crowded = sum(label.channel != "stat" for label in datum.labels) > slots
    names_point = frame.form.kind == "scatter" and (not dropped[0].text.islower() or size > 2)
    return (
        replace(datum, labels=kept)
        if (is_crowded and datum.line) or (size == 1 and not names_point)
        else datum
    )


def _has_place(labels: Sequence[Label], frame: Frame) -> bool:
    places = (*OPEN, "category", "series") if frame.is_categorical else (*PLACES, "name")
    if not frame.is_categorical and any(label.channel == "position" for label in labels):
        return True
    return any(label.channel in places for label in labels) and not frame.has_numeric_x


def _clashes(data: Sequence[Datum]) -> int:
    """How many values share all their labels with a different value."""
    stated = {(_address(datum), datum.quantity.key) for datum in data}
    return len(stated) - len({address for address, _ in stated})


def _address(datum: Datum) -> tuple[str, ...]:
    """Declared labels in any order; the others in theirs, which tells a row from a column."""
    ranked = sorted(datum.labels, key=lambda x: "" if x.channel in OPEN else x.channel)
    return tuple(label.key for label in ranked)
