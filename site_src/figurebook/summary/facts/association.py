"""A cloud of points that lies close to a rising or a falling line."""

from collections.abc import Sequence

from figurebook.arithmetic.derived import pearson
from figurebook.english.notation import written
from figurebook.summary.facts.field import Fact, Field, is_exact
from figurebook.summary.grouping import grouped
from figurebook.summary.values import Value

FEWEST_POINTS = 5
STRONG = 0.8  # the least size of Pearson's r


def association(field: Field) -> Fact | None:
    panels = grouped(field.values, lambda value: value.point.panel).values()
    facts = [fact for values in panels if _is_cloud(values) and (fact := _in_panel(field, values))]
    return max(facts, key=lambda fact: fact.weight, default=None)


def _is_cloud(values: Sequence[Value]) -> bool:
    """One series, or one point of each: groups that are pooled can hide each other's slopes."""
    first, series = values[0], len({value.series for value in values})
    loose = all(v.mark == "scatter" and not (v.is_labelled or v.is_curve) for v in values)
    enough = len(values) >= FEWEST_POINTS and series in (1, len(values))
    return loose and enough and is_exact(values) and bool(first.measure.name and first.along.name)


def _in_panel(field: Field, values: Sequence[Value]) -> Fact | None:
    r = pearson([value.cell.place for value in values], [value.low for value in values])
    if r is None or abs(r) < STRONG:
        return None
    verb, size = "rise" if r > 0 else "fall", written(round(r, 2), 0.01)
    clause = (
        f"{field.measure.noun} tended to {verb} with {values[0].along.noun}: "
        f"the correlation over the {len(values)} stated values is {size}"
    )
    return Fact("association", field.sentence_about(values[0], clause), 0.6 * abs(r))
