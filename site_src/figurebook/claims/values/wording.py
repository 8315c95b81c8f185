"""How evidence names values, places and counts."""

import math
import re
from collections.abc import Iterable, Sequence

from figurebook.claims.values.table import Cell, Dim, Key, Layout, Measure, Table

CURRENCIES = frozenset("$€£¥₹")
LARGE = ((1e12, "trillion"), (1e9, "billion"), (1e6, "million"))
SCALES = {1e3: "thousand", **dict(LARGE)}
LONGEST_UNIT = 8
LONGEST_LIST = 4
PLAIN_NOUN = re.compile(r"[A-Za-z]{3,}")  # "Dataset", but not "Cost (tokens)"
NUMBERED = re.compile(r"\s+(index|number|no\.?)$", re.IGNORECASE)  # "Layer Index" counts layers


def number(value: float, precision: float = 0) -> str:
    """Up to four figures, or as many as were written."""
    size = abs(value)
    if not size:
        return "0"
    written = math.floor(math.log10(size)) - math.floor(math.log10(precision or size)) + 1
    rounded = float(f"{value:.{min(max(written, 4 if precision else 3), 12)}g}")
    for scale, word in LARGE:
        if scale <= size < 1e15 and not rounded % (scale / 100):
            return f"{rounded / scale:g} {word}"
    return f"{rounded:,.12g}" if 1e-4 <= size < 1e15 else f"{rounded:.3g}"


def quantity(value: float, measure: Measure, precision: float = 0) -> str:
    text, unit = number(value, precision), measure.unit
    if measure.scale in SCALES:
        return f"{text} {SCALES[measure.scale]}"
    if unit in CURRENCIES:
        return f"-{unit}{text[1:]}" if value < 0 else f"{unit}{text}"
    if unit == "%":
        return f"{text}%"
    return f"{text} {unit}" if 0 < len(unit) <= LONGEST_UNIT else text


def distance(value: float, measure: Measure, precision: float = 0) -> str:
    """A difference: between two percentages, it is in points."""
    if measure.unit == "%":
        return f"{number(value, precision)} point{'' if abs(value) == 1 else 's'}"
    return quantity(value, measure, precision)


def shown(cell: Cell, table: Table) -> str:
    is_distance = table.what in ("gap", "spread", "change", "fall") and cell.measure.title
    show = distance if is_distance else quantity
    if cell.reach:
        high = show(cell.value + cell.reach, cell.measure, cell.precision)
        return f"{number(cell.value - cell.reach, cell.precision)} to {high}"
    return show(cell.value, cell.measure, cell.precision)


def at(label: str, dim: Dim, layout: Layout) -> str:
    """ "in 2019", "at 260 °C", "at layer 3", "for Rust"."""
    if dim is Dim.PANEL or dim in layout.dated:
        return f"in {label}"
    if dim is Dim.SERIES or not layout.numeric:
        return f"for {label}"
    if layout.x.unit and label[-1:].isdigit():
        return f"at {quantity(layout.places[dim][label], Measure(unit=layout.x.unit), 1e-9)}"
    noun = _noun(layout.x.title)
    return f"at {noun} {label}" if noun and not noun.endswith("s") else f"at {label}"


def where(key: Key, layout: Layout, dims: Iterable[Dim] = (Dim.SERIES, Dim.X, Dim.PANEL)) -> str:
    """The key's labels, each with a space before it, less a figure's only panel or series."""
    labels = ((dim, key[dim]) for dim in dims if layout.varies(dim))
    return "".join(f" {at(label, dim, layout)}" for dim, label in labels if label)


def called(key: Key, table: Table) -> str:
    """A key as the subject of a sentence: "MMLU at layer 3", "the total for Hybrid"."""
    layout = table.layout
    if not table.what:
        if key[Dim.SERIES] and layout.varies(Dim.SERIES):
            return f"{key[Dim.SERIES]}{where(key, layout, (Dim.X, Dim.PANEL))}"
        if key[Dim.X] and Dim.X not in layout.ordered:
            return f"{key[Dim.X]}{where(key, layout, (Dim.PANEL,))}"
    return f"the {table.what or 'value'}{where(key, layout)}"


def plural(dim: Dim, layout: Layout) -> str:
    """What the labels of a dimension are: "layers", "series"."""
    if dim is Dim.PANEL:
        return "panels"
    noun = _noun(layout.series_title if dim is Dim.SERIES else layout.x.title)
    if not noun or noun.endswith("s") or (dim is Dim.X and layout.x.unit):
        return (
            "series"
            if dim is Dim.SERIES
            else "positions"
            if dim in layout.ordered
            else "categories"
        )
    if noun.endswith("y") and noun[-2] not in "aeou":
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("x", "sh", "tch", "nch")) else f"{noun}s"


def _noun(title: str | None) -> str:
    word = NUMBERED.sub("", title or "")
    return word.lower() if PLAIN_NOUN.fullmatch(word) else ""


def listed(items: Sequence[str]) -> str:
    if len(items) > LONGEST_LIST:
        items = [*items[: LONGEST_LIST - 1], f"{len(items) - LONGEST_LIST + 1} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def ordinal(rank: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if 10 < rank % 100 < 14 else rank % 10, "th")
    return f"{rank}{ending}"


def sentence(text: str) -> str:
    """Capitalises our own first word, but never a label: "mIoU" stays as it is."""
    starts_plain = text.split(" ", 1)[0] in ("the", "at", "in", "for", "of", "it", "no")
    return f"{text[0].upper() if starts_plain else text[0]}{text[1:]}."
