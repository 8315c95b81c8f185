"""Gathers the findings of each topic, and keeps the weightiest."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from figurebook.model.summary import Finding, Summary
from figurebook.summary.disagreements import Overlap
from figurebook.summary.facts.field import Fact
from figurebook.summary.findings.agreement import agreement
from figurebook.summary.findings.shared import in_common
from figurebook.summary.findings.trust import contradictions, gaps
from figurebook.summary.grouping import grouped

MOST_FINDINGS = 8
MOST_FACTS = 4


def findings(
    summary: Summary, facts: Mapping[str, Fact], overlaps: Sequence[Overlap]
) -> tuple[Finding, ...]:
    found = [
        *contradictions(summary.profiles),
        *agreement(summary.disagreements, overlaps),
        *in_common(summary, facts),
        *gaps(summary.gaps),
        *_facts(facts),
    ]
    return tuple(sorted(found, key=lambda finding: -finding.weight)[:MOST_FINDINGS])


def _facts(facts: Mapping[str, Fact]) -> Iterator[Finding]:
    """Figures that show the very same thing make one finding."""
    for text, slugs in islice(grouped(facts, lambda slug: facts[slug].text).items(), MOST_FACTS):
        yield Finding(text, 0.75 * facts[slugs[0]].weight, "figure", tuple(slugs))
