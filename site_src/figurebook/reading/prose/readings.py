"""The ways to read prose as a table. The simplest that places most wins."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import PLACES, nouns_of
from figurebook.reading.language.names import is_capital
from figurebook.reading.prose.cells import ProseCell
from figurebook.reading.prose.columns import by_columns
from figurebook.reading.prose.items import is_subject
from figurebook.reading.prose.rows import Labelling, by_names, row_names
from figurebook.reading.prose.topic import ProseTopic

NAME_COST = 0.4  # of a value: a reading with more names has to place more
PROPER_NAME_WORTH = 0.01  # but names with capitals are not passed over


def best_reading(
    cells: list[ProseCell], odd: set[ProseCell], topic: ProseTopic, frame: Frame
) -> Labelling:
    return max(_readings(cells, odd, topic, frame), key=lambda each: _score(cells, each, frame))


def _readings(
    cells: list[ProseCell], odd: set[ProseCell], topic: ProseTopic, frame: Frame
) -> Iterator[Labelling]:
    """From the simplest: with no more names, with columns, with rows, and with both."""
    plain: Labelling = [[] if cell in odd or cell.value.role == "aside" else [()] for cell in cells]
    yield plain
    if firsts := _first_of_each_entry(cells):
        yield firsts
        said = Counter((cell.datum.line, cell.datum.quantity.key) for cell in cells)
        if 2 * sum(count > 1 for count in said.values()) >= sum(map(len, firsts)):
            return  # the rest says the same again, so it is no further column
    has_names = any(name.marked for cell in cells for name in cell.names)
    if not has_names and _score(cells, plain, frame) == len(cells):
        return
    has_columns = frame.form.kind != "box"  # whose columns are its statistics
    yield by_columns(cells, [None] * len(cells), topic) if has_columns else plain
    named = list(zip(cells, by_names(cells, topic), strict=True))
    courses = Counter(
        (tuple(own), cell.datum.quantity.unit) for cell, own in named if has_position(cell)
    )
    odd = odd - {
        cell for cell, own in named if own and courses[tuple(own), cell.datum.quantity.unit] > 1
    }
    yield [[] if cell in odd or not _may_be_named(cell) else own for cell, own in named]
    if any(map(has_position, cells)) or not has_columns:
        held = zip(cells, by_names(cells, topic, by_sentence=True), strict=True)
        yield [[] if cell in odd or not _may_be_named(cell) else own for cell, own in held]
    yield by_columns(cells, row_names(cells, topic), topic) if has_columns else plain


def _first_of_each_entry(cells: list[ProseCell]) -> Labelling:
    """Labelled items that all open with the same thing give that; the rest only remarks on it."""
    firsts = list({cell.datum.line: cell for cell in reversed(cells)}.values())
    counted = {(cell.datum.noun, cell.datum.quantity.unit) for cell in firsts}
    are_entries = all(c.datum.line and c.datum.line.label and c.datum.labels for c in firsts)
    is_parallel = are_entries and len(firsts) > 2 and len(counted) == 1 and any(*counted)
    return [[()] * (cell in firsts) for cell in cells] if is_parallel else []


def _may_be_named(cell: ProseCell) -> bool:
    """In "Oak has an average of 5" the average is Oak's value; in "an average of 5" nobody's."""
    subjects = (name for name in cell.names if is_subject(cell, name))
    return cell.value.role != "aside" or any(is_capital(cell.phrase, n.start) for n in subjects)


def places_filled(
    cells: Sequence[ProseCell], reading: Labelling, frame: Frame
) -> list[list[ProseCell]]:
    """For each place that the reading fills, a cell for each different value that it puts there."""
    positions = {x.key for cell in cells for x in cell.datum.labels if x.channel in PLACES}
    is_along = len(positions) > 1 and 2 * sum(map(has_position, cells)) > len(cells)
    places: dict[tuple[str, ...], dict[str, ProseCell]] = defaultdict(dict)
    for cell, named in zip(cells, reading, strict=True):
        for labels in named if not cell.datum.omission else ():
            every = (*cell.datum.labels, *labels)
            is_named = any(x.channel not in ("panel", "stat") for x in every)
            if has_position(cell) or (is_named and not (is_along or frame.has_numeric_x)):
                outlier = cell.datum.quantity.key if any(x.key == "outlier" for x in every) else ""
                places[(*(x.key for x in every), outlier)].setdefault(cell.datum.quantity.key, cell)
    return [list(values.values()) for values in places.values()]


def has_position(cell: ProseCell) -> bool:
    return any(label.channel in PLACES for label in cell.datum.labels)


def _score(cells: Sequence[ProseCell], reading: Labelling, frame: Frame) -> float:
    """The values that have a place to themselves, less the cost of the names that it takes."""
    places = places_filled(cells, reading, frame)
    placed = len({own[0] for own in places if len(own) == 1})
    names = {label.key: label for named in reading for labels in named for label in labels}
    proper = [label for label in names.values() if not label.text.islower()]
    telling = sum(not nouns_of(label.text) <= frame.subject_words for label in proper)
    telling *= len(names) > 1 or frame.form.kind == "scatter"
    cost = NAME_COST * (len(names) - len(proper)) - PROPER_NAME_WORTH * telling
    cost = min(cost, NAME_COST * placed)
    return placed + sum(len(own) > 1 for own in places) / 2 - cost
