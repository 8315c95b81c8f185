"""What each kind of fact is given, and what it returns."""

from collections.abc import Sequence

from msgspec import Struct

from figurebook.english.names import name_key
from figurebook.english.wording import sentence
from figurebook.summary import wording
from figurebook.summary.measures import Measure
from figurebook.summary.values import Value


class Fact(Struct, frozen=True):
    """A label is the subject only of a verb in the past tense, which suits "Oslo" and "Adults"."""

    kind: str
    text: str
    weight: float  # from 0 to 1: how much it tells
    leader: str = ""  # the series or category that ranks first


class Field(Struct, frozen=True):
    """A figure's values of one measure, over all its panels."""

    measure: Measure
    values: tuple[Value, ...]
    partial: bool  # the figure shows more than is stated
    panels: int  # in the whole figure

    @property
    def low_wins(self) -> bool:
        """The parts of a whole are no rivals: of them, the largest is the news."""
        first = self.values[0]
        return self.measure.better == "low" and not (first.panel.stacked or first.mark == "pie")

    @property
    def in_one_panel(self) -> bool:
        return len({value.point.panel for value in self.values}) == 1

    def sentence(self, clause: str) -> str:
        """A sentence about the whole field, which may be only one of the figure's panels."""
        if self.in_one_panel:
            return self.sentence_about(self.values[0], clause)
        return f"{sentence(clause)}."

    def inside(self, value: Value) -> str:
        """ " in Oslo", unless the panel is the only one or is named after its measure."""
        telling = self.panels > 1 and name_key(value.panel_name) not in (
            "",
            name_key(self.measure.name),
        )
        return f" in {value.panel_name}" if telling else ""

    def sentence_about(self, value: Value, clause: str) -> str:
        """A sentence that holds in the value's panel, which it names if there are several."""
        if not self.inside(value):
            return f"{sentence(clause)}."
        name = value.panel_name
        return f"In {name if 'panel' in name.lower() else f'the {name} panel'}, {clause}."


def is_exact(values: Sequence[Value]) -> bool:
    return all(value.low == value.high for value in values)


def in_order(values: Sequence[Value]) -> list[Value]:
    return sorted(values, key=lambda value: value.cell.place)


def distance(first: Value, second: Value) -> float:
    """To no more than two digits beyond the coarser value: 0.24 less 0.000001 is 0.24."""
    coarse, fine = sorted((first.point.precision, second.point.precision), reverse=True)
    step = max(fine, coarse / 100)
    size = abs(first.low - second.low)
    rounded = round(size / step) * step if step > fine else size
    return float(f"{rounded or size:.10g}")


def margin(pairs: Sequence[tuple[Value, Value]]) -> str:
    """How far apart each pair is: "3 points", or "about 2–5 ms"."""
    sizes = [distance(*pair) for pair in pairs]
    points = [value.point for pair in pairs for value in pair]
    precision = max(point.precision for point in points)
    gap = wording.gap(min(sizes), max(sizes), pairs[0][0].measure.unit, precision)
    return f"about {gap}" if any(point.approximate for point in points) else gap


def relative(first: Value, second: Value) -> float:
    """Their distance as a part of the larger, from 0 to 1."""
    return min(1, distance(first, second) / (max(abs(first.low), abs(second.low)) or 1))
