"""Names that prose pairs with a look: "Coastal (blue)", "the red line shows exports"."""

from bisect import bisect_left
from collections.abc import Iterator

from figurebook.english.lexicon import words
from figurebook.reading.frame.guides import GUIDE_WORDS, is_guide
from figurebook.reading.language.looks import is_look_word, look_stretches
from figurebook.reading.language.names import Name, is_capital, is_proper, names_in
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import DESCRIBING, inflected

STANDING_VERBS = inflected("represent denote indicate show correspond give track depict label")
STANDS_FOR = STANDING_VERBS | words('is are for : = - → , ( " to the')
DRAWN_AS = words("""
    in is are as by with a an the shown drawn plotted represented depicted outlined shaded coloured
    colored marked uses , : - = "
""")
AXIS_REACH = 12  # tokens, as in "a red line for temperature, read against the right axis"


def pairings(sentence: Phrase, bare_marks: bool = False) -> Iterator[tuple[Phrase, Phrase]]:
    """With `bare_marks`, "the bars" and "the line" are the looks."""
    stretches = _bare_marks(sentence) if bare_marks else _looks(sentence)
    if not stretches or (len(stretches) == 1 and is_guide(sentence)):
        return
    taken = {index for start, stop in stretches for index in range(start, stop)}

    names = sorted([*names_in(sentence, taken), *_years(sentence)], key=lambda name: name.start)
    starts = [name.start for name in names]
    used = None
    for start, stop in stretches:
        at, ahead = bisect_left(starts, start), bisect_left(starts, _past_aside(sentence, stop))
        before = names[at - 1] if at and names[at - 1] is not used else None
        name = _owner(sentence, start, stop, before, names[ahead] if ahead < len(names) else None)
        if name and not sentence[max(0, start - 2) : stop + 1].has(GUIDE_WORDS):
            used = name
            yield (
                _from_capital(sentence, name),
                sentence[start : _end_of_look(sentence, start, stop)],
            )


def _looks(sentence: Phrase) -> list[tuple[int, int]]:
    return [each for each in look_stretches(sentence) if not _is_in_name(sentence, *each)]


def _bare_marks(sentence: Phrase) -> list[tuple[int, int]]:
    marks = (i for i, key in enumerate(sentence.keys) if key in ("bars", "columns", "line"))
    return [(i, i + 1) for i in marks if sentence.key(i - 1) in ("the", "a", ",", "")]


def _years(sentence: Phrase) -> Iterator[Name]:
    for index in range(len(sentence)):
        if (number := sentence.quantity(index)) and number.is_year:
            yield Name(index, index + 1, True)


def _past_aside(sentence: Phrase, stop: int) -> int:
    """The place of "gives" in "The red line, read against the right axis, gives the price"."""
    end = sentence[stop : stop + AXIS_REACH].find((",",), 1) if sentence.key(stop) == "," else None
    return stop + end + 1 if end and sentence.key(stop + end + 1) in STANDING_VERBS else stop


def _is_in_name(sentence: Phrase, start: int, stop: int) -> bool:
    """Whether a colour is part of a name: "Gold Cap", "white rice (solid line)"."""
    is_proper_name = is_capital(sentence, start) and is_capital(sentence, stop)
    is_described = sentence.key(stop + 1) == "(" and is_look_word(sentence.key(stop + 2))
    return stop == start + 1 and (is_proper_name or (is_described and sentence.key(stop).isalpha()))


def _from_capital(sentence: Phrase, name: Name) -> Phrase:
    """The name alone: "the countries Estmark" is Estmark, but "tickets sold:" keeps its verb."""
    capitals = (i for i in range(name.start, name.stop) if is_proper(sentence, i))
    is_set_off = (
        sentence.is_emphasised(name.start)
        or sentence.quoted[name.start]
        or is_capital(sentence, name.start)
    )
    stop = name.stop + (sentence.key(name.stop).isalpha() and sentence.key(name.stop + 1) == ":")
    return sentence[name.start if is_set_off else next(capitals, name.start) : stop]


def _end_of_look(sentence: Phrase, start: int, stop: int) -> int:
    ends = (")", "]") if sentence.depths[start] else ("axis", "y-axis")
    reach = range(stop, min(stop + AXIS_REACH, len(sentence)))
    return next((index + 1 for index in reach if sentence.keys[index] in ends), stop)


def _owner(
    sentence: Phrase, start: int, stop: int, before: Name | None, after: Name | None
) -> Name | None:
    gap_before = set(sentence.keys[before.stop : start]) if before else {"?"}
    gap_after = set(sentence.keys[_past_aside(sentence, stop) : after.start]) if after else {"?"}
    if sentence.depths[start]:
        return before if gap_before - {'"', "the", "a"} - DESCRIBING == {"("} else None
    is_drawn_as = gap_before <= DRAWN_AS
    if is_drawn_as and gap_before & {"in", "by", "as"} and sentence.key(start - 1) != "the":
        return before
    if gap_before == {",", "the"} and sentence.key(stop) == ",":
        return before  # "Oat, the beige line,"
    if gap_after <= STANDS_FOR and gap_after - {",", '"', "the"}:
        return after
    return before if is_drawn_as and gap_before & {"is", "are", ":", "-", "=", "uses"} else None
