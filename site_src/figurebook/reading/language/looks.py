"""Words for how something is drawn: "dashed dark-blue line with square markers"."""

import re
from collections.abc import Iterator
from functools import lru_cache

from figurebook.english.lexicon import words
from figurebook.english.stems import singular
from figurebook.model.figure import Dash, Look, Mark, Marker
from figurebook.reading.language.phrase import Phrase

COLOURS = words("""
    red orange yellow green blue purple violet pink brown black white gray grey cyan magenta teal
    navy gold golden silver maroon olive lime coral salmon turquoise indigo lavender beige tan
    crimson amber charcoal sand peach mint burgundy mustard ochre rust lilac mauve cream khaki
    aquamarine scarlet emerald fuchsia plum bronze slate
""")
SHADES = words("""
    light dark pale deep bright medium lighter darker sky royal steel slate brick forest sea hot
    muted pastel reddish bluish greenish yellowish burnt
""")
MARKERS: dict[str, Marker] = {
    "circle": "circle", "circular": "circle", "dot": "circle", "round": "circle",
    "square": "square", "triangle": "triangle", "triangular": "triangle", "diamond": "diamond",
    "cross": "x", "plus": "cross", "star": "star",
}  # fmt: skip
DASHES: dict[str, Dash] = {
    "solid": "solid", "dashed": "dashed", "dotted": "dotted", "dash-dot": "dash-dot",
    "dash-dotted": "dash-dot", "dot-dash": "dash-dot", "dot-dashed": "dash-dot", "broken": "dashed",
}  # fmt: skip
MARK_NOUNS: dict[str, Mark | None] = {
    "line": "line", "curve": "line", "trace": "line", "bar": "bar", "column": "bar", "area": "area",
    "band": None, "marker": None, "point": None, "polygon": None, "slice": None, "wedge": None,
    "segment": None, "box": None, "outline": None, "shape": None, "series": None, "sery": None,
    "region": None, "fill": None, "symbol": None, "bubble": None, "layer": None, "color": None,
    "colour": None, "colored": None, "coloured": None, "arc": None,
    "sliver": None, "trend": None, "section": None,
}  # fmt: skip
HOLLOW = words("open hollow unfilled empty")
HATCHED = words("hatched hatching striped stripes cross-hatched")
DOWNWARD = words("inverted downward down downward-pointing")
MODIFIERS = SHADES | HOLLOW | HATCHED | DOWNWARD | words("filled thin thick shaded diagonal upward")
FITTED = words("trend fit regression")  # the dash of such a line is not that of its series
FILLERS = words("with without no , / and a the")
HEX_DIGITS = re.compile(r"#([0-9a-fA-F]{6})\b")  # "#1f77b4"


def is_colour(key: str) -> bool:
    *shades, last = key.split("-")
    return last in COLOURS and all(shade in SHADES or shade in COLOURS for shade in shades)


@lru_cache(maxsize=8192)
def is_style(key: str) -> bool:
    return is_colour(key) or key in DASHES or singular(key) in MARKERS or key in HATCHED


@lru_cache(maxsize=8192)
def is_look_word(key: str) -> bool:
    return is_style(key) or key in MODIFIERS or singular(key) in MARK_NOUNS


def look_of(phrase: Phrase) -> Look:
    keys = phrase.keys
    marker = next((MARKERS[singular(key)] for key in keys if singular(key) in MARKERS), None)
    return Look(
        colour=_colour(phrase),
        marker="triangle-down" if marker == "triangle" and phrase.has(DOWNWARD) else marker,
        dash=None if phrase.has(FITTED) else next(filter(None, map(DASHES.get, keys)), None),
        hollow=phrase.has(HOLLOW),
        hatched=phrase.has(HATCHED),
    )


def mark_of(phrase: Phrase) -> Mark | None:
    return next(filter(None, (MARK_NOUNS.get(singular(key)) for key in phrase.keys)), None)


def _colour(phrase: Phrase) -> str | None:
    if code := HEX_DIGITS.search(phrase.text):
        return code[0].lower()
    for index, key in enumerate(phrase.keys):
        if is_colour(key):
            shade = [word for word in phrase.before(index, 1) if word in SHADES]
            second = [word for word in phrase.keys[index + 1 : index + 2] if word in COLOURS]
            return " ".join([*shade, *key.split("-"), *second]).replace("grey", "gray")
    return None


def is_look(phrase: Phrase) -> bool:
    """Whether it only says how something is drawn."""
    content = [key for key in phrase.stripped().keys if key not in FILLERS]
    return any(map(is_style, content)) and all(map(is_look_word, content))


def look_stretches(phrase: Phrase) -> Iterator[tuple[int, int]]:
    """Where a sentence speaks of a look, as the indices from its first word to after its last."""
    keys, index = phrase.keys, 0
    if not any(map(is_style, keys)):
        return
    while index < len(keys):
        stop = index
        while is_look_word(phrase.key(stop)) or (stop > index and _joins_looks(phrase, stop)):
            stop += 1
        is_counted = stop == index + 1 and phrase.quantity(index - 1)  # "12 gold"
        if any(map(is_style, keys[index:stop])) and not is_counted:
            yield index, stop
        index = max(stop, index + 1)


def _joins_looks(phrase: Phrase, index: int) -> bool:
    return phrase.key(index) == "with" and is_look_word(phrase.key(index + 1))


def agrees(said: Look, known: Look) -> bool:
    """Whether "the blue line" can mean something drawn as `known`."""
    colour = said.colour is None or set(said.colour.split()) <= set((known.colour or "").split())
    pairs = ((said.marker, known.marker), (said.dash, known.dash))
    alike = said.colour or any(ours and ours == theirs for ours, theirs in pairs)
    return bool(alike) and colour and all(not a or not b or a == b for a, b in pairs)


def merged(first: Look, second: Look) -> Look:
    return Look(
        first.colour or second.colour,
        first.marker or second.marker,
        first.dash or second.dash,
        first.hollow or second.hollow,
        first.hatched or second.hatched,
    )
