"""Units: how they are spelled against a number, and which of them convert into each other."""

from msgspec import Struct

from figurebook.english.lexicon import POWERS, SCALE_TIMES

CURRENCIES = frozenset("$€£¥₹₩₽₺₪฿")
_PREFIXES = dict(zip("nµmchkMGT", (1e-9, 1e-6, 1e-3, 1e-2, 1e2, 1e3, 1e6, 1e9, 1e12), strict=True))


def _prefixed(base: str, prefixes: str, size: float = 1) -> dict[str, float]:
    return {base: size} | {prefix + base: _PREFIXES[prefix] * size for prefix in prefixes}


# Each holds the units of one dimension, with their sizes.
_DIMENSIONS: tuple[dict[str, float], ...] = (
    _prefixed("s", "nµm") | {"min": 60, "h": 3600, "days": 86400, "weeks": 604800},
    {"months": 1, "years": 12},
    _prefixed("m", "nµmck") | {"Å": 1e-10, "inches": 0.0254, "ft": 0.3048, "mi": 1609.344},
    _prefixed("g", "µmk") | _prefixed("t", "kMG", 1e6) | {"lb": 453.59237, "oz": 28.349523125},
    _prefixed("L", "µm") | {"m³": 1e3},
    {"m²": 1, "ha": 1e4, "km²": 1e6},
    _prefixed("B", "kMGT") | {"KiB": 2**10, "MiB": 2**20, "GiB": 2**30},
    _prefixed("Wh", "kMGT", 3600) | _prefixed("J", "mkM") | {"kcal": 4184},
    _prefixed("Pa", "hkMG") | _prefixed("bar", "m", 1e5),
    {"km/h": 1, "m/s": 3.6, "mph": 1.609344},
    {"$": 1, "¢": 0.01},
    {"£": 1, "p": 0.01},
    {"%": 1, "‰": 0.1},
    {"ppm": 1, "ppb": 1e-3},
    *(
        _prefixed(base, prefixes)
        for base, prefixes in {
            "Hz": "kMGT", "bps": "kMG", "W": "mkMG", "Ah": "m", "V": "mk", "A": "µm", "eV": "mkMG",
            "N": "k", "mol": "m", "M": "nµm",
        }.items()
    ),
)  # fmt: skip
_SIZES = {symbol: sizes for sizes in _DIMENSIONS for symbol in sizes}
_CODES = "USD|EUR|GBP|CHF|JPY|INR|CNY|CAD|AUD|SEK|NOK|DKK|PLN|BRL|ZAR"
_OTHERS = [*"K rpm Nm psi mmHg atm dB dBm dBA pp bpm fps Ω".split(), *_CODES.split("|")]
SPELLED = {
    "percent": "%", "per cent": "%", "pct": "%", "x": "×", "℃": "°C", "℉": "°F", "us": "µs",
    "sec": "s", "secs": "s", "mins": "min", "hr": "h", "hrs": "h", "yr": "years", "um": "µm",
    "lbs": "lb", "ml": "mL", "KB": "kB", "kph": "km/h", "USD": "$", "US$": "$", "EUR": "€",
    "GBP": "£", "JPY": "¥", "INR": "₹",
}  # fmt: skip
_NAMES = {
    "µs": "microsecond", "ms": "millisecond", "s": "second", "min": "minute", "h": "hour",
    "days": "day", "weeks": "week", "months": "month", "years": "year", "mg": "milligram",
    "g": "gram", "kg": "kilogram kilo", "t": "tonne", "tons": "ton", "mm": "millimetre millimeter",
    "cm": "centimetre centimeter", "m": "metre meter", "km": "kilometre kilometer", "mi": "mile",
    "ft": "foot feet", "inches": "inch inche", "L": "litre liter", "ha": "hectare", "W": "watt",
    "kW": "kilowatt", "MW": "megawatt", "GW": "gigawatt", "kWh": "kilowatt-hour",
    "MWh": "megawatt-hour", "GWh": "gigawatt-hour", "TWh": "terawatt-hour", "MB": "megabyte",
    "GB": "gigabyte", "TB": "terabyte", "K": "kelvin", "°C": "celsius", "°F": "fahrenheit",
    "$": "dollar", "¢": "cent", "€": "euro", "p": "pence", "¥": "yen", "₹": "rupee",
    "%": "percent percentage", "units": "unit",
}  # fmt: skip
UNIT_NAMES = {  # units that are written as nouns: "Waiting time in minutes"
    name + ending: symbol
    for symbol, names in _NAMES.items()
    for name in names.split()
    for ending in ("", "s")
}
# "A", "B", "M" and "p" after a number are more often part of a name, or a scale.
SYMBOLS = frozenset(
    symbol
    for symbol in (*_SIZES, *_OTHERS, *SPELLED)
    if symbol.isalpha() and symbol not in UNIT_NAMES and symbol not in ("A", "B", "M", "p", "x")
)

_SIGNS = "".join(sorted(CURRENCIES))
CURRENCY = rf"(?:US|[AC]|NZ|HK|R)\$ ?|[{_SIGNS}] ?|(?:{_CODES}) "  # before a number
_SYMBOL = "|".join(sorted(SYMBOLS, key=lambda s: (-len(s), s))).replace("µ", "[µμ]")
_RATE = r"[A-Za-zµμ]{1,6}[²³]?(?:/[A-Za-zµμÅ°]{1,5}[²³]?){1,2}"  # "tok/s", "µg/m³"
_SIGN = rf"[%‰℃℉¢]|(?!\$)[{_SIGNS}](?! ?\d)|° ?[CF]\b|°"
_TIMES = r"(?<! )[×x](?! ?\d|[^\W_])"  # "4×", but not "4×4"
_NO_DECADE = r"(?!(?<=[12]\d\d0)s)"  # "1990s" is not in seconds
_WORD_ENDS = r"(?![^\W_]|['’]|-[^\W\d])"
_LETTERS = rf"percent|per cent|{_RATE}|(?:{_SYMBOL})[²³]?"
UNIT = rf"{_SIGN}|{_TIMES}|{_NO_DECADE}(?:{_LETTERS}){_WORD_ENDS}"  # after a number


class Unit(Struct, frozen=True):
    """What a number counts: in "$ million", the symbol is "$" and the multiplier 1e6."""

    symbol: str | None = None  # a known unit's one spelling, or else a noun in lower case
    multiplier: float = 1


def unit_symbol(written: str) -> str:
    """The one spelling of a unit: "$" for "USD" and "dollars"."""
    bare = written.strip().replace("μ", "µ").replace("° ", "°")
    return SPELLED.get(bare) or UNIT_NAMES.get(bare.lower(), bare)


def is_known(symbol: str | None) -> bool:
    """Whether it is a unit of measurement, as against a noun that is counted."""
    return symbol in _SIZES or symbol in _NAMES or symbol in SYMBOLS or symbol in CURRENCIES


def factor(source: Unit, target: Unit) -> float | None:
    """What turns a number of `source` into one of `target`; None if they do not convert.

    A number with no unit is taken to be in the other's.
    """
    scaled = source.multiplier / target.multiplier
    if not source.symbol or not target.symbol or source.symbol == target.symbol:
        return scaled
    sizes = _SIZES.get(source.symbol, {})
    return scaled * sizes[source.symbol] / sizes[target.symbol] if target.symbol in sizes else None


def converted(value: float, by: float) -> float:
    """The product, without the noise of binary fractions: 1.4 s is 1400 ms exactly."""
    return value if by == 1 else float(f"{value * by:.14g}")


def spelled_unit(unit: Unit) -> str | None:
    """As an axis gives it: "$ million", "million t", "thousands"."""
    scales = (
        f"{count} {word}".lstrip()
        for count, times in SCALE_TIMES.items()
        for word, power in POWERS.items()
        if len(word) > 2 and times * 10.0**power == unit.multiplier
    )
    word = next(scales, None)
    if not (word and unit.symbol):
        return f"{word}s" if word else unit.symbol
    return f"{unit.symbol} {word}" if unit.symbol[-1] in CURRENCIES else f"{word} {unit.symbol}"
