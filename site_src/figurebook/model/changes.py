"""An earlier build's figures, and how this build differs from them."""

import hashlib
from typing import Literal

from msgspec import Struct, msgpack

from figurebook.model.diagnostic import Diagnostic
from figurebook.model.figure import Figure

FORMAT = 1  # of figure.json: the one that is written, and the newest that can be read


def look_of(figure: Figure) -> str:
    """A digest of how a figure is to be drawn. Unlike its SVG, it outlasts a new renderer."""
    stated = figure.panels, figure.category_looks, figure.shape_keys
    return hashlib.sha256(msgpack.encode(stated)).hexdigest()[:16]


class SavedAxis(Struct, frozen=True):
    title: str | None = None
    unit: str | None = None
    scale: str = "linear"
    low: float | None = None
    high: float | None = None


class SavedSeries(Struct, frozen=True):
    name: str | None = None
    axis: str = "y"


class SavedPanel(Struct, frozen=True):
    name: str | None = None
    x: SavedAxis = SavedAxis()
    y: SavedAxis = SavedAxis()
    y2: SavedAxis | None = None
    series: tuple[SavedSeries, ...] = ()


class SavedPoint(Struct, frozen=True):
    panel: str | None = None
    series: str | None = None
    x: float | str | None = None
    x_label: str | None = None
    y: float | None = None
    low: float | None = None
    high: float | None = None
    stat: str | None = None
    precision: float | None = None
    approximate: bool | None = None


class SavedClaim(Struct, frozen=True):
    text: str
    verdict: str = "contradicted"  # figure.json gives none for one that is dismissed
    line: int | None = None
    evidence: str | None = None
    accepted: str | None = None


class Snapshot(Struct, frozen=True):
    """As much of a figure.json or chapter.json as a comparison reads, with a figure's chart."""

    source: str
    title: str
    kind: str = "chapter"
    slug: str = ""
    text: str = ""
    caption: str | None = None
    credit: str | None = None
    data_file: str | None = None
    panels: tuple[SavedPanel, ...] = ()
    points: tuple[SavedPoint, ...] = ()
    claims: tuple[SavedClaim, ...] = ()
    dismissed: tuple[SavedClaim, ...] = ()
    figures: tuple[str, ...] = ()  # the slugs of those that a chapter embeds or cites
    look: str | None = None
    svg: str | None = None  # untrusted in an old site: shown only as an image


class OldSite(Struct, frozen=True):
    figures: tuple[Snapshot, ...]
    private: tuple[Snapshot, ...] = ()  # its other figures, which must not be shown
    chapters: "OldSite | None" = None  # in the same two parts


class Withheld(Struct, frozen=True):
    """What a build found in the source, and keeps from the site."""

    slugs: set[str] = set()  # of hidden figures
    stems: set[str] = set()  # the paths, without suffix, of hidden and excluded figures' files
    texts: set[str] = set()  # their descriptions, and the lines that have comments or reasoning


class ValueChange(Struct, frozen=True):
    where: str
    old: str | None  # None for a value that was added
    new: str | None
    difference: str | None = None


class DiffPart(Struct, frozen=True):
    text: str
    edit: Literal["kept", "removed", "added"]


class DetailChange(Struct, frozen=True):
    name: str  # "unit of the y axis"
    old: str
    new: str


class SavedRuling(Struct, frozen=True):
    clause: str
    reason: str | None  # None for a dismissal


class RulingChange(Struct, frozen=True):
    old: SavedRuling | None
    new: SavedRuling | None

    @property
    def status(self) -> str:
        return "changed" if self.old and self.new else "new" if self.new else "removed"


class FigureChange(Struct, frozen=True):
    """`old` is None for a figure that was added, and `new` for one that was removed."""

    old: Snapshot | None
    new: Snapshot | None
    details: tuple[DetailChange, ...] = ()
    values: tuple[ValueChange, ...] = ()
    text: tuple[tuple[DiffPart, ...], ...] = ()  # each run of edited lines
    introduced: tuple[SavedClaim, ...] = ()
    resolved: tuple[SavedClaim, ...] = ()  # `accepted` is set where that is how
    unchecked: tuple[SavedClaim, ...] = ()  # contradictions that stand, but have no verdict now
    rulings: tuple[RulingChange, ...] = ()
    private: bool = False  # the old figure must not be shown, so `old` is the new one too

    @property
    def figure(self) -> Snapshot:
        return next(snapshot for snapshot in (self.new, self.old) if snapshot)

    @property
    def redrawn(self) -> bool:
        differs = (self.old and self.old.svg) != (self.new and self.new.svg)
        return differs and bool(not self.old or self.details or self.values or self.restyled)

    @property
    def restyled(self) -> bool:
        """Whether its colours, guides or the like changed. An old site may not tell."""
        return bool(self.old and self.new and self.old.look and self.old.look != self.new.look)

    @property
    def statuses(self) -> tuple[str, ...]:
        """ "added" or "removed"; else "renamed", "changed", both or neither."""
        if not (self.old and self.new):
            return ("added" if self.new else "removed",)
        renamed = (self.old.slug, self.old.source) != (self.new.slug, self.new.source)
        claims = (self.introduced, self.resolved, self.unchecked, self.rulings)
        edits = (self.details, self.values, self.text, *claims)
        holds = {"renamed": renamed, "changed": self.private or self.redrawn or any(edits)}
        return tuple(status for status, true in holds.items() if true)


class Changes(Struct, frozen=True):
    figures: tuple[FigureChange, ...]  # those that bring a contradiction first
    unchanged: int
    withdrawn: int = 0  # figures that are now hidden or excluded
    errors: tuple[Diagnostic, ...] = ()  # of the files that failed to build
