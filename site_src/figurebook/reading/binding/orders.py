"""Lists of labels that say in which order bare values are given: "Precision / Recall / F1"."""

from collections.abc import Iterator

from figurebook.english.lexicon import words
from figurebook.english.tokens import FIRST_YEAR
from figurebook.reading.binding.alignment import runs
from figurebook.reading.binding.memory import Order
from figurebook.reading.binding.parse import Parse, tokens_of
from figurebook.reading.binding.scales import Scales
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import label_for, named
from figurebook.reading.language.names import enumeration, is_generic
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import stem
from figurebook.reading.vocabulary import Mention

ANNOUNCES = words("as order given listed format gives reading are for across values")
ORDER_CUES = words("as order format gives")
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
    if not phrase.has(ANNOUNCES) or phrase.quantities or frame.form.kind == "scatter":
        return
    for members in _announced(phrase):
        keys = {stem(key) for member in members for key in member.keys}
        names_axes = not frame.is_categorical and keys & (scales.x_nouns | scales.y_nouns)
        if not names_axes and not all(map(is_generic, members)):
            yield tuple(frame.vocabulary.known(named(member)) for member in members)


def _order(phrase: Phrase, run: list[Mention]) -> Order:
    first, last = run[0], run[-1]
    if len(run) == 1:
        return _counted(*first.label.bin) if first.label.bin else ()
    are_ends = phrase.key(first.stop) == "to" or phrase.key(first.start - 1) == "between"
    if len(run) == 2 and are_ends:
        return _counted(first.label.number, last.label.number)
    return tuple(mention.label for mention in run)


def _announced(phrase: Phrase) -> Iterator[list[Phrase]]:
    yield from (enumeration(aside) for aside in phrase.asides())
    cues = [i for i, key in enumerate(phrase.keys) if key in ORDER_CUES and not phrase.depths[i]]
    if cues:
        yield enumeration(phrase[cues[-1] + 1 :].bare().stripped(("of", "is")))


def _counted(first: float | None, last: float | None) -> Order:
    """The five positions of "from 2019 to 2023". Only years, and counts from 0 or 1, run so."""
    if first is None or last is None or last % 1 or not 0 < last - first < MOST_STEPS:
        return ()
    if first in (0, 1) or (first > FIRST_YEAR and not first % 1):
        return tuple(label_for(str(number)) for number in range(int(first), int(last) + 1))
    return ()
