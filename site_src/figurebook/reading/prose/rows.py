"""The names that head the rows of prose: one for each value, or one for each clause."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from figurebook.english.lexicon import words
from figurebook.english.names import spelling_of
from figurebook.english.stems import singular
from figurebook.reading.labels import PLACES, PROSE_LAYERS, Label, Labels, named
from figurebook.reading.language.looks import is_look
from figurebook.reading.language.names import Name, is_capital, is_proper, names_in
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import PREPOSITIONS
from figurebook.reading.prose.cells import CLAUSE_OPENERS, HARD_BREAKS, ProseCell, lead_of
from figurebook.reading.prose.items import PREDICATES, is_subject, opens_clause, own_names, sides
from figurebook.reading.prose.topic import ProseTopic, keys_of, word_key

ROW, COLUMN = PROSE_LAYERS
PRONOUNS = words("it its they their this these she her he his")
Labelling = list[list[Labels]]  # each cell's names: several if they share it, none for a guess


def by_names(cells: Sequence[ProseCell], topic: ProseTopic, by_sentence: bool = False) -> Labelling:
    """Each value has a name beside it, or goes on from the last one at another position.

    `by_sentence`: a name holds to the end of its sentence, whatever other words come.
    """
    lean = sum(bool(after) - bool(before) for before, after in (sides(c, topic) for c in cells))
    own = [own_names(cell, topic, lean) for cell in cells]
    labels = _one_label_each(chain(*own), topic)
    counts = Counter(cell.datum.labels for cell in cells)
    reading: Labelling = []
    held: list[Labels] = []
    filled: set[tuple[str, ...]] = set()
    for last, cell, names in zip([None, *cells], cells, own, strict=False):
        goes_on = last is not None and _goes_on(last, cell)
        goes_on = goes_on and (held == [()] or _place(held, cell) not in filled)
        channels = {label.channel for label in cell.datum.labels}
        if _is_named_already(cell, counts) and not (topic.names_points and _are_marked(names)):
            names, held, goes_on = [], [()], True
        elif by_sentence and last and goes_on and held and _runs_on(last, cell):
            names = []
        elif channels & {*PLACES, "stat"}:
            names = names if any(_may_take_over(cell, name, topic) for name in names) else []
        held = [(labels[name],) for name in names] or (held if goes_on else [])
        held = held or _referred_to(cell)
        filled.add(_place(held, cell))
        reading.append(held)
    return reading


def _is_named_already(cell: ProseCell, counts: Counter[Labels]) -> bool:
    labels = cell.datum.labels
    channels = {label.channel for label in labels}
    is_placed = "series" in channels and not channels.isdisjoint((*PLACES, "name"))
    return is_placed or (any(label.is_heading for label in labels) and counts[labels] == 1)


def _referred_to(cell: ProseCell) -> list[Labels]:
    """The subject of a sentence with no values, where the next one opens with "Its" or "Their"."""
    line, start = cell.datum.line, cell.phrase.tokens[0].start
    earlier = [said for said in line.body if said.tokens[-1].end <= start] if line else []
    if not (earlier and cell.opens_sentence and cell.phrase.key(0) in ("its", "their")):
        return []
    said = earlier[-1]
    names = [name for name in names_in(said)[:1] if name.start == 0 and not said.quantities]
    return [(named(said[name.start : name.stop]).at(ROW),) for name in names]


def _are_marked(names: Sequence[Phrase]) -> bool:
    return any(name.is_emphasised(0) for name in names)


def _place(names: Sequence[Labels], cell: ProseCell) -> tuple[str, ...]:
    """A box may have several outliers."""
    keys = tuple(label.key for label in chain(*names, cell.datum.labels))
    return (*keys, cell.datum.quantity.key) if "outlier" in keys else keys


def _runs_on(last: ProseCell, cell: ProseCell) -> bool:
    counted = ((each.datum.quantity.unit, each.datum.noun) for each in (last, cell))
    return last.parse is cell.parse and len(set(counted)) == 1


def _goes_on(last: ProseCell, cell: ProseCell) -> bool:
    """Whether it may be the same thing at another position, or another statistic of it."""
    if last.datum.line is not cell.datum.line:
        return False
    are_outliers = last.parse is cell.parse and any(x.key == "outlier" for x in cell.datum.labels)
    return are_outliers or (bool(cell.datum.labels) and last.datum.labels != cell.datum.labels)


def _may_take_over(cell: ProseCell, words: Phrase, topic: ProseTopic) -> bool:
    """A run of positions changes hands only to a subject, or to a name that is met elsewhere."""
    start = cell.phrase.tokens.index(words.tokens[0])
    name = Name(start, start + len(words), is_proper(cell.phrase, start) or is_look(words))
    if (
        name.marked
        or cell.phrase.key(name.stop) == ":"
        or words is cell.paired
        or topic.is_announced(words)
    ):
        return True
    if (words.keys[0].endswith("ing") and len(words) == 1) or (
        topic.has_capitals and words.text.islower()
    ):
        return False
    is_opening = start < cell.value.start and opens_clause(cell, name)
    return is_opening or keys_of(words) <= topic.recurring


def _one_label_each(names: Iterable[Phrase], topic: ProseTopic) -> dict[Phrase, Label]:
    """Spellings that differ only in their endings, or in the topic's words, are one name."""
    labels: dict[frozenset[str], Label] = {}
    found = {}
    for name in names:
        whole = frozenset(map(singular, spelling_of(name.text)))
        keys = frozenset(key for key in whole if word_key(key) not in topic.everywhere) or whole
        found[name] = labels.setdefault(keys, named(name).at(ROW))
    return found


def row_names(cells: Sequence[ProseCell], topic: ProseTopic) -> list[Phrase | None]:
    """The subject that each cell falls under. It holds until the next, within its sentence."""
    found: list[Phrase | None] = []
    for last, cell in zip([None, *cells], cells, strict=False):
        held = found[-1] if last and last.parse is cell.parse else None
        own = _subject(cell, topic, is_taken=held is not None)
        if own and held and topic.is_announced(own) and not topic.is_announced(held):
            own = None  # it is one of the columns that the opening lists
        is_same = last is not None and last.datum.line is cell.datum.line
        goes_on = is_same and (not cell.opens_sentence or cell.phrase[:4].has(PRONOUNS))
        found.append(own or (found[-1] if goes_on else None))
    return found


def _subject(cell: ProseCell, topic: ProseTopic, is_taken: bool) -> Phrase | None:
    """A name before the value with a word that no other cell has, or else a proper subject."""
    before = (name for name in cell.names if name.start < cell.value.start)
    ranks = {name: rank for name in before if (rank := _rank(cell, name, topic, is_taken))}
    best = [name for name in ranks if ranks[name] == min(ranks.values())]
    return _head(cell.phrase, best[-1 if ranks[best[0]] == 1 else 0], topic) if best else None


def _rank(cell: ProseCell, name: Name, topic: ProseTopic, is_taken: bool) -> int | None:
    """How likely it is to head a row: 1 is the likeliest."""
    phrase, head = cell.phrase, _head(cell.phrase, name, topic)
    has_capital = is_capital(phrase, name.start)
    is_new = bool(keys_of(head) - topic.recurring) and topic.weigh(head) > (not has_capital)
    opens = cell.opens_sentence or phrase[cell.start : cell.start + 2].has(HARD_BREAKS)
    is_opening = opens and opens_clause(cell, name)
    is_brought_in = phrase.key(lead_of(phrase, name.start)) in CLAUSE_OPENERS | {"by", "to"}
    is_brought_in = is_brought_in or phrase.keys[name.stop : name.stop + 2] == (",", "at")
    if is_new and has_capital and is_subject(cell, name):
        return 1
    if is_new and name.marked and (is_brought_in or not is_taken):
        return 2
    if is_new and (is_opening or (opens and phrase.key(name.stop) in PREDICATES)):
        return 3 + (phrase.key(name.stop) in PREPOSITIONS)
    return 5 if name.marked and is_opening and not is_taken and topic.weigh(head) else None


def _head(phrase: Phrase, name: Name, topic: ProseTopic) -> Phrase:
    """Less the words that go on to name a column: "Harbour" of "Harbour ticket sales"."""
    stop = name.stop
    while stop - 1 > name.start and not is_capital(phrase, stop - 1):
        if (
            word_key(phrase.keys[stop - 1]) not in topic.recurring
            and phrase.keys[stop - 1].isalnum()
        ):
            break
        stop -= 1
    return phrase[name.start : stop]
