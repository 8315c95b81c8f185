"""Rows and columns that are worked out from the others: the label says so, and the sums agree."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, permutations, takewhile
from statistics import fmean, median

from msgspec.structs import replace

from figurebook.english.dates import MONTH_KEYS
from figurebook.english.lexicon import words
from figurebook.english.tokens import Quantity
from figurebook.reading.binding.datum import Datum, Omission
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import Label, nouns_of

TOTALS = words("total totals subtotal sum")
AVERAGES = words("average avg avg. mean median")
CHANGES = words("change difference diff δ delta gap gain net growth yoy cumulative")
PLAIN = TOTALS | AVERAGES | words("grand overall all")
Siblings = dict[str, Quantity]  # the values that share all other labels, by their label's key


def with_derived_left_out(data: Sequence[Datum], frame: Frame) -> list[Datum]:
    labels = {(x.layer, x.key): (x, d.line) for d in data for x in d.labels if x.channel == "name"}
    reasons = {}
    for (layer, key), (label, line) in labels.items():
        nouns = nouns_of(label.text)
        is_drawn = line is None and not (nouns <= PLAIN | CHANGES and layer == "columns")
        is_drawn = is_drawn or bool(nouns & CHANGES & frame.subject_words)
        if nouns & (TOTALS | AVERAGES | CHANGES) and not is_drawn:
            rows = [row for row in _rows(data, layer) if key in row]
            reasons[layer, key] = _why(label, rows, _others(labels, layer), is_text=bool(line))

    def judged(datum: Datum) -> Datum:
        said = ((x, reasons.get((x.layer, x.key))) for x in datum.labels)
        found = next(
            (Omission("left out", f"“{x.text}” is left out, as {why}.") for x, why in said if why),
            None,
        )
        return replace(datum, omission=found) if found else datum

    return [judged(datum) for datum in data] if any(reasons.values()) else list(data)


def _others(labels: Mapping[tuple[str, str], tuple[Label, object]], layer: str) -> set[str]:
    """The keys of a layer's other totals and averages, which are no parts of a sum."""
    return {
        key for (at, key), (x, _) in labels.items() if at == layer and nouns_of(x.text) & TOTALS
    }


def _rows(data: Sequence[Datum], layer: str) -> list[Siblings]:
    rows: dict[tuple[str, ...], Siblings] = defaultdict(dict)
    for datum in data:
        own = next((label for label in datum.labels if label.layer == layer), None)
        if own and not datum.omission:
            rows[tuple(x.key for x in datum.labels if x is not own)][own.key] = datum.quantity
    return list(rows.values())


def _why(label: Label, rows: list[Siblings], totals: set[str], is_text: bool) -> str | None:
    nouns, key = nouns_of(label.text), label.key
    parts = [
        [q for other, q in row.items() if other != key and other not in totals] for row in rows
    ]
    pairs = list(zip((row[key] for row in rows), parts, strict=True))
    if nouns & TOTALS and _mostly(_is_sum(row, key, totals) for row in rows):
        return "a total"
    if nouns & AVERAGES and _mostly(_is_average(value, others) for value, others in pairs):
        return "an average"
    if nouns & CHANGES and (_mostly(_is_gap(*pair) for pair in pairs) or _is_step(rows, key)):
        return "it is worked out from the others"
    is_row = is_text and nouns <= PLAIN and (len(rows) == 1 or label.layer.startswith("rows"))
    if is_row and rows and all(map(_is_position, rows[0].keys() - totals - {key})):
        return "it is no position"
    exceeds = (
        len(others) > 1 and value.value > max(q.value for q in others) for value, others in pairs
    )
    return "a total" if is_row and nouns & TOTALS and _mostly(exceeds) else None


def _is_position(key: str) -> bool:
    return key[:1].isdigit() or key.partition(" ")[0] in MONTH_KEYS


def _mostly(outcomes: Iterable[bool]) -> bool:
    counts = Counter(outcomes)
    return counts[True] > counts[False]


def _agrees(stated: Quantity, number: float, roundings: int = 1) -> bool:
    """Within the rounding of the numbers that it was worked out from, if that is a small part."""
    slack = min(stated.precision * roundings / 2, max(stated.precision / 2, abs(stated.value) / 20))
    return abs(stated.value - number) <= slack * 1.0001


def _is_sum(row: Siblings, key: str, totals: set[str]) -> bool:
    """Of all the others, or of those since the last subtotal."""
    above = list(takewhile(key.__ne__, row))
    since = list(takewhile(lambda other: other not in totals, reversed(above)))
    options = ([other for other in row if other not in totals], since)
    return any(
        len(keys) > 1 and _agrees(row[key], sum(row[k].value for k in keys), len(keys))
        for keys in options
    )


def _is_average(stated: Quantity, others: list[Quantity]) -> bool:
    values = [other.value for other in others]
    return len(values) > 2 and any(_agrees(stated, mean(values), 2) for mean in (fmean, median))


def _is_gap(stated: Quantity, others: list[Quantity]) -> bool:
    return any(_is_change(stated, a.value, b.value) for a, b in permutations(others[:12], 2))


def _is_change(stated: Quantity, before: float, after: float) -> bool:
    percent = 100 * (after / before - 1) if before else math.inf
    return _agrees(stated, after - before, 2) or _agrees(stated, percent, 2)


def _is_step(rows: list[Siblings], key: str) -> bool:
    """Whether it is another column's running sum, or its change since the last or the first row."""

    def follows(other: str) -> bool:
        values = [row[other].value for row in rows]
        own = [row[key] for row in rows]
        return (
            _mostly(map(_is_change, own[1:], values, values[1:]))
            or _mostly(
                _is_change(q, values[0], value)
                for q, value in zip(own[1:], values[1:], strict=True)
            )
            or _mostly(map(_agrees, own[1:], list(accumulate(values))[1:]))
        )

    return any(map(follows, set.intersection(*map(set, rows)) - {key})) if rows else False
