"""Choose the stated values that are the figure's data. The rest are left for the claims."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from figurebook.model.figure import Axis
from figurebook.reading.binding.datum import OTHER_UNIT, UNNAMED, Datum, Tier
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import PLACES, PROSE_LAYERS, Label, heading_layer, label_for
from figurebook.reading.lines import Line


def selected(data: Sequence[Datum], frame: Frame) -> list[Datum]:
    chosen = list(data)
    for step in STEPS:
        chosen = step(chosen, frame)
    return chosen


def _is_placed(datum: Datum, frame: Frame) -> bool:
    channels = {label.channel for label in datum.labels}
    if frame.is_categorical:
        return bool(channels - {"panel", "stat"})
    return not channels.isdisjoint(PLACES) or ("name" in channels and not frame.has_numeric_x)


def _on_their_axes(data: list[Datum], frame: Frame) -> list[Datum]:
    """Of two series on two axes, a value's unit says which it is of."""
    first, second = frame.axes.y, frame.axes.y2
    if not second or None in (first.unit, second.unit) or first.unit == second.unit:
        return data
    if len(frame.vocabulary.of("series")) > 2:
        return data
    on_first = _series_on(first, data, frame, is_second=False)
    on_second = _series_on(second, data, frame, is_second=True)
    if not on_first or not on_second or on_first.key == on_second.key:
        return data
    owners = {first.unit: on_first, second.unit: on_second}
    return [_owned(d, owner) if (owner := owners.get(d.quantity.unit)) else d for d in data]


def _series_on(axis: Axis, data: list[Datum], frame: Frame, is_second: bool) -> Label | None:
    """As the legend says; else the one most often named with the axis's unit; else its title."""
    sided = [
        label
        for label in frame.vocabulary.of("series")
        if label.key in frame.legend and frame.legend[label.key].on_second_axis == is_second
    ]
    if len(sided) == 1:
        return sided[0]
    in_unit = (datum for datum in data if datum.quantity.unit == axis.unit)
    votes = Counter(x for datum in in_unit for x in datum.labels if x.channel == "series")
    if votes:
        return votes.most_common(1)[0][0]
    return replace(label_for(axis.title), channel="series") if axis.title else None


def _owned(datum: Datum, owner: Label) -> Datum:
    if datum.tier == Tier.LISTED and len(datum.labels) > 1:
        return datum
    kept = (x for x in datum.labels if x.channel != "series" and x.layer not in PROSE_LAYERS)
    omission = None if datum.omission in (UNNAMED, OTHER_UNIT) else datum.omission
    return replace(datum, labels=(owner, *kept), omission=omission)


def _without_strays(data: list[Datum], frame: Frame) -> list[Datum]:
    """A lone field away from the listing, such as "Home games: 34", is about something else."""

    def shape(datum: Datum) -> tuple[object, ...] | None:
        is_field = datum.tier == Tier.LISTED and all(x.channel == "name" for x in datum.labels)
        if not (datum.line and is_field) or datum.line.is_parallel or datum.measure:
            return None
        return datum.line.block.kind, datum.line.depth, len(datum.labels)

    shapes = Counter(shape(datum) for datum in data if datum.tier == Tier.LISTED)
    most = max(shapes.values(), default=0)
    return [d for d in data if not shape(d) or shapes[shape(d)] > 2 or shapes[shape(d)] * 3 > most]


def _best_tier(data: list[Datum], frame: Frame) -> list[Datum]:
    """The best tier that lists anything, and from lesser tiers what it leaves out."""
    counts = Counter(d.tier for d in data if _is_placed(d, frame) and not d.omission)
    lists = (tier for tier in Tier if counts[tier] > 1 and counts[tier] * 4 >= counts[Tier.PROSE])
    best = next(lists, Tier.PROSE)
    entries = [d for d in data if d.line and d.line.is_entry and d.line.part == "commentary"]
    if best != Tier.LISTED and len(entries) > 2 * counts[best]:
        return entries  # the only listing stands under "Observations"
    chosen = [datum for datum in data if datum.tier <= best]
    for tier in (Tier.PROSE, Tier.TREND):
        offered = [datum for datum in data if datum.tier == tier > best]
        added = _additions(offered, chosen, frame) if offered else []
        known = set(map(id, added))
        rest = (
            d
            for d in offered
            if id(d) not in known and tier == Tier.PROSE and _may_be_lost(d, frame)
        )
        chosen += (*added, *(replace(d, omission=d.omission or UNNAMED) for d in rest))
    return sorted(chosen, key=lambda datum: datum.span)


def _may_be_lost(datum: Datum, frame: Frame) -> bool:
    is_item = datum.line is not None and datum.line.block.kind == "item"
    is_headed = any(label.is_heading for label in datum.labels)
    return (
        is_item
        or is_headed
        or (_is_placed(datum, frame) and not datum.omission and not datum.borrowed)
    )


def _additions(offered: list[Datum], chosen: list[Datum], frame: Frame) -> list[Datum]:
    """Prose beside a listing adds to it only inside its entries, or what it lacks wholly."""
    entries = {datum.line for datum in chosen}
    lists = {line.parent for line in entries if line and line.block.kind == "item"}
    covered = {_owner(datum) for datum in chosen}
    lacking = Counter(
        _owner(d) for d in offered if _is_placed(d, frame) and _owner(d) not in covered
    )

    def is_entry(line: Line | None, tier: Tier) -> bool:
        if line is None or line in entries:
            return True
        is_beside = line.parent in lists or line.parent in entries or line in lists
        return line.block.kind == "item" and is_beside and tier == Tier.PROSE

    fewest = 1 if frame.form.kind == "scatter" else 2  # values that make a series
    listed = {label.key for datum in chosen for label in datum.labels}
    shared = Counter(datum.span for datum in offered)  # "Both lines start at 0"
    return [
        datum
        for datum in offered
        if is_entry(datum.line, datum.tier)
        or (_owner(datum) and lacking[_owner(datum)] >= fewest)
        or (frame.form.kind == "scatter" and _names_a_point(datum, listed))
        or _fills_declared_place(datum, listed, frame)
        or (shared[datum.span] > 1 and _is_placed(datum, frame))
    ]


def _names_a_point(datum: Datum, listed: set[str]) -> bool:
    names = [x for x in datum.labels if x.layer in PROSE_LAYERS and not x.text.islower()]
    is_new = any(name.key not in listed for name in names) and not datum.omission
    return is_new and datum.tier == Tier.PROSE and any(x.channel in PLACES for x in datum.labels)


def _fills_declared_place(datum: Datum, listed: set[str], frame: Frame) -> bool:
    """Whether it is of a category that the axis has, and the listing lacks."""
    categories = {label.key for label in datum.labels if label.channel == "category"}
    return datum.tier == Tier.PROSE and bool(categories - listed) and _is_placed(datum, frame)


def _owner(datum: Datum) -> frozenset[str]:
    """The panel, series or heading that a value stands under."""
    own_layer = heading_layer(datum.line.depth) if datum.line and datum.tier == Tier.LISTED else ""
    declared = (x for x in datum.labels if x.channel in ("panel", "series"))
    headings = (
        x for x in datum.labels if x.channel == "name" and x.is_heading and x.layer != own_layer
    )
    return frozenset(label.key for label in (*declared, *headings))


STEPS: tuple[Callable[[list[Datum], Frame], list[Datum]], ...] = (
    _on_their_axes,
    _without_strays,
    _best_tier,
)
