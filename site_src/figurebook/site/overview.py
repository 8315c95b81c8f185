"""What the index and the claims page say of the report as a whole."""

from collections import defaultdict

from msgspec import Struct

from figurebook.model.claim import Claim
from figurebook.model.entry import Entry
from figurebook.model.report import Report
from figurebook.site.verdicts import Standing, standing, tally

NumberedClaims = list[tuple[int, Claim]]  # with each claim's index in its figure


class Totals(Struct, frozen=True):
    figures: int
    values: int
    claims: dict[Standing, int]


def totals_of(report: Report) -> Totals:
    return Totals(
        figures=sum(not entry.source.incidental for entry in report.entries),
        values=sum(len(entry.figure.points) for entry in report.entries),
        claims=tally(claim for entry in report.entries for claim in entry.figure.claims),
    )


def claims_by_figure(report: Report, *standings: Standing) -> list[tuple[Entry, NumberedClaims]]:
    """The figures that have claims of these standings, each with those claims."""
    found: dict[int, NumberedClaims] = defaultdict(list)
    for number, entry in enumerate(report.entries):
        for index, claim in enumerate(entry.figure.claims):
            if standing(claim) in standings:
                found[number].append((index, claim))
    return [(report.entries[number], claims) for number, claims in found.items()]


def flagged_claims(report: Report) -> dict[Standing, list[tuple[Entry, NumberedClaims]]]:
    """The claims that a reader should look at, in the order that the claims page lists them."""
    flagged: tuple[Standing, ...] = ("contradicted", "accepted", "doubtful")
    return {name: found for name in flagged if (found := claims_by_figure(report, name))}
