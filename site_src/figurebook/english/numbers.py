"""Every way that a number is spelled."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from figurebook.english.lexicon import POWERS, SMALL_NUMBERS, TENS
from figurebook.english.tokens import Quantity
from figurebook.english.units import CURRENCY, UNIT, unit_symbol

NUMBER_WORDS = {word: number for number, word in enumerate(SMALL_NUMBERS)}
LOWERED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻−–", "0123456789+---", "^{}() ")

_THOUSANDS = r"\d{1,3}(?:[,\u00a0\u202f\u2009]\d{3})+|\d\d?(?:,\d\d)+,\d{3}"  # "12,400", "6,14,721"
_GROUPED = rf"(?:{_THOUSANDS})(?!\d)(?:\.\d{{1,18}})?"
POINT_GROUPED = re.compile(r"[1-9]\d{0,2}(?:\.\d{3}){2,}(?![\d,]\d)")  # "1.084.831"
_DECIMAL_COMMA = r"(?<![(\[,])\d{1,3},\d{1,2}(?![\d)\]]|[,.]\d)|\d{1,3},\d{1,2}(?= ?%)"  # "4,5 %"
_BARE = r"\d{1,24}(?:\.\d{1,18})?|\.\d{1,18}"
_DIGITS = rf"{_GROUPED}|(?P<points>{POINT_GROUPED.pattern})|(?P<comma>{_DECIMAL_COMMA})|{_BARE}"
_RAISED = r"[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,2}|\^(?:[{(][-−–+]?\d{1,2}[})]|[-−–+]?\d{1,2})"  # "⁻³", "^{-3}"
_EXPONENT = rf"[eE](?P<e>[-−+]?\d{{1,2}})(?!\d)| ?[×x*·] ?10(?P<ten>{_RAISED})|(?P<power>{_RAISED})"
_SCALE_WORD = r"bn|mn|tn|(?i:thousand|(?:lakh|crore)s?|[mb]illion|trillion)"
_SCALE = rf"(?:MM|[kKMBT]| ?(?:{_SCALE_WORD})| [kMB](?!/))(?![^\W_])"
NUMBER_SCALE = re.compile(rf"(?<=\d){_SCALE}$")  # the "B" of "7B"
NUMBER = re.compile(  # "-$1.2M", "5×10⁻³ s": sign, currency, digits, exponent, scale and unit
    rf"(?P<sign>[-–+]|− ?)?(?P<currency>{CURRENCY})?(?P<inner>[-−])?(?P<digits>{_DIGITS})"
    rf"(?:{_EXPONENT})?(?P<scale>{_SCALE})?(?:(?P<space>[ \u00a0\u202f]?)(?P<unit>{UNIT}))?"
)
_PLAIN = r"(-?\d{1,12}(?:\.\d{1,12})?)"
HALF_OPEN = re.compile(rf"\[{_PLAIN}, ?{_PLAIN}\)|\({_PLAIN}, ?{_PLAIN}\]")  # a bin: "[0, 2)"
APPROXIMATELY = re.compile(r"[~≈∼≃] ?")
RANGE_DASH = re.compile(r"(?:[-–—]|~|(?<=%) [-–] )~?(?=[\d$€£−.])")  # "17-18%", "$5–$7"
PLUS_MINUS = re.compile(r" ?(?:±|\+/[-−]) ?")
NAME_GOES_ON = re.compile(r"[^\W_]|\.\d|\+(?![\d/])|-[^\W\d]")  # "3D", "1.2.3", "75+", "3-layer"


@dataclass(frozen=True)
class _Number:
    digits: Decimal
    power: int
    scale: int  # the part of the power that a word or letter gives
    unit: str | None
    signed: bool
    end: int

    @property
    def value(self) -> float:
        return float(self.digits.scaleb(self.power))

    @property
    def precision(self) -> float:
        return float(Decimal(1).scaleb(int(self.digits.as_tuple().exponent) + self.power))


def quantity_at(text: str, start: int) -> Quantity | None:
    """The quantity that starts exactly here, with its range or error."""
    if bounds := HALF_OPEN.match(text, start):
        low, high = map(float, filter(None, bounds.groups()))
        return Quantity(bounds[0], start, bounds.end(), f"{low:g}-{high:g}", low, high)
    hedge = APPROXIMATELY.match(text, start)
    first = _number_at(text, hedge.end() if hedge else start)
    if first is None:
        return None
    dash, sign = RANGE_DASH.match(text, first.end), PLUS_MINUS.match(text, first.end)
    joint = dash or sign
    second = _number_at(text, joint.end()) if joint else None
    last = second or first
    if NAME_GOES_ON.match(text, last.end) and last.unit != "%":
        return None
    if second and not first.power and (dash or second.power > 0) and _scales_both(first, second):
        first = replace(first, power=second.power, scale=second.scale)
    written = text[start : last.end]
    return Quantity(
        written,
        start,
        last.end,
        key=f"{first.value:g}-{second.value:g}" if second and dash else f"{first.value:.12g}",
        value=first.value,
        high=second.value if second and dash else None,
        error=abs(second.value) if second and sign else None,
        unit=first.unit or last.unit,
        precision=first.precision,
        multiplier=10.0 ** max(first.scale, last.scale),
        approximate=bool(hedge),
        signed=first.signed,
    )


def spelled_number(key: str) -> int | None:
    """The number that a word such as "fourteen" or "forty-one" stands for."""
    tens, _, ones = key.partition("-")
    if tens in TENS and (not ones or ones in NUMBER_WORDS):
        return 20 + 10 * TENS.index(tens) + NUMBER_WORDS.get(ones, 0)
    return NUMBER_WORDS.get(key)


def _scales_both(first: _Number, second: _Number) -> bool:
    """In "1.8–2.2M" both ends are millions; in "800–1.2k" they are not."""
    return abs(first.digits) < abs(second.digits) * 50


def _number_at(text: str, start: int) -> _Number | None:
    match = NUMBER.match(text, start)
    if match is None:
        return None
    written = match["digits"].replace(",", ".") if match["comma"] else match["digits"]
    written = written.replace(".", "") if match["points"] else written
    digits = Decimal("".join(char for char in written if char.isdecimal() or char == "."))
    power = int((match["e"] or match["ten"] or "0").translate(LOWERED))
    if match["power"] and digits == 10:
        digits, power = Decimal(1), int(match["power"].translate(LOWERED))
    elif match["power"] and digits == 2:
        digits = digits ** int(match["power"].translate(LOWERED))
    word = (match["scale"] or "").strip()
    scale = POWERS.get(word) or POWERS.get(word.lower().removesuffix("s"), 0)
    unit = unit_symbol(match["unit"]) if match["unit"] else None
    if match["currency"] and unit in ("m", "mm") and not match["space"]:  # "£5m"
        scale = 6
    sign = (match["sign"] or match["inner"] or "").strip()
    digits = -digits if sign and sign != "+" else digits
    unit = unit_symbol(match["currency"]) if match["currency"] else unit
    return _Number(digits, power + scale, scale, unit, bool(sign), match.end())
