"""What an axis measures, and which units are the same quantity."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from figurebook.english.names import name_key
from figurebook.english.wording import clipped
from figurebook.model.figure import Axis, Better, Figure
from figurebook.summary import wording
from figurebook.summary.names import Names, words
from figurebook.summary.vocabulary import VAGUE_MEASURES

# "(ms)", "[log scale]"
BRACKETS = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]")
# Says how to read the axis, not what is on it: "lower is better", "log scale", "↓"
ASIDE = re.compile(r"[,;]?\s*(\b\w+ is better|\blog(arithmic)?[ -]scale|[↑↓])", re.IGNORECASE)

PERCENT = ("%", "percent", "per cent")
_PREFIXES = {"n": 1e-9, "μ": 1e-6, "µ": 1e-6, "m": 1e-3, "": 1, "k": 1e3, "M": 1e6, "G": 1e9}
_SPELLINGS = {
    ("%", 1): PERCENT,
    ("s", 1e-3): ("milliseconds",),
    ("s", 1): ("sec", "seconds"),
    ("s", 60): ("min", "minutes"),
    ("s", 3600): ("h", "hr", "hours"),
    ("Wh", 1e12): ("TWh",),
    ("m", 1e-2): ("cm",),
}
# Each unit's base unit, and how many of those it is.
UNITS: dict[str, tuple[str, float]] = {
    prefix + base: (base, size)
    for base in ("s", "m", "g", "W", "Wh", "J", "Hz", "V", "Pa", "L")
    for prefix, size in _PREFIXES.items()
} | {unit: base for base, units in _SPELLINGS.items() for unit in units}


class Measure(Struct, frozen=True):
    """`key` is equal for measures that may share a scale, and None for one that says too little."""

    name: str  # "Accuracy"; empty when the axis has no title
    unit: str | None
    key: tuple[str, str] | None
    size: float = 1  # of the unit, in the key's base unit
    fraction: bool = False
    better: Better | None = None

    @property
    def label(self) -> str:
        if self.name and self.unit and self.unit not in self.name:
            return f"{self.name} ({self.unit})"
        return self.name or self.unit or ""

    @property
    def noun(self) -> str:
        return wording.in_sentence(self.name) or "value"

    def written(self, low: float, high: float, precision: float) -> str:
        """A value or a range. A year gets no thousands separator."""
        return wording.between(low, high, self.unit, precision, year="year" in words(self.name))


class Measures:
    """Names the measures of one report.

    Values from 0 to 1 are taken for fractions only where another figure gives the same measure
    as a percentage, and one too large to be a fraction itself.
    """

    def __init__(self, figures: Iterable[Figure], names: Names) -> None:
        self._names = names
        self._percentages = {
            names.key(_without_unit(axis))
            for figure in figures
            for panel in figure.panels
            for axis in (panel.y, panel.y2)
            if axis
            and axis.unit in PERCENT
            and not _within_one(axis, [p.y for p in figure.points if p.panel == panel.name])
        }

    def of(self, axis: Axis, values: Sequence[float]) -> Measure:
        name = _without_unit(axis)
        key = self._names.key(name)
        unit = None if axis.unit == "fraction" else axis.unit
        fraction = not unit and key in self._percentages and _within_one(axis, values)
        base, size = ("%", 100) if fraction else UNITS.get(unit or "", (unit or "", 1))
        vague = VAGUE_MEASURES.issuperset(words(name))
        return Measure(
            clipped(name), unit, None if vague else (key, base), size, fraction, axis.better
        )


def common_measure(measures: Iterable[Measure]) -> Measure:
    """Of the spellings of one measure, the usual one. A percentage comes before a fraction."""
    counts = Counter(measures)
    return max(counts, key=lambda measure: (not measure.fraction, counts[measure]))


def _within_one(axis: Axis, values: Sequence[float | None]) -> bool:
    """An axis of fractions is often drawn a little past 1."""
    stated = all(0 <= value <= 1 for value in values if value is not None)
    return stated and (axis.high is None or axis.high <= 1.2)


def _without_unit(axis: Axis) -> str:
    """ "Latency" for "Latency (ms)". Other brackets stay, since "Yield (Δ%)" is not a yield."""
    title, unit = axis.title or "", axis.unit
    spelt = {"", *map(name_key, PERCENT if unit in PERCENT else [unit or "fraction"])}

    def keep(match: re.Match[str]) -> str:
        rest = [
            p.strip() for p in match[1].split(",") if name_key(p.removeprefix("in ")) not in spelt
        ]
        return match[0].replace(match[1], ", ".join(rest)) if rest else ""

    name = BRACKETS.sub(keep, ASIDE.sub("", title)).strip()
    for joint in (" in ", ", ", " / ", " ") if unit else ():
        name = name.removesuffix(f"{joint}{unit}")
    return name
