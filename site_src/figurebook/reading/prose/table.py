"""Prose is a table told in order. Of the ways to read it so, the simplest that places most wins."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from figurebook.english.units import Unit, factor
from figurebook.model.span import Span
from figurebook.reading.binding.datum import OTHER_UNIT, UNNAMED, Datum, Tier
from figurebook.reading.description import Description
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import PLACES, Labels
from figurebook.reading.language.names import is_capital
from figurebook.reading.prose.cells import Cell, Statement, cells_of
from figurebook.reading.prose.columns import by_columns
from figurebook.reading.prose.cues import ALWAYS_WRITTEN
from figurebook.reading.prose.items import is_subject
from figurebook.reading.prose.rows import Labelling, by_names, row_names
from figurebook.reading.prose.topic import Topic

NAME_COST = 0.4  # of a value: a reading with more names has to place more
PROPER_NAME_WORTH = 0.01  # but names with capitals are not passed over


def told_in_order(statements: Sequence[Statement], description: Description) -> Iterator[Datum]:
    by_tier: dict[Tier, list[Cell]] = defaultdict(list)
    for statement in statements:
        for cell in cells_of(statement):
            by_tier[max(cell.datum.tier, Tier.PROSE)].append(cell)
    for cells in by_tier.values():
        yield from _tabulated(cells, description)


def _tabulated(cells: list[Cell], description: Description) -> Iterator[Datum]:
    frame = description.frame
    odd = _in_other_units(cells, frame)
    best = max(_readings(cells, odd, description), key=lambda each: _score(cells, each, frame))
    asides = Counter((cell.datum.quantity.unit, cell.datum.noun) for cell in odd)
    for cell, named in zip(cells, best, strict=True):
        datum = cell.datum
        yield from (_labelled(datum, labels, frame) for labels in named)
        is_lone = cell in odd and asides[datum.quantity.unit, datum.noun] == 1
        is_aside = cell.value.role == "aside" or (is_lone and not frame.has_two_measures)
        if not (named or datum.omission or is_aside):
            yield replace(datum, omission=OTHER_UNIT if cell in odd else UNNAMED)


def _readings(cells: list[Cell], odd: set[Cell], description: Description) -> Iterator[Labelling]:
    """From the simplest: with no more names, with columns, with rows, and with both."""
    frame = description.frame
    plain: Labelling = [[] if cell in odd or cell.value.role == "aside" else [()] for cell in cells]
    yield plain
    has_names = any(name.marked for cell in cells for name in cell.names)
    if has_names or _score(cells, plain, frame) < len(cells):
        topic = Topic(cells, description)
        has_columns = frame.form.kind != "box"  # whose columns are its statistics
        yield by_columns(cells, [None] * len(cells), topic) if has_columns else plain
        named = zip(cells, by_names(cells, topic), strict=True)
        yield [[] if cell in odd or not _may_be_named(cell) else own for cell, own in named]
        yield by_columns(cells, row_names(cells, topic), topic) if has_columns else plain


def _may_be_named(cell: Cell) -> bool:
    """In "Oak has an average of 5" the average is Oak's value; in "an average of 5" nobody's."""
    subjects = (name for name in cell.names if is_subject(cell, name))
    return cell.value.role != "aside" or any(is_capital(cell.phrase, n.start) for n in subjects)


def _labelled(datum: Datum, labels: Labels, frame: Frame) -> Datum:
    has_series = any(label.channel == "series" for label in datum.labels)
    own = (replace(label, channel="name") if has_series else label for label in labels)
    known = (frame.vocabulary.known(label).at(label.layer) for label in own)
    columns = (label.text for label in labels if label.channel == "series")
    measure = next(columns, None) if datum.noun or datum.quantity.unit else None
    return replace(datum, labels=(*datum.labels, *known), measure=measure)


def _in_other_units(cells: Sequence[Cell], frame: Frame) -> set[Cell]:
    """On a chart in euros, "212 deals" is about something else. Each series has its own unit."""
    groups: dict[tuple[str, ...], list[Cell]] = defaultdict(list)
    for cell in cells:
        owners = (x.key for x in cell.datum.labels if x.channel in ("panel", "series"))
        groups[tuple(owners)].append(cell)
    odd = set()
    for group in groups.values():
        units = Counter(cell.datum.quantity.unit for cell in group)
        usual = max((count * (2 if unit else 1), unit or "") for unit, count in units.items())[1]
        odd |= {cell for cell in group if not _fits(cell.datum, usual, frame)}
    return odd


def _fits(datum: Datum, usual: str, frame: Frame) -> bool:
    unit = datum.quantity.unit
    if unit and usual:
        return factor(Unit(unit), Unit(usual)) is not None
    if unit or not usual:
        return unit not in ALWAYS_WRITTEN or unit == frame.axes.y.unit
    is_other = datum.noun is not None and datum.noun not in frame.subject_words
    may_be_bare = (
        usual not in ALWAYS_WRITTEN or datum.tier == Tier.LISTED or not datum.quantity.value
    )
    return may_be_bare and not is_other


def _score(cells: Sequence[Cell], reading: Labelling, frame: Frame) -> float:
    """The values that have a place to themselves, less the cost of the names that it takes."""
    places = {x.key for cell in cells for x in cell.datum.labels if x.channel in PLACES}
    is_scatter = frame.form.kind == "scatter"
    is_along = len(places) > 1 and 2 * sum(map(_has_position, cells)) > len(cells)
    values: dict[tuple[str, ...], dict[str, Span]] = defaultdict(dict)
    for cell, named in zip(cells, reading, strict=True):
        for labels in named if not cell.datum.omission else ():
            every = (*cell.datum.labels, *labels)
            is_named = any(x.channel not in ("panel", "stat") for x in every)
            if _has_position(cell) or (is_named and not (is_along or frame.has_numeric_x)):
                values[tuple(x.key for x in every)][cell.datum.quantity.key] = cell.datum.span
    placed = {span for own in values.values() if len(own) == 1 for span in own.values()}
    contested = sum(len(own) > 1 for own in values.values())
    names = {label.key: label.text for named in reading for labels in named for label in labels}
    proper = sum(not text.islower() for text in names.values())
    cost = NAME_COST * (len(names) - proper) - PROPER_NAME_WORTH * proper * (
        len(names) > 1 or is_scatter
    )
    return len(placed) + contested / 2 - min(cost, NAME_COST * len(placed))


def _has_position(cell: Cell) -> bool:
    return any(label.channel in PLACES for label in cell.datum.labels)
