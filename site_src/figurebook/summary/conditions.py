"""The conditions under which values were measured, as titles and opening words name them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence

from figurebook.english.stems import stem
from figurebook.english.units import is_known, unit_symbol
from figurebook.model.figure import Figure, Panel, Point
from figurebook.summary.names import is_period
from figurebook.summary.vocabulary import TITLE_WORDS

# A word with what changes its meaning: "ARC-Easy", "0.5", "C++", "without cache"
TERM = re.compile(r"(?:\b(?:no|not|without|excluding) )?[^\W_]+(?:[-./@][^\W_]+)*[+#]*")
_NAME = r"[a-z\d-]*[A-Z]\w*(?:[.-]\w+)*"
# What the opening words set the values under: "on the ARC benchmark", "in New Zealand"
SETTING = re.compile(rf"\b(?:on|in|for|under|with|using) (?:the )?[\"“*]*({_NAME}(?: {_NAME})*)")
OPENING = 400  # characters, at most
_IDLE = frozenset(map(stem, TITLE_WORDS))


def settings_in(text: str, figure: Figure) -> list[str]:
    """The names that a description gives before its values, and that are nowhere on its chart."""
    opening = text[: min([OPENING, *(point.span.start for point in figure.points if point.span)])]
    names = [n for n in SETTING.findall(opening) if not (is_period(n) or is_known(unit_symbol(n)))]
    if not names:
        return []
    labels = {label for p in figure.points for label in (p.panel, p.series, p.x_text)}
    axes = (axis.title for panel in figure.panels for axis in (panel.x, panel.y))
    shown = _terms([figure.title, *axes, *labels]) | _IDLE
    return [name for name in dict.fromkeys(names) if not _terms([name]) <= shown]


def conditions_of(titles: Sequence[str], panel: Panel, points: Sequence[Point]) -> tuple[str, ...]:
    """The words of the titles and the panel's name, less those that the chart's parts say."""
    said = _terms([*titles, panel.name])
    axes = (panel.x, panel.y, panel.y2 or panel.y)
    idle = _terms([*(axis.title for axis in axes), panel.series_title]) | _IDLE
    span = _terms([points[0].x_text, points[-1].x_text])  # "2019–2023" is the whole axis
    return tuple(sorted(said - idle - (span if span <= said else set())))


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
