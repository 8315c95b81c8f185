"""What the user sets in front matter and in site.toml."""

from typing import Literal

from msgspec import Struct, field

from figurebook.model.figure import Better, Kind

DecimalMark = Literal["point", "comma"]
DateOrder = Literal["day-first", "month-first"]


class AxisOverride(Struct, frozen=True, forbid_unknown_fields=True):
    title: str | None = None
    unit: str | None = None
    scale: Literal["linear", "log"] | None = None
    range: tuple[float, float] | None = None


class Columns(Struct, frozen=True, forbid_unknown_fields=True):
    """The parts that a data file's columns play, by their headers."""

    x: str | None = None
    series: str | None = None
    values: tuple[str, ...] = ()


class Acceptance(Struct, frozen=True, forbid_unknown_fields=True):
    """A known contradiction: some words of its clause, and why it may stand."""

    claim: str
    reason: str


class Dismissal(Struct, frozen=True, forbid_unknown_fields=True):
    """A contradiction of which the checker is wrong: some words of its clause."""

    claim: str


Ruling = Acceptance | Dismissal


class Overrides(Struct, frozen=True, forbid_unknown_fields=True):
    """One figure's front matter, or its `[figures.SLUG]` table."""

    title: str | None = None
    slug: str | None = None
    order: float | None = None
    kind: Kind | None = None
    x: AxisOverride | None = None
    y: AxisOverride | None = None
    y2: AxisOverride | None = None
    colours: dict[str, str] = field(default_factory=dict)
    better: Better | None = None
    credit: str | None = None
    hidden: bool = False
    accept: tuple[Acceptance, ...] = ()
    dismiss: tuple[Dismissal, ...] = ()
    decimal: DecimalMark | None = None  # these four say how to read the figure's data file
    dates: DateOrder | None = None
    sheet: str | None = None
    columns: Columns | None = None


class ChapterRulings(Struct, frozen=True, forbid_unknown_fields=True):
    """A `[chapter.SLUG]` table."""

    accept: tuple[Acceptance, ...] = ()
    dismiss: tuple[Dismissal, ...] = ()


class BatchFields(Struct, frozen=True, forbid_unknown_fields=True):
    """The fields of a batch's record. A dot leads into an object or list: "choices.0.text"."""

    text: str | None = None
    id: str | None = None
    image: str | None = None
    table: str | None = None
    title: str | None = None
    keep: tuple[str, ...] = ()  # copied into each row of `check`


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """site.toml."""

    title: str = "Figures"
    url: str | None = None  # once loaded, it ends in "/"
    accent: str | None = None  # once loaded, "#rrggbb"
    aliases: dict[str, tuple[str, ...]] = field(default_factory=dict)
    exclude: tuple[str, ...] = ()
    chapters: tuple[str, ...] = ()  # patterns of paths, in reading order
    templates: str | None = None
    decimal: DecimalMark | None = None
    dates: DateOrder | None = None
    batch: BatchFields = BatchFields()
    figures: dict[str, Overrides] = field(default_factory=dict)
    chapter: dict[str, ChapterRulings] = field(default_factory=dict)
