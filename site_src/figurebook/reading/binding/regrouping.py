"""Join or part numbers whose spelling only their sentence can settle."""

from collections import Counter

from msgspec.structs import replace

from figurebook.reading.binding import cues
from figurebook.reading.language.phrase import Phrase
from figurebook.text.numbers import quantity_at
from figurebook.text.tokens import Date, Quantity, Sign, Token


def regrouped(phrase: Phrase, joins_ranges: bool) -> Phrase:
    phrase = _part_days(_part_tuples(phrase))
    return _join_ranges(phrase) if joins_ranges else phrase


def _part_tuples(phrase: Phrase) -> Phrase:
    """Beside "(210, 145, 95)", "(640,415,150)" is three numbers."""
    sizes = Counter(len(aside.quantities) for aside in phrase.asides())
    tokens: list[Token] = []
    for index, token in enumerate(phrase.tokens):
        alone = phrase.key(index - 1) == "(" and phrase.key(index + 1) == ")"
        groups = token.text.split(",") if alone and isinstance(token, Quantity) else []
        if len(groups) < 2 or sizes[len(groups)] < sizes[1]:
            tokens.append(token)
            continue
        at = token.start
        for group in groups:
            tokens += [*_number(group, at), Sign(",", at + len(group), at + len(group) + 1, ",")]
            at += len(group) + 1
        tokens.pop()
    return Phrase(phrase.passage, tuple(tokens))


def _number(text: str, start: int) -> list[Token]:
    quantity = quantity_at(text, 0)
    return [replace(quantity, start=start, end=start + len(text))] if quantity else []


def _part_days(phrase: Phrase) -> Phrase:
    """In "Jan 12, Feb 45, Mar 8" each month is followed by its value, not by a day."""
    days = [
        i
        for i, t in enumerate(phrase.tokens)
        if isinstance(t, Date)
        and t.key[:3].isalpha()
        and t.key[4:].isdecimal()
        and len(t.key) <= 6
        and t.text[0].isalpha()
    ]
    ends_entry = all(
        phrase.key(i + 1) in ("", ",", ";", ".", "and")
        and phrase.key(i - 1) not in (*cues.POSITION_LINKS, "from", "to")
        for i in days
    )
    if (
        len(phrase.quantities) > sum(isinstance(t, Date) for t in phrase.tokens) - len(days)
        or not days
        or not ends_entry
        or len({phrase.keys[i][:3] for i in days}) < len(days)
    ):
        return phrase
    tokens: list[Token] = []
    for index, token in enumerate(phrase.tokens):
        month, _, day = token.text.partition(" ")
        if index in days:
            tokens.append(Date(month, token.start, token.start + len(month), token.key[:3]))
        tokens += _number(day, token.end - len(day)) if index in days else [token]
    return Phrase(phrase.passage, tuple(tokens))


def _join_ranges(phrase: Phrase) -> Phrase:
    """ "250 to 300 ms" and "between 1,100 and 1,200" as one quantity each."""
    tokens: list[Token] = []
    index = 0
    while index < len(phrase):
        end = _range_end(phrase, index)
        low, high = phrase.quantity(index), phrase.quantity(end)
        if low and high and end > index:
            text = phrase[index : end + 1].text
            key = f"{low.value:g}-{high.value:g}"
            tokens.append(
                replace(
                    low,
                    text=text,
                    end=high.end,
                    key=key,
                    high=high.value,
                    unit=low.unit or high.unit,
                )
            )
        else:
            tokens.append(phrase.tokens[index])
        index = end + 1
    return Phrase(phrase.passage, tuple(tokens))


def _range_end(phrase: Phrase, index: int) -> int:
    low = phrase.quantity(index)
    end = index + 2 + (phrase.key(index + 2) in cues.SOFTENERS)
    high = phrase.quantity(end)
    if not low or not high or low.is_year or low.high or high.high or low.value >= high.value:
        return index
    before = [key for key in phrase.before(index, 4) if key not in cues.SOFTENERS]
    if phrase.key(index + 1) == "and":
        is_range = before[-1:] == ["between"] and phrase.key(end + 1) not in ("(", "at", "in")
    else:
        is_change = before[-1:] in (["from"], ["by"]) and not cues.SPANS.intersection(before)
        is_range = phrase.key(index + 1) == "to" and not is_change
    return end if is_range and (low.unit in (None, high.unit) or high.unit is None) else index
