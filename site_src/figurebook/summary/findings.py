"""The few sentences that open the summary, ranked by weight."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from figurebook.model.summary import (
    Appearance,
    Comparison,
    Disagreement,
    Finding,
    Profile,
    SharedName,
    Summary,
)
from figurebook.summary import wording
from figurebook.summary.disagreements import Overlap
from figurebook.summary.facts.field import Fact
from figurebook.summary.values import grouped
from figurebook.summary.wording import counted, spelled

MOST_FINDINGS = 8
MOST_FACTS = 4
MOST_OF_A_TOPIC = 2
MOST_NAMES = 5  # summary.html has a section for these, so a finding can link to one
BY_CHANCE = 0.3  # the weight of a name that two figures in 60 share


def findings(
    summary: Summary, facts: Mapping[str, Fact], overlaps: Sequence[Overlap]
) -> tuple[Finding, ...]:
    """What spans figures weighs more, the more of the report it spans."""
    total = len(summary.profiles)
    names = [finding for finding in _names(summary.names, total) if finding.weight > BY_CHANCE]
    found = [
        *_contradictions(summary.profiles),
        *_overlaps(summary.disagreements, overlaps),
        *(_measure(each, total) for each in summary.comparisons[:MOST_OF_A_TOPIC]),
        *names,
        *_leaders(summary.names[:MOST_NAMES], facts, total),
        *(() if names or summary.comparisons else _apart(summary)),
        *_gaps(summary.gaps),
        *_facts(facts),
    ]
    return tuple(sorted(found, key=lambda finding: -finding.weight)[:MOST_FINDINGS])


def _facts(facts: Mapping[str, Fact]) -> Iterator[Finding]:
    """Figures that show the very same thing make one finding."""
    for fact, slugs in islice(grouped(facts, facts.__getitem__).items(), MOST_FACTS):
        yield Finding(fact.text, 0.75 * fact.weight, "figure", tuple(slugs))


def _contradictions(profiles: Sequence[Profile]) -> Iterator[Finding]:
    faulty = sorted((p for p in profiles if p.contradicted), key=lambda p: -p.contradicted)
    wrong = sum(profile.contradicted for profile in profiles)
    decided = wrong + sum(profile.supported for profile in profiles)
    if not faulty:
        if decided:
            claims = counted(decided, "claim")
            text = f"No checked claim is contradicted, and the stated values support {claims}."
            yield Finding(text, 0.4, "trust")
        return
    accepted = sum(profile.accepted for profile in profiles)
    text = wording.sentence(
        f"{_who_holds(len(faulty), len(profiles))}the stated values rule out {wrong:,} of the "
        f"{counted(decided, 'claim')} that they can decide."
    )
    if accepted:
        text += f" The author has accepted {accepted:,}."
    weight = 0.45 if accepted == wrong else 0.85 + 0.15 * len(faulty) / len(profiles)
    yield Finding(text, weight, "trust", tuple(profile.slug for profile in faulty))


def _who_holds(faulty: int, total: int) -> str:
    if total == 1:
        return ""
    everyone = "both" if total == 2 else f"all {wording.in_words(total)}"
    who = (
        everyone if faulty == total else f"{wording.in_words(faulty)} of {wording.in_words(total)}"
    )
    return f"{who} descriptions {'holds' if faulty == 1 else 'hold'} a contradiction: "


def _overlaps(apart: Sequence[Disagreement], overlaps: Sequence[Overlap]) -> Iterator[Finding]:
    if apart:
        widest = apart[0]
        ends = widest.versions[0], widest.versions[-1]
        amounts = " against ".join(version.amount for version in ends)
        count = f"{len(apart):,} of the {counted(len(overlaps), 'value')} that they share"
        text = (
            f"Figures disagree on {count if len(overlaps) > 1 else 'the one value that they share'}"
            f"{'. The widest gap is in' if len(apart) > 1 else ':'} "
            f"{wording.in_sentence(widest.measure)} for {widest.where} ({amounts})."
        )
        slugs = tuple(version.slugs[0] for version in ends)
        yield Finding(text, 0.95, "disagreements", slugs)
    elif overlaps:
        slugs = tuple(dict.fromkeys(slug for overlap in overlaps for slug in overlap.values))
        text = (
            f"Figures agree wherever they state the same thing: {counted(len(overlaps), 'value')}"
        )
        yield Finding(f"{text} in {spelled(len(slugs), 'figure')}.", 0.6, "figure", slugs)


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
    text = wording.sentence(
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
            who = wording.listed([name.name for name in (first, *others)], 4)
            text = wording.sentence(f"{who} appear together in {figures}.")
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
    return f" under different measures: {wording.listed(measures)}"


def _ranges(appearances: Sequence[Appearance]) -> str:
    return wording.listed(list(dict.fromkeys(each.range for each in appearances)))


def _leaders(
    names: Sequence[SharedName], facts: Mapping[str, Fact], total: int
) -> Iterator[Finding]:
    """The name that comes first in the most figures."""
    led = {name.anchor: _led_by(name, facts) for name in names}
    best = max(names, key=lambda name: len(led[name.anchor]), default=None)
    if best and len(slugs := led[best.anchor]) > 1:
        text = f"Of the stated values, {best.name} ranked first in {spelled(len(slugs), 'figure')}."
        yield Finding(text, 0.4 + _reach(len(slugs), total), "names", slugs, best.anchor)


def _led_by(name: SharedName, facts: Mapping[str, Fact]) -> tuple[str, ...]:
    led = (
        a.slug for a in name.appearances if a.slug in facts and facts[a.slug].leader == a.written
    )
    return tuple(dict.fromkeys(led))


def _gaps(gaps: Sequence[Profile]) -> Iterator[Finding]:
    missing = sum(profile.absent for profile in gaps)
    if missing:
        whole = missing + sum(profile.values for profile in gaps)
        verb, their = ("is", "its") if len(gaps) == 1 else ("are", "their")
        unplaced = any(profile.unplaced for profile in gaps)
        cause = "not stated or could not be placed" if unplaced else "not stated"
        text = wording.sentence(
            f"{spelled(len(gaps), 'figure')} {verb} redrawn only in part: "
            f"{missing:,} of {their} {whole:,} values {'is' if missing == 1 else 'are'} {cause}."
        )
        yield Finding(text, 0.3 + 0.4 * missing / whole, "trust", tuple(p.slug for p in gaps))
