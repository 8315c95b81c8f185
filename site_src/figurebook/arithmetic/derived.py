"""Values computed from others, so that "the largest gap" is judged like "the largest value"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import StatisticsError, correlation, fmean
from typing import Literal

from msgspec.structs import replace

from figurebook.arithmetic.table import Measure, ValueCell, points_of, varying

# "gap" is from the lowest to the highest. A "change" is from first to last, and a "step" from each
# value to the next, where it is named for the later one.
Derived = Literal[
    "total", "mean", "gap", "highest", "lowest", "share",
    "change", "percent change", "step", "percent step",
]  # fmt: skip
PERCENT = Measure("percent", "%")
FINEST = 1e-7  # of its size: the precision of a sum whose parts differ greatly


def tidy(value: float) -> float:
    """Without the noise of binary arithmetic, so that 0.3 - 0.1 ties with 0.2."""
    return float(f"{value:.12g}")


def combined(parts: Sequence[ValueCell], stat: str, value: float) -> ValueCell:
    """One value from several. It keeps the labels that they share."""
    return replace(
        parts[0],
        **dict.fromkeys(varying(parts), "") | {"stat": stat},
        value=tidy(value),
        points=points_of(parts),
        precision=max(min(part.precision for part in parts), abs(value) * FINEST),
        approximate=any(part.approximate for part in parts),
        reach=sum(part.reach for part in parts),
    )


def percentage(cell: ValueCell, whole: float) -> ValueCell:
    value = tidy(100 * cell.value / abs(whole))
    return replace(cell, value=value, measure=PERCENT, precision=0.1, reach=0)


def derive(kind: Derived, run: Sequence[ValueCell]) -> Iterator[ValueCell]:
    """From values in their order. A share needs its whole as well, and is not made here."""
    values = [cell.value for cell in run]
    if kind in ("highest", "lowest"):
        yield run[values.index(max(values) if kind == "highest" else min(values))]
    elif kind in ("total", "mean"):
        value = sum(values) if kind == "total" else fmean(values)
        yield combined(run, kind, value) if run[1:] else run[0]
    elif kind == "gap" and run[1:]:
        yield combined(run, "gap" if len(run) == 2 else "spread", max(values) - min(values))
    elif run[1:]:
        yield from _changes(kind, run)


def _changes(kind: Derived, run: Sequence[ValueCell]) -> Iterator[ValueCell]:
    is_stepwise = kind.endswith("step")
    for start, end in pairwise(run) if is_stepwise else [(run[0], run[-1])]:
        change = combined([start, end], "change", end.value - start.value)
        if is_stepwise:
            change = replace(change, panel=end.panel, series=end.series, x=end.x, place=end.place)
        if not kind.startswith("percent"):
            yield change
        elif start.value:
            yield percentage(change, start.value)


def pearson(xs: Sequence[float], ys: Sequence[float]) -> float | None:
    try:
        return correlation(xs, ys)
    except StatisticsError:  # one side never varies
        return None


def spearman(xs: Sequence[float], ys: Sequence[float]) -> float | None:
    return pearson(_ranks(xs), _ranks(ys))


def _ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    order = list(enumerate(sorted(values)))
    last = {value: rank for rank, value in order}
    first = {value: rank for rank, value in reversed(order)}
    return [(first[value] + last[value]) / 2 for value in values]
