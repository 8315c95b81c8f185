"""How evidence names values, places and counts."""

import math
import re
from collections.abc import Iterable, Sequence

from msgspec import structs

from figurebook.claims.values.table import Cell, Dim, Key, Layout, Measure, Table, blank, keep
from figurebook.english.periods import are_years
from figurebook.english.units import CURRENCIES

ORDER = (Dim.SERIES, Dim.X, Dim.PANEL)  # in which a value's labels are given
TIMES = (  # "at 15:00", "on Monday", "on 3 May", "for After", "in 2019"
    ("at", re.compile(r"\d:\d\d")),
    (
        "on",
        re.compile(
            r"(?i)^(?:mon|tue|wed|thu|fri|sat|sun)|^\d\d? [a-z]{3}|^[a-z]{3,9} \d\d?\b|\d-\d\d-\d"
        ),
    ),
    ("for", re.compile(r"(?i)^(?:before|after|pre|post|initial|final|start|end)")),
    ("in", re.compile("")),
)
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
    if unit in ("%", "×"):
        return f"{text}{unit}"
    is_shown = len(unit) <= LONGEST_UNIT and any(map(str.isalpha, unit))
    return f"{text} {unit}" if is_shown else text


def distance(value: float, measure: Measure, precision: float = 0) -> str:
    """A difference: between two percentages, it is in points."""
    if measure.unit == "%":
        return f"{number(value, precision)} point{'' if abs(value) == 1 else 's'}"
    return quantity(value, measure, precision)


def shown(cell: Cell, table: Table) -> str:
    is_distance = table.what in ("gap", "spread", "change", "fall") and not cell.measure.relative
    show = distance if is_distance else quantity
    if cell.reach:
        high = show(cell.value + cell.reach, cell.measure, cell.precision)
        return f"{number(cell.value - cell.reach, cell.precision)} to {high}"
    return show(cell.value, cell.measure, cell.precision)


def at(label: str, dim: Dim, layout: Layout) -> str:
    """ "in 2019", "at 260 °C", "at layer 3", "for Rust"."""
    if dim is Dim.PANEL:
        return f"in {label}"
    if dim in layout.dated:
        return next(f"{word} {label}" for word, pattern in TIMES if pattern.search(label))
    if dim is Dim.SERIES or not layout.numeric:
        return f"for {label}"
    unit, noun = layout.x.unit or "", _noun(layout.x.title)
    if unit in CURRENCIES and label[:1].isdigit():
        return f"at {unit}{label}"
    if unit and len(unit) <= LONGEST_UNIT and label[-1:].isdigit():
        return f"at {label}{'' if unit == '%' else ' '}{unit}"
    if noun.endswith("s") and label[-1:].isdigit():  # "at 16 threads"
        return f"at {label} {noun.removesuffix('s') if label == '1' else noun}"
    return f"at {noun} {label}" if noun and noun not in label.lower() else f"at {label}"


def where(key: Key, layout: Layout, dims: Iterable[Dim] = ORDER) -> str:
    """The key's labels, each with a space before it, less a figure's only panel or series."""
    labels = ((dim, key[dim]) for dim in dims if layout.varies(dim))
    return "".join(f" {at(label, dim, layout)}" for dim, label in labels if label)


def called(key: Key, table: Table) -> str:
    """A key as the subject of a sentence: "MMLU at layer 3", "the total for Hybrid"."""
    dim = _subject_dim(key, table)
    subject = f"the {table.what or 'value'}" if dim is None else key[dim]
    return f"{subject}{where(key, table.layout, [other for other in ORDER if other is not dim])}"


def stating(cell: Cell, table: Table) -> str:
    """ "Ferry is 47 million in 2019", "the total is 450 for South"."""
    dim = _subject_dim(cell.key, table)
    subject = f"the {table.what or 'value'}" if dim is None else cell.key[dim]
    place = where(cell.key, table.layout, [other for other in ORDER if other is not dim])
    return f"{subject} is {shown(cell, table)}{place}"


def contrasting(cell: Cell, rival: Cell, table: Table) -> tuple[str, str]:
    """ "for Rust, A is 44%" and "22% for B": what they share comes first, and only once."""
    differing = [dim for dim in ORDER if cell.key[dim] != rival.key[dim]]
    own = keep(cell.key, [*differing, Dim.SERIES])
    shared = where(blank(cell.key, [*differing, Dim.SERIES]), table.layout).strip()
    ours = stating(structs.replace(cell, key=own), table)
    theirs = shown(rival, table) + where(rival.key, table.layout, differing)
    return f"{shared}, {ours}" if shared else ours, theirs


def _subject_dim(key: Key, table: Table) -> Dim | None:
    """The dimension whose label can stand for the value."""
    layout = table.layout
    if table.what:
        return None
    if key[Dim.SERIES] and layout.varies(Dim.SERIES) and Dim.SERIES not in layout.dated:
        return Dim.SERIES
    return Dim.X if key[Dim.X] and Dim.X not in layout.ordered else None


def plural(dim: Dim, layout: Layout) -> str:
    """What the labels of a dimension are: "layers", "series"."""
    if dim is Dim.PANEL:
        return "panels"
    if dim in layout.dated and are_years(layout.places[dim]):
        return "years"
    noun = _noun(layout.series_title if dim is Dim.SERIES else layout.x.title)
    if not noun or noun.endswith("s") or (dim is Dim.X and layout.x.unit):
        if dim is Dim.SERIES:
            return "series"
        return "positions" if dim in layout.ordered else "categories"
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


def sentence(text: str) -> str:
    """Capitalises our own first word, but never a label: "mIoU" stays as it is."""
    starts_plain = text.split(" ", 1)[0] in ("the", "at", "in", "for", "of", "it", "no")
    return f"{text[0].upper() if starts_plain else text[0]}{text[1:]}."
