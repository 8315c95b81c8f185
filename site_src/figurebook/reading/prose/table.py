"""Prose is a table told in order. Of the ways to read it so, the simplest that places most wins."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from figurebook.reading.binding.datum import OTHER_UNIT, UNNAMED, Datum, Tier
from figurebook.reading.description import Description
from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import PLACES, Labels, nouns_of
from figurebook.reading.language.names import is_capital
from figurebook.reading.prose.asides import asides_among, in_other_units
from figurebook.reading.prose.cells import Cell, Statement, cells_of
from figurebook.reading.prose.columns import by_columns
from figurebook.reading.prose.items import is_subject
from figurebook.reading.prose.rows import COLUMN, Labelling, by_names, row_names
from figurebook.reading.prose.topic import Topic

NAME_COST = 0.4  # of a value: a reading with more names has to place more
PROPER_NAME_WORTH = 0.01  # but names with capitals are not passed over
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
    best = max(_readings(cells, odd, topic, frame), key=lambda each: _score(cells, each, frame))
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


def _readings(cells: list[Cell], odd: set[Cell], topic: Topic, frame: Frame) -> Iterator[Labelling]:
    """From the simplest: with no more names, with columns, with rows, and with both."""
    plain: Labelling = [[] if cell in odd or cell.value.role == "aside" else [()] for cell in cells]
    yield plain
    has_names = any(name.marked for cell in cells for name in cell.names)
    if not has_names and _score(cells, plain, frame) == len(cells):
        return
    has_columns = frame.form.kind != "box"  # whose columns are its statistics
    yield by_columns(cells, [None] * len(cells), topic) if has_columns else plain
    named = list(zip(cells, by_names(cells, topic), strict=True))
    courses = Counter(
        (tuple(own), cell.datum.quantity.unit) for cell, own in named if _has_position(cell)
    )
    odd = odd - {
        cell for cell, own in named if own and courses[tuple(own), cell.datum.quantity.unit] > 1
    }
    yield [[] if cell in odd or not _may_be_named(cell) else own for cell, own in named]
    yield by_columns(cells, row_names(cells, topic), topic) if has_columns else plain


def _may_be_named(cell: Cell) -> bool:
    """In "Oak has an average of 5" the average is Oak's value; in "an average of 5" nobody's."""
    subjects = (name for name in cell.names if is_subject(cell, name))
    return cell.value.role != "aside" or any(is_capital(cell.phrase, n.start) for n in subjects)


def _places(cells: Sequence[Cell], reading: Labelling, frame: Frame) -> list[list[Cell]]:
    """For each place that the reading fills, a cell for each different value that it puts there."""
    positions = {x.key for cell in cells for x in cell.datum.labels if x.channel in PLACES}
    is_along = len(positions) > 1 and 2 * sum(map(_has_position, cells)) > len(cells)
    places: dict[tuple[str, ...], dict[str, Cell]] = defaultdict(dict)
    for cell, named in zip(cells, reading, strict=True):
        for labels in named if not cell.datum.omission else ():
            every = (*cell.datum.labels, *labels)
            is_named = any(x.channel not in ("panel", "stat") for x in every)
            if _has_position(cell) or (is_named and not (is_along or frame.has_numeric_x)):
                outlier = cell.datum.quantity.key if any(x.key == "outlier" for x in every) else ""
                places[(*(x.key for x in every), outlier)].setdefault(cell.datum.quantity.key, cell)
    return [list(values.values()) for values in places.values()]


def _has_position(cell: Cell) -> bool:
    return any(label.channel in PLACES for label in cell.datum.labels)


def _score(cells: Sequence[Cell], reading: Labelling, frame: Frame) -> float:
    """The values that have a place to themselves, less the cost of the names that it takes."""
    places = _places(cells, reading, frame)
    placed = len({own[0] for own in places if len(own) == 1})
    names = {label.key: label for named in reading for labels in named for label in labels}
    proper = [label for label in names.values() if not label.text.islower()]
    telling = sum(not nouns_of(label.text) <= frame.subject_words for label in proper)
    telling *= len(names) > 1 or frame.form.kind == "scatter"
    cost = NAME_COST * (len(names) - len(proper)) - PROPER_NAME_WORTH * telling
    cost = min(cost, NAME_COST * placed)
    return placed + sum(len(own) > 1 for own in places) / 2 - cost


def _without_guesses(
    cells: Sequence[Cell], reading: Labelling, asides: set[Cell], frame: Frame
) -> Labelling:
    """Names that prose alone gives stand only if the reading accounts for the values near them."""
    contested = {cell for own in _places(cells, reading, frame) if len(own) > 1 for cell in own}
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
            and not (_has_position(cell) or frame.form.kind == "box")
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
