"""One value for each position, and a reason for each listed value that gets none."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from figurebook.model.figure import Unplaced
from figurebook.reading.binding.datum import BOUND, GAP, NO_NUMBER, OTHER_UNIT, UNNAMED, Datum, Tier
from figurebook.reading.description import Description
from figurebook.reading.frame.frame import Frame
from figurebook.reading.reconciling.derived import with_derived_left_out
from figurebook.reading.reconciling.reporting import passed_over, worth_reporting
from figurebook.reading.reconciling.selection import selected
from figurebook.reading.reconciling.slots import Slotted, slotted
from figurebook.reading.reconciling.spellings import spelled_alike

NO_POSITION = "has no stated position; give it one, as in “12 in 2020”"
SEVERAL_POSITIONS = "is given for a range of positions; give it one, as in “12 in 2020”"
CONTESTED = "is one of several values for its position; name the series of each"
NO_SERIES = "belongs to no one series; name its series beside it"
NOT_AN_ENTRY = "is not read as a value; if it is one, write it as its neighbours are written"
NO_STATISTIC = "is no named statistic; call it the median, a quartile, a whisker or an outlier"

SlotKey = tuple[str | None, ...]
MOST = 0.75  # of the places or values


@dataclass(frozen=True)
class Reconciled:
    placed: list[Slotted]
    unplaced: tuple[Unplaced, ...]
    gaps: list[Slotted]
    left_out: tuple[str, ...]


def reconciled(data: Sequence[Datum], description: Description) -> Reconciled:
    frame = description.frame
    data = with_derived_left_out(spelled_alike(selected(data, frame)), frame)
    lost = (NO_NUMBER, OTHER_UNIT, UNNAMED)
    reasons = [(d, d.omission.reason) for d in data if d.omission and d.omission in lost]
    slots = slotted([datum for datum in data if datum.omission in (None, GAP, BOUND)], frame)
    held, faults = _held([slot for slot in slots if not slot.datum.omission], frame)
    placed = sorted(held.values(), key=lambda slot: (slot.datum.span.line, slot.datum.span.start))
    empty = [s for s in slots if s.datum.omission and s.x and _place(s, frame) not in held]
    listed = (slot for slot in slots if slot.datum.tier == Tier.LISTED)
    bounds = (slot.datum for slot in (*empty, *listed) if slot.datum.omission == BOUND)
    reasons += [*faults, *((datum, BOUND.reason) for datum in bounds)]
    notes = (d.omission.reason for d in data if d.omission and d.omission.kind == "left out")
    gaps = [slot for slot in empty if slot.datum.omission == GAP]
    unplaced = worth_reporting(reasons, placed)
    heard = {value.span.line for value in unplaced} | {d.span.line for d in data if d.omission}
    lines = [line for line in description.lines if not description.is_guide(line)]
    unplaced += tuple(
        Unplaced(number.text, number.span, NOT_AN_ENTRY)
        for number in passed_over(lines, [slot.datum for slot in placed])
        if number.span.line not in heard
    )
    return Reconciled(placed, unplaced, gaps, tuple(dict.fromkeys(notes)))


def _held(
    slots: Sequence[Slotted], frame: Frame
) -> tuple[dict[SlotKey, Slotted], list[tuple[Datum, str]]]:
    """The value that each place holds, and why each other value has none."""
    census = _Census(slots, frame)
    held: dict[SlotKey, Slotted] = {}
    reasons = []
    for slot in sorted(slots, key=lambda slot: (slot.datum.tier, _is_guess(slot.datum))):
        reason = census.fault(slot) or _clash(slot, held.setdefault(_place(slot, frame), slot))
        if reason:
            reasons.append((slot.datum, reason))
    contested = _contested(slots, frame)
    reasons += ((held.pop(place).datum, CONTESTED) for place in contested if place in held)
    return held, reasons


def _contested(slots: Sequence[Slotted], frame: Frame) -> list[SlotKey]:
    """One second value is a slip. If most places have one, their series were not told apart."""
    values: dict[SlotKey, set[str]] = {}
    for slot in slots:
        if slot.x and not slot.series and slot.datum.line:
            values.setdefault(_place(slot, frame), set()).add(slot.datum.quantity.key)
    contested = [place for place in values if len(values[place]) > 1]
    return contested if len(contested) >= max(3, MOST * len(values)) else []


def _is_guess(datum: Datum) -> bool:
    """Whether prose gave it no position of its own, but a neighbour's."""
    return datum.borrowed and datum.tier != Tier.LISTED


def _place(slot: Slotted, frame: Frame) -> SlotKey:
    """A scatter may have several points at one position, and a box several outliers."""
    is_outlier = slot.stat is not None and slot.stat.key == "outlier"
    may_repeat = is_outlier or (frame.form.kind == "scatter" and not slot.datum.borrowed)
    datum = slot.datum
    own = datum.quantity.key if datum.line else f"{datum.span.line} {datum.quantity.start}"
    return (*slot.place, own if may_repeat else None)


class _Census:
    """What most values of the figure have, and so what one that differs is lacking."""

    def __init__(self, slots: Sequence[Slotted], frame: Frame) -> None:
        self.frame = frame
        placed = [slot for slot in slots if slot.x]
        with_series = Counter(slot.panel for slot in placed if slot.series)
        totals = Counter(slot.panel for slot in placed)
        series = {slot.series.key for slot in placed if slot.series}
        is_open = frame.form.kind == "scatter" or len(series) < 2
        self.needs_series = {p for p in totals if with_series[p] * 2 > totals[p] and not is_open}
        numbers = Counter(slot.panel for slot in placed if slot.x and slot.x.number is not None)
        self.needs_number = {
            p for p in totals if numbers[p] >= MOST * totals[p] and frame.form.kind != "histogram"
        }
        self.is_numbered = {
            p for p in totals if numbers[p] * 2 > totals[p] and not frame.is_categorical
        }
        guesses = {(_place(s, frame), s.datum.quantity.key) for s in placed if _is_guess(s.datum)}
        self.guesses = Counter(place for place, _ in guesses)

    def fault(self, slot: Slotted) -> str | None:
        datum = slot.datum
        if slot.x and datum.line is None:
            return None
        if slot.x is None or (_is_guess(datum) and self.guesses[_place(slot, self.frame)] > 1):
            return NO_POSITION
        is_word = slot.x.number is None and not (
            self.frame.is_categorical and slot.x.text[0].isupper()
        )
        if is_word and slot.panel in self.needs_number and datum.tier != Tier.LISTED:
            return NO_POSITION
        if slot.x.bin and slot.panel in self.is_numbered:
            return SEVERAL_POSITIONS
        if self.frame.form.kind == "box" and slot.stat is None:
            return NO_STATISTIC
        return NO_SERIES if slot.series is None and slot.panel in self.needs_series else None


def _clash(slot: Slotted, holder: Slotted) -> str | None:
    """Commentary that differs from the listing is a claim; a second entry is a fault."""
    datum, first = slot.datum, holder.datum
    is_repeat = datum.quantity.key == first.quantity.key and datum.line is not None
    if is_repeat or slot is holder or slot.x is None:
        return None
    if _is_guess(datum):
        return NO_POSITION if datum.line is first.line else None
    if datum.tier == first.tier == Tier.LISTED or datum.line is first.line:
        where = f"where line {first.span.line} gives {first.quantity.text}"
        return f"is a second value for {slot.x.text}, {where}; remove or correct one"
    return None
