"""What the summary needs of one figure. It is worked out, and cached, with that figure."""

from typing import Literal

from msgspec import Struct

from figurebook.model.figure import Better

LabelRole = Literal["series", "category", "panel"]
# Whether bare values from 0 to 1 are fractions of a whole.
Fractions = Literal["no", "perhaps", "yes"]


class MainFact(Struct, frozen=True, array_like=True):
    """A name is the subject only of a verb in the past tense, which suits "Oslo" and "Adults"."""

    kind: str
    clause: str
    weight: float  # from 0 to 1: how much it tells
    panel: str = ""  # where it holds, if the figure has others


class Contest(Struct, frozen=True, array_like=True):
    """Series or categories side by side, with one value each."""

    role: LabelRole
    where: str  # the position or series at which they meet
    points: tuple[int, ...]  # indices into Figure.points
    better: Better | None
    leaders: tuple[int, ...]  # those of `points` that are best; none, if that is not known
    partial: bool  # the figure has values that are not stated


class Sample(Struct, frozen=True, array_like=True):
    """One panel's values of one measure."""

    panel: int  # an index into Figure.panels
    name: str  # "Accuracy"; empty when the axis has no title
    unit: str
    multiplier: float
    fractions: Fractions
    conditions: tuple[str, ...]  # the words with which titles and opening words qualify it
    points: tuple[int, ...]
    low: float
    high: float
    precision: float
    contests: tuple[Contest, ...]


class Appearance(Struct, frozen=True, array_like=True):
    """A label's values of one measure. It has no range if the text gives it no value."""

    role: LabelRole
    written: str
    measure: str = ""  # "Rainfall"
    range: str = ""  # "80–95 mm"
    count: int = 0


class Digest(Struct, frozen=True, array_like=True):
    fact: MainFact | None = None
    setting: str = ""  # what its opening words, but not its title, say it was measured on
    ranges: dict[str, str] = {}  # of each measure, by its title
    samples: tuple[Sample, ...] = ()
    appearances: tuple[Appearance, ...] = ()
