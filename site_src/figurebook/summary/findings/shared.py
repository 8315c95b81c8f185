"""What figures have in common. It weighs more, the more of the report it spans."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from figurebook.english.wording import listed, sentence, spelled
from figurebook.model.summary import Appearance, Comparison, Finding, SharedName, Summary
from figurebook.summary import wording
from figurebook.summary.facts.field import Fact
from figurebook.summary.grouping import grouped

MOST_OF_A_TOPIC = 2
MOST_NAMES = 5  # summary.html has a section for these, so a finding can link to one
BY_CHANCE = 0.3  # the weight of a name that two figures in 60 share


def in_common(summary: Summary, facts: Mapping[str, Fact]) -> list[Finding]:
    total = len(summary.profiles)
    found = [
        *(_measure(each, total) for each in summary.comparisons[:MOST_OF_A_TOPIC]),
        *(each for each in _names(summary.names, total) if each.weight > BY_CHANCE),
        *_leader(summary.names[:MOST_NAMES], facts, total),
    ]
    return found or list(_apart(summary))


def _reach(count: int, total: int) -> float:
    """Two figures of four that share a name are news. Two of a hundred may be chance."""
    return 0.45 * math.sqrt(count / total) + 0.01 * min(count, 10)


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


def _measure(comparison: Comparison, total: int) -> Finding:
    count = len(comparison.strips)
    text = sentence(
        f"{spelled(count, 'figure')} measure {wording.in_sentence(comparison.name)}. "
        f"On one scale, their values span {comparison.range}."
    )
    slugs = tuple(strip.slug for strip in comparison.strips)
    return Finding(text, 0.4 + _reach(count, total), "measures", slugs, comparison.anchor)


def _names(names: Sequence[SharedName], total: int) -> Iterator[Finding]:
    """Names that stand in the very same figures make one finding."""
    together = grouped(filter(_has_values, names), lambda name: name.slugs)
    for slugs, (first, *others) in islice(together.items(), MOST_OF_A_TOPIC):
        figures = spelled(len(slugs), "figure")
        if others:
            who = listed([name.name for name in (first, *others)], 4)
            text = sentence(f"{who} appear together in {figures}.")
        else:
            text = f"{first.name} appears in {figures}{_under(first)}."
        anchor = first.anchor if first in names[:MOST_NAMES] else ""
        yield Finding(text, 0.2 + _reach(len(slugs), total), "names", slugs, anchor)


def _has_values(name: SharedName) -> bool:
    return len({appearance.slug for appearance in name.appearances if appearance.values}) > 1


def _under(name: SharedName) -> str:
    """What is measured of it, if every figure says."""
    stated = [each for each in name.appearances if each.values]
    if not all(each.noun for each in stated):
        return ""
    if name.measures == 1:
        return f", with {stated[0].noun} of {_ranges(stated)}"
    by_measure = grouped(stated, lambda each: each.noun).items()
    measures = [f"{noun} ({_ranges(own)})" for noun, own in by_measure]
    return f" under different measures: {listed(measures)}"


def _ranges(appearances: Sequence[Appearance]) -> str:
    return listed(list(dict.fromkeys(each.range for each in appearances)))


def _leader(
    names: Sequence[SharedName], facts: Mapping[str, Fact], total: int
) -> Iterator[Finding]:
    """The name that comes first in the most figures."""
    led = {name.anchor: _led_by(name, facts) for name in names}
    best = max(names, key=lambda name: len(led[name.anchor]), default=None)
    if best and len(slugs := led[best.anchor]) > 1:
        text = f"Of the stated values, {best.name} ranked first in {spelled(len(slugs), 'figure')}."
        yield Finding(text, 0.4 + _reach(len(slugs), total), "names", slugs, best.anchor)


def _led_by(name: SharedName, facts: Mapping[str, Fact]) -> tuple[str, ...]:
    spellings = dict.fromkeys((each.slug, each.written) for each in name.appearances)
    return tuple(slug for slug, label in spellings if slug in facts and facts[slug].leader == label)
