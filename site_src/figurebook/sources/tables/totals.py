"""Leaves out the row that adds up a table."""

import math
import re
from collections.abc import Sequence

from figurebook.model.source import Row
from figurebook.sources.tables.cells import amount_columns, is_amount, is_missing
from figurebook.sources.tables.dates import is_date

_TOTAL = re.compile(r"(?:grand )?(?:totals?|totale|totaal|sum|summe|gesamt|合计|合計):?", re.I)
_NOT_NUMBER = re.compile(r"[^-\d.]")
_NUMBER = re.compile(r"-?\d+(?:\.(\d+))?")


def without_total(body: Sequence[Row]) -> Sequence[Row]:
    """A "Total" that is no sum, such as an overall rate, stays if it can stand beside the rest."""
    *others, last = body
    labels = [cell for cell in last.cells if not is_missing(cell) and not is_amount(cell)]
    named = len(labels) == 1 and _TOTAL.fullmatch(labels[0])
    unnamed = not labels and not last.cells[0] and all(row.cells[0] for row in others)
    if len(others) < 2 or not (named or unnamed):
        return body
    if named and any(labels[0] in row.cells for row in others):
        return body  # a series called "Total"
    place = last.cells.index(labels[0]) if named else 0
    on_a_scale = all(is_amount(row.cells[place]) or is_date(row.cells[place]) for row in others)
    sums = any(_is_sum(last, others, column) for column in amount_columns(others))
    return others if sums or (named and on_a_scale) else body


def _is_sum(total: Row, others: Sequence[Row], column: int) -> bool:
    stated, *found = (_NUMBER.match(_NOT_NUMBER.sub("", r.cells[column])) for r in (total, *others))
    parts = [float(number[0]) for number in found if number]
    if not stated or len(parts) < 2:
        return False
    rounding = len(parts) * 0.5 * 10.0 ** -len(stated[1] or "")
    return math.isclose(float(stated[0]), sum(parts), rel_tol=1e-9, abs_tol=rounding)
