"""Decide which stated values are the figure's data. What repeats them is left for the claims."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from figurebook.model.figure import Unplaced
from figurebook.reading.binding.datum import Datum, Tier
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import Label, named
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.slots import Slotted, slotted

NO_POSITION = "has no stated position; give it one, as in “12 at 2020”"
NO_SERIES = "belongs to no one series; name its series beside it"
OTHER_UNIT = "is in another unit than the rest; put it in a figure or on an axis of its own"


@dataclass(frozen=True)
class Reconciled:
    placed: list[Slotted]
    unplaced: tuple[Unplaced, ...]


def reconciled(data: Sequence[Datum], frame: Frame) -> Reconciled:
    chosen = _by_tier(_by_measure(data, frame), frame)
    slots = slotted(chosen, frame)
    with_series = sum(1 for slot in slots if slot.series and slot.x)
    needs_series = len(
        {slot.series.key for slot in slots if slot.series}
    ) > 1 and with_series * 2 > len(slots)
    held: dict[tuple[object, ...], Slotted] = {}
    unplaced: dict[Datum, str] = {}
    guesses = Counter(
        slot.place
        for slot in {
            (s.place, s.datum.quantity.key): s
            for s in slots
            if s.datum.borrowed and s.datum.tier != Tier.LISTED
        }.values()
    )
    for slot in sorted(
        slots,
        key=lambda slot: (slot.datum.tier, slot.datum.borrowed and slot.datum.tier != Tier.LISTED),
    ):
        datum = slot.datum
        repeats = frame.form.kind == "scatter" or (slot.stat and slot.stat.key == "outlier")
        place = (
            *slot.place,
            datum.quantity.key if (repeats and not datum.borrowed) or (slot.stat and repeats) else None,
        )
        if (
            slot.x is None
            or (datum.borrowed and guesses[slot.place] > 1 and not repeats)
            or (frame.form.kind == "box" and not slot.stat)
        ):
            unplaced[datum] = NO_POSITION
        elif needs_series and slot.series is None and frame.form.kind != "scatter":
            unplaced[datum] = NO_SERIES
        elif (holder := held.setdefault(place, slot).datum).quantity.key != datum.quantity.key:
            if datum.tier == holder.tier == Tier.LISTED or datum.line is holder.line:
                second = f"is a second value for {slot.x.text}, where line {holder.span.line} gives {holder.quantity.text}; remove or correct one"
                unplaced[datum] = (
                    NO_POSITION if datum.borrowed and datum.tier != Tier.LISTED else second
                )
    placed = sorted(held.values(), key=lambda slot: (slot.datum.span.line, slot.datum.span.start))
    return Reconciled(placed, tuple(_worth_reporting(unplaced, placed)))


def _worth_reporting(unplaced: dict[Datum, str], placed: list[Slotted]) -> list[Unplaced]:
    """Those in a listing, or in prose that lists values; not every number of an introduction."""
    listing = {slot.datum.line for slot in placed}
    spans = {slot.datum.span for slot in placed}
    found = {
        datum.span: Unplaced(datum.quantity.text, datum.span, reason)
        for datum, reason in unplaced.items()
        if datum.span not in spans and datum.tier <= Tier.PROSE
        and (datum.line in listing or (datum.labels and datum.line and datum.line.block.kind != "paragraph"))
    }  # fmt: skip
    return [found[span] for span in sorted(found)]


def _is_placed(datum: Datum, frame: Frame) -> bool:
    channels = {label.channel for label in datum.labels}
    if frame.is_categorical:
        return bool(channels - {"panel", "stat"})
    return bool(channels & {"position", "category"}) or (
        "name" in channels and frame.axes.x.high is None
    )


def _by_tier(data: Sequence[Datum], frame: Frame) -> list[Datum]:
    """The best tier that lists anything, and from lesser tiers what it leaves out."""
    data = _without_strays(data, frame)
    counts = Counter(datum.tier for datum in data if _is_placed(datum, frame))
    best = next(
        (tier for tier in Tier if counts[tier] > 1 and counts[tier] * 4 >= counts[Tier.PROSE]), None
    )
    if best is None:
        return [datum for datum in data if datum.tier <= Tier.PROSE]
    chosen = [datum for datum in data if datum.tier <= best]
    for tier in (tier for tier in (Tier.PROSE, Tier.TREND) if tier > best):
        chosen += _additions([datum for datum in data if datum.tier == tier], chosen, frame)
    return sorted(chosen, key=lambda datum: datum.span)


def _additions(offered: list[Datum], chosen: list[Datum], frame: Frame) -> list[Datum]:
    """Prose beside a listing adds to it only inside an entry, or for a series that it lacks."""
    entries = {datum.line for datum in chosen} | {
        datum.line.parent
        for datum in chosen
        if datum.line and datum.line.parent and datum.line.parent.block.kind == "item"
    }
    covered = {_owner(datum) for datum in chosen}
    known = {label.key for datum in chosen for label in datum.labels}
    lacking = Counter(
        _owner(d) for d in offered if _owner(d) not in covered and _is_placed(d, frame)
    )

    def adds(datum: Datum) -> bool:
        line = datum.line
        is_entry = line is not None and (
            line in entries
            or (
                line.block.kind == "item"
                and datum.tier == Tier.PROSE
                and (line.parent in {e.parent for e in entries if e} or line.parent in entries)
            )
        )
        is_declared = all(label.channel != "subject" or label.is_marked for label in datum.labels)
        is_new = any(
            label.key not in known for label in datum.labels if label.channel != "position"
        )
        return is_entry or (
            bool(_owner(datum))
            and is_declared
            and lacking[_owner(datum)]
            > (
                0
                if is_new
                and any(
                    label.channel in ("series", "category") and label.key not in known
                    for label in datum.labels
                )
                else 1
            )
        )

    return [datum for datum in offered if adds(datum)]


def _owner(datum: Datum) -> frozenset[str]:
    return frozenset(
        label.key
        for label in datum.labels
        if label.channel in ("panel", "series")
        or (label.layer.startswith("depth")
        and label.channel == "name"
        and datum.line
        and label.layer != f"depth {datum.line.depth}")
        or label.channel == "category"
    )


def _without_strays(data: Sequence[Datum], frame: Frame) -> list[Datum]:
    """A lone field away from the listing, such as "Home games: 34", is about something else."""
    listed = [datum for datum in data if datum.tier == Tier.LISTED and datum.line]
    shapes = Counter(_shape(datum) for datum in listed)
    most = max(shapes.values(), default=0)
    return [
        datum
        for datum in data
        if datum.tier != Tier.LISTED
        or not datum.line
        or any(label.channel != "name" for label in datum.labels)
        or shapes[_shape(datum)] * 3 > most
        or shapes[_shape(datum)] > 2
    ]


def _shape(datum: Datum) -> tuple[object, ...]:
    line = datum.line
    return (line.block.kind, line.depth, len(datum.labels)) if line else ()


def _by_measure(data: Sequence[Datum], frame: Frame) -> list[Datum]:
    """Drop prose's values in a unit of their own ("212 deals"); two axes are told apart by unit."""
    placed = [datum for datum in data if _is_placed(datum, frame) and datum.tier < Tier.COMMENTARY]
    units = Counter(_measure(datum) for datum in placed)
    if frame.form.kind == "mixed" or frame.axes.y2:
        return _by_axis(data, frame)
    usual, count = next(iter(units.most_common(1)), (None, 0))
    if frame.form.several or count < 2:
        return list(data)

    def fits(datum: Datum) -> bool:
        measure = _measure(datum)
        if (
            measure == usual
            or datum.measure
            or (
                measure is None
                and (
                    datum.tier == Tier.LISTED or (usual != "%" and usual not in "$€£")
                    if usual
                    else True
                )
            )
        ):
            return True
        if datum.quantity.unit is None and measure:
            return (
                usual is None
                or not any(d.quantity.unit for d in placed if _measure(d) == usual)
                or measure in frame.subject_words
                or datum.tier == Tier.LISTED
                or measure.startswith(usual.lower())
            )
        return (
            units[measure] * 2 > count
            or (usual is None and measure == frame.axes.y.unit)
            or (
                measure is not None
                and not any(d.quantity.unit for d in placed if _measure(d) == usual)
                and measure != "%"
                and measure not in "$€£"
            )
        )

    return [datum for datum in data if fits(datum)]


def _measure(datum: Datum) -> str | None:
    return datum.quantity.unit or datum.noun


def _by_axis(data: Sequence[Datum], frame: Frame) -> list[Datum]:
    """With two axes, a value's unit says which series it is of."""
    votes: dict[str, Counter[Label]] = {}
    for datum in data:
        series = next((label for label in datum.labels if label.channel == "series"), None)
        if (series and datum.quantity.unit and not datum.borrowed) or (series and datum.quantity.unit):
            votes.setdefault(datum.quantity.unit, Counter())[series] += 1
    axes = [axis for axis in (frame.axes.y, frame.axes.y2) if axis and axis.unit]
    declared = [label for label in frame.vocabulary.by_key.values() if label.channel == "series"]
    if len(declared) > 2 or len({axis.unit for axis in axes}) < 2:
        return list(data)
    owners: dict[str | None, Label] = {}
    for axis, on_second in zip(axes, (False, True), strict=True):
        sided = [
            label
            for label in declared
            if (entry := frame.legend.get(label.key)) and entry.on_second_axis == on_second
        ]
        titled = (
            frame.vocabulary.known(named(Phrase.plain(axis.title), "series"))
            if axis.title
            else None
        )
        voted = [label for label, _ in votes.get(axis.unit or "", Counter()).most_common(1)]
        if owner := next(iter(sided if len(sided) == 1 else voted), titled):
            owners[axis.unit] = owner
    if len({owner.key for owner in owners.values()}) < 2:
        return list(data)
    return [
        replace(
            d,
            labels=(
                owners[d.quantity.unit],
                *(
                    x
                    for x in d.labels
                    if x.channel not in ("series", "subject") and x.layer != "name"
                ),
            ),
        )
        if (d.quantity.unit in owners
        and not d.measure
        and d.tier != Tier.LISTED)
        or (d.quantity.unit in owners
        and len(d.labels) == 1)
        else d
        for d in data
    ]
