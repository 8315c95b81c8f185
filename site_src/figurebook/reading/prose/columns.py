"""The columns of prose: cells of different rows that go together by words, unit or order."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from statistics import fmean

from msgspec.structs import replace

from figurebook.english.lexicon import HEDGE_WORDS, words
from figurebook.english.names import pieces
from figurebook.english.stems import singular
from figurebook.english.tokens import Word
from figurebook.english.units import UNIT_NAMES, Unit, factor
from figurebook.reading.labels import PLACES, Label, name_label, named
from figurebook.reading.language.names import is_capital, is_proper
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import (
    CHART_NOUNS,
    DESCRIBING,
    DETERMINERS,
    FUNCTION_WORDS,
    VERBS,
    is_adverb,
)
from figurebook.reading.prose import cues
from figurebook.reading.prose.cells import ProseCell
from figurebook.reading.prose.cues import ALWAYS_WRITTEN
from figurebook.reading.prose.rows import COLUMN, ROW, Labelling
from figurebook.reading.prose.topic import ProseTopic, keys_of, word_key

MEASURE_ADJECTIVES = words("high low maximum minimum")  # "a high of 73"
BEFORE_NOUN = DETERMINERS | words("for in of on")
VERB_WEIGHT = 0.4  # of a noun's
LEAST_LIKENESS = 0.5
MOST_APART = 200  # times, for two values of one column
MOST_COLUMNS = 24
WordCounts = Mapping[ProseCell, dict[str, int]]  # the index of each of a cell's words, by its key


@dataclass(eq=False)
class _Column:
    cells: list[ProseCell] = field(default_factory=list)
    words: Counter[str] = field(default_factory=Counter)
    units: set[str | None] = field(default_factory=set)


def by_columns(
    cells: Sequence[ProseCell], subjects: Sequence[Phrase | None], topic: ProseTopic
) -> Labelling:
    """A row is the cells of one subject, under the same declared labels."""
    pairs = list(zip(cells, subjects, strict=True))
    owners = {cell: (named(name).at(ROW),) if name else () for cell, name in pairs}
    words = {cell: _words(cell, name) for cell, name in pairs}
    has_subjects = any(subjects)
    rows: dict[tuple[str, ...], list[ProseCell]] = defaultdict(list)
    for cell, owner in owners.items():
        if (owner or (cell.datum.labels and not has_subjects)) and not cell.datum.omission:
            row = rows[tuple(label.key for label in (*cell.datum.labels, *owner))]
            said = (
                c.datum.quantity.key
                for c in row[:MOST_COLUMNS]
                if c.datum.line is not cell.datum.line
            )
            row += [cell] * (cell.datum.quantity.key not in said)
    columns: list[_Column] = []
    if 2 * sum(len(row) for row in rows.values() if _is_told_together(row)) < sum(
        map(len, rows.values())
    ):
        rows.clear()  # each subject runs along the positions, and is no column
    for row in sorted(rows.values(), key=len, reverse=True):
        if len(row) <= MOST_COLUMNS and len(columns) <= MOST_COLUMNS:
            _add_row(row, columns, words, topic)
    labels = _column_labels(columns, words, topic)
    by_cell = {
        cell: labels[column] for column in labels if len(labels) > 1 for cell in column.cells
    }
    return [[(*owners[cell], by_cell[cell])] if cell in by_cell else [] for cell in cells]


def _is_told_together(row: list[ProseCell]) -> bool:
    is_dated = any(
        label.channel in PLACES and not label.is_heading for label in row[0].datum.labels
    )
    return len(row) > 1 and (row[0].parse is row[1].parse or not is_dated)


def _words(cell: ProseCell, subject: Phrase | None) -> dict[str, int]:
    """Those that may say what the value measures."""
    phrase = cell.phrase
    if cell.paired:
        start = phrase.tokens.index(cell.paired.tokens[0])
        spots = range(start, start + len(cell.paired))
    else:
        spots = range(0) if cell.in_list else range(cell.start, cell.stop)
    taken = subject.tokens if subject and subject.passage is phrase.passage else ()
    return {
        word_key(piece): index
        for index in spots
        if _is_content(phrase, index) and index not in cell.parse.mentioned
        if phrase.tokens[index] not in taken
        for piece in pieces(phrase.tokens[index])
    }


def _is_content(phrase: Phrase, index: int) -> bool:
    key = phrase.keys[index]
    if not isinstance(phrase.tokens[index], Word):
        return False
    is_degree = key in DESCRIBING and key not in MEASURE_ADJECTIVES
    is_idle = key in FUNCTION_WORDS or key in HEDGE_WORDS or is_adverb(key) or is_degree
    return is_proper(phrase, index) or not is_idle


def _add_row(
    row: list[ProseCell], columns: list[_Column], words: WordCounts, topic: ProseTopic
) -> None:
    """Each cell goes to the column that is most like it; the rest go by order, or open a column."""
    scores = {
        (cell, column): -1
        if _clashes(cell, column, words, topic)
        else _likeness(cell, column, columns, row, words)
        for cell, column in product(row, columns)
    }
    chosen: dict[ProseCell, _Column] = {}
    for (cell, column), score in sorted(scores.items(), key=lambda item: -item[1]):
        free = [other for other in columns if other not in chosen.values()]
        if score >= LEAST_LIKENESS and cell not in chosen and column in free:
            rivals = [scores[cell, other] for other in free if other is not column]
            rivals += (
                scores[other, column] for other in row if other is not cell and other not in chosen
            )
            chosen |= {cell: column} if score > max(rivals, default=0) else {}
    for order in (columns, [column for column in columns if len(column.cells) > 1]):
        steps = list(zip(row, order, strict=False)) if len(order) == len(row) > 1 else []
        is_parallel = bool(chosen) or not any(_nouns(cell, words) for cell in row[1:])
        if is_parallel and all(chosen.get(cell, column) is column for cell, column in steps):
            chosen |= {cell: column for cell, column in steps if scores[cell, column] >= 0}
    for cell in row:
        if cell not in chosen:
            columns.append(chosen.setdefault(cell, _Column()))
        chosen[cell].cells.append(cell)
        chosen[cell].words.update(words[cell].keys())
        chosen[cell].units.add(cell.datum.quantity.unit)


def _nouns(cell: ProseCell, words: WordCounts) -> list[int]:
    return [index for index in words[cell].values() if not _is_verb(cell.phrase, index)]


def _proper(cell: ProseCell, words: WordCounts) -> set[str]:
    return {key for key, index in words[cell].items() if index and is_proper(cell.phrase, index)}


def _clashes(cell: ProseCell, column: _Column, words: WordCounts, topic: ProseTopic) -> bool:
    """Whether they differ in unit, in proper names, or in which listed measure they name."""
    unit = cell.datum.quantity.unit
    if unit and any(other and factor(Unit(unit), Unit(other)) is None for other in column.units):
        return True
    proper = _proper(cell, words)
    if proper and proper.isdisjoint(column.words) and all(_proper(c, words) for c in column.cells):
        return True
    own, its = topic.likeliest(words[cell]), topic.likeliest(words[column.cells[0]])
    return bool(own and its) and own.isdisjoint(its)


def _likeness(
    cell: ProseCell,
    column: _Column,
    columns: list[_Column],
    row: list[ProseCell],
    words: WordCounts,
) -> float:
    """A word or a unit that many columns share counts for less."""
    unit = cell.datum.quantity.unit
    size, usual = abs(cell.datum.quantity.value), abs(column.cells[0].datum.quantity.value)
    score = -0.5 if size and usual and not 1 / MOST_APART < size / usual < MOST_APART else 0.0
    for key in sorted(words[cell].keys() & column.words.keys()):
        weight = (
            VERB_WEIGHT if len(words[cell]) > 1 and _is_verb(cell.phrase, words[cell][key]) else 1
        )
        holders = max(
            sum(key in other.words for other in columns), sum(key in words[other] for other in row)
        )
        score += weight / holders**2
    if unit in column.units:
        return score + bool(unit) / sum(unit in other.units for other in columns) ** 2
    return score - 0.5 * bool({unit, *column.units} & ALWAYS_WRITTEN)


def _is_verb(phrase: Phrase, index: int) -> bool:
    key = phrase.keys[index]
    is_noun = (
        phrase.key(index - 1) in BEFORE_NOUN
        or phrase.key(index + 1) == "of"
        or is_proper(phrase, index)
    )
    is_counted = phrase.quantity(index - 1) and not key.endswith(("ed", "ing"))
    return (key in VERBS or key.endswith("ed")) and not (is_noun or is_counted)


def _column_labels(
    columns: list[_Column], words: WordCounts, topic: ProseTopic
) -> dict[_Column, Label]:
    """A column needs a label of its own, and two cells or a name that the opening gives."""
    labels = {}
    for column in columns:
        rivals = (
            c.words for c in columns if c is not column and len(c.cells) * 2 > len(column.cells)
        )
        others = sum(rivals, Counter[str]())
        telling = {key for key, count in column.words.items() if count > 2 * others[key]}
        telling = telling or {key for key, n in column.words.items() if n == len(column.cells) > 1}
        name = _name(column, telling, words, topic) or _own_unit(column, columns)
        is_proper_name = name and name[0].isupper() and _proper(column.cells[0], words)
        if name and (
            len(column.cells) > 1 or is_proper_name or topic.is_announced(Phrase.plain(name))
        ):
            is_listed = any(cell.paired and cell.paired.text[0].isupper() for cell in column.cells)
            labels[column] = replace(
                name_label(name), channel="name" if is_listed else "series", layer=COLUMN
            )
    counts = Counter(label.key for label in labels.values())
    return {column: label for column, label in labels.items() if counts[label.key] == 1}


def _own_unit(column: _Column, columns: list[_Column]) -> str | None:
    """In "110 mm, 25 °C" only the units tell the columns apart."""
    unit, *more = column.units
    is_own = not more and sum(unit in other.units for other in columns) == 1
    return unit if is_own and not column.words else None


def _name(column: _Column, telling: set[str], words: WordCounts, topic: ProseTopic) -> str | None:
    """The words that most of its cells share, and of those the nearest to the values."""
    distances: dict[str, list[int]] = defaultdict(list)
    options = [name for name in topic.announced if _is_named_by(name, column, telling)]
    announced = set(options)
    for cell in column.cells:
        for key, index in words[cell].items():
            if key in telling and cell.phrase.keys[index] not in UNIT_NAMES:
                distances[key].append(abs(index - cell.value.start))
                if not _is_verb(cell.phrase, index):
                    options.append(cell.paired or _noun_phrase(cell, index, words[cell].values()))
                elif column.words[key] > 1:
                    options.append(cell.phrase[index : index + 1])
    counts = Counter(option.text.lower() for option in options)

    def rank(option: Phrase) -> tuple[float, ...]:
        shared = max((len(distances[key]) for key in keys_of(option)), default=0)
        near = min((fmean(distances[key]) for key in keys_of(option) if distances[key]), default=0)
        is_verb = len(option) == 1 and option.keys[0] in VERBS and option not in announced
        is_vague = all(singular(key) in CHART_NOUNS | cues.POSITION_NOUNS for key in option.keys)
        is_marked = is_capital(option, 0) and option.tokens[0].start > 0
        merit = shared / len(column.cells) - 0.4 * is_verb - 0.4 * is_vague - 0.03 * near
        return merit + 0.3 * (option in announced) + 0.3 * is_marked, counts[option.text.lower()]

    return max(options, key=rank).text if options else None


def _is_named_by(name: Phrase, column: _Column, telling: set[str]) -> bool:
    """One shared word is too little: "units produced" is not "production efficiency"."""
    keys = keys_of(name)
    return bool(keys & telling) and 2 * len(keys & column.words.keys()) > len(keys)


def _noun_phrase(cell: ProseCell, index: int, free: Collection[int]) -> Phrase:
    def belongs(at: int) -> bool:
        return at in free and not _is_verb(cell.phrase, at)

    for name in cell.names:
        is_quoted = cell.phrase.quoted[name.start] or cell.phrase.is_emphasised(name.start)
        if is_quoted and name.start <= index < name.stop:
            return cell.phrase[name.start : name.stop]
    start = stop = index
    while belongs(start - 1):
        start -= 1
    while belongs(stop + 1):
        stop += 1
    return cell.phrase[start : stop + 1]
