"""Values against a number."""

from collections.abc import Iterator

from msgspec.structs import replace

from figurebook.arithmetic.assertions import Count, Value
from figurebook.arithmetic.evidence import Case, Counted, Observed
from figurebook.arithmetic.selection import resolve
from figurebook.arithmetic.table import Table, ValueCell


def value(table: Table, assertion: Value) -> Iterator[Case]:
    """A value in a unit that does not convert is no case. The nearest miss is the first example."""
    amount = assertion.amount
    if table.is_fractions and not amount.unit:  # "close to 1" is not 0.6
        amount = replace(amount, precision=min(amount.precision, 0.1))
    cells = [cell for cell in resolve(table, assertion.of) if amount.factors(cell.measure)]

    def miss(cell: ValueCell) -> float:
        return abs((amount.against(cell) or amount).value - cell.value)

    if len(cells) > 1 and assertion.quantifier.portion != "count":
        cells.sort(key=miss)
    return (Case(amount.fits(cell), Observed(cell), [cell]) for cell in cells)


def count(table: Table, assertion: Count) -> Iterator[Case]:
    """A text that shows that it leaves values out may count more than it gives."""
    if cells := resolve(table, assertion.of):
        may_lack = len(cells) < assertion.count and not table.complete
        holds = None if may_lack else len(cells) == assertion.count
        yield Case(holds, Counted(cells[0], len(cells)), cells)
