"""The ends of an axis, and whether its numbers show it to be logarithmic."""

import re
from itertools import pairwise

from figurebook.english.lexicon import words
from figurebook.reading.frame.form import PLURALS
from figurebook.reading.language.phrase import Phrase

STEP_WORDS = words("every steps step increments intervals width")
POWER_OF_TEN = re.compile(r"10[⁻⁰¹²³⁴-⁹^].*|1e.*")  # "10⁻³", "1e-3"
RANGE_JOINS = words("to - → through")
LEAST_FACTOR = 1.9  # from one tick to the next, on a log scale
UNEVENNESS = 1.3  # as between the factors of 1, 2, 5, 10


def range_in(said: Phrase) -> tuple[float, float] | tuple[None, None]:
    """Its two ends: "0–80", "from 0 to 80", "red (0) through (0.5) to green (1)"."""
    spots = [i for i in range(len(said)) if said.quantity(i) and not _is_step(said, i)]
    ends: list[float] = []
    for index, following in zip(spots, [*spots[1:], None], strict=False):
        quantity = said[index : index + 1].quantities[0]
        if quantity.high is not None and quantity.high > quantity.value:
            return quantity.value, quantity.high
        gap = said[index + 1 : following] if following else said[:0]
        joins = gap.has(RANGE_JOINS) or (said.key(index - 1) == "between" and gap.has(("and",)))
        is_joined = joins and len(gap) <= 5 and not gap.has((",", ";"))
        if is_joined or ends:
            ends.append(quantity.value)
        if ends and not is_joined:
            break
    return (min(ends), max(ends)) if len(set(ends)) > 1 else (None, None)


def _is_step(said: Phrase, index: int) -> bool:
    """ "in steps of 5"; but an axis may be titled "Step"."""
    lead = said[max(0, index - 2) : index]
    return lead.has(STEP_WORDS) and not lead.has((",", "(", "from"))


def is_envelope(said: Phrase) -> bool:
    """Whether it spans several charts, and so is the range of none: "0 to 90 across charts"."""
    return said.has(("varies", "varying")) or (said.has(("across",)) and said.has(PLURALS))


def multiplies(ticks: list[float], said: Phrase) -> bool:
    """Ticks such as 1, 2, 4, 8, or a range written as "10⁻³ to 10²"."""
    powers = [q.value for q in said.quantities if POWER_OF_TEN.fullmatch(q.text)]
    if len(powers) > 1 and max(powers) >= 100 * min(powers):
        return True
    steps = [high / low if low > 0 else 0 for low, high in pairwise(ticks)]
    return len(steps) > 2 and min(steps) > LEAST_FACTOR and max(steps) < UNEVENNESS * min(steps)
