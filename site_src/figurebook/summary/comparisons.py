"""The figures that share a measure, with their values in one unit."""

from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.english.wording import clipped
from figurebook.model.summary import Comparison, Mark, MeasurePlot, Strip
from figurebook.summary.grouping import grouped
from figurebook.summary.measures import Measure, common_measure
from figurebook.summary.names import anchor
from figurebook.summary.values import Sheet, Value, range_of

MOST_STRIPS = 20
MOST_MARKS = 160

Share = tuple[Sheet, list[Value]]


def comparisons(sheets: Sequence[Sheet]) -> tuple[Comparison, ...]:
    index: dict[tuple[str, str], list[Share]] = {}
    for sheet in sheets:
        for key, values in grouped(sheet.values, lambda value: value.measure.key).items():
            if key:
                index.setdefault(key, []).append((sheet, values))
    found = [_comparison(key, shares) for key, shares in index.items() if len(shares) > 1]
    return tuple(sorted(found, key=lambda comparison: -len(comparison.strips)))


def plot_of(comparison: Comparison) -> MeasurePlot:
    """Within a size that stays legible and light, however many values there are."""
    strips = comparison.strips[:MOST_STRIPS]
    fits = sum(strip.count for strip in strips) <= MOST_MARKS
    thinned = strips if fits else [_thinned(strip, MOST_MARKS // len(strips)) for strip in strips]
    left_out = len(comparison.strips) - len(strips)
    return MeasurePlot(comparison.anchor, comparison.measure, tuple(thinned), left_out)


def _thinned(strip: Strip, most: int) -> Strip:
    """Marks at even ranks, the lowest and highest among them."""
    last = len(strip.marks) - 1
    ranks = sorted({round(step * last / (most - 1)) for step in range(most)})
    return replace(strip, marks=tuple(strip.marks[rank] for rank in ranks))


def _comparison(key: tuple[str, str], shares: Sequence[Share]) -> Comparison:
    values = [value for _, own in shares for value in own]
    common = common_measure(own[0].measure for _, own in shares)
    return Comparison(
        name=common.name,
        measure=common.label,
        anchor=anchor("measure", " ".join(key)),
        range=range_of(values, common),
        strips=tuple(_strip(sheet, own, common) for sheet, own in shares),
    )


def _strip(sheet: Sheet, values: Sequence[Value], common: Measure) -> Strip:
    marks = [_mark(value, common) for value in values]
    other = next((v.measure for v in values if v.measure.size != common.size), None)
    return Strip(
        slug=sheet.slug,
        title=clipped(sheet.figure.title),
        count=len(values),
        range=range_of(values, common),
        converted_from=None if other is None else other.unit or "fractions",
        marks=tuple(sorted(marks, key=lambda mark: mark.low)),
        highest=_highest(values),
    )


def _highest(values: Sequence[Value]) -> str:
    top = max(value.high for value in values)
    by_series = len({value.series for value in values}) > 1
    names = {v.series if by_series else v.position for v in values if v.high == top}
    return names.pop() if len(names) == 1 else ""


def _mark(value: Value, common: Measure) -> Mark:
    factor = value.measure.size / common.size
    low, high = (float(f"{end * factor:.12g}") for end in (value.low, value.high))
    return Mark(low, high, f"{value.where()}: {value.converted(common)}")
