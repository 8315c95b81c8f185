"""The text's numbers as our scanner reads them. A model's `number` only picks one out."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from figurebook.english.numbers import quantity_at, spelled_number
from figurebook.english.scanner import scan
from figurebook.english.tokens import Quantity, Token
from figurebook.english.units import UNIT_NAMES
from figurebook.grounding.language import Language
from figurebook.grounding.plain import UNSPACED, PlainText, TextRange

NARROW = str.maketrans("０１２３４５６７８９％．，－", "0123456789%.,-")
NO_WORD = re.compile(rf"[{UNSPACED}、。]")  # which would swallow the number in "東京は120"
COMMA_NUMBER = re.compile(  # "1.234,5", "12 400", "0,125"; but not "3.5"
    r"(?<![\d.,])(?:\d{1,3}(?:[. ]\d{3})+(?!\d)|\d+)(?:,\d+)?(?![.,]?\d)"
)
TO_POINT = str.maketrans(",. ", ".,,")
NEXT_WORD = re.compile(r" ([a-z]+)")
JOINT = re.compile(r",? (?:[^\W\d]{1,3} )?")  # between the numbers of "4, 5 and 7 million"
LONGEST_JOINT = 20  # characters between the two ends of a range
LIKE = 50  # times, within which two numbers may share one word of scale


class Numbers:
    def __init__(self, plain: PlainText, language: Language | None) -> None:
        self._plain = plain
        self._all = _sharing_scales(list(_quantities(plain.text, language)), plain.text)

    def within(self, quote: TextRange, written: str) -> Iterator[Quantity]:
        """Each number in the quote that is written so. "7 to 9" gives one, which is a range."""
        places = self._plain.places(written)
        first, stop = (bisect_left(places, (edge, 0)) for edge in quote)
        for place in filter(quote.holds, places[first:stop]):
            at = bisect_left(self._all, place.start + 1, key=lambda number: number.end)
            match [number for number in self._all[at : at + 3] if number.start < place.end]:
                case [number] if _is_whole(number, self._plain[place]):
                    yield number
                case [low, high] if _is_range(low, high):
                    yield replace(low, end=high.end, high=high.value, unit=low.unit or high.unit)


def _is_range(low: Quantity, high: Quantity) -> bool:
    """Not "18 in 2023"."""
    is_near = high.start - low.end <= LONGEST_JOINT
    return is_near and low.value < high.value and low.is_year >= high.is_year


def _is_whole(number: Quantity, written: str) -> bool:
    """ "5" will do for "-5 million", but "million" will not, nor the "9" of "7–9"."""
    digits = [re.sub(r"\D", "", text.translate(NARROW)) for text in (number.text, written)]
    return digits[0].startswith(digits[1]) and bool(digits[1]) == bool(digits[0])


def _quantities(text: str, language: Language | None) -> Iterator[Quantity]:
    """The scanner reads a copy in which each character keeps its place."""
    narrow = text.translate(NARROW)
    english = NO_WORD.sub(" ", narrow)
    if language and language.has_decimal_comma:
        english = COMMA_NUMBER.sub(lambda number: number[0].translate(TO_POINT), english)
    last = None
    for token in scan(english):
        if number := _number(token, narrow, language):
            if last and number.start == last.end and number.value < last.multiplier:  # "3万5000"
                value = last.value + number.value
                number = replace(number, start=last.start, value=value, key=f"{value:.12g}")
            elif last:
                yield replace(last, text=text[last.start : last.end])
            last = number
    if last:
        yield replace(last, text=text[last.start : last.end])


def _number(token: Token, text: str, language: Language | None) -> Quantity | None:
    """With the word after it, if that is its scale or its unit."""
    if isinstance(token, Quantity):
        number = token
    elif not language and (value := spelled_number(token.key)) is not None:
        number = Quantity(token.text, token.start, token.end, str(value), value)
    else:
        return None
    if language:
        number = _scaled(number, text, language)
        if text[number.end : number.end + 20].lstrip().startswith(language.percent):
            return replace(number, unit="%")
    rest = quantity_at(f"1{text[number.end : number.end + 20]}", 0) if not number.unit else None
    if rest and rest.multiplier > 1 == number.multiplier and not language:  # "five billion"
        number = replace(number.times(rest.multiplier), multiplier=rest.multiplier)
    noun = NEXT_WORD.match(text, number.end)
    units = (number.unit, rest and rest.unit, noun and UNIT_NAMES.get(noun[1]))
    return replace(number, unit=next(filter(None, units), None))


def _scaled(number: Quantity, text: str, language: Language) -> Quantity:
    for word in sorted(language.scales, key=len, reverse=True):
        found = re.compile(rf"\s?{re.escape(word)}(?![^\W\d{UNSPACED}])").match(text, number.end)
        if found and number.multiplier == 1:
            scale = language.scales[word]
            return replace(number.times(scale), multiplier=scale, end=found.end())
    return number


def _sharing_scales(numbers: list[Quantity], text: str) -> list[Quantity]:
    """In "from 200 to 232 million", both are millions."""
    for after, at in pairwise(reversed(range(len(numbers)))):
        number, scale = numbers[at], numbers[after].multiplier
        is_bare = number.multiplier == 1 and number.unit in (None, numbers[after].unit)
        is_like = abs(number.value) * scale < LIKE * abs(numbers[after].value)
        if is_bare and is_like and JOINT.fullmatch(text, number.end, numbers[after].start):
            numbers[at] = replace(number.times(scale), multiplier=scale, unit=numbers[after].unit)
    return numbers
