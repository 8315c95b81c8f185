"""Is a number something other than a plotted value? Any rule in `RULES` can say so."""

from collections.abc import Callable
from itertools import takewhile

from figurebook.english.stems import singular
from figurebook.reading.language.words import AXIS_WORDS, VERBS
from figurebook.reading.prose import cues
from figurebook.reading.prose.numeral import Numeral


def in_remark(n: Numeral) -> bool:
    """A bracket straight after a value only remarks on it: "72.8 (−1.2)", "45% (n = 120)"."""
    phrase = n.around.phrase
    if n.last_value is None or n.around.frame.form.kind == "box":
        return False
    if phrase.depths[n.last_value] >= phrase.depths[n.index]:
        return False
    near = [n.around.word(n.last_value + step) for step in (1, 2, 3)]
    between = list(takewhile(lambda key: key not in ("(", "["), near))
    opener = n.last_value + 1 + len(between)
    is_same_bracket = (
        all(phrase.depths[opener : n.index]) and ")" not in phrase.keys[opener : n.index]
    )
    return len(between) < 3 and is_same_bracket and not set(between) & {",", ";", "and", "?"}


def bound(n: Numeral) -> bool:
    """A bound or a reference: "more than 70%", "Figure 3". But "just over 70%" is a value."""
    is_further = n.before == "another" and not n.around.frame.is_categorical
    is_counted_off = n.before in cues.COUNTS_OFF and n.after().isalpha()
    return n.before in cues.NOT_A_LEVEL or is_further or is_counted_off


def step(n: Numeral) -> bool:
    """A change: "rose by 5", "up 20%". But "takes up 20%" and "led by 47% to 36%" give values."""
    if n.before in ("by", "up", "down") and _is_plotted_change(n):
        return False
    if n.before in cues.STEPS:
        return not (n.around.frame.is_categorical and n.around.plots(cues.GROWTHS))
    if n.before == "by":
        if _is_passive(n):
            return False
        is_score = n.after() == "to" and cues.LEADS.intersection(n.around.phrase.before(n.lead, 4))
        return not is_score
    return n.before in ("up", "down") and n.around.word(n.lead - 1) not in cues.TAKES_UP


def _is_passive(n: Numeral) -> bool:
    """ "Cards are used by 13%, and cash by 8%": no word of the sentence speaks of a change."""
    phrase = n.around.phrase
    return n.around.frame.form.kind == "pie" and not phrase.has(
        cues.MOMENTS | cues.LEADS | cues.COMPARES | {"than"}
    )


def _is_plotted_change(n: Numeral) -> bool:
    """Whether it is like "GDP grew by 2%" on a chart of growth, and not "growth fell by 2
    points".
    """
    around = n.around
    is_of_change = not cues.GROWTHS.isdisjoint(around.phrase.before(n.lead, 4))
    is_plain = n.quantity.unit == "%" and "to" not in (n.after(), n.after(2))
    return around.plots(cues.GROWTHS) and is_plain and not is_of_change


def other_measure(n: Numeral) -> bool:
    """Something that the figure does not plot: "a gap of 5", "n = 48", "the total at 568"."""
    around = n.around
    measure = singular(around.word(n.lead - (n.before in (*cues.AMOUNT_LINKS, "at"))))
    lead = around.phrase[max(0, n.lead - 7) : n.lead]
    if (
        n.before in ("is", "was")
        and lead.key(0) == "the"
        and lead[1:].text.islower()
        and not lead.has((",",))
    ):
        measure = (
            first
            if (first := around.word(max(0, n.lead - 7) + 1)) in cues.OTHER_MEASURES
            else measure
        )  # "The mean age of the crew is"
    if measure not in cues.OTHER_MEASURES or measure in around.scales.y_nouns:
        return False
    if measure in cues.NEVER_PLOTTED:
        return True
    return n.before in cues.AMOUNT_LINKS and measure not in around.frame.subject_words


def statistic(n: Numeral) -> bool:
    """A statistic of the values: "n = 48", "a slope of 2"."""
    return other_measure(n) and singular(n.around.word(n.subject)) in cues.NEVER_PLOTTED - {"total"}


def gap(n: Numeral) -> bool:
    """ "The difference between Oak and Ash is 5"."""
    phrase = n.around.phrase
    is_of_two = phrase.key(1) in cues.OTHER_MEASURES and phrase.key(2) == "between"
    return (
        is_of_two and n.before in ("is", "was") and not n.around.plots(frozenset(phrase.keys[1:2]))
    )


def compared(n: Numeral) -> bool:
    """A comparison or a total: "5 points higher", "3 times", "a 12% increase", "40 in total"."""
    around = n.around
    following = (n.after(distance) for distance in (1, 2, 3))
    ahead = list(takewhile(lambda key: key.isalpha() and key not in cues.NEW_PHRASE, following))
    if _is_total(n):
        return True
    if n.index == 0 or not ahead:
        return False
    plotted = around.scales.y_nouns | around.frame.subject_words
    is_change = ahead[0] in cues.CHANGES and cues.CHANGES.isdisjoint(plotted)
    is_points = ahead[:2] == ["percentage", "points"] and "point" not in plotted
    return is_change or is_points or not cues.COMPARES.isdisjoint(ahead)


def _is_total(n: Numeral) -> bool:
    """Whether it reads "40 total", "40 in total" or "40 cars in total"."""
    is_in_total = (n.after(), n.after(2)) == ("in", "total")
    return n.after() == "total" or is_in_total or (bool(n.noun) and n.after(3) == "total")


def count_of_marks(n: Numeral) -> bool:
    """A count of a box plot's marks: "2 outliers", "3 dots"."""
    noun = singular(n.around.phrase.key(n.index + 1))
    is_count = noun in cues.OUTLIER_MARKS and noun not in n.around.scales.y_nouns
    return n.around.frame.form.kind == "box" and is_count and n.quantity.value < 10


def restated(n: Numeral) -> bool:
    """The last value in another unit: "90%, or 900 projects"."""
    last = n.around.phrase.quantity(n.last_value) if n.last_value is not None else None
    return last is not None and n.before == "or" and last.unit != n.quantity.unit


def end_of_scale(n: Numeral) -> bool:
    """ "On a scale of 1–10", "each spoke runs from 0 at the centre to 100"."""
    phrase = n.around.phrase
    is_end = n.before in ("from", "to") or n.quantity.high is not None
    spots = (
        i for i in range(max(0, n.index - 12), n.index) if phrase.keys[i] in ("scale", "spoke")
    )
    near = (phrase[i : n.index] for i in spots if i not in n.around.named)
    return is_end and any(not between.has((",", ";", ":", ")")) for between in near)


def end_of_axis(n: Numeral) -> bool:
    """ "Rainfall is on the left axis (0 to 400 mm)"."""
    phrase = n.around.phrase
    is_from_zero = "0" in phrase.before(n.index, 2) or n.quantity.value == 0
    return is_from_zero and bool(phrase.depths[n.index]) and phrase.has(AXIS_WORDS | {"scale"})


def noted(n: Numeral) -> bool:
    """What is written beside the marks: "A note in the corner gives the budget as $9M"."""
    phrase = n.around.phrase
    return phrase.key(0) in ("a", "an", "the") and phrase.key(1) in cues.NOTES


def supposed(n: Numeral) -> bool:
    """What is only supposed: "together they would have 27"."""
    return not cues.SUPPOSING.isdisjoint(n.around.phrase.before(n.lead + 1, 2))


def crossing(n: Numeral) -> bool:
    """The place of a crossing: "The lines cross between 50 and 80"."""
    before = n.around.phrase.before(n.index, 6)
    return "between" in before and not cues.CROSSES.isdisjoint(before)


def confidence(n: Numeral) -> bool:
    """A confidence level: "95% confidence intervals"."""
    return n.quantity.unit == "%" and (
        n.after() in ("ci", "cis") or singular(n.after(2)) in ("interval", "band", "limit")
    )


def ratio(n: Numeral) -> bool:
    """A ratio such as "4× faster", where the figure does not plot ratios."""
    is_entry = n.before in ("", ":", "=", "(", "→") or n.after() in cues.POSITION_LINKS
    return n.quantity.unit == "×" and "×" not in n.around.scales.y_units and not is_entry


def denied(n: Numeral) -> bool:
    """A missed level, a whole or a part: "did not reach 50%", "5 out of 7", "2 of them"."""
    recent = n.around.phrase.before(n.lead + 1, 3)
    is_denied = any(key in cues.DENIALS for key in recent) and n.before.isalpha()
    opening = n.around.phrase[: n.index]
    if (
        opening.key(0) in ("no", "neither")
        and opening.has(VERBS)
        and not opening.has((",", ";", ":"))
    ):
        return n.around.named.isdisjoint((0,))  # "No party reaches 31"
    follows_name = not n.around.named.isdisjoint(range(n.lead - 2, n.index))
    is_part = (n.after(), n.after(2)) in (("of", "them"), ("of", "which"))
    return is_part or recent[-2:] == ("out", "of") or (is_denied and not follows_name)


RULES: tuple[Callable[[Numeral], bool], ...] = (
    in_remark,
    bound,
    step,
    statistic,
    gap,
    compared,
    count_of_marks,
    restated,
    end_of_scale,
    end_of_axis,
    noted,
    supposed,
    crossing,
    confidence,
    ratio,
    denied,
)


def is_stray(numeral: Numeral) -> bool:
    return any(rule(numeral) for rule in RULES)
