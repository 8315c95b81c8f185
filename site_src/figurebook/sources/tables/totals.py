"""Finds the rows that only add up the rest of a table."""

import math
import re
from collections.abc import Sequence

from figurebook.model.data_table import Row
from figurebook.sources.tables.cells import amount_columns, is_amount, is_missing
from figurebook.sources.tables.dates import is_date

_TOTAL = re.compile(r"(?:grand )?(?:totals?|totale|totaal|sum|summe|gesamt|合计|合計):?", re.I)
_SUBTOTAL = re.compile(r".*sub-?total.*|.+ total|total .+", re.I)  # "North Total"
_AVERAGE = re.compile(r"(?:average|avg\.?|mean|median):?", re.I)
_NOT_NUMBER = re.compile(r"[^-\d.]")
_NUMBER = re.compile(r"-?\d+(?:\.(\d+))?")


def total_rows(body: Sequence[Row]) -> list[Row]:
    """A "Total" that is no sum, such as an overall rate, stays if it can stand beside the rest."""
    subtotals = _subtotals(body)
    kept = [row for row in body if row not in subtotals] if subtotals else body
    return [*subtotals, *_grand_totals(kept)]


def _grand_totals(body: Sequence[Row]) -> list[Row]:
    if len(body) < 3:
        return []
    first, *_, last = body
    others = body[:-1]
    if _named(last, _AVERAGE):  # it is often a bar of its own, but not below years or a total
        if _is_total(others[-1], others[:-1]):
            return [others[-1], last]
        return [last] if _follows_positions(last, others) else []
    if _is_total(last, others):
        return [last]
    return [first] if _named(first, _TOTAL) and _is_total(first, body[1:]) else []


def _subtotals(body: Sequence[Row]) -> list[Row]:
    """A subtotal adds up the rows since the last one."""
    found, start = [], 0
    for index, row in enumerate(body):
        if any(map(_SUBTOTAL.fullmatch, row.cells)) and _adds_up(row, body[start:index]):
            found.append(row)
            start = index + 1
    return found


def _is_total(row: Row, others: Sequence[Row]) -> bool:
    labels = _labels(row)
    if len(others) < 2:
        return False
    if not labels:
        is_set_off = not row.cells[0] and all(other.cells[0] for other in others)
        return is_set_off and _adds_up(row, others)
    is_series = any(labels[0] in other.cells for other in others)
    if len(labels) > 1 or not _named(row, _TOTAL) or is_series:
        return False
    return _adds_up(row, others) or _follows_positions(row, others)


def _labels(row: Row) -> list[str]:
    return [cell for cell in row.cells if not is_missing(cell) and not is_amount(cell)]


def _named(row: Row, name: re.Pattern[str]) -> bool:
    return any(map(name.fullmatch, _labels(row)))


def _follows_positions(row: Row, others: Sequence[Row]) -> bool:
    """Whether its label stands below numbers or dates, among which it has no place."""
    column = row.cells.index(_labels(row)[0])
    return all(is_amount(other.cells[column]) or is_date(other.cells[column]) for other in others)


def _adds_up(total: Row, rows: Sequence[Row]) -> bool:
    return any(
        _is_sum(total.cells[column], [row.cells[column] for row in rows])
        for column in amount_columns(rows)
    )


def _is_sum(total: str, cells: Sequence[str]) -> bool:
    stated, *found = (_NUMBER.match(_NOT_NUMBER.sub("", cell)) for cell in (total, *cells))
    parts = [float(number[0]) for number in found if number]
    if not stated or len(parts) < 2:
        return False
    rounding = len(parts) * 0.5 * 10.0 ** -len(stated[1] or "")
    return math.isclose(float(stated[0]), sum(parts), rel_tol=1e-9, abs_tol=rounding)
