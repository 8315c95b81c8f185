"""Simplify the labels of a whole figure, layer by layer, before their parts are decided.

A *layer* is all the labels at one level of the text: one depth of the outline, one column of a
table, or the subjects of sentences.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from figurebook.english.numbers import NUMBER_SCALE
from figurebook.reading.binding.datum import Datum
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import OPEN, PLACES, Channel, Label, label_for


def simplified(data: Sequence[Datum], frame: Frame) -> list[Datum]:
    data = _in_one_scale(data, frame)
    data = data if frame.form.kind == "scatter" else _continued(_one_name_each(data))
    return _without_idle_layers(_like_their_layer(data), frame)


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


def _one_name_each(data: Sequence[Datum]) -> list[Datum]:
    """A subject is still one where it stands beside a value, or is shortened to its first words."""
    subjects = {x.key: x for datum in data for x in datum.labels if x.channel == "subject"}
    firsts = Counter(key.rpartition(" ")[0] for key in subjects)
    for key, label in list(subjects.items()):
        short = key.rpartition(" ")[0]
        if short in subjects and firsts[short] == 1:
            subjects[short] = label

    def labels_of(datum: Datum) -> tuple[Label, ...]:
        is_placed = any(label.is_ordinal for label in datum.labels)
        own = [x for x in datum.labels if x.layer == "name" and x.key in subjects and is_placed]
        own += (x for x in datum.labels if x.channel == "subject")
        return (*(x for x in datum.labels if x not in own), *(subjects[x.key] for x in own[:1]))

    return [replace(datum, labels=labels_of(datum)) for datum in data] if subjects else list(data)


def _continued(data: Sequence[Datum]) -> list[Datum]:
    """A new subject that repeats none of the last one's positions is the same one, reworded."""
    subjects = [(x, datum) for datum in data for x in datum.labels if x.channel == "subject"]
    places: dict[str, set[tuple[str, ...]]] = defaultdict(set)
    for subject, datum in subjects:
        places[subject.key].add(tuple(label.key for label in datum.labels if label is not subject))
    same: dict[str, Label] = {}
    last = None
    for subject, _ in subjects:
        if subject.key not in same:
            goes_on = last and places[subject.key].isdisjoint(places[last.key])
            same[subject.key] = last if last and goes_on and not subject.is_marked else subject
            places[same[subject.key].key] |= places[subject.key]
        last = same[subject.key]
    return _relabelled(data, lambda x, _: same[x.key] if x.channel == "subject" else x)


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
    """Drop the headings and subjects that tell no two values apart."""
    layers: dict[str, set[str]] = defaultdict(set)
    for label in (label for datum in data for label in datum.labels):
        layers[label.layer].add(label.key)
    clashes = _clashes(data)
    if _subjects_are_series(data):
        layers.pop("subject", None)
    for layer in sorted(layers, key=lambda name: (len(layers[name]) > 1, name != "subject")):
        without = [_without(datum, layer, len(layers[layer]), frame) for datum in data]
        is_changed = any(a is not b for a, b in zip(data, without, strict=True))
        if is_changed and _clashes(without) <= clashes:
            data = without
    return data


def _subjects_are_series(data: Sequence[Datum]) -> bool:
    """Whether a named subject stands for a series that the text gave no look, beside others."""
    channels = [
        {x.channel for x in d.labels if x.channel != "subject" or x.is_marked} for d in data
    ]
    unkeyed = sum("subject" in own and "series" not in own for own in channels)
    keyed = sum("series" in own and "subject" not in own for own in channels)
    return min(keyed, unkeyed) > 2


def _without(datum: Datum, layer: str, size: int, frame: Frame) -> Datum:
    """A weak layer goes unless it is all that places the value; any other, if it has no slot."""
    dropped = [label for label in datum.labels if label.layer == layer and label.channel in OPEN]
    if not dropped:
        return datum
    if len(dropped) > 1:  # "Early phase (round 20)" keeps its position
        dropped = [label for label in dropped if not label.is_ordinal] or dropped
    kept = tuple(label for label in datum.labels if label not in dropped)
    if not _has_place(kept, frame):
        return datum
    is_weak = size == 1 or layer == "subject"
    slots = 2 + frame.form.several - (frame.form.kind == "pie")
    is_crowded = sum(label.channel != "stat" for label in datum.labels) > slots
    names_point = frame.form.kind == "scatter" and (not dropped[0].text.islower() or size > 2)
    return replace(datum, labels=kept) if is_crowded or (is_weak and not names_point) else datum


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
