"""Lays out the rules' values together with a model's, which fill only the places left empty."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from figurebook.model.figure import Figure, Kind
from figurebook.reading.binding.datum import Datum, Tier
from figurebook.reading.description import Description
from figurebook.reading.frame.axes import completed
from figurebook.reading.frame.axis_roles import Axes
from figurebook.reading.frame.axis_titles import titled
from figurebook.reading.frame.title import capitalised
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.layout.figures import figure_from, figure_of
from figurebook.reading.layout.observations import observation
from figurebook.reading.layout.points import points_of
from figurebook.reading.offers.naming import Naming, Twins, labels_of
from figurebook.reading.offers.offer import Offer, OfferedValue
from figurebook.reading.reconciling.reconcile import reconciled
from figurebook.reading.reconciling.slots import Slotted

FEWEST_VALUES = 2


class Joined(Struct, frozen=True):
    figure: Figure | None = None  # None where nothing is added
    names: dict[str, str | None] = {}  # what the figure calls each of the model's names
    disputed: tuple[Datum, ...] = ()  # of the rules' values


def joined(offer: Offer, data: Sequence[Datum], description: Description) -> Joined:
    """A model may add values only if it reads at least half of the rules' values as they do."""
    held = reconciled(data, description).placed
    twins = _twins(offer.values, held)
    shared = {slot.datum.span for _, slot in twins}
    unshared = [slot.datum for slot in held if slot.datum.span not in shared]
    if offer.supersedes and all(datum.tier != Tier.LISTED for datum in unshared):
        alone = _joined(offer, [], [], data, description)
        return replace(alone, disputed=tuple(unshared)) if alone.figure else alone
    return _joined(replace(offer, supersedes=False), held, twins, data, description)


def _joined(
    offer: Offer, held: list[Slotted], twins: Twins, data: Sequence[Datum], description: Description
) -> Joined:
    naming = Naming(offer.values, held, twins)
    slots = {value: naming.slot(value) for value in offer.values}
    agreed = {slot: slots[value] for value, slot in twins if _agrees(slots[value], slot)}
    disputed = tuple(slot.datum for _, slot in twins if slot not in agreed)
    held = [_completed(slot, agreed.get(slot, slot)) for slot in held]
    placed = {value for value, _ in twins}
    framed = _framed(description, offer)
    free = [slot for value, slot in slots.items() if value not in placed]
    added = list(_additions(free, held, framed.frame.form.kind))
    if not added or 2 * len(agreed) < len(held) or len(held) + len(added) < FEWEST_VALUES:
        return Joined(None, naming.spellings(), disputed)
    figure = _accounted(_figure(held, added, framed), figure_from(data, description), offer)
    return Joined(figure, naming.spellings(), disputed)


def _twins(values: Sequence[OfferedValue], held: Sequence[Slotted]) -> Twins:
    by_line = defaultdict(list)
    for slot in held:
        by_line[slot.datum.span.line].append(slot)
    return [(v, s) for v in values for s in by_line[v.span.line] if s.datum.span.overlaps(v.span)]


def _agrees(offered: Slotted, held: Slotted) -> bool:
    return all(key in (None, other) for key, other in zip(held.place, offered.place, strict=True))


def _completed(held: Slotted, offered: Slotted) -> Slotted:
    """The rules leave a series unnamed if they found no other."""
    return replace(held, panel=held.panel or offered.panel, series=held.series or offered.series)


def _additions(
    offered: Sequence[Slotted], held: Sequence[Slotted], kind: Kind | None
) -> Iterator[Slotted]:
    """Those that have an empty place, and labels of the kinds that the rules' values have."""
    shapes = {_shape(slot) for slot in held}
    taken: dict[object, set[str]] = defaultdict(set)
    for slot in held:
        taken[slot.place].add(slot.datum.quantity.key)
    for slot in offered:
        others, key = taken[slot.place], slot.datum.quantity.key
        may_repeat = kind == "scatter" or slot.place[-1] == "outlier"
        is_empty = key not in others if may_repeat else not others
        fits = _shape(slot) in shapes if held else (slot.stat is not None) == (kind == "box")
        if is_empty and fits and slot.x and kind != "diagram":
            others.add(key)
            yield slot


def _shape(slot: Slotted) -> tuple[bool, ...]:
    is_numbered = slot.x is not None and slot.x.number is not None
    return (*map(bool, labels_of(slot)), bool(slot.stat), is_numbered)


def _framed(description: Description, offer: Offer) -> Description:
    """With the model's kind and titles, where the rules found none."""
    frame = description.of_kind(description.frame.form.kind or offer.kind).frame
    x, y = (titled(Phrase.plain(title or "")) for title in (offer.x_title, offer.y_title))
    implied = Axes(completed(frame.implied.x, x), completed(frame.implied.y, y))
    titles = (description.title, offer.title and capitalised(offer.title))
    title = next(filter(None, titles[::-1] if offer.supersedes else titles), None)
    frame = dataclasses.replace(frame, implied=implied)
    return dataclasses.replace(description, title=title, frame=frame)


def _figure(held: list[Slotted], added: list[Slotted], description: Description) -> Figure:
    """Positions are in the text's order, or else the model's. The rules' points come first."""
    slots = [*held, *added]
    points = points_of(slots, description.frame)
    for index, slot in enumerate(added, len(held)):
        points[index] = replace(points[index], span=slot.datum.span, basis="model")
    order = sorted(range(len(slots)), key=lambda index: slots[index].datum.span.start * bool(held))
    figure = figure_of([observation(slots[i], points[i]) for i in order], description)
    laid_out = dict(zip(order, figure.points, strict=True))
    return replace(figure, points=tuple(laid_out[index] for index in range(len(slots))))


def _accounted(figure: Figure, by_rules: Figure, offer: Offer) -> Figure:
    """What the rules could not place stays so, unless it is now a value or part of a label."""
    drawn = {point.span for point in figure.points}
    spans = [at for v in offer.values if v.span in drawn for at in (v.span, *v.name_spans)]
    spans += offer.commentary if offer.supersedes else ()
    unplaced = tuple(each for each in by_rules.unplaced if not any(map(each.span.overlaps, spans)))
    return replace(figure, unplaced=unplaced, gaps=by_rules.gaps, left_out=by_rules.left_out)
