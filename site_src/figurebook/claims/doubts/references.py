"""Signs that a clause may be about other values than those that it was tried against."""

from itertools import pairwise

from figurebook.claims.language.terms import CUES, Tag
from figurebook.claims.language.words import TIME_NOUNS
from figurebook.claims.rules.setting import AXIS_PADDING, Setting, names_of, short_of_end
from figurebook.claims.values.table import Dim
from figurebook.english.periods import are_years
from figurebook.english.phrases import stems
from figurebook.english.stems import stem

COUNTED = TIME_NOUNS | stems("sample, trial, step, value, marker")
ELSEWHERE = ("else", "elsewhere", "otherwise")


def _guessed_name(setting: Setting) -> bool:
    """ "The coastal sites", for the label "Coastal North"."""
    return any(name.guessed for term in setting.mentions for name in term.names)


def _half_named(setting: Setting) -> bool:
    """A word of some label was not taken as a name: "the standard dose", for "Standard care"."""
    labelled = setting.words.label_words
    dims = (labelled.get(stem(term.word)) for term in setting.clause.every(Tag.TOPIC, Tag.PLAIN))
    return any(dim is not None and dim not in setting.names for dim in dims)


def _vague_place(setting: Setting) -> bool:
    """ "Later", "at small budgets"; or "at the end" of something that has no order."""
    clause, placed = setting.clause, Dim.X in names_of(setting.mentions)
    harmless = {"time": placed, "local": clause.has(Tag.PEAK), "onward": bool(setting.stretch)}
    is_vague = any(not harmless.get(term.kind) for term in clause.every(Tag.VAGUE))
    is_pinned = placed and set(setting.table.free) <= setting.names.keys()
    if is_pinned and not clause.first(*CUES):
        return False
    return is_vague or (setting.hazy and not is_pinned) or (clause.has(Tag.EDGE) and not placed)


def _open_stretch(setting: Setting) -> bool:
    """ "Flat at first", "every year since", "no longer": a stretch with an unstated end."""
    clause = setting.clause
    if clause.has(Tag.EDGE, "") and clause.first(Tag.MOVE, Tag.FLAT) and not setting.stretch:
        return not clause.has(Tag.AMOUNT)
    last = next((term for term in reversed(clause.terms) if term.word[0].isalnum()), None)
    is_dangling = last is not None and last.word in ("since", "before", "after")
    return is_dangling or any(term.word == "no longer" for term in clause.terms)


def _coarser_period(setting: Setting) -> bool:
    """Of quarters, "in 2023" may mean their sum, and "year on year" skips three of them."""
    layout, clause = setting.layout, setting.clause
    groups = [
        term
        for term in setting.mentions
        if any(name.labels[1:] and name.dim in layout.dated for name in term.names)
    ]
    if any(term.right or term.role == "after" or not clause.has(Tag.QUANT) for term in groups):
        return clause.has(Tag.AMOUNT) or not clause.first(Tag.SUPER, Tag.PEAK)
    is_yearly = any("year" in term.word for term in clause.every(Tag.MANNER))
    return is_yearly and not any(are_years(layout.places[dim]) for dim in layout.dated)


def _beyond_the_stated(setting: Setting) -> bool:
    """Where the stated values stop short of the axis, a number with no place may lie past them."""
    clause, labels = setting.clause, setting.layout.places[Dim.X]
    has_number = any(term.amounts[0].is_point for term in clause.every(Tag.AMOUNT))
    is_placed = Dim.X in names_of(setting.mentions) or setting.stated.from_file
    if not has_number or is_placed or setting.stated.named_points or not labels:
        return False
    ends = ((min(labels, key=labels.__getitem__), -1), (max(labels, key=labels.__getitem__), 1))
    return any((short_of_end(setting.layout, *end) or 0) > AXIS_PADDING for end in ends)


def _unnamed_exception(setting: Setting) -> bool:
    """ "In all but one", "everywhere else"."""
    is_else = any(term.word in ELSEWHERE for term in setting.clause.terms)
    return is_else or (setting.clause.has(Tag.PREP, "except") and not setting.excepted)


def _lost_subject(setting: Setting) -> bool:
    """ "They make up half", after a clause that was not understood."""
    if setting.continues and setting.before.shaky:
        return True
    if any(term.right for term in setting.clause.every(Tag.IT)) and not setting.right:
        return True  # "ahead of it"
    has_rivals = len(setting.table.free) > 1 or not setting.layout.ordered
    is_subject = any(not term.right for term in setting.clause.every(Tag.IT))
    return is_subject and has_rivals and not (setting.implied or setting.context)


def _unnamed_series(setting: Setting) -> bool:
    """Where the text leaves some series' values out, a clause that names none may mean those."""
    is_general = setting.clause.has(Tag.QUANT, "all", "none", "count")
    return setting.stated.lacks_series and Dim.SERIES not in setting.names and not is_general


def _subgroup(setting: Setting) -> bool:
    """ "The best open model" and "small models" speak of only some, and do not say which."""
    for word, noun in pairwise(setting.clause.terms):
        is_group = noun.kind == "group" or (noun.dim is not None and noun.tag is not Tag.QUANT)
        is_own = word.tag is Tag.TOPIC and word.dim is None and not _is_titled(setting, word.word)
        if is_group and (is_own or word.kind == "size"):
            return True
    return False


def _miscounted(setting: Setting) -> bool:
    """ "Both defences", of three series, leaves one out: the undefended one, perhaps."""
    table = setting.table.named(setting.names)
    sizes = {len(table.labels(dim)) for dim in Dim} | set(map(len, setting.names.values()))
    counted = (t.number for t in setting.clause.every(Tag.QUANT) if t.kind != "count" and t.number)
    return any(number not in sizes for number in counted)


def _is_titled(setting: Setting, word: str) -> bool:
    return all(stem(part) in setting.words.titled for part in word.split("-"))


def _narrowed_field(setting: Setting) -> bool:
    """ "Of A and B, B is best" ranks B among two."""
    terms = [t for t in setting.left if t.tag is Tag.NAME and t.role not in ("from", "to")]
    return setting.clause.has(Tag.SUPER) and any(
        one.names[0].dim is other.names[0].dim and set(one.labels) < set(other.labels)
        for one in terms
        for other in terms
    )


def _conditional_field(setting: Setting) -> bool:
    """ "The fastest among those above 75%"."""
    clause = setting.clause
    has_bound = any(not term.amounts[0].is_point for term in clause.every(Tag.AMOUNT))
    is_limited = clause.has(Tag.THAT) or any(term.word.startswith("among") for term in clause.terms)
    return has_bound and is_limited and clause.has(Tag.SUPER)


def _number_of_another_kind(setting: Setting) -> bool:
    """A bare number that is also a position; or a unit that may pick out one column of a table."""
    amounts = [amount for term in setting.clause.every(Tag.AMOUNT) for amount in term.amounts]
    is_placed = Dim.X in names_of(setting.mentions)
    is_open = not setting.words.units and not setting.words.measures
    is_open = is_open and any(dim not in setting.names for dim in setting.table.free[:-1])
    return any(
        is_open
        if amount.unit
        else amount.is_point and not is_placed and amount.value in setting.words.numbered
        for amount in amounts
        if amount.unit not in ("%", "times", "points")
    )


def _count_of_something_else(setting: Setting) -> bool:
    """ "Has 40 samples", "was closed for 30 days"."""
    clause = setting.clause
    nouns = (clause.beside(term, 1, ()) for term in clause.every(Tag.AMOUNT))
    return bool(setting.words.measures) and any(
        noun.tag is Tag.PLAIN
        and (noun.kind == "group" or stem(noun.word) in COUNTED)
        and noun.word.endswith("s")
        and not _is_titled(setting, noun.word)
        for noun in nouns
    )


def _count_of_shares(setting: Setting) -> bool:
    """ "Corresponds to 25 queries", where the values are percentages."""
    clause = setting.clause
    bare = (term for term in clause.every(Tag.AMOUNT) if not term.amounts[0].unit)
    nouns = (clause.beside(term, 1, ()) for term in bare)
    return {measure.unit for measure in setting.table.measures} == {"%"} and any(
        noun.tag in (Tag.TOPIC, Tag.UNKNOWN) and noun.word.endswith("s") for noun in nouns
    )


def _share_of_counts(setting: Setting) -> bool:
    """ "Its share fell from half" and "two sleep half of the day", where no value is a share."""
    clause = setting.clause
    if "%" in {measure.unit for measure in setting.table.measures}:
        return False
    shares = [term for term in clause.every(Tag.AMOUNT) if term.amounts[0].unit == "%"]
    is_counted = clause.has(Tag.QUANT, "count") and any(term.kind == "word" for term in shares)
    return is_counted or any(term.role == "from" for term in shares)


def _the_rest(setting: Setting) -> bool:
    """ "Leaving 40% for the rest" is about whatever has not been named."""
    return setting.clause.has(Tag.OTHERS) and not setting.clause.first(*CUES)


def _unnamed_parts(setting: Setting) -> bool:
    """ "Groups O and A together", where the labels were not recognised."""
    is_joint = any(
        term.word in ("together", "combined") for term in setting.clause.every(Tag.TOTAL)
    )
    is_listed = setting.clause.has(Tag.AND) and not any(map(len, setting.names.values()))
    return is_joint and is_listed


def _missing_statistic(setting: Setting) -> bool:
    """ "The median falls in the second bin", of a figure that plots no medians."""
    return setting.clause.has(Tag.ASPECT, "median") and not setting.aspect


def _other_measure(setting: Setting) -> bool:
    """ "Has less floor space", where the text speaks of floor space but the axis is of sales."""
    clause = setting.clause
    cues = (cue for cue in clause.every(Tag.SUPER, Tag.COMP) if cue.kind in ("", "good"))
    graded = (clause.beside(cue, 1, ()) for cue in cues)
    return bool(setting.words.measures) and any(
        noun.tag is Tag.TOPIC and noun.dim is None and not _is_titled(setting, noun.word)
        for noun in graded
    )


def _other_axis(setting: Setting) -> bool:
    """In "beats B at half the cost", the cost is not what it beats B in."""
    return setting.aspect == "x" and setting.clause.has(Tag.BEAT)


SIGNS = (
    _guessed_name,
    _half_named,
    _vague_place,
    _open_stretch,
    _coarser_period,
    _beyond_the_stated,
    _unnamed_exception,
    _lost_subject,
    _unnamed_series,
    _subgroup,
    _miscounted,
    _narrowed_field,
    _conditional_field,
    _number_of_another_kind,
    _count_of_something_else,
    _count_of_shares,
    _share_of_counts,
    _the_rest,
    _unnamed_parts,
    _missing_statistic,
    _other_measure,
    _other_axis,
)
