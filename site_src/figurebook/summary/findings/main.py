"""Gathers the findings of each topic, and keeps the weightiest."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from figurebook.model.digest import MainFact
from figurebook.model.entry import Entry
from figurebook.model.summary import Finding, Summary
from figurebook.summary.disagreements import Overlap
from figurebook.summary.facts.main import with_title
from figurebook.summary.findings.agreement import agreement
from figurebook.summary.findings.shared import in_common
from figurebook.summary.findings.trust import gaps
from figurebook.summary.grouping import grouped
from figurebook.summary.wording import named

MOST_FINDINGS = 8
MOST_FACTS = 4
RANKINGS = ("top", "leader")


def findings(
    summary: Summary,
    verdicts: Iterator[Finding],
    facts: Mapping[str, MainFact],
    overlaps: Sequence[Overlap],
    entries: Sequence[Entry],
) -> tuple[Finding, ...]:
    titles = {entry.source.slug: entry.title for entry in entries}
    names = {entry.source.slug: named(entry) for entry in entries}
    repeats = list(agreement(summary.disagreements, overlaps, names))
    shared = in_common(summary, titles, repeats)
    # A figure's own ranking would repeat a finding of who leads, or rest on a disputed value.
    told = {each.anchor for each in shared}
    boards = (board for board in summary.scoreboards if board.anchor in told)
    led = {each.slug for board in boards for each in board.conditions if each.leaders}
    led.update(slug for each in repeats for slug in each.slugs if summary.disagreements)
    untold = (slug for slug, fact in facts.items() if slug not in led or fact.kind not in RANKINGS)
    found = [*verdicts, *repeats, *shared, *gaps(summary.gaps, names)]
    for fact, slugs in grouped(islice(untold, MOST_FACTS), facts.__getitem__).items():
        text = with_title(fact, names[slugs[0]])
        found.append(Finding(text, 0.75 * fact.weight, "figure", tuple(slugs)))
    return tuple(sorted(found, key=lambda finding: -finding.weight)[:MOST_FINDINGS])
