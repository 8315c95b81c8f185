"""A text's claims, each with a verdict on it from a figure's values."""

from collections.abc import Iterator

from msgspec.structs import replace

from figurebook.arithmetic.tabulating import missing, table_of
from figurebook.claims.acceptances import ruled
from figurebook.claims.context import History
from figurebook.claims.language.clause import CUES
from figurebook.claims.language.glossary import Glossary, glossary_of
from figurebook.claims.lessons import lessons_in, taught
from figurebook.claims.listing import listed_values
from figurebook.claims.marks import claim_of, marked, unless_misread
from figurebook.claims.narrative import follow
from figurebook.claims.prose import narrowed, paragraphs
from figurebook.claims.supplied import Supplied
from figurebook.claims.verdicts import outcome_of
from figurebook.model.claim import Claim
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.figure import Figure
from figurebook.model.outline import Block
from figurebook.model.source import Source

# A ranking or a trend may look at every value, so the work is such clauses times values.
MOST_EFFORT = 200_000
TOO_LONG = (
    "claims from here on are not checked, as there are too many for so many values: "
    "split the description into several figures"
)
ClaimsUpTo = tuple[list[Claim], int | None]  # with the line from which there were too many


def check_claims(source: Source, outline: Block, figure: Figure) -> Figure:
    """A figure with the claims of its own description."""
    words = glossary_of(figure, table_of(figure))
    check = _against_file if figure.data_file else _against_itself
    claims, line = check(source, outline, figure, words) if words.table.cells else ([], None)
    remarks = [Diagnostic("warning", source.path, line, TOO_LONG)] if line else []
    return replace(figure, claims=tuple(claims), diagnostics=(*figure.diagnostics, *remarks))


def with_rulings(source: Source, figure: Figure) -> Figure:
    claims, remarks = ruled(figure.claims, source)
    return replace(figure, claims=tuple(claims), diagnostics=(*figure.diagnostics, *remarks))


def check_prose(outline: Block, figure: Figure) -> list[Claim]:
    """The claims that any text makes of a figure. A sentence about something else gets no mark."""
    words = glossary_of(figure, table_of(figure))
    return _checked(outline, words, Supplied(words.table))[0] if words.table.cells else []


def _against_itself(source: Source, outline: Block, figure: Figure, words: Glossary) -> ClaimsUpTo:
    cells = words.table.stated
    values = [(point.span, cells.get(i)) for i, point in enumerate(figure.points) if point.span]
    values += [(value.span, None) for value in missing(figure)]
    claims, line = _checked(outline, words, Supplied(words.table, values))
    return unless_misread(claims), line


def _against_file(source: Source, outline: Block, figure: Figure, words: Glossary) -> ClaimsUpTo:
    table, listed = words.table, dict(listed_values(figure, outline, words))
    claims, line = _checked(outline, words, Supplied(table, [(span, None) for span in listed]))
    prose = [claim.span for claim in claims]
    for span, value in listed.items():
        if not any(map(span.overlaps, prose)) and (outcome := outcome_of(table, [value])):
            claims.append(claim_of(table, outcome, source.text[span.start : span.end], span))
    return sorted(claims, key=lambda claim: claim.span), line


def _checked(outline: Block, words: Glossary, supplied: Supplied) -> ClaimsUpTo:
    claims: list[Claim] = []
    allowance = MOST_EFFORT // len(words.table.cells)
    for line, effort, found in _sentences(outline, words, supplied):
        if (allowance := allowance - effort) < 0:
            return claims, line
        claims += found
    return claims, None


def _sentences(
    outline: Block, words: Glossary, supplied: Supplied
) -> Iterator[tuple[int, int, list[Claim]]]:
    """Each sentence's line, how many of its clauses may look at every value, and its claims."""
    found = list(paragraphs(outline, History(), words, supplied))
    lessons = lessons_in((own.clauses for parsed, _ in found for own in parsed), words.table)
    for parsed, history in found:
        each = [[taught(clause, lessons) for clause in own.clauses] for own in parsed]
        sequels = [*each[1:], []]
        for (sentence, label, _), clauses, sequel in zip(parsed, each, sequels, strict=True):
            history = narrowed(history, label, words) if label else history
            outcomes, history = follow(clauses, sequel, history, words)
            claims = marked(words.table, sentence, zip(clauses, outcomes, strict=True))
            line = sentence.passage.run_at(sentence.tokens[0].start).span.line
            yield line, sum(clause.has(*CUES) for clause in clauses), claims
