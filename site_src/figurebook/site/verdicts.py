"""How a claim stands on the page: its verdict, or one of two cases that the pages set apart."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from figurebook.model.claim import Claim, Verdict

Standing = Literal[Verdict, "accepted", "doubtful"]

# Most serious first.
STANDING_NAMES: dict[Standing, str] = {
    "contradicted": "Contradicted",
    "accepted": "Contradicted, accepted",
    "doubtful": "Worth checking",
    "unverifiable": "Unverifiable",
    "supported": "Supported",
}


def standing(claim: Claim) -> Standing:
    if claim.accepted is not None:
        return "accepted"
    return "doubtful" if claim.doubtful else claim.verdict


def tally(claims: Iterable[Claim]) -> dict[Standing, int]:
    """How many claims stand each way, most serious first and without zeros."""
    counts = Counter(map(standing, claims))
    return {name: counts[name] for name in STANDING_NAMES if name in counts}
