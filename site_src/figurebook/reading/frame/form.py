"""A figure's form: its kind, how it is turned and stacked, and whether it has several charts."""

from collections.abc import Sequence
from dataclasses import dataclass

from figurebook.english.lexicon import words
from figurebook.model.figure import Kind
from figurebook.reading.frame.kind import hinted_kind, kinds_in, stated_kind
from figurebook.reading.language.phrase import Phrase

LAYOUT_WORDS = words("vertically horizontally on one above not")
SINGULARS = words("chart graph figure image it diagram that which and")
PLURALS = words("charts graphs plots panels subplots heatmaps histograms pies two-panel")
FLAT_MARKS = words("bar bars box boxplot boxplots box-and-whisker")


@dataclass(frozen=True)
class Form:
    kind: Kind | None = None
    horizontal: bool = False
    stacked: bool = False
    donut: bool = False
    several: bool = False  # the text speaks of more than one chart


def form_of(sentences: Sequence[Phrase]) -> Form:
    kind = stated_kind(sentences) or hinted_kind(sentences)
    return Form(
        kind,
        horizontal=any(map(_says_horizontal, sentences)),
        stacked=any(map(_says_stacked, sentences)),
        donut=any(s.has(("donut", "doughnut", "donut-style")) for s in sentences),
        several=kind != "box" and any(map(_says_several, sentences[:4])),
    )


def _says_several(sentence: Phrase) -> bool:
    """In "The chart plots", "plots" is a verb."""
    return any(
        key in PLURALS and sentence.key(index - 1) not in SINGULARS
        for index, key in enumerate(sentence.keys)
    )


def _says_horizontal(sentence: Phrase) -> bool:
    if sentence.has(("forest", "dumbbell")) and kinds_in(sentence)[:1] == ["scatter"]:
        return True
    ahead = (sentence[i + 1 : i + 4] for i, key in enumerate(sentence.keys) if key == "horizontal")
    return any(rest.has(FLAT_MARKS) and not rest.has(("axis", "error", "line")) for rest in ahead)


def _says_stacked(sentence: Phrase) -> bool:
    """Of bars or bands, not of "two charts stacked vertically"."""
    return any(
        sentence.has(("bands", "segments"))
        or LAYOUT_WORDS.isdisjoint((sentence.key(index - 1), sentence.key(index + 1)))
        for index, key in enumerate(sentence.keys)
        if key in ("stacked", "stacked-area")
    )
