"""The table of `check --group-by`: how often each group's claims are contradicted."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterator

from natsort import natsorted

from figurebook.pipeline.rows import ResultRow

Z = 1.96  # for a 95% interval
NO_VALUE = "(none)"

# How many records have so many claims contradicted, of so many decided. It stays small.
GroupCounts = Counter[tuple[int, int]]


class Groups:
    def __init__(self, field: str) -> None:
        self._field = field
        self._tallies: dict[str, GroupCounts] = defaultdict(Counter)

    @property
    def is_ungrouped(self) -> bool:
        return self._tallies.keys() <= {NO_VALUE}

    def add(self, row: ResultRow) -> None:
        value, verdicts = row["fields"].get(self._field), row["verdicts"]
        name = value if isinstance(value, str) else NO_VALUE if value is None else json.dumps(value)
        wrong = verdicts["contradicted"]
        self._tallies[name][wrong, wrong + verdicts["supported"]] += 1

    def lines(self) -> Iterator[str]:
        header = (self._field, "records", "decided", "contradicted", "share", "95% interval")
        names = natsorted(self._tallies)
        rows = [header, *((name[:60], *_cells(self._tallies[name])) for name in names)]
        first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        for name, *cells in rows:
            yield "  ".join([name.ljust(first), *map(str.rjust, cells, widths)])


def _cells(tally: GroupCounts) -> tuple[str, ...]:
    wrong, decided = _totals(tally)
    counts = (f"{count:,}" for count in (tally.total(), decided, wrong))
    if not decided:
        return (*counts, "-", "-")
    low, high = interval(tally)
    return (*counts, f"{wrong / decided:.1%}", f"{low:.1%} to {high:.1%}")


def _totals(tally: GroupCounts) -> tuple[int, int]:
    return sum(w * n for (w, _), n in tally.items()), sum(d * n for (_, d), n in tally.items())


def interval(tally: GroupCounts) -> tuple[float, float]:
    """Wilson's, for the number of claims that are in effect independent.

    A caption that misreads its chart is wrong in every sentence, so its claims count for less.
    """
    wrong, decided = _totals(tally)
    share = wrong / decided
    between = sum(n * (w - share * d) ** 2 for (w, d), n in tally.items())
    within = decided * share * (1 - share)
    size = decided / max(1, between / within) if within else decided
    centre = share + Z**2 / (2 * size)
    margin = Z * math.sqrt(share * (1 - share) / size + Z**2 / (4 * size**2))
    scale = 1 + Z**2 / size
    return max(0, (centre - margin) / scale), min(1, (centre + margin) / scale)
