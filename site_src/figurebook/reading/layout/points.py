"""Slotted values as the model's points, with one spelling for each label."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import cast

from figurebook.english.scanner import scan
from figurebook.english.tokens import Quantity
from figurebook.model.figure import Point, Stat
from figurebook.reading.binding.datum import Tier
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import Label
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.reconciling.slots import Slotted


def points_of(slots: Sequence[Slotted], frame: Frame) -> list[Point]:
    panels = _first_spellings(slot.panel for slot in slots)
    series = _first_spellings(slot.series for slot in slots)
    positions = _first_spellings(slot.x for slot in slots)
    has_panels = len({slot.place[0] for slot in slots}) > 1 or len(frame.panels) > 1
    along: defaultdict[str | None, dict[str, Label]] = defaultdict(dict)
    for slot in slots:
        if slot.x:
            along[slot.place[0]][slot.x.key] = positions[slot.x.key]
    places = {panel: _places(list(labels.values()), frame) for panel, labels in along.items()}
    return [
        _point(
            slot,
            panels[slot.panel.key].text if slot.panel and has_panels else None,
            series[slot.series.key].text if slot.series else None,
            positions[slot.x.key],
            places[slot.place[0]][slot.x.key],
        )
        for slot in slots
        if slot.x
    ]


def _first_spellings(labels: Iterable[Label | None]) -> dict[str, Label]:
    spellings: dict[str, Label] = {}
    for label in filter(None, labels):
        spellings.setdefault(label.key, label)
    return spellings


def _point(
    slot: Slotted, panel: str | None, series: str | None, position: Label, x: float | str
) -> Point:
    datum, quantity = slot.datum, slot.datum.quantity
    low, high = datum.bounds or _ends(quantity.value, quantity.high, quantity.error)
    return Point(
        panel=panel,
        series=series,
        x=x,
        x_text=position.text,
        y=quantity.value if quantity.high is None else None,
        low=low,
        high=high,
        stat=cast(Stat, slot.stat.text) if slot.stat else None,
        precision=quantity.precision,
        approximate=quantity.approximate,
        span=datum.span if datum.line else None,
        line=datum.span.line,
        bin=position.bin,
        basis="file" if not datum.line else "listed" if datum.tier == Tier.LISTED else "prose",
    )


def _ends(
    value: float, high: float | None, error: float | None
) -> tuple[float | None, float | None]:
    if high is not None:
        return min(value, high), max(value, high)
    if error is not None:
        return float(f"{value - error:.12g}"), float(f"{value + error:.12g}")
    return None, None


def _places(labels: list[Label], frame: Frame) -> dict[str, float | str]:
    """Numbers if every position is one, dates if every position is one, and otherwise labels."""
    numbers = [
        label.number if label.number is not None else _numbered(label, labels, frame)
        for label in labels
    ]
    if None not in numbers and len(set(numbers)) == len(numbers) and not _are_names(labels, frame):
        return {
            label.key: number
            for label, number in zip(labels, numbers, strict=True)
            if number is not None
        }
    if all(label.iso for label in labels):
        return {label.key: label.iso or "" for label in labels}
    return {label.key: label.text for label in labels}


def _are_names(labels: list[Label], frame: Frame) -> bool:
    """Bars called "7B" and "70B", or the versions 3.9 and 3.10."""
    texts = [label.text for label in labels]
    if any(a.endswith(".9") and b == a[:-1] + "10" for a, b in pairwise(texts)):
        return True
    if (
        len(
            {
                token.unit
                for text in texts
                for token in scan(text)[:1]
                if isinstance(token, Quantity)
            }
            - {None}
        )
        > 1
    ):
        return True  # "500 ms" and "2 s"
    has_sizes = any(text[-1] in "KMB" and text[-2:-1].isdigit() for text in texts)
    return frame.is_categorical and has_sizes


def _numbered(label: Label, labels: list[Label], frame: Frame) -> float | None:
    """Along a line, "Batch 1" and "Batch 2" are 1 and 2."""
    phrase = Phrase.plain(label.text)
    is_numbered = len(phrase) == 2 and len(phrase.quantities) == 1
    if frame.is_categorical or not is_numbered or phrase.quantities[0].high:
        return None
    first = Phrase.plain(labels[0].text)
    shares_noun = len(first) == 1 or any(
        key[:3] == other[:3] for key in phrase.keys for other in first.keys if key.isalpha()
    )
    return phrase.quantities[0].value if shares_noun else None
