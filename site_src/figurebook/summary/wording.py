"""Values, positions and titles as the summary's sentences write them."""

import math
import re
from functools import lru_cache

from figurebook.arithmetic.agreement import ends
from figurebook.english.notation import with_unit, written
from figurebook.english.scanner import scan
from figurebook.english.stems import singular
from figurebook.english.titles import unit_in, without_unit
from figurebook.english.tokens import Quantity
from figurebook.english.units import CURRENCIES, Unit, converted, spelled_unit, unit_symbol
from figurebook.english.wording import clipped
from figurebook.model.entry import Entry
from figurebook.model.figure import Axis, Point

# What ends the head of a phrase: "share" of "share of votes", "time" of "time (minutes)"
AFTER_HEAD = re.compile(r" (?:of|in|per|for|over|at|since|to) |\(")
PLURAL = re.compile(r"[a-z][^\Wsui]s\b")  # "threads", but not "mass" or "radius"
# "Accuracy", "Top-1" and "(Cross-Entropy)", but not "Fe/H", "mIoU" or "BLEU"
CAPITALISED = re.compile(r"\(?[A-Z][a-z]{2,}(?:[-@'’][A-Z]?[a-z\d]+)*[),:]?")
# Says how to read the axis, not what is on it: "lower is better", "log scale", "↓"
ASIDE = re.compile(r"[,;]?\s*(\b\w+ is better|\blog(arithmic)?[ -]scale|[↑↓])", re.IGNORECASE)
EMPTY_BRACKETS = re.compile(r"\s*[(\[]\s*[)\]]")
# What is left of "(%)" or "in per cent" when it says no more than that: not "(% of GDP)"
ONLY_PERCENT = re.compile(r"[\W_]*(in )?(%|per ?cent(age)?)\W*", re.IGNORECASE)
SCALES = ("thousands", "millions", "billions")


def between(
    low: float, high: float, unit: str | None, precision: float = 1, *, year: bool = False
) -> str:
    """A range, "29–73%", or one value when the ends meet."""
    unit = unit.removesuffix("s") if unit in SCALES else unit
    first, last = written(low, precision, year=year), written(high, precision, year=year)
    digits = first if first == last else f"{first} to {last}" if low < 0 else f"{first}–{last}"
    currency, _, scale = (unit or "").partition(" ")
    if scale and currency in CURRENCIES:
        return f"{with_unit(digits, currency)} {scale}"
    return with_unit(digits, unit)


def span(low: float, high: float, precision: float, name: str, unit: Unit) -> str:
    """Values of a measure. A year gets no thousands separator."""
    is_year = "year" in name.lower().split() and unit == Unit()
    return between(low, high, spelled_unit(unit), precision, year=is_year)


def amount(point: Point, name: str, unit: Unit, factor: float = 1) -> str:
    """ "~80 mm", or "$3–5 million"."""
    low, high = (converted(end, factor) for end in ends(point))
    return "~" * point.approximate + span(low, high, point.precision * factor, name, unit)


@lru_cache(maxsize=1024)
def measure_name(title: str, unit: Unit) -> str:
    """ "Latency" for "Latency (ms)". Brackets that say more stay: "Yield (Δ%)" is no yield."""
    title = EMPTY_BRACKETS.sub("", ASIDE.sub("", title)).strip()
    if unit.symbol and unit_symbol(title) == unit.symbol:
        return ""
    title = title.removesuffix(f" ({spelled_unit(unit)})")
    name = without_unit(title)
    says_more = unit.symbol == "%" and not ONLY_PERCENT.fullmatch(title.removeprefix(name))
    return clipped(title if says_more or unit_in(title) != unit else name)


def measure_title(name: str, unit: Unit) -> str:
    spelled = spelled_unit(unit) or ""
    return f"{name} ({spelled})" if name and spelled not in name else name or spelled


def is_dated(point: Point, axis: Axis) -> bool:
    is_year = point.x_text.isdigit() and len(point.x_text) == 4 and "1800" <= point.x_text <= "2200"
    return axis.scale == "time" or (is_year and "year" in (axis.title or "year").lower())


def position(point: Point, axis: Axis) -> str:
    """ "Oslo", "2019", "40 km/h", "5–10 ha", "12 threads" or "week 8"."""
    if is_dated(point, axis):
        return clipped(point.x_text)
    match scan(point.x_text):
        case [Quantity(unit=str())]:
            return clipped(point.x_text)
        case [Quantity(is_year=False)] if point.bin:
            low, high = point.bin
        case _ if not (isinstance(point.x, str) or point.bin):
            low = high = point.x
        case _:
            return clipped(point.x_text)
    if axis.unit or not axis.title:
        return between(low, high, axis.unit)
    digits, noun = between(low, high, None), in_sentence(measure_name(axis.title, Unit()))
    if not is_plural(counted := noun.removeprefix("number of ")):
        return f"{noun} {digits}"
    return f"{digits} {singular(counted) if high == 1 else counted}"


def quoted(title: str) -> str:
    return f"“{clipped(title)}”"


def named(entry: Entry) -> str:
    """A figure's title, with what tells it from another of that title."""
    setting = entry.digest.setting
    return quoted(entry.title) + (setting and f" ({setting})")


def gap(low: float, high: float, unit: str | None, precision: float = 1) -> str:
    """A difference, or a range of them. Percentages differ by points."""
    if unit == "%":
        unit = "point" if math.isclose(low, 1) and math.isclose(high, 1) else "points"
    return between(low, high, unit, precision)


def both(first: str, second: str) -> str:
    """Two positions, with their noun said once: "week 2 and 4", "10 and 50 threads"."""
    if first.rpartition(" ")[0] == second.rpartition(" ")[0]:
        return f"{first} and {second.rpartition(' ')[2]}"
    if first.partition(" ")[2] == second.partition(" ")[2]:
        return f"{first.partition(' ')[0]} and {second}"
    return f"{first} and {second}"


def in_sentence(title: str) -> str:
    """A title without the capitals of its ordinary words: "Test Accuracy", but not "mIoU".

    Where a long word is in lower case already, later capitals are names: "Goods sent to China".
    """
    words = title.split()
    is_sentence = any(word.isalpha() and word.islower() and len(word) > 3 for word in words)
    ordinary = [word.lower() if CAPITALISED.fullmatch(word) else word for word in words]
    return " ".join(ordinary[:1] + words[1:] if is_sentence else ordinary)


def is_plural(noun: str) -> bool:
    """ "client threads" and "weeks since sowing", but not "number of loans"."""
    return bool(PLURAL.search(AFTER_HEAD.split(noun)[0]))
