"""What a set of labels says of itself: that it has an order, or that one stands for the rest."""

import re
from collections.abc import Sequence
from itertools import pairwise

STAGES = (("before", "after"), ("pre", "post"), ("initial", "final"), ("start", "end"))
GRADES = (
    ("tiny", "small", "base", "medium", "large", "huge"),
    ("none", "low", "medium", "high"),
    ("spring", "summer", "autumn", "fall", "winter"),
)
NUMBER = re.compile(r"\d+(?:\.\d+)?")
TOTAL = re.compile(  # "Total visitors", "All regions", "EU average", "Worldwide"
    r"(?i)^(?:total|overall|all)\b(?!-)|\b(?:total|overall|average)\W*$"
    r"|^(?:world(?:wide)?|global|sum|combined|avg|mean)\W*$"
)
REMAINDER = re.compile(r"(?i)^(?:all )?(?:others?|rest of|misc(?:ellaneous)?)\b")  # "Other brands"


def stages(labels: Sequence[str]) -> dict[str, float] | None:
    """ "Before" and "After" in their order, whichever is listed first."""
    starts = {re.split(r"[\s-]", label.lower())[0]: label for label in labels}
    pair = next((p for p in STAGES if len(labels) == 2 and set(p) == set(starts)), None)
    return pair and {starts[word]: rank for rank, word in enumerate(pair)}


def are_in_order(labels: Sequence[str]) -> bool:
    """ "Small", "Medium", "Large"; or "18–29", "30–44", "75+"; or "Week 1", "Week 2", "Week 3"."""
    words = [label.lower() for label in labels]
    if any(words == [grade for grade in scale if grade in words] for scale in GRADES):
        return len(labels) > 2
    found = [match for label in labels if (match := NUMBER.search(label))]
    numbers = [float(match[0]) for match in found]
    has_one_stem = len({match.string[: match.start()] for match in found[1:-1]}) == 1
    rises = all(a <= b for a, b in pairwise(numbers)) and len(set(numbers)) > 2
    return has_one_stem and len(numbers) == len(labels) and rises


def is_total(label: str) -> bool:
    return bool(TOTAL.search(label)) and not is_remainder(label)


def is_remainder(label: str) -> bool:
    return bool(REMAINDER.search(label))
