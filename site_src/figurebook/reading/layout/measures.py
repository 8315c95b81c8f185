"""What the values themselves tell of the axes: their units, and the headers of their table."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from figurebook.model.figure import Axis, Point
from figurebook.reading.reconciling.slots import Slotted

Owner = tuple[str | None, str | None]  # a panel and a series
UNTELLING = ("value", "values", "y", "x", "label", "name", "category", "")


@dataclass(frozen=True)
class Measures:
    x_title: str | None = None
    series_title: str | None = None
    units: Mapping[Owner, set[str]] = field(default_factory=dict)
    headers: Mapping[Owner, set[str]] = field(default_factory=dict)

    @classmethod
    def of(cls, slots: Sequence[Slotted], points: Sequence[Point]) -> "Measures":
        units: dict[Owner, set[str]] = defaultdict(set)
        headers: dict[Owner, set[str]] = defaultdict(set)
        for slot, point in zip(slots, points, strict=True):
            units[point.panel, point.series].update(filter(None, [slot.datum.quantity.unit]))
            headers[point.panel, point.series].update(filter(None, [slot.datum.measure]))
        x_title = _only(slot.x.title for slot in slots if slot.x)
        series_title = _only(slot.series.title for slot in slots if slot.series)
        return cls(x_title, series_title, units, headers)

    @property
    def are_tabular(self) -> bool:
        return any(self.headers.values())

    def axis(self, panel: str | None, series: Iterable[str | None]) -> Axis:
        """The title and unit that these series share."""
        owners = [(panel, name) for name in series]
        title = _only(header for owner in owners for header in self.headers.get(owner, ()))
        units = {unit for owner in owners for unit in self.units.get(owner, ())}
        return Axis(title, units.pop() if len(units) == 1 else None)


def _only(titles: Iterable[str | None]) -> str | None:
    distinct = set(titles)
    title = distinct.pop() if len(distinct) == 1 else None
    return title if title and title.lower() not in UNTELLING else None
