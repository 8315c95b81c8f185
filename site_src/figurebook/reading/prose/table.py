"""Prose is a table told in order. What fits it is placed, and no guess is."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from figurebook.reading.binding.datum import OTHER_UNIT, UNNAMED, Datum, Tier
from figurebook.reading.description import Description
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import Labels
from figurebook.reading.prose.asides import asides_among, in_other_units
from figurebook.reading.prose.cells import Cell, Statement, cells_of
from figurebook.reading.prose.readings import best_reading, has_position, places_filled
from figurebook.reading.prose.rows import COLUMN, Labelling
from figurebook.reading.prose.topic import Topic

LEAST_PLACED = 0.6  # of a paragraph's values; a reading that places fewer has misread it


def told_in_order(statements: Sequence[Statement], description: Description) -> Iterator[Datum]:
    """What stands under labels is one table, and loose paragraphs are another."""
    groups: dict[tuple[Tier, bool], list[Cell]] = defaultdict(list)
    cells = [cell for statement in statements for cell in cells_of(statement)]
    lines = {
        c.datum.line
        for c in cells
        if any(x.is_heading or x.channel == "series" for x in c.datum.labels)
    }
    for cell in cells:
        groups[max(cell.datum.tier, Tier.PROSE), cell.datum.line in lines].append(cell)
    labelled, loose = (len(groups.get((Tier.PROSE, each), ())) for each in (True, False))
    for (tier, is_labelled), group in groups.items():
        data = _tabulated(group, description)
        only_repeats = tier == Tier.PROSE and not is_labelled and labelled >= max(loose / 2, 3)
        yield from (_as_remark(datum) for datum in data) if only_repeats else data


def _as_remark(datum: Datum) -> Datum:
    is_loose = datum.line is not None and datum.line.block.kind == "paragraph"
    return replace(datum, tier=Tier.TREND) if is_loose else datum


def _tabulated(cells: list[Cell], description: Description) -> Iterator[Datum]:
    frame = description.frame
    odd = in_other_units(cells, frame)
    asides = asides_among(cells, odd, frame)
    topic = Topic(cells, description)
    best = best_reading(cells, odd, topic, frame)
    if _lacks_a_dimension(cells, best, topic):
        best = [[] for _ in cells]
    for cell, named in zip(cells, _without_guesses(cells, best, asides, frame), strict=True):
        yield from (_labelled(cell.datum, labels, frame) for labels in named)
        if not (named or cell in asides):
            yield replace(cell.datum, omission=OTHER_UNIT if cell in odd else UNNAMED)


def _lacks_a_dimension(cells: list[Cell], reading: Labelling, topic: Topic) -> bool:
    """One label to a value is too few, where the opening lists several measures."""
    pairs = zip(cells, reading, strict=True)
    every = [(*cell.datum.labels, *labels) for cell, named in pairs for labels in named]
    is_flat = 2 * sum(len(labels) > 1 for labels in every) < len(every)
    return is_flat and topic.lists_other_things({x.text for labels in every for x in labels})


def _without_guesses(
    cells: Sequence[Cell], reading: Labelling, asides: set[Cell], frame: Frame
) -> Labelling:
    """Names that prose alone gives stand only if the reading accounts for the values near them."""
    contested = {
        cell for own in places_filled(cells, reading, frame) if len(own) > 1 for cell in own
    }
    fits = {cell for cell, named in zip(cells, reading, strict=True) if named} - contested
    values = [cell for cell in cells if cell not in asides or cell in fits]
    total, placed = (Counter(c.datum.line for c in some) for some in (values, fits))
    has_columns = any(x.layer == COLUMN for named in reading for labels in named for x in labels)
    broken = {
        id(cell.parse)
        for cell in values
        if cell not in fits
        and not has_columns
        and (cell.names or cell.datum.noun or cell.datum.quantity.unit)
    }

    def is_guess(cell: Cell, named: list[Labels]) -> bool:
        is_declared = any(x.channel == "series" or x.is_heading for x in cell.datum.labels)
        if cell.datum.omission or (is_declared and not any(named)):
            return cell in contested and cell.in_list  # a range is not cut to one end
        is_misread = placed[cell.datum.line] < LEAST_PLACED * total[cell.datum.line]
        is_loose = (
            any(named)
            and id(cell.parse) in broken
            and not (has_position(cell) or frame.form.kind == "box")
        )
        return is_misread or is_loose or (cell in contested and any(named))

    return [[] if is_guess(*pair) else pair[1] for pair in zip(cells, reading, strict=True)]


def _labelled(datum: Datum, labels: Labels, frame: Frame) -> Datum:
    is_open = frame.form.kind == "radar" or any(x.channel == "series" for x in datum.labels)
    own = (replace(label, channel="name") if is_open else label for label in labels)
    known = (frame.vocabulary.known(label).at(label.layer) for label in own)
    columns = (label.text for label in labels if label.channel == "series")
    measure = next(columns, None) if datum.noun or datum.quantity.unit else None
    return replace(datum, labels=(*datum.labels, *known), measure=measure)
