"""The words for a box plot's statistics."""

from collections.abc import Sequence

from figurebook.reading.binding.alignment import Column, Match
from figurebook.reading.binding.numerals import Value
from figurebook.reading.labels import Label
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import stem
from figurebook.reading.vocabulary import Mention

SPELLED = {  # a word such as "whiskers" stands for two statistics
    "median": "median, q2, 50th percentile, center line, centre line, middle line",
    "mean": "mean, average",
    "outlier": "outlier",
    "q1": "q1, lower quartile, first quartile, 1st quartile, 25th percentile, 25th, p25, "
    "lower hinge, box bottom, bottom of the box",
    "q3": "q3, upper quartile, third quartile, 3rd quartile, 75th percentile, 75th, p75, "
    "upper hinge, box top, top of the box",
    "min": "min, minimum, lower whisker, bottom whisker, low whisker, whisker low, whisker min, "
    "left whisker",
    "max": "max, maximum, upper whisker, top whisker, high whisker, whisker high, whisker max, "
    "right whisker",
    "q1 q3": "box, iqr, interquartile range, interquartile, quartile, middle half, middle 50, "
    "q1-q3, q1 - q3, q1 to q3, box range",
    "min max": "whisker, range, full range, whisker range, min-max, min - max, extreme",
}
SPELLINGS = {
    tuple(spelling.split()): stats
    for stats, listed in SPELLED.items()
    for spelling in listed.split(", ")
}
LONGEST = max(map(len, SPELLINGS))


def stat_mentions(phrase: Phrase) -> list[Mention]:
    stems = tuple(map(stem, phrase.keys))
    found: list[Mention] = []
    for start in range(len(stems)):
        stops = range(min(start + LONGEST, len(stems)), start, -1)
        stop = next((stop for stop in stops if stems[start:stop] in SPELLINGS), None)
        follows_stat = bool(found) and found[-1].stop == start
        is_verb = phrase.keys[start] == "ranges" or (follows_stat and stems[start] == "range")
        if stop and not is_verb and not (found and found[-1].stop > start):
            stats = SPELLINGS[stems[start:stop]]
            found.append(Mention(start, stop, Label(stats, stats, "stat")))
    return found


def settled(column: Column, values: Sequence[Value]) -> Column:
    """Two values in a row under a word for two statistics take one each, the lower first."""
    result = dict(column)
    for index, match in sorted(column.items()):
        stats = match.labels[0].key.split() if match.labels else []
        if len(stats) < 2 or result[index] is not match:
            continue
        pair = [value.quantity.value for value in values[index : index + 2] if value.quantity]
        if len(pair) < 2 or column.get(index + 1, Match(())).labels != match.labels:
            result[index] = Match(())
            continue
        for step, stat in enumerate(stats if pair[0] <= pair[1] else reversed(stats)):
            result[index + step] = Match((Label(stat, stat, "stat"),))
    return result
