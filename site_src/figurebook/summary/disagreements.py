"""Values that several figures state: the same measure, series and position."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from msgspec import Struct

from figurebook.english.names import name_key
from figurebook.model.summary import Disagreement, Version
from figurebook.summary.grouping import grouped
from figurebook.summary.measures import common_measure
from figurebook.summary.names import Names
from figurebook.summary.values import Sheet, Value

APPROXIMATE = 0.02  # of its size: how far "about 50" may be from 50


class Overlap(Struct, frozen=True):
    """One place, with the value that each figure gives it."""

    values: dict[str, Value]  # by slug
    spread: float  # as a part of the largest value; 0 when they agree


def overlaps(sheets: Sequence[Sheet], names: Names) -> list[Overlap]:
    index: dict[Hashable, dict[str, Value]] = {}
    for sheet in sheets:
        for place, value in _places(sheet, names):
            index.setdefault(place, {})[sheet.slug] = value
    return [Overlap(own, _spread(list(own.values()))) for own in index.values() if len(own) > 1]


def disagreements(found: Sequence[Overlap]) -> tuple[Disagreement, ...]:
    apart = sorted((overlap for overlap in found if overlap.spread), key=lambda o: -o.spread)
    return tuple(map(_disagreement, apart))


def _disagreement(overlap: Overlap) -> Disagreement:
    values = overlap.values
    common = common_measure(value.measure for value in values.values())
    rising = sorted(values, key=lambda slug: values[slug].low * values[slug].measure.size)
    stating = grouped(rising, lambda slug: values[slug].converted(common)).items()
    versions = tuple(
        Version(values[slugs[0]].amount_in(common), stated, tuple(slugs))
        for stated, slugs in stating
    )
    return Disagreement(common.name, next(iter(values.values())).where(), versions)


def _places(sheet: Sheet, names: Names) -> Iterator[tuple[Hashable, Value]]:
    """Leaves out a place that has several values in this one figure."""
    for key, values in grouped(sheet.values, lambda value: value.measure.key).items():
        if key:
            panels = len({value.point.panel for value in values}) > 1
            for place, own in grouped(values, partial(_place, names, panels)).items():
                if place and len(own) == 1:
                    yield (key, place), own[0]


def _place(names: Names, panels: bool, value: Value) -> Hashable:
    """The same for a chart and its transpose. None without a name that identifies the value."""
    point = value.point
    labels = [label for label in (point.series, point.panel if panels else None) if label]
    labels = [label for label in labels if name_key(label) != name_key(value.measure.name)]
    position: Hashable = None
    if value.is_dated and isinstance(point.x, str) and not point.x_text.isdigit():
        position = point.x
    elif value.is_dated or isinstance(point.x, str):
        labels.append(point.x_text)
    else:
        position = (name_key(value.along.label), point.x, point.bin)
    if any(map(names.is_placeholder, labels)) or not any(map(names.links, labels)):
        return None
    return frozenset(map(names.key, labels)), position, point.stat


def _spread(values: Sequence[Value]) -> float:
    """Values agree when the coarsest could be a rounding of each of the others."""
    top = max(value.low * value.measure.size for value in values)
    bottom = min(value.high * value.measure.size for value in values)
    size = max(abs(top), abs(bottom))
    rounding = max(value.point.precision * value.measure.size / 2 for value in values)
    vague = APPROXIMATE * size if any(value.point.approximate for value in values) else 0
    slack = max(rounding, vague) * (1 + 1e-9)
    return (top - bottom) / size if top - bottom > slack else 0
