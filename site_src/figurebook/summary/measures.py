"""The figures that share a measure, with their values in one unit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import mode

from msgspec import Struct
from msgspec.structs import replace

from figurebook.arithmetic.agreement import ends
from figurebook.charts.arrange import is_drawable
from figurebook.charts.numbers import stat_names
from figurebook.english.units import Unit, converted, factor, spelled_unit
from figurebook.english.wording import clipped, sentence
from figurebook.model.digest import Sample
from figurebook.model.entry import Entry
from figurebook.model.figure import Panel, Point
from figurebook.model.summary import Dot, SharedMeasure, Strip
from figurebook.summary import wording
from figurebook.summary.grouping import grouped
from figurebook.summary.names import Aliases, anchor, words
from figurebook.summary.vocabulary import VAGUE_MEASURES

MOST_STRIPS = 20
MOST_DOTS = 160
PERCENT, FRACTIONS = Unit("%"), Unit("%", 100)
BASE_UNITS = ("m", "g", "W", "Wh", "J", "Hz", "V", "Pa", "L")


class ScaledSample(Struct, frozen=True, eq=False):
    """A figure's sample, in the unit that the report uses for its measure."""

    entry: Entry
    sample: Sample
    name: str
    unit: Unit
    factor: float = 1
    anchor: str = ""  # of its measure; none, if that says too little to be shared

    @property
    def slug(self) -> str:
        return self.entry.source.slug

    @property
    def panel(self) -> Panel:
        return self.entry.figure.panels[self.sample.panel]

    @property
    def points(self) -> list[Point]:
        return [self.entry.figure.points[index] for index in self.sample.points]

    def amount(self, point: Point) -> str:
        return wording.amount(point, self.name, self.unit, self.factor)

    def stated(self, point: Point) -> str:
        """ "52% (stated as 0.52)", or the plain amount if it is in that unit already."""
        if self.factor == 1:
            return self.amount(point)
        own = wording.amount(point, self.name, _unit(self.sample))
        return f"{self.amount(point)} (stated as {own})"

    def where(self, point: Point) -> str:
        """Its panel, series, position and statistic."""
        stat = stat_names(self.points).get(point.stat) if point.stat else ""
        labels = (point.panel, point.series, wording.position(point, self.panel.x), stat)
        return ", ".join(clipped(label) for label in dict.fromkeys(labels) if label)


def _unit(sample: Sample) -> Unit:
    return Unit(sample.unit or None, sample.multiplier)


def scaled_samples(entries: Sequence[Entry], aliases: Aliases) -> list[ScaledSample]:
    """In reading order."""
    own = [ScaledSample(e, s, s.name, _unit(s)) for e in entries for s in e.digest.samples]
    scaled: dict[ScaledSample, ScaledSample] = {}
    for key, samples in grouped(own, lambda each: aliases.key(each.name)).items():
        if len(samples) > 1 and not VAGUE_MEASURES.issuperset(words(samples[0].name)):
            scaled |= _in_common_units(key, samples)
    return [scaled.get(each, each) for each in own]


def _in_common_units(key: str, samples: list[ScaledSample]) -> dict[ScaledSample, ScaledSample]:
    """Each goes into the commonest of the units into which it converts."""
    percentages = [each.sample for each in samples if each.unit == PERCENT]
    # Beside percentages below 1, a bare 0.5 may as well be one of them.
    doubts = ("no", "perhaps") if any(each.low <= 1 for each in percentages) else ("no",)
    units = {
        each: FRACTIONS if percentages and each.sample.fractions not in doubts else each.unit
        for each in samples
    }
    counts = Counter(units.values())
    usual = sorted(counts, key=lambda unit: (unit == FRACTIONS, -counts[unit]))
    name, scales = mode(each.name for each in samples), {}
    for unit in counts:
        kin = (to for to in usual if bool(to.symbol) == bool(unit.symbol) and factor(unit, to))
        common = next(kin)
        scales[unit] = (
            common,
            factor(unit, common) or 1,
            anchor("measure", f"{key} {_base(common)}"),
        )
    return {
        each: ScaledSample(each.entry, each.sample, name, *scales[units[each]]) for each in units
    }


def _base(unit: Unit) -> str:
    """ "s" for any time, and "g" for "kg"."""
    symbol = unit.symbol or ""
    bases = ("s", *(base for base in BASE_UNITS if symbol.endswith(base))) if symbol else ()
    return next((base for base in bases if factor(unit, Unit(base))), spelled_unit(unit) or "")


def by_measure(samples: Sequence[ScaledSample]) -> list[list[ScaledSample]]:
    """The samples of each measure that figures share, the most widely shared first."""
    measures = grouped((each for each in samples if each.anchor), lambda each: each.anchor).values()
    counted = [(len({each.slug for each in own}), own) for own in measures]
    return [own for count, own in sorted(counted, key=lambda pair: -pair[0]) if count > 1]


def shared_measure(samples: Sequence[ScaledSample]) -> SharedMeasure:
    """Its chart stays legible and light, however many values there are."""
    first, figures = samples[0], list(grouped(samples, lambda each: each.slug).values())
    title = sentence(wording.measure_title(first.name, first.unit))
    strips = tuple(map(_strip, figures))
    shown = strips[:MOST_STRIPS]
    most = MOST_DOTS // (1 if sum(strip.count for strip in shown) <= MOST_DOTS else len(shown))
    dotted = (
        replace(s, dots=tuple(_dots(own, most))) for s, own in zip(shown, figures, strict=False)
    )
    strips = (*dotted, *strips[MOST_STRIPS:])
    return SharedMeasure(first.name, title, first.anchor, _range(samples), strips)


def _range(samples: Sequence[ScaledSample]) -> str:
    low = min(converted(each.sample.low, each.factor) for each in samples)
    high = max(converted(each.sample.high, each.factor) for each in samples)
    precision = max(each.sample.precision * each.factor for each in samples)
    return wording.span(low, high, precision, samples[0].name, samples[0].unit)


def _strip(samples: Sequence[ScaledSample]) -> Strip:
    others = (
        spelled_unit(_unit(each.sample)) or _bare(each) for each in samples if each.factor != 1
    )
    count, first = sum(len(each.sample.points) for each in samples), samples[0]
    return Strip(first.slug, wording.named(first.entry), count, _range(samples), next(others, None))


def _bare(sample: ScaledSample) -> str:
    return "fractions" if sample.unit == PERCENT else "plain numbers"


def _dots(samples: Sequence[ScaledSample], most: int) -> Iterator[Dot]:
    """At even ranks, the lowest and highest among them."""
    values = [(each, point) for each in samples for point in each.points if is_drawable(point)]
    values.sort(key=lambda value: sum(ends(value[1])) * value[0].factor)
    ranks = {round(step * (len(values) - 1) / (most - 1)) for step in range(most) if values}
    for rank in sorted(ranks):
        each, point = values[rank]
        low, high = (converted(end, each.factor) for end in ends(point))
        yield Dot(low, high, f"{each.where(point)}: {each.stated(point)}")
