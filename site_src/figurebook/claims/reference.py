"""Whether a clause is about what the figure measures. One that is not contradicts nobody."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.assertions import Assertion, Comparison, Value
from figurebook.arithmetic.table import ValueCell
from figurebook.claims.context import Context
from figurebook.claims.language.naming import Referents, named, without
from figurebook.claims.language.terms import Term
from figurebook.claims.readings import ClauseReading, Readings
from figurebook.english.names import spelling_of
from figurebook.english.units import CURRENCIES, UNIT_NAMES, is_known

MOST_UNKNOWN = 5  # unknown words, after which a text has turned to something else
# A number is about something else if it is so many times larger or smaller than the values:
FAR = 10  # where the measure or its unit is named,
NEAR = 2.5  # where neither is,
NEAREST = 1.6  # and where there are words that nobody knows


def unread(context: Context) -> list[Term]:
    """The words that neither the checker nor the figure knows, but for one verb."""
    found, history = context.clause.every("word", "foreign"), context.history
    verb = next((term for term in found if term.kind == "verb" and not term.role), None)
    found = [term for term in found if not _is_kind_of_subject(context, term)]
    found += _other_kinds(context)
    has_subject = context.clause.subject or history.subject.keys() & context.inherited.keys()
    return [*(() if has_subject else history.unknown), *(t for t in found if t is not verb)]


def _is_kind_of_subject(context: Context, term: Term) -> bool:
    """In "Plate corals show the most bleaching", the measure is named, so "corals" is none."""
    clause = context.clause
    if term.tag != "word" or term.kind or clause.previous(term) not in clause.subject:
        return False
    is_named = any(
        t.tag == "topic" and context.words.is_measure(t.word) for t in clause.after(term)
    )
    units = {measure.unit for measure in context.table.measures} - {"", "%", *CURRENCIES}
    has_unit = any(number.amount.unit in units for number in clause.every("amount"))
    return (is_named or has_unit) and clause.next(term).tag == "verb"


def _other_kinds(context: Context) -> list[Term]:
    """The "income" of "income tax", where the only tax with values is the Sales tax."""
    clause, words = context.clause, context.words
    heads = (
        n for n in clause.subject if n.kind == "part" and n.word == spelling_of(n.labels[0])[-1]
    )
    before = (clause.previous(name) for name in heads if not context.is_file)
    return [term for term in before if term.tag == "topic" and not words.is_measure(term.word)]


def accounted(context: Context, reading: ClauseReading) -> Readings:
    """An unknown word could change a ranking or a trend. Only a number vouches for itself."""
    history, unknown = context.history, unread(context)
    is_pinned = context.own and context.clause.has("amount", "topic")
    if context.is_file and history.off_topic > MOST_UNKNOWN and not is_pinned:
        reading = replace(reading, contradicts=False)
    numbers = tuple(filter(_is_number, reading.assertions))
    rest = [said for said in reading.assertions if not _is_number(said)]
    is_understood = not unknown or _is_harmless(context, unknown)
    if is_understood and not history.is_vague:
        yield reading
    elif numbers and all(isinstance(said, Comparison) for said in rest):
        is_margin = isinstance(numbers[0], Comparison) and any(t.role != "of" for t in unknown)
        yield replace(reading, contradicts=False) if is_margin else reading
    elif is_understood or numbers:
        yield replace(
            reading if is_understood else replace(reading, assertions=numbers), supports=False
        )


def _is_number(said: Assertion) -> bool:
    if isinstance(said, Comparison):
        return said.by is not None
    is_plain = said.quantifier.portion in ("all", "some")
    is_plain = is_plain and said.of.derived not in ("highest", "lowest")
    return isinstance(said, Value) and is_plain and bool(said.amount.value or said.amount.is_point)


def _is_harmless(context: Context, unknown: Sequence[Term]) -> bool:
    """One ordinary word may stand before a claim that names a data file's only measure."""
    word, cue = unknown[0], context.clause.first("most", "peak", "more", "beat")
    has_one_measure = context.is_file and not context.table.varies("series")
    if unknown[1:] or not has_one_measure or context.history.off_topic:
        return False
    is_ordinary = word.tag == "word" and not word.kind
    return is_ordinary and (cue is None or word.start < cue.start) and _names_measure(context)


def is_measured(context: Context, names: Referents, term: Term) -> bool:
    """Of a number: its unit, its size and the clause's nouns all have to fit."""
    amount, table, history = term.amount, context.table, context.history
    if table.centre and "stat" not in names:
        names = {**names, "stat": named("stat", *table.labels("stat"))}
    own = [cell for cell in context.cells(names) if amount.factors(cell.measure)]
    is_bare = amount.is_point and not amount.unit and not names
    is_count = context.clause.has("each") and (is_bare or context.clause.next(term).kind == "cell")
    is_unplaced = _may_be_label(context, names, amount) or _is_place_unknown(context, names)
    if not own or is_count or is_unplaced:
        return False
    has_unit = bool(amount.unit) and any(_has_unit(cell, amount) for cell in own)
    if amount.unit and not has_unit and not _may_have_unit(context, own[0], amount):
        return False
    kin, is_named = _of_same_measure(context, names, own), has_unit or _names_measure(context)
    unknown, is_off_topic = unread(context), history.off_topic > MOST_UNKNOWN
    if unknown and (is_off_topic or not _may_pass_over(context, names, term, is_named)):
        return False
    if unknown or (context.is_file and (history.unknown or is_off_topic)):
        return _is_of_size(amount, own, NEAREST) or any(map(amount.fits, kin))
    is_pinned = context.is_file and context.own and not context.free(names)
    if is_pinned or context.clause.has("derived"):
        return _is_of_size(amount, kin, math.inf)
    return _is_of_size(amount, kin, FAR if is_named else NEAR)


def _may_pass_over(context: Context, names: Referents, term: Term, is_named: bool) -> bool:
    """Unknown words are harmless in "40% of the ...". In a text about a data file, which is
    wordier, they are wherever the measure and the place are beyond doubt."""
    others = [word for word in unread(context) if word.start < term.start or word.role != "of"]
    if not others:
        return is_named
    noun = context.clause.next(term)  # "45 stops", where nothing says that they are journeys
    has_scale = any(1 < m.multiplier == term.amount.scale for m in context.table.measures)
    has_word = any(context.words.is_measure(t.word) for t in context.clause.terms)
    is_told = term.amount.unit or has_scale or has_word
    if noun in others and noun.kind != "verb" and not is_told:
        return False
    measures = [word for word in others if word.tag == "foreign" and not word.role]
    if not context.is_file or context.free(names) or any(w.start <= term.end + 1 for w in measures):
        return False
    row = names.get("x")
    is_stray = row is not None and row.kind == "part" and len(spelling_of(row.labels[0])) > 2
    is_said = row is None or "x" in context.names or "x" in context.history.subject
    return is_said and not is_stray and (is_named or not term.amount.unit)


def _of_same_measure(
    context: Context, names: Referents, own: Sequence[ValueCell]
) -> list[ValueCell]:
    """The rest of the column; or of the row, where rows have measures of their own."""
    measures = {cell.measure for cell in own}
    column = [cell for cell in context.cells(without(names, "x")) if cell.measure in measures]
    return column if column[1:] else [c for c in context.table.cells if c.measure in measures]


def _names_measure(context: Context) -> bool:
    own = context.own
    if "series" in own or "stat" in own or ("x" in own and "series" in context.names):
        return True
    return any(context.words.is_measure(term.word) for term in context.clause.terms)


def _is_place_unknown(context: Context, names: Referents) -> bool:
    """It inherits one of several rows, and nothing says which."""
    return "x" in names and names["x"].choice and "x" not in context.own


def _may_be_label(context: Context, names: Referents, amount: Amount) -> bool:
    """ "It peaks at 80", where 80 is also a position; "normal (<120/80)", inside a label."""
    table, ends = context.table, (amount.value, amount.high or amount.value)
    if "x" in names and context.clause.link == "aside":
        return any(f"{amount.value:g}" in spelling_of(label) for label in names["x"].labels)
    is_bare = not amount.unit and table.numeric and not table.dated and "x" not in context.own
    return is_bare and all((end,) in context.words.numbers for end in ends)


def _has_unit(cell: ValueCell, amount: Amount) -> bool:
    measure = cell.measure
    if is_known(measure.unit) or (amount.unit == "%" and abs(cell.value) <= 1):
        return True
    words = spelling_of(f"{measure.title} {cell.series}")
    is_rate = measure.unit.partition("/")[0] == amount.unit.partition("/")[0]
    return is_rate or any(UNIT_NAMES.get(word, word) == amount.unit for word in words)


def _may_have_unit(context: Context, cell: ValueCell, amount: Amount) -> bool:
    """A measure that gives no unit may be money or a percentage; one with no title, anything."""
    if cell.measure.unit or any(other.unit == amount.unit for other in context.table.measures):
        return False
    is_likely = amount.unit in (*CURRENCIES, "%") or not (cell.measure.title or cell.series)
    return is_likely and (_names_measure(context) or not unread(context))


def _is_of_size(amount: Amount, cells: Sequence[ValueCell], far: float) -> bool:
    sizes = [abs(cell.value) for cell in cells]
    size = abs((amount.against(cells[sizes.index(max(sizes))]) or amount).value)
    if cells[0].measure.unit == "%" and not amount.unit and size > max(100, *sizes):
        return False
    return not size or min(sizes) / far <= size <= max(sizes) * far
