"""A description's claims, each with a verdict on it from the figure's own values."""

from msgspec.structs import replace

from figurebook.claims.acceptances import accept
from figurebook.claims.language.vocabulary import vocabulary
from figurebook.claims.listing import listed_claims
from figurebook.claims.marking import Finding, claim_of, unless_misread
from figurebook.claims.prose import Prose, opening_sentences
from figurebook.claims.scopes import Scope
from figurebook.claims.supplied import Spans, Supplied
from figurebook.claims.values.stated import stated
from figurebook.model.claim import Claim
from figurebook.model.figure import Figure
from figurebook.model.outline import Block
from figurebook.model.source import Source


def check_claims(source: Source, outline: Block, figure: Figure) -> Figure:
    claims = _claims(source, outline, figure) if figure.points else []
    claims, warnings = accept(claims, source)
    return replace(figure, claims=tuple(claims), diagnostics=(*figure.diagnostics, *warnings))


def _claims(source: Source, outline: Block, figure: Figure) -> list[Claim]:
    supplied = Supplied(figure)
    words = vocabulary(figure, stated(figure), opening_sentences(outline, supplied))
    findings = list(Prose(supplied, words).findings(outline, Scope({}), outline))
    if not figure.data_file:
        findings = unless_misread(findings)
    marked = Spans(finding.span for finding in findings)
    findings += [
        Finding(source.text[span.start : span.end], span, judgement)
        for span, judgement in listed_claims(figure.listed, words)
        if not marked.overlap(span)
    ]
    return sorted(map(claim_of, findings), key=lambda claim: claim.span)
