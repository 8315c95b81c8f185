"""A figure as the rules read and checked it, with what its proposal adds."""

from collections.abc import Container, Iterator, Sequence

from msgspec.structs import replace

from figurebook.arithmetic.assertions import Value
from figurebook.arithmetic.table import Table
from figurebook.arithmetic.tabulating import table_of
from figurebook.claims.check import MOST_EFFORT
from figurebook.claims.marks import apart, unless_misread
from figurebook.english.wording import clipped, counted
from figurebook.grounding.claims import Grounded, grounded_claims
from figurebook.grounding.language import language_of
from figurebook.grounding.names import LabelFinder
from figurebook.grounding.numbers import Numbers
from figurebook.grounding.plain import PlainText
from figurebook.grounding.values import offer_of, unplaced_among
from figurebook.model.claim import Claim
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.figure import Figure
from figurebook.model.outline import Block
from figurebook.model.proposal import Proposal, ProposedClaim
from figurebook.model.source import Source
from figurebook.model.span import Span
from figurebook.reading.figure import read_with_offer
from figurebook.reading.offers.joining import Joined
from figurebook.sources.limits import oversize

MOST_ITEMS = 1_000  # values, and claims, that are taken from one proposal
MOST_UNGROUNDED = 1 / 3  # of its items; a model that invents more is not believed about the rest
Note = tuple[int, str]  # a line, and what there is to say of it


def with_proposal(source: Source, outline: Block, by_rules: Figure, proposal: Proposal) -> Figure:
    values = () if by_rules.data_file else proposal.values[:MOST_ITEMS]
    proposal = replace(proposal, values=values, claims=proposal.claims[:MOST_ITEMS])
    plain = PlainText(source, outline)
    language = language_of(proposal.language, plain.text)
    numbers = Numbers(plain, language)

    offer, ungrounded = offer_of(proposal, plain, numbers)
    # The rules know only English. In another language, only their contradictions bind a model.
    binding = ("contradicted",) if language else ("contradicted", "supported")
    decided = [claim for claim in by_rules.claims if claim.verdict in binding]
    offer = replace(offer, supersedes=language is not None and not decided)
    found = read_with_offer(source, outline, offer) if offer.values else Joined()
    figure = _filled(source, by_rules, found.figure)
    if figure is not by_rules:
        unplaced = (*figure.unplaced, *unplaced_among(ungrounded, figure, plain))
        figure = replace(figure, unplaced=unplaced)

    table = table_of(figure)
    claims = proposal.claims[: MOST_EFFORT // len(table.cells) if table.cells else 0]
    read = list(
        grounded_claims(claims, table, plain, numbers, LabelFinder(table, plain, found.names))
    )
    lost = [value.quote for value in ungrounded]
    lost += (each.quote for each in read if isinstance(each, ProposedClaim))
    if len(lost) > max(1, MOST_UNGROUNDED * (len(values) + len(claims))):
        return _noting(by_rules, source, [_of_lost(source, lost, "all of it is ignored")])

    grounded = [each for each in read if isinstance(each, Grounded)]
    disputed = {datum.span for datum in found.disputed}
    figure, notes = _judged(figure, table, grounded, decided, disputed)
    notes += (
        (datum.span.line, f'a model reads "{datum.quantity.text}" otherwise than the rules do')
        for datum in found.disputed
    )
    notes += [_of_lost(source, lost, "the rest is used")] if lost else []
    return _noting(figure, source, notes)


def _filled(source: Source, by_rules: Figure, figure: Figure | None) -> Figure:
    """With the rules' claims and warnings, which a new layout must not lose."""
    if figure is None or oversize(source, figure):
        return by_rules
    warnings = (said for said in by_rules.diagnostics if said.level != "notice")
    diagnostics = tuple(dict.fromkeys((*warnings, *figure.diagnostics)))
    is_extended = any(point.basis != "model" for point in figure.points)
    return replace(figure, claims=by_rules.claims if is_extended else (), diagnostics=diagnostics)


def _judged(
    figure: Figure,
    table: Table,
    grounded: Sequence[Grounded],
    decided: Sequence[Claim],
    disputed: Container[Span | None],
) -> tuple[Figure, list[Note]]:
    """A verdict of the rules stands. Beside one, only a claim's number is marked."""
    added, disputes = [], []
    for each in _apart_from_values(grounded, figure):
        rivals = [claim for claim in decided if claim.span.overlaps(each.clause.span)]
        claim = each.judged(table, each.crux if rivals else each.clause)
        if claim and any(figure.points[index].span in disputed for index in claim.points):
            continue  # the rules have put one of its values elsewhere than the model did
        rivals = [rival for rival in rivals if rival.span.overlaps(each.crux.span)]
        if claim and not rivals:
            added.append(replace(claim, by_model=True))
        elif claim and all(_disputes(claim, each, rival) for rival in rivals):
            finding = f'as a model reads it, "{clipped(each.clause.text)}" is {claim.verdict}'
            disputes.append((claim.span.line, f"{finding}; the rules' verdict stands"))
    added = apart(added if figure.data_file else unless_misread(added))
    kept = (old for old in figure.claims if not any(old.span.overlaps(new.span) for new in added))
    return replace(figure, claims=tuple(sorted((*kept, *added), key=lambda c: c.span))), disputes


def _disputes(claim: Claim, grounded: Grounded, rival: Claim) -> bool:
    """A part of a false clause may be true."""
    is_whole = claim.kind == rival.kind and grounded.clause.span.holds(rival.span)
    return claim.verdict != rival.verdict and (is_whole or claim.verdict == "contradicted")


def _apart_from_values(grounded: Sequence[Grounded], figure: Figure) -> Iterator[Grounded]:
    """A number that supplied a value claims nothing."""
    spans = [point.span for point in figure.points if point.span]
    for each in grounded:
        is_value = any(isinstance(said, Value) for said in each.readings)
        if not (is_value and any(map(each.crux.span.overlaps, spans))):
            yield each


def _of_lost(source: Source, quotes: Sequence[str], outcome: str) -> Note:
    items = f'{counted(len(quotes), "item")} of its proposal, such as "{clipped(quotes[0])}"'
    return source.first_line, f"the text does not bear out {items}; {outcome}"


def _noting(figure: Figure, source: Source, notes: Sequence[Note]) -> Figure:
    """They may quote the model, so the site does not show them."""
    notices = (Diagnostic("notice", source.path, *note, private=True) for note in sorted({*notes}))
    return replace(figure, diagnostics=(*figure.diagnostics, *notices))
