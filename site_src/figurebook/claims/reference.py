"""Whether a clause is about what the figure measures. One that is not convicts nobody."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from figurebook.arithmetic.amount import Amount
from figurebook.arithmetic.assertions import Assertion, Comparison, Value
from figurebook.arithmetic.table import Cell
from figurebook.claims.language.naming import Names, named, without
from figurebook.claims.language.terms import Term
from figurebook.claims.readings import Reading, Readings
from figurebook.claims.setting import Setting
from figurebook.english.names import spelling_of
from figurebook.english.units import CURRENCIES, UNIT_NAMES, is_known

MOST_DRIFT = 5  # unknown words, after which a text has turned to something else
# A number is about something else if it is so many times larger or smaller than the values:
FAR = 10  # where the measure or its unit is named,
NEAR = 2.5  # where neither is,
NEAREST = 1.6  # and where there are words that nobody knows


def unread(setting: Setting) -> list[Term]:
    """The words that neither the checker nor the figure knows, but for one verb."""
    found, thread = setting.clause.every("word", "foreign"), setting.thread
    verb = next((term for term in found if term.kind == "verb" and not term.role), None)
    has_subject = setting.clause.subject or thread.subject.keys() & setting.inherited.keys()
    return [*(() if has_subject else thread.strange), *(t for t in found if t is not verb)]


def accounted(setting: Setting, reading: Reading) -> Readings:
    """An unknown word could change a ranking or a trend. Only a number vouches for itself."""
    thread, unknown = setting.thread, unread(setting)
    is_pinned = setting.own and setting.clause.has("amount", "topic")
    if setting.is_file and thread.drift > MOST_DRIFT and not is_pinned:
        reading = replace(reading, convicts=False)
    numbers = tuple(filter(_is_number, reading.assertions))
    rest = [said for said in reading.assertions if not _is_number(said)]
    is_understood = not unknown or _is_harmless(setting, unknown)
    if is_understood and not thread.hazy:
        yield reading
    elif numbers and all(isinstance(said, Comparison) for said in rest):
        is_margin = isinstance(numbers[0], Comparison) and any(t.role != "of" for t in unknown)
        yield replace(reading, convicts=False) if is_margin else reading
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


def _is_harmless(setting: Setting, unknown: Sequence[Term]) -> bool:
    """One ordinary word may stand before a claim that names a data file's only measure."""
    word, cue = unknown[0], setting.clause.first("most", "peak", "more", "beat")
    if unknown[1:] or not setting.is_file or setting.table.varies("series") or setting.thread.drift:
        return False
    is_ordinary = word.tag == "word" and not word.kind
    return is_ordinary and (cue is None or word.start < cue.start) and _names_measure(setting)


def is_measured(setting: Setting, names: Names, term: Term) -> bool:
    """Of a number: its unit, its size and the clause's nouns all have to fit."""
    amount, table, thread = term.amount, setting.table, setting.thread
    if table.centre and "stat" not in names:
        names = {**names, "stat": named("stat", *table.labels("stat"))}
    own = [cell for cell in setting.cells(names) if amount.factors(cell.measure)]
    is_bare = amount.is_point and not amount.unit and not names
    is_count = setting.clause.has("each") and (is_bare or setting.clause.next(term).kind == "cell")
    if (
        not own
        or is_count
        or _may_be_label(setting, names, amount)
        or _is_place_unknown(setting, names)
    ):
        return False
    has_unit = bool(amount.unit) and any(_has_unit(cell, amount) for cell in own)
    if amount.unit and not has_unit and not _may_have_unit(setting, own[0], amount):
        return False
    kin, is_named = _of_same_measure(setting, names, own), has_unit or _names_measure(setting)
    unknown, has_drifted = unread(setting), thread.drift > MOST_DRIFT
    if unknown and (has_drifted or not _may_pass_over(setting, names, term, is_named)):
        return False
    if unknown or (setting.is_file and (thread.strange or has_drifted)):
        return _is_of_size(amount, own, NEAREST) or any(map(amount.fits, kin))
    is_pinned = setting.is_file and setting.own and not setting.free(names)
    if is_pinned or setting.clause.has("derived"):
        return _is_of_size(amount, kin, math.inf)
    return _is_of_size(amount, kin, FAR if is_named else NEAR)


def _may_pass_over(setting: Setting, names: Names, term: Term, is_named: bool) -> bool:
    """Unknown words are harmless in "40% of the ...". In a text about a data file, which is
    wordier, they are wherever the measure and the place are beyond doubt."""
    others = [word for word in unread(setting) if word.start < term.start or word.role != "of"]
    if not others:
        return is_named
    noun = setting.clause.next(term)  # "45 stops", where nothing says that they are journeys
    has_scale = any(1 < m.multiplier == term.amount.scale for m in setting.table.measures)
    has_word = any(setting.words.is_measure(t.word) for t in setting.clause.terms)
    is_told = term.amount.unit or has_scale or has_word
    if noun in others and noun.kind != "verb" and not is_told:
        return False
    measures = [word for word in others if word.tag == "foreign" and not word.role]
    if not setting.is_file or setting.free(names) or any(w.start <= term.end + 1 for w in measures):
        return False
    row = names.get("x")
    is_stray = row is not None and row.kind == "part" and len(spelling_of(row.labels[0])) > 2
    is_said = row is None or "x" in setting.names or "x" in setting.thread.subject
    return is_said and not is_stray and (is_named or not term.amount.unit)


def _of_same_measure(setting: Setting, names: Names, own: Sequence[Cell]) -> list[Cell]:
    """The rest of the column; or of the row, where rows have measures of their own."""
    measures = {cell.measure for cell in own}
    column = [cell for cell in setting.cells(without(names, "x")) if cell.measure in measures]
    return column if column[1:] else [c for c in setting.table.cells if c.measure in measures]


def _names_measure(setting: Setting) -> bool:
    own = setting.own
    if "series" in own or "stat" in own or ("x" in own and "series" in setting.names):
        return True
    return any(setting.words.is_measure(term.word) for term in setting.clause.terms)


def _is_place_unknown(setting: Setting, names: Names) -> bool:
    """It inherits one of several rows, and nothing says which."""
    return "x" in names and names["x"].choice and "x" not in setting.own


def _may_be_label(setting: Setting, names: Names, amount: Amount) -> bool:
    """ "It peaks at 80", where 80 is also a position; "normal (<120/80)", inside a label."""
    table, ends = setting.table, (amount.value, amount.high or amount.value)
    if "x" in names and setting.clause.link == "aside":
        return any(f"{amount.value:g}" in spelling_of(label) for label in names["x"].labels)
    is_bare = not amount.unit and table.numeric and not table.dated and "x" not in setting.own
    return is_bare and all((end,) in setting.words.numbers for end in ends)


def _has_unit(cell: Cell, amount: Amount) -> bool:
    measure = cell.measure
    if is_known(measure.unit) or (amount.unit == "%" and abs(cell.value) <= 1):
        return True
    words = spelling_of(f"{measure.title} {cell.series}")
    is_rate = measure.unit.partition("/")[0] == amount.unit.partition("/")[0]
    return is_rate or any(UNIT_NAMES.get(word, word) == amount.unit for word in words)


def _may_have_unit(setting: Setting, cell: Cell, amount: Amount) -> bool:
    """A measure that gives no unit may be money or a percentage; one with no title, anything."""
    if cell.measure.unit or any(other.unit == amount.unit for other in setting.table.measures):
        return False
    is_likely = amount.unit in (*CURRENCIES, "%") or not (cell.measure.title or cell.series)
    return is_likely and (_names_measure(setting) or not unread(setting))


def _is_of_size(amount: Amount, cells: Sequence[Cell], far: float) -> bool:
    sizes = [abs(cell.value) for cell in cells]
    size = abs((amount.against(cells[sizes.index(max(sizes))]) or amount).value)
    if cells[0].measure.unit == "%" and not amount.unit and size > max(100, *sizes):
        return False
    return not size or min(sizes) / far <= size <= max(sizes) * far
