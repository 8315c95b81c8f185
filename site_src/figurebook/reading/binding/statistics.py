"""The words for a box plot's statistics."""

from collections.abc import Iterator

from msgspec.structs import replace

from figurebook.model.figure import Stat
from figurebook.reading.labels import Label
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import stem
from figurebook.reading.vocabulary import Mention
from figurebook.text.tokens import Quantity, Sign, Token

_SPELLED: dict[tuple[Stat, ...], str] = {
    ("median",): "median, q2, 50th percentile, center line, centre line, middle line",
    ("mean",): "mean, average",
    ("outlier",): "outlier",
    ("q1",): "q1, lower quartile, first quartile, 1st quartile, 25th percentile, 25th, p25, "
    "lower hinge, box bottom, bottom of the box",
    ("q3",): "q3, upper quartile, third quartile, 3rd quartile, 75th percentile, 75th, p75, "
    "upper hinge, box top, top of the box",
    ("min",): "min, minimum, lower whisker, bottom whisker, low whisker, whisker low, whisker min, "
    "left whisker, lowest",
    ("max",): "max, maximum, upper whisker, top whisker, high whisker, whisker high, whisker max, "
    "right whisker, highest",
    (
        "q1",
        "q3",
    ): "box, iqr, interquartile range, interquartile, quartile, middle half, q1-q3, q1 - q3, box range",
    ("min", "max"): "whisker, range, full range, whisker range, min-max, extreme",
}
SPELLINGS = {
    tuple(spelling.split()): stats
    for stats, listed in _SPELLED.items()
    for spelling in listed.split(", ")
}
LONGEST = max(map(len, SPELLINGS))


def stat_label(stat: Stat) -> Label:
    return Label(stat, stat, "stat")


def stats_in(phrase: Phrase) -> Iterator[tuple[int, int, tuple[Stat, ...]]]:
    stems = tuple(map(stem, phrase.keys))
    index = 0
    while index < len(stems):
        size = next((n for n in range(LONGEST, 0, -1) if stems[index : index + n] in SPELLINGS), 0)
        size = min(size, len(stems) - index)
        is_verb = (
            (stems[index] == "range"
            and phrase.keys[index] != "range")
            or phrase.before(index, 1) in (("box",), ("whiskers",), ("iqr",))
        )
        if size and not (is_verb and size == 1):
            yield index, index + size, SPELLINGS[stems[index : index + size]]
        index += size or 1


def stat_mentions(phrase: Phrase) -> list[Mention]:
    """A word for two statistics ("whiskers") is one mention, whose key names both."""
    return [
        Mention(start, stop, Label(stats[0], " ".join(stats), "stat"))
        for start, stop, stats in stats_in(phrase)
    ]


def with_ends_apart(phrase: Phrase) -> Phrase:
    """In a box plot, "30–55" is two statistics."""
    tokens: list[Token] = []
    for token in phrase.tokens:
        if isinstance(token, Quantity) and token.high is not None and not token.is_year:
            cut = token.start + max(token.text.rfind(dash, 1) for dash in "-–—~")
            tokens += [
                replace(token, text=token.text[: cut - token.start], end=cut, high=None),
                Sign("to", cut, cut + 1, "to"),
                replace(
                    token,
                    text=token.text[cut + 1 - token.start :],
                    start=cut + 1,
                    value=token.high,
                    high=None,
                ),
            ]
        else:
            tokens.append(token)
    return Phrase(phrase.passage, tuple(tokens))


def settled(labels: list[Label | None], values: list[float]) -> list[Label | None]:
    """Two values under a word for two statistics take one each, the lower first."""
    result = list(labels)
    for key in {label.key for label in labels if label and " " in label.key}:
        under = [index for index, label in enumerate(labels) if label and label.key == key]
        for index in under:
            result[index] = None
        if len(under) >= 2:
            pair = sorted(under[:2], key=values.__getitem__)
            for index, stat in zip(pair, key.split(), strict=True):
                result[index] = Label(stat, stat, "stat")
    return result
