"""The typed pieces of a sentence. Later stages match these, never characters."""

from msgspec import Struct
from msgspec.structs import replace

from figurebook.english.units import converted

FIRST_YEAR, LAST_YEAR = 1500, 2200  # of the numbers that may be years


class Token(Struct, frozen=True):
    text: str
    start: int  # in the text that was scanned: its block's
    end: int
    key: str  # for comparing: lower case, with plain dashes and quotes and no spaces


class Word(Token, frozen=True):
    """A word, or a name with digits in it: "rises", "GPT-4o", "Think@n", "75+", "1990s"."""


class Sign(Token, frozen=True):
    """Punctuation or a symbol. The key of any arrow is "→", and of any dash "-"."""


class Date(Token, frozen=True):
    """A moment other than a bare year: "March", "Jan 6", "Q1 2023", "2018/19", "08:00".

    Spellings of one moment share a key: "Mar" and "March", "Q1 2023" and "2023 Q1".
    """

    iso: str | None = None  # of a full date


class Quantity(Token, frozen=True):
    """A number as written, with its scale applied: "~$2.3M" is 2300000."""

    value: float
    high: float | None = None  # "17–18%" runs from `value` to `high`
    error: float | None = None  # "12.4 ± 0.6"
    unit: str | None = None  # a symbol ("%", "$", "ms", "×"); a noun ("tokens") is the next Word
    precision: float = 1  # the place of the last digit: 100000 for "2.3M"
    multiplier: float = 1  # of the scale that it was written with: 1000000 for "2.3M"
    approximate: bool = False  # "~5", "about 5"
    signed: bool = False  # written with "+" or a minus

    @property
    def is_year(self) -> bool:
        return (
            self.text[:4].isdecimal()
            and self.precision == 1
            and FIRST_YEAR <= self.value <= LAST_YEAR
            and self.unit is None
        )

    def times(self, factor: float) -> "Quantity":
        """The same amount, counted in another unit."""
        value, high, error, precision = (
            number and converted(number, factor)
            for number in (self.value, self.high, self.error, self.precision)
        )
        return replace(
            self, value=value, high=high, error=error, precision=precision, key=f"{value:.12g}"
        )
