"""Which of the numbers that have no place the user should hear of."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise

from figurebook.english.tokens import Quantity
from figurebook.model.figure import Unplaced
from figurebook.reading.binding.datum import Datum, Tier
from figurebook.reading.frame.axis_clauses import field_side
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.lines import Line
from figurebook.reading.reconciling.slots import Slotted

LIKE = 10  # times, within which a number may be one of a list's values
MOST_COMPARED = 60  # values


def worth_reporting(
    reasons: list[tuple[Datum, str]], placed: list[Slotted]
) -> tuple[Unplaced, ...]:
    """All those of a listing. In prose, those that neither repeat nor add up what is drawn."""
    drawn = [slot.datum for slot in placed]
    shown = {datum.span for datum in drawn if datum.line}
    explained = {d.quantity.key for d in drawn} | {f"{total:.12g}" for total in _totals(placed)}
    giving = {datum.line for datum in drawn}
    others = [d for d, _ in reasons if d.line not in giving and d.tier == Tier.PROSE]
    gaps = _differences(drawn) if others else set()
    strange = Counter(d.line for d in others if d.quantity.key not in explained | gaps)
    least = max(Tier.PROSE, min((datum.tier for datum in drawn), default=Tier.PROSE))
    has_listing = any(datum.tier == Tier.LISTED for datum in drawn)

    def is_lost(datum: Datum) -> bool:
        if datum.tier == Tier.LISTED:
            return bool(datum.labels or datum.measure or datum.omission) or datum.line in giving
        is_new = datum.quantity.key not in explained or bool(datum.labels and not datum.borrowed)
        is_among_values = datum.line in giving or _is_item(datum.line)
        is_told = strange[datum.line] > 1 + has_listing
        return datum.tier <= least and is_new and (is_among_values or is_told)

    ticks = set(_lines_of_ticks(datum for datum, _ in reasons))
    lost = {
        (datum.span, datum.measure): Unplaced(datum.quantity.text, datum.span, reason)
        for datum, reason in reasons
        if datum.span not in shown and is_lost(datum) and datum.line not in ticks
    }
    return tuple(sorted(lost.values(), key=lambda value: (value.span.line, value.span.start)))


def _lines_of_ticks(data: Iterable[Datum]) -> Iterator[Line | None]:
    """Those whose numbers rise evenly from zero: "0  50  100  150"."""
    numbers: dict[Line | None, list[float]] = defaultdict(list)
    for datum in data:
        numbers[datum.line].append(datum.quantity.value)
    for line, own in numbers.items():
        steps = {round(after - before, 9) for before, after in pairwise(own)}
        if len(own) > 3 and own[0] == 0 < own[1] and len(steps) == 1:
            yield line


def passed_over(lines: Sequence[Line], drawn: Sequence[Datum]) -> Iterator[Phrase]:
    """The number of each item that gives no value, in a list where most give one like it."""
    giving = {datum.line: datum.quantity for datum in drawn}
    known = {datum.quantity.key for datum in drawn}
    lists: dict[Line | None, list[Line]] = defaultdict(list)
    for line in lines:
        if line.block.kind == "item" and line.label and not line.block.children:
            lists[line.parent].append(line)
    for items in lists.values():
        values = [giving[line] for line in items if line in giving]
        silent = [line for line in items if line not in giving and not field_side(line)]
        for said in (line.body[0] for line in silent if line.body and len(values) > len(silent)):
            at = next((i for i in range(len(said)) if said.quantity(i)), 0)
            number = said.quantity(at)
            if number and number.key not in known and _is_like(number, values):
                yield said[at : at + 1]


def _is_like(number: Quantity, values: Sequence[Quantity]) -> bool:
    sizes = [abs(value.value) for value in values if value.unit == number.unit]
    return bool(sizes) and min(sizes) / LIKE <= abs(number.value) <= max(sizes) * LIKE


def _differences(drawn: list[Datum]) -> set[str]:
    values = (datum.quantity.value for datum in drawn[:MOST_COMPARED])
    return {f"{abs(a - b):.9g}" for a, b in combinations(values, 2)}


def _is_item(line: Line | None) -> bool:
    return line is not None and (bool(line.label) or line.block.kind != "paragraph")


def _totals(placed: list[Slotted]) -> Iterable[float]:
    """Of each position, and of each series."""
    totals: dict[tuple[str | None, ...], float] = defaultdict(float)
    for slot in placed:
        panel, series, x, _ = slot.place
        totals[panel, x, None] += slot.datum.quantity.value
        totals[panel, None, series] += slot.datum.quantity.value
    return totals.values()
