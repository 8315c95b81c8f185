"""A description's claims, each with a verdict on it from the figure's own values."""

from msgspec.structs import replace

from figurebook.claims.acceptances import ruled
from figurebook.claims.language.vocabulary import vocabulary
from figurebook.claims.listing import listed_claims
from figurebook.claims.marking import Finding, claim_of, unless_misread
from figurebook.claims.prose import Prose, opening_sentences
from figurebook.claims.scopes import Scope
from figurebook.claims.supplied import Spans, Supplied
from figurebook.claims.values.stated import stated
from figurebook.model.claim import Claim
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.figure import Figure
from figurebook.model.outline import Block
from figurebook.model.source import Source

# A ranking or a trend may look at every value, so the work is such sentences times values.
MOST_EFFORT = 200_000
TOO_LONG = (
    "rankings, comparisons and trends from here on are not checked, as there are too many for so "
    "many values: split the description into several figures"
)


def check_claims(source: Source, outline: Block, figure: Figure) -> Figure:
    claims, remarks = _claims(source, outline, figure) if figure.points else ([], [])
    claims, warnings = ruled(claims, source)
    diagnostics = (*figure.diagnostics, *remarks, *warnings)
    return replace(figure, claims=tuple(claims), diagnostics=diagnostics)


def _claims(source: Source, outline: Block, figure: Figure) -> tuple[list[Claim], list[Diagnostic]]:
    supplied = Supplied(figure)
    values = stated(figure, supplied.from_file)
    words = vocabulary(figure, values, opening_sentences(outline, supplied))
    prose = Prose(supplied, words, allowance=MOST_EFFORT // len(figure.points))
    findings = list(prose.findings(outline, Scope({}), outline))
    if not supplied.from_file:
        findings = unless_misread(findings)
    marked = Spans(finding.span for finding in findings)
    findings += [
        Finding(source.text[span.start : span.end], span, judgement)
        for span, judgement in listed_claims(figure.listed, words)
        if not marked.overlap(span)
    ]
    remarks = [Diagnostic("warning", source.path, line, TOO_LONG) for line in prose.skipped[:1]]
    return sorted(map(claim_of, findings), key=lambda claim: claim.span), remarks
