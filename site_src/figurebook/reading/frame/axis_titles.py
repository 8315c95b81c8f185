"""An axis's title among the words that are said of it, and the unit that a title names."""

from figurebook.english.lexicon import words
from figurebook.english.titles import unit_in
from figurebook.english.units import SYMBOLS, UNIT_NAMES, Unit, unit_symbol
from figurebook.model.figure import Axis
from figurebook.reading.labels import REMARK_WORDS, is_unit
from figurebook.reading.language.looks import is_look
from figurebook.reading.language.names import is_generic
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import FUNCTION_WORDS, inflected

INTRODUCES = inflected("""
    show represent give list label measure display indicate denote plot title mark track depict
""") | words("is are the a an as shown has in :")
ENDS_TITLE = inflected("range run span go extend start cover vary") | words("""
    , ; : . from with and goes ticks on - linear logarithmic log log-log which for is using scaled
""")
LABELLED = words("labelled labeled titled")
LOG_WORDS = words(
    "log logarithmic log-scale log-scaled logarithmically log₁₀ log10 log₂ log2 log-log"
)
NOT_TITLES = words(
    "none shared horizontal vertical rows columns primary secondary linear logarithmic viridis"
)
PLACE_WORDS = words("left right top bottom both all")
LONGEST_TITLE = 10  # tokens outside brackets
NO_NAME_GOES_ON = ENDS_TITLE | {"scale", "from", ""}  # "Log scale", as against "Log income"
LOOSE_ENDS = FUNCTION_WORDS - {"second"} | {"names"}  # trimmed from a title


def titled(title: Phrase | None) -> Axis:
    if not title:
        return Axis()
    unit = unit_in(title.text)
    is_letter = title.has(("number",)) and len(unit.symbol or "") == 1 and unit.symbol != "%"
    symbol = _symbol_in(title) if unit == Unit() else unit.symbol
    return Axis(title.text, None if is_letter else symbol, multiplier=unit.multiplier)


def title_in(said: Phrase) -> Phrase | None:
    start = next((i for i, key in enumerate(said.keys) if not _introduces(said, i, key)), len(said))
    cue = said.find(LABELLED)
    if '"' in said.keys[: start + 3] or (cue is not None and said.key(cue + 1) == '"'):
        quoted = said.first_quoted()
        cut = quoted.find((",",))
        return (quoted[:cut] if cut and len(quoted) - cut > 3 else quoted).stripped() or None
    rest = said[start:]
    opens_name = rest.text[:1].isupper() and rest.key(1) not in NO_NAME_GOES_ON
    if rest.key(0) in ENDS_TITLE and not opens_name:
        return None
    title = rest[: rest.find(ENDS_TITLE, 1)]
    cuts = (
        first
        for first, stop in title.brackets()
        if first and _is_no_part(title[first + 1 : stop - 1])
    )
    title = title[: next(cuts, None)].stripped(LOOSE_ENDS)
    return title if may_be_title(title) and not is_look(title.bare()) else None


def _introduces(said: Phrase, index: int, key: str) -> bool:
    return key in INTRODUCES and (
        said.tokens[index].text == key or said.key(index + 1) == '"' or key == "the"
    )


def _is_no_part(aside: Phrase) -> bool:
    """An aside that is no part of a title: "(log scale)", "(0 to 100)", "(North, South, East)"."""
    if aside.has(("axis",)):
        return True
    if is_unit(aside) or (aside[:1].text in SYMBOLS and "⁻" in aside.text):  # "W m⁻¹ K⁻¹"
        return False
    return len(aside) > 3 or aside.has(LOG_WORDS | {","}) or bool(aside.quantities)


def may_be_title(phrase: Phrase) -> bool:
    is_bracketed = phrase.key(0) == "[" and not phrase.has((",",))  # "[Fe/H] (dex)"
    bare = phrase if is_bracketed else phrase.bare()
    if not 0 < len(bare) <= LONGEST_TITLE or bare.has(NOT_TITLES):
        return False
    is_count = bare.key(0) in FUNCTION_WORDS or bare.quantity(0) is not None
    is_named = phrase.text[:1].isupper() and not bare.has(PLACE_WORDS) and len(bare) <= 3
    is_about_drawing = is_generic(bare) and not is_named and len(bare) == len(phrase)
    return not is_count and not is_about_drawing


def _symbol_in(title: Phrase) -> str | None:
    """In an axis's title, brackets hold a unit though no list has it: "(dex)", "(W m⁻¹ K⁻¹)"."""
    if (title.text.lower() in UNIT_NAMES and title.text.endswith("s")) or title.text in SYMBOLS:
        return unit_symbol(title.text)
    for aside in title.asides() if title.key(0) != "[" else ():
        text = aside[: aside.find((",",))].text
        is_word = len(text) > 2 and text.isalpha() and text.islower() and text not in REMARK_WORDS
        if is_word or (is_unit(aside) and not aside.has(("in", "of"))) or "⁻" in text:
            return text
    return None
