"""The user's rulings on contradictions: accepted with a reason, or dismissed as our mistake."""

from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.english.quotations import quotation_key, stands_in
from figurebook.model.claim import Claim
from figurebook.model.diagnostic import Diagnostic, Level
from figurebook.model.settings import Acceptance, Ruling
from figurebook.model.source import Source


def matching(words: str, claims: Sequence[Claim]) -> list[Claim]:
    """The contradictions that the words match, each wording once.

    A whole clause matches only itself. Other words may be a part of it, or its whole sentence.
    """
    key = quotation_key(words)
    found = [claim for claim in claims if quotation_key(claim.text) == key] or [
        claim for claim in claims if stands_in(words, claim.text) or stands_in(claim.text, words)
    ]
    distinct: dict[str, Claim] = {}
    for claim in found:
        if claim.verdict == "contradicted":
            distinct.setdefault(quotation_key(claim.text), claim)
    return list(distinct.values())


def ruled(claims: Sequence[Claim], source: Source) -> tuple[list[Claim], list[Diagnostic]]:
    """A ruling covers one clause and its exact repeats. A dismissal beats an acceptance."""
    covered: dict[str, Ruling] = {}
    remarks = []
    rulings: list[Ruling] = [*source.overrides.accept, *source.overrides.dismiss]
    for ruling in rulings:
        found = matching(ruling.claim, claims)
        if len(found) == 1:
            covered[quotation_key(found[0].text)] = ruling
        elif found or ruling.claim not in source.ruled_elsewhere:
            remarks.append(_remark(ruling, found, source))
    return [_under(claim, covered) for claim in claims], remarks


def _under(claim: Claim, covered: dict[str, Ruling]) -> Claim:
    ruling = covered.get(quotation_key(claim.text)) if claim.verdict == "contradicted" else None
    if isinstance(ruling, Acceptance):
        return replace(claim, accepted=ruling.reason)
    return replace(claim, dismissed=True) if ruling else claim


def _remark(ruling: Ruling, found: Sequence[Claim], source: Source) -> Diagnostic:
    level: Level = "warning"
    if found:
        clauses = ", ".join(f'"{claim.text}" (line {claim.span.line})' for claim in found)
        fault = f"matches {len(found)} contradictions, and so covers none: copy one of {clauses}"
    elif stands_in(ruling.claim, source.text):
        level, fault = "notice", "is not contradicted: you can remove the entry"
    else:
        fault = (
            "matches no contradiction: copy some words of the contradicted clause, "
            "or remove the entry"
        )
    verb = "accepted" if isinstance(ruling, Acceptance) else "dismissed"
    message = f'the {verb} claim "{" ".join(ruling.claim.split())}" {fault}'
    return Diagnostic(level, source.path, None, message, private=True)
