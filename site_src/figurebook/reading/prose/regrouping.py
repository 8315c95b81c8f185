"""Join or part numbers whose spelling only their sentence can settle."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from figurebook.english.dates import MONTH_KEYS
from figurebook.english.lexicon import POWERS
from figurebook.english.numbers import quantity_at, spelled_number
from figurebook.english.stems import singular
from figurebook.english.tokens import Date, Quantity, Sign, Token
from figurebook.model.figure import Kind
from figurebook.reading.language.names import is_capital
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.prose import cues

GROUP_SPACE = re.compile(r"(?<=\d) (?=\d{3})")  # "12 400"
MOST_MARKS = 12  # "Six bars" counts the marks
RegroupingStep = Callable[[Phrase], Iterator[Token]]
SIGN_WORDS = {"negative": -1, "minus": -1, "▼": -1, "▽": -1, "↓": -1, "▲": 1, "△": 1, "↑": 1}
PARTS_OF_TIME = {("h", "m"), ("h", "min"), ("min", "s"), ("m", "s")}  # "7h 22m"
OUT_OF = ("5", "10", "100")
ENTRY_ENDS = ("", ",", ";", ".", "and")


def regrouped(phrase: Phrase, kind: Kind | None, joins_ranges: bool) -> Phrase:
    count = len(phrase.quantities)
    needed: list[tuple[bool, RegroupingStep]] = [
        (count > 0 and "(" in phrase.keys, _tuples_parted),
        (any(isinstance(token, Date) for token in phrase.tokens), _days_parted),
        (count > 1 and GROUP_SPACE.search(phrase.text) is not None, _thousands_joined),
        (count > 0 and (phrase.has(SIGN_WORDS) or "zero" in phrase.keys), _signs_joined),
        (count > 1 and "/" in phrase.keys, _scores_joined),
        (count > 1, _amounts_joined),
        (count > 0, partial(_words_counted, kind=kind)),
        (kind == "box", _ranges_parted),
        (kind != "box" and count > 1, partial(_ranges_joined, freely=joins_ranges)),
    ]
    for step in (step for is_needed, step in needed if is_needed):
        tokens = tuple(step(phrase))
        phrase = phrase if tokens == phrase.tokens else Phrase(phrase.passage, tokens)
    return phrase


def _number(text: str, start: int) -> list[Token]:
    quantity = quantity_at(text, 0)
    return [replace(quantity, start=start, end=start + len(text))] if quantity else []


def _tuples_parted(phrase: Phrase) -> Iterator[Token]:
    """Beside "(210, 145, 95)", "(640,415,150)" is three numbers."""
    sizes = Counter(len(aside.quantities) for aside in phrase.asides())
    if sizes.total() > 1 and not any(map(str.isalnum, phrase.bare().keys)):
        sizes[2] += sizes[1] * (not sizes[3])  # a list of nothing but brackets is one of pairs
    for index, token in enumerate(phrase.tokens):
        is_alone = phrase.key(index - 1) == "(" and phrase.key(index + 1) == ")"
        groups = token.text.split(",") if is_alone and isinstance(token, Quantity) else []
        if len(groups) < 2 or sizes[len(groups)] < sizes[1]:
            yield token
            continue
        at = token.start
        for group in groups:
            if at > token.start:
                yield Sign(",", at - 1, at, ",")
            yield from _number(group, at)
            at += len(group) + 1


def _signs_joined(phrase: Phrase) -> Iterator[Token]:
    """ "negative 800", "▼ 3.4%" and "3 degrees below zero"; but not "plus or minus 3"."""
    skipped = {i for i in range(len(phrase)) if _is_sign(phrase, i)}
    for index, token in enumerate(phrase.tokens):
        ahead = phrase.keys[index + 1 : index + 4]
        if isinstance(token, Quantity) and ("below", "zero") in pairwise(ahead):
            skipped.update(range(index + 1, index + 2 + ahead.index("zero")))
            token = _signed(token, -1, token.start)
        elif isinstance(token, Quantity) and index - 1 in skipped:
            token = _signed(
                token, SIGN_WORDS[phrase.keys[index - 1]], phrase.tokens[index - 1].start
            )
        if index not in skipped:
            yield token


def _signed(number: Quantity, sign: int, start: int) -> Quantity:
    value = sign * number.value
    return replace(number, value=value, key=f"{value:.12g}", signed=True, start=start)


def _is_sign(phrase: Phrase, index: int) -> bool:
    number = phrase.quantity(index + 1)
    if phrase.keys[index] not in SIGN_WORDS or not number or number.signed or number.high:
        return False
    return not phrase.quantity(index - 1) and phrase.key(index - 1) != "or"


def _scores_joined(phrase: Phrase) -> Iterator[Token]:
    """ "8/10" is a score of 8, unless it stands in a row of numbers such as "8/10/12"."""
    slashes = (i for i, key in enumerate(phrase.keys) if key == "/" and phrase.key(i + 1) in OUT_OF)
    alone = (i for i in slashes if "/" not in (phrase.key(i - 2), phrase.key(i + 2)))
    scores = [
        i
        for i in alone
        if (score := phrase.quantity(i - 1))
        and phrase[i - 1 : i + 2].text.count(" ") == 0
        and score.value <= int(phrase.keys[i + 1])
    ]
    skipped = {index + step for index in scores for step in (0, 1)}
    yield from (token for index, token in enumerate(phrase.tokens) if index not in skipped)


def _amounts_joined(phrase: Phrase) -> Iterator[Token]:
    """ "7h 22m" is one amount, and in "5.1 and 4.8 million" both are millions."""
    tokens = list(phrase.tokens)
    for index in reversed(range(len(tokens) - 1)):
        first, following = tokens[index], tokens[index + 1 : index + 4]
        second = next((token for token in following if token.key not in (",", "and", "to")), None)
        if not isinstance(first, Quantity) or not isinstance(second, Quantity):
            continue
        if second is following[0] and (first.unit, second.unit) in PARTS_OF_TIME:
            text, value = (
                phrase.passage.text[first.start : second.end],
                first.value * 60 + second.value,
            )
            whole = replace(first, text=text, end=second.end, key=f"{value:.12g}", value=value)
            tokens[index : index + 2] = [replace(whole, unit="s" if second.unit == "s" else "min")]
        elif second is not following[0] and _shares_scale(first, second):
            tokens[index] = replace(first.times(second.multiplier), multiplier=second.multiplier)
    yield from tokens


def _shares_scale(first: Quantity, second: Quantity) -> bool:
    is_worded = second.multiplier > 1 and second.text[-1] not in POWERS
    is_near = 0.02 < first.value * second.multiplier / (second.value or math.inf) < 50
    is_bare = first.multiplier == 1 and first.unit in (None, second.unit) and not first.is_year
    return is_worded and is_bare and is_near


def _days_parted(phrase: Phrase) -> Iterator[Token]:
    """In "Jan 12, Feb 45, Mar 8" each month is followed by its value, not by a day."""
    dates = [i for i, token in enumerate(phrase.tokens) if isinstance(token, Date)]
    days = {i for i in dates if _is_month_and_day(phrase.tokens[i])}
    are_values = (
        len(dates) > 2
        and len(phrase.quantities) <= len(dates) - len(days)
        and len({phrase.keys[i][:3] for i in dates}) == len(dates)
        and all(phrase.key(i + 1) in ENTRY_ENDS for i in days)
    )
    for index, token in enumerate(phrase.tokens):
        if are_values and index in days:
            month, _, day = token.text.partition(" ")
            yield Date(month, token.start, token.start + len(month), token.key[:3])
            yield from _number(day, token.end - len(day))
        else:
            yield token


def _is_month_and_day(date: Token) -> bool:
    month, _, day = date.text.partition(" ")
    return month[:3].lower() in MONTH_KEYS and day.isdecimal() and len(day) <= 2


def _thousands_joined(phrase: Phrase) -> Iterator[Token]:
    """Make "12 400" one number, unless it stands in a row of numbers or ends a name."""
    index = 0
    while index < len(phrase):
        stop = index
        while phrase.quantity(stop):
            stop += 1
        run = phrase[index : max(stop, index + 1)]
        ends_name = is_capital(phrase, index - 1) or phrase.key(index - 1) in cues.POSITION_NOUNS
        whole = quantity_at(GROUP_SPACE.sub("\u00a0", run.text), 0) if len(run) > 1 else None
        is_short = len(run) == 2 or run.text.endswith("000")
        if whole and whole.end == len(run.text) and is_short and not ends_name:
            start = run.tokens[0].start
            yield replace(whole, text=run.text, start=start, end=start + whole.end)
        else:
            yield from run.tokens
        index += len(run)


def _words_counted(phrase: Phrase, kind: Kind | None) -> Iterator[Token]:
    """Words as values: "Twenty-two take the bus, 41 walk"; in a histogram, "five scored 50–59"."""
    has_bins = kind == "histogram" and any(quantity.high for quantity in phrase.quantities)
    for index, token in enumerate(phrase.tokens):
        number = (spelled_number(token.key) or 0) if has_bins or index == 0 else 0
        opens = index == 0 and number > MOST_MARKS and len(phrase.quantities) > 1
        fills_bin = has_bins and number and phrase.key(index - 1) in ("", ",", "and")
        is_value = opens or (fills_bin and singular(phrase.key(index + 1)) not in ("bin", "bar"))
        if is_value:
            token = Quantity(token.text, token.start, token.end, str(number), float(number))
        yield token


def _ranges_parted(phrase: Phrase) -> Iterator[Token]:
    """In a box plot, "30–55" is two statistics."""
    for token in phrase.tokens:
        if not isinstance(token, Quantity) or token.high is None or token.is_year:
            yield token
            continue
        dash = max(token.text.rfind(sign, 1) for sign in "-–—~")
        cut = token.start + dash
        yield replace(token, text=token.text[:dash], end=cut, key=f"{token.value:.12g}", high=None)
        yield Sign("to", cut, cut + 1, "to")
        high = replace(token, text=token.text[dash + 1 :], start=cut + 1, key=f"{token.high:.12g}")
        yield replace(high, value=token.high, high=None)


def _ranges_joined(phrase: Phrase, freely: bool) -> Iterator[Token]:
    """Make one quantity of "250 to 300 ms", and of "between 1,100 and 1,200".

    Along a line they may as well be two values or two positions, unless "somewhere" leads them.
    """
    index = 0
    while index < len(phrase):
        end = index + 2 + (phrase.key(index + 2) in cues.SOFTENERS)
        low, high = phrase.quantity(index), phrase.quantity(end)
        if low and high and _may_be_ends(low, high) and _says_range(phrase, index, end, freely):
            whole = replace(low, text=phrase[index : end + 1].text, end=high.end, high=high.value)
            yield replace(whole, key=f"{low.value:g}-{high.value:g}", unit=low.unit or high.unit)
            index = end + 1
        else:
            yield phrase.tokens[index]
            index += 1


def _may_be_ends(low: Quantity, high: Quantity) -> bool:
    has_one_unit = None in (low.unit, high.unit) or low.unit == high.unit
    return has_one_unit and not (low.is_year or low.high or high.high) and low.value < high.value


def _says_range(phrase: Phrase, start: int, end: int, freely: bool) -> bool:
    before = [key for key in phrase.before(start, 4) if key not in cues.SOFTENERS]
    if before[-2:] == ["somewhere", "between"]:
        return True
    if not freely:
        return False
    if phrase.key(start + 1) == "and":
        return before[-1:] == ["between"] and phrase.key(end + 1) not in ("(", "at", "in")
    if before[-1:] and before[-1] in cues.POSITION_NOUNS and phrase.key(end + 1) in ("at", "in"):
        return False  # "71% at month 1 to 49% at month 3"
    is_change = before[-1:] in (["from"], ["by"]) and cues.SPANS.isdisjoint(before)
    is_dashed = phrase.key(start + 1) == "-" and not before and end + 2 >= len(phrase)  # "14 – 16"
    return is_dashed or (phrase.key(start + 1) == "to" and not is_change)
