"""What figures have in common. It weighs more, the more of the report it spans."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from figurebook.english.wording import listed, sentence, spelled
from figurebook.model.summary import Finding, SharedName, Summary
from figurebook.summary import wording
from figurebook.summary.findings.leaders import leaders
from figurebook.summary.grouping import grouped
from figurebook.summary.scoreboards import MOST_CHARTS

MOST_OF_A_TOPIC = 2
MOST_NAMES = 5  # summary.html has a section for these, so a finding can link to one
MOST_MEASURES = 3  # and for these
BY_CHANCE = 0.1  # the reach of a name that two figures in 60 share


def in_common(summary: Summary, titles: Mapping[str, str], told: list[Finding]) -> list[Finding]:
    """Figures that a finding has `told` of together get no second one for what they share."""
    total = len(titles)
    boards = (board for board in summary.scoreboards[:MOST_CHARTS] if len(board.slugs) > 1)
    found = [leaders(b, titles, _reach(b.slugs, total)) for b in boards if _is_wide(b.slugs, total)]
    covered = [set(each.slugs) for each in (*told, *found)]

    def is_fresh(finding: Finding) -> bool:
        own = set(finding.slugs)
        return not any(
            own <= other or (finding.topic == "names" and other < own) for other in covered
        )

    for candidates in (_measures(summary, total), _names(summary.names, total)):
        found += islice(filter(is_fresh, candidates), MOST_OF_A_TOPIC)
    return found if found or told or summary.comparisons else list(_apart(summary))


def _is_wide(slugs: Sequence[str], total: int) -> bool:
    return _reach(slugs, total) > BY_CHANCE


def _reach(slugs: Sequence[str], total: int) -> float:
    """Two figures of four that share a name are news. Two of a hundred may be chance."""
    return 0.45 * math.sqrt(len(slugs) / total) + 0.01 * min(len(slugs), 10)


def _apart(summary: Summary) -> Iterator[Finding]:
    if sum(profile.values > 0 for profile in summary.profiles) < 2:
        return
    if count := len(summary.names):
        recur = f"{spelled(count, 'name')} {'recurs' if count == 1 else 'recur'}"
        text = f"The figures have little in common: no two share a measure, and {recur}."
        yield Finding(text, 0.8, "names")
    else:
        text = "No two figures share a name or a measure, so each has to be read on its own."
        yield Finding(text, 0.8, "figure")


def _measures(summary: Summary, total: int) -> Iterator[Finding]:
    """A span says little, so it comes after every other finding. That of two figures says less."""
    for each in (own for own in summary.comparisons[:1] if len(own.strips) > 2):
        slugs = tuple(strip.slug for strip in each.strips)
        count, noun = spelled(len(slugs), "figure"), wording.in_sentence(each.name)
        text = f"{count} measure {noun}. Taken together, their stated values span {each.range}."
        yield Finding(sentence(text), 0, "measures", slugs, each.anchor)


def _names(names: Sequence[SharedName], total: int) -> Iterator[Finding]:
    """Names that stand in the very same figures make one finding."""
    valued = (n for n in names if sum(own[0].count > 0 for own in n.appearances.values()) > 1)
    for slugs, (first, *others) in grouped(valued, lambda name: name.slugs).items():
        if _is_wide(slugs, total):
            who = listed([name.name for name in (first, *others)], 4)
            verb, under = ("appear together", "") if others else ("appears", _under(first))
            text = f"{who} {verb} in {spelled(len(slugs), 'figure')}{under}."
            anchor = first.anchor if first in names[:MOST_NAMES] else ""
            yield Finding(text, 0.1 + _reach(slugs, total), "names", slugs, anchor)


def _under(name: SharedName) -> str:
    """What is measured of it, if every figure says, and no two measure the same."""
    stated = [each for own in name.appearances.values() for each in own if each.count]
    nouns = {each.measure for each in stated} - {""}
    if not len(nouns) == len(stated) == len(name.slugs) <= MOST_MEASURES:
        return ""
    measures = [f"{wording.in_sentence(each.measure)} ({each.range})" for each in stated]
    return f" under different measures: {listed(measures)}"
