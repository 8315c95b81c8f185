"""The panels, series and categories that have a new name. Each is one change, not one a value."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from figurebook.model.changes import DetailChange, SavedPanel, SavedPoint, Snapshot
from figurebook.summary.grouping import grouped

RenamedField = Literal["panel", "series", "x"]
NewNames = dict[str | None, str | None]  # the new by the old

NOUNS: dict[RenamedField, str] = {"panel": "a panel", "series": "a series", "x": "a category"}


def with_new_names(old: Snapshot, new: Snapshot) -> tuple[Snapshot, list[DetailChange]]:
    """The old figure as the new one would name its parts, and the names that changed."""
    names = {label: dict(_renamed(old, new, label)) for label in NOUNS}
    changes = [
        DetailChange(f"name of {noun}", was or "", now or "")
        for label, noun in NOUNS.items()
        for was, now in names[label].items()
    ]
    panels = tuple(_panel(panel, names) for panel in old.panels)
    points = tuple(_point(point, names) for point in old.points)
    return replace(old, panels=panels, points=points), changes


def _renamed(
    old: Snapshot, new: Snapshot, label: RenamedField
) -> Iterator[tuple[str | None, str | None]]:
    """A name that is gone and one that is new are the same if most of their values are."""
    before, after = _values_by(old, label), _values_by(new, label)
    arrivals = {name: values for name, values in after.items() if name not in before}
    for name, values in before.items():
        if name not in after and arrivals:
            shares = {each: _share(values, theirs) for each, theirs in arrivals.items()}
            if shares[best := max(shares, key=shares.__getitem__)] > 0.5:
                del arrivals[best]
                yield name, best


def _values_by(figure: Snapshot, label: RenamedField) -> dict[str | None, Counter[object]]:
    named = (point for point in figure.points if label != "x" or isinstance(point.x, str))
    groups = grouped(named, lambda point: getattr(point, label))
    return {name: Counter((p.y, p.low, p.high) for p in points) for name, points in groups.items()}


def _share(first: Counter[object], second: Counter[object]) -> float:
    return (first & second).total() / max(first.total(), second.total())


def _panel(panel: SavedPanel, names: dict[RenamedField, NewNames]) -> SavedPanel:
    series = tuple(replace(s, name=names["series"].get(s.name, s.name)) for s in panel.series)
    return replace(panel, name=names["panel"].get(panel.name, panel.name), series=series)


def _point(point: SavedPoint, names: dict[RenamedField, NewNames]) -> SavedPoint:
    labels = {label: getattr(point, label) for label in NOUNS}
    return replace(point, **{label: names[label].get(was, was) for label, was in labels.items()})
