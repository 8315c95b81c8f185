"""Contradictions that the user knows of, and lets stand with a reason."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.model.claim import Claim
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.source import Source

WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+")  # so that case, quotes and Markdown do not matter


def accept(claims: Sequence[Claim], source: Source) -> tuple[list[Claim], list[Diagnostic]]:
    accepted, warnings = list(claims), []
    for acceptance in source.overrides.accept:
        quote = _words(acceptance.claim)
        found = [
            index
            for index, claim in enumerate(claims)
            if claim.verdict == "contradicted" and _overlap(quote, _words(claim.text))
        ]
        for index in found:
            accepted[index] = replace(accepted[index], accepted=acceptance.reason)
        if not found:
            message = (
                f'the accepted claim "{" ".join(acceptance.claim.split())}" matches no '
                "contradiction: copy some words of the contradicted clause, or remove the entry"
            )
            warnings.append(Diagnostic("warning", source.path, None, message))
    return accepted, warnings


def _words(text: str) -> str:
    return f" {' '.join(WORD.findall(text.casefold()))} "


def _overlap(quote: str, clause: str) -> bool:
    """The user may quote some words of the clause, or the whole of its sentence."""
    return bool(quote.strip()) and (quote in clause or clause in quote)
