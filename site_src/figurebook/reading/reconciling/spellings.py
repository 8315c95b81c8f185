"""Numbers whose spelling only the other values of the figure can settle."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.english.numbers import POINT_GROUPED
from figurebook.reading.binding.datum import OTHER_UNIT, Datum

THOUSANDTHS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")  # "249.070"


def spelled_alike(data: Sequence[Datum]) -> list[Datum]:
    quantities = [datum.quantity for datum in data]
    has_points = any(POINT_GROUPED.search(q.text) for q in quantities)
    units = Counter(q.unit for q in quantities if not (q.unit == "m" and q.text[-2:-1].isdigit()))
    has_hours = bool(units["min"] or units["h"]) and not units["m"]
    has_scales = any(q.multiplier > 1 and not q.unit for q in quantities) and not units["m"]
    are_shares = 3 * units["%"] > 2 * len(quantities)

    def settled(datum: Datum) -> Datum:
        quantity = datum.quantity
        if has_points and THOUSANDTHS.fullmatch(quantity.text):  # beside "1.084.831"
            return datum.times(1000)
        if quantity.unit == "m" and has_hours:  # "45m" beside "7h 22m"
            return replace(datum, quantity=replace(quantity, unit="min"))
        if quantity.unit == "m" and has_scales:  # "5m" beside "800k"
            return replace(datum, quantity=replace(quantity, unit=None, multiplier=1e6)).times(1e6)
        is_count = are_shares and not (quantity.unit or datum.measure) and quantity.value > 100
        return replace(datum, omission=datum.omission or OTHER_UNIT) if is_count else datum

    return [settled(datum) for datum in data]
