"""Is a number something other than a plotted value? Any rule in `RULES` can say so."""

from collections.abc import Callable
from itertools import takewhile

from figurebook.reading.binding import cues
from figurebook.reading.binding.numeral import Numeral
from figurebook.reading.language.words import stem


def in_remark(n: Numeral) -> bool:
    """ "72.8 (−1.2)", "45% (n = 120)": a bracket straight after a value only remarks on it."""
    phrase = n.setting.phrase
    if n.last_value is None or n.setting.frame.form.kind == "box":
        return False
    if phrase.depths[n.last_value] >= phrase.depths[n.index]:
        return False
    near = [n.setting.word(n.last_value + step) for step in (1, 2, 3)]
    between = list(takewhile(lambda key: key not in ("(", "["), near))
    opener = n.last_value + 1 + len(between)
    is_same_bracket = (
        all(phrase.depths[opener : n.index]) and ")" not in phrase.keys[opener : n.index]
    )
    return len(between) < 3 and is_same_bracket and not set(between) & {",", ";", "and", "?"}


def bound(n: Numeral) -> bool:
    """ "more than 70%", "Figure 3"; "just over 70%" is a value."""
    is_further = n.before == "another" and not n.setting.frame.is_categorical
    is_counted_off = n.before in cues.COUNTS_OFF and n.after().isalpha()
    return n.before in cues.NOT_A_LEVEL or is_further or is_counted_off


def step(n: Numeral) -> bool:
    """ "rose by 5", "up 20%"; but "takes up 20%" and "led by 47% to 36%" give values."""
    if n.before in ("by", "up", "down") and _is_plotted_change(n):
        return False
    if n.before in cues.STEPS:
        return not (n.setting.frame.is_categorical and n.setting.plots(cues.GROWTHS))
    if n.before == "by":
        is_score = n.after() == "to" and cues.LEADS.intersection(n.setting.phrase.before(n.lead, 4))
        return not is_score
    return n.before in ("up", "down") and n.setting.word(n.lead - 1) not in cues.TAKES_UP


def _is_plotted_change(n: Numeral) -> bool:
    """ "GDP grew by 2%" on a chart of growth; but not "growth fell by 2 points, to 1%"."""
    setting = n.setting
    is_of_change = not cues.GROWTHS.isdisjoint(setting.phrase.before(n.lead, 4))
    is_plain = n.quantity.unit == "%" and "to" not in (n.after(), n.after(2))
    return setting.plots(cues.GROWTHS) and is_plain and not is_of_change


def other_measure(n: Numeral) -> bool:
    """ "a gap of 5", "n = 48", "the total at 568", unless that is what the figure plots."""
    setting = n.setting
    measure = stem(setting.word(n.lead - (n.before in (*cues.AMOUNT_LINKS, "at"))))
    if measure not in cues.OTHER_MEASURES or measure in setting.scales.y_nouns:
        return False
    if measure in cues.NEVER_PLOTTED:
        return True
    return n.before in cues.AMOUNT_LINKS and measure not in setting.frame.subject_words


def compared(n: Numeral) -> bool:
    """ "5 points higher", "3 times", "a 12% increase", "40 in total"."""
    setting = n.setting
    following = (n.after(distance) for distance in (1, 2, 3))
    ahead = list(takewhile(lambda key: key.isalpha() and key not in cues.NEW_PHRASE, following))
    if "total" in (
        n.after(),
        n.after(2) if n.after() == "in" else "",
        n.after(3) if n.noun else "",
    ):
        return True
    if n.index == 0 or not ahead:
        return False
    plotted = setting.scales.y_nouns | setting.frame.subject_words
    is_change = ahead[0] in cues.CHANGES and cues.CHANGES.isdisjoint(plotted)
    is_points = ahead[:2] == ["percentage", "points"] and "point" not in plotted
    return is_change or is_points or not cues.COMPARES.isdisjoint(ahead)


def count_of_marks(n: Numeral) -> bool:
    """ "2 outliers", "3 dots"."""
    noun = stem(n.setting.phrase.key(n.index + 1))
    is_count = (
        noun in ("outlier", "point", "dot", "circle") and noun not in n.setting.scales.y_nouns
    )
    return n.setting.frame.form.kind == "box" and is_count and n.quantity.value < 10


def supposed(n: Numeral) -> bool:
    """ "together they would have 27"."""
    return not {"would", "could", "should", "might"}.isdisjoint(
        n.setting.phrase.before(n.lead + 1, 2)
    )


def crossing(n: Numeral) -> bool:
    """ "The lines cross between 50 and 80"."""
    before = n.setting.phrase.before(n.index, 6)
    return "between" in before and not cues.CROSSES.isdisjoint(before)


def confidence(n: Numeral) -> bool:
    """ "95% confidence intervals"."""
    return n.quantity.unit == "%" and (
        n.after() in ("ci", "cis") or stem(n.after(2)) in ("interval", "band", "limit")
    )


def ratio(n: Numeral) -> bool:
    """ "4× faster", where the figure does not plot ratios."""
    is_entry = n.before in ("", ":", "=", "(", "→") or n.after() in cues.POSITION_LINKS
    return n.quantity.unit == "×" and "×" not in n.setting.scales.y_units and not is_entry


def denied(n: Numeral) -> bool:
    """ "did not reach 50%", "5 out of 7"."""
    recent = n.setting.phrase.before(n.lead + 1, 3)
    is_denied = any(key in cues.DENIALS for key in recent) and n.before.isalpha()
    return recent[-2:] == ("out", "of") or (
        is_denied and not n.setting.named & set(range(n.lead - 2, n.index))
    )


RULES: tuple[Callable[[Numeral], bool], ...] = (
    in_remark,
    bound,
    step,
    other_measure,
    compared,
    count_of_marks,
    supposed,
    crossing,
    confidence,
    ratio,
    denied,
)


def is_stray(numeral: Numeral) -> bool:
    return any(rule(numeral) for rule in RULES)
