"""The interval in brackets after a value: "0.34 [0.24, 0.44]", "12 (95% CI 9–15)"."""

from figurebook.reading.language.phrase import Phrase
from figurebook.reading.prose.numerals import ProseValue

LONGEST = 10  # tokens


def interval_after(phrase: Phrase, value: ProseValue) -> tuple[float, float] | None:
    if value.quantity is None or phrase.key(value.stop) not in ("(", "["):
        return None
    for aside in phrase[value.stop : value.stop + LONGEST].asides()[:1]:
        if aside.has(("ci",)):
            aside = aside[aside.keys.index("ci") + 1 :]
        elif phrase.key(value.stop) == "(" or any(map(str.isalpha, aside.keys)):
            return None
        ends = [end for q in aside.quantities for end in (q.value, q.high) if end is not None]
        if len(ends) == 2 and ends[0] <= value.quantity.value <= ends[1]:
            return ends[0], ends[1]
    return None
