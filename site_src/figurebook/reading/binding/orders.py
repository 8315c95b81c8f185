"""Lists of labels that say in which order bare values are given: "Precision / Recall / F1"."""

from collections.abc import Iterator, Sequence

from figurebook.reading.binding.alignment import runs
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import Label, named
from figurebook.reading.language.names import enumeration, is_generic
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import stem, words
from figurebook.reading.vocabulary import Mention

Order = tuple[Label, ...]
ANNOUNCES = words("as order given listed format gives reading are for across values")
MOST_YEARS = 60


def orders_in(
    phrase: Phrase, mentions: Sequence[Mention], frame: Frame, measures: frozenset[str]
) -> Iterator[Order]:
    for channel in ("panel", "series", "category", "position", "stat"):
        ours = [mention for mention in mentions if mention.label.channel == channel]
        for run in runs(phrase, ours):
            is_span = (
                (len(run) == 2
                and phrase.key(run[0].stop) == "to")
                or phrase.key(run[0].start - 1) == "between"
            )
            if is_span:
                yield _counted(run[0].label.number, run[-1].label.number)
            elif len(run) > 1:
                yield tuple(mention.label for mention in run)
            elif run[0].label.bin:
                yield _counted(*run[0].label.bin)
    if phrase.has(ANNOUNCES) and not phrase.quantities and frame.form.kind != "scatter":
        for members in _announced(phrase):
            is_axes = any(stem(key) in measures for member in members for key in member.keys)
            if (
                members
                and (frame.is_categorical or not is_axes)
                and not all(map(is_generic, members))
            ):
                yield tuple(frame.vocabulary.known(named(member)) for member in members)


def _announced(phrase: Phrase) -> Iterator[list[Phrase]]:
    yield from (enumeration(aside) for aside in phrase.asides())
    cue = max(
        (
            i
            for i, key in enumerate(phrase.keys)
            if key in ("as", "order", "format", "gives") and not phrase.depths[i]
        ),
        default=None,
    )
    if cue is not None:
        yield enumeration(phrase[cue + 1 :].bare().stripped(("of", "is")))


def _counted(first: float | None, last: float | None) -> Order:
    """ "from 2019 to 2023" orders five values. Only years and small counts run in whole steps."""
    if first is None or last is None or first % 1 or last % 1 or not 0 < last - first < MOST_YEARS:
        return ()
    return (
        tuple(named(Phrase.plain(str(number))) for number in range(int(first), int(last) + 1))
        if first > 1500 or first in (0, 1)
        else ()
    )


def declared_orders(frame: Frame) -> list[Order]:
    """What the frame lists, with the likeliest last."""
    x = frame.axes.x
    known = frame.vocabulary.by_key.values()
    return [
        tuple(label for label in known if label.channel == "series"),
        _counted(x.low, x.high),
        tuple(named(Phrase.plain(f"{tick:.12g}")) for tick in x.ticks),
        tuple(label for label in known if label.channel == "category"),
    ]
