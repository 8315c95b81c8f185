"""Entries of a listing that gave no value, though they open with a number: "Oven: >2000 W"."""

from collections.abc import Iterator, Sequence

from figurebook.model.figure import Unplaced
from figurebook.reading.binding.datum import Tier
from figurebook.reading.description import Description
from figurebook.reading.reconciling.slots import Slotted

UNLIKE = "is only a bound, or is not in the unit of the values beside it; write it as they are"


def skipped(placed: Sequence[Slotted], description: Description) -> Iterator[Unplaced]:
    read = {slot.datum.line for slot in placed}
    entries = (slot.datum.line for slot in placed if slot.datum.tier == Tier.LISTED)
    lists = {line.parent for line in entries if line and line.label}
    for line in description.lines:
        is_listed = line.parent in lists and line.part == "body" and bool(line.body)
        if not is_listed or line in read or not description.headings[line].labels:
            continue
        said = line.body[0]
        if said.key(0) in ("<", ">", "≤", "≥") and said.quantity(1):
            yield Unplaced(said[:2].text, said[:2].span, UNLIKE)
        elif (number := said.quantity(0)) and number.unit and len(said.stripped()) == 1:
            yield Unplaced(number.text, said[:1].span, UNLIKE)
