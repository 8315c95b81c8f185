"""The values that differ between two builds of one figure."""

import math
from collections.abc import Hashable, Iterator
from itertools import zip_longest

from msgspec.structs import replace

from figurebook.english.wording import clipped
from figurebook.model.changes import SavedPanel, SavedPoint, Snapshot, ValueChange
from figurebook.summary import wording
from figurebook.summary.grouping import grouped, surplus


def value_changes(old: Snapshot, new: Snapshot) -> Iterator[ValueChange]:
    if old.points == new.points:
        return
    lone = _lone_series(old) & _lone_series(new)

    def place(point: SavedPoint) -> Hashable:
        """A labelled point of a scatter plot is still itself when it moves sideways."""
        series = point.panel, point.series
        return series if series in lone else (series, point.x, point.stat)

    before = grouped((old.points[index] for index in unmatched(old, new)), place)
    after = grouped((new.points[index] for index in unmatched(new, old)), place)
    for key in after | before:
        for was, now in zip_longest(before.get(key, []), after.get(key, [])):
            yield _change(old, was, new, now)


def _lone_series(figure: Snapshot) -> set[tuple[str | None, str | None]]:
    series = grouped(figure.points, lambda point: (point.panel, point.series))
    return {
        key
        for key, (first, *rest) in series.items()
        if first.series and not rest and not isinstance(first.x, str)
    }


def unmatched(figure: Snapshot, other: Snapshot) -> Iterator[int]:
    """The indices of the points that `other` lacks, however they are spelled: 0.8 is 0.80."""
    return surplus(map(_without_notation, figure.points), map(_without_notation, other.points))


def _without_notation(point: SavedPoint) -> SavedPoint:
    return replace(point, x_label=None, precision=None, approximate=bool(point.approximate))


def _change(
    old: Snapshot, was: SavedPoint | None, new: Snapshot, now: SavedPoint | None
) -> ValueChange:
    figure, point = next((f, p) for f, p in ((new, now), (old, was)) if p)
    moved = bool(was and now and was.x != now.x)
    labels = (point.panel, point.series, None if moved else _position(figure, point), point.stat)
    difference = None
    if was and now and was.y is not None and now.y is not None and was.y != now.y:
        unit = _unit(new, now)
        if unit == _unit(old, was):
            difference = _signed(now.y - was.y, unit, now.precision or 1)
    return ValueChange(
        where=", ".join(clipped(label) for label in dict.fromkeys(labels) if label),
        old=None if was is None else _amount(old, was, moved),
        new=None if now is None else _amount(new, now, moved),
        difference=difference,
    )


def _signed(step: float, unit: str | None, precision: float) -> str | None:
    size = float(f"{abs(step):.10g}")
    sign = "+" if step > 0 else "−"
    return sign + wording.gap(size, size, unit, precision) if math.isfinite(size) else None


def _panel(figure: Snapshot, point: SavedPoint) -> SavedPanel:
    return next((panel for panel in figure.panels if panel.name == point.panel), SavedPanel())


def _unit(figure: Snapshot, point: SavedPoint) -> str | None:
    panel = _panel(figure, point)
    second = any(each.name == point.series and each.axis == "y2" for each in panel.series)
    return (panel.y2 if second and panel.y2 else panel.y).unit


def _position(figure: Snapshot, point: SavedPoint) -> str:
    label = point.x_label or str(point.x if point.x is not None else "")
    title = _panel(figure, point).x.title
    return label if isinstance(point.x, str) or not title else f"{title} = {label}"


def _amount(figure: Snapshot, point: SavedPoint, moved: bool) -> str:
    """ "~32%", "12–15 ms", or with error bars "7.5 (7.1–7.9)"."""
    unit, precision = _unit(figure, point), point.precision or 1
    limits = [end for end in (point.low, point.high) if end is not None]
    text = wording.between(limits[0], limits[-1], unit, precision) if limits else ""
    if point.y is not None:
        centre = wording.between(point.y, point.y, unit, precision)
        text = f"{centre} ({text})" if text else centre
    about = "~" if point.approximate else ""
    return f"{about}{text} at {_position(figure, point)}" if moved else f"{about}{text}"
