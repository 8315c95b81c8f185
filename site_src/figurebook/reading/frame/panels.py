"""The panels of a figure: where each stands, and what it is called."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from figurebook.english.lexicon import words
from figurebook.reading.frame.kind import kinds_in
from figurebook.reading.labels import without_remarks
from figurebook.reading.language.names import Name, is_generic, names_in
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import AXIS_WORDS, SURE_AUXILIARIES
from figurebook.reading.lines import Line

SIDES = {
    "left": "left", "right": "right", "top": "top", "bottom": "bottom", "upper": "top",
    "lower": "bottom", "middle": "middle", "center": "middle", "centre": "middle", "first": "1",
    "second": "2", "third": "3", "fourth": "4", "left-hand": "left", "right-hand": "right",
}  # fmt: skip
PANEL_NOUNS = words("panel chart plot subplot graph pie donut heatmap histogram subfigure sub-plot")
KIND_WORDS = words("bar line scatter pie area box radar")
LETTERS = frozenset("abcdefghi")
BEFORE_PLACE = ({"("}, {'"', "("}, {"on", "the"}, {'"', "on", "the"})  # "Dry (left)"
AFTER_PLACE = words(', ( " : titled labelled labeled headed for is shows covers')
BEFORE_LETTER = words(", ; : and in titled labelled labeled")  # elsewhere, "(g)" is a unit
DIGITS = frozenset("123456789")


@dataclass(frozen=True)
class PanelPlace:
    name: str  # "top left", "a", "2"
    start: int
    stop: int
    is_sure: bool  # "Left panel" or "(a)", where a bare "Left" might be a category


@dataclass(frozen=True)
class StatedPanel:
    place: str
    name: Phrase  # empty where it has none
    written: str  # "Left chart"


def places_in(phrase: Phrase) -> Iterator[PanelPlace]:
    index = 0
    while index < len(phrase):
        place = _by_side(phrase, index) or _by_letter(phrase, index)
        if place:
            yield place
        index = place.stop if place else index + 1


def _by_side(phrase: Phrase, start: int) -> PanelPlace | None:
    sides: list[str] = []
    stop = start
    while (key := phrase.key(stop)) and stop < start + 2:
        parts = [key] if key in SIDES else key.split("-")
        if not all(part in SIDES for part in parts):
            break
        sides += [SIDES[part] for part in parts]
        stop += 1
    if not sides:
        return None
    noun = stop + (phrase.key(stop) in KIND_WORDS and phrase.key(stop + 1) in PANEL_NOUNS)
    is_sure = phrase.key(noun) in PANEL_NOUNS
    return PanelPlace(" ".join(sides), start, noun + 1 if is_sure else stop, is_sure)


def _by_letter(phrase: Phrase, start: int) -> PanelPlace | None:
    has_noun = phrase.keys[start] in PANEL_NOUNS
    at = start + has_noun
    if phrase.key(at) == "(" and phrase.key(at + 1) in LETTERS and phrase.key(at + 2) == ")":
        is_unit = at > 0 and not has_noun and phrase.key(at - 1) not in BEFORE_LETTER
        return None if is_unit else PanelPlace(phrase.keys[at + 1], start, at + 3, True)
    if at == 0 and phrase.key(0) in LETTERS and phrase.key(1) == ")":
        return PanelPlace(phrase.keys[0], 0, 2, True)
    is_letter = phrase.key(at) in LETTERS and phrase.tokens[at].text.isupper()
    if has_noun and (is_letter or phrase.key(at) in DIGITS):
        return PanelPlace(phrase.keys[at], start, at + 1, True)
    return None


def panel_of(label: Phrase, several: bool) -> StatedPanel | None:
    """The panel that a label such as "Left Chart (Name)" or "Name (top)" stands for."""
    if label.bare().has(AXIS_WORDS) or label.has(("legend",)):
        return None
    for place in places_in(label):
        opens = set(label.keys[: place.start]) <= {"the", "in", "on"}
        closes = label.key(place.start - 1) == "(" and label.key(place.stop) == ")"
        ends = label.key(place.stop) in ("", ":", "(", "-", ",")
        if (opens or closes) and (place.is_sure or (several and ends and not place.name.isdigit())):
            rest = label[place.stop :] if opens else label[: place.start - 1]
            return StatedPanel(place.name, _name(rest), label[place.start : place.stop].text)
    return None


def _name(rest: Phrase) -> Phrase:
    if quoted := rest.first_quoted():
        return quoted.stripped()
    rest = rest.stripped()
    if rest.key(0) == "(" and rest.asides():
        after = rest[next(rest.brackets())[1] :].stripped()
        rest = after or rest.asides()[0]
    if (colon := rest.find((":",))) and kinds_in(rest[:colon]):  # "Bar chart: Sales"
        rest = rest[colon + 1 :]
    name = without_remarks(rest)
    is_side = all(key in SIDES for word in name.keys for key in word.split("-"))
    is_name = not is_side and len(name.bare()) <= 9 and not name.has(SURE_AUXILIARIES)
    return name if is_name and not (kinds_in(name) and is_generic(name)) else rest[:0]


def stated_panels(lines: Sequence[Line], several: bool) -> list[StatedPanel]:
    """One for each place, under the best name that the text gives it."""
    found: dict[str, StatedPanel] = {}
    stated = [*_from_labels(lines, several), *(_from_prose(lines) if several else ())]
    for panel in stated:
        if panel.place not in found or (panel.name and not found[panel.place].name):
            found[panel.place] = panel
    return list(found.values())


def _from_labels(lines: Sequence[Line], several: bool) -> Iterator[StatedPanel]:
    for line in lines:
        in_axis = line.parent and line.parent.label.has(AXIS_WORDS)
        if line.part == "commentary" or in_axis or not line.label or line.is_entry:
            continue
        names_itself = (
            len(line.body) == 1 and not line.body[0].quantities and bool(line.block.children)
        )
        panel = panel_of(line.sentences[0] if names_itself else line.label, several)
        if panel:
            yield panel


def _from_prose(lines: Sequence[Line]) -> Iterator[StatedPanel]:
    for line in lines:
        if line.part != "commentary":
            for sentence in line.sentences:
                yield from _in_sentence(sentence)


def _in_sentence(sentence: Phrase) -> Iterator[StatedPanel]:
    """Places with names beside them: "**Dry** (left) and **Wet** (right)", "(a) Dry, (b) Wet"."""
    places = list(places_in(sentence))
    is_about_frame = sentence.has(("legend", "axis", "y-axis"))
    if not places or (is_about_frame and not any(place.is_sure for place in places)):
        return
    is_titled = len(places) == 1 and places[0].start < 3 and sentence.has(("titled",))
    if is_titled and (title := sentence.first_quoted()):
        yield StatedPanel(places[0].name, title.stripped(), "")
        return
    taken = {index for place in places for index in range(place.start, place.stop)}
    names = [name for name in names_in(sentence, taken) if name.marked]
    for place in places:
        name = _name_beside(sentence, place, names)
        if place.is_sure or (name and not place.name.isdigit()):
            yield StatedPanel(place.name, name, sentence[place.start : place.stop].text)


def _name_beside(sentence: Phrase, place: PanelPlace, names: Sequence[Name]) -> Phrase:
    """The name just before a place or, if that is surely a panel, just after. It may be empty."""
    at = bisect_left(names, place.start, key=lambda name: name.start)
    if at and set(sentence.keys[names[at - 1].stop : place.start]) in BEFORE_PLACE:
        return sentence[names[at - 1].start : names[at - 1].stop]
    for name in names[at : at + 1]:
        if place.is_sure and set(sentence.keys[place.stop : name.start]) <= AFTER_PLACE:
            return sentence[name.start : name.stop]
    return sentence[:0]
