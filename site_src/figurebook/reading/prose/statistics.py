"""The words for a box plot's statistics."""

from collections.abc import Sequence

from figurebook.english.stems import singular
from figurebook.reading.labels import Label
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.prose.alignment import Match, Matches, value_runs
from figurebook.reading.prose.numerals import ProseValue
from figurebook.reading.vocabulary import LabelMention

SPELLED = {  # a word such as "whiskers" stands for two statistics
    "median": "median, med, q2, 50th percentile, center line, centre line, middle line",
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
OPENINGS = frozenset(spelling[0] for spelling in SPELLINGS)
LONGEST = max(map(len, SPELLINGS))


def stat_mentions(phrase: Phrase) -> list[LabelMention]:
    stems = tuple(map(singular, phrase.keys))
    found: list[LabelMention] = []
    for start in (index for index, stem in enumerate(stems) if stem in OPENINGS):
        stops = range(min(start + LONGEST, len(stems)), start, -1)
        stop = next((stop for stop in stops if stems[start:stop] in SPELLINGS), None)
        follows_stat = bool(found) and found[-1].stop == start
        is_verb = phrase.keys[start] == "ranges" or (follows_stat and stems[start] == "range")
        is_denied = phrase.key(start - 1) in ("no", "without", "any")
        if stop and not is_verb and not is_denied and not (found and found[-1].stop > start):
            stats = SPELLINGS[stems[start:stop]]
            found.append(LabelMention(start, stop, Label(stats, stats, "stat")))
    return found


def settled(matches: Matches, phrase: Phrase, values: Sequence[ProseValue]) -> Matches:
    """Two values in a row under a word for two statistics take one each, the lower first.

    "From 5 to 40", with no word of its own, is the whole range. Only outliers share one word.
    """
    result, first = Matches(), 0
    for run in value_runs(phrase, values):
        spots = range(first, first := first + len(run))
        own = [matches[i] for i in spots if i in matches and not matches[i].borrowed]
        stats = _statistics_of(run, own, phrase)
        if stats == ["outlier"]:
            result |= dict.fromkeys(spots, own[0])
        elif stats == ["q1 q3"] and len(run) == 3:
            result |= _in_rising_order(spots, ["q1", "median", "q3"], values)
        elif len(stats) == 1 and len(run) == 2 and " " in stats[0]:
            result |= _in_rising_order(spots, stats[0].split(), values)
        else:
            result |= {i: matches[i] for i in spots if i in matches and _is_sure(i, matches)}
    pairs = [i for i in result if result[i].labels and " " in result[i].labels[0].key]
    for index in pairs:
        if index + 1 in pairs and result[index].labels == result[index + 1].labels:
            result |= _in_rising_order(
                range(index, index + 2), result[index].labels[0].key.split(), values
            )
    return {i: m for i, m in result.items() if m.labels and " " not in m.labels[0].key}


def _statistics_of(run: Sequence[ProseValue], own: Sequence[Match], phrase: Phrase) -> list[str]:
    """In "from 5 to 40, with an outlier" the word that follows is not theirs."""
    is_range = phrase.key(run[0].stop) == "to" or phrase.key(run[0].start - 1) == "between"
    stats = [label.key for match in own for label in match.labels]
    is_unnamed = not stats or (stats == ["outlier"] and own[0].follows)
    return ["min max"] if len(run) == 2 and is_range and is_unnamed else stats


def _is_sure(index: int, matches: Matches) -> bool:
    keys = [label.key for label in matches[index].labels]
    return not matches[index].borrowed or keys == ["outlier"] or " " in "".join(keys)


def _in_rising_order(spots: range, stats: list[str], values: Sequence[ProseValue]) -> Matches:
    rising = sorted(spots, key=lambda i: ((number := values[i].quantity) and number.value) or 0)
    return {i: Match((Label(stat, stat, "stat"),)) for i, stat in zip(rising, stats, strict=False)}
