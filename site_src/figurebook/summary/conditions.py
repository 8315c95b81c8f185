"""The conditions under which values were measured, as their title and panel name them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence

from figurebook.english.stems import stem
from figurebook.model.figure import Figure, Panel, Point
from figurebook.summary.vocabulary import TITLE_WORDS

# A word with what changes its meaning: "ARC-Easy", "0.5", "C++", "without cache"
TERM = re.compile(r"(?:\b(?:no|not|without|excluding) )?[^\W_]+(?:[-./@][^\W_]+)*[+#]*")
_IDLE = frozenset(map(stem, TITLE_WORDS))


def conditions_of(figure: Figure, panel: Panel, points: Sequence[Point]) -> tuple[str, ...]:
    """The words of the title and panel, less those that only say what the chart's parts say."""
    said = _terms([figure.title, panel.name])
    axes = (panel.x, panel.y, panel.y2 or panel.y)
    idle = _terms([*(axis.title for axis in axes), panel.series_title]) | _IDLE
    for labels in ({point.series for point in points}, {point.x_text for point in points}):
        # A title that picks out some names ("against Oslo") sets a condition by that.
        terms = _terms(labels)
        idle |= terms if terms <= said or all(map(str.isdigit, terms)) else set()
    return tuple(sorted(said - idle))


def _terms(texts: Iterable[str | None]) -> set[str]:
    text = unicodedata.normalize("NFKC", ", ".join(filter(None, texts))).casefold()
    return set(map(stem, TERM.findall(text)))


def alike(conditions: Sequence[tuple[str, ...]]) -> list[list[int]]:
    """Their indices, in groups that may be one condition.

    Two are different when each names something that the other lacks. One that says less joins the
    one that says more, unless it could be any of several.
    """
    homes: dict[tuple[str, ...], tuple[str, ...]] = {}
    fullest: set[tuple[str, ...]] = set()
    naming: dict[str, set[tuple[str, ...]]] = defaultdict(set)
    for terms in sorted(set(conditions), key=len, reverse=True):
        holders = sorted((naming[term] for term in terms), key=len)
        fuller = set.intersection(*holders) if terms else fullest
        homes[terms] = next(iter(fuller)) if len(fuller) == 1 else terms
        if not fuller:
            fullest.add(terms)
            for holder in holders:
                holder.add(terms)
    groups = defaultdict(list)
    for index, terms in enumerate(conditions):
        groups[homes[terms]].append(index)
    return list(groups.values())
