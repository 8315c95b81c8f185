"""Is a number a position along the x axis? The first rule in `RULES` that knows decides."""

from collections.abc import Callable

from figurebook.english.lexicon import words
from figurebook.english.stems import singular
from figurebook.english.units import UNIT_NAMES
from figurebook.reading.language.words import AUXILIARIES, VERBS
from figurebook.reading.prose import cues
from figurebook.reading.prose.numeral import Numeral

PositionRule = Callable[[Numeral], bool | None]
EARLIEST_YEAR, LIKELY_YEAR = 1700, 1900  # with and without a word for time before it
TIME_LINKS = words("in by since from to until between and around (") | {""}
AGE_LEADS = words("aged those people adults children")  # "those over 65"
LEADS_TO_VALUE = words("were are had has have reached reaches reaching")  # "there were 2010"
LEEWAY = 50  # years before an axis begins
YEAR_AXIS = (1000, 2500)  # an axis with a number beyond these holds no years
OPENING_NUMBERS = 8  # of a sentence, which are enough to tell whether it gives years
SAMPLED_NUMBERS = 20  # of a sentence, which are enough to tell whether its values have units


def bin_edges(n: Numeral) -> bool | None:
    """A histogram's "8–10 nm", and the age group in "among those aged 18–34, 71%"."""
    quantity, around = n.quantity, n.around
    if quantity.high is None or quantity.approximate:
        return None
    is_group = not {n.after(), n.after(2)}.isdisjoint(cues.GROUP_NOUNS) and n.before != "of"
    if around.frame.form.kind == "histogram" or (is_group and n.after() not in cues.LABEL_LINKS):
        return True
    others = [q for q in around.phrase.quantities[:SAMPLED_NUMBERS] if q.unit and q.high is None]
    return True if others and quantity.unit is None and not quantity.value % 1 else None


def open_bin(n: Numeral) -> bool | None:
    """A histogram's "less than 3 months", and "those over 65"."""
    if n.before not in cues.OPEN_ENDS or n.quantity.approximate:
        return None
    is_age = n.around.word(n.lead - 1) in AGE_LEADS
    has_measure = n.quantity.unit not in (None, "%") or singular(n.after()) in cues.POSITION_NOUNS
    is_bin = n.around.frame.form.kind == "histogram" and has_measure
    return True if is_bin or (is_age and n.around.frame.is_categorical) else None


def linked_to_value(n: Numeral) -> bool | None:
    """The 80 of "90.4 at 80%"."""
    value = _value_just_before(n)
    if value is None or n.before not in (*cues.POSITION_LINKS, "@"):
        return None
    quantity = n.around.phrase.quantity(value)
    is_alike = quantity and n.quantity.unit and n.quantity.unit == quantity.unit
    if is_alike and n.quantity.unit != n.around.scales.x_unit:
        return None
    is_dated = any(other.is_year for other in n.around.phrase.quantities[:OPENING_NUMBERS])
    if is_dated and n.quantity.unit not in (None, n.around.scales.x_unit):
        return None  # "In 2022 it sold 900 at £24"
    has_noun = n.lead > value + 1  # in "5 for cats at 7" the noun may be an item
    return None if has_noun and n.around.frame.is_categorical and not n.quantity.is_year else True


def _value_just_before(n: Numeral) -> int | None:
    if n.last_value is None:
        return None
    between = n.lead - n.last_value - 1
    is_next = between == 0 or (between == 1 and n.around.noun_of(n.last_value))
    return n.last_value if is_next else None


def unit_of_one_axis(n: Numeral) -> bool | None:
    """A unit that only one axis has decides: "30 K", where only the x axis is in kelvin."""
    unit, scales = n.quantity.unit, n.around.scales
    if unit is None or (unit in scales.y_units) == (unit == scales.x_unit):
        return None
    return unit == scales.x_unit


def counted_along_x(n: Numeral) -> bool | None:
    """A number beside a noun for positions: "epoch 20", "N = 10", "after 5 days"."""
    around = n.around
    is_continuous = not around.frame.is_categorical
    is_adjacent = n.subject == n.index - 1
    if n.before == "(" and n.after() == ")" and around.counts_along_x(n.lead - 1, generally=False):
        return True if is_continuous else None  # "at the last layer (32)"
    if around.phrase.quantity(n.subject - 1) and n.before in (":", "="):
        return None  # "2 layers: 7.1"
    is_field = n.before == "=" or (n.before == ":" and _number_follows(n))
    by_subject = around.counts_along_x(n.subject, generally=is_adjacent or is_field)
    by_noun = around.frame.form.kind != "histogram" and around.counts_along_x(
        n.index + 1, generally=is_continuous and n.before in cues.POSITION_LINKS
    )
    has_other_unit = n.quantity.unit not in (None, around.scales.x_unit) and n.before != "="
    is_counted = by_noun or (by_subject and (is_adjacent or is_continuous))
    return True if is_counted and not has_other_unit else None


def bracketed_alike(n: Numeral) -> bool | None:
    """The 8 of "5 (2 weeks), then 7 (8)", where an earlier bracket named what such ones count."""
    around = n.around
    if (n.before, n.after()) != ("(", ")") or n.last_value != n.lead - 1:
        return None
    earlier = (stop - 2 for _, stop in around.phrase.brackets() if stop <= n.index)
    return any(around.counts_along_x(noun, generally=False) for noun in earlier) or None


def year(n: Numeral) -> bool | None:
    """A year: "in 2019", but not "Phones: 1842" or "2000 visitors"."""
    x = n.around.frame.axes.x
    stated = [*x.ticks, *(end for end in (x.low, x.high) if end is not None)]
    low, high = YEAR_AXIS
    if not n.quantity.is_year or not all(low < number < high for number in stated):
        return None
    is_entry = (not n.before or n.before in cues.ENTRY_SIGNS) and n.after() in ("", ",", ";", ".")
    is_entry = is_entry and not (stated and n.around.frame.form.kind == "scatter")
    following = n.around.phrase.quantity(n.index + 2)
    is_dated = n.after() in ("in", "by") and following is not None and following.is_year
    is_plural = any(_is_plural_noun(n.after(step)) for step in (1, 2))
    is_linked = n.before in cues.POSITION_LINKS or n.around.word(n.index - 1) == "the"
    counts = is_dated or n.before in LEADS_TO_VALUE or (n.noun and is_plural and not is_linked)
    counts = counts or n.after() in UNIT_NAMES
    counts = counts or (n.around.frame.form.kind == "box" and n.before != "in")
    is_beside_name = n.index + 1 in n.around.named and n.before in ("and", ",", "", "with")
    earliest = EARLIEST_YEAR if n.before in TIME_LINKS and not is_beside_name else LIKELY_YEAR
    is_early = n.quantity.value < min([earliest, *(number - LEEWAY for number in stated)])
    return None if is_entry or counts or is_early else True


def _is_plural_noun(key: str) -> bool:
    return key in UNIT_NAMES or (key.endswith("s") and key not in AUXILIARIES | VERBS)


def fronted(n: Numeral) -> bool | None:
    """A number that opens a clause: "At 10, the curve reads 5"; but not ", at 46 at epoch 0"."""
    around = n.around
    link = n.subject - 1 if n.before == "=" else n.lead
    is_opening = around.word(link) in ("at", "after", "by", "for", "when") and (
        around.word(link - 1) in ("", ",", ";", "and", "while", ":")
    )
    if not is_opening or around.frame.is_categorical or n.after() in ("at", "in", "("):
        return None
    return True if n.after() == "" or _number_follows(n) else None


def labels_next(n: Numeral) -> bool | None:
    """The label of the next number: "200 °C = 5.5%", "40 → 4.8"; but not "1 → 3 → 4"."""
    sign = 1 + bool(n.noun)
    if n.after(sign) == "→":
        is_chain = "→" in (n.before, n.after(sign + 2)) or n.around.paired
        return not is_chain and _number_follows(n)
    return n.after(sign) in (":", "=") and n.before not in (":", "=") and _number_follows(n)


def _number_follows(n: Numeral) -> bool:
    return n.around.phrase.quantities[-1] is not n.quantity


def in_interval(n: Numeral) -> bool | None:
    """No position, in "148 (95% CI 146–150)"."""
    return False if n.around.phrase.depths[n.index] and n.before in ("ci", "interval") else None


RULES: tuple[PositionRule, ...] = (
    in_interval,
    bin_edges,
    open_bin,
    linked_to_value,
    unit_of_one_axis,
    counted_along_x,
    bracketed_alike,
    year,
    fronted,
    labels_next,
)


def is_position(numeral: Numeral) -> bool:
    return next((said for rule in RULES if (said := rule(numeral)) is not None), False)
