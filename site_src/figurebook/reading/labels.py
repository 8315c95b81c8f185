"""A label: anything that says which panel, series or position a value belongs to."""

import re
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from figurebook.english.lexicon import words
from figurebook.english.names import name_key
from figurebook.english.scanner import scan
from figurebook.english.stems import singular
from figurebook.english.titles import unit_in
from figurebook.english.tokens import Date, Quantity, Word
from figurebook.english.units import Unit, is_known
from figurebook.reading.language.looks import is_look, is_look_word, is_style
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import DESCRIBING

# The frame declares panels, series and categories. A position is a number or a date. The part that
# any other `name` plays is open.
Channel = Literal["panel", "series", "category", "position", "stat", "name"]
OPEN: tuple[Channel, ...] = ("position", "name")
PLACES: tuple[Channel, ...] = ("category", "position")

REMARK_WORDS = DESCRIBING - words("large small high low long short medium") | words("""
    axis n approx approx. approximately peak outlier bars values line y-axis estimate scale
    clockwise counterclockwise o'clock
""")
UNIT_SIGNS = words("° × / ↑ ↓")
NUMBERED = words("series line curve bar slice")
SCORE_NAMES = words("auc auroc ap ece r² slope mean median rmse mae")  # "Ours (AUC = 0.9)"
CODE = re.compile(r"0\d+$")  # "02134"
LONGEST_ASIDE = 5  # tokens; a longer one is a remark, and no part of a name


class Label(Struct, frozen=True, cache_hash=True):
    text: str
    key: str  # labels with one key are one label
    channel: Channel
    number: float | None = None
    bin: tuple[float, float] | None = None
    iso: str | None = None
    is_ordinal: bool = False  # a number or a date, which have an order of their own
    unit: Unit = Unit()  # of its values: "Revenue ($M)"
    title: str | None = None  # of its layer: the header of its column
    layer: str = ""  # labels that stand at one level of the text: one depth, one table column

    @property
    def is_heading(self) -> bool:
        """Whether it is the label of a line, as against a table's or a sentence's."""
        return self.layer.startswith("depth")

    def at(self, layer: str) -> "Label":
        return replace(self, layer=layer)


Labels = tuple[Label, ...]
PROSE_LAYERS = ("row of prose", "column of prose")


def heading_layer(depth: int) -> str:
    return f"depth {depth}"


def nouns_of(text: str | None) -> frozenset[str]:
    """The words of a name or title, each in the singular."""
    return frozenset(singular(token.key) for token in scan(text or "") if isinstance(token, Word))


def named(phrase: Phrase, channel: Channel = "name") -> Label:
    """A label for these words, less any aside on how the thing is drawn or measured."""
    label = as_written(without_remarks(phrase))
    return label if channel == "name" else replace(label, channel=channel)


def as_written(phrase: Phrase) -> Label:
    """A number or a date is a position; all else is a name, whatever it says."""
    first = phrase.tokens[0] if len(phrase) == 1 else None
    if isinstance(first, Quantity | Date) and not CODE.match(first.text):
        return position(first)
    return name_label(phrase.text)


def name_label(text: str) -> Label:
    return Label(" ".join(text.split()), name_key(text), "name")


@lru_cache(maxsize=4096)
def label_for(text: str) -> Label:
    return named(Phrase.plain(text))


def key_for(text: str) -> str:
    """The key of a label that is already bare: nothing of it is taken for a remark."""
    label = label_for(text)
    return label.key if label.text == text else name_key(text)


def position(token: Quantity | Date, text: str | None = None) -> Label:
    written = text or token.text.lstrip("~≈∼ ")
    label = Label(written, token.key, "position", is_ordinal=True)
    if isinstance(token, Date):
        return replace(label, iso=token.iso)
    if token.high is not None:
        return replace(label, bin=(token.value, token.high))
    return replace(label, number=token.value)


def without_remarks(phrase: Phrase) -> Phrase:
    """Less any aside on the drawing or unit: "MATH (Aqua) (orange line)" is "MATH (Aqua)"."""
    is_quoted = phrase.key(0) == '"' and phrase.key(len(phrase.first_quoted()) + 2) == "("
    phrase = (phrase.first_quoted() if is_quoted else phrase).stripped()
    if phrase.key(0) in NUMBERED and phrase.quantity(1) and phrase.key(2) in ("-", ":"):
        phrase = phrase[3:] or phrase  # "Series 1 – Sensor A"
    if phrase.quantity(0) and phrase.key(1) == "." and phrase[2:]:
        phrase = phrase[2:]  # "1. tern-7b"
    cut = phrase.find(("-", "in", ","), 1)
    if cut and is_look(phrase[cut + 1 :]):
        phrase = phrase[:cut]  # "Tern in blue"
    for start, stop in phrase.brackets():
        if start and _is_remark(phrase[start + 1 : stop - 1]):
            return phrase[:start].stripped()
    if phrase.has(("(",)) and not phrase.has((")",)):
        return phrase[: phrase.keys.index("(")].stripped() or phrase
    return phrase


def _is_remark(aside: Phrase) -> bool:
    return (
        len(aside) > LONGEST_ASIDE
        or is_unit(aside)
        or aside.has(REMARK_WORDS)
        or names_side(aside)
        or any(is_style(key) and (len(aside) > 1 or is_look_word(key)) for key in aside.keys)
        or aside.has(("#",))
        or (aside.key(1) == "=" and aside.key(0) in SCORE_NAMES)
    )


def names_side(aside: Phrase) -> bool:
    """Whether it says which axis a series is read on: "(rhs)", "(left scale)"."""
    return aside.has(("rhs", "lhs")) or aside.keys[-2:] in (("right", "scale"), ("left", "scale"))


def is_unit(aside: Phrase) -> bool:
    if len(aside) > LONGEST_ASIDE:
        return False
    has_sign = aside.has(UNIT_SIGNS) and aside.key(0) != "w"  # "w/" is "with"
    return has_sign or measuring_unit(f"({aside.text})") != Unit()


def measuring_unit(text: str) -> Unit:
    """The unit in a label's brackets, unless it is only a noun: "Tuned (news)" has none."""
    return unless_noun(unit_in(text)) if "(" in text or "[" in text else Unit()


def unless_noun(unit: Unit) -> Unit:
    is_measuring = is_known((unit.symbol or "").partition("/")[0]) or is_known(unit.symbol)
    return unit if is_measuring or unit.multiplier > 1 else Unit()
