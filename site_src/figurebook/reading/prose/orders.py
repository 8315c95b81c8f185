"""Lists of labels that say in which order bare values are given: "Precision / Recall / F1"."""

from collections.abc import Iterator, Sequence

from figurebook.english.lexicon import words
from figurebook.english.stems import singular
from figurebook.english.tokens import FIRST_YEAR
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import PLACES, Labels, label_for, named
from figurebook.reading.language.names import enumeration, is_generic, names_in
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.prose import cues
from figurebook.reading.prose.alignment import Match, Matches, runs, value_runs, zipped
from figurebook.reading.prose.memory import Memory, Order
from figurebook.reading.prose.numerals import ProseValue
from figurebook.reading.prose.parse import Parse, tokens_of
from figurebook.reading.prose.scales import Scales
from figurebook.reading.vocabulary import LabelMention

ANNOUNCES = words("as order given listed format gives reading are for across values")
ORDER_CUES = words("as order format gives")
PLACE_NOUNS = words("columns spokes axes categories")
STAGES = (["before", "after"], ["pre", "post"])
MOST_STEPS = 60


def declared_orders(frame: Frame) -> list[Order]:
    """What the frame lists, with the likeliest last."""
    x = frame.axes.x
    return [
        tuple(frame.vocabulary.of("series")),
        _counted(x.low, x.high),
        tuple(label_for(f"{tick:.12g}") for tick in x.ticks),
        tuple(frame.vocabulary.of("category") or map(label_for, x.categories)),
    ]


def orders_in(parse: Parse, frame: Frame, scales: Scales) -> Iterator[Order]:
    phrase = parse.phrase
    for channel in ("panel", "series", "category", "position", "stat"):
        for run in runs(phrase, parse.of(channel), tokens_of(parse.values)):
            yield _order(phrase, run)
    if phrase.keys.count("/") > 1 and not phrase.quantities:
        yield _slashed(phrase, frame)
    if (colon := phrase.find((":",))) and phrase.key(colon - 1) in PLACE_NOUNS:
        phrase = phrase[colon - 1 :]
    if not phrase.has(ANNOUNCES | PLACE_NOUNS) or phrase.quantities or frame.form.kind == "scatter":
        return
    for members in _announced(phrase):
        keys = {singular(key) for member in members for key in member.keys}
        names_axes = not frame.is_categorical and keys & (scales.x_nouns | scales.y_nouns)
        if not names_axes and not all(map(is_generic, members)):
            yield tuple(frame.vocabulary.known(named(member)) for member in members)


def _slashed(phrase: Phrase, frame: Frame) -> Order:
    """ "a chart of precision / recall / F1"."""
    parts = (phrase[name.start : name.stop].split(("/",)) for name in names_in(phrase))
    return tuple(frame.vocabulary.known(named(part)) for part in max(parts, key=len, default=[]))


def _order(phrase: Phrase, run: list[LabelMention]) -> Order:
    first, last = run[0], run[-1]
    if len(run) == 1:
        return _counted(*first.label.bin) if first.label.bin else ()
    are_ends = phrase.key(first.stop) == "to" or phrase.key(first.start - 1) == "between"
    if len(run) == 2 and are_ends:
        return _counted(first.label.number, last.label.number)
    return tuple(mention.label for mention in run)


def _announced(phrase: Phrase) -> Iterator[list[Phrase]]:
    yield from (enumeration(aside) for aside in phrase.asides())
    cues = [i for i in range(len(phrase)) if _is_order_cue(phrase, i) and not phrase.depths[i]]
    if cues:
        yield enumeration(phrase[cues[-1] + 1 :].bare().stripped(("of", "is")))


def _is_order_cue(phrase: Phrase, index: int) -> bool:
    """ "in the order …", "the spokes are …"."""
    names_places = phrase.key(index) in ("are", ":") and phrase.key(index - 1) in PLACE_NOUNS
    return names_places or phrase.key(index) in ORDER_CUES


def _counted(first: float | None, last: float | None) -> Order:
    """The five positions of "from 2019 to 2023". Only years, and counts from 0 or 1, run so."""
    if first is None or last is None or last % 1 or not 0 < last - first < MOST_STEPS:
        return ()
    if first in (0, 1) or (first > FIRST_YEAR and not first % 1):
        return tuple(label_for(str(number)) for number in range(int(first), int(last) + 1))
    return ()


def in_order(
    parse: Parse, given: Sequence[Labels], context: Labels, frame: Frame, memory: Memory
) -> Matches:
    """Labels for each bare list of values, from an earlier list of labels that is as long."""
    lists = value_runs(parse.phrase, parse.values)
    names = names_in(parse.phrase, parse.taken) if len(lists) < len(parse.values) else []
    named = dict(zipped(parse.phrase, parse.values, names))
    matches, first = Matches(), 0
    for run in lists:
        spots = range(first, first + len(run))
        if len(run) > 1 and len({given[index] for index in spots}) == 1 and first not in named:
            order = _order_for(run, parse, context, frame, memory)
            order = (
                ()
                if order
                and order[0].channel == "stat"
                and "stat" in {x.channel for x in given[first]}
                else order
            )
            matches |= zip(spots, (Match((label.at("order"),)) for label in order), strict=False)
        first = spots.stop
    return matches


def _order_for(
    run: list[ProseValue], parse: Parse, context: Labels, frame: Frame, memory: Memory
) -> Order:
    """The latest list that was as long. "From 5 to 6" needs a figure of just two positions."""
    link, places = parse.phrase.key(run[0].stop), parse.of(*PLACES)
    if len(run) == 2 and not cues.VARIES.isdisjoint(parse.phrase.before(run[0].start, 5)):
        return ()
    if len(run) == 2 and link in ("to", "from"):
        series = frame.vocabulary.of("series")
        has_place = any(label.channel in (*PLACES, "name") for label in context)
        own = [place for place in places if run[0].start < place.start <= run[1].stop + 1]
        given = memory.positions | {place.label.key: place.label for place in places}
        ends = tuple(given.values()) if len(given) == 2 and not own else ()
        ends = tuple(series) if has_place and [x.key for x in series] in STAGES else ends
        return ends if link == "to" else ends[::-1]
    if len(places) == len(run) and parse.values[0].start < places[-1].start < run[0].start:
        return tuple(place.label for place in places)  # "A was 5 in May and 7 in June, B 1 and 2"
    held = {label.channel for label in context} - {"name", "position"}
    latest = reversed(memory.orders.get(len(run), []))
    return next((order for order in latest if order[0].channel not in held), ())
