"""The units and nouns by which a description counts along each axis."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from figurebook.english.lexicon import HEDGE_WORDS
from figurebook.english.scanner import scan
from figurebook.english.stems import singular
from figurebook.english.tokens import Date, Quantity, Word
from figurebook.model.figure import Axis
from figurebook.reading.frame.frame import Frame
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import FUNCTION_WORDS, VERBS
from figurebook.reading.lines import Line


@dataclass(frozen=True)
class Scales:
    x_unit: str | None
    y_units: frozenset[str]
    x_nouns: frozenset[str]
    y_nouns: frozenset[str]


def scales_of(frame: Frame, lines: Sequence[Line]) -> Scales:
    """From the axes' titles, and from how the text itself pairs values: "0.8 °C at 2,000 m"."""
    every = (frame.axes, *frame.panel_axes.values())
    if not (frame.is_categorical or frame.axes.x.title) and frame.implied.x.title:
        every = (*every, frame.implied)
    y_axes = [axis for axes in every for axis in (axes.y, axes.y2) if axis]
    x_words = frozenset().union(*(_nouns(axes.x) for axes in every))
    y_words = frozenset().union(*map(_nouns, y_axes))
    sentences = [s for line in lines if line.part != "commentary" for s in line.body]
    nouns = Counter(noun for each in sentences for noun in _position_nouns(each, frame))
    x_nouns = (x_words - y_words or x_words) | {noun for noun, n in nouns.items() if n > 1}
    units = Counter(unit for each in sentences for unit in _position_units(each, x_nouns, frame))
    learnt = next((unit for unit, count in units.most_common(1) if count > 1), None)
    x_unit = next((axes.x.unit for axes in every if axes.x.unit), learnt)
    dated = Counter(unit for each in sentences for unit in _dated_units(each))
    y_units = frozenset(axis.unit for axis in y_axes if axis.unit)
    y_units = y_units or frozenset(unit for unit, count in dated.items() if count > 1)
    return Scales(x_unit, y_units, x_nouns | {"x"}, y_words - x_nouns | {"y"})


def _position_nouns(sentence: Phrase, frame: Frame) -> Iterator[str]:
    """The "node" of "640 s on 4 nodes", and the "pH" of "at pH 4"."""
    is_dated = any(
        isinstance(t, Date) or (isinstance(t, Quantity) and t.is_year) for t in sentence.tokens
    )
    for index, key in enumerate(sentence.keys):
        if key not in ("at", "on", "with", "after", "for"):
            continue
        is_link = key != "for" and not (key == "with" and (frame.is_categorical or is_dated))
        is_paired = is_link and sentence.quantity(index - 1) and sentence.quantity(index + 1)
        counted = noun_after(sentence, index + 1) if is_paired else None
        variable = None if frame.is_categorical else _variable_after(sentence, index)
        yield from filter(None, (counted, variable))


def _position_units(sentence: Phrase, x_nouns: frozenset[str], frame: Frame) -> Iterator[str]:
    """Each sign of the x axis's unit. In a scatter, "spending of $60" is sign enough alone."""
    for index in range(len(sentence)) if sentence.quantities else ():
        place, value = sentence.quantity(index), sentence.quantity(index - 2)
        link = sentence.key(index - 1)
        if not place or not place.unit:
            continue
        if link == "at" and value and value.unit != place.unit:
            yield place.unit
        is_named = link in ("of", "=") and singular(sentence.key(index - 2)) in x_nouns
        if is_named and frame.form.kind == "scatter":
            yield from (place.unit, place.unit)


def _dated_units(sentence: Phrase) -> Iterator[str]:
    """The "%" of "91% in March"."""
    triples = zip(sentence.tokens, sentence.keys[1:], sentence.tokens[2:], strict=False)
    for value, link, moment in triples:
        is_moment = isinstance(moment, Date) or (isinstance(moment, Quantity) and moment.is_year)
        if link == "in" and is_moment and isinstance(value, Quantity) and value.unit:
            yield value.unit


def _variable_after(sentence: Phrase, link: int) -> str | None:
    """The "pH" of "at pH 4", or the "N" of "for N = 100"."""
    key, is_set = sentence.key(link + 1), sentence.key(link + 2) == "="
    if not key.isalpha() or key in FUNCTION_WORDS or key in HEDGE_WORDS:
        return None
    is_followed = sentence.quantity(link + 2 + is_set) and (is_set or sentence.keys[link] == "at")
    return singular(key) if is_followed else None


def noun_after(phrase: Phrase, index: int) -> str | None:
    key = phrase.key(index + 1)
    token = phrase.tokens[index + 1] if key else None
    is_word = isinstance(token, Word) and token.text.islower()
    is_verb = key in VERBS and not key.endswith("s")
    return singular(key) if is_word and key not in FUNCTION_WORDS and not is_verb else None


def _nouns(axis: Axis) -> frozenset[str]:
    tokens = scan(f"{axis.title or ''} {axis.unit or ''}")
    keys = {t.key for t in tokens if isinstance(t, Word) and not t.key[-1].isdecimal()}
    return frozenset(singular(key) for key in keys - FUNCTION_WORDS - {"number"})
