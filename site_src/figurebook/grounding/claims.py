"""Verdicts on a proposal's claims. The model gives the words, and `arithmetic` the verdict."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from figurebook.arithmetic.assertions import Assertion
from figurebook.arithmetic.table import Table
from figurebook.claims.doubts import is_of_other_scale
from figurebook.claims.marks import claim_of
from figurebook.claims.verdicts import Outcome, outcome_of
from figurebook.grounding.assertions import readings_of
from figurebook.grounding.names import LabelFinder
from figurebook.grounding.numbers import Numbers
from figurebook.grounding.plain import PlainText, TextRange
from figurebook.model.claim import Claim
from figurebook.model.proposal import ProposedClaim
from figurebook.model.span import Span

MOST_PLACES = 50  # that are tried for one claim, where its quote occurs more often


class Quotation(Struct, frozen=True):
    text: str
    span: Span


class Grounded(Struct, frozen=True):
    clause: Quotation
    crux: Quotation  # its number, or else the whole clause
    readings: Sequence[Assertion]
    contradicts: bool

    def judged(self, table: Table, words: Quotation) -> Claim | None:
        """Any reading that holds acquits. None where the values do not decide."""
        outcomes = [found for said in self.readings if (found := outcome_of(table, [said]))]
        failure = _failure(outcomes) if self.contradicts else None
        outcome = next((each for each in outcomes if each.holds), failure)
        return claim_of(table, outcome, words.text, words.span) if outcome else None


def _failure(outcomes: Sequence[Outcome]) -> Outcome | None:
    failed = (o for o in outcomes if o.holds is False and not is_of_other_scale(o.judged))
    return next(failed, None)


def grounded_claims(
    claims: Sequence[ProposedClaim],
    table: Table,
    plain: PlainText,
    numbers: Numbers,
    names: LabelFinder,
) -> Iterator[Grounded | ProposedClaim]:
    """A claim that is not grounded comes back as it was. Those of one wording follow the text."""
    last, used = 0, set()
    for claim in claims:
        found = _places(claim, table, plain, numbers, names)
        best = min(
            found,
            key=lambda each: ((each.crux, claim.says) in used, each.clause.span.end < last),
            default=None,
        )
        if best:
            last = best.clause.span.start
            used.add((best.crux, claim.says))
        yield best or claim


def _places(
    claim: ProposedClaim, table: Table, plain: PlainText, numbers: Numbers, names: LabelFinder
) -> Iterator[Grounded]:
    named = [*claim.of, *claim.than, *claim.where, *filter(None, (claim.start, claim.end))]
    for quote in plain.places(claim.quote)[:MOST_PLACES]:
        labels = names.labels(named, (*plain.scope(quote), quote))
        if labels is None:
            continue
        for number in numbers.within(quote, claim.number) if claim.number else [None]:
            crux = _words(TextRange(number.start, number.end) if number else quote, plain)
            if crux:
                readings = readings_of(claim, labels, number, table)
                yield Grounded(
                    _words(quote, plain) or crux, crux, readings, _is_definite(claim, table)
                )


def _is_definite(claim: ProposedClaim, table: Table) -> bool:
    """Not a phase whose end is untold ("the rise after 2008"), nor "it" among several series."""
    is_open = claim.start is not None and claim.end is None
    return not is_open and bool(claim.of or claim.where or not table.varies("series"))


def _words(stretch: TextRange, plain: PlainText) -> Quotation | None:
    span = plain.span(stretch)
    return Quotation(plain[stretch], span) if span else None
