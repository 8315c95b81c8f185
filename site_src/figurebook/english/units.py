"""The unit symbols that may stand against a number. A unit written as a noun stays a word."""

CURRENCY = r"(?:US|[AC]|NZ|HK|R)?\$ ?|[€£¥₹₩] ?|(?:USD|EUR|GBP|CHF) "
SYMBOLS = """
    ns µs μs us ms s sec min h hr hrs yr nm µm μm um mm cm m km ft mi Å ha µg μg mg g kg t kt Mt Gt
    lb lbs oz mL ml µL L K Hz kHz MHz GHz THz rpm kB KB MB GB TB KiB MiB GiB kbps Mbps Gbps bps mW W
    kW MW GW Wh kWh MWh GWh TWh mAh Ah mV V kV mA µA J mJ kJ MJ eV meV keV MeV GeV kcal N kN Nm Pa
    hPa kPa MPa GPa bar mbar psi mmHg atm dB dBm dBA mol mmol nM µM μM mM ppm ppb pp bpm mph kph fps
    Ω USD EUR GBP
""".split()
SPELLED = {"percent": "%", "per cent": "%", "pct": "%", "x": "×", "℃": "°C", "℉": "°F"}
UNIT_NAMES = {  # as an axis's title may spell them: "Waiting time in minutes"
    "milliseconds": "ms", "seconds": "s", "minutes": "min", "hours": "h", "grams": "g",
    "kilograms": "kg", "tonnes": "t", "metres": "m", "meters": "m", "millimetres": "mm",
    "millimeters": "mm", "centimetres": "cm", "centimeters": "cm", "kilometres": "km",
    "kilometers": "km", "dollars": "$", "euros": "€", "kelvin": "K",
}  # fmt: skip

_SYMBOL = "|".join(sorted(SYMBOLS, key=len, reverse=True))
_RATE = r"[A-Za-zµμ]{1,6}[²³]?(?:/[A-Za-zµμÅ°]{1,5}[²³]?){1,2}"  # "tok/s", "µg/m³"
_SIGN = r"[%‰℃℉]|€(?! ?\d)|° ?[CF]\b|°"
_TIMES = r"(?<! )[×x](?! ?\d|[^\W_])"  # "4×", but not "4×4"
_NO_DECADE = r"(?!(?<=[12]\d\d0)s)"  # "1990s" is not in seconds
_WORD_ENDS = r"(?![^\W_]|['’]|-[^\W\d])"
_LETTERS = rf"percent|per cent|pct|{_RATE}|(?:{_SYMBOL})[²³]?"
UNIT = rf"{_SIGN}|{_TIMES}|{_NO_DECADE}(?:{_LETTERS}){_WORD_ENDS}"


def unit_symbol(written: str) -> str:
    return SPELLED.get(written, written.replace(" ", "").replace("μ", "µ"))
