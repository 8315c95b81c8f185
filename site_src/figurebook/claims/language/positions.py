"""Telling a number that is a position ("at 32 threads") from one that is a value."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from figurebook.claims.language.aliases import pieces
from figurebook.claims.language.terms import Name
from figurebook.claims.language.vocabulary import Vocabulary
from figurebook.claims.language.words import STEP_NOUNS
from figurebook.claims.values.table import Dim
from figurebook.english.periods import moment
from figurebook.english.stems import stem
from figurebook.english.tokens import Quantity, Token

JOINS = frozenset(["and", "to", "or", ",", "through", "→", "-"])
BRIDGES = frozenset(["=", "≈", "of", "the"])  # "p = 0.01", "a learning rate of 0.01"
OPENS_PLACE = frozenset(["at", "beyond", "after", "until", "past", "before", "for", "with", "("])
OPENS_STRETCH = frozenset(["from", "between"])
OPENS_TIME = frozenset(["in", "since", "until", "by", "during", "year", "after", "before"])


def _key(tokens: Sequence[Token], index: int) -> str:
    return tokens[index].key if 0 <= index < len(tokens) else ""


def is_position(tokens: Sequence[Token], index: int, words: Vocabulary) -> bool:
    token = tokens[index]
    if not isinstance(token, Quantity):
        return False
    if token.is_year and (words.layout.dated or not words.numbered):
        return _is_year(tokens, index, token, words)
    if not words.numbered:
        return False
    if _is_marked(tokens, index, words):
        return True
    stated = token.value in words.numbered
    if stated and _is_no_value(tokens, index, token, words):
        return True
    if _is_marked_value(tokens, index, token, words):
        return False
    if stated and _key(tokens, index - 1) in OPENS_PLACE:
        return not _could_be_value(token, words) or token.unit == words.layout.x.unit is not None
    return _is_paired(tokens, index, token, words)


def _is_year(tokens: Sequence[Token], index: int, token: Quantity, words: Vocabulary) -> bool:
    low, high = words.stated.values.extent
    if _key(tokens, index - 1) in OPENS_TIME or not low / 2 <= token.value <= high * 2:
        return True
    return words.names.at(tokens, index) is not None and not token.approximate


def _is_marked(tokens: Sequence[Token], index: int, words: Vocabulary) -> bool:
    """By the axis's unit or noun: "260 °C", "4 threads", "layer 8", "T = 4"."""
    token, unit = tokens[index], words.layout.x.unit
    if not isinstance(token, Quantity) or token.unit not in (None, unit):
        return bool(unit is None and isinstance(token, Quantity) and token.unit in words.positions)
    if token.unit and unit not in words.units:
        return True
    bridged = _key(tokens, index - 1) in BRIDGES
    before = _key(tokens, index - 1 - bridged)
    nouns = [stem(before), stem(_key(tokens, index + 1))]
    if _key(tokens, index - 1) == "=" and len(before) == 1:
        return token.value in words.numbered or before in words.positions
    if any(noun in words.positions for noun in nouns):
        return True
    # Where the axis has no title, "week 4" and "24 months" are positions all the same.
    before_it, after_it = (noun in STEP_NOUNS and noun not in words.measures for noun in nouns)
    is_stated = token.value in words.numbered
    return (before_it and not bridged) or (after_it and is_stated and not words.positions)


def _is_marked_value(
    tokens: Sequence[Token], index: int, token: Quantity, words: Vocabulary
) -> bool:
    has_own_unit = token.unit is not None and token.unit != words.layout.x.unit
    following = stem(_key(tokens, index + 1))
    return has_own_unit or following in (*words.measures, "point", "percentag", "tim")


def _is_no_value(tokens: Sequence[Token], index: int, token: Quantity, words: Vocabulary) -> bool:
    """A stated position, with a unit that the values lack or a noun such as "column"."""
    if token.unit:
        return bool(words.units) and token.unit not in (*words.units, "%", "×")
    return words.nouns.get(stem(_key(tokens, index + 1))) is Dim.X


def _could_be_value(token: Quantity, words: Vocabulary) -> bool:
    values, reach = words.sorted_values, token.precision / 2
    return bisect_left(values, token.value - reach) < bisect_right(values, token.value + reach)


def _is_paired(tokens: Sequence[Token], index: int, token: Quantity, words: Vocabulary) -> bool:
    """With another position: "between 2 and 4 negatives", "from layer 1 to 8"."""
    stated = token.value in words.numbered
    for step in (2, -2):
        other = tokens[index + step] if 0 <= index + step < len(tokens) else None
        if _key(tokens, index + step // 2) not in JOINS or not isinstance(other, Quantity):
            continue
        opened = _key(tokens, min(index, index + step) - 1) in OPENS_STRETCH
        if _is_marked(tokens, index + step, words) and (stated or opened):
            return True
        both_values = _could_be_value(token, words) and _could_be_value(other, words)
        if stated and other.value in words.numbered and not both_values:
            return True
    return False


def position_names(token: Token, words: Vocabulary) -> tuple[Name, ...]:
    """One name; or the two ends of "10–12"."""
    if not isinstance(token, Quantity):
        return (Name(Dim.X, (), moment(token)),)
    ends = [token.value] if token.high is None else [token.value, token.high]
    return tuple(_numbered(x, token.is_year, words) for x in ends)


def _numbered(x: float, is_year: bool, words: Vocabulary) -> Name:
    if x in words.numbered:
        return Name(Dim.X, (words.numbered[x],))
    year = Quantity(f"{x:.0f}", 0, 0, f"{x:.0f}", x)
    found = words.names.at([year], 0) if is_year else None
    return found[1] if found else Name(Dim.X, (), x)


def is_setting(token: Token, words: Vocabulary) -> bool:
    """A date that the whole figure is about, as in "Sales by region, 2019"."""
    return not words.layout.dated and set(pieces(token)) <= words.titled | words.mentioned
