"""The values of one sentence, each with the labels that the sentence gives it."""

from collections.abc import Iterator, Sequence
from itertools import product

from msgspec import Struct

from figurebook.english.numbers import NUMBER_WORDS
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import PLACES, Channel, Label, Labels
from figurebook.reading.prose import cues
from figurebook.reading.prose.alignment import Match, Matches
from figurebook.reading.prose.memory import Memory
from figurebook.reading.prose.orders import in_order
from figurebook.reading.prose.parse import Parse
from figurebook.reading.prose.statistics import settled
from figurebook.reading.vocabulary import LabelMention


class Bound(Struct, frozen=True):
    index: int  # of its value in the sentence
    labels: tuple[Label, ...]
    borrowed: bool  # nothing beside it gives its position


def bound_in(parse: Parse, context: Labels, frame: Frame, memory: Memory) -> Iterator[Bound]:
    if not any(value.quantity for value in parse.values):
        return
    channels = list(_declared(parse, context, frame).values())
    given = [
        tuple(
            x
            for each in channels
            if index in each and not _is_lent(each[index])
            for x in each[index].labels
        )
        for index in range(len(parse.values))
    ]
    channels.append(in_order(parse, given, context, frame, memory))
    for index, value in enumerate(parse.values):
        if value.quantity and not _is_led_by(parse, index, cues.SUMS):
            matches = _unless_ordered([each[index] for each in channels if index in each])
            yield from _bound(parse, index, matches, frame)


def _is_lent(match: Match) -> bool:
    return match.borrowed and match.channel in PLACES


def _declared(parse: Parse, context: Sequence[Label], frame: Frame) -> dict[Channel, Matches]:
    inherited = [LabelMention(0, 0, label) for label in context if label.channel == "stat"]
    stats = parse.aligned(inherited + parse.of("stat"))
    return {
        "panel": parse.aligned(parse.of("panel")),
        "series": parse.aligned(parse.of("series")) or _for_every_series(parse, frame),
        "category": parse.aligned(parse.of("category")),
        "position": parse.aligned(parse.of("position")),
        "name": parse.aligned(parse.of("name")),
        "stat": settled(stats, parse.phrase, parse.values) if frame.form.kind == "box" else {},
    }


def _for_every_series(parse: Parse, frame: Frame) -> Matches:
    """One value that every series has: "All three lines start at 0 at step 0"."""
    phrase = parse.phrase
    if phrase.key(0) not in ("both", "all") or len(parse.values) > 1:
        return {}
    is_level = frame.is_categorical and not phrase.has(cues.NOT_A_LEVEL | cues.OPEN_ENDS)
    if not is_level and not phrase.has(cues.STARTS):
        return {}
    series = tuple(frame.vocabulary.of("series"))
    count = 2 if phrase.key(0) == "both" else NUMBER_WORDS.get(phrase.key(1), len(series))
    return {0: Match(series)} if count == len(series) > 1 else {}


def _unless_ordered(matches: list[Match]) -> list[Match]:
    """A label from a value's place in its list beats one that it borrowed from a neighbour."""
    ordered = {x.channel for match in matches for x in match.labels if x.layer == "order"}
    return [match for match in matches if not (match.borrowed and match.channel in ordered)]


def _bound(parse: Parse, index: int, matches: list[Match], frame: Frame) -> Iterator[Bound]:
    places = [match for match in matches if match.channel in (*PLACES, "name")]
    borrowed = all(match.borrowed for match in places)
    if borrowed and not frame.is_categorical and _has_own_moment(parse, index):
        matches = [match for match in matches if match not in places]
    for labels in product(*(match.labels for match in matches)):
        yield Bound(index, labels, borrowed)


def _has_own_moment(parse: Parse, index: int) -> bool:
    """Whether it may borrow no position: "starts at 19" is not on the day of "peaks on day 8"."""
    is_second = index and parse.phrase.keys[
        parse.values[index - 1].stop : parse.values[index].start
    ] == ("to",)
    if not (is_second or _is_led_by(parse, index, cues.MOMENTS)):
        return False
    places = parse.of(*PLACES)
    before = [place for place in places if place.start < parse.values[index].start]
    if before and parse.phrase.before(before[-1].start, 2) in (("and", "by"), ("and", "in")):
        return False  # a new clause opens with its position
    is_fronted = len(places) == 1 and places[0].start < parse.values[0].start
    return not is_fronted or parse.phrase.has(("from", "then"))


def _is_led_by(parse: Parse, index: int, cue: frozenset[str]) -> bool:
    """Whether such a word stands between this value and the last."""
    since = parse.values[index - 1].stop if index else 0
    return parse.phrase[since : parse.values[index].start].has(cue)
