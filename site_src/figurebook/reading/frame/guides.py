"""Reference lines, shaded bands, trend lines and separators."""

from collections.abc import Iterator
from dataclasses import dataclass

from figurebook.english.lexicon import words
from figurebook.english.tokens import Quantity
from figurebook.model.figure import Dash, Look
from figurebook.reading.language.looks import DASHES, look_of
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import FUNCTION_WORDS, VERBS

GUIDE_WORDS = words("horizontal vertical reference threshold target guideline cutoff regression")
AIMS = words("threshold target guideline cutoff limit goal trigger")
PURPOSES = AIMS | words("reference benchmark baseline average mean chance")
MARKS = words(
    "marks marking mark indicates indicating labelled labeled annotated marked denotes drawn"
)
LINE_NOUNS = words("line band region rule")
SEPARATES = words("separated separate separates separating divided")
NO_QUALIFIERS = (
    FUNCTION_WORDS | VERBS | GUIDE_WORDS | set(DASHES)
)  # unlike "safety" in "safety limit"


@dataclass(frozen=True)
class StatedGuide:
    quantity: Quantity
    high: float | None
    label: str | None
    look: Look
    upright: bool | None  # None where the text does not say
    on_second_axis: bool


def is_guide(sentence: Phrase) -> bool:
    """Whether it is about a line that is drawn for reference, not one that plots data."""
    if not sentence.has(LINE_NOUNS) or len(sentence.quantities) > 3:
        return False
    for index, key in enumerate(sentence.keys):
        before = set(sentence.before(index, 4)) if key in LINE_NOUNS else set()
        is_broken = bool(before & {"dashed", "dotted"})
        is_new = bool(before & {"a", "an"}) or "(" in before
        has_aim = key == "line" and len(sentence.quantities) == 1 and sentence[index:].has(AIMS)
        if has_aim and sentence.key(index + 1) in MARKS | {"is", "shows", "at"}:
            return True
        if before & GUIDE_WORDS or (is_broken and is_new and (sentence.has(PURPOSES | MARKS))):
            return True
    return False


def guides_in(sentence: Phrase) -> Iterator[StatedGuide]:
    if not is_guide(sentence) or sentence.has(("slope", "regression", "trend", "fit")):
        return
    spots = [i for i in range(len(sentence)) if sentence.quantity(i) and not sentence.quoted[i]]
    first = sentence.quantity(spots[0]) if spots else None
    if first is None:
        return
    is_band = sentence.has(("band", "region"))
    goes_on = sentence.key(spots[0] + 1) in ("to", "and")
    second = sentence.quantity(spots[0] + 2) if goes_on else None
    high = first.high or (second.value if second else None)
    if is_band == (high is not None):
        upright = sentence.has(("vertical",)) if sentence.has(("vertical", "horizontal")) else None
        second_axis = sentence.has(("right", "secondary")) and sentence.has(("axis", "y-axis"))
        yield StatedGuide(first, high, _label(sentence), look_of(sentence), upright, second_axis)


def _label(sentence: Phrase) -> str | None:
    if quoted := sentence.first_quoted():
        return quoted.stripped().text
    for index, key in enumerate(sentence.keys):
        if key in PURPOSES:
            previous = sentence[max(0, index - 1) : index]
            qualifies = previous.text.isalpha() and not previous.has(NO_QUALIFIERS)
            return sentence[index - qualifies : index + 1].text
    cue = sentence.find(MARKS)
    rest = sentence[cue + 1 :].stripped(FUNCTION_WORDS) if cue else sentence[:0]
    return rest.text if 0 < len(rest) <= 4 and not rest.quantities else None


def slope_in(sentence: Phrase) -> Quantity | None:
    """A trend line's slope: "Slope: 3.33e-05", "a slope of −6.2"."""
    for index, key in enumerate(sentence.keys):
        at = index + 1 + (sentence.key(index + 1) in (":", "=", "of"))
        if key == "slope" and (slope := sentence.quantity(at)):
            has_own_unit = sentence.key(at + 1) == "per"  # which may not be the x axis's
            return None if has_own_unit else slope
    return None


def separators_in(sentence: Phrase) -> Dash | None:
    if sentence.has(SEPARATES) and sentence.has(("lines",)) and sentence.has(("vertical",)):
        return look_of(sentence).dash or "solid"
    return None
