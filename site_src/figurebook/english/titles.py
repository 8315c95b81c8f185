"""The unit that a column's header or an axis's title names: "Revenue ($ million)"."""

import re
from functools import lru_cache

from figurebook.english.lexicon import POWERS, SCALE_TIMES
from figurebook.english.units import CURRENCIES, UNIT_NAMES, Unit, is_known, unit_symbol

_SIGNS = "".join(sorted(CURRENCIES))
_ASIDE = re.compile(r"\s*[(\[（]([^()\[\]（）]*)[)\]）]")  # " (ms)", " [ms]"
_TAIL = re.compile(r"(?i)(?:(?:,? |^)in|,|\s[-–/]) +((?:(?! in ).)+?)\*?$")  # " in euros", ", %"
_LAST_WORD = re.compile(rf"[ _]([%{_SIGNS}]|[A-Za-zµ]{{2,3}})$")  # "latency_ms", "Growth %"
_SCALE_WORD = re.compile(  # "millions", "hundreds of thousands"
    r"(?i)\b(?:(ten|hundred)s? (?:of )?)?(thousand|lakh|million|crore|billion|trillion|bn|mn)s?\b"
)
_SCALE_LETTER = re.compile(rf"(?:(?<=[{_SIGNS}]) ?|^(?=.[{_SIGNS}]$|[kMB]$))([kKmMbB])\b")  # "$M"
# "'000", "1000s", "x1000"
_THOUSANDS = re.compile(r"(?<![\d,.])(?:[x×] ?)?(?:1[, ]?|['’])?000(?:['’]?s\b)?(?![\d,])")
_RATE = re.compile(r"(?i)\s*(?:\bper\b|/)\s*")  # between the two halves of "tonnes per hectare"
_FILLER = re.compile(r"(?i)\b(?:in|of|U\.?S\.?(?= d)|metric|degrees(?= \w))(?!\w)")
_PERCENT = re.compile(r"(?i)%|\bper ?cent(?:age)?\b(?! points?)")
_PERCENTILE = re.compile(r"\d(?:st|nd|rd|th) (?:pct|%)\S*$")  # "25th pct"


def unit_in(title: str) -> Unit:
    return _split(title)[1]


def without_unit(title: str) -> str:
    """The name of what is measured: "Revenue" for "Revenue ($ million)"."""
    return _split(title)[0]


@lru_cache(maxsize=4096)
def _split(title: str) -> tuple[str, Unit]:
    if _PERCENTILE.search(title):
        return title, Unit()
    places = [(aside, True) for aside in _ASIDE.finditer(title)]
    places += [(end, False) for ending in (_TAIL, _LAST_WORD) if (end := ending.search(title))]
    for place, is_set_off in places:
        if place.re is _LAST_WORD and place[1].lower() in (*UNIT_NAMES, "min", "us"):
            continue  # "Busiest day", "Temperature min"
        unit = _unit(place[1], is_set_off)
        if unit != Unit():
            return (title[: place.start()] + title[place.end() :]).strip() or title, unit
    if _PERCENT.search(title):
        return title, Unit("%")
    if unit_symbol(title) in CURRENCIES:
        return title, Unit(unit_symbol(title))
    return title, _unit(title, False) if _SCALE_WORD.match(title) else Unit()


def _unit(said: str, is_set_off: bool) -> Unit:
    """In brackets, any plural in lower case is a unit: "(tokens)", but not "(Oslo)"."""
    counted, *per = _RATE.split(said.partition(", ")[0])
    counted, multiplier = _unscaled(counted)
    if _PERCENT.search(counted) and not any(map(str.isdigit, counted)):
        return Unit("%")
    if per and not counted.strip():
        return Unit(said)  # "per 1000 people"
    words = _FILLER.sub(" ", counted).split()
    symbol = unit_symbol(" ".join(words))
    if not is_known(symbol) and not symbol.endswith("$"):
        is_noun = len(words) <= 3 and not any(map(str.isdigit, symbol))
        is_plural = symbol.islower() and symbol.endswith("s")
        if not is_noun or not (multiplier > 1 or (is_set_off and (per or is_plural))):
            return Unit()
        symbol = symbol.lower()
    return Unit("/".join([symbol, *map(unit_symbol, per)]) or None, multiplier)


def _unscaled(said: str) -> tuple[str, float]:
    if word := _SCALE_WORD.search(said):
        times = SCALE_TIMES[(word[1] or "").lower()]
        return said.replace(word[0], " "), times * 10.0 ** POWERS[word[2].lower()]
    if letter := _SCALE_LETTER.search(said):
        return said.replace(letter[0], " "), 10.0 ** POWERS[letter[1].upper()]
    rest, count = _THOUSANDS.subn(" ", said)
    return rest, 1e3 if count else 1.0
