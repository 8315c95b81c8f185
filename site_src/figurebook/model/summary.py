"""What the figures say together. A figure is named by its slug; lists put the weightiest first."""

from typing import Literal

from msgspec import Struct, field

from figurebook.model.digest import Appearance
from figurebook.model.figure import Better, Figure

FindingTopic = Literal["figure", "conditions", "names", "measures", "disagreements", "trust"]


class Finding(Struct, frozen=True):
    """One sentence, whose evidence is a figure or the part of the summary named `anchor`."""

    text: str
    weight: float
    topic: FindingTopic
    slugs: tuple[str, ...] = ()
    anchor: str = ""


class Profile(Struct, frozen=True):
    """One figure at a glance."""

    slug: str
    ranges: dict[str, str]  # by measure: "29–73%"
    highest: float | None  # of the first measure, to sort by
    series: int
    values: int
    supported: int
    contradicted: int  # without those that are accepted
    incomplete: str  # why, or ""


class SharedName(Struct, frozen=True):
    name: str
    anchor: str
    slugs: tuple[str, ...]
    appearances: dict[str, tuple[Appearance, ...]]  # by slug, in the first of those figures


class LookAlike(Struct, frozen=True):
    """A name such as "Oslo (west)", whose parts are names in other figures. They are not joined."""

    whole: str
    parts: tuple[str, ...]
    slugs: tuple[str, ...]  # a figure for each


class Condition(Struct, frozen=True):
    """One line of a scoreboard."""

    slug: str
    where: str  # beyond its title: a setting, a panel, a series or position
    measure: str  # without its unit, which each amount has
    amounts: tuple[str, ...]  # one for each of the scoreboard's names; "" where it has none
    better: Better | None
    leaders: tuple[str, ...]
    partial: bool  # the figure has values that are not stated


class Scoreboard(Struct, frozen=True):
    """The same names, measured under several conditions."""

    anchor: str
    names: tuple[str, ...]
    slugs: tuple[str, ...]
    conditions: tuple[Condition, ...]
    left_out: int  # conditions for which there is no room


class SummaryPlot(Struct, frozen=True):
    key: str
    figure: Figure  # with a panel for each condition


class Dot(Struct, frozen=True):
    """A value, or the two ends of one that is stated as a range."""

    low: float
    high: float
    label: str


class Strip(Struct, frozen=True):
    """One figure's values of a shared measure, in the common unit."""

    slug: str
    name: str  # as a sentence names the figure
    count: int
    range: str
    converted_from: str | None  # "fractions", or a unit
    dots: tuple[Dot, ...] = ()  # from low to high; only in the strips that are drawn


class SharedMeasure(Struct, frozen=True):
    """The figures that share a measure."""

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
    qualifiers: dict[str, str] = field(default_factory=dict)  # tell apart figures of one title
    scoreboards: tuple[Scoreboard, ...] = ()
    names: tuple[SharedName, ...] = ()
    look_alikes: tuple[LookAlike, ...] = ()
    comparisons: tuple[SharedMeasure, ...] = ()
    disagreements: tuple[Disagreement, ...] = ()
    gaps: tuple[Profile, ...] = ()  # the incomplete figures
    plots: tuple[SummaryPlot, ...] = ()
