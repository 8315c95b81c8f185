"""The words and numbers that mean something for one figure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from figurebook.claims.language import lexicon
from figurebook.claims.language.aliases import alias_of, pieces
from figurebook.claims.language.names import NameFinder
from figurebook.claims.language.terms import Tag
from figurebook.claims.language.words import GUIDE_NOUNS, STEP_NOUNS, TIME_NOUNS, tag_of
from figurebook.claims.values.stated import Stated
from figurebook.claims.values.table import Dim, Layout
from figurebook.english.numbers import NUMBER_WORDS
from figurebook.english.phrases import stems
from figurebook.english.stems import stem
from figurebook.english.tokens import Quantity, Token, Word
from figurebook.model.figure import Figure

NOUN_TAGS = (Tag.UNKNOWN, Tag.PLAIN, Tag.FOREIGN)
MOST_LABELS = 50  # of one dimension, whose words are looked at
NOUN_REACH = 3  # words between a number and its noun: "three dense retrievers"


@dataclass(frozen=True)
class Vocabulary:
    stated: Stated
    title: str
    names: NameFinder
    titled: frozenset[str]  # the stems of the title and the axes' titles
    measures: frozenset[str]  # of the value axes' titles alone
    positions: frozenset[str]  # of the position axis's title
    mentioned: frozenset[str]  # of the sentences that introduce the figure or list its values
    nouns: dict[str, Dim]  # "layer" in "every layer"
    guides: dict[str, float]  # "target" in "meets the target"
    units: frozenset[str]  # of the values
    numbered: dict[float, str]  # the labels of a numeric axis, by number
    sorted_values: list[float]
    label_words: dict[str, Dim]  # the words that tell one series or panel from another

    @property
    def layout(self) -> Layout:
        return self.stated.layout


def vocabulary(figure: Figure, stated: Stated, opening: Iterable[Sequence[Token]]) -> Vocabulary:
    layout, sentences = stated.layout, list(opening)
    axes = [axis for panel in figure.panels for axis in (panel.y, panel.y2) if axis]
    measures = _stems(*(axis.title for axis in axes), *(axis.unit for axis in axes))
    positions = _stems(*(panel.x.title for panel in figure.panels), layout.x.unit)
    titled = _stems(figure.title, layout.series_title) | measures | positions
    positions = frozenset(w for w in positions - measures if tag_of(w) in NOUN_TAGS)
    numbered = {x: label for label, x in layout.places[Dim.X].items()} if layout.numeric else {}
    positions |= _numbering_nouns(sentences, numbered) - measures
    return Vocabulary(
        stated,
        figure.title,
        NameFinder(figure, layout, titled),
        titled,
        measures,
        positions,
        frozenset(piece for tokens in sentences for token in tokens for piece in pieces(token)),
        _nouns(layout, positions, sentences),
        _guides(figure, titled),
        frozenset(axis.unit for axis in axes if axis.unit),
        numbered,
        sorted(cell.value for cell in stated.values.cells),
        _label_words(layout, measures),
    )


def _stems(*texts: str | None) -> frozenset[str]:
    return frozenset(piece for text in texts if text for piece in alias_of(text))


def _numbering_nouns(sentences: Sequence[Sequence[Token]], numbered: dict[float, str]) -> set[str]:
    """ "Day", where the text lists "Day 1: ..." and "Day 3: ..."."""
    seen: dict[str, set[float]] = {}
    for tokens in sentences if numbered else ():
        for word, number in pairwise(tokens):
            if isinstance(number, Quantity) and number.value in numbered and isinstance(word, Word):
                seen.setdefault(word.key, set()).add(number.value)
    return {
        stem(word)
        for word, found in seen.items()
        if len(found) > 1 and (tag_of(word) is Tag.UNKNOWN or stem(word) in STEP_NOUNS)
    }


def _nouns(
    layout: Layout, positions: frozenset[str], sentences: Sequence[Sequence[Token]]
) -> dict[str, Dim]:
    nouns = dict.fromkeys(stems(lexicon.POSITION_NOUNS), Dim.X)
    nouns |= dict.fromkeys(stems(lexicon.SERIES_NOUNS), Dim.SERIES)
    nouns |= dict.fromkeys(stems(lexicon.PANEL_NOUNS), Dim.PANEL)
    if layout.dated:
        nouns |= dict.fromkeys(TIME_NOUNS, max(layout.dated))
    for tokens in sentences:
        nouns = _counted_nouns(tokens, layout) | nouns
    for dim in Dim:  # "Distance 3", "Distance 5": the labels share their noun
        labels = [_stems(label) for label in list(layout.places[dim])[:MOST_LABELS]]
        shared = frozenset.intersection(*labels) if len(labels) > 1 else ()
        nouns |= {word: dim for word in shared if word.isalpha()}
    kinds = (word for word in _stems(layout.series_title) if tag_of(word) in NOUN_TAGS)
    return nouns | dict.fromkeys(kinds, Dim.SERIES) | dict.fromkeys(positions, Dim.X)


def _label_words(layout: Layout, measures: frozenset[str]) -> dict[str, Dim]:
    words: dict[str, Dim] = {}
    for dim in (Dim.PANEL, Dim.SERIES):
        labels = [_stems(label) for label in list(layout.places[dim])[:MOST_LABELS]]
        telling = frozenset().union(*labels) - frozenset.intersection(*labels) if labels else ()
        words |= {word: dim for word in telling if word.isalpha() and word not in measures}
    return words


def _counted_nouns(tokens: Sequence[Token], layout: Layout) -> dict[str, Dim]:
    """ "Three dense retrievers" are the series, where only the series are three."""
    nouns = {}
    for index, token in enumerate(tokens):
        count = NUMBER_WORDS.get(token.key, 0)
        dims = [dim for dim in Dim if len(layout.places[dim]) == count] if count > 1 else []
        words = tokens[index + 1 : index + 1 + NOUN_REACH] if len(dims) == 1 else ()
        noun = next((w.key for w in words if isinstance(w, Word) and w.key.endswith("s")), None)
        if noun and tag_of(noun) in NOUN_TAGS:
            nouns[stem(noun)] = dims[0]
    return nouns


def _guides(figure: Figure, titled: frozenset[str]) -> dict[str, float]:
    lines = [g for panel in figure.panels for g in panel.guides if g.axis != "x" and g.high is None]
    values: dict[str, set[float]] = {}
    for guide in lines:
        for word in _stems(guide.label):
            if word in GUIDE_NOUNS or (
                word.isalpha() and word not in titled and tag_of(word) is Tag.UNKNOWN
            ):
                values.setdefault(word, set()).add(guide.value)
    return {word: next(iter(found)) for word, found in values.items() if len(found) == 1}
