"""A name that prose alone gives stands only if the reading accounts for the values near it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from figurebook.reading.frame.frame import Frame
from figurebook.reading.labels import PLACES, Labels, key_for
from figurebook.reading.lines import Line
from figurebook.reading.prose.cells import ProseCell
from figurebook.reading.prose.readings import has_position, places_filled
from figurebook.reading.prose.rows import COLUMN, Labelling
from figurebook.reading.prose.topic import ProseTopic

AMPLE = 5  # values in one paragraph, beside which one alone in another is a remark
LEAST_PLACED = 0.6  # of a paragraph's values; a reading that places fewer has misread it


def without_guesses(
    cells: Sequence[ProseCell],
    reading: Labelling,
    asides: set[ProseCell],
    topic: ProseTopic,
    frame: Frame,
) -> Labelling:
    pairs = list(zip(cells, reading, strict=True))
    every = [(*cell.datum.labels, *labels) for cell, named in pairs for labels in named]
    if _lacks_a_dimension(every, topic):
        return [[] for _ in cells]
    account = _Account(cells, reading, asides, frame)
    return [[] if account.is_guess(cell, any(named)) else named for cell, named in pairs]


def _lacks_a_dimension(every: Sequence[Labels], topic: ProseTopic) -> bool:
    """One label to a value is too few, where the opening lists several measures."""
    is_flat = 2 * sum(len(labels) > 1 for labels in every) < len(every)
    return is_flat and topic.lists_other_things({x.text for labels in every for x in labels})


def _contested(filled: Sequence[Sequence[ProseCell]]) -> set[ProseCell]:
    """Where a later paragraph gives a few places another value, it comments on the first."""
    rivals = [own for own in filled if len(own) > 1]
    is_rare = 3 * len(rivals) <= len(filled)
    remarked = {own[0] for own in rivals if is_rare and own[0].datum.line is not own[1].datum.line}
    return {cell for own in rivals for cell in own} - remarked


def _comments(
    cells: Sequence[ProseCell], reading: Labelling, placed: Counter[Line | None]
) -> Iterator[Line]:
    """Paragraphs with few values that speak again of the names in the one with most."""
    main = max(placed, key=placed.__getitem__, default=None)
    own = (named for cell, named in zip(cells, reading, strict=True) if cell.datum.line is main)
    names = {label.key for named in own for labels in named for label in labels}
    for line in filter(None, placed):
        is_minor = 2 * placed[line] <= placed[main] and len(names) >= placed[main] > 3
        if is_minor and any(name in key_for(line.block.text) for name in names):
            yield line


class _Account:
    """Which values a reading places, and which it leaves over."""

    def __init__(
        self, cells: Sequence[ProseCell], reading: Labelling, asides: set[ProseCell], frame: Frame
    ) -> None:
        filled = places_filled(cells, reading, frame)
        self.contested = _contested(filled)
        fits = {cell for cell, named in zip(cells, reading, strict=True) if named} - self.contested
        left = [cell for cell in cells if cell not in asides and cell not in fits]
        self.placed, self.left = (Counter(c.datum.line for c in some) for some in (fits, left))
        self.comments = set(_comments(cells, reading, self.placed))
        self.positions = Counter(x.key for c in fits for x in c.datum.labels if x.channel in PLACES)
        has_columns = any(x.layer == COLUMN for named in reading for each in named for x in each)
        is_flat = not has_columns and frame.form.kind != "box"
        self.broken = {id(cell.parse) for cell in left if is_flat and _is_telling(cell)}
        self.cut_short = {id(cell.parse) for cell in left if cell.in_list and _has_one_unit(cell)}

    def is_guess(self, cell: ProseCell, is_named: bool) -> bool:
        """`is_named`: the reading gives it a label, beside any that the frame or layout gave."""
        if self._is_lone_remark(cell, is_named):
            return True
        is_declared = any(x.channel == "series" or x.is_heading for x in cell.datum.labels)
        if cell.datum.omission or (is_declared and not is_named):
            return cell in self.contested and cell.in_list  # a range is not cut to one end
        placed = self.placed[cell.datum.line]
        is_misread = placed < LEAST_PLACED * (placed + self.left[cell.datum.line])
        return is_misread or (is_named and self._is_loose(cell))

    def _is_loose(self, cell: ProseCell) -> bool:
        """Whether another value of its sentence, which found no name, may be the one so named."""
        is_beside_nameless = id(cell.parse) in self.broken and not has_position(cell)
        is_in_cut_list = cell.in_list and id(cell.parse) in self.cut_short
        return cell in self.contested or is_beside_nameless or is_in_cut_list

    def _is_lone_remark(self, cell: ProseCell, is_named: bool) -> bool:
        line = cell.datum.line
        is_plain = line is not None and line.block.kind == "paragraph" and not line.label
        is_new = is_named or any(self.positions[label.key] == 1 for label in cell.datum.labels)
        is_lone = self.placed[line] == 1 and max(self.placed.values()) > AMPLE
        return is_plain and is_new and (is_lone or line in self.comments)


def _is_telling(cell: ProseCell) -> bool:
    return bool(cell.names or cell.datum.noun or cell.datum.quantity.unit)


def _has_one_unit(cell: ProseCell) -> bool:
    return len({number.unit for number in cell.phrase.quantities} - {None}) < 2
