"""Which judged clauses are marked in the text, and where each mark starts and ends."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from figurebook.arithmetic.assertions import Value
from figurebook.arithmetic.table import Table
from figurebook.claims.doubts import MANY_WRONG, MISREAD, OTHER_SCALE, UNSTATED
from figurebook.claims.language.clause import PREDICATES, Clause
from figurebook.claims.verdicts import Outcome
from figurebook.claims.wording import evidence
from figurebook.model.claim import Claim, Verdict
from figurebook.model.span import Span
from figurebook.text.sentences import Sentence

VERDICTS: dict[bool | None, Verdict] = {  # the gravest first
    False: "contradicted",
    True: "supported",
    None: "unverifiable",
}
MOST_EVIDENCE = 2  # sentences
MANY = 4  # wrong numbers, if they are also a third of those checked
NO_VALUES = "The values do not decide this."
GUESS = "This is a conjecture or a cause, which values cannot show."


def claim_of(table: Table, outcome: Outcome, text: str, span: Span) -> Claim:
    """The evidence is of the assertions that settle it, less any value that another has quoted."""
    telling = [pair for pair in outcome.judged if pair[1].holds is False]
    telling = telling or [pair for pair in outcome.judged if pair[1].holds is outcome.holds]
    telling = telling or list(outcome.judged)
    quoted = {p for said, found in telling if not isinstance(said, Value) for p in found.points}
    shown = [(s, j) for s, j in telling if not (isinstance(s, Value) and quoted >= {*j.points})]
    is_recount = outcome.held_back == UNSTATED and any(s.quantifier.count for s, _ in telling)
    return Claim(
        " ".join(text.split()),
        span,
        VERDICTS[outcome.holds],
        " ".join(dict.fromkeys(evidence(table, *pair) for pair in shown[:MOST_EVIDENCE])),
        tuple(sorted({point for _, judgement in telling for point in judgement.points})),
        kind=type(shown[0][0]).__name__.lower(),
        doubtful=is_recount or outcome.held_back in (MISREAD, OTHER_SCALE),
        held_back=outcome.held_back,
    )


def marked(
    table: Table, sentence: Sentence, judged: Iterable[tuple[Clause, Outcome | None]]
) -> list[Claim]:
    """All of a sentence's clauses; or none, if nothing in it was decided or held back."""
    kept = [(clause, outcome) for clause, outcome in judged if _is_marked(clause, outcome)]
    if not any(outcome and (outcome.holds is not None or outcome.held_back) for _, outcome in kept):
        return []
    text, claims = sentence.passage.text, []
    for clause, outcome in kept:
        start, end = _extent(clause, text)
        words, span = " ".join(text[start:end].split()), sentence.span(start, end)
        unread = Claim(words, span, "unverifiable", GUESS if clause.has("guess") else NO_VALUES)
        claims.append(claim_of(table, outcome, words, span) if outcome else unread)
    return apart(claims)


def _is_marked(clause: Clause, outcome: Outcome | None) -> bool:
    if clause.has("listed"):
        return outcome is not None and outcome.holds is not None
    says_something = clause.has(*PREDICATES, "guess", "name", "be", "verb", "word")
    return outcome is not None or (says_something and len(clause.terms) > 2)


def _extent(clause: Clause, text: str) -> tuple[int, int]:
    """Without "Overall," or the stop at its end, and with its bracket closed."""
    terms = clause.terms
    terms = terms[2:] if [term.tag for term in terms[:2]] == ["plain", "comma"] else terms
    said = [term for term in terms if term.word not in (".", "!", ",")] or clause.terms
    start, end = said[0].start, said[-1].end
    is_open = text.count("(", start, end) > text.count(")", start, end)
    return start, end + (is_open and text[end : end + 1] == ")")


def apart(claims: Sequence[Claim]) -> list[Claim]:
    """Of a clause and an aside inside it, the graver is marked."""
    kept: list[Claim] = []
    for claim in sorted(claims, key=lambda claim: list(VERDICTS.values()).index(claim.verdict)):
        if not any(claim.span.overlaps(other.span) for other in kept):
            kept.append(claim)
    return sorted(kept, key=lambda claim: claim.span)


def unless_misread(claims: list[Claim]) -> list[Claim]:
    """A text seldom gets many of its own numbers wrong."""
    numbers = [c for c in claims if c.kind == "value" and c.verdict != "unverifiable"]
    wrong = [claim for claim in numbers if claim.verdict == "contradicted"]
    if len(wrong) < max(MANY, len(numbers) / 3):
        return claims
    return [
        replace(c, verdict="unverifiable", doubtful=True, held_back=MANY_WRONG) if c in wrong else c
        for c in claims
    ]
