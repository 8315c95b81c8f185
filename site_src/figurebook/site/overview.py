"""What the index and the claims page say of the report as a whole."""

from collections.abc import Iterable

from msgspec import Struct

from figurebook.model.chapter import Chapter
from figurebook.model.claim import Claim
from figurebook.model.entry import Entry
from figurebook.model.report import Report
from figurebook.site.verdicts import Standing, standing, tally
from figurebook.summary.grouping import grouped

PARTS = ("contradicted", "accepted", "doubtful", "rest")


class ClaimGroup(Struct, frozen=True):
    """One figure's or chapter's claims in one part of the claims page."""

    part: str
    entry: Entry | Chapter
    claims: list[tuple[int, Claim]]  # with each claim's index in the entry's


class Totals(Struct, frozen=True):
    figures: int
    values: int
    claims: dict[Standing, int]


def totals_of(report: Report) -> Totals:
    return Totals(
        figures=sum(not entry.source.incidental for entry in report.entries),
        values=sum(len(entry.figure.points) for entry in report.entries),
        claims=tally(claim for text in report.texts for claim in text.claims),
    )


def claim_groups(report: Report) -> list[ClaimGroup]:
    """Every claim, in the order of the claims page: by part, and then by chapter or figure."""
    groups = []
    for entry in report.texts:
        parts = grouped(enumerate(entry.claims), lambda pair: _part(pair[1]))
        groups += [ClaimGroup(part, entry, claims) for part, claims in parts.items()]
    return sorted(groups, key=lambda group: PARTS.index(group.part))


def in_parts(groups: Iterable[ClaimGroup]) -> dict[str, list[ClaimGroup]]:
    return grouped(groups, lambda group: group.part)


def _part(claim: Claim) -> str:
    return standing(claim) if standing(claim) in PARTS else "rest"
