"""What the figures say together. A figure is named by its slug; lists put the weightiest first."""

from typing import Literal

from msgspec import Struct, field

Role = Literal["series", "category", "panel"]
Topic = Literal["figure", "names", "measures", "disagreements", "trust"]


class Finding(Struct, frozen=True):
    """One sentence, whose evidence is a figure or the part of the summary named `anchor`."""

    text: str
    weight: float
    topic: Topic
    slugs: tuple[str, ...] = ()
    anchor: str = ""


class Profile(Struct, frozen=True):
    """One figure at a glance."""

    slug: str
    measures: tuple[str, ...]
    ranges: tuple[str, ...]  # one for each measure: "29–73%"
    highest: float | None  # of the first measure, to sort by
    series: int
    values: int
    missing: int  # places on the chart for which no value is stated
    unplaced: int
    supported: int
    contradicted: int
    unverifiable: int
    accepted: int  # contradictions that may stand, which `contradicted` leaves out

    @property
    def absent(self) -> int:
        """The least that the chart lacks, since a value not placed may be one that is missing."""
        return max(self.missing, self.unplaced)


class Statement(Struct, frozen=True):
    """A value in words: where it stands, and how much it is."""

    where: str
    amount: str


class Appearance(Struct, frozen=True):
    """A name's values of one measure in one figure."""

    slug: str
    role: Role
    written: str
    measure: str = ""  # "Rainfall (mm)"
    noun: str = ""  # "rainfall"
    range: str = ""
    values: tuple[Statement, ...] = ()


class SharedName(Struct, frozen=True):
    name: str
    anchor: str
    slugs: tuple[str, ...]
    appearances: tuple[Appearance, ...]
    measures: int  # how many different measures it stands under


class Mention(Struct, frozen=True):
    name: str
    slugs: tuple[str, ...]


class LookAlike(Struct, frozen=True):
    """A name such as "Oslo (west)", whose parts are names in other figures. They are not joined."""

    whole: Mention
    parts: tuple[Mention, ...]


class Mark(Struct, frozen=True):
    """A value, or the two ends of one that is stated as a range."""

    low: float
    high: float
    label: str


class Strip(Struct, frozen=True):
    """One figure's values of a shared measure, in the common unit and from low to high."""

    slug: str
    title: str
    count: int
    range: str
    converted_from: str | None  # "fractions", or a unit
    marks: tuple[Mark, ...]
    highest: str  # the series or category that alone has the highest value, or ""


class MeasurePlot(Struct, frozen=True, tag=True):
    key: str
    measure: str
    strips: tuple[Strip, ...]
    left_out: int  # figures for which there is no room


class Tally(Struct, frozen=True):
    slug: str
    title: str
    contradicted: int
    supported: int
    unverifiable: int


class VerdictPlot(Struct, frozen=True, tag=True):
    key: str
    tallies: tuple[Tally, ...]
    left_out: int


Plot = MeasurePlot | VerdictPlot


class Comparison(Struct, frozen=True):
    """The figures that share a measure. Its plot's key is its `anchor`."""

    name: str
    measure: str  # with the common unit
    anchor: str
    range: str
    strips: tuple[Strip, ...]


class Version(Struct, frozen=True):
    amount: str  # in the common unit
    stated: str  # the same, with any conversion: "52% (stated as 0.52)"
    slugs: tuple[str, ...]


class Disagreement(Struct, frozen=True):
    """One measure, series and position, to which figures give different values."""

    measure: str
    where: str
    versions: tuple[Version, ...]  # from low to high


class Related(Struct, frozen=True):
    slug: str
    reason: str


class Summary(Struct, frozen=True, kw_only=True):
    findings: tuple[Finding, ...] = ()
    facts: dict[str, str] = field(default_factory=dict)  # each figure's main fact, if it has one
    related: dict[str, tuple[Related, ...]] = field(default_factory=dict)  # only those with any
    profiles: tuple[Profile, ...] = ()  # in reading order
    names: tuple[SharedName, ...] = ()
    look_alikes: tuple[LookAlike, ...] = ()
    comparisons: tuple[Comparison, ...] = ()
    disagreements: tuple[Disagreement, ...] = ()
    gaps: tuple[Profile, ...] = ()  # the figures with values missing or not placed
    plots: tuple[Plot, ...] = ()
